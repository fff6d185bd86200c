//! `duelyard list`: a ruleset's rows, filtered and sorted.

use super::{output, table};
use crate::{
    args::{List, Style},
    data::condition::{Condition, column, folded},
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
    let parse = |test: &String| Condition::parse(test, &rows).at(format_args!("--where {test}"));
    let tests: Vec<Condition> = list.tests.iter().map(parse).collect::<Result<_>>()?;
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
