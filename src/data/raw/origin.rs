//! Where a record came from, and what else its row holds.

use std::sync::Arc;

use serde_json::Value;

use super::{Names, TableRow, cell::in_one_language, headings::is_named};
use crate::data::{Row, names};

/// The row that a record was read from.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// As [`TableRow::address`] gives it.
    pub address: String,
    /// A fighter's plain cells, whether or not the game reads them. Users filter and group by these.
    pub cells: Row,
    pub own: OwnCells,
}

impl Origin {
    /// Changes one of the user's own cells, as filters and an export see it.
    pub fn set(&mut self, title: &str, value: Value) {
        let own = Arc::make_mut(self.own.0.get_or_insert_default());
        for row in [&mut self.cells, own] {
            let heading = row
                .keys()
                .find(|heading| names::is_same_key(heading, title));
            row.insert(
                heading.map_or(title, String::as_str).to_owned(),
                value.clone(),
            );
        }
    }
}

/// The cells of a row that are the user's own, such as a rarity or a note. No rule reads them, so
/// they make no difference between two records, but an export keeps them.
#[derive(Clone, Debug, Default)]
pub struct OwnCells(Option<Arc<Row>>);

impl PartialEq for OwnCells {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl OwnCells {
    pub fn iter(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.0.iter().flat_map(|row| row.iter())
    }
}

impl TableRow<'_> {
    /// What finds this row in another reading of its file.
    pub(crate) fn address(&self) -> String {
        self.place().in_language(crate::text::Language::English)
    }

    pub(crate) fn origin(&self) -> Origin {
        let plain = |(heading, cell): (&String, &Value)| {
            let cell = match in_one_language(cell) {
                Value::String(text) => {
                    let has_digit = text.contains(|letter: char| letter.is_ascii_digit());
                    match has_digit.then(|| self.marks().parse(text)) {
                        Some(Ok(number)) if number.fract() == 0.0 => (number as i64).into(),
                        Some(Ok(number)) => number.into(),
                        _ => names::check(text).ok().map(|()| text.trim())?.into(),
                    }
                }
                plain @ (Value::Number(_) | Value::Bool(_)) => plain.clone(),
                _ => return None,
            };
            is_named(heading).then(|| (heading.clone(), cell))
        };
        let fields = self.fields().iter().filter(|_| self.is_fighter);
        Origin {
            address: self.address(),
            cells: fields.filter_map(plain).collect(),
            own: self.own_cells(&[]),
        }
    }

    /// The cells that have not been read, and those with one of the titles in `also`. Ask once the
    /// record has been read.
    pub(crate) fn own_cells(&self, also: Names) -> OwnCells {
        let Some(headings) = &self.headings else {
            return OwnCells::default();
        };
        let mut own = Row::new();
        for (place, (heading, cell)) in self.fields().iter().enumerate() {
            if is_named(heading) && (!headings.is_read(place) || names::is_among(heading, also)) {
                own.insert(heading.clone(), self.typed(cell));
            }
        }
        OwnCells((!own.is_empty()).then(|| own.into()))
    }

    /// A sheet's text as the number that it is, if writing that number gives the same text: not `007`.
    fn typed(&self, cell: &Value) -> Value {
        let number = |text: &str| {
            let number = self.marks().parse(text).ok()?;
            (number.abs() < 1e15 && number.to_string() == text.replace(',', ".")).then_some(number)
        };
        match cell.as_str().filter(|_| self.has_headings()) {
            Some("") => Value::Null,
            text => text
                .and_then(number)
                .map_or_else(|| cell.clone(), Value::from),
        }
    }
}
