//! The two sides of a fight, and a pair of anything indexed by them.

use std::ops::{Index, IndexMut};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// One of a fight's two sides. Every fighter has its side as a component.
#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Reflect,
    Serialize,
    Deserialize,
)]
#[reflect(Component)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The side that is named first.
    A,
    /// The side that is named second.
    B,
}

impl Side {
    /// Both sides, A first.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    /// The side that this one fights.
    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    /// A sort key for who acts first, where greater is earlier: the higher Speed, then the tie winner.
    #[inline]
    pub(crate) fn initiative(self, speed: u32, tie_winner: Self) -> (u32, bool) {
        (speed, self == tie_winner)
    }

    /// The side whose fighter has the greater [`Self::initiative`].
    #[inline]
    pub(crate) fn first_to_act(speeds: Sides<u32>, tie_winner: Self) -> Self {
        let [a, b] = Self::BOTH.map(|side| side.initiative(speeds[side], tie_winner));
        if a > b { Self::A } else { Self::B }
    }

    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
        }
    }
}

/// One `T` for each side, A's first.
pub type Sides<T> = [T; 2];

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
