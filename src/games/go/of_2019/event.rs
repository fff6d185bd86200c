//! What happens in a battle, and why. An event's side is the creature that does it, or to which
//! it is done where nobody strikes.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::{
    data::Word,
    games::go::{Arrival, Hit, Stages},
    sim::{GameEvent, Side},
    text::{Message, message},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Enter(Arrival),
    Hit(Box<Hit<Reason>>),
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

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }

    /// The timeline shows every turn, and a turn has only a few events.
    fn is_counted(&self) -> bool {
        true
    }

    fn line(&self, _: Side, name: &str, foe: &str) -> Message {
        match self {
            Self::Enter(arrival) => arrival.line(name),
            Self::Hit(hit) => hit.line(name, foe, hit.reason.name()),
            Self::Shield { left } => message!("go-log-shield", name, left),
            Self::Stages(stages) => stages.line(name),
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
