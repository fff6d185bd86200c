//! A move as a record of effects that combine.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{
    data::{
        Category, Record, Type, Word,
        record::{Column, Holds, may, need},
    },
    text::{Result, bail},
};

/// State that a creature has for a time. The first six are major: it has one of them at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Condition {
    Burn,
    Poison,
    Toxic,
    Paralysis,
    Freeze,
    Sleep,
    Confusion,
    Trap,
    Seed,
    Flinch,
    Disable,

    Reflect,
    LightScreen,
    Mist,
    Focus,
    Rage,
    Recharge,
}

impl Condition {
    /// Whether it is one of those of which a creature can have only one at a time.
    pub fn is_major(self) -> bool {
        use Condition::*;
        matches!(self, Burn | Poison | Toxic | Paralysis | Freeze | Sleep)
    }

    /// Whether a move gives it to its own user, and not to the foe.
    #[inline]
    pub fn is_own(self) -> bool {
        use Condition::*;
        matches!(self, Reflect | LightScreen | Mist | Focus | Rage | Recharge)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Stat {
    Atk,
    Def,
    SpAtk,
    SpDef,
    Speed,
    Accuracy,
    Evasion,
    /// Sp. Atk and Sp. Def, which were one in Generation 1.
    Special,
}

impl Stat {
    #[inline]
    pub fn parts(self) -> &'static [Self] {
        match self {
            Self::Special => &[Self::SpAtk, Self::SpDef],
            one => std::slice::from_ref(&Self::ALL[one as usize]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WindUp {
    Open,
    /// Underground or in the air.
    Hidden,
}

/// What takes code of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Special {
    LevelDamage,
    Psywave,
    HalfHp,
    Knockout,
    Counter,
    Explode,
    Rampage,
    Crash,
    DreamEater,
    Dash,
    PayDay,
    Bide,
    Substitute,
    Rest,
    Disable,
    Haze,
    Transform,
    Mimic,
    MirrorMove,
    Metronome,
    Conversion,
    Push,
    Teleport,
    Hop,
}

impl Special {
    /// Whether it gives the damage itself, in place of the formula.
    fn sets_damage(self) -> bool {
        use Special::*;
        matches!(self, LevelDamage | Psywave | HalfHp | Knockout | Counter)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Move {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Type,
    pub power: u32,
    /// In percent. With none it cannot miss.
    pub accuracy: Option<u32>,
    pub pp: u32,
    /// One if not given. With `most_hits`, the least.
    pub hits: Option<u32>,
    pub most_hits: Option<u32>,
    pub high_crit: bool,
    pub fixed_damage: u32,
    /// Shares of the damage dealt.
    pub drain: f64,
    pub recoil: f64,
    /// A share of its user's max HP.
    pub heal: f64,
    pub condition: Option<Condition>,
    /// Stages up are its user's, and stages down the foe's.
    pub stat: Option<Stat>,
    pub stages: i8,
    /// Of the condition and the stages. With none they are certain.
    pub chance: Option<f64>,
    pub wind_up: Option<WindUp>,
    pub special: Option<Special>,
}

impl Move {
    #[inline]
    pub fn is(&self, special: Special) -> bool {
        self.special == Some(special)
    }

    pub fn is_damaging(&self) -> bool {
        self.power > 0 || self.fixed_damage > 0 || self.special.is_some_and(Special::sets_damage)
    }

    pub fn category(&self) -> Category {
        if self.is_damaging() {
            Category::by_type(self.kind)
        } else {
            Category::Status
        }
    }

    /// Whether it needs the next tile.
    pub fn is_contact(&self) -> bool {
        self.category() == Category::Physical && !self.is(Special::Dash)
    }

    /// Whether it is done to the foe, who may then be missed.
    pub fn is_aimed(&self) -> bool {
        self.is_damaging()
            || self.stages < 0
            || self.condition.is_some_and(|condition| !condition.is_own())
            || matches!(
                self.special,
                Some(Special::Disable | Special::Push | Special::Mimic)
            )
    }

    /// Whether an immune type stops it. As in Generation 1, none stops fixed damage, and of the
    /// moves with no damage one stops only Thunder Wave.
    pub fn heeds_type(&self) -> bool {
        use Special::*;
        match self.special {
            Some(LevelDamage | Psywave | HalfHp | Counter) => false,
            _ if self.is_damaging() => self.fixed_damage == 0 || self.is(Knockout),
            _ => self.is_aimed() && self.kind == Type::Electric,
        }
    }

    /// An attack never paralyses, burns or freezes a creature of the attack's own type.
    pub fn spares(&self, types: [Type; 2]) -> bool {
        use Condition::*;
        matches!(self.condition, Some(Paralysis | Burn | Freeze))
            && self.is_damaging()
            && self.kind != Type::Neutral
            && types.contains(&self.kind)
    }

    #[inline]
    pub fn hit_range(&self) -> [u32; 2] {
        let least = self.hits.unwrap_or(1);
        [least, self.most_hits.unwrap_or(least)]
    }
}

impl Record for Move {
    const WHAT: &str = "move";
    const TABLE: &[&str] = &["moves"];
    const COLUMNS: &[Column] = &[
        need(&["name"], Holds::Label),
        need(&["type"], Holds::Type),
        may(&["power"], Holds::Whole(0, 9999)),
        may(&["accuracy"], Holds::Whole(0, 100)),
        need(&["pp"], Holds::Whole(1, 1000)),
        may(&["hits"], Holds::Whole(1, 10)),
        may(&["most_hits"], Holds::Whole(1, 10)),
        may(&["high_crit"], Holds::Switch),
        may(&["fixed_damage"], Holds::Whole(0, 99_999)),
        may(&["drain"], Holds::Real(0.0, 1.0)),
        may(&["recoil"], Holds::Real(0.0, 1.0)),
        may(&["heal"], Holds::Real(0.0, 1.0)),
        may(&["condition"], Holds::Word(Condition::NAMES)),
        may(&["stat"], Holds::Word(Stat::NAMES)),
        may(&["stages"], Holds::Whole(-12, 12)),
        may(&["chance"], Holds::Real(0.0, 1.0)),
        may(&["wind_up"], Holds::Word(WindUp::NAMES)),
        may(&["special"], Holds::Word(Special::NAMES)),
    ];

    fn name(&self) -> &str {
        &self.name
    }

    fn check_together(&self) -> Result<()> {
        let [least, most] = self.hit_range();
        if least > most {
            bail!("afk-error-hits-order", least, most);
        } else if self.stages != 0 && self.stat.is_none() {
            bail!("afk-error-stages-without-stat");
        } else if self.condition == Some(Condition::Disable) {
            bail!("afk-error-disable-as-condition");
        }
        Ok(())
    }
}
