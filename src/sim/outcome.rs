//! Health, and how a fight ends.

use std::cmp::Ordering;

use bevy::prelude::{Component, Resource};
use serde::{Deserialize, Serialize};

use super::{Millis, Side, Sides};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    pub hp: u32,
    pub max_hp: u32,
}

impl Health {
    pub fn full(max_hp: u32) -> Self {
        Self { hp: max_hp, max_hp }
    }

    pub fn lose(&mut self, damage: u32) {
        self.hp = self.hp.saturating_sub(damage);
    }

    /// A whole team's.
    pub fn total(members: impl IntoIterator<Item = Self>) -> Self {
        members.into_iter().fold(Self::full(0), |sum, one| Self {
            hp: sum.hp.saturating_add(one.hp),
            max_hp: sum.max_hp.saturating_add(one.max_hp),
        })
    }

    pub fn has_fainted(self) -> bool {
        self.hp == 0
    }

    pub fn share(self) -> f64 {
        f64::from(self.hp) / f64::from(self.max_hp)
    }
}

/// As a resource, it is there once the fight in the arena is over.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    #[serde(rename = "duration_ms")]
    pub duration: Millis,
    pub timeout: bool,
    pub sides: Sides<Health>,
}

impl Outcome {
    pub fn knockout(duration: Millis, sides: Sides<Health>) -> Self {
        Self {
            timeout: false,
            ..Self::timeout(duration, sides)
        }
    }

    /// The larger share of HP left wins. Shares are compared exactly, as fractions.
    pub fn timeout(duration: Millis, sides: Sides<Health>) -> Self {
        let [a, b] = sides.map(|side| (u64::from(side.hp), u64::from(side.max_hp)));
        let winner = match (a.0 * b.1).cmp(&(b.0 * a.1)) {
            Ordering::Greater => Some(Side::A),
            Ordering::Less => Some(Side::B),
            Ordering::Equal => None,
        };
        Self {
            winner,
            duration,
            timeout: true,
            sides,
        }
    }

    /// The same fight with the sides' letters swapped.
    pub fn flipped(self) -> Self {
        Self {
            winner: self.winner.map(Side::other),
            sides: [self.sides[1], self.sides[0]],
            ..self
        }
    }

    /// Time ran out with nobody scratched.
    pub fn is_stalemate(&self) -> bool {
        self.timeout && self.sides.iter().all(|side| side.hp == side.max_hp)
    }
}
