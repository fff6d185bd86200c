//! What happens in a battle, and why. An event's side is the creature that does it, or to
//! which it is done where nobody strikes.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Form;
use crate::{
    data::Word,
    games::go::{Arrival, Hit, Stages},
    sim::{FighterId, GameEvent, Side},
    text::{Message, message},
};

/// `member` counts a team's creatures from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Enter {
        member: usize,
        #[serde(flatten)]
        arrival: Arrival,
        #[serde(default, skip_serializing_if = "Form::is_plain")]
        form: Form,
        /// What its trainer weighed.
        considered: Vec<Prospect>,
    },
    /// The creature on the field leaves it, for the member of this name.
    Switch {
        member: usize,
        name: String,
    },
    /// It begins to hold a charged move that it could throw, or goes on for another reason.
    Hold {
        reason: Reason,
    },
    Hit(Box<Hit<Reason>>),
    Shield {
        left: u32,
        reason: ShieldReason,
    },
    /// It has a shield, and keeps it.
    NoShield {
        reason: ShieldReason,
    },
    /// Its stages after a change.
    Stages(Stages),
    Form {
        form: Form,
    },
    /// A search has found a line with a better rating than the rules would come to.
    Line {
        rating: u32,
        by_rules: u32,
        departures: Vec<Departure>,
    },
    Faint,
}

/// Why a move was chosen.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// It can afford no charged move.
    #[default]
    Charging,
    // It holds, though it can afford one.
    Timing,
    Saving,
    Storing,
    Threat,
    FastMoves,
    NoPlan,
    Exposed,
    Meteor,
    Stance,
    // It throws.
    LastChance,
    Knockout,
    Disguise,
    Prey,
    Missile,
    Main,
    Bait,
    Safer,
    Plan,
    Buff,
    Unshielded,
    Strongest,
    Yield,
    // Either.
    Search,
    ByHand,
}

/// Why a shield was used, or kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ShieldReason {
    Usual,
    Frightening,
    /// It is kept from a setup move.
    Setup,
    /// It is kept for when the defender has lowered its own Def.
    Saved,
    /// It is kept from a move that is too weak, by the rules for a form.
    Ignored,
    Search,
    ByHand,
}

/// How a member would fare against the foe on the field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospect {
    pub member: usize,
    pub name: String,
    pub rating: u32,
}

/// Something that a line does, and the rules would not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    pub turn: u32,
    pub call: Call,
    /// Of a move that is thrown.
    #[serde(rename = "move")]
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Call {
    Hold,
    Throw,
    Shield,
    NoShield,
}

impl Departure {
    pub fn line(&self) -> Message {
        let attack = self.name.clone().unwrap_or_default();
        let (turn, call) = (self.turn, <&str>::from(self.call));
        message!("go-departure", turn, call, attack)
    }
}

/// What a person does. Each wish stands until it can be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// Throw the charged move in this slot: from 0, as they are listed.
    Throw(u8),
    /// Take that back.
    Hold,
    /// Whether to shield the foe's next charged move.
    Shield(bool),
    /// Send in this member, by a switch or in place of one that has fainted.
    Send(usize),
}

impl Reason {
    /// Whether a fast move that is chosen for this is chosen over a charged one.
    pub fn is_hold(self) -> bool {
        !matches!(self, Self::Charging | Self::ByHand)
    }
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
            Self::Enter { arrival, form, .. } if form.is_plain() => arrival.line(name),
            Self::Enter { arrival, form, .. } => {
                let entrance = arrival.line(name);
                message!("go-log-enter-in-form", entrance, form = form.label())
            }
            Self::Switch { name: next, .. } => message!("go-log-switch", name, next),
            Self::Hold { reason } => {
                let why = Message::new(format!("go-hold-{}", reason.name()), Vec::new());
                message!("go-log-hold", name, why)
            }
            Self::Hit(hit) => hit.line(name, foe, hit.reason.name()),
            Self::Shield { left, .. } => message!("go-log-shield", name, left),
            Self::NoShield { .. } => message!("go-log-no-shield", name),
            Self::Stages(stages) => stages.line(name),
            Self::Form { form } => message!("go-log-form", name, form = form.label()),
            Self::Line {
                rating, by_rules, ..
            } => message!("go-log-line", name, rating, by_rules),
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

    fn brings_in(&self, side: Side) -> Option<FighterId> {
        match self {
            Self::Enter { member, .. } => Some(FighterId::new(side, *member)),
            _ => None,
        }
    }
}
