//! What happens in a fight, and why. An event's side is the creature that acts, or to which it
//! happens where nobody does.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Condition, Factors, Stat};
use crate::{
    data::{Category, Type, Word},
    sim::{FighterId, GameEvent, Millis, Side, Tile, hit_line},
    text::{Message, message},
};

/// What a person does for a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// The move in this slot, from 0.
    Cast(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Enter {
        member: usize,
        tile: Tile,
        hp: u32,
    },
    Step {
        from: Tile,
        to: Tile,
        step_ms: Millis,
    },
    /// A move has shifted it.
    Leap {
        from: Tile,
        to: Tile,
    },
    Cast {
        #[serde(rename = "move")]
        name: String,
        #[serde(rename = "type")]
        kind: Type,
        reason: Reason,
    },
    Refuse {
        slot: usize,
        #[serde(rename = "move")]
        name: String,
        reason: Refusal,
    },
    /// Paralysis has wasted a cast.
    Paralysed,
    WindUp {
        #[serde(rename = "move")]
        name: String,
        hidden: bool,
        for_ms: Millis,
    },
    Hit(Box<Hit>),
    Fail {
        #[serde(rename = "move")]
        name: String,
        obstacle: Obstacle,
    },
    Hurt {
        cause: Wound,
        damage: u32,
        hp_left: u32,
    },
    Heal {
        amount: u32,
        hp_left: u32,
    },
    Stage {
        stat: Stat,
        by: i8,
        stage: i8,
    },
    /// With no time, it lasts until it is cured.
    Gain {
        condition: Condition,
        for_ms: Option<Millis>,
    },
    Lose {
        condition: Condition,
    },
    Doll {
        hp: u32,
    },
    Change(Change),
    /// Pay Day's, to be paid when the target faints.
    Coins {
        gold: u32,
    },
    /// What side A earns for a wild, and how much of that is Pay Day's.
    Faint {
        gold: u32,
        pay_day: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    #[serde(rename = "move")]
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Type,
    pub category: Category,
    pub damage: u32,
    pub on_doll: bool,
    /// The doll's, if it took the hit, or else the target's.
    pub hp_left: u32,
    /// None for fixed damage.
    pub factors: Option<Factors>,
}

impl Hit {
    pub fn effect(&self) -> f64 {
        self.factors
            .map_or(1.0, |factors| factors.effects[0] * factors.effects[1])
    }

    pub fn is_crit(&self) -> bool {
        self.factors.is_some_and(|factors| factors.crit > 1.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "change", rename_all = "snake_case")]
pub enum Change {
    Transform,
    Mimic {
        #[serde(rename = "move")]
        name: String,
    },
    Conversion,
    Haze,
}

/// Why a move was cast. The first four are the rotation's, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    Heal,
    Open,
    Buff,
    Strongest,
    Hand,
    /// By Metronome or Mirror Move.
    Copied,
    /// It had been begun earlier.
    Release,
}

/// Why a person's cast was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    Cooling,
    #[serde(rename = "global_cooldown")]
    #[strum(serialize = "global_cooldown")]
    Global,
    TooFar,
    Disabled,
    Asleep,
    Frozen,
    Flinching,
    Recharging,
    Busy,
    NoTarget,
}

/// Why a move did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Obstacle {
    Miss,
    Hidden,
    Immune,
    Doll,
    Mist,
    Already,
    Limit,
    Unhurt,
    TooWeak,
    Awake,
    HigherLevel,
    NothingToReturn,
    NothingToCopy,
    NoLastMove,
    NoRoom,
}

/// What takes HP, other than a foe's hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Wound {
    Burn,
    Poison,
    Trap,
    Seed,
    Confusion,
    Recoil,
    Crash,
    Explosion,
    Doll,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }

    /// A faint pays gold.
    fn is_counted(&self) -> bool {
        matches!(self, Self::Faint { .. })
    }

    fn line(&self, _: Side, name: &str, foe: &str) -> Message {
        let called = |condition: &Condition| Message::term("condition", condition.name());
        match self {
            Self::Enter { hp, .. } => message!("log-enter", name, hp),
            Self::Step { to, .. } | Self::Leap { to, .. } => {
                message!("afk-log-step", name, tile = to.to_string())
            }
            Self::Cast {
                name: attack,
                reason,
                ..
            } => message!("afk-log-cast", name, attack, reason = reason.name()),
            Self::Refuse {
                name: attack,
                reason,
                ..
            } => {
                let reason = Message::term("afk-refusal", reason.name());
                message!("afk-log-refuse", name, attack, reason)
            }
            Self::Paralysed => message!("afk-log-paralysed", name),
            Self::WindUp {
                name: attack,
                hidden,
                for_ms,
            } => {
                let seconds = for_ms.seconds();
                message!("afk-log-wind-up", name, attack, hidden, seconds)
            }
            Self::Hit(hit) if hit.on_doll => {
                let (attack, damage, hp) = (&hit.name, hit.damage, hit.hp_left);
                message!("afk-log-doll-hit", name, attack, damage, hp)
            }
            Self::Hit(hit) => {
                let (figures, effect) = ([hit.damage, hit.hp_left], hit.effect());
                hit_line([name, foe], &hit.name, figures, effect, hit.is_crit())
            }
            Self::Fail {
                name: attack,
                obstacle,
            } => {
                let obstacle = Message::term("afk-obstacle", obstacle.name());
                message!("afk-log-fail", attack, obstacle)
            }
            Self::Hurt {
                cause,
                damage,
                hp_left,
            } => {
                let cause = Message::term("afk-wound", cause.name());
                message!("afk-log-hurt", name, damage, cause, hp = hp_left)
            }
            Self::Heal { amount, hp_left } => {
                message!("afk-log-heal", name, amount, hp = hp_left)
            }
            Self::Stage { stat, by, stage } => {
                let stat = Message::term("stage", stat.name());
                let [by, stage] = [by, stage].map(|stages| format!("{stages:+}"));
                message!("afk-log-stage", name, stat, by, stage)
            }
            Self::Gain { condition, for_ms } => {
                let seconds = for_ms.unwrap_or_default().seconds();
                message!("afk-log-gain", name, condition = called(condition), seconds)
            }
            Self::Lose { condition } => {
                message!("afk-log-lose", name, condition = called(condition))
            }
            Self::Doll { hp } => message!("afk-log-doll", name, hp),
            Self::Change(Change::Transform) => {
                message!("afk-log-transform", name, foe)
            }
            Self::Change(Change::Mimic { name: attack }) => {
                message!("afk-log-mimic", name, attack)
            }
            Self::Change(Change::Conversion) => {
                message!("afk-log-conversion", name, foe)
            }
            Self::Change(Change::Haze) => message!("afk-log-haze"),
            Self::Coins { gold } => message!("afk-log-coins", name, gold),
            Self::Faint { gold: 0, .. } => message!("log-faint", name),
            Self::Faint { gold, .. } => message!("afk-log-faint", name, gold),
        }
    }

    fn damage(&self) -> Option<u32> {
        match self {
            Self::Hit(hit) if !hit.on_doll => Some(hit.damage),
            _ => None,
        }
    }

    fn target(&self, foe: FighterId) -> Option<FighterId> {
        matches!(self, Self::Hit(_)).then_some(foe)
    }

    fn is_minor(&self) -> bool {
        matches!(
            self,
            Self::Step { .. }
                | Self::Lose {
                    condition: Condition::Flinch | Condition::Recharge
                }
        )
    }

    fn brings_in(&self, side: Side) -> Option<FighterId> {
        match self {
            Self::Enter { member, .. } => Some(FighterId::new(side, *member)),
            _ => None,
        }
    }
}
