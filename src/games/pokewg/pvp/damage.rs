//! The damage formula, most of which a pairing fixes before any dice.

use super::{
    Factors, Tuning, WorkedFormula,
    formulas::{HitInputs, hit_inputs},
    plan::Loadout,
};
use crate::{
    data::{
        Category,
        number::{factor_if, round},
    },
    games::pokewg::{BaseDamage, catalogue::Move},
};

/// What one move does to one foe, before the dice.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveDamage {
    pub start: BaseDamage,
    /// What a creature ranks its moves by.
    pub score: f64,

    /// The type effect: flattened to `type_mult`, or with none as the chart has it. There is no STAB.
    pub flat: f64,
    pub damp: f64,
    pub bonus: f64,
    /// `damage_scale` and `sim_damage_scale`.
    scales: [f64; 2],
    /// What `damage_formula` was given, if there is one. Then `start.base` is its result, and each
    /// other factor is 1.
    inputs: Option<Box<HitInputs>>,
}

impl MoveDamage {
    #[inline]
    pub fn new(one: &Move, is_basic: bool, me: &Loadout, foe: &Loadout, tuning: &Tuning) -> Self {
        let is_special = one.category == Category::Special;

        let start = BaseDamage::new(one, me.creature.growth.level, &me.stats, &foe.stats);
        if one.power == 0 && !is_basic {
            return Self::of_base(start, 0.0, None);
        } else if !tuning.formulas.damage_formula.is_empty() {
            let inputs = hit_inputs(one, is_basic, me, foe);
            let base = tuning.formulas.damage(&inputs).unwrap_or_default();
            return Self::of_base(start, base, Some(Box::new(inputs)));
        }
        let flat = match me.creature.chart.effect(one.kind, &foe.creature.types) {
            effect if tuning.type_mult == 0.0 => effect,
            0.0 => 0.0,
            1.0 => 1.0,
            ..1.0 => 1.0 / tuning.type_mult,
            _ => tuning.type_mult,
        };
        Self {
            start,
            score: start.score() * flat,

            flat,
            damp: (1.0 - f64::from(start.defence) / tuning.damp_defence)
                .clamp(tuning.damp_floor, 1.0),
            bonus: factor_if(is_basic && !is_special, tuning.melee_basic_bonus),
            scales: [tuning.damage_scale, tuning.sim_damage_scale],
            inputs: None,
        }
    }

    /// A move whose damage before the dice is just `base`.
    fn of_base(start: BaseDamage, base: f64, inputs: Option<Box<HitInputs>>) -> Self {
        Self {
            start: BaseDamage { base, ..start },
            score: base,
            flat: 1.0,
            damp: 1.0,
            bonus: 1.0,
            scales: [1.0; 2],
            inputs,
        }
    }

    pub fn is_by_formula(&self) -> bool {
        self.inputs.is_some()
    }

    /// The `damage_formula` with its values filled in, for the log.
    pub fn worked_formula(&self, tuning: &Tuning) -> Option<WorkedFormula> {
        let (inputs, formula) = (self.inputs.as_deref()?, &tuning.formulas.damage_formula);
        let [_, _, _, effect, ..] = *inputs;
        Some(WorkedFormula {
            text: formula.to_string(),
            filled: formula.filled_in(inputs, &tuning.formulas.knobs),
            effect: formula.uses("effect").then_some(effect),
        })
    }

    /// The damage of a hit, with each factor that went into it.
    #[inline(always)]
    pub fn land(&self, roll: f64, crit: bool, tuning: &Tuning) -> (u32, Factors) {
        let (start, flat, damp, bonus) = (self.start, self.flat, self.damp, self.bonus);
        let [damage_scale, sim_damage_scale] = self.scales;
        let crit = factor_if(crit, tuning.crit_mult);
        let hit = round(start.base * flat * damp * roll * crit * damage_scale);
        let damage = round(f64::from(hit) * sim_damage_scale * bonus);
        let factors = Factors {
            start,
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
