//! Workbooks of Excel and LibreOffice, as sheets of lines.

mod grid;
mod ods;
pub mod write;

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, Sheets, Style, Xlsx, XlsxError};
use serde_json::{Value, json};
use zip::ZipArchive;

use self::grid::{Grid, Look};
use super::Line;
use crate::text::{At, Error, Result, bail, message};

/// A formula that was saved with no value is an object with this field, so that nobody reads it.
pub const UNSAVED_FORMULA: &str = "=";
/// In all of a workbook's sheets, with the empty ones before a row's last.
const MOST_CELLS: usize = 4_000_000;
const MOST_UNPACKED_BYTES: u64 = 512 << 20;

/// Whether it starts as `.xlsx` and `.ods` do, or as the older `.xls`.
pub fn is_workbook(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..])
}

/// The name and the lines of each sheet that has any.
pub fn read(bytes: &[u8]) -> Result<Vec<(String, Vec<Line>)>> {
    let mut looks = Vec::new().into_iter();
    if bytes.starts_with(b"PK") {
        let mut archive = open_archive(bytes)?;
        looks = archive
            .by_name("content.xml")
            .map_or(Ok(Vec::new()), ods::survey)?
            .into_iter();
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| message!("error-bad-workbook"))?;
    let (mut sheets, mut grid) = (Vec::new(), Grid::default());
    for name in book.sheet_names() {
        let look = match &mut book {
            Sheets::Xlsx(book) => read_xlsx(book, &name, &mut grid),
            book => read_range(book, &name, &mut grid).map(|()| looks.next().unwrap_or_default()),
        };
        let lines = look.and_then(|look| grid.take_lines(&look)).at(&name)?;
        sheets.extend((!lines.is_empty()).then_some((name, lines)));
    }
    Ok(sheets)
}

/// Cell by cell, since as a range one stray cell in a far corner would fill the memory.
fn read_xlsx(book: &mut Xlsx<Cursor<&[u8]>>, sheet: &str, grid: &mut Grid) -> Result<Look> {
    let (mut look, mut has_blank) = (Look::default(), false);
    let mut cells = match book.worksheet_cells_reader(sheet) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(look),
        cells => cells.map_err(damaged)?,
    };
    let is_percent = |style: &Style| {
        style.number_format.as_ref().is_some_and(|format| {
            format.format_code.contains('%') && !format.format_code.contains(['"', '\\'])
        })
    };
    let percent_styles = Vec::from_iter(cells.styles().iter().map(is_percent));
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let (row, column) = cell.get_position();
        match cell.get_value().clone().into() {
            Data::Empty => has_blank = true,
            data => {
                grid.set(row, column, value(data))?;
                look.percentages.extend(
                    (percent_styles.get(style) == Some(&true))
                        .then_some((row..row + 1, column..column + 1)),
                );
            }
        }
    }
    drop(cells);
    if has_blank {
        let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
            if let (DataRef::Empty, Some(formula)) = (cell.value, cell.formula) {
                grid.set(cell.pos.0, cell.pos.1, json!({ UNSAVED_FORMULA: formula }))?;
            }
        }
    }
    let merged = book.merge_cells_by_sheet_name(sheet).map_err(damaged)?;
    look.merged = merged
        .iter()
        .map(|area| (area.start.0..area.end.0.saturating_add(1), area.start.1))
        .collect();
    Ok(look)
}

fn read_range(book: &mut Sheets<Cursor<&[u8]>>, sheet: &str, grid: &mut Grid) -> Result<()> {
    let range = book.worksheet_range(sheet).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().try_for_each(|(row, column, data)| {
        grid.set(top + row as u32, left + column as u32, value(data.clone()))
    })
}

fn value(cell: Data) -> Value {
    match cell {
        Data::Int(number) => number.into(),
        Data::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            (number as i64).into()
        }
        Data::Float(number) => number.into(),
        Data::Bool(on) => on.into(),
        // A spreadsheet makes a date of what looks like one. Its number of days is not what was typed.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}").into()
        }
        other => other.to_string().trim().into(),
    }
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    message!("error-damaged-workbook", cause = cause.to_string()).into()
}

fn check_cells(count: usize) -> Result<()> {
    if count > MOST_CELLS {
        bail!("error-too-many-table-cells", limit = MOST_CELLS);
    }
    Ok(())
}

/// A small archive can unpack to any size.
fn open_archive(bytes: &[u8]) -> Result<ZipArchive<Cursor<&[u8]>>> {
    let mut archive =
        ZipArchive::new(Cursor::new(bytes)).map_err(|_| message!("error-bad-workbook"))?;
    let mut left = MOST_UNPACKED_BYTES;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        let size = match part.size() {
            size if size > left => size,
            // The size that it gives may be false.
            _ => io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?,
        };
        let too_large = || message!("error-unpacks-too-large", limit = MOST_UNPACKED_BYTES >> 20);
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(archive)
}
