//! A creature's growth, and the part of PokeWG's damage formula that every mode has.

use serde::{Deserialize, Serialize};

use super::catalogue::Move;
use crate::data::{Category, Stats};

/// What sets one creature apart from others of its species.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    pub level: u32,
    pub ivs: Stats,
    pub quality: f64,
}

/// What a hit's damage starts from, in every mode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BaseDamage {
    pub level: u32,
    pub power: u32,
    /// The attacker's and the defender's stat. Only a special move uses the special pair.
    pub attack: u32,
    pub defence: u32,
    /// `(2 × level / 5 + 2) × power × attack / defence / 50 + 2`.
    pub base: f64,
}

impl BaseDamage {
    #[inline]
    pub fn new(one: &Move, level: u32, attacker: &Stats, defender: &Stats) -> Self {
        let (attack, defence) = match one.category {
            Category::Special => (attacker.sp_atk, defender.sp_def),
            Category::Physical | Category::Status => (attacker.atk, defender.def),
        };
        let force = (2.0 * f64::from(level) / 5.0 + 2.0) * f64::from(one.power);
        Self {
            level,
            power: one.power,
            attack,
            defence,
            base: force * ratio(attack, defence) / 50.0 + 2.0,
        }
    }

    /// What a creature ranks its moves by, before their types count.
    #[inline]
    pub fn score(&self) -> f64 {
        f64::from(self.power) * ratio(self.attack, self.defence)
    }
}

/// A stat used as a divisor is at least 1.
#[inline]
fn ratio(attack: u32, defence: u32) -> f64 {
    f64::from(attack) / f64::from(defence.max(1))
}
