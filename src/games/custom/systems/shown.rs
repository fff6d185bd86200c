//! What a fighter's components show of its exact state. One that shows anything else has been written to.

use bevy::ecs::query::QueryData;

use crate::{
    games::custom::{
        Pools, UnitStats,
        battle::Battle,
        plan::{HP, Plan},
    },
    sim::{AttackClock, Cooldowns, Health, Millis, StepClock, Target, Tile, formula::TOLERANCE},
};

/// The components of a unit that both the rules and a host may change.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct UnitParts {
    pub stats: &'static mut UnitStats,
    pub pools: &'static mut Pools,
    pub health: &'static mut Health,
    pub tile: &'static mut Tile,
    pub step_clock: &'static mut StepClock,
    pub attack_clock: &'static mut AttackClock,
    pub cooldowns: &'static mut Cooldowns,
    pub target: Option<&'static Target>,
}

/// A time rounded up to whole milliseconds.
pub fn time(seconds: f64) -> Millis {
    Millis((1000.0 * (seconds - TOLERANCE)).ceil() as u32)
}

/// The exact time that a written one stands for.
pub fn seconds(time: Millis) -> f64 {
    if time == Millis::NEVER {
        f64::INFINITY
    } else {
        time.seconds()
    }
}

/// A fighter's HP, rounded up.
pub fn health(battle: &Battle, fighter: usize) -> Health {
    let whole = |slot| (battle.stat(fighter, slot) - TOLERANCE).ceil() as u32;
    Health {
        hp: whole(HP.0),
        max_hp: whole(HP.max()).max(1),
    }
}

/// The slot of each stat in a [`UnitStats`], in order.
pub fn stat_slots(plan: &Plan) -> impl Iterator<Item = usize> {
    (0..plan.lexicon.stats.len()).filter(|&slot| !plan.lexicon.is_pool(slot))
}
