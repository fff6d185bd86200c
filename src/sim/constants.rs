//! A ruleset's constants, declared once with [`constants!`].
//!
//! The panel, `--set`, tuning files, replays and the manual's table all read that declaration.

use std::{fmt, ops::RangeInclusive};

use bevy::{prelude::*, reflect::structs::Struct};
use serde::Serialize;

use super::{Formula, Map, formula::Inputs};
use crate::{
    data::{names, number},
    sim::AnyTuning,
    text::{Result, bail},
};

/// All that is declared about a constant, besides its default.
#[derive(Debug)]
#[doc(hidden)]
pub struct Constant {
    pub key: &'static str,
    pub group: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    pub unit: Unit,
    pub origin: Origin,
    pub acts: Acts,
}

#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub enum Kind {
    Switch,
    Whole(RangeInclusive<u32>),
    Real(RangeInclusive<f64>),
    /// A list of species ids.
    Ids,
    /// One of an enum's variants. It holds their names, in order.
    Choice(&'static [&'static str]),
    Formula(Inputs),
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Unit {
    Plain,
    Ms,
    Tiles,
    Times,
    /// A fraction from 0 to 1.
    Share,
    Points,
    PerSecond,
}

impl Unit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Ms => "ms",
            Self::Tiles => "tiles",
            Self::Times => "times",
            Self::Share => "share",
            Self::Points => "points",
            Self::PerSecond => "power/s",
        }
    }
}

/// Where a constant's default comes from: the game that is modelled, or Duelyard's own choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[doc(hidden)]
pub enum Origin {
    Game,
    Ours,
}

/// What changing a constant does to a fight in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[doc(hidden)]
pub enum Acts {
    /// The change applies from the next tick.
    Live,
    /// The constant shapes the fighters or the arena, so the fight starts again on the same seed.
    Restart,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Switch(bool),
    Whole(u32),
    Real(f64),
    Ids(Vec<u32>),
    Choice(&'static str),
    Formula(Formula),
    Map(Map),
    /// The value of a knob that is not declared.
    Absent,
}

impl Value {
    /// Whether the value is an empty formula or an undeclared knob.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Formula(formula) => formula.is_empty(),
            other => *other == Self::Absent,
        }
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Whole(number) => Some(number.into()),
            Self::Real(number) => Some(number),
            _ => None,
        }
    }
}

impl Value {
    /// The value as text for a file that others will read: a map's path is cut to its file name.
    pub fn for_sharing(&self) -> String {
        match self {
            Self::Map(map) if let Some(path) = map.path() => crate::data::files::shared_name(path),
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => on.fmt(f),
            Self::Whole(number) => number.fmt(f),
            Self::Real(number) => number.fmt(f),
            Self::Choice(name) => name.fmt(f),
            Self::Formula(formula) => formula.fmt(f),
            Self::Map(map) => map.fmt(f),
            Self::Absent => f.write_str("none"),
            Self::Ids(ids) if ids.is_empty() => f.write_str("none"),
            Self::Ids(ids) => ids
                .iter()
                .map(u32::to_string)
                .collect::<Vec<_>>()
                .join("/")
                .fmt(f),
        }
    }
}

impl Kind {
    pub fn parse(&self, text: &str) -> Result<Value> {
        Ok(match self {
            Self::Switch => Value::Switch(number::parse_switch(text)?),
            Self::Whole(range) => Value::Whole(number::parse_whole(text, range.clone())?),
            Self::Real(range) => Value::Real(number::within(number::parse(text)?, range.clone())?),
            Self::Choice(known) => Value::Choice(known[names::choose("value", text, known)?]),
            Self::Formula(inputs) => Value::Formula(Formula::parse(text, inputs)?),
            Self::Map => Value::Map(Map::parse(text)?),
            Self::Ids => {
                let ids = text
                    .split(['/', ',', ' ', '[', ']'])
                    .filter(|id| !matches!(*id, "" | "none"));
                Value::Ids(
                    ids.map(|id| number::parse_whole(id, 0..=u32::MAX))
                        .collect::<Result<_>>()?,
                )
            }
        })
    }

    /// The range of a numeric constant, or `None` for any other kind.
    pub fn range(&self) -> Option<RangeInclusive<f64>> {
        match self {
            Self::Whole(range) => Some(f64::from(*range.start())..=f64::from(*range.end())),
            Self::Real(range) => Some(range.clone()),
            _ => None,
        }
    }
}

/// Gives a struct its table of constants. [`constants!`] implements it.
#[doc(hidden)]
pub trait Declared {
    /// The struct's own constants and those that it includes, with each group's together.
    fn declared() -> &'static [&'static Constant];
}

/// Sorts constants by group, the groups in `order` first. Within a group, included ones come before `own`.
#[doc(hidden)]
pub fn grouped(
    order: &[&'static str],
    own: &'static [Constant],
    included: &[&[&'static Constant]],
) -> Vec<&'static Constant> {
    let included = included.concat();
    let groups = || {
        order
            .iter()
            .copied()
            .chain(included.iter().map(|one| one.group))
    };
    let mut all: Vec<_> = included.iter().copied().chain(own).collect();
    all.sort_by_key(|one| groups().position(|group| group == one.group));
    all
}

/// A ruleset's constants, declared with [`constants!`](crate::constants).
pub trait Constants: Declared + Struct + Clone + Default + PartialEq + fmt::Debug {
    /// Refuses values that are each in range but cannot hold together.
    ///
    /// # Errors
    /// Says which values conflict.
    fn check(&self) -> Result<()> {
        Ok(())
    }
}

/// A named group of settings, such as another game's figures, that `--preset` applies.
pub struct Preset {
    /// The name that `--preset` takes.
    pub name: &'static str,
    /// The preset's settings, each as a constant's key and its value.
    pub settings: &'static [(&'static str, &'static str)],
}

/// Refuses a floor that is above its ceiling. Each is given as a constant's key and its value.
pub fn check_order(floor: (&str, f64), ceiling: (&str, f64)) -> Result<()> {
    if floor.1 <= ceiling.1 {
        return Ok(());
    }
    let ((floor, low), (ceiling, high)) = (floor, ceiling);
    bail!("error-constant-order", floor, low, ceiling, high)
}

/// Checks that the constant `floor` is at most the constant `ceiling`.
pub fn in_order(constants: &impl Constants, floor: &str, ceiling: &str) -> Result<()> {
    let constants = AnyTuning::new(constants.clone());
    let value = |key| constants.dial(key).map(|dial| (key, dial.value));
    check_order(value(floor)?, value(ceiling)?)
}

/// What [`constants!`](crate::constants) expands to. It is not for use by hand.
#[doc(hidden)]
pub mod declaration {
    pub use super::{Acts, Constant, Declared, Kind, Origin, Unit, grouped};
}

/// Declares a struct of constants, in named groups.
///
/// ```
/// duelyard::constants! {
///     pub struct Tuning {
///         "damage" {
///             /// The chance that a blow lands.
///             hit_chance: f64 = 0.8, Real(0.0..=1.0), Share, Ours, Live;
///         }
///     }
/// }
/// impl duelyard::ruleset::Constants for Tuning {}
///
/// assert_eq!(Tuning::default().hit_chance, 0.8);
/// ```
///
/// Each constant has one line of help, and after its default:
///
/// | part | one of |
/// |---|---|
/// | its range | `Switch` for a `bool`, `Whole(range)` for a `u32` or a `Millis`, `Real(range)` for an `f64` |
/// | its unit | `Plain`, `Ms`, `Tiles`, `Times`, `Share`, `Points`, `PerSecond` |
/// | whose figure the default is | `Game` for the game that is modelled, or `Ours` |
/// | how a change acts | `Live`, from the next tick, or `Restart` |
///
/// After the groups, `include field: Type;` takes in all of another such struct's constants, and
/// `include field: Type = value;` gives them other defaults. An
/// empty group says where that struct's group of the same name goes.
#[macro_export]
macro_rules! constants {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($group:literal {
                $(
                    #[doc = $help:literal]
                    $key:ident: $type:ty = $default:expr, $kind:expr, $unit:ident, $origin:ident, $acts:ident;
                )*
            })*
            $(include $part:ident: $part_type:ty $(= $part_default:expr)?;)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, bevy::reflect::Reflect)]
        pub struct $name {
            $($(#[doc = $help] pub $key: $type,)*)*
            $(pub $part: $part_type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($($key: $default,)*)* $($part: None$(.or(Some($part_default)))?.unwrap_or_default(),)* }
            }
        }

        impl $crate::ruleset::declaration::Declared for $name {
            fn declared() -> &'static [&'static $crate::ruleset::declaration::Constant] {
                use std::sync::LazyLock;
                use $crate::ruleset::declaration::{Acts, Constant, Kind::*, Origin, Unit, grouped};
                const OWN: &[Constant] = &[$($(Constant {
                    key: stringify!($key),
                    group: $group,
                    help: $help.trim_ascii(),
                    kind: $kind,
                    unit: Unit::$unit,
                    origin: Origin::$origin,
                    acts: Acts::$acts,
                },)*)*];
                static ALL: LazyLock<Vec<&Constant>> = LazyLock::new(|| {
                    grouped(&[$($group),*], OWN, &[$(<$part_type>::declared()),*])
                });
                &ALL
            }
        }
    };
}
