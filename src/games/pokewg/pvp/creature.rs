//! What a fighter comes to under the constants: stats, archetype and moves.

use bevy::prelude::*;
use serde::Serialize;
use strum::{VariantArray, VariantNames};

use super::{Attack, Tuning};
use crate::{
    data::{Category, Chart, Stats, Type},
    games::pokewg::{Basics, Fighter, Growth, catalogue::Move},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Archetype {
    Melee,
    Hybrid,
    Kiter,
}

impl Archetype {
    fn of(id: u32, base: Stats, moves: &[Move], tuning: &Tuning) -> Self {
        let ratio = f64::from(base.sp_atk) / f64::from(base.atk.max(1));
        let is_special = |one: &Move| one.category == Category::Special && one.power > 0;
        match ratio {
            _ if tuning.brawlers.contains(&id) => Self::Melee,
            ratio if ratio >= tuning.kiter_ratio && moves.iter().any(is_special) => Self::Kiter,
            ratio if ratio >= tuning.kiter_ratio || ratio <= tuning.melee_ratio => Self::Melee,
            _ => Self::Hybrid,
        }
    }
}

/// Who a fighter is: all that its damage and pace depend on, beside its stats.
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(opaque, Component, Debug)]
pub struct Creature {
    pub name: String,
    pub types: Vec<Type>,
    pub chart: Chart,
    pub base: Stats,
    pub growth: Growth,
    pub archetype: Archetype,
    pub moves: Vec<Move>,
}

impl Creature {
    pub fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        Self::knowing(fighter, |one| one.power > 0, tuning)
    }

    /// A creature that knows only those of its learned moves that are `usable`.
    pub fn knowing(fighter: &Fighter, usable: fn(&Move) -> bool, tuning: &Tuning) -> Self {
        let species = &fighter.species;
        let growth = fighter.growth(tuning.basics.growth());
        let moves = fighter.known_moves(growth.level, usable);
        Self {
            name: species.name.clone(),
            types: species.types.clone(),
            chart: species.chart.clone(),
            base: species.base,
            growth,
            archetype: Archetype::of(species.id, species.base, &moves, tuning),
            moves,
        }
    }

    pub fn name_of(&self, attack: &Attack) -> &str {
        self.moves
            .get(attack.place)
            .map_or(Basics::BASIC_ATTACK, |one| &one.name)
    }

    pub fn stats(&self, tuning: &Tuning) -> Stats {
        tuning
            .stats(self.base, self.growth)
            .unwrap_or([0; 6].into())
    }

    pub fn basic_attack(&self, tuning: &Tuning) -> Move {
        tuning
            .basics
            .basic_attack(self.base, self.types[0], tuning.basic_cooldown_ms)
    }
}

pub fn max_hp(stats: &Stats, tuning: &Tuning) -> u32 {
    tuning.basics.max_hp(stats, tuning.hp_mult)
}
