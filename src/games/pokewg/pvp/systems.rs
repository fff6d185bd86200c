//! The duel in the ECS. These systems fetch, order and call; they hold no rule of their own.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    AttackClock, Cooldowns, Creature, Event, Plan, Pvp, StepClock, Tuning, attack, creature,
    duel::{self, DerivedConstants, Duelist, Tick},
    plan::Loadout,
    walk,
};
use crate::{
    data::Stats,
    games::pokewg::Fighter,
    sim::{
        Dice, Health, Millis, Place, RunSeed, Side, Sides, Timed,
        arena::{EventLog, FightClock, LiveConstants, Playing, TieWinner},
        grid::Tile,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            replan.run_if(resource_exists_and_changed::<LiveConstants<Pvp>>),
            both_walk,
            both_attack,
            judge,
        )
            .chain()
            .in_set(Playing::of::<Pvp>()),
    );
}

pub(super) fn spawn(
    world: &mut World,
    fighters: Sides<&Fighter>,
    tuning: &Tuning,
    run_seed: RunSeed,
) {
    let derived = DerivedConstants::new(tuning);
    let loadouts = fighters.map(|fighter| Loadout::new(Creature::new(fighter, tuning), tuning));
    for side in Side::BOTH {
        world.spawn((
            Place(0),
            Name::new(fighters[side].species.name.clone()),
            side,
            loadouts[side].creature.clone(),
            loadouts[side].stats,
            Plan::new(&loadouts[side], &loadouts[side.other()], tuning),
            Health::full(creature::max_hp(&loadouts[side].stats, tuning)),
            derived
                .tuning
                .walking
                .starting_tile(side, run_seed.tie_winner),
            derived.starting_step_clock(Millis::ZERO),
            AttackClock::default(),
            Cooldowns::default(),
        ));
    }

    world.insert_resource(derived);
}

#[derive(QueryData)]
#[query_data(mutable)]
struct DuelistData {
    side: &'static Side,
    creature: &'static Creature,
    stats: &'static Stats,
    plan: &'static Plan,
    health: &'static mut Health,
    tile: &'static mut Tile,
    step_clock: &'static mut StepClock,
    attack_clock: &'static mut AttackClock,
    cooldowns: &'static mut Cooldowns,
}

impl DuelistDataItem<'_, '_> {
    fn duelist(&mut self) -> Duelist<'_> {
        Duelist {
            side: *self.side,
            creature: self.creature,
            plan: self.plan,
            health: &mut self.health,
            tile: &mut self.tile,
            step_clock: &mut self.step_clock,
            attack_clock: &mut self.attack_clock,
            cooldowns: &mut self.cooldowns,
        }
    }
}

#[derive(SystemParam)]
struct Duel<'w, 's> {
    duelists: Query<'w, 's, DuelistData>,
    tie_winner: Res<'w, TieWinner>,
    clock: Res<'w, FightClock>,
    derived: Res<'w, DerivedConstants>,
    dice: ResMut<'w, Dice>,
    log: ResMut<'w, EventLog<Pvp>>,
}

impl Duel<'_, '_> {
    /// Applies a rule to each creature and its foe, the faster first.
    fn each_in_turn(
        &mut self,
        rule: impl Fn(&mut Duelist, &mut Duelist, &mut Tick<Vec<Timed<Event>>>),
    ) {
        let Some(mut pair) = Side::pair_up(&mut self.duelists, |one| *one.side) else {
            return;
        };
        if duel::first_to_act(
            pair.each_ref().map(|one| one.stats.speed),
            self.tie_winner.0,
        ) == Side::B
        {
            pair.reverse();
        }
        let [mut first, mut second] = pair.each_mut().map(DuelistDataItem::duelist);
        let mut at = Tick {
            now: self.clock.now,
            derived: &self.derived,
            has_optional: true,
            dice: &mut self.dice,
            log: &mut **self.log,
        };
        rule(&mut first, &mut second, &mut at);
        rule(&mut second, &mut first, &mut at);
    }
}

/// Works out again all that follows from the constants.
fn replan(
    tuning: Res<LiveConstants<Pvp>>,
    clock: Res<FightClock>,
    mut derived: ResMut<DerivedConstants>,
    mut fighters: Query<(&Side, &Creature, &mut Plan, &mut Cooldowns)>,
) {
    let Some(pair) =
        Side::pair_up(&mut fighters, |(side, ..)| **side).filter(|_| derived.tuning != **tuning)
    else {
        return;
    };
    *derived = DerivedConstants::new(&tuning);
    let loadouts = pair
        .each_ref()
        .map(|(_, creature, ..)| Loadout::new(Creature::clone(creature), &tuning));
    for (&side, _, mut plan, mut cooldowns) in pair {
        *plan = Plan::new(&loadouts[side], &loadouts[side.other()], &tuning);
        cooldowns.recount(&plan, clock.now);
    }
}

fn both_walk(mut duel: Duel) {
    duel.each_in_turn(|me, foe, at| walk::walk(me, *foe.tile, at));
}

fn both_attack(mut duel: Duel) {
    duel.each_in_turn(attack::think);
}

fn judge(
    mut commands: Commands,
    fighters: Query<(&Side, &Health)>,
    clock: Res<FightClock>,
    derived: Res<DerivedConstants>,
) {
    let health =
        Side::pair_up(fighters, |(side, _)| **side).map(|pair| pair.map(|(_, health)| *health));
    if let Some(outcome) = health.and_then(|health| {
        duel::verdict(
            clock.now,
            health,
            derived.tuning.walking.tick_ms,
            derived.tuning.max_ms,
        )
    }) {
        commands.insert_resource(outcome);
    }
}
