//! PokeWG's stat formula, and the part of its damage formula that every mode has.

use serde::{Deserialize, Serialize};

use super::catalogue::Move;
use crate::data::{Category, Stats, number::round};

/// What sets one creature apart from others of its species.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    pub level: u32,
    pub ivs: Stats,
    pub quality: f64,
}

/// How much quality counts.
#[derive(Clone, Copy)]
pub struct Exponents {
    pub hp_and_speed: f64,
    pub others: f64,
}

impl Growth {
    pub fn stats(&self, base: Stats, exponents: Exponents) -> Stats {
        let stat = |base: u32, iv: u32, exponent: f64| {
            round(
                f64::from(self.level) / 100.0
                    * f64::from(base + 2 * iv)
                    * libm::pow(self.quality, exponent),
            )
        };
        Stats {
            hp: stat(base.hp, self.ivs.hp, exponents.hp_and_speed),
            atk: stat(base.atk, self.ivs.atk, exponents.others),
            def: stat(base.def, self.ivs.def, exponents.others),
            sp_atk: stat(base.sp_atk, self.ivs.sp_atk, exponents.others),
            sp_def: stat(base.sp_def, self.ivs.sp_def, exponents.others),
            speed: stat(base.speed, self.ivs.speed, exponents.hp_and_speed),
        }
    }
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
