//! `duelyard list`: a ruleset's rows, filtered and sorted.

use std::cmp::Ordering;

use serde_json::Value;

use super::{output, table};
use crate::{
    args::{List, Style},
    lab::report,
    sim::prelude::*,
};

pub fn run<R: FullRuleset>(list: &List, design: &Design<R>, style: Style) -> Result<()> {
    let roster = R::roster(&design.catalogue);
    roster
        .iter()
        .try_for_each(|(_, one)| R::check_entrant(one, None, &design.tuning))?;
    let mut rows = R::list(list.listing, &design.catalogue, &design.tuning);
    if let Some(name) = &list.sort {
        let column = column(name, &rows).at_option("sort")?;
        rows.sort_by(|a, b| match (a[&column].as_f64(), b[&column].as_f64()) {
            (Some(a), Some(b)) => b.total_cmp(&a),
            (a, b) if a.or(b).is_some() => b.is_some().cmp(&a.is_some()),
            _ => folded(&a[&column]).cmp(&folded(&b[&column])),
        });
    }
    let parse = |test: &String| Test::parse(test, &rows).at(format_args!("--where {test}"));
    let tests: Vec<Test> = list.tests.iter().map(parse).collect::<Result<_>>()?;
    rows.retain(|row| tests.iter().all(|test| test.holds(row)));
    if list.reverse {
        rows.reverse();
    }
    rows.truncate(list.first.unwrap_or(usize::MAX));
    if rows.is_empty() && style != Style::Json {
        output::tell(message!("cli-nothing-matches"));
        return Ok(());
    }
    table::print(&rows, style)
}

/// A cell's items, if it is a list, and then the whole cell.
fn items(cell: &Value) -> impl Iterator<Item = &Value> {
    cell.as_array().into_iter().flatten().chain([cell])
}

fn folded(cell: &Value) -> String {
    names::fold(&report::cell(cell))
}

fn column(name: &str, rows: &[Row]) -> Result<String> {
    let (columns, wanted) = (crate::data::columns(rows), names::fold(name));
    // `type` finds `types` too.
    let found = [wanted.clone(), wanted + "s"]
        .iter()
        .find_map(|wanted| columns.iter().find(|column| names::fold(column) == *wanted));
    let found = found.map(|&column| column.to_owned());
    found.ok_or_else(|| names::unknown("column", name, &columns))
}

enum Test {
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

impl Test {
    fn parse(test: &str, rows: &[Row]) -> Result<Self> {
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
        let values = || {
            rows.iter()
                .flat_map(|row| items(&row[&column]))
                .map(report::cell)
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

    fn holds(&self, row: &Row) -> bool {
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
