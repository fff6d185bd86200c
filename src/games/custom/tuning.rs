//! The constants, which a game's `rules` table gives its own defaults.

use bevy::prelude::*;
use strum::{VariantArray, VariantNames};

use super::formulas::DAMAGE_INPUTS;
use crate::{
    constants,
    data::Word,
    sim::{self, Constants, Knobs, Millis, formula::TOLERANCE},
};

/// The damage formula of a game that gives none.
pub const USUAL_DAMAGE: &str = "amount * effect";

constants! {
    pub struct Tuning {
        "formulas" {
            /// What every damage becomes, with the dealer's stats. Left empty, it is amount * effect.
            damage_formula: sim::Formula = default(), Formula(DAMAGE_INPUTS), Plain, Ours, Restart;
        }
        "damage" {
            /// How damage and healing are rounded. With nearest, halves go up.
            rounding: Rounding = Rounding::None, Choice(Rounding::NAMES), Plain, Ours, Restart;
        }
        "opening" {
            /// When it could first cast at a foe, each unit stands for a random time of up to so many seconds.
            jitter: f64 = 0.5, Real(0.0..=60.0), Plain, Ours, Restart;
            /// Each unit starts on a random free tile within this distance of its place.
            scatter: f64 = 1.0, Real(0.0..=16.0), Tiles, Ours, Restart;
            /// With no map, how far apart the front ranks are.
            start_gap: u32 = 10, Whole(1..=64), Tiles, Ours, Restart;
        }
        "arena" {
            /// The ground: none for the open floor, pillars, corridor, moat, ruins, or a file.
            map: sim::Map = default(), Map, Plain, Ours, Restart;
            /// How many times as long a step onto mud takes.
            mud_mult: f64 = 2.0, Real(1.0..=10.0), Times, Ours, Restart;
            /// Whether units step diagonally, and a diagonal neighbour is 1 away.
            diagonals: bool = true, Switch, Plain, Ours, Restart;
            /// Length of a tick. An act happens on the first tick at or after its time.
            tick_ms: Millis = Millis(50), Whole(10..=1000), Ms, Ours, Restart;
            /// When the fight ends if both sides still stand. The larger share of HP then wins.
            max_ms: Millis = Millis(180_000), Whole(10..=3_600_000), Ms, Ours, Restart;
        }
        include knobs: Knobs;
    }
}

impl Constants for Tuning {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Rounding {
    None,
    Nearest,
    Down,
    Up,
}

impl Rounding {
    /// The amount, rounded. One that is within the tolerance of a whole number counts as that number.
    #[inline]
    pub fn apply(self, amount: f64) -> f64 {
        match self {
            Self::None => amount,
            Self::Nearest => libm::floor(amount + 0.5 + TOLERANCE),
            Self::Down => libm::floor(amount + TOLERANCE),
            Self::Up => libm::ceil(amount - TOLERANCE),
        }
    }
}
