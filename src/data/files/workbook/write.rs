//! Tables as the sheets of an `.xlsx` or an `.ods`. Text is written as text, never as a formula.

use serde_json::Value;

use super::{cell_text, check_cells, open_archive};
use crate::text::{Error, Result};

/// A sheet's name and its lines, of which the first is the header.
pub type Sheet<'a> = (&'a str, Vec<Vec<Value>>);

pub fn xlsx(sheets: &[Sheet]) -> Result<Vec<u8>> {
    use rust_xlsxwriter::{Format, Workbook, XlsxError};
    let write = || -> Result<_, XlsxError> {
        let mut book = Workbook::new();
        for (name, lines) in sheets {
            let sheet = book.add_worksheet().set_name(*name)?;
            for (row, column, value) in cells(lines) {
                match (value.as_f64(), value.as_bool()) {
                    (Some(number), _) => sheet.write_number(row, column, number)?,
                    (_, Some(on)) => sheet.write_boolean(row, column, on)?,
                    _ => sheet.write_string(row, column, cell_text(value))?,
                };
            }
            sheet
                .set_row_format(0, &Format::new().set_bold())?
                .set_freeze_panes(1, 0)?
                .autofit();
        }
        book.save_to_buffer()
    };
    within_limits(sheets, || write().map_err(Error::new))
}

pub fn ods(sheets: &[Sheet]) -> Result<Vec<u8>> {
    use spreadsheet_ods::{CellStyle, WorkBook};
    within_limits(sheets, || {
        let (mut book, mut bold) = (WorkBook::new_empty(), CellStyle::new_empty());
        bold.set_font_bold();
        let bold = book.add_cellstyle(bold);
        for (name, lines) in sheets {
            let mut sheet = spreadsheet_ods::Sheet::new(*name);
            for (row, column, value) in cells(lines) {
                match (value.as_f64(), value.as_bool()) {
                    _ if row == 0 => {
                        sheet.set_styled_value(row, column.into(), cell_text(value), &bold)
                    }
                    (Some(number), _) => sheet.set_value(row, column.into(), number),
                    (_, Some(on)) => sheet.set_value(row, column.into(), on),
                    _ => sheet.set_value(row, column.into(), cell_text(value)),
                }
            }
            sheet.split_row_header(0);
            book.push_sheet(sheet);
        }
        spreadsheet_ods::write_ods_buf(&mut book, Vec::new()).map_err(Error::new)
    })
}

/// Refuses a workbook that could not be read again.
fn within_limits(sheets: &[Sheet], write: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    let lines = sheets.iter().flat_map(|(_, lines)| lines);
    check_cells(lines.map(Vec::len).sum())?;
    let bytes = write()?;
    open_archive(&bytes)?;
    Ok(bytes)
}

/// Each cell that holds something, with its row and column.
fn cells(lines: &[Vec<Value>]) -> impl Iterator<Item = (u32, u16, &Value)> {
    (0..).zip(lines).flat_map(|(row, line)| {
        let filled = (0..).zip(line).filter(|(_, value)| !value.is_null());
        filled.map(move |(column, value)| (row, column, value))
    })
}
