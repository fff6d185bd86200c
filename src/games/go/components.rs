//! The components that a fighter has under both rulesets, beside its stats and stages.

use bevy::prelude::*;

/// What fast moves gain, and charged moves cost.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Energy(pub u32);

/// How many charged moves a creature can still block.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Shields(pub u32);

/// How long a creature is busy with its move. This is its attack clock, counted in turns from 1.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Reflect)]
#[reflect(Component)]
pub struct Action {
    /// The turn in which the move was chosen.
    pub(super) began: u32,
    /// The turn in which the move lands. The creature is free after that.
    pub lands: u32,
}

impl Action {
    /// A move that is chosen in the turn `began`, and takes this many turns with that one.
    #[inline]
    pub(super) fn lasting(turns: u32, began: u32) -> Self {
        let lands = began + turns - 1;
        Self { began, lands }
    }
}
