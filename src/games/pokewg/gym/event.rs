//! What happens in a gym battle: the duel's own events, and the trainers' calls between them.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    games::pokewg::pvp,
    sim::{FighterId, GameEvent, Millis, Side, Tile},
    text::{Message, message},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Event {
    Duel(pvp::Event),
    Call(Call),
}

/// `member` counts a team's creatures from 0, and `name` is that one's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Call {
    /// The creature on the field leaves it, for `member` to enter `delay_ms` later.
    Switch {
        member: usize,
        name: String,
        from: Tile,
        delay_ms: Millis,
        /// What a `counter` trainer weighed.
        considered: Vec<Prospect>,
    },
    Enter {
        member: usize,
        name: String,
        tile: Tile,
        hp: u32,
        considered: Vec<Prospect>,
    },
    /// A person asked for a switch that cannot be made.
    Refuse {
        member: usize,
        name: String,
        reason: Refusal,
    },
}

/// How a creature would fare against the foe on the field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospect {
    pub member: usize,
    pub name: String,
    /// How long it would last, over how long the foe would.
    pub edge: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    Fainted,
    OnField,
    /// Within `switch_cooldown_ms` of the last switch.
    TooSoon,
}

/// What a `manual` trainer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// Send in this member, by a switch or in place of one that has fainted.
    Send(usize),
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        match self {
            Self::Duel(event) => event.kind(),
            Self::Call(call) => call.into(),
        }
    }

    fn line(&self, side: Side, active: &str, foe: &str) -> Message {
        match self {
            Self::Duel(event) => event.line(side, active, foe),
            Self::Call(Call::Switch { name, .. }) => {
                message!("gym-log-switch", name = active, next = name)
            }
            Self::Call(Call::Enter { hp, .. }) => message!("log-enter", name = active, hp),
            Self::Call(Call::Refuse { name, reason, .. }) => {
                message!("gym-log-refuse", name, reason = <&str>::from(reason))
            }
        }
    }

    fn damage(&self) -> Option<u32> {
        match self {
            Self::Duel(event) => event.damage(),
            Self::Call(_) => None,
        }
    }

    fn target(&self, foe: FighterId) -> Option<FighterId> {
        match self {
            Self::Duel(event) => event.target(foe),
            Self::Call(_) => None,
        }
    }

    fn is_minor(&self) -> bool {
        matches!(self, Self::Duel(event) if event.is_minor())
    }

    fn brings_in(&self, side: Side) -> Option<FighterId> {
        match self {
            Self::Call(Call::Enter { member, .. }) => Some(FighterId::new(side, *member)),
            _ => None,
        }
    }
}
