//! Writing edited tables into their workbook. No cell moves if that can be helped, since a spreadsheet's
//! formulas and formats go by places: a deleted row or column is emptied, and a new one takes a free place.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{TextTable, alignment::Alignment, stored::StoredTable, value_of};
use crate::{
    data::{
        files::{
            Line,
            workbook::{self, Change},
        },
        raw::{Sheet, rewrite::workbook::edit},
    },
    text::{Result, Warnings},
};

/// The workbook with each table's edits in it. A table that it lacks gets a sheet.
pub fn edited(
    mut bytes: Vec<u8>,
    tables: &[(Option<StoredTable>, &TextTable)],
    warnings: &mut Warnings,
) -> Result<Vec<u8>> {
    let (sheets, mut all, no_sheet) = (workbook::read(&bytes)?, Vec::new(), Sheet::default());
    for (old, new) in tables {
        let lines = sheets
            .iter()
            .find(|sheet| sheet.name == new.title)
            .map_or(&[][..], |sheet| &sheet.lines);
        let nothing = StoredTable {
            table: TextTable::default(),
            sheet: &no_sheet,
            columns: Vec::new(),
        };
        if old.is_none() {
            bytes = workbook::with_sheet(&bytes, &new.title)?;
        }
        all.extend(changes(old.as_ref().unwrap_or(&nothing), new, lines));
    }
    edit(&bytes, &all, warnings)
}

/// A place for each item: its `old` one if it has one and the order allows, or else the next from `first`
/// on that `is_free`.
fn places(
    old: impl Iterator<Item = Option<usize>>,
    first: usize,
    is_free: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let place = |next: &mut usize, old: Option<usize>| {
        let place = old
            .filter(|old| old >= next)
            .or_else(|| (*next..).find(|&place| is_free(place)))?;
        *next = place + 1;
        Some(place)
    };
    old.scan(first, place).collect()
}

/// `lines` are all of the table's sheet, with whatever stands above, below and beside the table.
fn changes<'a>(old: &StoredTable, new: &'a TextTable, lines: &[Line]) -> Vec<Change<'a>> {
    let alignment = Alignment::between(&old.table, new);
    let header = (old.sheet.header_line as usize).max(1) - 1;
    let old_rows = Vec::from_iter(old.sheet.rows.iter().map(|row| row.line as usize - 1));
    let filled = lines.iter().flat_map(|(line, cells)| {
        let own = cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| !cell.is_null() && *cell != "");
        own.map(|(column, _)| [*line as usize - 1, column])
    });
    let filled = BTreeSet::from_iter(filled.filter(|[row, _]| *row >= header));
    let taken = |axis: usize, own: &[usize]| {
        let own = BTreeSet::from_iter(own);
        BTreeSet::from_iter(
            filled
                .iter()
                .map(|cell| cell[axis])
                .filter(|place| !own.contains(place)),
        )
    };
    let (taken_rows, taken_columns) = (taken(0, &old_rows), taken(1, &old.columns));
    let rows = places(
        alignment.rows.iter().map(|was| Some(old_rows[(*was)?])),
        header + 1,
        |row| !taken_rows.contains(&row),
    );
    let columns = alignment
        .columns
        .iter()
        .map(|was| Some(old.columns[(*was)?]));
    let columns = places(
        columns,
        old.columns.first().copied().unwrap_or(0),
        |column| !taken_columns.contains(&column),
    );

    let texts = |table: &TextTable, rows: &[usize], columns: &[usize]| {
        let lines = std::iter::once((&header, &table.headings)).chain(rows.iter().zip(&table.rows));
        let cells = lines.flat_map(|(&row, cells)| {
            columns
                .iter()
                .zip(cells)
                .map(move |(&column, text)| ([row, column], text.clone()))
        });
        BTreeMap::from_iter(cells.filter(|(_, text)| !text.is_empty()))
    };
    let (mut before, after) = (
        texts(&old.table, &old_rows, &old.columns),
        texts(new, &rows, &columns),
    );
    // A deleted row would still be read if it kept a cell that has no heading.
    let deleted = &BTreeSet::from_iter(old_rows) - &BTreeSet::from_iter(rows);
    let strays = filled
        .iter()
        .filter(|[row, column]| deleted.contains(row) && *column < old.sheet.headings.len());
    strays.for_each(|&cell| drop(before.insert(cell, String::new())));

    let cells = BTreeSet::from_iter(before.keys().chain(after.keys()));
    let change = |cell @ &[row, column]: &[usize; 2]| {
        let value = match (before.get(cell), after.get(cell)) {
            (_, None) => Value::Null,
            // Its format would show a number as a percentage, which means something else.
            (Some(was), Some(text)) if was.ends_with('%') => text.as_str().into(),
            (_, Some(text)) => value_of(text),
        };
        Change {
            sheet: &new.title,
            row: row as u32,
            column: column as u32,
            value,
        }
    };
    cells
        .into_iter()
        .filter(|&cell| before.get(cell) != after.get(cell))
        .map(change)
        .collect()
}
