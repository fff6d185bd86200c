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

/// The column that `name` means. `type` finds `types` too, and `hp` finds `base_hp`.
pub fn column(name: &str, rows: &[Row]) -> Result<String> {
    let (columns, wanted) = (super::columns(rows), names::fold(name));
    let found = [
        wanted.clone(),
        format!("{wanted}s"),
        format!("base{wanted}"),
    ]
    .iter()
    .find_map(|wanted| columns.iter().find(|column| names::fold(column) == *wanted));
    let found = found.map(|&column| column.to_owned());
    found.ok_or_else(|| names::unknown("column", name, &columns))
}

/// A row's cell, which is null if the row lacks the column.
pub fn cell_of<'a>(row: &'a Row, column: &str) -> &'a Value {
    row.get(column).unwrap_or(&Value::Null)
}

pub enum Condition {
    /// One of the columns holds this folded text, or it is the row's id.
    Mentions { columns: Vec<String>, text: String },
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
    /// Whether `text` compares a column with a value, and so cannot be a fighter string.
    pub fn is_comparison(text: &str) -> bool {
        let sign = text.find(['=', '<', '>', ':']);
        sign.is_some_and(|sign| !text[sign..].starts_with(':'))
    }

    /// Text with no sign is looked for in the columns `searched`.
    pub fn parse(test: &str, rows: &[Row], searched: &[String]) -> Result<Self> {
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
            return Ok(Self::Mentions {
                columns: searched.to_vec(),
                text: names::fold(test),
            });
        };
        let column = column(name, rows)?;
        if rows
            .iter()
            .all(|row| cell_of(row, &column).is_number() || cell_of(row, &column).is_null())
        {
            return Ok(Self::Compares {
                column,
                allowed,
                number: number::parse(value)?,
            });
        }
        let text = names::fold(value);
        let values = || {
            rows.iter()
                .flat_map(|row| items(cell_of(row, &column)))
                .map(cell)
        };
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
            Self::Mentions { columns, text } => {
                columns.iter().any(|column| match cell_of(row, column) {
                    number @ Value::Number(_) => column == "id" && folded(number) == *text,
                    other => folded(other).contains(text),
                })
            }
            Self::Is {
                column,
                text,
                wanted,
            } => items(cell_of(row, column)).any(|item| folded(item) == *text) == *wanted,
            Self::Compares {
                column,
                allowed,
                number,
            } => {
                let order = cell_of(row, column)
                    .as_f64()
                    .and_then(|cell| cell.partial_cmp(number));
                order.is_some_and(|order| allowed.contains(&order))
            }
        }
    }
}
