//! `duelyard list`: a ruleset's rows, filtered and sorted.

use super::{output, table};
use crate::{
    args::{List, ListedTable, Style},
    data::{
        Row, columns,
        condition::{Condition, cell_of, column, folded},
    },
    lab::Facts,
    sim::{Design, Listing},
    text::{At, Result, message},
};

pub fn run(list: &List, design: &Design, style: Style) -> Result<()> {
    let (entrants, tuning) = (design.rules.entrants, &design.tuning);
    for (_, one) in design.roster() {
        entrants.check_entrant(&one, None, tuning)?;
    }
    let with_columns = |rows: Vec<Row>| {
        let listed = Vec::from_iter(columns(&rows).into_iter().map(String::from));
        (rows, listed)
    };
    let describe = design.rules.describe();
    let (mut rows, listed) = match list.table {
        ListedTable::Creatures | ListedTable::Units => {
            let facts = Facts::of(design);
            (facts.rows, facts.listed)
        }
        ListedTable::Moves | ListedTable::Abilities => {
            with_columns(describe.list(Listing::Moves, design))
        }
        ListedTable::Statuses | ListedTable::Items => {
            let (table, rules) = (<&str>::from(list.table), design.rules.name);
            let rows = describe.list_other(table, &design.catalogue);
            with_columns(rows.ok_or(message!("cli-no-such-list", table, rules))?)
        }
    };
    if let Some(name) = &list.sort {
        let column = column(name, &rows).at_option("sort")?;
        rows.sort_by(|a, b| {
            let [a, b] = [a, b].map(|row| cell_of(row, &column));
            match (a.as_f64(), b.as_f64()) {
                (Some(a), Some(b)) => b.total_cmp(&a),
                (a, b) if a.or(b).is_some() => b.is_some().cmp(&a.is_some()),
                _ => folded(a).cmp(&folded(b)),
            }
        });
    }
    let parse =
        |test: &String| Condition::parse(test, &rows, &listed).at(format_args!("--where {test}"));
    let tests: Vec<Condition> = list.tests.iter().map(parse).collect::<Result<_>>()?;
    rows.retain(|row| tests.iter().all(|test| test.holds(row)));
    if list.reverse {
        rows.reverse();
    }
    rows.truncate(list.first.unwrap_or(usize::MAX));
    rows.iter_mut()
        .for_each(|row| row.retain(|column, _| listed.contains(column)));
    if rows.is_empty() && style != Style::Json {
        output::tell(message!("cli-nothing-matches"));
        return Ok(());
    }
    table::print(&rows, style)
}
