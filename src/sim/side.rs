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

    /// What `make` gives for A, and then for B.
    #[inline(always)]
    pub fn each<T>(mut make: impl FnMut(Self) -> T) -> Sides<T> {
        [make(Self::A), make(Self::B)]
    }

    /// The side that this one fights.
    #[inline]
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
        let [a, b] = Self::each(|side| side.initiative(speeds[side], tie_winner));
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

/// `array::map` for a pair in a fight's inner loop. The standard one stays a chain of calls in a
/// build with no link-time optimisation.
pub trait MapBoth<T> {
    fn map_both<U>(self, change: impl FnMut(T) -> U) -> Sides<U>;
}

impl<T> MapBoth<T> for Sides<T> {
    #[inline(always)]
    fn map_both<U>(self, mut change: impl FnMut(T) -> U) -> Sides<U> {
        let [a, b] = self;
        [change(a), change(b)]
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
