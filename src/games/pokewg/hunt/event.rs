//! What happens in a hunt, and why. An event's side is the creature that strikes, or that faints.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    data::{Category, Type},
    games::pokewg::{BaseDamage, Basics},
    sim::{FighterId, GameEvent, Side, hit_line},
    text::{Message, message},
};

/// `wild` is the place in the pack, from 0, of the wild that takes part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    /// An area move makes one for each wild.
    Hit(Box<Hit>),
    Faint {
        wild: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    /// The number of the turn, from 1.
    pub turn: u32,
    pub wild: usize,
    #[serde(rename = "move")]
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Type,
    pub category: Category,
    pub basic: bool,
    pub aoe: bool,
    pub damage: u32,
    /// The HP that the target has left.
    pub hp_left: u32,
    pub factors: Factors,
    /// The creature's moves, best first.
    pub considered: Vec<Weighed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weighed {
    #[serde(rename = "move")]
    pub name: String,
    /// The move's score, multiplied by its `area` weight.
    pub score: f64,
    pub area: f64,
    pub ready: bool,
}

/// A hit's arithmetic: the damage is round(base · stab · effect · roll · scale · boost).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Factors {
    #[serde(flatten)]
    pub start: BaseDamage,
    pub stab: f64,
    /// The chart's own effect.
    pub chart: f64,
    /// That effect, amplified.
    pub effect: f64,
    pub roll: f64,
    pub scale: f64,
    pub boost: f64,
}

impl Event {
    pub fn wild(&self) -> usize {
        match self {
            Self::Hit(hit) => hit.wild,
            Self::Faint { wild } => *wild,
        }
    }
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }

    fn line(&self, _: Side, name: &str, foe: &str) -> Message {
        let Self::Hit(hit) = self else {
            return message!("log-faint", name);
        };
        let attack = Basics::move_name(&hit.name, hit.basic);
        let figures = [hit.damage, hit.hp_left];
        let line = hit_line([name, foe], attack, figures, hit.factors.chart, false);
        message!("hunt-log-turn", turn = hit.turn, line)
    }

    fn damage(&self) -> Option<u32> {
        match self {
            Self::Hit(hit) => Some(hit.damage),
            Self::Faint { .. } => None,
        }
    }

    fn brings_in(&self, _: Side) -> Option<FighterId> {
        Some(FighterId::new(Side::B, self.wild()))
    }
}
