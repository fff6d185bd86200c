//! A ruleset's constants, declared once with [`constants!`].
//!
//! The panel, `--set`, tuning files, replays and the manual's table all read that declaration.

use std::{fmt, ops::RangeInclusive};

use bevy::reflect::{PartialReflect, enums::DynamicEnum, structs::Struct};
use serde::Serialize;

use super::{Formula, Knobs, Map, formula::Inputs, knobs, prelude::*};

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
    /// What the variants of an enum are called, in order.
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
    /// From 0 to 1.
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

/// Whose figure the default is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[doc(hidden)]
pub enum Origin {
    Game,
    Ours,
}

/// What a change does to a fight in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[doc(hidden)]
pub enum Acts {
    /// It applies from the next tick.
    Live,
    /// It makes the fighters or the arena, so the fight starts again on the same seed.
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
    /// That of a knob that is not declared.
    Absent,
}

impl Value {
    /// Whether it is a formula that is empty, or a knob that is not there.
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

/// Written as [`Kind::parse`] reads it.
impl Value {
    /// As a file for other people shows it: a map's file by its name, without its folders.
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

    /// The least and the most that a number may be.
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
    /// Its own and those that it includes, each group together.
    fn declared() -> &'static [&'static Constant];
}

/// Each group's constants together, those that are included first. The groups in `order` lead.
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

/// A ruleset's constants, declared with [`constants!`](crate::constants). Its fields are reached by
/// key, through reflection.
pub trait Constants: Declared + Struct + Clone + Default + PartialEq + fmt::Debug {
    /// Refuses values that are each in range but cannot hold together.
    ///
    /// # Errors
    /// With the reason.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    #[doc(hidden)]
    fn constant(key: &str) -> Result<&'static Constant> {
        let found = Self::declared()
            .iter()
            .copied()
            .find(|one| one.key.eq_ignore_ascii_case(key.trim()));
        found.ok_or_else(|| {
            names::unknown("constant", key, Self::declared().iter().map(|one| one.key))
        })
    }

    #[doc(hidden)]
    fn get(&self, constant: &Constant) -> Value {
        if let Some(name) = knobs::name_in(constant.key) {
            let value = self.knobs().and_then(|knobs| knobs.get(name));
            return value.map_or(Value::Absent, Value::Real);
        }
        field(self, constant.key)
            .and_then(|field| read(field, &constant.kind))
            .expect("a declared constant is a field of a known type")
    }

    /// Sets one constant, within its range. Call [`Self::check`] after the last of a batch.
    #[doc(hidden)]
    fn assign(&mut self, key: &str, text: &str) -> Result<&'static Constant> {
        if let Some(name) = knobs::name_in(key) {
            let knobs = field_mut(self, KNOBS).and_then(|field| field.try_downcast_mut::<Knobs>());
            return knobs
                .ok_or(message!("error-no-knobs").at(key))?
                .set(name, text)
                .at(key);
        }
        let constant = Self::constant(key)?;
        let value = constant.kind.parse(text).at(constant.key)?;
        field_mut(self, constant.key)
            .and_then(|field| write(field, value, &constant.kind))
            .expect("a declared constant is a field of its kind");
        Ok(constant)
    }

    /// Where a constant stands. A switch is a dial from 0 to 1.
    #[doc(hidden)]
    fn dial(&self, key: &str) -> Result<Dial> {
        if let Some(name) = knobs::name_in(key) {
            return self
                .knobs()
                .ok_or(message!("error-no-knobs").at(key))?
                .dial(name);
        }
        let constant = Self::constant(key)?;
        match (self.get(constant), &constant.kind) {
            (Value::Whole(value), Kind::Whole(range)) => Ok(Dial::whole(value, range.clone())),
            (Value::Real(value), Kind::Real(range)) => Ok(Dial::real(value, range.clone())),
            (Value::Switch(on), _) => Ok(Dial::whole(on.into(), 0..=1)),
            _ => bail!("error-constant-not-number", key = constant.key),
        }
    }

    /// `None` if the rules have no formulas.
    #[doc(hidden)]
    fn knobs(&self) -> Option<&Knobs> {
        field(self, KNOBS)?.try_downcast_ref()
    }

    /// `None` if the rules have no maps.
    #[doc(hidden)]
    fn map(&self) -> Option<&Map> {
        field(self, super::map::KEY)?.try_downcast_ref()
    }

    /// The declared constants, with the knobs after the formulas.
    #[doc(hidden)]
    fn constants(&self) -> Vec<&'static Constant> {
        let mut all = Self::declared().to_vec();
        let place = all
            .iter()
            .rposition(|one| matches!(one.kind, Kind::Formula(_)));
        let place = place.map_or(all.len(), |last| last + 1);
        all.splice(
            place..place,
            self.knobs().into_iter().flat_map(Knobs::constants),
        );
        all
    }

    #[doc(hidden)]
    fn values(&self) -> impl Iterator<Item = (&'static Constant, Value)> {
        self.constants()
            .into_iter()
            .map(|constant| (constant, self.get(constant)))
    }

    /// The constants whose formulas use this name.
    #[doc(hidden)]
    fn users_of(&self, name: &str) -> Vec<&'static Constant> {
        let uses = |one: &&Constant| {
            matches!(one.kind, Kind::Formula(_))
                && matches!(self.get(one), Value::Formula(formula) if formula.uses(name))
        };
        Self::declared().iter().copied().filter(uses).collect()
    }

    /// What a change does to a fight in progress. A knob acts as the formulas that use it do.
    #[doc(hidden)]
    fn acts(&self, constant: &Constant) -> Acts {
        let users = knobs::name_in(constant.key).map(|name| self.users_of(name));
        let restarts = users
            .iter()
            .flatten()
            .any(|user| user.acts == Acts::Restart);
        if restarts {
            Acts::Restart
        } else {
            constant.acts
        }
    }

    /// The constants whose value is not the one in `base`.
    #[doc(hidden)]
    fn changes_from(&self, base: &Self) -> Vec<(&'static Constant, Value)> {
        let gone = base.knobs().into_iter().flat_map(Knobs::constants);
        let gone = gone
            .map(|knob| (knob, self.get(knob)))
            .filter(|(_, value)| *value == Value::Absent);
        self.values()
            .filter(|(constant, value)| *value != base.get(constant))
            .chain(gone)
            .collect()
    }
}

const KNOBS: &str = "knobs";

/// A field of a struct, or of one that it includes.
fn field<'a>(constants: &'a dyn Struct, key: &str) -> Option<&'a dyn PartialReflect> {
    let included = |place| {
        field(
            constants.field_at(place)?.reflect_ref().as_struct().ok()?,
            key,
        )
    };
    constants
        .field(key)
        .or_else(|| (0..constants.field_len()).find_map(included))
}

fn field_mut<'a>(constants: &'a mut dyn Struct, key: &str) -> Option<&'a mut dyn PartialReflect> {
    let holds_it = |&place: &usize| {
        let part = constants
            .field_at(place)
            .and_then(|part| part.reflect_ref().as_struct().ok());
        part.is_some_and(|part| field(part, key).is_some())
    };
    match (0..constants.field_len()).find(holds_it) {
        Some(place) => {
            let part = constants.field_at_mut(place)?.reflect_mut();
            field_mut(part.as_struct().ok()?, key)
        }
        None => constants.field_mut(key),
    }
}

fn read(field: &dyn PartialReflect, kind: &Kind) -> Option<Value> {
    if let Kind::Choice(names) = kind {
        return Some(Value::Choice(
            names.get(field.reflect_ref().as_enum().ok()?.variant_index())?,
        ));
    }
    None.or_else(|| field.try_downcast_ref().copied().map(Value::Switch))
        .or_else(|| field.try_downcast_ref().copied().map(Value::Whole))
        .or_else(|| field.try_downcast_ref().map(|&Millis(ms)| Value::Whole(ms)))
        .or_else(|| field.try_downcast_ref().copied().map(Value::Real))
        .or_else(|| field.try_downcast_ref().cloned().map(Value::Ids))
        .or_else(|| field.try_downcast_ref().cloned().map(Value::Formula))
        .or_else(|| field.try_downcast_ref().cloned().map(Value::Map))
}

fn write(field: &mut dyn PartialReflect, value: Value, kind: &Kind) -> Option<()> {
    match value {
        Value::Switch(on) => *field.try_downcast_mut()? = on,
        Value::Whole(ms) if field.represents::<Millis>() => *field.try_downcast_mut()? = Millis(ms),
        Value::Whole(number) => *field.try_downcast_mut()? = number,
        Value::Real(number) => *field.try_downcast_mut()? = number,
        Value::Ids(ids) => *field.try_downcast_mut()? = ids,
        Value::Formula(formula) => *field.try_downcast_mut()? = formula,
        Value::Map(map) => *field.try_downcast_mut()? = map,
        Value::Absent => return None,
        Value::Choice(name) => {
            let variants = field
                .get_represented_type_info()?
                .as_enum()
                .ok()?
                .variant_names();
            let Kind::Choice(names) = kind else {
                return None;
            };
            let variant = variants.get(names.iter().position(|known| *known == name)?)?;
            field.try_apply(&DynamicEnum::new(*variant, ())).ok()?;
        }
    }
    Some(())
}

/// Settings that go together under a name, such as another game's figures.
pub struct Preset {
    /// As given to `--preset`.
    pub name: &'static str,
    /// Each a constant's key and its value.
    pub settings: &'static [(&'static str, &'static str)],
}

/// Refuses a floor above its ceiling. Each is a key and its value.
pub fn check_order(floor: (&str, f64), ceiling: (&str, f64)) -> Result<()> {
    if floor.1 <= ceiling.1 {
        return Ok(());
    }
    let ((floor, low), (ceiling, high)) = (floor, ceiling);
    bail!("error-constant-order", floor, low, ceiling, high)
}

/// Checks that the constant `floor` is at most the constant `ceiling`.
pub fn in_order(constants: &impl Constants, floor: &str, ceiling: &str) -> Result<()> {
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
pub(crate) use crate::constants;
