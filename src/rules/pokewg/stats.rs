//! PokeWG's stat formula.

use crate::dex::{Stats, number::round};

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
