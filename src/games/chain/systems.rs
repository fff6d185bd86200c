//! A battle in the ECS, an activation to a tick. These systems hold no rule of their own.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Chain, Doll, Event, Life, Phase, Piece, Post, Round, Stacks, Tuning, manager,
    piece::{self, Tick},
};
use crate::sim::{
    Control, Dice, Health, Place, RunSeed, Setup, Side, Sides, Team, Timed,
    arena::{EventLog, FightClock, LiveConstants, Playing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (step, mirror_health, judge)
            .chain()
            .in_set(Playing::of::<Chain>()),
    );
}

/// The die that placed the dolls, and goes on to serve the manager.
#[derive(Resource)]
struct ManagersDice(Dice);

pub(super) fn spawn(
    world: &mut World,
    teams: Sides<&Team<Doll>>,
    tuning: &Tuning,
    run_seed: RunSeed,
) {
    let mut dice = run_seed.dice();
    for side in [run_seed.tie_winner, run_seed.tie_winner.other()] {
        let control = teams[side]
            .iter()
            .find_map(|doll| doll.control)
            .unwrap_or([tuning.control, Control::Auto][side]);
        manager::starting_posts(teams[side], side, &mut dice.attack, |place, post| {
            let (doll, life) = (&teams[side][place], Life(teams[side][place].kind.hp));
            world.spawn((
                Name::new(doll.kind.name.clone()),
                side,
                Place(place),
                control,
                doll.clone(),
                life,
                piece::health(life, doll),
                Stacks::default(),
                post,
            ));
        });
    }
    world.insert_resource(ManagersDice(dice));
    world.insert_resource(Round::opening(run_seed.tie_winner));
}

type PieceData = (
    &'static Side,
    &'static Place,
    &'static Doll,
    &'static mut Life,
    &'static mut Stacks,
    &'static mut Post,
);

#[derive(SystemParam)]
struct Board<'w, 's> {
    pieces: Query<'w, 's, PieceData>,
    round: ResMut<'w, Round>,
    clock: Res<'w, FightClock>,
    tuning: Res<'w, LiveConstants<Chain>>,
    dice: ResMut<'w, ManagersDice>,
    log: ResMut<'w, EventLog<Chain>>,
}

impl Board<'_, '_> {
    fn apply<T>(
        &mut self,
        rule: impl FnOnce(&mut Round, &mut [Piece], &mut Tick<Vec<Timed<Event>>>) -> T,
    ) -> T {
        let pieces = self.pieces.iter_mut().sort::<(&Side, &Place)>().map(
            |(&side, place, doll, life, stacks, post)| Piece {
                side,
                place: place.0,
                doll,
                life: life.into_inner(),
                stacks: stacks.into_inner(),
                post: post.into_inner(),
            },
        );
        rule(
            &mut self.round,
            &mut Vec::from_iter(pieces),
            &mut Tick {
                now: self.clock.now,
                tuning: &self.tuning,
                die: &mut self.dice.0.attack,
                log: &mut self.log,
                has_fallen: false,
            },
        )
    }
}

fn step(mut board: Board, mut controls: Query<(&Side, &mut Control)>, setup: Res<Setup<Chain>>) {
    if board.round.phase != Phase::Management {
        return board.apply(|round, pieces, at| round.advance(pieces, at));
    }
    let acts = Vec::from_iter(
        setup
            .acts_due(board.clock.now, board.clock.tick)
            .map(|(side, &act)| (side, act)),
    );
    let is_manual = Control::hand_over(&mut controls, acts.iter().map(|(side, _)| *side));
    board.apply(|round, pieces, at| manager::manage(round, pieces, is_manual, &acts, at));
}

fn mirror_health(mut dolls: Query<(&Life, &Doll, &mut Health), Changed<Life>>) {
    for (&life, doll, mut health) in &mut dolls {
        *health = piece::health(life, doll);
    }
}

fn judge(mut commands: Commands, mut board: Board) {
    if let Some(outcome) = board.apply(|round, pieces, at| round.verdict(pieces, at)) {
        commands.insert_resource(outcome);
    }
}
