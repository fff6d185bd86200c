//! Who a fighter is.

use bevy::prelude::*;

use super::Side;

/// Names one fighter of a fight. Fighters sort by it: side A's first, and each side's by place.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FighterId {
    /// Whom it fights for.
    pub side: Side,
    /// Its place in that side's team, from 0.
    pub place: usize,
}

impl FighterId {
    /// The member of `side` at `place`.
    pub const fn new(side: Side, place: usize) -> Self {
        Self { side, place }
    }
}
