//! What a move scores and what it deals.

use super::{Creature, Factors, Tuning};
use crate::{
    data::number::{factor_if, round},
    games::pokewg::{BaseDamage, catalogue::Move},
    sim::Side,
};

/// What one move does to one target, before the dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveDamage {
    /// What a creature ranks its moves by, before the area weight.
    pub score: f64,
    /// The factors of a hit whose roll is 1.
    pub factors: Factors,
}

/// The chart's effect, widened. 0 and 1 stay.
pub fn amplified(effect: f64, type_amp: f64) -> f64 {
    match effect {
        ..1.0 => effect / type_amp,
        _ => 1.0 + (effect - 1.0) * type_amp,
    }
}

impl MoveDamage {
    pub fn new(one: &Move, me: &Creature, target: &Creature, tuning: &Tuning) -> Self {
        let start = BaseDamage::new(one, me.growth.level, &me.stats, &target.stats);
        let chart = me.chart.effect(one.kind, &target.types);
        let stab = factor_if(me.types.contains(&one.kind), tuning.stab);
        let factors = Factors {
            start,
            stab,
            chart,
            effect: amplified(chart, tuning.type_amp),
            roll: 1.0,
            scale: tuning.hunt_damage_scale,
            boost: factor_if(me.side == Side::B, tuning.wild_damage_boost),
        };
        Self {
            score: start.score() * stab * chart,
            factors,
        }
    }

    /// What each of a creature's [`Creature::attacks`] does to one target.
    pub fn of_all(me: &Creature, target: &Creature, tuning: &Tuning) -> Vec<Self> {
        let damage = |one| Self::new(one, me, target, tuning);
        me.attacks.iter().map(damage).collect()
    }

    /// The damage of a hit, with each factor that went into it.
    #[inline]
    pub fn land(&self, roll: f64) -> (u32, Factors) {
        let all = &self.factors;
        let damage = all.start.base * all.stab * all.effect * roll * all.scale * all.boost;
        (round(damage), Factors { roll, ..*all })
    }
}
