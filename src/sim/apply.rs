//! Writes a design's figures into a copy of the designer's own catalogue.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::prelude::*;
use crate::data::{
    FigureKey, RawTables,
    export::Table,
    files::{self, Destination, Kind, Source, csv::cell},
    raw::Rewrite,
};

/// A warning names so many things.
const MOST_NAMED: usize = 5;
/// How the key of a type's effect begins. A chart is no table of records.
const CHART_KEY: &str = "type.";

/// A figure that has been written.
#[derive(Serialize)]
pub struct Written {
    pub key: String,
    pub value: String,
    /// How many cells hold it. Each learner may have its own copy of a move.
    pub cells: usize,
}

/// `path` is the catalogue that `design` was read from. The copy is read back before it is saved,
/// and nothing is saved unless each figure has come through.
pub fn save<R: Entrants>(
    design: &Design<R>,
    path: &Path,
    to: &Destination,
    games: &Games,
    warnings: &mut Warnings,
) -> Result<Vec<Written>> {
    check_possible(path, to)?;
    let (figures, others): (Vec<_>, Vec<_>) =
        design
            .settings()
            .into_iter()
            .partition(|Setting { key, .. }| {
                FigureKey::split(key).is_some() && !key.starts_with(CHART_KEY)
            });
    if !others.is_empty() {
        let keys = listed(others.iter().map(|setting| setting.key.clone()));
        warnings.add(message!("apply-left-in-tuning", count = others.len(), keys));
    } else if figures.is_empty() {
        warnings.add(message!("apply-nothing"));
    }
    let wanted = design.plain().with(&figures, &mut default())?.catalogue;

    let tables = RawTables::open(path, &design.reading)?;
    let mut rewrite = Rewrite::new(&tables, R::Catalogue::MAIN_TABLE).at(path.display())?;
    let written = Vec::from_iter(figures.into_iter().map(|Setting { key, value }| {
        let cells = FigureKey::split(&key)
            .map(|key| wanted.cells_for(&key, &rewrite))
            .unwrap_or_default();
        let written = Written {
            key,
            value,
            cells: cells.len(),
        };
        cells
            .into_iter()
            .for_each(|(cell, text)| rewrite.set(cell, text));
        written
    }));
    let copies = rewrite.files(path)?;

    let copy: R::Catalogue =
        read_back(&copies, path.is_dir(), design, games).at(message!("apply-place-copy"))?;
    let has_come_through = |one: &&Written| match wanted.dial(&one.key) {
        Ok(dial) => copy.dial(&one.key) == Ok(dial),
        Err(_) => one.cells > 0,
    };
    let lost = Vec::from_iter(
        written
            .iter()
            .filter(|one| !has_come_through(one))
            .map(|one| one.key.clone()),
    );
    if !lost.is_empty() {
        return Err(message!("apply-no-place", keys = listed(lost.into_iter())).at(path.display()));
    }
    let others = differences(&wanted.tables(), &copy.tables());
    if !others.is_empty() {
        warnings.add(message!(
            "apply-side-effects",
            figures = listed(others.into_iter())
        ));
    }
    write(copies, path.is_dir(), to).map(|()| written)
}

fn read_back<R: Entrants>(
    copies: &[(PathBuf, Vec<u8>)],
    is_folder: bool,
    design: &Design<R>,
    games: &Games,
) -> Result<R::Catalogue> {
    let folder = tempfile::tempdir().map_err(Error::new)?;
    let within = |file: &Path| folder.path().join(file.file_name().unwrap_or_default());
    copies
        .iter()
        .try_for_each(|(file, bytes)| fs::write(within(file), bytes))
        .map_err(Error::new)?;
    let path = if is_folder {
        folder.path().to_owned()
    } else {
        within(&copies[0].0)
    };
    GameData::read(&path, &design.reading, games, &mut default())
}

/// Refuses a path that no copy of the catalogue at `path` could go to, even if it were forced.
pub fn check_possible(path: &Path, to: &Destination) -> Result<()> {
    let extension = Destination::new(path).extension();
    if path.is_dir() {
        let tables = files::table_files(path).at(path.display())?;
        to.check_possible_folder(tables.iter().flat_map(|table| table.file_name()))
    } else if to.extension() != extension {
        Err(message!("apply-other-extension", extension).at(to.path.display()))
    } else {
        to.check_possible()
    }
}

fn write(copies: Vec<(PathBuf, Vec<u8>)>, is_folder: bool, to: &Destination) -> Result<()> {
    if !is_folder {
        return to.write(Kind::Unmarked, &copies[0].1);
    }
    let file =
        |(path, bytes): (PathBuf, _)| (files::shared_name(&path).into(), Source::Bytes(bytes));
    to.write_folder(&Vec::from_iter(copies.into_iter().map(file)))
}

/// Each cell in which the copy differs, as its row's names and its column. A figure that the file
/// lacks may follow from one that has changed, as a cooldown does from a power.
fn differences(wanted: &[Table], copy: &[Table]) -> Vec<String> {
    let mut found = Vec::new();
    for (table, other) in wanted.iter().zip(copy) {
        let name = table
            .columns
            .iter()
            .position(|column| *column == "name")
            .unwrap_or_default();
        for (row, copied) in table.rows.iter().zip(&other.rows) {
            let cells = table
                .columns
                .iter()
                .zip(row)
                .zip(copied)
                .filter(|((_, own), other)| own != other);
            found.extend(
                cells.map(|((column, _), new)| {
                    format!("{} {column} {}", cell(&row[name]), cell(new))
                }),
            );
        }
    }
    found.sort();
    found.dedup();
    found
}

fn listed(items: impl Iterator<Item = String>) -> String {
    let mut items = Vec::from_iter(items.take(MOST_NAMED + 1));
    if let Some(last) = items.get_mut(MOST_NAMED) {
        *last = "…".to_owned();
    }
    items.join(", ")
}
