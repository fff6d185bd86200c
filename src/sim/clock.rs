//! Fight time, in whole milliseconds.

use std::{fmt, ops, time::Duration};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::data::number;

/// A moment since the fight began, or a length of time, in milliseconds.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Reflect,
    Serialize,
    Deserialize,
)]
pub struct Millis(pub u32);

impl Millis {
    /// The start of a fight, or no time at all.
    pub const ZERO: Self = Self(0);
    /// A time later than the end of any fight.
    pub const NEVER: Self = Self(u32::MAX);

    /// This time multiplied by `factor`, and rounded half up.
    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self(number::round(f64::from(self.0) * factor))
    }

    /// This time rounded up to whole ticks: how long a wait of this length really lasts.
    #[inline]
    pub(crate) fn in_ticks_of(self, tick: Self) -> Self {
        self.0
            .checked_next_multiple_of(tick.0)
            .map_or(Self::NEVER, Self)
    }

    /// Sets this to `time` if `holds` is true. It does not branch, since in a batch of fights a
    /// processor cannot predict such conditions.
    #[inline(always)]
    pub(crate) fn set_if(&mut self, holds: bool, time: Self) {
        *self = std::hint::select_unpredictable(holds, time, *self);
    }

    /// A sum that stops at [`Self::NEVER`], for a time that any system may have written.
    pub(crate) fn saturating_add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// This time in seconds: 1.5 for `Millis(1500)`.
    pub fn seconds(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl ops::Add for Millis {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Subtraction saturates at zero.
impl ops::Sub for Millis {
    type Output = Self;

    #[inline]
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
        f.pad(&crate::text::seconds(*self))
    }
}

/// The fight's own clock, as a resource. It starts at 0 with each fight.
#[derive(Resource, Clone, Copy, Debug, Reflect)]
#[reflect(Resource)]
pub struct FightClock {
    pub(crate) now: Millis,
    pub(crate) tick: Millis,
    /// The time that has passed towards the next tick, in a fight that is played in real time.
    pub(crate) overstep: Duration,
}

impl Default for FightClock {
    fn default() -> Self {
        Self::with_tick(Millis(50))
    }
}

impl FightClock {
    pub(super) fn with_tick(tick: Millis) -> Self {
        Self {
            now: Millis::ZERO,
            tick: tick.max(Millis(1)),
            overstep: Duration::ZERO,
        }
    }

    /// The time in milliseconds of the tick being played or, between ticks, of the next one.
    pub fn now_ms(&self) -> u32 {
        self.now.0
    }

    /// The length of a tick in milliseconds, which the ruleset decides.
    pub fn tick_ms(&self) -> u32 {
        self.tick.0
    }

    /// How many ticks came before the one at [`Self::now_ms`].
    pub fn ticks(&self) -> u32 {
        self.now.0 / self.tick.0
    }

    /// How far real time has gone towards the next tick, for drawing between two ticks.
    pub fn overstep(&self) -> Duration {
        self.overstep
    }

    /// The time of the last tick played, if there has been one. For use between ticks.
    pub(crate) fn last_tick(&self) -> Option<Millis> {
        (self.now > Millis::ZERO).then(|| self.now - self.tick)
    }

    pub(super) fn advance(&mut self) {
        self.now = self.now + self.tick;
    }

    /// Takes one tick's time out of the overstep. Returns false if the overstep is less than a tick.
    pub(super) fn spend_tick(&mut self) -> bool {
        let left = self.overstep.checked_sub(self.tick.into());
        left.map(|left| self.overstep = left).is_some()
    }
}
