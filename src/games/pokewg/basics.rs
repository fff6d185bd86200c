//! The constants that make a fighter's stats and its basic attack, in every mode.

use bevy::utils::default;

use super::{
    Growth, IVS, QUALITIES,
    catalogue::{Move, species::LEVELS},
};
use crate::{
    constants,
    data::{Category, Stats, Type, number::round},
    sim::{Constants, Millis, constants::in_order},
    text::{Message, Result, message},
};

constants! {
    pub struct Basics {
        "fighters" {
            /// Level of a fighter that does not give its own.
            level: u32 = 100, Whole(LEVELS), Plain, Ours, Restart;
            /// IV in every stat of a fighter that does not give its own.
            iv: u32 = 16, Whole(IVS), Points, Ours, Restart;
            /// Quality of a fighter that does not give its own.
            quality: f64 = 1.0, Real(QUALITIES), Times, Ours, Restart;
            /// Exponent of quality in HP and Speed.
            quality_exp_hp_speed: f64 = 0.95, Real(0.0..=1.0), Plain, Game, Restart;
            /// Exponent of quality in the other four stats.
            quality_exp: f64 = 0.80, Real(0.0..=1.0), Plain, Game, Restart;
            /// Least max HP.
            hp_min: u32 = 24, Whole(1..=10_000), Points, Game, Restart;
        }
        "basic" {
            /// The basic attack's power for each point of base Atk.
            basic_power_mult: f64 = 0.5, Real(0.0..=5.0), Times, Game, Live;
            /// Least power of the basic attack.
            basic_power_min: u32 = 20, Whole(0..=1000), Points, Game, Live;
            /// Most power of the basic attack.
            basic_power_max: u32 = 70, Whole(0..=1000), Points, Game, Live;
        }
    }
}

impl Constants for Basics {
    fn check(&self) -> Result<()> {
        in_order(self, "basic_power_min", "basic_power_max")
    }
}

impl Basics {
    pub const BASIC_ATTACK: &str = "Basic Attack";

    /// What to call a move. Only the basic attack's name is ours to translate.
    pub fn move_name(name: &str, is_basic: bool) -> Message {
        if is_basic {
            message!("basic-attack")
        } else {
            name.into()
        }
    }

    /// The level, IVs and quality of a fighter that gives none of its own.
    pub fn growth(&self) -> Growth {
        Growth {
            level: self.level,
            ivs: [self.iv; 6].into(),
            quality: self.quality,
        }
    }

    /// The game's stat formula.
    pub fn stats(&self, base: Stats, growth: Growth) -> Stats {
        let stat = |base: u32, iv: u32, exponent: f64| {
            let grown = f64::from(growth.level) / 100.0 * f64::from(base + 2 * iv);
            round(grown * libm::pow(growth.quality, exponent))
        };
        Stats {
            hp: stat(base.hp, growth.ivs.hp, self.quality_exp_hp_speed),
            atk: stat(base.atk, growth.ivs.atk, self.quality_exp),
            def: stat(base.def, growth.ivs.def, self.quality_exp),
            sp_atk: stat(base.sp_atk, growth.ivs.sp_atk, self.quality_exp),
            sp_def: stat(base.sp_def, growth.ivs.sp_def, self.quality_exp),
            speed: stat(base.speed, growth.ivs.speed, self.quality_exp_hp_speed),
        }
    }

    pub fn max_hp(&self, stats: &Stats, hp_mult: f64) -> u32 {
        round(f64::from(stats.hp) * hp_mult).max(self.hp_min)
    }

    pub fn basic_attack(&self, base: Stats, kind: Type, cooldown: Millis) -> Move {
        let power = round(f64::from(base.atk) * self.basic_power_mult);
        Move {
            name: Self::BASIC_ATTACK.to_owned(),
            kind,
            category: if base.sp_atk > base.atk {
                Category::Special
            } else {
                Category::Physical
            },
            power: power.clamp(self.basic_power_min, self.basic_power_max),
            cooldown_ms: cooldown.0,
            learn_level: 1,
            tm: false,
            aoe: false,
            extras: default(),
            derived: default(),
            own: default(),
        }
    }
}
