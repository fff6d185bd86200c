//! What happens in a duel, and why. An event's side is the fighter that acts, or that falls.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    sim::{FighterId, GameEvent, Side, Tile},
    text::{self, Message, message},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Step {
        from: Tile,
        to: Tile,
    },
    Miss(Attempt),
    Hit {
        #[serde(rename = "move")]
        name: String,
        #[serde(flatten)]
        attempt: Attempt,
        #[serde(default)]
        crit: bool,
        /// The damage is the first, which has any critical in it, less the second.
        rolled: u32,
        absorbed: u32,
        damage: u32,
        hp_left: u32,
    },
    Faint,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub distance: u32,
    pub ranged: bool,
    /// The attack skill and the defence skill, and what was drawn below each.
    pub skills: [i32; 2],
    pub draws: [f64; 2],
    pub chance: f64,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }

    fn line(&self, _: Side, name: &str, foe: &str) -> Message {
        let odds = |attempt: &Attempt| {
            let ([attack, defence], chance) = (attempt.skills, text::percent(attempt.chance));
            message!("dungeon-log-odds", attack, defence, chance)
        };
        match self {
            Self::Step { .. } => message!("dungeon-log-step", name),
            Self::Miss(attempt) => message!("dungeon-log-miss", name, odds = odds(attempt)),
            Self::Hit {
                attempt,
                crit,
                rolled,
                absorbed,
                damage,
                hp_left,
                ..
            } => message!(
                "dungeon-log-hit",
                name,
                crit,
                damage,
                rolled,
                absorbed,
                odds = odds(attempt),
                foe,
                hp = hp_left
            ),
            Self::Faint => message!("log-fall", name),
        }
    }

    fn damage(&self) -> Option<u32> {
        match self {
            Self::Hit { damage, .. } => Some(*damage),
            _ => None,
        }
    }

    fn target(&self, foe: FighterId) -> Option<FighterId> {
        matches!(self, Self::Hit { .. } | Self::Miss(_)).then_some(foe)
    }

    fn is_minor(&self) -> bool {
        matches!(self, Self::Step { .. })
    }
}
