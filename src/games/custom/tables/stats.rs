//! Which of the designer's own columns are stats. One that holds only numbers and formulas is, and any
//! other is a class or a note.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::Value;

use super::{cells::Cells, columns::UNITS, read::ReadRow, vocabulary::Vocabulary};
use crate::{
    data::{cell_of, files::workbook::check_cell, names, raw},
    games::custom::formulas::{Name, Property, key},
    sim::Knobs,
    text::{At, Error, Result, bail, message},
};

pub const MOST_STATS: usize = 256;
/// The most columns of the designer's own, with the classes and the notes.
const MOST_CANDIDATES: usize = 16 * MOST_STATS;
/// The pools that every game has.
pub const USUAL_POOLS: [&str; 2] = ["hp", "shield"];

/// A column that is not declared, in one table.
#[derive(Default)]
struct Candidate {
    /// How many other columns were met before it.
    order: usize,
    has_number: bool,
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
    let mut candidates = BTreeMap::new();
    let read =
        |(place, row): (usize, &&mut ReadRow)| read_own_cells(row, place, knobs, &mut candidates);
    let found: Vec<_> = rows.iter().enumerate().map(read).try_collect()?;
    while set_aside_readers_of_unknown_names(&mut candidates, rows, vocabulary) {}

    let by_rules = BTreeSet::from_iter(read_by_rules(&vocabulary.pools));
    for (heading @ (_, column), one) in candidates.iter().sorted_by_key(|(_, one)| one.order) {
        let is_meant_as_pool = column.starts_with("max_") && one.has_number;
        match &one.fault {
            // No status changes a level, so words under that heading are a class of items.
            Some(_) if column == "level" => {}
            Some(fault) if is_meant_as_pool || by_rules.contains(column) => {
                return Err(fault.clone());
            }
            Some(fault) => {
                _ = vocabulary
                    .not_stats
                    .entry(column.clone())
                    .or_insert(fault.clone())
            }
            None => vocabulary.own_stats.push(heading.clone()),
        }
    }

    let stats = vocabulary.own_stats.iter().map(|(_, stat)| stat);
    if stats.filter(|stat| !is_built_in(stat)).unique().count() > MOST_STATS {
        bail!("custom-error-too-many-stats", limit = MOST_STATS);
    }

    for (row, own) in rows.iter_mut().zip(found) {
        for (place, heading, cell) in own
            .into_iter()
            .filter(|(_, heading, _)| candidates[heading].fault.is_none())
        {
            row.source.mark_read_at(place);
            row.cells.row.extend(cell.map(|cell| (heading.1, cell)));
        }
    }
    Ok(())
}

/// Reads each cell of a row's own columns as a stat, and notes in `candidates` how that went.
/// Gives each one's place in the row, its heading and its value.
fn read_own_cells(
    row: &ReadRow,
    row_place: usize,
    knobs: &Knobs,
    candidates: &mut BTreeMap<Heading, Candidate>,
) -> Result<Vec<(usize, Heading, Option<Value>)>> {
    let (schema, mut found) = (row.cells.schema, Vec::new());
    let is_own = |title: &str| {
        !title.starts_with('#')
            && title.contains(char::is_alphabetic)
            && schema.column(title).is_none()
    };
    for (place, (title, cell)) in row
        .source
        .fields()
        .iter()
        .enumerate()
        .filter(|(_, (title, _))| is_own(title))
    {
        let (heading, order) = ((schema.what, key(title)), candidates.len());
        if order > MOST_CANDIDATES {
            bail!("custom-error-too-many-stats", limit = MOST_STATS);
        }
        let candidate = candidates.entry(heading.clone()).or_insert(Candidate {
            order,
            ..Candidate::default()
        });
        let (column, mut cells) = (&heading.1, Cells::new(schema));
        let read = check_cell(cell)
            .at(title)
            .and_then(|()| cells.read(column, (title, cell), row.source.marks()));
        let is_number = cell_of(&cells.row, column).is_number();
        candidate.has_number |= is_number;
        match read.and_then(|()| (!is_number).then(|| cells.formula(column)).transpose()) {
            Ok(None) => {}
            Ok(Some(formula)) => {
                for name in formula
                    .names()
                    .into_iter()
                    .filter(|name| knobs.get(name).is_none())
                {
                    // No stat of a unit reads the fight, so there a word such as `allies` is a class.
                    let stat = match Name::parse(name) {
                        Name::Of(_, Property::Stat(stat)) => stat,
                        _ if schema.what == UNITS.what
                            && formula.to_string().eq_ignore_ascii_case(name)
                            && !name.contains('.') =>
                        {
                            name.to_owned()
                        }
                        _ => continue,
                    };
                    candidate.reads.entry(stat).or_insert(row_place);
                }
            }
            Err(error) => {
                _ = candidate
                    .fault
                    .get_or_insert_with(|| row.source.locate(error))
            }
        }
        let value = cells.row.swap_remove(column);
        found.push((place, heading, value));
    }
    Ok(found)
}

/// The keys of the stats that the rules themselves read, in a game with these pools.
pub fn read_by_rules(pools: &[impl AsRef<str>]) -> impl Iterator<Item = String> {
    let of_pools = pools.iter().flat_map(|pool| columns_of_pool(pool.as_ref()));
    of_pools.chain(["speed", "level", "cost"].map(String::from))
}

/// Whether every game has this stat.
pub fn is_built_in(stat: &str) -> bool {
    read_by_rules(&USUAL_POOLS).any(|known| known == stat)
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
            .get(&(UNITS.what, column.clone()))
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
    vocabulary.stats = read_by_rules(&vocabulary.pools)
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
                .get(&(UNITS.what, name.clone()))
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
pub fn check_column(
    row: &ReadRow,
    column: &str,
    read: &BTreeSet<String>,
    pools: &[String],
) -> Result<()> {
    let (schema, source) = (row.cells.schema, row.source.unnoticed());
    if Name::RESERVED.contains(&column) && (read.contains(column) || schema.what != UNITS.what) {
        bail!("custom-error-reserved-column", name = column);
    } else if read.contains(column) || column.ends_with(char::is_numeric) {
        return Ok(());
    } else if let Some(pool) = column.strip_suffix("_regen") {
        bail!(
            "custom-error-regen-without-pool",
            name = column,
            pool,
            pools = pools.join(", ")
        );
    }
    let is_slip =
        |known: &&str| names::is_slip_for(column, known) || names::is_same_key(column, known);
    let is_lacking = |known: &&str| !source.has(&[known]);
    let declared = || schema.columns.iter().map(|known| known.name);
    let other_word = || {
        declared()
            .filter(is_lacking)
            .find(|known| raw::may_mean(column, known, |_| true))
    };
    // Two stats of one table may be spelt nearly alike on purpose, as `vs_archer` and `vs_archers`.
    let stat = || {
        read.iter()
            .map(String::as_str)
            .filter(is_slip)
            .find(is_lacking)
    };
    match declared().find(is_slip).or_else(other_word).or_else(stat) {
        Some(meant) => Err(
            Error::from(message!("error-misspelt-column", name = column, meant))
                .with_notes([message!("advice-misspelt")]),
        ),
        None => Ok(()),
    }
}
