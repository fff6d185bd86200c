//! What happens in a chain battle, and why. `doll` is a place in the team of the event's side.

use serde::{Deserialize, Serialize};

use super::{Effect, Post, Trigger};
use crate::{
    data::{number::to_decimals, words},
    sim::Side,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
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

words! {
    pub enum Ending { Nobody = "nobody", Length = "length", Fallen = "fallen", }
}

/// With no more decimals than a designer works in.
pub fn figure(number: f64) -> f64 {
    to_decimals(number, 4)
}

/// The steps of a hit that changed anything, as in `10 → 12 → 9.6`.
pub fn arithmetic(steps: [f64; 3], arrow: &str) -> String {
    let mut steps = Vec::from(steps.map(|step| figure(step).to_string()));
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

    /// The line of the command line's log.
    pub(super) fn line(&self, side: Side, me: &str) -> String {
        let source = |cast: &Cast| match cast.trigger {
            Some(trigger) => format!(
                "{me}'s {} ({})",
                cast.name,
                trigger.name().replace('_', " ")
            ),
            None => format!("{me}'s {}", cast.name),
        };
        match self {
            Self::Round { number } => format!("Round {number}: side {} goes first", side.letter()),
            Self::Arrange { to, .. } => {
                format!("{me} stands at {}, facing {}", to.at, to.facing.name())
            }
            Self::Activate { link, .. } => format!("Link {link}: {me} is activated"),
            Self::Poison {
                points,
                damage,
                hp_left,
                ..
            } => format!(
                "{me} loses {} to {points} poison ({} HP)",
                figure(*damage),
                figure(*hp_left)
            ),
            Self::Contact { target, .. } => format!("{me} makes contact with {}", target.label()),
            Self::Hit {
                cast,
                steps,
                hp_left,
                ..
            } => format!(
                "{} hits {} for {} ({} HP)",
                source(cast),
                cast.target.label(),
                arithmetic(*steps, " → "),
                figure(*hp_left)
            ),
            Self::Effect {
                cast,
                effect,
                amount,
                total,
            } => {
                format!(
                    "{} gives {} {} {} (now {})",
                    source(cast),
                    cast.target.label(),
                    effect.name().replace('_', " "),
                    figure(*amount),
                    figure(*total)
                )
            }
            Self::Faint { .. } => format!("{me} falls"),
            Self::ChainEnd { cause } => format!(
                "The chain ends: {}",
                [
                    "its arrow meets nobody",
                    "it has reached chain_length",
                    "its next doll has fallen"
                ][*cause as usize]
            ),
            Self::Clear => "The round ends, and all stacks and poison go".to_owned(),
        }
    }
}
