//! The classic formula, on Generation 1's chart.

use serde::{Deserialize, Serialize};

use super::{Condition, Duelist, KnownMove, Special, Stat, Tuning};
use crate::data::{
    CHART as GENERATION_6_CHART, Category, Type,
    number::{factor_if, round},
};

/// A hit's arithmetic. Each factor but the roll is rounded down as it is applied.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Factors {
    pub level: u32,
    pub power: u32,
    /// After stages, a burn, or an explosion's halving.
    pub attack: u32,
    pub defence: u32,
    pub crit: f64,
    pub stab: f64,
    /// On each of the target's types.
    pub effects: [f64; 2],
    pub screen: f64,
    pub roll: f64,
}

/// Generation 1's chart, by attack and then defender. Four entries differ from Generation 6's.
static CHART: [[f64; Type::ALL.len()]; Type::ALL.len()] = {
    use Type::*;
    let mut chart = GENERATION_6_CHART;
    chart[Bug.place()][Poison.place()] = 2.0;
    chart[Poison.place()][Bug.place()] = 2.0;
    chart[Ghost.place()][Psychic.place()] = 0.0;
    chart[Ice.place()][Fire.place()] = 1.0;
    chart
};

#[inline]
fn effect_on(attack: Type, defender: Type) -> f64 {
    CHART[attack.place()][defender.place()]
}

/// Whether the foe's types keep a move from doing anything.
#[inline]
pub fn is_immune(foe: &Duelist, one: &KnownMove) -> bool {
    let is_proof = |&own: &Type| effect_on(one.kind, own) == 0.0;
    one.heeds_type && foe.form.types.iter().any(is_proof)
}

impl Factors {
    /// The factors of a blow with no type, no crit and the best roll.
    #[inline(always)]
    pub fn plain(me: &Duelist, foe: &Duelist, power: u32, category: Category) -> Self {
        let (own, other) = (&me.stats, &foe.stats);
        let (attack, defence) = if category == Category::Special {
            (
                me.stages.scale(Stat::SpAtk, own.sp_atk),
                foe.stages.scale(Stat::SpDef, other.sp_def),
            )
        } else {
            (
                me.stages.scale(Stat::Atk, own.atk) >> u32::from(me.has(Condition::Burn)),
                foe.stages.scale(Stat::Def, other.def),
            )
        };
        Self {
            level: me.form.level,
            power,
            attack,
            defence,
            crit: 1.0,
            stab: 1.0,
            effects: [1.0; 2],
            screen: 1.0,
            roll: 1.0,
        }
    }

    /// The factors of a move's hit, with no crit and the best roll.
    #[inline(always)]
    pub fn of(me: &Duelist, foe: &Duelist, one: &KnownMove, tuning: &Tuning) -> Self {
        let plain = Self::plain(me, foe, one.power, one.category);
        let screen = if one.category == Category::Special {
            Condition::LightScreen
        } else {
            Condition::Reflect
        };
        let is_own_type = one.kind != Type::Neutral && me.form.types.contains(&one.kind);
        Self {
            defence: (plain.defence >> u32::from(one.is(Special::Explode))).max(1),
            stab: factor_if(is_own_type, tuning.stab),
            effects: foe.form.types.map(|own| effect_on(one.kind, own)),
            screen: factor_if(foe.has(screen), tuning.screen_mult),
            ..plain
        }
    }

    #[inline]
    pub fn base(&self) -> u32 {
        let force = f64::from((2 * self.level / 5 + 2) * self.power) * f64::from(self.attack);
        (force / (50.0 * f64::from(self.defence))).min(1e9) as u32 + 2
    }

    /// The damage of the hit, which is at least 1.
    #[inline]
    pub fn damage(&self) -> u32 {
        let times = |damage: u32, factor: f64| (f64::from(damage) * factor) as u32;
        // Crits and screens are rare, so a test for them is cheaper than a product.
        let seldom = |damage: u32, factor: f64| {
            if factor == 1.0 {
                damage
            } else {
                times(damage, factor)
            }
        };
        let base = seldom(self.base(), self.crit);
        let factors = [self.stab, self.effects[0], self.effects[1]];
        let full = seldom(factors.into_iter().fold(base, times), self.screen);
        round(f64::from(full) * self.roll).max(1)
    }

    /// Near enough to [`Self::damage`] to rank moves by.
    #[inline]
    pub fn estimate(&self) -> f64 {
        f64::from(self.base()) * self.stab * self.effects[0] * self.effects[1] * self.screen
    }
}

/// The move's own accuracy, times 2/8 to 8/2 for its user's accuracy and again for the foe's evasion.
#[inline]
pub fn hit_chance(me: &Duelist, foe: &Duelist, one: &KnownMove) -> f64 {
    let factor = |stage: i8| match stage {
        0 => 1.0,
        1.. => f64::from(2 + stage) / 2.0,
        _ => 2.0 / f64::from(2 - stage),
    };
    one.accuracy.map_or(1.0, |accuracy| {
        f64::from(accuracy)
            * 0.01
            * factor(me.stages.of(Stat::Accuracy))
            * factor(-foe.stages.of(Stat::Evasion))
    })
}

#[inline]
pub fn crit_chance(me: &Duelist, one: &KnownMove, tuning: &Tuning) -> f64 {
    tuning.crit_chance
        * factor_if(one.high_crit, tuning.high_crit_mult)
        * factor_if(me.has(Condition::Focus), tuning.focus_mult)
}

/// The damage of a move that does without the formula. Only Psywave needs the roll.
#[inline]
pub fn fixed(me: &Duelist, foe: &Duelist, one: &KnownMove, roll: f64) -> Option<u32> {
    let damage = match one.special {
        Some(Special::LevelDamage) => me.form.level,
        Some(Special::Psywave) => (roll * 1.5 * f64::from(me.form.level)) as u32,
        Some(Special::HalfHp) => foe.health.hp / 2,
        Some(Special::Knockout) => foe.health.max_hp,
        Some(Special::Counter) => me
            .memory
            .last_blow
            .map_or(0, |(_, damage)| damage.saturating_mul(2)),
        _ if one.fixed_damage > 0 => one.fixed_damage,
        _ => return None,
    };
    Some(damage.max(1))
}
