//! The constants of any ruleset, reached by key through reflection.

use std::sync::Arc;

use bevy::reflect::{PartialReflect, enums::DynamicEnum, structs::Struct};

use crate::{
    data::{
        names,
        number::Dial,
        shared::{Comparable, Shared},
    },
    sim::{
        Constants, Knobs, Map, Millis,
        constants::{Acts, Constant, Kind, Value},
        knobs, map,
    },
    text::{At, Result, bail, message},
};

/// The [`Constants`] of any ruleset. Clones share one copy until a constant is assigned.
pub type AnyTuning = Shared<dyn DynTuning>;

impl AnyTuning {
    pub fn new(tuning: impl Constants) -> Self {
        Self(Arc::new(tuning))
    }

    /// The declaration of the constant with this key, in any letter case.
    pub fn constant(&self, key: &str) -> Result<&'static Constant> {
        let found = self
            .0
            .declared()
            .iter()
            .copied()
            .find(|one| one.key.eq_ignore_ascii_case(key.trim()));
        found.ok_or_else(|| {
            names::unknown("constant", key, self.declared().iter().map(|one| one.key))
        })
    }

    pub fn get(&self, constant: &Constant) -> Value {
        if let Some(name) = knobs::name_in(constant.key) {
            let value = self.knobs().and_then(|knobs| knobs.get(name));
            return value.map_or(Value::Absent, Value::Real);
        }
        field(&*self.0, constant.key)
            .and_then(|field| read(field, &constant.kind))
            .expect("a declared constant is a field of a known type")
    }

    /// Parses and sets one constant, within its range. Call [`DynTuning::check`] after the last of several changes.
    pub fn assign(&mut self, key: &str, text: &str) -> Result<&'static Constant> {
        if let Some(name) = knobs::name_in(key) {
            let knobs = field_mut(self.make_mut(), KNOBS)
                .and_then(|field| field.try_downcast_mut::<Knobs>());
            return knobs
                .ok_or(message!("error-no-knobs").at(key))?
                .set(name, text)
                .at(key);
        }
        let constant = self.constant(key)?;
        let value = constant.kind.parse(text).at(constant.key)?;
        field_mut(self.make_mut(), constant.key)
            .and_then(|field| write(field, value, &constant.kind))
            .expect("a declared constant is a field of its kind");
        Ok(constant)
    }

    /// A numeric constant's value and range. A switch is a dial from 0 to 1.
    pub fn dial(&self, key: &str) -> Result<Dial> {
        if let Some(name) = knobs::name_in(key) {
            return self
                .knobs()
                .ok_or(message!("error-no-knobs").at(key))?
                .dial(name);
        }
        let constant = self.constant(key)?;
        match (self.get(constant), &constant.kind) {
            (Value::Whole(value), Kind::Whole(range)) => Ok(Dial::whole(value, range.clone())),
            (Value::Real(value), Kind::Real(range)) => Ok(Dial::real(value, range.clone())),
            (Value::Switch(on), _) => Ok(Dial::whole(on.into(), 0..=1)),
            _ => bail!("error-constant-not-number", key = constant.key),
        }
    }

    /// The knobs that formulas can use, or `None` if the rules have no formulas.
    pub fn knobs(&self) -> Option<&Knobs> {
        field(&*self.0, KNOBS)?.try_downcast_ref()
    }

    /// The map, or `None` if the rules have no maps.
    pub fn map(&self) -> Option<&Map> {
        field(&*self.0, map::KEY)?.try_downcast_ref()
    }

    /// The declared constants, with the knobs after the formulas.
    pub fn constants(&self) -> Vec<&'static Constant> {
        let mut all = self.declared().to_vec();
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

    /// Each constant with its value, in the order of [`Self::constants`].
    pub fn values(&self) -> impl Iterator<Item = (&'static Constant, Value)> {
        self.constants()
            .into_iter()
            .map(|constant| (constant, self.get(constant)))
    }

    /// The constants whose formulas use this name.
    pub fn users_of(&self, name: &str) -> Vec<&'static Constant> {
        let uses = |one: &&Constant| {
            matches!(one.kind, Kind::Formula(_))
                && matches!(self.get(one), Value::Formula(formula) if formula.uses(name))
        };
        self.declared().iter().copied().filter(uses).collect()
    }

    /// What changing a constant does to a running fight. A knob acts as the formulas that use it do.
    /// Where no formula is live, no knob is, since the catalogue's formulas may use it too.
    pub fn acts(&self, constant: &Constant) -> Acts {
        let users = knobs::name_in(constant.key).map(|name| self.users_of(name));
        let restarts = users
            .iter()
            .flatten()
            .any(|user| user.acts == Acts::Restart);
        let is_live_formula =
            |one: &&Constant| matches!(one.kind, Kind::Formula(_)) && one.acts == Acts::Live;
        if restarts || (users.is_some() && !self.declared().iter().any(is_live_formula)) {
            Acts::Restart
        } else {
            constant.acts
        }
    }

    /// The constants that differ from `base`, with their values here. A removed knob is [`Value::Absent`].
    pub fn changes_from(&self, base: &Self) -> Vec<(&'static Constant, Value)> {
        let gone = base.knobs().into_iter().flat_map(Knobs::constants);
        let gone = gone
            .map(|knob| (knob, self.get(knob)))
            .filter(|(_, value)| *value == Value::Absent);
        self.values()
            .filter(|(constant, value)| *value != base.get(constant))
            .chain(gone)
            .collect()
    }

    fn make_mut(&mut self) -> &mut dyn Struct {
        if Arc::get_mut(&mut self.0).is_none() {
            *self = self.copy();
        }
        Arc::get_mut(&mut self.0).expect("a fresh copy has one owner")
    }
}

/// The object-safe form of [`Constants`].
pub trait DynTuning: Struct + Comparable {
    fn copy(&self) -> AnyTuning;
    fn declared(&self) -> &'static [&'static Constant];
    fn check(&self) -> Result<()>;
}

impl<T: Constants> DynTuning for T {
    fn copy(&self) -> AnyTuning {
        AnyTuning::new(self.clone())
    }

    fn declared(&self) -> &'static [&'static Constant] {
        T::declared()
    }

    fn check(&self) -> Result<()> {
        Constants::check(self)
    }
}

const KNOBS: &str = "knobs";

/// Finds the field called `key` in a struct of constants, or in one that it includes.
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
