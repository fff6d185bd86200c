//! Health, and how a fight ends.

use std::cmp::Ordering;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Log, Millis, Side, Sides};
use crate::{data::number, text::Error};

/// A fighter's hit points. In `chain`, whose HP is fractional, they are counted in thousandths.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize)]
#[reflect(Component)]
pub struct Health {
    /// The HP that is left. At 0 the fighter has fainted.
    pub hp: u32,
    /// The HP that the fighter has when unhurt.
    pub max_hp: u32,
}

impl Health {
    /// The health of an unhurt fighter.
    #[inline]
    pub fn full(max_hp: u32) -> Self {
        Self { hp: max_hp, max_hp }
    }

    /// Subtracts `damage` from the HP, stopping at 0.
    #[inline]
    pub fn lose(&mut self, damage: u32) {
        self.hp = self.hp.saturating_sub(damage);
    }

    /// The health of a whole team: the sum of its members' `hp`, and of their `max_hp`.
    #[inline]
    pub fn total(members: impl IntoIterator<Item = Self>) -> Self {
        members.into_iter().fold(Self::full(0), |sum, one| Self {
            hp: sum.hp.saturating_add(one.hp),
            max_hp: sum.max_hp.saturating_add(one.max_hp),
        })
    }

    /// The total health of each side, given every fighter's side and health.
    pub fn of_sides<'a>(
        fighters: impl IntoIterator<Item = (&'a Side, &'a Self)> + Copy,
    ) -> Sides<Self> {
        Side::each(|side| {
            let own = fighters.into_iter().filter(|(own, _)| **own == side);
            Self::total(own.map(|(_, health)| *health))
        })
    }

    /// Whether no HP is left.
    #[inline]
    pub fn has_fainted(self) -> bool {
        self.hp == 0
    }

    /// The share of HP that is left, from 0 to 1.
    pub fn share(self) -> f64 {
        f64::from(self.hp) / f64::from(self.max_hp)
    }

    /// This share of HP minus `other`'s, multiplied by both `max_hp` so that it is an exact whole number.
    pub(crate) fn lead_over(self, other: Self) -> i128 {
        i128::from(self.hp) * i128::from(other.max_hp)
            - i128::from(other.hp) * i128::from(self.max_hp)
    }
}

/// How a fight ended. A ruleset's systems end their fight by inserting it as a resource.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The side that won, or `None` for a draw.
    pub winner: Option<Side>,
    /// How long the fight lasted, by its own clock.
    #[serde(rename = "duration_ms")]
    pub duration: Millis,
    /// Whether the fight ended by reaching its time limit.
    pub timeout: bool,
    /// Each side's total health at the end.
    pub sides: Sides<Health>,
    /// How many decimal places of an HP each of `sides` counts, in a game whose HP may be of any size.
    #[serde(default, skip_serializing_if = "has_no_decimals")]
    pub(crate) decimals: Sides<i8>,
}

fn power_of_ten(exponent: i8) -> f64 {
    let whole = 10_u64.pow(exponent.unsigned_abs().min(18).into()) as f64;
    if exponent < 0 { whole.recip() } else { whole }
}

fn has_no_decimals(decimals: &Sides<i8>) -> bool {
    *decimals == [0; 2]
}

/// Why the rules could not play a fight on, as when a formula gave no number. A ruleset's systems insert
/// it together with an [`Outcome`], which then has no winner.
#[derive(Resource, Clone, Debug)]
pub struct FightFault(pub Error);

impl Outcome {
    /// The outcome when a side has nobody left, and so loses. If neither has anybody, it is a draw.
    #[inline]
    pub fn knockout(duration: Millis, sides: Sides<Health>) -> Self {
        Self {
            timeout: false,
            ..Self::timeout(duration, sides)
        }
    }

    /// The outcome when time runs out: the larger share of HP left wins. Shares are compared exactly.
    #[inline]
    pub fn timeout(duration: Millis, sides: Sides<Health>) -> Self {
        let winner = match sides[Side::A].lead_over(sides[Side::B]).cmp(&0) {
            Ordering::Greater => Some(Side::A),
            Ordering::Less => Some(Side::B),
            Ordering::Equal => None,
        };
        Self {
            winner,
            duration,
            timeout: true,
            sides,
            decimals: [0; 2],
        }
    }

    /// This outcome with each side's exact HP and most HP, kept to as many decimals as fit in a [`Health`].
    pub(crate) fn with_exact_hp(mut self, totals: Sides<[f64; 2]>) -> Self {
        for side in Side::BOTH {
            let [hp, max_hp] = totals[side];
            let fits = |decimals: &i8| max_hp * power_of_ten(*decimals) <= u32::MAX.into();
            let decimals = (-9..=6).rev().find(fits).unwrap_or(-9);
            let units = |hp: f64| number::round(hp * power_of_ten(decimals)).max((hp > 0.0).into());
            self.sides[side] = Health {
                hp: units(hp),
                max_hp: units(max_hp).max(1),
            };
            self.decimals[side] = decimals;
        }
        self
    }

    /// A side's HP and most HP, in points. `grain` is the ruleset's [`HP_GRAIN`](super::Ruleset::HP_GRAIN).
    pub(crate) fn points(&self, side: Side, grain: u32) -> [f64; 2] {
        let Health { hp, max_hp } = self.sides[side];
        let in_points = |units: u32| match self.decimals[side] {
            decimals @ ..0 => f64::from(units) * power_of_ten(-decimals),
            decimals => f64::from(units) / power_of_ten(decimals),
        };
        [hp, max_hp].map(|units| in_points(units) / f64::from(grain))
    }

    /// A side's share of its HP at the end, less its foe's: from −1 to 1.
    pub(crate) fn margin(&self, side: Side) -> f64 {
        self.sides[side].share() - self.sides[side.other()].share()
    }

    /// This outcome with sides A and B swapped.
    pub(crate) fn flipped(self) -> Self {
        Self {
            winner: self.winner.map(Side::other),
            sides: [self.sides[1], self.sides[0]],
            decimals: [self.decimals[1], self.decimals[0]],
            ..self
        }
    }

    /// Logs `faint` for each side that has nobody left.
    #[inline]
    pub(crate) fn log_faints<E>(self, log: &mut impl Log<E>, faint: impl Fn() -> E) -> Self {
        for side in Side::BOTH
            .into_iter()
            .filter(|&side| self.sides[side].has_fainted())
        {
            log.record(self.duration, side, &faint);
        }
        self
    }

    /// Whether time ran out with both sides at full HP.
    pub(crate) fn is_stalemate(&self) -> bool {
        self.timeout && self.sides.iter().all(|side| side.hp == side.max_hp)
    }
}
