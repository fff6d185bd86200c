//! The damage formula: the part that a pairing fixes, and the part that the dice decide.

use super::{Factors, Tuning, plan::Profile};
use crate::{
    battle::Die,
    dex::{Category, Move, number::round},
};

/// What one move does to one foe, before the dice.
#[derive(Clone, Copy, Debug)]
pub struct Force {
    pub level: u32,
    pub power: u32,
    pub attack: u32,
    pub defence: u32,
    pub base: f64,
    /// The type effect, flattened: it never stacks, and there is no STAB.
    pub flat: f64,
    pub damp: f64,
    pub bonus: f64,
}

/// What the dice made of an attack.
#[derive(Clone, Copy)]
pub enum Luck {
    Dodged,
    Blocked,
    Hit { roll: f64, crit: bool },
}

impl Luck {
    #[inline]
    pub fn roll(die: &mut Die, tuning: &Tuning) -> Self {
        if die.passes(tuning.dodge_chance) {
            Self::Dodged
        } else if die.passes(tuning.block_chance) {
            Self::Blocked
        } else {
            let roll = tuning.roll_min + die.roll() * (1.0 - tuning.roll_min);
            Self::Hit {
                roll,
                crit: die.passes(tuning.crit_chance),
            }
        }
    }
}

impl Force {
    pub fn new(
        one: &Move,
        is_basic: bool,
        (me, mine): Profile,
        (foe, theirs): Profile,
        tuning: &Tuning,
    ) -> Self {
        let is_special = one.category == Category::Special;
        let (attack, defence) = if is_special {
            (mine.sp_atk, theirs.sp_def)
        } else {
            (mine.atk, theirs.def)
        };
        let level = me.growth.level;
        Self {
            level,
            power: one.power,
            attack,
            defence,
            base: (2.0 * f64::from(level) / 5.0 + 2.0)
                * f64::from(one.power)
                * ratio(attack, defence)
                / 50.0
                + 2.0,
            flat: match one.kind.effect_on(&foe.types) {
                0.0 => 0.0,
                1.0 => 1.0,
                ..1.0 => 1.0 / tuning.type_mult,
                _ => tuning.type_mult,
            },
            damp: (1.0 - f64::from(defence) / tuning.damp_defence).clamp(tuning.damp_floor, 1.0),
            bonus: if is_basic && !is_special {
                tuning.melee_basic_bonus
            } else {
                1.0
            },
        }
    }

    /// What a creature ranks its moves by.
    pub fn score(&self) -> f64 {
        f64::from(self.power) * ratio(self.attack, self.defence) * self.flat
    }

    /// The damage of a hit, with each factor that went into it.
    #[inline]
    pub fn land(&self, roll: f64, crit: bool, tuning: &Tuning) -> (u32, Factors) {
        let Self {
            level,
            power,
            attack,
            defence,
            base,
            flat,
            damp,
            bonus,
        } = *self;
        let Tuning {
            damage_scale,
            sim_damage_scale,
            ..
        } = *tuning;
        let crit = if crit { tuning.crit_mult } else { 1.0 };
        let hit = round(base * flat * damp * roll * crit * damage_scale);
        let damage = round(f64::from(hit) * sim_damage_scale * bonus);
        let factors = Factors {
            level,
            power,
            attack,
            defence,
            base,
            flat,
            damp,
            roll,
            crit,
            damage_scale,
            hit,
            sim_damage_scale,
            bonus,
        };
        (damage, factors)
    }
}

fn ratio(attack: u32, defence: u32) -> f64 {
    f64::from(attack) / f64::from(defence.max(1))
}
