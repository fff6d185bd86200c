//! The six stats of a creature.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Six figures in the order of a stat sheet: base stats, IVs or a fighter's own.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub hp: u32,
    pub atk: u32,
    pub def: u32,
    pub sp_atk: u32,
    pub sp_def: u32,
    pub speed: u32,
}

impl Stats {
    pub fn to_array(self) -> [u32; 6] {
        [
            self.hp,
            self.atk,
            self.def,
            self.sp_atk,
            self.sp_def,
            self.speed,
        ]
    }

    pub fn total(self) -> u32 {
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
