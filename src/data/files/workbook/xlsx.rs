//! Reading an `.xlsx`'s sheets, and what `calamine` does not tell of it.

use std::io::Cursor;

use calamine::{Data, DataRef, Style, Xlsx, XlsxError};
use quick_xml::events::{BytesStart, Event};

use super::{
    Archive, damaged, fault,
    grid::{Area, Grid, Look},
    part, value,
};
use crate::text::Result;

pub const WORKBOOK: &str = "xl/workbook.xml";
/// The part that says where the workbook's other parts are.
pub const LINKS: &str = "xl/_rels/workbook.xml.rels";

/// Cell by cell, since as a range one stray cell in a far corner would fill the memory.
/// `has_false_zeros` is as [`has_false_zeros`] says.
pub fn read(
    book: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    grid: &mut Grid,
    has_false_zeros: bool,
    wants_formulas: bool,
) -> Result<Look> {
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
                grid.set(row, column, value(row, column, data))?;
                let is_percent = percent_styles.get(style) == Some(&true);
                look.percentages
                    .extend(is_percent.then(|| Area::of_cell(row, column)));
            }
        }
    }
    drop(cells);
    if has_blank || has_false_zeros || wants_formulas {
        let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
            let ((row, column), Some(formula)) = (cell.pos, cell.formula) else {
                continue;
            };
            let is_false_zero = has_false_zeros && cell.value == DataRef::Float(0.0);
            if cell.value == DataRef::Empty || is_false_zero {
                grid.set(row, column, fault::uncomputed(row, column))?;
            }
            look.formulas
                .extend(wants_formulas.then_some((row, column, formula)));
        }
    }
    let merged = book.merge_cells_by_sheet_name(sheet).map_err(damaged)?;
    let merged = merged.iter().map(|one| Area::between(one.start, one.end));
    look.merged = merged.collect();
    Ok(look)
}

/// Whether a formula's saved 0 may stand for no value. A program that computes nothing, such as
/// XlsxWriter, saves 0 and asks the spreadsheet to compute every formula on opening.
pub fn has_false_zeros(archive: &mut Archive) -> bool {
    let asks = |tag: &BytesStart| attribute(tag, "fullCalcOnLoad");
    let flags = part(archive, WORKBOOK).and_then(|xml| from_tags(&xml, "calcPr", asks));
    flags.is_ok_and(|flags| flags.iter().any(|flag| flag == "1" || flag == "true"))
}

/// Each sheet's name, and the name of the part of the archive that holds its cells.
pub fn sheet_parts(archive: &mut Archive) -> Result<Vec<(String, String)>> {
    let pair = |one, other| move |tag: &BytesStart| attribute(tag, one).zip(attribute(tag, other));
    let sheets = from_tags(&part(archive, WORKBOOK)?, "sheet", pair("name", "id"))?;
    let links = part(archive, LINKS)?;
    let links = from_tags(&links, "Relationship", pair("Id", "Target"))?;
    let with_part = |(name, id): (String, String)| {
        let (_, target) = links.iter().find(|(own, _)| *own == id)?;
        let from_root = target.strip_prefix('/').map(String::from);
        Some((name, from_root.unwrap_or_else(|| format!("xl/{target}"))))
    };
    Ok(sheets.into_iter().filter_map(with_part).collect())
}

/// What `take` finds in each tag that is called `name`.
pub fn from_tags<T>(
    xml: &str,
    name: &str,
    take: impl Fn(&BytesStart) -> Option<T>,
) -> Result<Vec<T>> {
    let (mut xml, mut found) = (quick_xml::Reader::from_str(xml), Vec::new());
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Eof => return Ok(found),
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == name => {
                found.extend(take(&tag))
            }
            _ => {}
        }
    }
}

/// An attribute's text, whatever its prefix.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut all = tag.attributes().flatten();
    let found = all.find(|one| one.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}
