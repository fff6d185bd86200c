//! A test of a row, such as `bst>=500`, `archetype=kiter` or any text.

use std::cmp::Ordering;

use serde_json::Value;

use super::{Row, files::csv::cell, names, number};
use crate::text::{Result, bail};

/// A cell's items, if it is a list, and then the whole cell.
fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten().chain([value])
}

pub fn folded(value: &Value) -> String {
    names::fold(&cell(value))
}

pub fn column(name: &str, rows: &[Row]) -> Result<String> {
    let (columns, wanted) = (super::columns(rows), names::fold(name));
    // `type` finds `types` too.
    let found = [wanted.clone(), wanted + "s"]
        .iter()
        .find_map(|wanted| columns.iter().find(|column| names::fold(column) == *wanted));
    let found = found.map(|&column| column.to_owned());
    found.ok_or_else(|| names::unknown("column", name, &columns))
}

pub enum Condition {
    /// Some text cell holds this folded text.
    Mentions(String),
    /// The column is, or is not, this folded text, or has it among its items.
    Is {
        column: String,
        text: String,
        wanted: bool,
    },
    Compares {
        column: String,
        allowed: &'static [Ordering],
        number: f64,
    },
}

impl Condition {
    pub fn parse(test: &str, rows: &[Row]) -> Result<Self> {
        use Ordering::*;
        const SIGNS: [(&str, &[Ordering]); 6] = [
            (">=", &[Greater, Equal]),
            ("<=", &[Less, Equal]),
            ("!=", &[Less, Greater]),
            ("=", &[Equal]),
            (">", &[Greater]),
            ("<", &[Less]),
        ];
        let split = SIGNS
            .iter()
            .find_map(|&(sign, allowed)| Some((test.split_once(sign)?, allowed)));
        let Some(((name, value), allowed)) = split else {
            return Ok(Self::Mentions(names::fold(test)));
        };
        let column = column(name, rows)?;
        if rows
            .iter()
            .all(|row| row[&column].is_number() || row[&column].is_null())
        {
            return Ok(Self::Compares {
                column,
                allowed,
                number: number::parse(value)?,
            });
        }
        let text = names::fold(value);
        let values = || rows.iter().flat_map(|row| items(&row[&column])).map(cell);
        if !values().any(|known| names::fold(&known) == text)
            && matches!(allowed, [Equal] | [Less, Greater])
        {
            return Err(names::unknown(&column, value, values()));
        }
        match allowed {
            [Equal] | [Less, Greater] => Ok(Self::Is {
                column,
                text,
                wanted: allowed == [Equal],
            }),
            _ => bail!("cli-not-a-number", column),
        }
    }

    pub fn holds(&self, row: &Row) -> bool {
        match self {
            Self::Mentions(text) => row
                .values()
                .any(|cell| !cell.is_number() && folded(cell).contains(text)),
            Self::Is {
                column,
                text,
                wanted,
            } => items(&row[column]).any(|item| folded(item) == *text) == *wanted,
            Self::Compares {
                column,
                allowed,
                number,
            } => {
                let order = row[column]
                    .as_f64()
                    .and_then(|cell| cell.partial_cmp(number));
                order.is_some_and(|order| allowed.contains(&order))
            }
        }
    }
}
