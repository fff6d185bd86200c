//! The gym battle in the ECS. These systems fetch, order and call; they hold no rule of their own.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    Bench, DerivedConstants, Event, Gym, Lineup, Matchups, Tuning,
    battle::{Battle, BattleSide, Body},
    matchups::TeamLoadout,
};
use crate::{
    games::pokewg::pvp::{AttackClock, Cooldowns, StepClock},
    sim::{
        Dice, Health, Millis, Place, RunSeed, Setup, Side, Sides, Timed,
        arena::{EventLog, FightClock, InFight, LiveConstants, Playing, TieWinner},
        grid::Tile,
    },
};

pub(super) fn plugin(app: &mut App) {
    let replan = (replan, recount)
        .chain()
        .run_if(resource_exists_and_changed::<LiveConstants<Gym>>);
    app.add_systems(
        FixedUpdate,
        (replan, trainers, both_walk, both_attack, judge)
            .chain()
            .in_set(Playing::of::<Gym>()),
    );
}

pub(super) fn spawn(
    world: &mut World,
    lineups: Sides<&Lineup>,
    tuning: &Tuning,
    run_seed: RunSeed,
) {
    let (derived, matchups) = (DerivedConstants::new(tuning), matchups(lineups, tuning));
    for side in Side::BOTH {
        world.spawn((InFight, side, Bench::default()));
        for (member, loadout) in matchups.loadouts(side).iter().enumerate() {
            world.spawn((
                Name::new(matchups.name(side, member)),
                side,
                Place(member),
                loadout.creature.clone(),
                loadout.stats,
                matchups.full_health(side, member, tuning),
                derived
                    .duel
                    .tuning
                    .walking
                    .starting_tile(side, run_seed.tie_winner),
                derived.duel.starting_step_clock(Millis::ZERO),
                AttackClock::default(),
                Cooldowns::default(),
            ));
        }
    }
    world.insert_resource(derived);
    world.insert_resource(matchups);
}

fn matchups(lineups: Sides<&Lineup>, tuning: &Tuning) -> Matchups {
    Matchups::new(lineups.map(|lineup| TeamLoadout::new(lineup, tuning)))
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
struct BattleParts<'w, 's> {
    bodies: Query<'w, 's, BodyData>,
    benches: Query<'w, 's, (&'static Side, &'static mut Bench)>,
    matchups: Res<'w, Matchups>,
    derived: Res<'w, DerivedConstants>,
    tie_winner: Res<'w, TieWinner>,
    clock: Res<'w, FightClock>,
    dice: ResMut<'w, Dice>,
    log: ResMut<'w, EventLog<Gym>>,
}

impl BattleParts<'_, '_> {
    fn apply(&mut self, rules: impl FnOnce(&mut Battle<Vec<Timed<Event>>>)) {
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
        let (a, b) = bodies.split_at_mut(self.matchups.loadouts(Side::A).len());
        rules(&mut Battle {
            now: self.clock.now,
            teams: [(bench_a, a), (bench_b, b)].map(|(bench, bodies)| BattleSide {
                bench: bench.into_inner(),
                bodies,
            }),
            matchups: &self.matchups,
            derived: &self.derived,
            tie_winner: self.tie_winner.0,
            dice: &mut self.dice,
            log: &mut self.log,
        });
    }
}

/// Works out again all that follows from the constants.
fn replan(
    tuning: Res<LiveConstants<Gym>>,
    setup: Res<Setup<Gym>>,
    mut derived: ResMut<DerivedConstants>,
    mut known: ResMut<Matchups>,
) {
    if derived.tuning != **tuning {
        (*derived, *known) = (
            DerivedConstants::new(&tuning),
            matchups(setup.entrants.each_ref(), &tuning),
        );
    }
}

fn recount(mut battle: BattleParts) {
    battle.apply(|battle| battle.recount_cooldowns());
}

fn trainers(mut battle: BattleParts, setup: Res<Setup<Gym>>) {
    let acts = setup.acts_due(battle.clock.now, battle.clock.tick);
    battle.apply(|battle| {
        acts.for_each(|(side, &act)| battle.obey(side, act));
        battle.coach();
        battle.send_in();
    });
}

fn both_walk(mut battle: BattleParts) {
    battle.apply(|battle| battle.walk());
}

fn both_attack(mut battle: BattleParts) {
    battle.apply(|battle| battle.attack());
}

fn judge(mut commands: Commands, mut battle: BattleParts) {
    battle.apply(|battle| match battle.verdict() {
        Some(outcome) => commands.insert_resource(outcome),
        None => battle.carry_off(),
    });
}
