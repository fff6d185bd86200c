//! What happens in a gym battle: the duel's own events, and the trainers' calls between them.

use serde::{Deserialize, Serialize};

use crate::{
    games::pokewg::pvp,
    sim::{Millis, grid::Tile},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Event {
    Duel(pvp::Event),
    Call(Call),
}

/// `member` counts a team's creatures from 0, and `name` is that one's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

impl Call {
    /// The line of the command line's log. `active` is the side's creature at this point.
    pub(super) fn line(&self, active: &str) -> String {
        match self {
            Self::Switch { name, .. } => format!("{active} is called back for {name}"),
            Self::Enter { hp, .. } => format!("{active} comes in with {hp} HP"),
            Self::Refuse { name, reason, .. } => match reason {
                Refusal::Fainted => format!("{name} cannot come in: it has fainted"),
                Refusal::OnField => format!("{name} is on the field already"),
                Refusal::TooSoon => {
                    format!("{name} cannot come in: it is too soon to switch again")
                }
            },
        }
    }
}
