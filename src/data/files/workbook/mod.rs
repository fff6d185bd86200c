//! Workbooks of Excel and LibreOffice, as sheets of lines.

pub mod write;

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Reader, Sheets};
use quick_xml::events::{BytesStart, Event};
use serde_json::Value;
use zip::ZipArchive;

use super::Line;
use crate::text::{Error, Result, bail, message};

/// In all of a workbook's sheets, with the empty ones before a row's last.
const MOST_CELLS: usize = 4_000_000;
const MOST_UNPACKED_BYTES: u64 = 512 << 20;

/// Whether it starts as `.xlsx` and `.ods` do, or as the older `.xls`.
pub fn is_workbook(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..])
}

/// The name and the lines of each sheet that has any.
pub fn read(bytes: &[u8]) -> Result<Vec<(String, Vec<Line>)>> {
    if bytes.starts_with(b"PK") {
        check_packed(bytes)?;
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| message!("error-bad-workbook"))?;
    let (mut sheets, mut count) = (Vec::new(), 0);
    for name in book.sheet_names() {
        let mut lines: Vec<Line> = Vec::new();
        each_cell(&mut book, &name, &mut |[row, column], cell| {
            let (number, column) = (u64::from(row) + 1, column as usize);
            let (_, cells) = match lines.last_mut() {
                Some(line) if line.0 == number => line,
                _ => lines.push_mut((number, Vec::new())),
            };
            count += (column + 1).saturating_sub(cells.len());
            check_cells(count)?;
            cells.resize(cells.len().max(column + 1), Value::Null);
            cells[column] = value(cell);
            Ok(())
        })
        .map_err(|error| error.at(&name))?;
        sheets.extend((!lines.is_empty()).then_some((name, lines)));
    }
    Ok(sheets)
}

/// Visits the cells that hold something, row by row.
fn each_cell(
    book: &mut Sheets<Cursor<&[u8]>>,
    sheet: &str,
    visit: &mut dyn FnMut([u32; 2], Data) -> Result<()>,
) -> Result<()> {
    // As a range, one stray cell in a far corner would fill the memory.
    if let Sheets::Xlsx(book) = book {
        let mut cells = match book.worksheet_cells_reader(sheet) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(()),
            cells => cells.map_err(damaged)?,
        };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            match cell.get_value().clone().into() {
                Data::Empty => {}
                data => visit(cell.get_position().into(), data)?,
            }
        }
        return Ok(());
    }
    let range = book.worksheet_range(sheet).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().try_for_each(|(row, column, data)| {
        visit([top + row as u32, left + column as u32], data.clone())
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
fn check_packed(bytes: &[u8]) -> Result<()> {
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
    archive
        .by_name("content.xml")
        .map_or(Ok(()), check_ods_cells)
}

/// An `.ods` says how often a row or a cell repeats, and `calamine` spells all of them out.
fn check_ods_cells(content: impl Read) -> Result<()> {
    let repeats = |tag: &BytesStart, name: &str| {
        let times = tag.try_get_attribute(name).ok().flatten();
        times
            .and_then(|times| times.value.parse::<u32>().ok())
            .unwrap_or(1) as usize
    };
    let (mut xml, mut buffer) = (
        quick_xml::Reader::from_reader(BufReader::new(content)),
        Vec::new(),
    );
    let (mut earlier, mut row, mut column, mut height, mut width) = (0, 0, 0, 0_usize, 0);
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => {
                    (earlier, row, height, width) = (earlier + height * width, 0, 0, 0)
                }
                "table:table-row" => {
                    (row, column) = (row + repeats(&tag, "table:number-rows-repeated"), 0)
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    column += repeats(&tag, "table:number-columns-repeated");
                    let is_content =
                        |key: &str| key.starts_with("office:") || key == "table:formula";
                    if tag.attributes().flatten().any(|one| is_content(one.key.0)) {
                        (height, width) = (row, width.max(column));
                        check_cells(height.saturating_mul(width).saturating_add(earlier))?;
                    }
                }
                _ => {}
            },
            _ => {}
        }
        buffer.clear();
    }
}
