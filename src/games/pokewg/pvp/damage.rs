//! The damage formula, most of which a pairing fixes before any dice.

use super::{Factors, Tuning, plan::Loadout};
use crate::{
    data::{Category, number::round},
    games::pokewg::{catalogue::Move, stats},
};

/// What one move does to one foe, before the dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveDamage {
    pub level: u32,
    pub power: u32,
    pub attack: u32,
    pub defence: u32,
    /// What a creature ranks its moves by.
    pub score: f64,
    pub base: f64,
    /// The type effect, flattened: it never stacks, and there is no STAB.
    pub flat: f64,
    pub damp: f64,
    pub bonus: f64,
}

impl MoveDamage {
    #[inline]
    pub fn new(one: &Move, is_basic: bool, me: &Loadout, foe: &Loadout, tuning: &Tuning) -> Self {
        let is_special = one.category == Category::Special;
        let (attack, defence) = stats::opposed(one.category, &me.stats, &foe.stats);
        let (level, ratio) = (me.creature.growth.level, stats::ratio((attack, defence)));
        let flat = match one.kind.effect_on(&foe.creature.types) {
            0.0 => 0.0,
            1.0 => 1.0,
            ..1.0 => 1.0 / tuning.type_mult,
            _ => tuning.type_mult,
        };
        Self {
            level,
            power: one.power,
            attack,
            defence,
            score: f64::from(one.power) * ratio * flat,
            base: stats::base_damage(level, one.power, ratio),
            flat,
            damp: (1.0 - f64::from(defence) / tuning.damp_defence).clamp(tuning.damp_floor, 1.0),
            bonus: if is_basic && !is_special {
                tuning.melee_basic_bonus
            } else {
                1.0
            },
        }
    }

    /// The damage of a hit, with each factor that went into it.
    #[inline(always)]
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
            ..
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
