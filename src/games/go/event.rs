//! What happens in a battle, and why. An event's side is the creature that does it, or to which
//! it is done where nobody strikes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Factors, Stages};
use crate::data::{Type, words};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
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

words! {
    /// Why a move was chosen.
    pub enum Reason {
        /// A fast move, as no charged one was called for.
        Charging = "charging",
        Main = "main",
        /// The secondary, as it knocks the foe out.
        Knockout = "knockout",
        /// The secondary, as the foe has a shield.
        Bait = "bait",
        /// The secondary, as the foe's next action would knock it out.
        LastChance = "last_chance",
    }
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

impl Event {
    /// The line of the command line's log.
    pub(super) fn line(&self, me: &str, foe: &str) -> String {
        match self {
            Self::Enter {
                cp,
                moveset,
                automatic,
                shields,
                energy,
                hp,
            } => {
                let beside = match automatic {
                    None => String::new(),
                    Some(automatic) if automatic == moveset => {
                        " (the search agrees with the automatic choice)".to_owned()
                    }
                    Some(automatic) => format!(" (searched; the automatic choice is {automatic})"),
                };
                format!(
                    "{me} enters with CP {cp}, HP {hp}, energy {energy}, shields {shields}: {moveset}{beside}"
                )
            }
            Self::Hit(hit) => {
                let Hit {
                    name,
                    damage,
                    hp_left,
                    energy: [_, energy],
                    ..
                } = &**hit;
                let why = match hit.reason {
                    Reason::Charging | Reason::Main => "",
                    Reason::Knockout => ", to knock out",
                    Reason::Bait => ", to draw a shield",
                    Reason::LastChance => ", before it faints",
                };
                format!(
                    "{me} hits with {name} for {damage}{why} ({foe} has {hp_left} HP; energy {energy})"
                )
            }
            Self::Shield { left } => format!("{me} shields, and has {left} left"),
            Self::Stages(Stages { atk, def }) => format!("{me} is at Atk {atk:+}, Def {def:+}"),
            Self::SameTurn {
                decides_winner: true,
            } => "Two charged moves in one turn: in a real battle, whichever goes first wins"
                .to_owned(),
            Self::SameTurn { .. } => {
                "Two charged moves in one turn: in a real battle, the loser's might not land"
                    .to_owned()
            }
            Self::Faint => format!("{me} faints"),
        }
    }
}
