//! What happens in a fight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::tables::Shape;
use crate::{
    data::number,
    sim::{FighterId, GameEvent, Millis, Side, Tile},
    text::{self, Message, message},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// The actor's place in its army, from 0. Summons come after the army's own members.
    pub member: usize,
    /// What the log calls the actor, if it is a summon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub summon: Option<Arc<str>>,
    #[serde(flatten)]
    pub aimed: Option<Aimed>,
    #[serde(flatten)]
    pub happening: Happening,
}

/// The unit that an event is aimed at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aimed {
    pub target: usize,
    pub target_side: Side,
    /// What the log calls it, if it is a summon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target_summon: Option<Arc<str>>,
}

/// Each `name` is that of the ability that did it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Happening {
    /// A member takes its starting tile.
    Enter {
        tile: Tile,
    },
    /// The unit is on `to` at once, and may step again `step_ms` later.
    Step {
        from: Tile,
        to: Tile,
        motive: Motive,
        step_ms: Millis,
    },
    /// A cast begins.
    Cast {
        #[serde(rename = "move")]
        name: Arc<str>,
        windup_ms: Millis,
        recovery_ms: Millis,
    },
    /// A cast is lost before it leaves.
    Lost {
        #[serde(rename = "move")]
        name: Arc<str>,
    },
    /// A projectile leaves for the target, which stands on `to`. If it `follows` not, it lands on that tile.
    Shot {
        #[serde(rename = "move")]
        name: Arc<str>,
        from: Tile,
        to: Tile,
        flight_ms: Millis,
        follows: bool,
    },
    /// A row lands on an area. Its user is on `from`, and it is aimed at `to`. A chain has its `links`.
    Area {
        #[serde(rename = "move")]
        name: Arc<str>,
        shape: Shape,
        size: Option<f64>,
        from: Tile,
        to: Tile,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        links: Vec<Tile>,
    },
    Hit {
        #[serde(rename = "move")]
        name: Arc<str>,
        /// The kind of damage, which is empty if it has none.
        damage_kind: Arc<str>,
        /// All that was dealt, with what the shield took and any overkill.
        damage: f64,
        absorbed: f64,
        /// The part of it that was beyond the target's last HP.
        #[serde(default)]
        overkill: f64,
        hp_left: f64,
        /// The chart's effect.
        effect: f64,
        /// Whether a cast dealt it, and not a trigger.
        is_cast: bool,
        /// How the row's `amount` and the game's `damage_formula` gave it.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        arithmetic: Vec<Working>,
    },
    /// Damage that came to nothing, as the target blocks it or the formula gave none.
    Harmless {
        #[serde(rename = "move")]
        name: Arc<str>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        arithmetic: Vec<Working>,
    },
    Heal {
        #[serde(rename = "move")]
        name: Arc<str>,
        healed: f64,
        hp_left: f64,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        arithmetic: Vec<Working>,
    },
    /// A pool changes by `gained`, which is negative for a drain.
    Gain {
        #[serde(rename = "move")]
        name: Arc<str>,
        pool: String,
        gained: f64,
        left: f64,
    },
    /// A status is applied, for good if it has no `lasts_ms`. It `is_new` unless the target had it already.
    Apply {
        #[serde(rename = "move")]
        name: Arc<str>,
        status: Arc<str>,
        amount: f64,
        lasts_ms: Option<Millis>,
        is_new: bool,
    },
    Remove {
        #[serde(rename = "move")]
        name: Arc<str>,
        status: Arc<str>,
    },
    /// The actor's last application of a status runs out.
    Expire {
        status: Arc<str>,
    },
    /// The target is moved.
    Push {
        #[serde(rename = "move")]
        name: Arc<str>,
        from: Tile,
        to: Tile,
    },
    /// The actor is moved.
    Leap {
        #[serde(rename = "move")]
        name: Arc<str>,
        from: Tile,
        to: Tile,
    },
    /// The target enters the fight.
    Summon {
        #[serde(rename = "move")]
        name: Arc<str>,
        tile: Tile,
    },
    Faint,
    /// A summon's time is up.
    Vanish,
    /// The fight is over. Each side has one of these, with its members' HP and most HP.
    End {
        units: Vec<[f64; 2]>,
        has_hurt: bool,
        /// The sum of the times in which its units had an attack ready and could cast nothing.
        #[serde(default)]
        idle_ms: u64,
    },
}

/// Why a unit takes a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Motive {
    Approach,
    /// It backs away.
    Kite,
}

/// A formula as it is written, the same with its values put in, and its result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Working {
    pub formula: String,
    pub values: String,
    pub result: f64,
}

impl Event {
    /// The name of the kind of unit that the event is aimed at, if that is a summon: `Wolf` for `Wolf A+2`.
    pub fn summoned_unit(&self) -> &str {
        let label = self
            .aimed
            .as_ref()
            .and_then(|aimed| aimed.target_summon.as_deref());
        label
            .and_then(|label| label.rsplit_once(' '))
            .map_or("", |(name, _)| name)
    }

    /// The unit that the event is aimed at, if any.
    pub fn aimed_at(&self) -> Option<FighterId> {
        self.aimed
            .as_ref()
            .map(|aimed| FighterId::new(aimed.target_side, aimed.target))
    }
}

/// An amount as a log shows it, with up to two decimals, or more for one below 1.
pub fn shown(amount: f64) -> String {
    text::local(text::to_decimals(amount, if amount.abs() < 1.0 { 4 } else { 2 }) + 0.0)
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        (&self.happening).into()
    }

    fn line(&self, side: Side, me: &str, target: &str) -> Message {
        use Happening::*;
        let unit = self.summon.as_deref().unwrap_or(me);
        let target = self
            .aimed
            .as_ref()
            .and_then(|aimed| aimed.target_summon.as_deref())
            .unwrap_or(target);
        let is_own = self.aimed_at() == Some(FighterId::new(side, self.member));
        match &self.happening {
            Enter { tile } => message!("custom-log-enter", unit, tile = tile.to_string()),
            Step { to, motive, .. } => message!(
                "custom-log-step",
                unit,
                motive = <&str>::from(motive),
                tile = to.to_string()
            ),
            Cast { name, .. } => {
                message!("custom-log-cast", unit, ability = &**name, target, is_own)
            }
            Lost { name } => message!("custom-log-lost", unit, ability = &**name),
            Shot {
                name, flight_ms, ..
            } => message!(
                "custom-log-shot",
                unit,
                ability = &**name,
                target,
                time = flight_ms.to_string()
            ),
            Area { name, to, .. } => message!(
                "custom-log-area",
                unit,
                ability = &**name,
                tile = to.to_string()
            ),
            Hit {
                name,
                damage,
                absorbed,
                hp_left,
                ..
            } => {
                let [damage, shield, hp] = [*damage, *absorbed, *hp_left].map(shown);
                message!(
                    "custom-log-hit",
                    unit,
                    ability = &**name,
                    target,
                    damage,
                    is_shielded = *absorbed > 0.0,
                    shield,
                    hp
                )
            }
            Harmless { name, .. } => {
                message!("custom-log-harmless", unit, ability = &**name, target)
            }
            Heal {
                name,
                healed,
                hp_left,
                ..
            } => {
                message!(
                    "custom-log-heal",
                    unit,
                    ability = &**name,
                    target,
                    healed = shown(*healed),
                    hp = shown(*hp_left)
                )
            }
            Gain {
                name,
                pool,
                gained,
                left,
            } => {
                let (is_drain, amount, left) = (*gained < 0.0, shown(gained.abs()), shown(*left));
                message!(
                    "custom-log-gain",
                    unit,
                    ability = &**name,
                    target,
                    is_drain,
                    amount,
                    pool,
                    left
                )
            }
            Apply {
                name,
                status,
                lasts_ms,
                ..
            } => {
                let (is_timed, time) =
                    (lasts_ms.is_some(), lasts_ms.unwrap_or_default().to_string());
                message!(
                    "custom-log-apply",
                    unit,
                    ability = &**name,
                    target,
                    status = &**status,
                    is_timed,
                    time
                )
            }
            Remove { name, status } => message!(
                "custom-log-remove",
                unit,
                ability = &**name,
                target,
                status = &**status
            ),
            Expire { status } => message!("custom-log-expire", unit, status = &**status),
            Push { name, to, .. } => message!(
                "custom-log-push",
                unit,
                ability = &**name,
                target,
                tile = to.to_string()
            ),
            Leap { name, to, .. } => message!(
                "custom-log-leap",
                unit,
                ability = &**name,
                tile = to.to_string()
            ),
            Summon { name, .. } => message!("custom-log-summon", unit, ability = &**name, target),
            Faint => message!("custom-log-faint", unit),
            Vanish => message!("custom-log-vanish", unit),
            End { units, .. } => {
                let standing = units.iter().filter(|[hp, _]| *hp > 0.0).count();
                message!(
                    "custom-log-end",
                    side = side.letter(),
                    standing,
                    count = units.len()
                )
            }
        }
    }

    fn damage(&self) -> Option<u32> {
        match self.happening {
            Happening::Hit { damage, .. } => Some(number::round(damage).max(1)),
            _ => None,
        }
    }

    fn target(&self, _: FighterId) -> Option<FighterId> {
        self.aimed_at()
    }

    /// The short log has what changes a unit, and leaves out what happens in every second.
    fn is_minor(&self) -> bool {
        use Happening::*;
        match &self.happening {
            Enter { .. }
            | Step { .. }
            | Cast { .. }
            | Lost { .. }
            | Shot { .. }
            | Area { .. }
            | Expire { .. }
            | End { .. } => true,
            Apply { is_new, .. } => !is_new,
            Gain { pool, .. } => !["hp", "shield"].contains(&pool.as_str()),
            _ => false,
        }
    }

    fn is_counted(&self) -> bool {
        matches!(self.happening, Happening::End { .. })
    }

    fn brings_in(&self, side: Side) -> Option<FighterId> {
        Some(FighterId::new(side, self.member))
    }
}
