//! The six stats of a creature.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The six stats, in the order of a stat sheet. As a component they are a fighter's own, after its
/// level and IVs, and its damage and pace follow them.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize)]
#[reflect(Component)]
pub struct Stats {
    /// Gives the fighter's `Health` as the fight starts, and has no effect after that.
    pub hp: u32,
    /// Attack, for physical moves.
    pub atk: u32,
    /// Defence, against physical moves.
    pub def: u32,
    /// Attack, for special moves.
    pub sp_atk: u32,
    /// Defence, against special moves.
    pub sp_def: u32,
    /// The faster fighter acts first, and steps sooner.
    pub speed: u32,
}

impl Stats {
    pub(crate) fn to_array(self) -> [u32; 6] {
        [
            self.hp,
            self.atk,
            self.def,
            self.sp_atk,
            self.sp_def,
            self.speed,
        ]
    }

    /// As base stats, each under the name of its figure.
    pub(crate) fn as_base(self) -> Vec<(&'static str, u32)> {
        #[rustfmt::skip]
        let figures = ["base_hp", "base_atk", "base_def", "base_sp_atk", "base_sp_def", "base_speed"];
        figures.into_iter().zip(self.to_array()).collect()
    }

    pub(crate) fn total(self) -> u32 {
        self.to_array().iter().sum()
    }
}

impl From<[u32; 6]> for Stats {
    fn from([hp, atk, def, sp_atk, sp_def, speed]: [u32; 6]) -> Self {
        Self {
            hp,
            atk,
            def,
            sp_atk,
            sp_def,
            speed,
        }
    }
}
