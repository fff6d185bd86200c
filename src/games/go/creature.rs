//! What a fighter comes to under the constants, and what its moves deal.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Fighter, Growth, Move, Tuning, catalogue::one, fighter::StartingHp};
use crate::{
    data::{Type, number::round},
    sim::{Health, Side},
};

/// Every hit is halved, beside the bonus of a trainer battle.
const HALF: f64 = 0.5;
/// A stage adds one over this to a stat's multiplier, or to its divisor.
const STAGE_PARTS: f64 = 4.0;

/// Who a fighter is. In a Bevy world, its stats follow the fighter's [`BattleStats`](super::BattleStats).
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(opaque, Component, Debug)]
pub struct Creature {
    pub fighter: Fighter,
    pub growth: Growth,
    /// The effect on it of a move of each type.
    effects: [f64; Type::ALL.len()],
    /// Its species', kept at hand.
    types: SmallVec<[Type; 2]>,
    /// What multiplies its Atk and its Def, which for a shadow is not 1.
    shadow: [f64; 2],
    /// What multiplies its Mega moves.
    pub(super) mega: f64,
}

/// How far buffs have moved its stats, from 0.
#[derive(
    Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect, Serialize, Deserialize,
)]
#[reflect(Component)]
pub struct Stages {
    /// The stage of Atk.
    pub atk: i8,
    /// The stage of Def.
    pub def: i8,
}

impl Stages {
    #[inline]
    pub(super) fn shifted(self, [atk, def]: [i8; 2], tuning: &Tuning) -> Self {
        let most = tuning.max_stage as i8;
        Self {
            atk: self.atk.saturating_add(atk).clamp(-most, most),
            def: self.def.saturating_add(def).clamp(-most, most),
        }
    }
}

/// A hit's arithmetic: the damage is floor(power · stab · attack/defence · effect · mega · 0.5 · bonus) + 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Factors {
    pub power: u32,
    pub stab: f64,
    /// With its stage and a shadow's factor, as is the defence.
    pub attack: f64,
    pub defence: f64,
    pub effect: f64,
    /// 1, unless a Mega uses a Mega move.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub mega: f64,
    pub bonus: f64,
}

fn is_one(factor: &f64) -> bool {
    *factor == 1.0
}

impl Factors {
    #[inline]
    pub fn unrounded(&self) -> f64 {
        f64::from(self.power)
            * self.stab
            * (self.attack / self.defence)
            * self.effect
            * self.mega
            * HALF
            * self.bonus
    }

    #[inline]
    pub fn damage(&self) -> u32 {
        (self.unrounded() as u32).saturating_add(1)
    }
}

#[inline]
fn stage_mult(stage: i8) -> f64 {
    let parts = STAGE_PARTS + f64::from(stage.unsigned_abs());
    if stage >= 0 {
        parts / STAGE_PARTS
    } else {
        STAGE_PARTS / parts
    }
}

impl Creature {
    pub fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        let species = &fighter.species;
        let on_one = |attack: Type, own: Type| match attack.effect_on(&[own]) {
            0.0 => tuning.immune_mult,
            1.0 => 1.0,
            ..1.0 => tuning.resist_mult,
            _ => tuning.weak_mult,
        };
        let on_all = |attack| species.types.iter().map(move |&own| on_one(attack, own));
        Self {
            fighter: fighter.clone(),
            growth: fighter.growth(tuning),
            effects: Type::ALL.map(|attack| on_all(attack).product()),
            mega: 1.0,
            types: species.types[..].into(),
            shadow: if species.shadow {
                [tuning.shadow_damage, tuning.shadow_def]
            } else {
                [1.0; 2]
            },
        }
    }

    #[inline]
    pub fn starting_health(&self) -> Health {
        let max_hp = self.growth.stats.hp;
        let hp = match self.fighter.hp {
            None => max_hp,
            Some(StartingHp::Points(hp)) => hp,
            Some(StartingHp::Share(share)) => round(share * f64::from(max_hp)),
        };
        Health {
            hp: hp.clamp(1, max_hp),
            max_hp,
        }
    }

    #[inline]
    pub fn starting_energy(&self, tuning: &Tuning) -> u32 {
        self.fighter.energy.min(tuning.max_energy)
    }

    pub fn starting_shields(&self, side: Side, tuning: &Tuning) -> u32 {
        let of_side = [tuning.shields_a, tuning.shields_b][side].count();
        self.fighter.shields.or(of_side).unwrap_or(tuning.shields)
    }

    /// `stages` are its own and the foe's.
    #[inline(always)]
    pub fn factors(&self, one: &Move, foe: &Self, stages: [Stages; 2], tuning: &Tuning) -> Factors {
        Factors {
            power: one.power,
            stab: if self.types.contains(&one.kind) {
                tuning.stab
            } else {
                1.0
            },
            attack: self.growth.stats.atk * stage_mult(stages[0].atk) * self.shadow[0],
            defence: foe.growth.stats.def * stage_mult(stages[1].def) * foe.shadow[1],
            effect: foe.effects[one.kind.place()],
            mega: if one.mega { self.mega } else { 1.0 },
            bonus: tuning.bonus,
        }
    }

    /// With no stages.
    #[inline(always)]
    pub fn damage(&self, one: &Move, foe: &Self, tuning: &Tuning) -> u32 {
        self.factors(one, foe, Default::default(), tuning).damage()
    }
}
