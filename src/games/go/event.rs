//! The records that both rulesets' events have: an entrance, and a hit.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Creature, Energy, Factors, Moveset, Shields, Stages};
use crate::{
    data::Type,
    sim::Health,
    text::{Message, message},
};

/// A creature as it comes onto the field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub cp: u32,
    pub hp: u32,
    pub energy: u32,
    pub shields: u32,
    pub moveset: Names,
    /// What PvPoke's rules would have chosen, beside a moveset that was searched for.
    pub automatic: Option<Names>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names {
    pub fast: String,
    /// The main one first.
    pub charged: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit<R> {
    /// The turn in which it lands, and that in which it was chosen. The first is 1.
    pub turn: u32,
    pub began: u32,
    #[serde(rename = "move")]
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Type,
    pub charged: bool,
    pub reason: R,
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

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.charged[..] {
            [] => write!(f, "{}, –", self.fast),
            charged => write!(f, "{}, {}", self.fast, charged.join(" / ")),
        }
    }
}

impl Creature {
    pub fn arrival(
        &self,
        (health, energy, shields): (Health, Energy, Shields),
        moveset: Moveset,
        automatic: Option<Moveset>,
    ) -> Arrival {
        Arrival {
            cp: self.growth.cp,
            hp: health.hp,
            energy: energy.0,
            shields: shields.0,
            moveset: moveset.names(self),
            automatic: automatic.map(|moveset| moveset.names(self)),
        }
    }
}

impl Arrival {
    pub fn line(&self, name: &str) -> Message {
        let (moveset, automatic) = (&self.moveset, &self.automatic);
        let search = match automatic {
            None => "none",
            Some(automatic) if automatic.is_same_set(moveset) => "agrees",
            Some(_) => "differs",
        };
        let automatic = automatic.as_ref().map(Names::to_string).unwrap_or_default();
        message!(
            "go-log-enter",
            name,
            cp = self.cp,
            hp = self.hp,
            energy = self.energy,
            shields = self.shields,
            moves = moveset.to_string(),
            search,
            automatic
        )
    }
}

impl Names {
    fn is_same_set(&self, other: &Self) -> bool {
        self.fast == other.fast
            && self.charged.len() == other.charged.len()
            && self.charged.iter().all(|name| other.charged.contains(name))
    }
}

impl<R> Hit<R> {
    /// Whether it cost no energy and gained none, as Cramorant's missile does.
    pub fn is_free(&self) -> bool {
        self.energy[0] == self.energy[1]
    }

    /// `reason` chooses the words that the line has for it.
    pub fn line(&self, name: &str, foe: &str, reason: &str) -> Message {
        message!(
            "go-log-hit",
            name,
            attack = &self.name,
            damage = self.damage,
            reason,
            foe,
            hp = self.hp_left,
            energy = self.energy[1]
        )
    }
}

impl Stages {
    pub(super) fn line(self, name: &str) -> Message {
        let [atk, def] = [self.atk, self.def].map(|stage| format!("{stage:+}"));
        message!("go-log-stages", name, atk, def)
    }
}
