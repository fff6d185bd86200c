//! What happens in a chain battle, and why. `doll` is a place in the team of the event's side.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Chain, Effect, Post, Trigger};
use crate::{
    data::{Word, number::round},
    sim::{FighterId, GameEvent, Ruleset, Side},
    text::{self, Message, message, to_decimals},
};

/// What a person does in a management round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// A doll of its own side that stands there takes this one's cell.
    Arrange {
        doll: usize,
        #[serde(flatten)]
        post: Post,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    /// Its side's chain goes first.
    Round {
        number: u32,
    },
    Arrange {
        doll: usize,
        from: Post,
        to: Post,
    },
    /// `link` counts the chain's activations from 1.
    Activate {
        doll: usize,
        link: u32,
    },
    Poison {
        doll: usize,
        points: u32,
        damage: f64,
        hp_left: f64,
    },
    Contact {
        doll: usize,
        target: Target,
    },
    Hit {
        #[serde(flatten)]
        cast: Cast,
        /// The attack stacks and the defence stacks that counted.
        stacks: [i32; 2],
        /// The damage as it is in the data, then after the attack stacks, then after the defence stacks.
        steps: [f64; 3],
        damage: f64,
        hp_left: f64,
    },
    /// Any other effect. `total` is the HP, the stacks or the poison that the target has after it.
    Effect {
        #[serde(flatten)]
        cast: Cast,
        effect: Effect,
        amount: f64,
        total: f64,
    },
    Faint {
        doll: usize,
    },
    ChainEnd {
        cause: Ending,
    },
    /// The battle round is over, and every stack and all poison go.
    Clear,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub side: Side,
    pub doll: usize,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub doll: usize,
    #[serde(rename = "move")]
    pub name: String,
    /// None for a primary move.
    pub trigger: Option<Trigger>,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Nobody,
    Length,
    Fallen,
}

/// A number rounded to four decimals, the most that a designer works in.
pub fn figure(number: f64) -> f64 {
    to_decimals(number, 4)
}

/// The steps of a hit that changed anything, as in `10 → 12 → 9.6`.
pub fn arithmetic(steps: [f64; 3], arrow: &str) -> String {
    let mut steps = Vec::from(steps.map(|step| text::local(figure(step))));
    steps.dedup();
    steps.join(arrow)
}

impl Target {
    pub fn label(&self) -> String {
        format!("{} ({})", self.name, self.side.letter())
    }
}

impl Event {
    pub fn doll(&self) -> usize {
        match self {
            Self::Arrange { doll, .. }
            | Self::Activate { doll, .. }
            | Self::Poison { doll, .. }
            | Self::Contact { doll, .. }
            | Self::Faint { doll } => *doll,
            Self::Hit { cast, .. } | Self::Effect { cast, .. } => cast.doll,
            Self::Round { .. } | Self::ChainEnd { .. } | Self::Clear => 0,
        }
    }
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }

    /// The preview of a round is read from its events, and a battle has at most 100 rounds.
    fn is_counted(&self) -> bool {
        true
    }

    fn line(&self, side: Side, name: &str, _: &str) -> Message {
        let made = |cast: &Cast| match cast.trigger {
            Some(trigger) => {
                let trigger = Message::term("trigger", trigger.name());
                message!("chain-log-triggered", attack = &cast.name, trigger)
            }
            None => Message::from(&cast.name),
        };
        match self {
            Self::Round { number } => {
                message!("chain-round", round = number, side = side.letter())
            }
            Self::Arrange { to, .. } => {
                let (cell, facing) = (to.at.to_string(), to.facing.name());
                message!("chain-log-arrange", name, cell, facing)
            }
            Self::Activate { link, .. } => {
                message!("chain-log-activate", name, link)
            }
            Self::Poison {
                points,
                damage,
                hp_left,
                ..
            } => {
                let (damage, hp) = (figure(*damage), figure(*hp_left));
                message!("chain-log-poison", name, points, damage, hp)
            }
            Self::Contact { target, .. } => {
                message!("chain-log-contact", name, target = target.label())
            }
            Self::Hit {
                cast,
                steps,
                hp_left,
                ..
            } => {
                let (attack, target) = (made(cast), cast.target.label());
                let (steps, hp) = (arithmetic(*steps, " ➡ "), figure(*hp_left));
                message!("chain-log-hit", name, attack, target, steps, hp)
            }
            Self::Effect {
                cast,
                effect,
                amount,
                total,
            } => {
                let (attack, target) = (made(cast), cast.target.label());
                let (amount, total) = (figure(*amount), figure(*total));
                let effect = message!("chain-effect", effect = effect.name(), amount);
                message!("chain-log-effect", name, attack, target, effect, total)
            }
            Self::Faint { .. } => message!("log-fall", name),
            Self::ChainEnd { cause } => message!("chain-log-end", cause = cause.name()),
            Self::Clear => message!("chain-log-clear"),
        }
    }

    fn damage(&self) -> Option<u32> {
        match self {
            Self::Hit { damage, .. } => Some(round(damage * f64::from(Chain::HP_GRAIN))),
            _ => None,
        }
    }

    fn target(&self, _: FighterId) -> Option<FighterId> {
        let target = match self {
            Self::Contact { target, .. } => target,
            Self::Hit { cast, .. } | Self::Effect { cast, .. } => &cast.target,
            _ => return None,
        };
        Some(FighterId::new(target.side, target.doll))
    }

    fn is_minor(&self) -> bool {
        matches!(
            self,
            Self::Activate { .. }
                | Self::Contact { .. }
                | Self::Arrange { .. }
                | Self::Effect { amount: 0.0, .. }
        )
    }

    fn brings_in(&self, side: Side) -> Option<FighterId> {
        Some(FighterId::new(side, self.doll()))
    }
}
