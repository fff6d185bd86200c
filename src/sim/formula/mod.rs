//! Formulas: arithmetic that a designer writes in place of a rule.

mod grammar;
#[cfg(test)]
mod tests;
mod tree;

use std::{fmt, sync::Arc};

use bevy::prelude::*;
use serde::{Serialize, Serializer};

pub use self::tree::{Function, Node, Operator, TOLERANCE, holds};
use super::Knobs;
use crate::{
    data::names,
    text::{Error, Result, message, to_decimals},
};

/// The names of the values that a rule hands to its formula, in the order of those values.
/// One with brackets, such as `rand(low, high)`, declares a function that the game answers.
pub type Inputs = &'static [&'static str];

/// A designer's arithmetic, in place of a rule. The default is empty, which leaves the rule as it is.
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(opaque, Debug)]
pub struct Formula(Option<Arc<Parsed>>);

#[derive(Debug, PartialEq)]
struct Parsed {
    text: String,
    inputs: Inputs,
    tree: Node,
}

impl Formula {
    /// Parses a formula. A name that is not in `inputs` is taken for a knob, which may be declared later.
    pub fn parse(text: &str, inputs: Inputs) -> Result<Self> {
        // A spreadsheet's formula starts with `=`.
        let text = Vec::from_iter(text.trim().trim_start_matches('=').split_whitespace()).join(" ");
        if text.is_empty() || text.eq_ignore_ascii_case("none") {
            return Ok(Self(None));
        }
        let tree = grammar::parse(&text, inputs)?;
        Ok(Self(Some(Arc::new(Parsed { text, inputs, tree }))))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// The formula's arithmetic and the inputs that it refers to, for a game that evaluates it in its own way.
    pub fn tree(&self) -> Option<(&Node, Inputs)> {
        self.0.as_ref().map(|parsed| (&parsed.tree, parsed.inputs))
    }

    fn text(&self) -> &str {
        self.0.as_ref().map_or("", |parsed| &parsed.text)
    }

    fn inputs(&self) -> Inputs {
        self.0.as_ref().map_or(&[], |parsed| parsed.inputs)
    }

    /// The names of the inputs and knobs that the formula uses, each once, from the left.
    pub fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        if let Some(parsed) = &self.0 {
            parsed.tree.add_names(parsed.inputs, &mut names);
        }
        names
    }

    pub fn uses(&self, name: &str) -> bool {
        self.names().contains(&name)
    }

    /// The names in the formula that are neither an input nor a declared knob.
    pub fn unknown_names(&self, knobs: &Knobs) -> Vec<&str> {
        let mut names = self.names();
        names.retain(|name| !self.inputs().contains(name) && knobs.get(name).is_none());
        names
    }

    pub fn check(&self, knobs: &Knobs) -> Result<()> {
        let Some(&name) = self.unknown_names(knobs).first() else {
            return Ok(());
        };
        let known = self.inputs().iter().copied().chain(knobs.names());
        let advice = message!(
            "advice-formula-names",
            inputs = self.inputs().join(", "),
            name
        );
        Err(names::unknown("name", name, known).with_notes([advice]))
    }

    /// The formula's result, where a negative one counts as 0. Fails if the result is not a finite number.
    #[inline]
    pub fn evaluate(&self, values: &[f64], knobs: &Knobs) -> Result<f64> {
        match self
            .0
            .as_ref()
            .map(|parsed| parsed.tree.evaluate(values, knobs))
        {
            // Adding 0 turns -0 into 0.
            Some(result) if result.is_finite() => Ok(result.max(0.0) + 0.0),
            _ => Err(self.no_number(&|name| self.value_of(name, values, knobs))),
        }
    }

    /// The error for a result that is no finite number. It gives the value of each name in the formula.
    #[cold]
    pub fn no_number(&self, value_of: &dyn Fn(&str) -> Option<f64>) -> Error {
        let given = |name| Some(format!("{name} = {}", to_decimals(value_of(name)?, 6)));
        let given = Vec::from_iter(self.names().into_iter().filter_map(given));
        let (formula, count, values) = (self.text(), given.len(), given.join(", "));
        message!("error-formula-no-number", formula, count, values).into()
    }

    /// The value of an input or a knob.
    fn value_of(&self, name: &str, values: &[f64], knobs: &Knobs) -> Option<f64> {
        let place = self.inputs().iter().position(|input| *input == name);
        place.map_or_else(|| knobs.get(name), |place| values.get(place).copied())
    }

    /// The formula's text with the value of each input and knob in place of its name.
    pub fn filled_in(&self, values: &[f64], knobs: &Knobs) -> String {
        self.filled_in_by(&|name| self.value_of(name, values, knobs))
    }

    /// The formula's text with a value in place of each name that has one.
    pub fn filled_in_by(&self, value_of: &dyn Fn(&str) -> Option<f64>) -> String {
        let names = self.names();
        let is_between_words = |letter| !is_in_name(letter) && letter != '.';
        String::from_iter(self.text().split_inclusive(is_between_words).map(|piece| {
            let (word, after) = piece.split_at(piece.trim_end_matches(is_between_words).len());
            let name = Some(word.to_lowercase()).filter(|name| names.contains(&name.as_str()));
            match name
                .and_then(|name| value_of(&name))
                .map(|value| to_decimals(value, 6) + 0.0)
            {
                Some(value) if value < 0.0 => format!("({value}){after}"),
                Some(value) => format!("{value}{after}"),
                None => piece.to_owned(),
            }
        }))
    }
}

/// Whether a character may be part of a name. The first must also be a letter.
pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text())
    }
}
