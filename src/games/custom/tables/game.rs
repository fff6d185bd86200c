//! A game's records, found by name, and the part of them that some units need.

use std::{collections::HashMap, path::PathBuf, sync::Arc};

use bevy::prelude::Deref;

use super::{Ability, Action, Status, Unit};
use crate::{
    data::{Chart, Type, names},
    text::{At, Result, message},
};

/// The tables that a fight is played from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Game {
    pub units: Records<Unit>,
    pub abilities: Records<Ability>,
    /// The statuses and the items.
    pub statuses: Records<Status>,
    /// The keys of the pools, of which the first two are `hp` and `shield`.
    pub pools: Vec<String>,
    /// What each kind of damage does to each tag. The built-in chart stands for none.
    pub chart: Chart,
    /// The folder in which a unit's `sprite` is looked for.
    pub folder: Option<PathBuf>,
}

/// Records of one kind in the order of their table, to be found by name.
#[derive(Debug, Deref)]
pub struct Records<T> {
    #[deref]
    all: Vec<Arc<T>>,
    /// Each record's place, by its folded name.
    places: Arc<HashMap<String, usize>>,
}

pub trait Record {
    /// What one is called in an error.
    const WHAT: &str;

    fn name(&self) -> &str;
}

macro_rules! records {
    ($($record:ty: $what:literal),*) => {$(
        impl Record for $record {
            const WHAT: &str = $what;

            fn name(&self) -> &str {
                &self.name
            }
        }
    )*};
}
records!(Unit: "unit", Ability: "ability", Status: "status");

impl<T> Default for Records<T> {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            places: Arc::default(),
        }
    }
}

impl<T> Clone for Records<T> {
    fn clone(&self) -> Self {
        Self {
            all: self.all.clone(),
            places: self.places.clone(),
        }
    }
}

impl<T: PartialEq> PartialEq for Records<T> {
    fn eq(&self, other: &Self) -> bool {
        self.all == other.all
    }
}

impl<T: Record> Records<T> {
    pub fn place(&self, name: &str) -> Option<usize> {
        self.places.get(&names::fold(name)).copied()
    }

    pub fn called(&self, name: &str) -> Option<&Arc<T>> {
        Some(&self.all[self.place(name)?])
    }

    /// Like [`Self::place`], with an error that suggests the nearest names.
    pub fn place_of(&self, name: &str) -> Result<usize> {
        self.place(name)
            .ok_or_else(|| names::unknown(T::WHAT, name, self.iter().map(|one| one.name())))
    }

    pub fn find(&self, name: &str) -> Result<&Arc<T>> {
        Ok(&self.all[self.place_of(name)?])
    }

    /// The name of a record that `other` has too, but with other cells.
    fn clash(&self, other: &Self) -> Option<&str>
    where
        T: PartialEq,
    {
        let differs = |own: &&Arc<T>| {
            other
                .called(own.name())
                .is_some_and(|found| !Arc::ptr_eq(own, found) && found != *own)
        };
        self.iter().find(differs).map(|own| own.name())
    }

    /// Adds a record, or puts it in the place of the one with its name.
    pub fn put(&mut self, record: Arc<T>) {
        match self.place(record.name()) {
            Some(place) => self.all[place] = record,
            None => {
                Arc::make_mut(&mut self.places).insert(names::fold(record.name()), self.all.len());
                self.all.push(record);
            }
        }
    }
}

impl Game {
    /// The part of the game that these units can bring into a fight: their abilities and items, what
    /// those apply and summon, and so on. Its `units` are only those that can be summoned.
    pub fn needed_by<'a>(&'a self, units: impl Iterator<Item = &'a Unit>) -> Result<Self> {
        let mut part = Self {
            pools: self.pools.clone(),
            chart: self.chart.clone(),
            ..Self::default()
        };
        let mut units = Vec::from_iter(units);
        let (mut abilities, mut statuses) = (Vec::<&String>::new(), Vec::<&String>::new());
        loop {
            if let Some(unit) = units.pop() {
                abilities.extend(&unit.abilities);
                statuses.extend(&unit.items);
            } else if let Some(name) = statuses.pop() {
                if let Some(status) = copy(name, &self.statuses, &mut part.statuses)? {
                    abilities.extend(&status.abilities);
                }
            } else if let Some(name) = abilities.pop() {
                let ability = copy(name, &self.abilities, &mut part.abilities)?;
                for effect in ability.iter().flat_map(|ability| &ability.effects) {
                    match effect.action {
                        Action::Apply => statuses.push(&effect.what),
                        Action::Summon => {
                            units.extend(copy(&effect.what, &self.units, &mut part.units).at(name)?)
                        }
                        _ => {}
                    }
                }
            } else {
                return Ok(part);
            }
        }
    }

    /// Adds the records of `other`, which is another part of the same game.
    pub fn add(&mut self, other: &Self) {
        other
            .units
            .iter()
            .for_each(|unit| self.units.put(unit.clone()));
        other
            .abilities
            .iter()
            .for_each(|ability| self.abilities.put(ability.clone()));
        other
            .statuses
            .iter()
            .for_each(|status| self.statuses.put(status.clone()));
    }

    /// Refuses a part of another game, which has a different record under one of this one's names.
    pub fn check_agrees_with(&self, other: &Self) -> Result<()> {
        let clash = self
            .units
            .clash(&other.units)
            .or(self.abilities.clash(&other.abilities))
            .or(self.statuses.clash(&other.statuses));
        clash.map_or(Ok(()), |name| {
            Err(message!("custom-error-two-games", name).into())
        })
    }

    /// The chart's type with this name.
    pub fn type_called(&self, name: &str) -> Option<Type> {
        let mut types = self.chart.rows().iter().map(|row| row.kind);
        types.find(|kind| names::is_same_key(kind.name(), name))
    }

    /// The product of the chart's effects for a kind of damage against each of these tags.
    pub fn effect(&self, kind: &str, tags: &[String]) -> f64 {
        let defenders = Vec::from_iter(tags.iter().filter_map(|tag| self.type_called(tag)));
        self.type_called(kind)
            .map_or(1.0, |kind| self.chart.effect(kind, &defenders))
    }
}

/// Copies the record with this name into a `part` of its table. Returns it if it was not there yet.
fn copy<'a, T: Record>(
    name: &str,
    whole: &'a Records<T>,
    part: &mut Records<T>,
) -> Result<Option<&'a T>> {
    if part.place(name).is_some() {
        return Ok(None);
    }
    let record = whole.find(name)?;
    part.put(record.clone());
    Ok(Some(record))
}
