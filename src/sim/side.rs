//! The two sides of a fight, and a pair of anything indexed by them.

use std::ops::{Index, IndexMut};

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    A,
    B,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    /// A's item and B's, since a query's own order is not stable.
    pub fn pair_up<T>(
        items: impl IntoIterator<Item = T>,
        side: impl Fn(&T) -> Side,
    ) -> Option<Sides<T>> {
        let mut items = items.into_iter();
        let mut pair = [items.next()?, items.next()?];
        pair.sort_by_key(side);
        Some(pair)
    }

    pub fn letter(self) -> &'static str {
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
