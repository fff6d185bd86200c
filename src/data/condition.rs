//! A test of a row, such as `bst>=500`, `archetype=kiter` or any text.

use std::cmp::Ordering;

use serde_json::Value;

pub use super::rows::cell_of;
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
    let find = |wanted: &str| columns.iter().find(|column| names::fold(column) == wanted);
    let found = find(&wanted)
        .or_else(|| find(&format!("{wanted}s")))
        .or_else(|| find(&format!("base{wanted}")));
    let found = found.map(|&column| column.to_owned());
    found.ok_or_else(|| names::unknown("column", name, &columns))
}

/// A condition holds of a row if the cell in any of its columns passes its test.
pub struct Condition {
    columns: Vec<String>,
    test: Test,
}

enum Test {
    /// The cell holds this folded text, or it is the row's id.
    Mentions(String),
    /// The cell is, or is not, this folded text, or has it among its items.
    Is { text: String, wanted: bool },
    /// The cell is a number that stands in one of these orders to this one.
    Compares(&'static [Ordering], f64),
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
            let (columns, test) = (searched.to_vec(), Test::Mentions(names::fold(test)));
            return Ok(Self { columns, test });
        };
        let column = column(name, rows)?;
        let cells = || rows.iter().map(|row| cell_of(row, &column));
        let test = if cells().all(|cell| cell.is_number() || cell.is_null()) {
            Test::Compares(allowed, number::parse(value)?)
        } else if let [Equal] | [Less, Greater] = allowed {
            let (text, wanted) = (names::fold(value), allowed == [Equal]);
            let known = || cells().flat_map(items);
            if !known().any(|known| folded(known) == text) {
                return Err(names::unknown(&column, value, known().map(cell)));
            }
            Test::Is { text, wanted }
        } else {
            bail!("cli-not-a-number", column)
        };
        let columns = vec![column];
        Ok(Self { columns, test })
    }

    pub fn holds(&self, row: &Row) -> bool {
        self.columns.iter().any(|column| {
            let cell = cell_of(row, column);
            match &self.test {
                Test::Mentions(text) if cell.is_number() => column == "id" && folded(cell) == *text,
                Test::Mentions(text) => folded(cell).contains(text),
                Test::Is { text, wanted } => {
                    items(cell).any(|item| folded(item) == *text) == *wanted
                }
                Test::Compares(allowed, number) => {
                    let order = cell.as_f64().and_then(|cell| cell.partial_cmp(number));
                    order.is_some_and(|order| allowed.contains(&order))
                }
            }
        })
    }
}
