//! Every constant of a trainer battle.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{
    constants,
    data::Word,
    sim::{
        Constants, Millis,
        constants::{Preset, in_order},
    },
    text::Result,
};

/// The Little League's cap on CP.
pub const LITTLE_CAP: u32 = 500;

/// The four leagues, each of which is a cap on CP.
pub const LEAGUE_PRESETS: &[Preset] = &[
    Preset {
        name: "little",
        settings: &[("cp_cap", "500")],
    },
    Preset {
        name: "great",
        settings: &[("cp_cap", "1500")],
    },
    Preset {
        name: "ultra",
        settings: &[("cp_cap", "2500")],
    },
    Preset {
        name: "master",
        settings: &[("cp_cap", "10000")],
    },
];

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Method {
    /// PvPoke's rules of thumb.
    Auto,
    /// The best of every legal moveset, by playing each.
    Search,
}

/// One side's shields, where they are not the other's.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SideShields {
    Same,
    #[serde(rename = "0")]
    #[strum(serialize = "0")]
    None,
    #[serde(rename = "1")]
    #[strum(serialize = "1")]
    One,
    #[serde(rename = "2")]
    #[strum(serialize = "2")]
    Two,
}

impl SideShields {
    #[inline]
    pub fn count(self) -> Option<u32> {
        (self as u32).checked_sub(1)
    }
}

constants! {
    pub struct Tuning {
        "league" {
            /// The league: most CP of a fighter that gives no level of its own.
            cp_cap: u32 = 1500, Whole(10..=100_000), Points, Game, Restart;
            /// Shields of a fighter that does not give its own.
            shields: u32 = 1, Whole(0..=2), Plain, Game, Restart;
            /// Side A's shields, if not the same as shields.
            shields_a: SideShields = SideShields::Same, Choice(SideShields::NAMES), Plain, Ours, Restart;
            /// Side B's shields, if not the same as shields.
            shields_b: SideShields = SideShields::Same, Choice(SideShields::NAMES), Plain, Ours, Restart;
            /// How a fighter's moves are chosen: by PvPoke's rules, or by playing every moveset.
            moveset: Method = Method::Auto, Choice(Method::NAMES), Plain, Ours, Restart;
            /// Whether a buff that is not certain is rolled for. If not, it goes by a meter, or in go-2019 never applies.
            buff_dice: bool = false, Switch, Plain, Game, Live;
        }
        "damage" {
            /// Multiplies a move of one of its user's types.
            stab: f64 = 1.2, Real(0.0..=10.0), Times, Game, Live;
            /// Multiplies every hit in a trainer battle.
            bonus: f64 = 1.3, Real(0.0..=10.0), Times, Game, Live;
            /// The effect on each defending type that is weak to a move.
            weak_mult: f64 = 1.6, Real(0.0..=10.0), Times, Game, Live;
            /// The effect on each that resists it.
            resist_mult: f64 = 0.625, Real(0.0..=10.0), Times, Game, Live;
            /// The effect on each that is immune in the main games.
            immune_mult: f64 = 0.390625, Real(0.0..=10.0), Times, Game, Live;
            /// Multiplies what a shadow deals.
            shadow_damage: f64 = 1.2, Real(0.0..=10.0), Times, Game, Live;
            /// Multiplies a shadow's Def.
            shadow_def: f64 = 0.8333, Real(0.1..=10.0), Times, Game, Live;
            /// What a shielded move deals.
            shielded_damage: u32 = 1, Whole(0..=1000), Points, Game, Live;
            /// Most energy that a creature holds.
            max_energy: u32 = 100, Whole(1..=1000), Points, Game, Restart;
            /// Most stages that a stat goes up or down.
            max_stage: u32 = 4, Whole(0..=12), Plain, Game, Restart;
        }
        "fighters" {
            /// Default IVs have this place by stat product.
            iv_rank: u32 = 64, Whole(1..=4096), Plain, Game, Restart;
            /// Least default IV.
            iv_floor: u32 = 5, Whole(0..=15), Points, Game, Restart;
            /// Least default IV of a species that needs a level above lucky_level to reach the cap.
            lucky_floor: u32 = 12, Whole(0..=15), Points, Game, Restart;
            /// A species that needs a higher level than this gets a lucky trade's IVs.
            lucky_level: u32 = 35, Whole(1..=55), Plain, Game, Restart;
            /// Most level of a fighter that does not give its own.
            level_cap: u32 = 50, Whole(1..=55), Plain, Game, Restart;
        }
        "time" {
            /// Length of a turn.
            turn_ms: Millis = Millis(500), Whole(50..=5000), Ms, Game, Restart;
            /// When this is up, the larger share of HP left wins.
            max_ms: Millis = Millis(240_000), Whole(50..=900_000), Ms, Game, Live;
        }
    }
}

impl Constants for Tuning {
    fn check(&self) -> Result<()> {
        in_order(self, "turn_ms", "max_ms")
    }
}
