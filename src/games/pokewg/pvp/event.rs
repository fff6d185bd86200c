//! What happens in a duel, and why. An event's side is the creature that acts, or that faints.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    data::{Category, Type},
    games::pokewg::{BaseDamage, Basics},
    sim::{FighterId, GameEvent, Millis, Side, Tile, hit_line, walking::Motive},
    text::{Message, message},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    /// The creature is on `to` at once, and may step again `step_ms` later.
    Step {
        from: Tile,
        to: Tile,
        motive: Motive,
        dash: bool,
        step_ms: Millis,
    },
    /// The chosen move failed its roll.
    Hesitate {
        #[serde(flatten)]
        blow: Blow,
        chance: f64,
    },
    Hit {
        #[serde(flatten)]
        blow: Blow,
        damage: u32,
        crit: bool,
        /// The HP that the target has left.
        hp_left: u32,
        factors: Factors,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        formula: Option<WorkedFormula>,
    },
    /// The attack was dodged.
    Dodge {
        #[serde(flatten)]
        blow: Blow,
        chance: f64,
    },
    /// The attack was blocked.
    Block {
        #[serde(flatten)]
        blow: Blow,
        chance: f64,
    },
    Faint,
}

impl Event {
    /// The type effect that a hit is told by.
    pub fn effect(&self) -> f64 {
        match self {
            // A formula may give damage even to the immune.
            Self::Hit {
                formula: Some(formula),
                damage,
                ..
            } => match formula.effect {
                Some(0.0) if *damage > 0 => 1.0,
                effect => effect.unwrap_or(1.0),
            },
            Self::Hit { factors, .. } => factors.flat,
            _ => 1.0,
        }
    }

    /// The attack that was made, whether or not it landed.
    pub fn attack(&self) -> Option<&Blow> {
        match self {
            Self::Hit { blow, .. } | Self::Dodge { blow, .. } | Self::Block { blow, .. } => {
                Some(blow)
            }
            Self::Step { .. } | Self::Hesitate { .. } | Self::Faint => None,
        }
    }
}

/// The attack that a think chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    #[serde(rename = "move")]
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Type,
    pub category: Category,
    pub basic: bool,
    /// The creature's moves, best first.
    pub considered: Vec<Weighed>,
    /// Whether their scores are what `damage_formula` gives.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_formula: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weighed {
    #[serde(rename = "move")]
    pub name: String,
    pub score: f64,
    pub state: Readiness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Readiness {
    Ready,
    Cooling,
    OutOfReach,
    /// A physical move, within `melee_floor_ms` of the last.
    TooSoon,
}

/// A hit's arithmetic. `hit` = round(base · flat · damp · roll · crit · damage_scale), and the
/// damage is round(hit · sim_damage_scale · bonus).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Factors {
    #[serde(flatten)]
    pub start: BaseDamage,
    pub flat: f64,
    pub damp: f64,
    pub roll: f64,
    pub crit: f64,
    pub damage_scale: f64,
    pub hit: u32,
    pub sim_damage_scale: f64,
    pub bonus: f64,
}

/// The `damage_formula` that gave a hit's `base`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkedFormula {
    pub text: String,
    /// The formula with a value in place of each name.
    pub filled: String,
    /// The type chart's effect, if the formula uses it.
    pub effect: Option<f64>,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }

    fn line(&self, _: Side, name: &str, foe: &str) -> Message {
        let called = |blow: &Blow| Basics::move_name(&blow.name, blow.basic);
        match self {
            Self::Step {
                to, motive, dash, ..
            } => message!(
                "pvp-log-step",
                name,
                motive = <&str>::from(motive),
                tile = to.to_string(),
                dash
            ),
            Self::Hesitate { blow, .. } => {
                message!("pvp-log-hesitate", name, attack = called(blow))
            }
            Self::Hit {
                blow,
                damage,
                crit,
                hp_left,
                ..
            } => {
                let figures = [*damage, *hp_left];
                hit_line([name, foe], called(blow), figures, self.effect(), *crit)
            }
            Self::Dodge { blow, .. } => {
                message!("pvp-log-dodge", name, attack = called(blow))
            }
            Self::Block { blow, .. } => {
                message!("pvp-log-block", name, attack = called(blow))
            }
            Self::Faint => message!("log-faint", name),
        }
    }

    fn damage(&self) -> Option<u32> {
        match self {
            Self::Hit { damage, .. } => Some(*damage),
            _ => None,
        }
    }

    fn target(&self, foe: FighterId) -> Option<FighterId> {
        self.attack().map(|_| foe)
    }

    fn is_minor(&self) -> bool {
        matches!(self, Self::Step { .. } | Self::Hesitate { .. })
    }
}
