//! The gym battle in the ECS. These systems fetch, order and call; they hold no rule of their own.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    Bench, Event, Gym, Lineup, Matchups, Stage, Tuning,
    bout::{Body, Bout, Corner},
    matchups::Squad,
};
use crate::{
    games::pokewg::pvp::{AttackClock, Cooldowns, StepClock},
    sim::{
        Dice, Draw, Health, Millis, Place, Setup, Side, Sides, Timed,
        arena::{Clock, EventLog, Home, InFight, Live, Playing},
        grid::Tile,
    },
};

pub(super) fn plugin(app: &mut App) {
    let replan = (replan, recount)
        .chain()
        .run_if(resource_exists_and_changed::<Live<Gym>>);
    app.add_systems(
        FixedUpdate,
        (replan, trainers, both_walk, both_attack, judge)
            .chain()
            .in_set(Playing::of::<Gym>()),
    );
}

pub(super) fn spawn(world: &mut World, lineups: Sides<&Lineup>, tuning: &Tuning, draw: Draw) {
    let (stage, matchups) = (Stage::new(tuning), matchups(lineups, tuning));
    for side in Side::BOTH {
        world.spawn((InFight, side, Bench::default()));
        for (member, kit) in matchups.kits(side).iter().enumerate() {
            world.spawn((
                Name::new(matchups.name(side, member)),
                side,
                Place(member),
                kit.creature.clone(),
                kit.stats,
                matchups.full_health(side, member, tuning),
                stage.duel.tuning.gait.starting_tile(side, draw.home),
                stage.duel.starting_step_clock(Millis::ZERO),
                AttackClock::default(),
                Cooldowns::default(),
            ));
        }
    }
    world.insert_resource(stage);
    world.insert_resource(matchups);
}

fn matchups(lineups: Sides<&Lineup>, tuning: &Tuning) -> Matchups {
    Matchups::new(lineups.map(|lineup| Squad::new(lineup, tuning)))
}

#[derive(QueryData)]
#[query_data(mutable)]
struct BodyData {
    side: &'static Side,
    place: &'static Place,
    health: &'static mut Health,
    tile: &'static mut Tile,
    step_clock: &'static mut StepClock,
    attack_clock: &'static mut AttackClock,
    cooldowns: &'static mut Cooldowns,
}

#[derive(SystemParam)]
struct Battle<'w, 's> {
    bodies: Query<'w, 's, BodyData>,
    benches: Query<'w, 's, (&'static Side, &'static mut Bench)>,
    matchups: Res<'w, Matchups>,
    stage: Res<'w, Stage>,
    home: Res<'w, Home>,
    clock: Res<'w, Clock>,
    dice: ResMut<'w, Dice>,
    log: ResMut<'w, EventLog<Gym>>,
}

impl Battle<'_, '_> {
    fn apply(&mut self, rules: impl FnOnce(&mut Bout<Vec<Timed<Event>>>)) {
        let Some([(_, bench_a), (_, bench_b)]) =
            Side::pair_up(&mut self.benches, |(side, _)| **side)
        else {
            return;
        };
        let mut members: Vec<_> = self.bodies.iter_mut().collect();
        members.sort_by_key(|one| (*one.side, *one.place));
        let bodies = members.into_iter().map(|one| Body {
            health: one.health.into_inner(),
            tile: one.tile.into_inner(),
            step_clock: one.step_clock.into_inner(),
            attack_clock: one.attack_clock.into_inner(),
            cooldowns: one.cooldowns.into_inner(),
        });
        let mut bodies: Vec<Body> = bodies.collect();
        let (a, b) = bodies.split_at_mut(self.matchups.kits(Side::A).len());
        rules(&mut Bout {
            now: self.clock.now,
            corners: [(bench_a, a), (bench_b, b)].map(|(bench, bodies)| Corner {
                bench: bench.into_inner(),
                bodies,
            }),
            matchups: &self.matchups,
            stage: &self.stage,
            home: self.home.0,
            dice: &mut self.dice,
            log: &mut self.log,
        });
    }
}

/// Works out again all that follows from the constants.
fn replan(
    tuning: Res<Live<Gym>>,
    setup: Res<Setup<Gym>>,
    mut stage: ResMut<Stage>,
    mut known: ResMut<Matchups>,
) {
    if stage.tuning != **tuning {
        (*stage, *known) = (
            Stage::new(&tuning),
            matchups(setup.entrants.each_ref(), &tuning),
        );
    }
}

fn recount(mut battle: Battle) {
    battle.apply(|bout| bout.recount_cooldowns());
}

fn trainers(mut battle: Battle, setup: Res<Setup<Gym>>) {
    let acts = setup.acts_due(battle.clock.now, battle.clock.tick);
    battle.apply(|bout| {
        acts.for_each(|(side, &act)| bout.obey(side, act));
        bout.coach();
        bout.send_in();
    });
}

fn both_walk(mut battle: Battle) {
    battle.apply(|bout| bout.walk());
}

fn both_attack(mut battle: Battle) {
    battle.apply(|bout| bout.attack());
}

fn judge(mut commands: Commands, mut battle: Battle) {
    battle.apply(|bout| match bout.verdict() {
        Some(outcome) => commands.insert_resource(outcome),
        None => bout.carry_off(),
    });
}
