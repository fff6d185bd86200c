//! Knobs: constants that a designer declares with `knob.NAME=VALUE`, for formulas to use.

use std::{
    ops::RangeInclusive,
    sync::{Mutex, PoisonError},
};

use bevy::prelude::*;

use super::{
    constants::{Acts, Constant, Declared, Kind, Origin, Unit},
    formula::{Function, is_in_name},
};
use crate::{
    data::{Dial, Word, names, number},
    text::{Result, bail},
};

const PREFIX: &str = "knob.";
const MOST_KNOBS: usize = 64;
const LONGEST_NAME: usize = 32;
const VALUES: RangeInclusive<f64> = -1e9..=1e9;

/// Every knob that this process has met. Each one's [`Constant`] is leaked once, to be `'static` like the rest.
static MET: Mutex<Vec<&Constant>> = Mutex::new(Vec::new());

/// Each knob and its value, in the order of their names. A ruleset's constants include them in a
/// field called `knobs`.
#[derive(Clone, Debug, Default, Reflect)]
#[reflect(opaque, Debug)]
pub struct Knobs(Vec<(&'static Constant, f64)>);

impl Declared for Knobs {
    fn declared() -> &'static [&'static Constant] {
        &[]
    }
}

impl PartialEq for Knobs {
    fn eq(&self, other: &Self) -> bool {
        self.names().eq(other.names()) && self.0.iter().zip(&other.0).all(|(a, b)| a.1 == b.1)
    }
}

/// The knob's name in a key such as `knob.armour`.
pub fn name_in(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}

pub fn key_of(name: &str) -> String {
    format!("{PREFIX}{name}")
}

impl Knobs {
    pub fn constants(&self) -> impl Iterator<Item = &'static Constant> {
        self.0.iter().map(|(constant, _)| *constant)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.constants()
            .map(|constant| &constant.key[PREFIX.len()..])
    }

    pub fn get(&self, name: &str) -> Option<f64> {
        let place = self.names().position(|known| known == name)?;
        Some(self.0[place].1)
    }

    /// Declares a knob or changes its value. The value `none` removes the knob.
    pub fn set(&mut self, name: &str, text: &str) -> Result<&'static Constant> {
        let constant = constant(name)?;
        let place = self
            .0
            .binary_search_by_key(&constant.key, |(known, _)| known.key);
        let value = (!text.trim().eq_ignore_ascii_case("none"))
            .then(|| number::within(number::parse(text)?, VALUES));
        match (place, value.transpose()?) {
            (Ok(place), Some(value)) => self.0[place].1 = value,
            (Ok(place), None) => _ = self.0.remove(place),
            (Err(_), Some(_)) if self.0.len() == MOST_KNOBS => {
                bail!("error-too-many-knobs", limit = MOST_KNOBS)
            }
            (Err(place), Some(value)) => self.0.insert(place, (constant, value)),
            (Err(_), None) => {}
        }
        Ok(constant)
    }

    /// A knob's value, and a default range for the lab, as a knob declares none. A positive knob stays positive.
    pub fn dial(&self, name: &str) -> Result<Dial> {
        let value = self
            .get(name)
            .ok_or_else(|| names::unknown("knob", name, self.names()))?;
        let range = match value {
            0.0 => 0.0..=10.0,
            ..0.0 => (10.0 * value).max(*VALUES.start())..=(-10.0 * value).min(*VALUES.end()),
            _ => 0.0..=*VALUES.end(),
        };
        Ok(Dial::real(value, range))
    }
}

fn constant(name: &str) -> Result<&'static Constant> {
    let is_a_name = name.starts_with(char::is_alphabetic) && name.chars().all(is_in_name);
    if !is_a_name || name.chars().count() > LONGEST_NAME {
        bail!("error-knob-name", limit = LONGEST_NAME);
    } else if Function::NAMES.contains(&name) || name == "none" {
        bail!("error-knob-name-taken", name);
    }
    let mut met = MET.lock().unwrap_or_else(PoisonError::into_inner);
    let found = met.binary_search_by_key(&name, |known| &known.key[PREFIX.len()..]);
    let place = found.unwrap_or_else(|place| {
        let new = Box::leak(Box::new(Constant {
            key: key_of(name).leak(),
            group: "knobs",
            help: "A constant of your own, which formulas use by its name.",
            kind: Kind::Real(VALUES),
            unit: Unit::Plain,
            origin: Origin::Ours,
            acts: Acts::Live,
        }));
        met.insert(place, new);
        place
    });
    Ok(met[place])
}
