//! What a fighter comes to as the ally or as a wild.

use bevy::prelude::*;

use super::Tuning;
use crate::{
    data::{Chart, Stats, Type, number::round},
    games::pokewg::{
        Fighter, Growth,
        catalogue::{Move, Species},
        fighter::cooldown_slot,
    },
    sim::{self, Millis, Side},
};

/// Who a fighter is. In a Bevy world, `stats` follows the fighter's [`Stats`] component.
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(opaque, Component, Debug)]
pub struct Creature {
    pub side: Side,
    pub types: Vec<Type>,
    pub chart: Chart,

    pub growth: Growth,
    pub stats: Stats,
    pub max_hp: u32,
    /// The moves that it knows, then the basic attack.
    pub attacks: Vec<Move>,
    /// Which cooldown each of those uses.
    pub slots: Vec<usize>,
}

impl Creature {
    pub fn new(fighter: &Fighter, side: Side, tuning: &Tuning) -> Self {
        let (species, basics) = (&fighter.species, &tuning.basics);
        let (growth, hp_mult, hp_boost) = match side {
            Side::A => (ally_growth(fighter, tuning), tuning.ally_hp_mult, 1.0),
            Side::B => (
                wild_growth(fighter, tuning),
                tuning.wild_hp_mult,
                tuning.wild_hp_boost,
            ),
        };
        let stats = basics.stats(species.base, growth);
        let mut attacks = fighter.known_moves(growth.level, |one| one.power > 0);
        let slots = attacks.iter().map(|one| cooldown_slot(&attacks, one));
        let slots = slots.chain([attacks.len()]).collect();
        attacks.push(basics.basic_attack(species.base, species.types[0], Millis::ZERO));
        Self {
            side,
            types: species.types.clone(),
            chart: species.chart.clone(),
            growth,
            stats,
            max_hp: round(f64::from(basics.max_hp(&stats, hp_mult)) * hp_boost).max(1),
            attacks,
            slots,
        }
    }

    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.attacks[..self.attacks.len() - 1]
    }
}

/// The game says that the ally fights at its trainer's level, "capped at it", which can be read two ways.
fn ally_growth(fighter: &Fighter, tuning: &Tuning) -> Growth {
    match (fighter.growth(tuning.basics.growth()), tuning.trainer_level) {
        (own, 0) => own,
        (own, level) if tuning.level_is_cap && own.level < level => own,
        (own, level) => Growth { level, ..own },
    }
}

fn wild_growth(fighter: &Fighter, tuning: &Tuning) -> Growth {
    fighter.growth(Growth {
        level: fighter.species.hunt_level.unwrap_or(tuning.basics.level),
        ivs: [tuning.wild_iv; 6].into(),
        quality: tuning.wild_quality,
    })
}

/// When each of a creature's attacks is ready, on the clock of the turns.
pub type ReadyTimes = sim::ReadyTimes<{ Species::MOST_MOVES + 1 }>;
