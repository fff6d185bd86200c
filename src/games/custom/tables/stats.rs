//! Which of the designer's own columns are stats. One that holds only numbers and formulas is, and any
//! other is a class or a note.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{cells::Cells, read::ReadRow, vocabulary::Vocabulary};
use crate::{
    data::{Row, files::workbook::check_cell, names},
    games::custom::formulas::{Name, Property, key},
    sim::Knobs,
    text::{At, Error, Result, bail},
};

pub const MOST_STATS: usize = 256;

/// The pools that every game has.
pub const USUAL_POOLS: [&str; 2] = ["hp", "shield"];

/// A column that is not declared, in one table.
#[derive(Default)]
struct Candidate {
    /// The keys of the stats that its formulas read, each with the first row to do so.
    reads: BTreeMap<String, usize>,
    /// Why it is no stat, if it is none.
    fault: Option<Error>,
}

/// A column's table and key.
type Heading = (&'static str, String);

/// Gives each row its cells that are stats, and the vocabulary its stats and pools.
pub fn sort_out(
    rows: &mut [&mut ReadRow],
    knobs: &Knobs,
    vocabulary: &mut Vocabulary,
) -> Result<()> {
    let mut candidates = BTreeMap::<Heading, Candidate>::new();
    let (mut found, mut in_order) = (Vec::new(), Vec::new());
    for (place, row) in rows.iter().enumerate() {
        let (schema, mut cells) = (row.cells.schema, Cells::new(row.cells.schema));
        for (heading, cell) in
            own_columns(row.source.fields()).filter(|(heading, _)| schema.column(heading).is_none())
        {
            let column = key(heading);
            let read = check_cell(cell)
                .and_then(|()| cells.set(&column, cell, row.source.marks()))
                .at(heading);
            let formula = read.and_then(|()| cells.formula(&column));
            let candidate = candidates
                .entry((schema.what, column))
                .or_insert_with_key(|heading| {
                    in_order.push(heading.clone());
                    Candidate::default()
                });
            match formula {
                Ok(formula) => {
                    for name in formula
                        .names()
                        .into_iter()
                        .filter(|name| knobs.get(name).is_none())
                    {
                        if let Name::Of(_, Property::Stat(stat)) = Name::parse(name) {
                            candidate.reads.entry(stat).or_insert(place);
                        }
                    }
                }
                Err(error) => {
                    _ = candidate
                        .fault
                        .get_or_insert_with(|| row.source.locate(error))
                }
            }
        }
        found.push(cells);
        if candidates.len() > 16 * MOST_STATS {
            bail!("custom-error-too-many-stats", limit = MOST_STATS);
        }
    }
    while set_aside_readers_of_unknown_names(&mut candidates, rows, vocabulary) {}
    for ((table, column), candidate) in &candidates {
        match &candidate.fault {
            // The rules themselves read the columns of pools, and a status's column that names a stat.
            Some(fault) if is_read_by_rules(table, column, vocabulary) => return Err(fault.clone()),
            Some(fault) => _ = vocabulary.not_stats.insert(column.clone(), fault.clone()),
            None => {}
        }
    }
    for (row, cells) in rows.iter_mut().zip(found) {
        let is_stat = |column: &str| {
            candidates
                .get(&(cells.schema.what, column.to_owned()))
                .is_some_and(|one| one.fault.is_none())
        };
        for (heading, _) in
            own_columns(row.source.fields()).filter(|(heading, _)| is_stat(&key(heading)))
        {
            row.source.mark_read(heading);
        }
        row.cells.row.extend(
            cells
                .row
                .iter()
                .filter(|(column, _)| is_stat(column))
                .map(|(column, cell)| (column.clone(), cell.clone())),
        );
    }
    vocabulary.own_stats = in_order
        .into_iter()
        .filter(|heading| candidates[heading].fault.is_none())
        .collect();
    if vocabulary
        .own_stats
        .iter()
        .map(|(_, stat)| stat)
        .unique()
        .count()
        > MOST_STATS
    {
        bail!("custom-error-too-many-stats", limit = MOST_STATS);
    }
    Ok(())
}

/// A row's cells, without those whose heading is missing or marks a note.
fn own_columns(row: &Row) -> impl Iterator<Item = (&String, &serde_json::Value)> {
    row.iter()
        .filter(|(heading, _)| !heading.starts_with('#') && heading.contains(char::is_alphabetic))
}

fn is_read_by_rules(table: &str, column: &str, vocabulary: &Vocabulary) -> bool {
    let pool = column
        .strip_prefix("max_")
        .or(column.strip_suffix("_regen"))
        .unwrap_or(column);
    vocabulary.pools.iter().any(|known| known == pool)
        || (table != "unit" && vocabulary.stats.contains(column))
}

/// Brings the vocabulary up to date, and faults each candidate that reads a name which is not in it.
/// Returns whether there was any.
fn set_aside_readers_of_unknown_names(
    candidates: &mut BTreeMap<Heading, Candidate>,
    rows: &[&mut ReadRow],
    vocabulary: &mut Vocabulary,
) -> bool {
    let is_faulty_in_units = |column: &String| {
        candidates
            .get(&("unit", column.clone()))
            .is_some_and(|one| one.fault.is_some())
    };
    let sound = candidates
        .iter()
        .filter(|((_, column), one)| one.fault.is_none() && !is_faulty_in_units(column));
    let stats = BTreeSet::from_iter(sound.map(|((_, column), _)| column.clone()));
    let own_pools = stats.iter().filter_map(|stat| stat.strip_prefix("max_"));
    vocabulary.pools = USUAL_POOLS
        .into_iter()
        .chain(own_pools)
        .unique()
        .map(String::from)
        .collect();
    let of_pools = vocabulary
        .pools
        .iter()
        .flat_map(|pool| columns_of_pool(pool));
    vocabulary.stats = of_pools
        .chain(["speed", "level", "cost"].map(String::from))
        .chain(stats.iter().cloned())
        .collect();

    let faults = candidates
        .iter()
        .filter(|(_, one)| one.fault.is_none())
        .filter_map(|(heading, one)| {
            let (name, &row) = one
                .reads
                .iter()
                .find(|(name, _)| !vocabulary.stats.contains(*name))?;
            // The cell to mend may be one of the column that this one reads.
            let cause = candidates
                .get(&("unit", name.clone()))
                .and_then(|read| read.fault.clone());
            let unknown = || {
                rows[row]
                    .source
                    .locate(names::unknown("name", name, &vocabulary.stats).at(&heading.1))
            };
            Some((heading.clone(), cause.unwrap_or_else(unknown)))
        });
    let faults = Vec::from_iter(faults);
    for (heading, fault) in &faults {
        candidates.entry(heading.clone()).or_default().fault = Some(fault.clone());
    }
    !faults.is_empty()
}

/// The keys of a pool itself, of its maximum and of what it gains a second.
pub fn columns_of_pool(pool: &str) -> [String; 3] {
    [
        pool.to_owned(),
        format!("max_{pool}"),
        format!("{pool}_regen"),
    ]
}

/// Refuses a column of numbers that cannot be the stat which its author meant. `read` has the stats that the
/// rules or any formula read.
pub fn check_column(row: &ReadRow, column: &str, read: &BTreeSet<String>) -> Result<()> {
    if Name::RESERVED.contains(&column) {
        bail!("custom-error-reserved-column", name = column);
    } else if read.contains(column) || column.ends_with(char::is_numeric) {
        return Ok(());
    }
    let declared = row.cells.schema.columns.iter().map(|known| known.name);
    // Two stats of one table may be spelt nearly alike on purpose, as `vs_archer` and `vs_archers`.
    let lacking = read
        .iter()
        .map(String::as_str)
        .filter(|stat| !row.source.unnoticed().has(&[stat]));
    if let Some(meant) = declared
        .chain(lacking)
        .find(|known| names::is_slip_for(column, known) || names::is_same_key(column, known))
    {
        bail!("error-misspelt-column", name = column, meant);
    } else if let Some(pool) = column.strip_suffix("_regen") {
        bail!("custom-error-regen-without-pool", name = column, pool);
    }
    Ok(())
}
