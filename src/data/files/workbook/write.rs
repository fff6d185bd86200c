//! Tables as the sheets of an `.xlsx` or an `.ods`. Text is written as text, never as a formula.

use serde_json::Value;

use super::{cell_text, check_cells, open_archive};
use crate::text::{Error, Result};

/// A sheet's name and its lines, of which the first is the header.
pub type Sheet<'a> = (&'a str, Vec<Vec<Value>>);

/// What a workbook tells the person who fills in a column.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// A note on the heading.
    pub help: String,
    /// What each cell offers in a list.
    pub choices: Vec<&'static str>,
    /// Whether a cell may hold something else than its choices.
    pub is_open: bool,
}

/// How many rows below a table's last still offer their choices.
const SPARE_ROWS: u32 = 200;

/// `guides` has those of each sheet's first columns. It may be shorter than `sheets`.
pub fn xlsx(sheets: &[Sheet], guides: &[&[Guide]]) -> Result<Vec<u8>> {
    use rust_xlsxwriter::{DataValidation, Format, Note, Workbook, XlsxError};
    let write = || -> Result<_, XlsxError> {
        let mut book = Workbook::new();
        for (place, (name, lines)) in sheets.iter().enumerate() {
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
            for (column, guide) in (0..).zip(guides.get(place).copied().unwrap_or_default()) {
                let note = Note::new(&guide.help)
                    .add_author_prefix(false)
                    .set_width(340)
                    .set_height(130);
                sheet
                    .insert_note(0, column, &note)?
                    .set_column_width(column, width(lines, column))?
                    .set_freeze_panes(1, 1)?;
                if !guide.choices.is_empty() {
                    let list = DataValidation::new()
                        .allow_list_strings(&guide.choices)?
                        .show_error_message(!guide.is_open);
                    sheet.add_data_validation(
                        1,
                        column,
                        lines.len() as u32 + SPARE_ROWS,
                        column,
                        &list,
                    )?;
                }
            }
        }
        book.save_to_buffer()
    };
    within_limits(sheets, || write().map_err(Error::new))
}

/// As [`xlsx`].
pub fn ods(sheets: &[Sheet], guides: &[&[Guide]]) -> Result<Vec<u8>> {
    use spreadsheet_ods::{
        CellRef, CellStyle, Length, WorkBook,
        condition::Condition,
        draw::Annotation,
        validation::{Validation, ValidationError},
    };
    const LETTER_MM: f64 = 2.1;
    within_limits(sheets, || {
        let (mut book, mut bold) = (WorkBook::new_empty(), CellStyle::new_empty());
        bold.set_font_bold();
        let bold = book.add_cellstyle(bold);
        for (place, (name, lines)) in sheets.iter().enumerate() {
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
            for (column, guide) in (0..).zip(guides.get(place).copied().unwrap_or_default()) {
                sheet.set_col_width(column.into(), Length::Mm(LETTER_MM * width(lines, column)));
                let mut note = Annotation::new(&guide.help);
                // It shows only under the pointer.
                note.set_display(false);
                sheet.set_annotation(0, column.into(), note);
                if !guide.choices.is_empty() {
                    let (mut list, mut refusal) = (Validation::new(), ValidationError::new());
                    refusal.set_display(!guide.is_open);
                    list.set_condition(Condition::content_is_in_list(&guide.choices));
                    list.set_base_cell(CellRef::remote(*name, 1, column.into()));
                    list.set_err(Some(refusal));
                    let list = book.add_validation(list);
                    for row in 1..=lines.len() as u32 + SPARE_ROWS {
                        sheet.set_validation(row, column.into(), &list);
                    }
                }
            }
            sheet.split_row_header(0);
            book.push_sheet(sheet);
        }
        spreadsheet_ods::write_ods_buf(&mut book, Vec::new()).map_err(Error::new)
    })
}

/// A column's width in letters: room to type in if it is empty, and no more than part of a screen.
fn width(lines: &[Vec<Value>], column: u16) -> f64 {
    let lengths = lines
        .iter()
        .map(|line| cell_text(&line[usize::from(column)]).chars().count());
    (lengths.max().unwrap_or_default() + 2).clamp(9, 48) as f64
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
