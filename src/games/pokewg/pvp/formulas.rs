//! The four rules that a designer can replace with a formula, and what each formula is given.
//!
//! A formula that gives no finite number is an error, which [`super::check`] finds before a fight starts.
//! The rules count it as 0, since a system may still write any stats during one.

use bevy::utils::default;

use super::{Archetype, Creature, Tuning, plan::Loadout};
use crate::{
    constants,
    data::{Category, Stats, number::round},
    games::pokewg::{BaseDamage, Growth, catalogue::Move},
    sim::{self, Constants, Knobs, Millis, formula::Inputs},
    text::{At, Result, message},
};

// The most that each formula gives, so that no rule's arithmetic overflows.
const MOST_STAT: f64 = 1e7;
const MOST_DAMAGE: f64 = 1e9;
const MOST_WAIT_MS: f64 = 3_600_000.0;
/// The most that `max_dps` makes of a cooldown, for the same reason.
const MOST_GAMES_COOLDOWN_MS: u32 = 100_000_000;

const STAT: Inputs = &["base", "iv", "level", "quality"];
#[rustfmt::skip]
const DAMAGE: Inputs = &[
    "power", "a", "d", "effect", "stab", "basic", "special",
    "level", "hp", "atk", "def", "sp_atk", "sp_def", "speed",
    "foe_level", "foe_hp", "foe_atk", "foe_def", "foe_sp_atk", "foe_sp_def", "foe_speed",
];
const STEP: Inputs = &["speed", "level", "kiter"];
const COOLDOWN: Inputs = &["power", "cooldown_ms", "speed"];

pub type HitInputs = [f64; DAMAGE.len()];

constants! {
    pub struct Formulas {
        "formulas" {
            /// A hit before the roll and the critical, with no other factor. Empty is the game's rule.
            damage_formula: sim::Formula = default(), Formula(DAMAGE), Plain, Ours, Live;
            /// Each of the six stats. Empty is the game's rule.
            stat_formula: sim::Formula = default(), Formula(STAT), Plain, Ours, Restart;
            /// A straight step, with no floor or ceiling. Empty is the game's rule.
            step_formula: sim::Formula = default(), Formula(STEP), Ms, Ours, Live;
            /// The cooldown of each move but the basic attack. Empty is the game's rule.
            cooldown_formula: sim::Formula = default(), Formula(COOLDOWN), Ms, Ours, Live;
        }
        include knobs: Knobs;
    }
}

impl Constants for Formulas {
    fn check(&self) -> Result<()> {
        let inputs = [STAT, DAMAGE, STEP, COOLDOWN].concat();
        if let Some(name) = self.knobs.names().find(|name| inputs.contains(name)) {
            return Err(message!("error-knob-name-taken", name).at(sim::knobs::key_of(name)));
        }
        self.each()
            .into_iter()
            .try_for_each(|(key, formula)| formula.check(&self.knobs).at(key))
    }
}

impl Formulas {
    fn each(&self) -> [(&'static str, &sim::Formula); 4] {
        [
            ("damage_formula", &self.damage_formula),
            ("stat_formula", &self.stat_formula),
            ("step_formula", &self.step_formula),
            ("cooldown_formula", &self.cooldown_formula),
        ]
    }

    pub fn are_empty(&self) -> bool {
        self.each().iter().all(|(_, formula)| formula.is_empty())
    }

    #[inline]
    pub fn damage(&self, inputs: &HitInputs) -> Result<f64> {
        let damage = self.damage_formula.evaluate(inputs, &self.knobs);
        Ok(damage.at("damage_formula")?.min(MOST_DAMAGE))
    }

    fn wait(&self, formula: &sim::Formula, inputs: &[f64]) -> Result<Millis> {
        let ms = formula.evaluate(inputs, &self.knobs)?;
        Ok(Millis(round(ms.min(MOST_WAIT_MS))))
    }
}

/// Each rule, by its formula if there is one.
impl Tuning {
    pub fn stats(&self, base: Stats, growth: Growth) -> Result<Stats> {
        let formula = &self.formulas.stat_formula;
        if formula.is_empty() {
            return Ok(self.basics.stats(base, growth));
        }
        let mut stats = [0; 6];
        for (stat, inputs) in stats.iter_mut().zip(stat_inputs(base, growth)) {
            let value = formula.evaluate(&inputs, &self.formulas.knobs);
            *stat = round(value.at("stat_formula")?.min(MOST_STAT));
        }
        Ok(stats.into())
    }

    /// A straight step at a creature's own pace.
    pub fn step(&self, creature: &Creature, speed: u32) -> Result<Millis> {
        let formula = &self.formulas.step_formula;
        if formula.is_empty() {
            let is_kiter = creature.archetype == Archetype::Kiter;
            return Ok(self.walking.step(speed, is_kiter));
        }
        let inputs = step_inputs(creature, speed);
        self.formulas.wait(formula, &inputs).at("step_formula")
    }

    /// A move's cooldown. The game lengthens the move's own if that would give more than `max_dps`.
    pub fn cooldown(&self, one: &Move, speed: u32) -> Result<Millis> {
        let formula = &self.formulas.cooldown_formula;
        if !formula.is_empty() {
            let inputs = cooldown_inputs(one, speed);
            return self.formulas.wait(formula, &inputs).at("cooldown_formula");
        }
        let least = match self.max_dps {
            0.0 => 0,
            most => round(f64::from(one.power) / most * 1000.0).min(MOST_GAMES_COOLDOWN_MS),
        };
        Ok(Millis(one.cooldown_ms.max(least)))
    }
}

pub(super) fn stat_inputs(base: Stats, growth: Growth) -> [[f64; STAT.len()]; 6] {
    let (base, ivs) = (base.to_array(), growth.ivs.to_array());
    let (level, quality) = (growth.level.into(), growth.quality);
    std::array::from_fn(|stat| [base[stat].into(), ivs[stat].into(), level, quality])
}

pub(super) fn step_inputs(creature: &Creature, speed: u32) -> [f64; STEP.len()] {
    let is_kiter = creature.archetype == Archetype::Kiter;
    [speed, creature.growth.level, is_kiter.into()].map(f64::from)
}

pub(super) fn cooldown_inputs(one: &Move, speed: u32) -> [f64; COOLDOWN.len()] {
    [one.power, one.cooldown_ms, speed].map(f64::from)
}

#[inline]
pub(super) fn hit_inputs(one: &Move, is_basic: bool, me: &Loadout, foe: &Loadout) -> HitInputs {
    let start = BaseDamage::new(one, me.creature.growth.level, &me.stats, &foe.stats);
    let own = [
        one.power.into(),
        start.attack.into(),
        start.defence.max(1).into(),
        me.creature.chart.effect(one.kind, &foe.creature.types),
        me.creature.types.contains(&one.kind).into(),
        is_basic.into(),
        (one.category == Category::Special).into(),
    ];
    let mut inputs = [0.0; DAMAGE.len()];
    let (first, sides) = inputs.split_at_mut(own.len());
    first.copy_from_slice(&own);
    for (figures, side) in sides.chunks_exact_mut(7).zip([me, foe]) {
        figures[0] = side.creature.growth.level.into();
        figures[1..].copy_from_slice(&side.stats.to_array().map(f64::from));
    }
    inputs
}
