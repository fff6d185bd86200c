//! A creature's moves as it sees them against one foe: their kinds, their yields and their order.

use std::{cmp::Ordering, ops::Deref};

use bevy::prelude::*;

use super::Form;
use crate::games::go::{Attack, Creature, Move, Moveset};

/// The moves that PvPoke's decisions name.
const DRAGON_ASCENT: &str = "DRAGON_ASCENT";
const FOCUS_BLAST: &str = "FOCUS_BLAST";
const OBSTRUCT: &str = "OBSTRUCT";
const SUPERPOWER: &str = "SUPER_POWER";
const ZAP_CANNON: &str = "ZAP_CANNON";

/// Two, and a Mega's third.
pub const MOST_CHARGED: usize = 3;

/// A charged move. Its `energy` is its cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
pub struct Charged {
    pub attack: Attack,
    /// Its place among the creature's charged moves as they are listed, from 0.
    pub slot: u8,
    /// Damage for each energy, as the creatures met.
    pub yields: f64,
    /// The damage that gave that.
    met_damage: u32,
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

    #[inline]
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
            met_damage: attack.damage,
            is_reckless: one.buff_chance >= 0.5
                && (one.self_atk < 0 || one.self_def < 0)
                && one.id != DRAGON_ASCENT,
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

    /// Compares its yield with so many tenths of another's. In floats, an exact tie could fall either way.
    #[inline]
    pub fn compare_yield(&self, tenths: u64, other: &Self) -> Ordering {
        let scaled = |one: &Self, by: &Self| u64::from(one.met_damage) * u64::from(by.energy);
        (10 * scaled(self, other)).cmp(&(tenths * scaled(other, self)))
    }

    /// Whether it is the move of this id.
    #[inline]
    pub fn is(&self, id: &str, user: &Creature) -> bool {
        user.charged_move(self.attack).id == id
    }

    /// Its yield, with more for the stages that help its user's later hits.
    fn worth(&self, user: &Creature) -> f64 {
        let one = user.charged_move(self.attack);
        let stages = if changes_both(one) {
            0
        } else {
            one.self_atk.max(0) - one.foe_def.min(0)
        };
        self.yields * (1.0 + 20.0 * one.buff_chance * f64::from(stages) / f64::from(self.energy))
    }
}

#[inline]
fn changes_both(one: &Move) -> bool {
    !one.buffs().contains(&[0; 2])
}

/// Each move's damage follows the stages. All else stays as it was when the creatures met.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
pub struct Moves {
    pub fast: Attack,
    /// In order. Only the first `count` are there.
    charged: [Charged; MOST_CHARGED],
    count: u8,
    /// The places in that order of the main move and of the cheapest.
    main: u8,
    cheapest: u8,
    /// What the cheapest costs. With no charged move, more than any creature holds.
    pub least_cost: u32,
}

impl Moves {
    /// `moveset` has the damage to the foe.
    #[inline]
    pub fn new(me: &Creature, form: Form, moveset: Moveset) -> Self {
        let mut attacks = [moveset.main, moveset.secondary, moveset.third];
        if matches!(attacks, [Some(one), Some(other), _] if one.place > other.place) {
            attacks.swap(0, 1);
        }
        let (mut charged, mut count) = ([Charged::default(); MOST_CHARGED], 0);
        for attack in attacks.into_iter().flatten() {
            charged[usize::from(count)] = Charged::new(attack, count, me.charged_move(attack));
            count += 1;
        }
        let order = &mut charged[..usize::from(count)];
        mark_reckless_pairs(order, me, form);
        order.sort_by_key(Charged::cost);
        let cheapest = order.first().map(|one| (one.slot, one.energy));
        reorder(order, me);
        let place_of = |slot| order.iter().position(|one| one.slot == slot);
        Self {
            fast: moveset.fast,
            count,
            main: main_of(order, me) as u8,
            cheapest: cheapest.and_then(|(slot, _)| place_of(slot)).unwrap_or(0) as u8,
            least_cost: cheapest.map_or(u32::MAX, |(_, cost)| cost),
            charged,
        }
    }

    /// The charged moves in order: the first, and then the later ones.
    #[inline]
    pub fn charged(&self) -> &[Charged] {
        &self.charged[..usize::from(self.count)]
    }

    #[inline]
    pub fn charged_mut(&mut self) -> &mut [Charged] {
        &mut self.charged[..usize::from(self.count)]
    }

    #[inline]
    pub fn main(&self) -> Option<&Charged> {
        self.charged().get(usize::from(self.main))
    }

    #[inline]
    pub fn cheapest(&self) -> Option<&Charged> {
        self.charged().get(usize::from(self.cheapest))
    }

    #[inline]
    pub fn in_slot(&self, slot: u8) -> Option<&Charged> {
        self.charged().iter().find(|one| one.slot == slot)
    }

    /// With the charged moves as they are listed.
    pub fn moveset(&self) -> Moveset {
        let [main, secondary, third] =
            [0, 1, 2].map(|slot| self.in_slot(slot).map(|one| one.attack));
        Moveset {
            fast: self.fast,
            main,
            secondary,
            third,
        }
    }
}

/// Marks the moves that count as reckless for the company that they are in: both of Aegislash's, and
/// Focus Blast beside a Zap Cannon that is worth about as much.
#[inline(always)]
fn mark_reckless_pairs(all: &mut [Charged], me: &Creature, form: Form) {
    if form.is_aegislash() && all.len() > 1 {
        all.iter_mut().for_each(|one| one.is_reckless = true);
    }
    let place_of = |id| all.iter().position(|one| one.is(id, me));
    if let Some(blast) = place_of(FOCUS_BLAST)
        && let Some(cannon) = place_of(ZAP_CANNON)
    {
        all[blast].is_reckless |= all[blast].worth(me) - all[cannon].worth(me) < 0.3;
    }
}

/// For each later place in turn, each of four rules may send the front move to the back.
#[inline(always)]
fn reorder(order: &mut [Charged], me: &Creature) {
    for place in 1..order.len() {
        demote_if(order, place, |front, other, gap| {
            gap == 0 && !other.is_reckless && (other.has_buffs || other.damage > front.damage)
        });
        demote_if(order, place, |front, other, gap| {
            gap <= 10 && other.is_boosting && front.worth(me) - other.worth(me) < 0.3
        });
        demote_if(order, place, |front, other, gap| {
            gap <= 10
                && !other.is_reckless
                && front.is_reckless
                && (front.lowers_own_atk || front.cost() > 50)
        });
        demote_if(order, place, |_, other, gap| gap <= 5 && other.is_boosting);
    }
}

/// A rule is given the front move, the one in `place`, and how much more that one costs.
#[inline(always)]
fn demote_if(order: &mut [Charged], place: usize, holds: impl Fn(&Charged, &Charged, i64) -> bool) {
    let (front, other) = (&order[0], &order[place]);
    if holds(front, other, other.cost() - front.cost()) {
        (1..order.len()).for_each(|next| order.swap(next - 1, next));
    }
}

/// The place of the main move: the first, unless a later one yields clearly more or is Obstruct.
#[inline(always)]
fn main_of(order: &[Charged], me: &Creature) -> usize {
    let better = |main: usize, later: usize| {
        let margin = if order[main].is_boosting || order[later].is(SUPERPOWER, me) {
            0.3
        } else {
            0.03
        };
        if order[later].yields - order[main].yields > margin {
            later
        } else {
            main
        }
    };
    let obstruct = order.iter().position(|one| one.is(OBSTRUCT, me));
    obstruct.unwrap_or_else(|| (1..order.len()).fold(0, better))
}
