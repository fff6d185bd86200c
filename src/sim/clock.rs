//! Fight time, in whole milliseconds.

use std::{fmt, ops, time::Duration};

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use crate::data::number;

/// A moment since the fight began, or a length of time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Reflect, Serialize, Deserialize,
)]
pub struct Millis(pub u32);

impl Millis {
    pub const ZERO: Self = Self(0);
    /// After the end of any fight.
    pub const NEVER: Self = Self(u32::MAX);

    /// Multiplied, and rounded half up.
    pub fn scaled(self, factor: f64) -> Self {
        Self(number::round(f64::from(self.0) * factor))
    }

    /// Rounded up to whole ticks: how long a wait of this length really lasts.
    pub fn in_ticks_of(self, tick: Self) -> Self {
        Self(self.0.next_multiple_of(tick.0))
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl ops::Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Stops at zero.
impl ops::Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Duration::from_millis(time.0.into())
    }
}

impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.2} s", self.seconds()))
    }
}
