//! What happens in a battle, and why. An event's side is the creature that does it, or to which
//! it is done where nobody strikes.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Factors, Stages};
use crate::sim::prelude::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Enter {
        cp: u32,
        hp: u32,
        energy: u32,
        shields: u32,
        moveset: Names,
        /// What PvPoke's rules would have chosen, beside a moveset that was searched for.
        automatic: Option<Names>,
    },
    Hit(Box<Hit>),
    Shield {
        left: u32,
    },
    /// Its stages after a change.
    Stages(Stages),
    /// The last turn had two charged moves, of which a real battle would play one first.
    SameTurn {
        decides_winner: bool,
    },
    Faint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names {
    pub fast: String,
    /// The main one first.
    pub charged: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    /// The turn in which it lands, and that in which it was chosen. The first is 1.
    pub turn: u32,
    pub began: u32,
    #[serde(rename = "move")]
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Type,
    pub charged: bool,
    pub reason: Reason,
    pub damage: u32,
    pub shielded: bool,
    /// A fast move that the foe's charged move ended early.
    pub cut_short: bool,
    /// The target's.
    pub hp_left: u32,
    /// Its user's, before and after.
    pub energy: [u32; 2],
    pub factors: Factors,
}

/// Why a move was chosen.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// A fast move, as no charged one was called for.
    Charging,
    Main,
    /// The secondary, as it knocks the foe out.
    Knockout,
    /// The secondary, as the foe has a shield.
    Bait,
    /// The secondary, as the foe's next action would knock it out.
    LastChance,
}

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let charged = if self.charged.is_empty() {
            "–".to_owned()
        } else {
            self.charged.join(" / ")
        };
        write!(f, "{}, {charged}", self.fast)
    }
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }

    fn line(&self, _: Side, name: &str, foe: &str) -> Message {
        match self {
            Self::Enter {
                cp,
                hp,
                energy,
                shields,
                moveset,
                automatic,
            } => {
                let search = match automatic {
                    None => "none",
                    Some(automatic) if automatic == moveset => "agrees",
                    Some(_) => "differs",
                };
                let automatic = automatic.as_ref().map(Names::to_string).unwrap_or_default();
                message!(
                    "go-log-enter",
                    name,
                    cp,
                    hp,
                    energy,
                    shields,
                    moves = moveset.to_string(),
                    search,
                    automatic
                )
            }
            Self::Hit(hit) => message!(
                "go-log-hit",
                name,
                attack = &hit.name,
                damage = hit.damage,
                reason = hit.reason.name(),
                foe,
                hp = hit.hp_left,
                energy = hit.energy[1]
            ),
            Self::Shield { left } => message!("go-log-shield", name, left),
            Self::Stages(Stages { atk, def }) => message!(
                "go-log-stages",
                name,
                atk = format!("{atk:+}"),
                def = format!("{def:+}")
            ),
            Self::SameTurn { decides_winner } => {
                message!("go-log-same-turn", decides = decides_winner)
            }
            Self::Faint => message!("log-faint", name),
        }
    }

    fn damage(&self) -> Option<u32> {
        match self {
            Self::Hit(hit) => Some(hit.damage),
            _ => None,
        }
    }

    fn is_minor(&self) -> bool {
        matches!(self, Self::Hit(hit) if !hit.charged)
    }
}
