//! Where a record came from, and what else its row holds.

use serde_json::Value;

use super::{TableRow, cell::in_one_language};
use crate::data::{Row, files::sections, names};

/// The row that a record was read from.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// As [`TableRow::address`] gives it.
    pub address: String,
    /// A fighter's plain cells, whether or not the game reads them. Users filter and group by these.
    pub cells: Row,
}

impl TableRow<'_> {
    /// What finds this row in another reading of its file.
    pub(crate) fn address(&self) -> String {
        self.place().in_language(crate::text::Language::English)
    }

    pub(crate) fn origin(&self) -> Origin {
        let plain = |(heading, cell): (&String, &Value)| {
            let cell = match in_one_language(cell) {
                Value::String(text) => match text
                    .contains(|letter: char| letter.is_ascii_digit())
                    .then(|| self.marks().parse(text))
                {
                    Some(Ok(number)) if number.fract() == 0.0 => (number as i64).into(),
                    Some(Ok(number)) => number.into(),
                    _ => names::check(text).ok().map(|()| text.trim())?.into(),
                },
                plain @ (Value::Number(_) | Value::Bool(_)) => plain.clone(),
                _ => return None,
            };
            (heading != sections::TITLE && !heading.is_empty()).then(|| (heading.clone(), cell))
        };
        let fields = self.fields().iter().filter(|_| self.is_fighter);
        Origin {
            address: self.address(),
            cells: fields.filter_map(plain).collect(),
        }
    }
}
