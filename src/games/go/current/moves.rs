//! A creature's moves as it sees them against one foe: their kinds, their yields and their order.

use std::ops::Deref;

use crate::{
    games::go::{Attack, Creature, Move, Moveset},
    sim::prelude::*,
};

/// A charged move. Its `energy` is its cost.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
pub struct Charged {
    pub attack: Attack,
    /// 0 if it is listed before the creature's other one, and else 1.
    pub slot: u8,
    /// Damage for each energy, as the creatures met.
    pub yields: f64,
    /// It is likely to lower its user's Atk or Def.
    pub is_reckless: bool,
    /// It is certain to raise a stat of its user's, or to lower one of the foe's.
    pub is_boosting: bool,
    /// It is certain to raise its user's Atk, or to lower the foe's Def.
    pub is_setup: bool,
    pub lowers_own_atk: bool,
    pub lowers_own_def: bool,
    pub has_buffs: bool,
    /// The stages that a plan counts on it for, as if they were all its user's Atk.
    pub bonus: i8,
}

impl Deref for Charged {
    type Target = Attack;

    fn deref(&self) -> &Attack {
        &self.attack
    }
}

impl Charged {
    #[inline]
    fn new(attack: Attack, slot: u8, one: &Move) -> Self {
        let is_certain = one.buff_chance >= 1.0;
        let is_setup = is_certain && (one.self_atk > 0 || one.foe_def < 0);
        Self {
            attack,
            slot,
            yields: f64::from(attack.damage) / f64::from(attack.energy),
            is_reckless: one.buff_chance >= 0.5 && (one.self_atk < 0 || one.self_def < 0),
            is_boosting: is_setup || (is_certain && (one.self_def > 0 || one.foe_atk < 0)),
            is_setup,
            lowers_own_atk: one.self_atk < 0,
            lowers_own_def: one.self_def < 0,
            has_buffs: one.has_buffs(),
            bonus: if is_certain && !changes_both(one) {
                one.self_atk - one.foe_def.min(0)
            } else {
                0
            },
        }
    }

    #[inline]
    pub fn cost(&self) -> i64 {
        self.energy.into()
    }

    /// Its yield, with more for the stages that help its user's later hits.
    fn worth(&self, one: &Move) -> f64 {
        let stages = if changes_both(one) {
            0
        } else {
            one.self_atk.max(0) - one.foe_def.min(0)
        };
        self.yields * (1.0 + 20.0 * one.buff_chance * f64::from(stages) / f64::from(self.energy))
    }
}

fn changes_both(one: &Move) -> bool {
    !one.buffs().contains(&[0; 2])
}

/// Each move's damage follows the stages. All else stays as it was when the creatures met.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
pub struct Moves {
    pub fast: Attack,
    /// A lone charged move is the first.
    pub first: Option<Charged>,
    pub second: Option<Charged>,
    second_is_main: bool,
}

impl Moves {
    /// `moveset` has the damage to the foe.
    #[inline]
    pub fn new(me: &Creature, moveset: Moveset) -> Self {
        let charged = |attack: Attack, slot| Charged::new(attack, slot, me.charged_move(attack));
        let (first, second) = match (moveset.main, moveset.secondary) {
            (Some(one), Some(other)) => {
                let [early, late] = if one.place < other.place {
                    [one, other]
                } else {
                    [other, one]
                };
                let (early, late) = (charged(early, 0), charged(late, 1));
                let [first, second] = in_order([&early, &late], me);
                (Some(*first), Some(*second))
            }
            (one, other) => (one.or(other).map(|only| charged(only, 0)), None),
        };
        let second_is_main = first.zip(second).is_some_and(|(first, second)| {
            second.yields - first.yields > if first.is_boosting { 0.3 } else { 0.03 }
        });
        Self {
            fast: moveset.fast,
            first,
            second,
            second_is_main,
        }
    }

    /// The first, and then the second.
    #[inline]
    pub fn charged(&self) -> impl DoubleEndedIterator<Item = &Charged> {
        [&self.first, &self.second].into_iter().flatten()
    }

    /// Whether this holds of either charged move.
    #[inline(always)]
    pub fn has(&self, holds: impl Fn(&Charged) -> bool) -> bool {
        self.first.as_ref().is_some_and(&holds) || self.second.as_ref().is_some_and(holds)
    }

    #[inline]
    pub fn in_slot(&self, slot: u8) -> Option<&Charged> {
        self.charged().find(|one| one.slot == slot)
    }

    /// The main move, and then the other.
    #[inline]
    pub fn main_and_other(&self) -> [Option<&Charged>; 2] {
        let [first, second] = [self.first.as_ref(), self.second.as_ref()];
        if self.second_is_main {
            [second, first]
        } else {
            [first, second]
        }
    }

    /// With the charged moves as they are listed.
    pub fn moveset(&self) -> Moveset {
        let [main, secondary] = [0, 1].map(|slot| self.in_slot(slot).map(|one| one.attack));
        Moveset {
            fast: self.fast,
            main,
            secondary,
        }
    }
}

/// The cheaper goes first, and then each of four rules may swap the two.
#[inline(always)]
fn in_order<'a>(mut pair: [&'a Charged; 2], me: &Creature) -> [&'a Charged; 2] {
    let worth = |one: &Charged| one.worth(me.charged_move(one.attack));
    swap_if(&mut pair, |_, _, gap| gap < 0);
    swap_if(&mut pair, |first, second, gap| {
        gap == 0 && !second.is_reckless && (second.has_buffs || second.damage > first.damage)
    });
    swap_if(&mut pair, |first, second, gap| {
        gap <= 10 && second.is_boosting && worth(first) - worth(second) < 0.3
    });
    swap_if(&mut pair, |first, second, gap| {
        gap <= 10
            && !second.is_reckless
            && first.is_reckless
            && (first.lowers_own_atk || first.cost() > 50)
    });
    swap_if(&mut pair, |_, second, gap| gap <= 5 && second.is_boosting);
    pair
}

/// A rule is given the first, the second, and how much more the second costs.
#[inline(always)]
fn swap_if(pair: &mut [&Charged; 2], holds: impl Fn(&Charged, &Charged, i64) -> bool) {
    let [first, second] = *pair;
    if holds(first, second, second.cost() - first.cost()) {
        *pair = [second, first];
    }
}
