//! Workbooks of Excel and LibreOffice, as sheets of lines.

mod edit;
mod fault;
mod grid;
mod ods;
pub mod write;
mod xlsx;

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Sheets};
use serde_json::Value;
use zip::ZipArchive;

#[cfg(feature = "window")]
pub use self::edit::new_sheet::with_sheet;
use self::grid::{Grid, Look};
pub use self::{
    edit::{Change, edit},
    fault::check_cell,
};
use super::{Line, csv};
use crate::{
    data::{names, number::shortest},
    text::{At, Error, Result, bail, message},
};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The part of an `.ods` that holds its sheets.
const ODS_CONTENT: &str = "content.xml";
/// In all of a workbook's sheets, with the empty ones before a row's last.
const MOST_CELLS: usize = 4_000_000;
const MOST_UNPACKED_BYTES: u64 = 512 << 20;

/// Whether it starts as `.xlsx` and `.ods` do, or as the older `.xls`.
pub fn is_workbook(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..])
}

#[derive(PartialEq)]
pub struct Worksheet {
    pub name: String,
    pub is_hidden: bool,
    pub lines: Vec<Line>,
}

/// Each sheet that has any lines.
pub fn read(bytes: &[u8]) -> Result<Vec<Worksheet>> {
    let mut sheets = Vec::new();
    read_sheets(bytes, false, |name, is_hidden, grid, look| {
        let (name, lines) = (name.to_owned(), grid.take_lines(&look)?);
        sheets.extend((!lines.is_empty()).then_some(Worksheet {
            name,
            is_hidden,
            lines,
        }));
        Ok(())
    })?;
    Ok(sheets)
}

/// Hands `take` each sheet's name, whether it is hidden, its cells and its look. Gives the names
/// that the workbook defines, each with what it stands for.
fn read_sheets(
    bytes: &[u8],
    wants_formulas: bool,
    mut take: impl FnMut(&str, bool, &mut Grid, Look) -> Result<()>,
) -> Result<Vec<(String, String)>> {
    let (mut looks, mut has_false_zeros) = (Vec::new().into_iter(), false);
    if bytes.starts_with(b"PK") {
        let mut archive = open_archive(bytes)?;
        has_false_zeros = xlsx::has_false_zeros(&mut archive);
        if let Ok(content) = archive.by_name(ODS_CONTENT) {
            looks = ods::survey(content)?.into_iter();
        }
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| message!("error-bad-workbook"))?;
    let mut grid = Grid::default();
    for sheet in book.sheets_metadata().to_vec() {
        let (name, is_hidden) = (&sheet.name, sheet.visible != SheetVisible::Visible);
        let look = match &mut book {
            Sheets::Xlsx(book) => {
                xlsx::read(book, name, &mut grid, has_false_zeros, wants_formulas)
            }
            book => read_range(book, name, &mut grid).map(|()| looks.next().unwrap_or_default()),
        };
        let look = look.at(name)?;
        for &(row, column) in &look.uncomputed {
            grid.set(row, column, fault::uncomputed(row, column))?;
        }
        take(name, is_hidden, &mut grid, look).at(name)?;
    }
    Ok(book.defined_names().to_vec())
}

fn read_range(book: &mut Sheets<Cursor<&[u8]>>, sheet: &str, grid: &mut Grid) -> Result<()> {
    let range = book.worksheet_range(sheet).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().try_for_each(|(row, column, data)| {
        let (row, column) = (top + row as u32, left + column as u32);
        grid.set(row, column, value(row, column, data.clone()))
    })
}

fn value(row: u32, column: u32, cell: Data) -> Value {
    match cell {
        Data::Int(number) => number.into(),
        Data::Float(real) => shortest(as_shown(real)),
        Data::Error(error) => fault::error(row, column, error.to_string()),
        Data::Bool(on) => on.into(),
        // A spreadsheet makes a date of what looks like one. Its number of days is not what was typed.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}").into()
        }
        other => other.to_string().trim().into(),
    }
}

/// A spreadsheet shows 15 digits, so what is 55.00000000000001 after its arithmetic is 55 to its
/// user. A number that is long even so, such as a third, keeps all its digits.
fn as_shown(number: f64) -> f64 {
    let rounded = |digits: usize| format!("{number:.*e}", digits - 1).parse::<f64>().ok();
    if number.fract() == 0.0 {
        return number;
    }
    let shown = rounded(15).filter(|&shown| Some(shown) == rounded(12));
    shown.unwrap_or(number)
}

/// A value as text that a workbook can hold.
fn cell_text(value: &Value) -> String {
    names::for_xml(&csv::cell(value))
}

/// The text of a part of the archive.
fn part(archive: &mut Archive, name: &str) -> Result<String> {
    let text = io::read_to_string(archive.by_name(name).map_err(damaged)?).map_err(damaged)?;
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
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
fn open_archive(bytes: &[u8]) -> Result<Archive<'_>> {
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
