//! Walking in the tile arena: how long a step takes, and where it goes.

use serde::{Deserialize, Serialize};

use super::{
    constants::{check_order, in_order},
    grid::{MOST_RADIUS, Steps, Ways},
};
use crate::{
    constants,
    sim::{Constants, Millis, Side, Tile},
    text::Result,
};

/// The step curve gives multiples of this time, whatever the length of a tick.
const CURVE_GRAIN: Millis = Millis(50);

constants! {
    pub struct Walking {
        "chasing" {
            /// A chaser's step, as a multiple of its target's step.
            chase_mult: f64 = 0.62, Real(0.0..=5.0), Times, Game, Live;
            /// Shortest step of a chaser.
            chase_floor_ms: Millis = Millis(275), Whole(0..=10_000), Ms, Game, Live;
            /// A kiter approaches when it is farther than this.
            prefer_kiter: u32 = 5, Whole(1..=24), Tiles, Game, Live;
            /// A kiter that is not approaching backs away at this distance or nearer.
            kite_trigger: u32 = 3, Whole(0..=24), Tiles, Game, Live;
            /// Time between two circling steps of a creature with nowhere to go.
            jockey_ms: Millis = Millis(1600), Whole(0..=600_000), Ms, Game, Live;
        }
        "walking" {
            /// Shortest step of a kiter.
            step_ranged_floor_ms: Millis = Millis(400), Whole(0..=10_000), Ms, Game, Live;
            /// Shortest step of a melee or a hybrid that is not chasing.
            step_melee_floor_ms: Millis = Millis(350), Whole(0..=10_000), Ms, Game, Live;
            /// Longest step of any creature.
            step_ceil_ms: Millis = Millis(900), Whole(0..=10_000), Ms, Game, Live;
            /// Multiplies the step of a melee or a hybrid.
            melee_step_mult: f64 = 0.9, Real(0.0..=5.0), Times, Game, Live;
            /// Cost of a diagonal step, in steps.
            diagonal_mult: f64 = 3.0, Real(1.0..=10.0), Times, Game, Live;
            /// Speed below this walks no slower.
            speed_floor: u32 = 60, Whole(0..=100_000), Points, Game, Live;
            /// Speed above this walks no faster.
            speed_ceil: u32 = 900, Whole(0..=100_000), Points, Game, Live;
            /// The step curve's scale: pace = scale × ln(Speed / 2 + shift) - offset.
            curve_scale: f64 = 857.36, Real(0.0..=2000.0), Plain, Game, Live;
            /// The step curve's shift, added to half of Speed.
            curve_shift: f64 = 261.29, Real(1.0..=1000.0), Plain, Game, Live;
            /// The step curve's offset, taken from the pace.
            curve_offset: f64 = 4795.01, Real(0.0..=10_000.0), Plain, Game, Live;
            /// Length of a tile on the step curve: a step lasts this over the pace, in seconds.
            curve_ground: f64 = 150.0, Real(1.0..=1000.0), Plain, Game, Live;
        }
        "arena" {
            /// Tiles from the centre of the arena to its wall.
            arena_radius: u32 = 4, Whole(1..=MOST_RADIUS), Tiles, Game, Restart;
            /// Distance between the fighters at the start.
            start_gap: u32 = 4, Whole(1..=24), Tiles, Game, Restart;
            /// Length of a tick. Every wait lasts a whole number of ticks.
            tick_ms: Millis = Millis(50), Whole(10..=1000), Ms, Game, Restart;
        }
    }
}

impl Constants for Walking {
    fn check(&self) -> Result<()> {
        in_order(self, "step_ranged_floor_ms", "step_ceil_ms")?;
        in_order(self, "step_melee_floor_ms", "step_ceil_ms")?;
        in_order(self, "speed_floor", "speed_ceil")?;
        let width = f64::from(2 * self.arena_radius);
        check_order(
            ("start_gap", self.start_gap.into()),
            ("2 × arena_radius", width),
        )
    }
}

/// Why a creature takes a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Motive {
    /// A melee or a hybrid closes the gap.
    Chase,
    /// A kiter comes back to its distance.
    Approach,
    Kite,
    Flee,
    Skirmish,
    /// The creature circles its target.
    Jockey,
    /// A move has pushed the creature.
    Knockback,
}

/// The distances, in tiles, that a creature such as a kiter keeps from its foes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spacing {
    /// The creature approaches when its target is farther than this.
    pub keep: u32,
    /// The creature backs away when a foe is this near or nearer, and also within `keep`.
    pub trigger: u32,
}

impl Motive {
    /// Whether to chase, approach, kite or circle, given the distances to the target and to the nearest foe.
    /// A creature with no `spacing` closes in.
    #[inline(always)]
    pub fn usual(spacing: Option<Spacing>, to_target: u32, to_nearest: u32) -> Self {
        match spacing {
            None if to_target > 1 => Self::Chase,
            Some(Spacing { keep, trigger }) if to_nearest <= trigger.min(keep) => Self::Kite,
            Some(Spacing { keep, .. }) if to_target > keep => Self::Approach,
            _ => Self::Jockey,
        }
    }
}

impl Ways {
    /// The steps that serve a motive.
    #[inline]
    pub fn of(&self, motive: Motive) -> &Steps {
        match motive {
            Motive::Chase | Motive::Approach => &self.toward,
            Motive::Jockey => &self.around,
            _ => &self.away,
        }
    }
}

impl Walking {
    /// The time of a step at this Speed by the game's curve, before the limits on a step's time.
    pub fn raw_step(&self, speed: u32) -> Millis {
        let speed = f64::from(speed.clamp(self.speed_floor, self.speed_ceil));
        let pace = self.curve_scale * libm::log(speed / 2.0 + self.curve_shift) - self.curve_offset;
        let pace = libm::floor(pace + 0.5).max(1.0);
        Millis((1000.0 * self.curve_ground / pace) as u32).in_ticks_of(CURVE_GRAIN)
    }

    pub fn step(&self, speed: u32, is_kiter: bool) -> Millis {
        let raw = self.raw_step(speed);
        if is_kiter {
            raw.clamp(self.step_ranged_floor_ms, self.step_ceil_ms)
        } else {
            raw.scaled(self.melee_step_mult)
                .clamp(self.step_melee_floor_ms, self.step_ceil_ms)
        }
    }

    /// A chaser borrows its target's pace, so it always catches a kiter.
    pub fn chase_step(&self, target_step: Millis) -> Millis {
        target_step.scaled(self.chase_mult).max(self.chase_floor_ms)
    }

    /// A creature's motive, and the steps that serve it. A kiter keeps its distance, and any other closes in.
    #[inline]
    pub fn wish<'a>(&self, is_kiter: bool, ways: &'a Ways) -> (Motive, &'a Steps) {
        let spacing = is_kiter.then(|| self.kiters_spacing());
        let motive = Motive::usual(spacing, ways.distance, ways.distance);
        (motive, ways.of(motive))
    }

    #[inline]
    pub fn kiters_spacing(&self) -> Spacing {
        Spacing {
            keep: self.prefer_kiter,
            trigger: self.kite_trigger,
        }
    }

    #[inline]
    pub fn starting_tile(&self, side: Side, tie_winner: Side) -> Tile {
        Tile::apart(self.start_gap, side, tie_winner)
    }
}
