//! PokeWG's stat formula, and the part of its damage formula that every mode has.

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

/// The attacker's and the defender's stat for a move. Only a special move uses the special pair.
#[inline]
pub fn opposed(category: Category, attacker: &Stats, defender: &Stats) -> (u32, u32) {
    match category {
        Category::Special => (attacker.sp_atk, defender.sp_def),
        Category::Physical | Category::Status => (attacker.atk, defender.def),
    }
}

/// A stat used as a divisor is at least 1.
#[inline]
pub fn ratio((attack, defence): (u32, u32)) -> f64 {
    f64::from(attack) / f64::from(defence.max(1))
}

#[inline]
pub fn base_damage(level: u32, power: u32, ratio: f64) -> f64 {
    (2.0 * f64::from(level) / 5.0 + 2.0) * f64::from(power) * ratio / 50.0 + 2.0
}
