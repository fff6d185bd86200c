//! A battle in the ECS, an activation to a tick. These systems hold no rule of their own.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Cell, Chain, Doll, Facing, Life, Phase, Piece, Post, Round, Stacks, Tuning, manager,
    piece::Tick,
};
use crate::sim::{
    Bodies, Control, Dice, FightClock, FightSchedule, FightSystems, FighterId, Health,
    LiveConstants, Millis, Recorder, RunSeed, Setup, Side, Sides, Systems, Team, Tile, body::body,
    under,
};

impl Systems for Chain {
    fn plugin(app: &mut App) {
        app.register_type::<(Doll, Life, Stacks, Facing)>()
            .add_systems(
                FightSchedule,
                (
                    step.in_set(FightSystems::Attack),
                    judge.in_set(FightSystems::Judge),
                )
                    .run_if(under::<Chain>),
            );
    }

    fn spawn(world: &mut World, teams: Sides<&Team<Doll>>, tuning: &Tuning, run_seed: RunSeed) {
        // The die that places the dolls goes on to serve the manager.
        world.resource_scope(|world, mut dice: Mut<Dice>| {
            for side in [run_seed.tie_winner, run_seed.tie_winner.other()] {
                let given = teams[side].iter().map(|doll| doll.control);
                let control = Control::of_side(given, side, tuning.control);
                manager::starting_posts(teams[side], side, &mut dice.attack, |place, post| {
                    let doll = &teams[side][place];
                    world.spawn((
                        FighterId::new(side, place).named(&doll.kind.name),
                        control,
                        doll.clone(),
                        Body::new(Life::full(doll), default(), post),
                    ));
                });
            }
        });
        world.insert_resource(Round::opening(run_seed.tie_winner));
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.activation_ms
    }
}

body! {
    /// What a battle changes about a doll.
    #[derive(Bundle)]
    pub struct Body {
        pub life: Life,
        pub health: Health,
        pub stacks: Stacks,
        pub tile: Tile,
        pub facing: Facing,
    }
}

impl Body {
    fn new(life: Life, stacks: Stacks, Post { at, facing }: Post) -> Self {
        Self {
            life,
            health: life.health(),
            stacks,
            tile: at.tile(),
            facing,
        }
    }

    fn parts(self) -> (Life, Stacks, Post) {
        let (at, facing) = (Cell::nearest(self.tile), self.facing);
        let life = self.life.following(self.health);
        (life, self.stacks, Post { at, facing })
    }
}

fn step(
    mut board: BoardParts,
    mut controls: Query<(&Side, &mut Control)>,
    setup: Res<Setup<Chain>>,
) {
    if board.round.phase != Phase::Management {
        return board.apply(|round, pieces, at| round.advance(pieces, at));
    }
    let acts = setup.acts_due(board.clock.now, board.clock.tick);
    let acts = Vec::from_iter(acts.map(|(side, &act)| (side, act)));
    let is_manual = Control::hand_over(&mut controls, acts.iter().map(|(side, _)| *side));
    board.apply(|round, pieces, at| manager::manage(round, pieces, is_manual, &acts, at));
}

fn judge(mut commands: Commands, mut board: BoardParts) {
    board.apply(|round, pieces, at| {
        if let Some(outcome) = round.verdict(pieces, at) {
            commands.insert_resource(outcome);
        }
    });
}

#[derive(SystemParam)]
struct BoardParts<'w, 's> {
    bodies: Bodies<'w, 's, Body>,
    dolls: Query<'w, 's, &'static Doll>,
    round: ResMut<'w, Round>,
    clock: Res<'w, FightClock>,
    tuning: Res<'w, LiveConstants<Chain>>,
    dice: ResMut<'w, Dice>,
    log: Recorder<'w, Chain>,
}

impl<'w> BoardParts<'w, '_> {
    fn apply(
        &mut self,
        rule: impl FnOnce(&mut Round, &mut [Piece], &mut Tick<Recorder<'w, Chain>>),
    ) {
        let at = &mut Tick {
            now: self.clock.now,
            tuning: &self.tuning,
            die: &mut self.dice.attack,
            log: &mut self.log,
            has_fallen: false,
        };
        self.bodies.edit(|all| {
            let mut parts = Vec::from_iter(all.iter().map(|one| one.body.parts()));
            let pieces = all
                .iter()
                .zip(&mut parts)
                .map(|(one, (life, stacks, post))| {
                    let FighterId { side, place } = one.id;
                    Some(Piece {
                        side,
                        place,
                        doll: self.dolls.get(one.entity).ok()?,
                        life,
                        stacks,
                        post,
                    })
                });
            let (mut pieces, mut round) = (pieces.collect::<Option<Vec<_>>>()?, *self.round);
            // Another system may have moved or felled a doll.
            round.survey(&pieces);
            rule(&mut round, &mut pieces, at);
            self.round.set_if_neq(round);
            for (index, (one, (life, stacks, post))) in all.iter_mut().zip(parts).enumerate() {
                (one.body, one.target) = (Body::new(life, stacks, post), round.faced_by(index));
            }
            Some(())
        });
    }
}
