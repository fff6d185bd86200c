//! Writing an edited table into the text of its CSV file.

use itertools::Itertools;

use super::{
    TextTable,
    alignment::{Alignment, reversed},
    stored::StoredTable,
    value_of,
};
use crate::{
    data::{
        files::{self, csv::marked},
        raw::{
            Sheet,
            rewrite::{
                csv::{cell_text, cells, line_starts},
                range_of,
            },
        },
    },
    text::{Result, bail, message},
};

/// A column of the new file: its place in the old file, and in the edited table. One that has no heading
/// is in no table.
type Slot = (Option<usize>, Option<usize>);

fn written(text: &str, old: Option<&str>, sheet: &Sheet) -> String {
    // Text that only looks like a number, such as `007`, keeps its spelling.
    cell_text(text, value_of(text).is_number(), old, sheet)
}

/// A file for a table that is new in its folder, with the separator and the decimal mark of `model`.
pub fn new_file(table: &TextTable, model: Option<&StoredTable>) -> String {
    let usual = Sheet::default();
    let sheet = model.map_or(&usual, |model| model.sheet);
    let delimiter = char::from(sheet.delimiter.unwrap_or(b',')).to_string();
    let line = |cells: &Vec<String>| {
        cells
            .iter()
            .map(|text| written(text, None, sheet))
            .join(&delimiter)
            + "\n"
    };
    marked(&String::from_iter(
        std::iter::once(&table.headings)
            .chain(&table.rows)
            .map(line),
    ))
}

/// The file's text with the edits in it. Every other cell, and every title and comment, stays as it is written.
pub fn edited(text: &str, old: &StoredTable, new: &TextTable) -> Result<String> {
    let (sheet, alignment) = (old.sheet, Alignment::between(&old.table, new));
    let Some(delimiter) = sheet.delimiter.map(char::from) else {
        bail!("error-cannot-rewrite");
    };
    let (slots, starts) = (slots(old, &alignment), line_starts(text));
    let has_same_columns = slots
        .iter()
        .map(|slot| slot.0)
        .eq((0..sheet.headings.len()).map(Some));
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let record = |line: u64| {
        let start = starts.get(line as usize - 1).copied().unwrap_or(text.len());
        let old = cells(text[start..].trim_start_matches('\u{FEFF}'), delimiter);
        (
            range_of(old[0], text).start..range_of(old[old.len() - 1], text).end,
            old,
        )
    };
    let joined = |old: &[&str], edit: &dyn Fn(usize) -> Option<String>| {
        let cell = |&(place, column): &Slot| {
            let old = place.and_then(|place| old.get(place).copied());
            column
                .and_then(edit)
                .map_or(old.unwrap_or("").to_owned(), |text| {
                    written(&text, old, sheet)
                })
        };
        slots.iter().map(cell).join(&delimiter.to_string())
    };

    let mut splices = Vec::new();
    let mut rewrite = |line: u64, edit: &dyn Fn(usize) -> Option<String>| {
        let (range, old) = record(line);
        if !has_same_columns || (0..new.headings.len()).any(|column| edit(column).is_some()) {
            splices.push((range, joined(&old, edit)));
        }
    };
    rewrite(sheet.header_line, &|column| {
        let was = alignment.columns[column].map(|place| &old.table.headings[place]);
        (was != Some(&new.headings[column])).then(|| new.headings[column].clone())
    });
    sheet
        .summaries
        .iter()
        .for_each(|row| rewrite(row.line, &|_| None));
    let (mut added, mut last_line) = (Vec::new(), sheet.header_line);
    for (row, cells) in new.rows.iter().enumerate() {
        let edit = |column| {
            (alignment.old_cell(&old.table, row, column) != Some(&cells[column]))
                .then(|| cells[column].clone())
        };
        match alignment.rows[row] {
            Some(place) => {
                last_line = sheet.rows[place].line;
                rewrite(last_line, &edit);
            }
            None => {
                let end = record(last_line).0.end;
                added.push((end..end, format!("{line_end}{}", joined(&[], &edit))));
            }
        }
    }
    let kept = reversed(&alignment.rows, sheet.rows.len());
    for (row, _) in sheet
        .rows
        .iter()
        .zip(kept)
        .filter(|(_, kept)| kept.is_none())
    {
        let range = record(row.line).0;
        let break_before = if text[..range.start].ends_with("\r\n") {
            2
        } else {
            1
        };
        splices.push((range.start - break_before..range.end, String::new()));
    }
    splices.extend(added);
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    Ok(files::spliced(text, splices).ok_or(message!("error-cannot-rewrite"))?)
}

fn slots(old: &StoredTable, alignment: &Alignment) -> Vec<Slot> {
    let mut unnamed = (0..old.sheet.headings.len())
        .filter(|place| !old.columns.contains(place))
        .peekable();
    let mut slots = Vec::new();
    for (column, was) in alignment.columns.iter().enumerate() {
        let place = was.map(|was| old.columns[was]);
        while let Some(before) = unnamed.next_if(|&unnamed| Some(unnamed) < place) {
            slots.push((Some(before), None));
        }
        slots.push((place, Some(column)));
    }
    slots.extend(unnamed.map(|place| (Some(place), None)));
    slots
}
