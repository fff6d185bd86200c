//! What each type does to each: the built-in chart, or a catalogue's own.

use std::{ops::RangeInclusive, sync::Arc};

use itertools::iproduct;
use serde::{Deserialize, Serialize};

use super::{Type, names, number};
use crate::text::{At, Error, Result, bail};

pub const MOST_TYPES: usize = 64;
pub const EFFECTS: RangeInclusive<f64> = 0.0..=10.0;

/// A type chart, which is cheap to clone. The default is the built-in one, of Generation 6.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart(Option<Arc<Vec<ChartRow>>>);

/// One type of a catalogue's own chart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChartRow {
    #[serde(rename = "type")]
    pub kind: Type,
    /// Red, green and blue.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<[u8; 3]>,
    /// The defenders on which its effect is not 1, in the chart's order.
    effects: Vec<(Type, f64)>,
}

impl ChartRow {
    pub fn effect_on(&self, defender: Type) -> f64 {
        let listed = self.effects.iter().find(|(kind, _)| *kind == defender);
        listed.map_or(1.0, |(_, effect)| *effect)
    }
}

impl Chart {
    pub const BUILT_IN: Self = Self(None);

    pub fn is_built_in(&self) -> bool {
        self.0.is_none()
    }

    /// The built-in chart has none.
    pub fn rows(&self) -> &[ChartRow] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    pub fn row(&self, kind: Type) -> Option<&ChartRow> {
        self.rows().iter().find(|row| row.kind == kind)
    }

    pub fn types(&self) -> Vec<Type> {
        match &self.0 {
            Some(rows) => rows.iter().map(|row| row.kind).collect(),
            None => Type::ALL.to_vec(),
        }
    }

    /// The effect of a move of type `attack`, multiplied over the defender's types.
    #[inline]
    pub fn effect(&self, attack: Type, defender: &[Type]) -> f64 {
        match self.row(attack) {
            Some(row) => defender.iter().map(|&kind| row.effect_on(kind)).product(),
            None if self.is_built_in() => attack.effect_on(defender),
            None => 1.0,
        }
    }

    /// Its type of this name, or else the one that the name is another language's word for. Every
    /// chart has the neutral type.
    pub fn find(&self, name: &str) -> Option<Type> {
        if self.is_built_in() {
            return Type::built_in(name);
        }
        let kinds = || self.rows().iter().map(|row| row.kind);
        let named = kinds().find(|kind| names::is_same_key(kind.name(), name));
        named.or_else(|| {
            let (meant, mut all) = (Type::built_in(name)?, kinds().chain([Type::Neutral]));
            all.find(|kind| kind.translated() == meant)
        })
    }

    /// As [`Self::find`], for a name that a user typed.
    pub fn choose(&self, name: &str) -> Result<Type> {
        let found = match self.find(name) {
            // A catalogue may have own types and no chart.
            None if self.is_built_in() => name.parse().ok(),
            found => found,
        };
        found.ok_or_else(|| self.unknown(name))
    }

    pub fn unknown(&self, name: &str) -> Error {
        let known = self.types().into_iter().map(Type::name);
        names::unknown("type", name.trim(), known)
    }

    /// The row of `kind`, which is added if it is new. A chart with a row is no longer the built-in one.
    pub fn add(&mut self, kind: Type) -> Result<&mut ChartRow> {
        let rows = Arc::make_mut(self.0.get_or_insert_default());
        let place = rows.iter().take_while(|row| row.kind != kind).count();
        if place == MOST_TYPES {
            bail!("error-too-many-types", limit = MOST_TYPES);
        } else if place == rows.len() {
            rows.push(ChartRow {
                kind,
                colour: None,
                effects: Vec::new(),
            });
        }
        Ok(&mut rows[place])
    }

    /// Adds either type that is new.
    pub fn set(&mut self, attack: Type, defender: Type, effect: f64) -> Result<()> {
        self.add(attack)?;
        self.add(defender)?;
        let order = self.types();
        let effects = &mut self.add(attack)?.effects;
        effects.retain(|(kind, _)| *kind != defender);
        if number::within(effect, EFFECTS)? != 1.0 {
            effects.push((defender, effect));
            effects.sort_by_key(|(kind, _)| order.iter().position(|other| other == kind));
        }
        Ok(())
    }

    /// The same effects as a chart of its own, which can be changed.
    pub fn to_own(&self) -> Result<Self> {
        let (mut own, types) = (self.clone(), self.types());
        if self.is_built_in() {
            types.iter().try_for_each(|&kind| own.add(kind).map(drop))?;
            for (&attack, &defender) in iproduct!(&types, &types) {
                own.set(attack, defender, attack.effect_on(&[defender]))?;
            }
        }
        Ok(own)
    }

    /// Holds a chart from a replay to what a catalogue's would be held to.
    pub fn check(&self) -> Result<()> {
        let rows = self.rows();
        if rows.len() > MOST_TYPES || rows.iter().any(|row| row.effects.len() > MOST_TYPES) {
            bail!("error-too-many-types", limit = MOST_TYPES);
        }
        rows.iter().try_for_each(|row| {
            let mut effects = row.effects.iter().map(|(_, effect)| *effect);
            effects
                .try_for_each(|effect| number::within(effect, EFFECTS).map(drop))
                .at(row.kind.name())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(pairs: &[(&str, &str, f64)]) -> Chart {
        let mut chart = Chart::default();
        for &(attack, defender, effect) in pairs {
            let [attack, defender] = [attack, defender].map(|name| Type::or_own(name).unwrap());
            chart.set(attack, defender, effect).unwrap();
        }
        chart
    }

    #[test]
    fn an_own_chart_replaces_the_built_in_one() {
        let chart = chart(&[("fire", "water", 3.0), ("fire", "gale", 0.5)]);
        let gale = chart.find("Gale").unwrap();
        assert_eq!(chart.effect(Type::Fire, &[Type::Water, gale]), 1.5);
        assert_eq!(chart.effect(Type::Water, &[Type::Fire]), 1.0);
        assert_eq!(chart.find("grass"), None);
    }

    #[test]
    fn a_type_is_found_by_its_own_name_before_a_translation() {
        let chart = chart(&[("steel", "metalico", 2.0), ("gelo", "steel", 0.5)]);
        let found = ["Steel", "Metálico", "aço", "ice", "neutro"]
            .map(|name| chart.find(name).unwrap().name());
        assert_eq!(found, ["steel", "metalico", "steel", "gelo", "neutral"]);
    }

    #[test]
    fn the_built_in_chart_made_own_has_the_same_effects() {
        let own = Chart::default().to_own().unwrap();
        for (attack, defender) in Type::ALL
            .into_iter()
            .flat_map(|a| Type::ALL.map(|d| (a, d)))
        {
            assert_eq!(
                own.effect(attack, &[defender]),
                attack.effect_on(&[defender])
            );
        }
    }
}
