//! What `calamine` does not tell of an `.ods`: its size, its percentages, its merged cells and its formulas.

use std::{
    io::{BufReader, Read},
    ops::Range,
};

use quick_xml::events::{BytesStart, Event};

use super::{
    check_cells, damaged,
    grid::{Area, Look},
    xlsx::attribute,
};
use crate::text::Result;

pub const TABLE: &str = "table:table";
pub const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];
pub const REPEATED: &str = "table:number-columns-repeated";

/// Each sheet's look. Too many cells are refused here, since `calamine` spells out every repeat.
pub fn survey(content: impl Read) -> Result<Vec<Look>> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    let (mut looks, mut buffer, mut at) = (Vec::<Look>::new(), Vec::new(), Area::default());
    let (mut earlier_cells, mut height, mut width) = (0, 0, 0);
    loop {
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(looks),
            Event::Start(tag) | Event::Empty(tag) => tag,
            _ => continue,
        };
        if tag.name().0 == TABLE {
            looks.push(Look::default());
            (earlier_cells, height, width) = (earlier_cells + height * width, 0, 0);
        }
        let Some(look) = looks.last_mut() else {
            continue;
        };
        advance(&mut at, &tag);
        let (row, column) = (at.rows.start, at.columns.start);
        // LibreOffice gives a result of no text no type, but it does give it a paragraph.
        if tag.name().0 == "text:p" {
            look.uncomputed.pop_if(|cell| *cell == (row, column));
        }
        if !CELLS.contains(&tag.name().0) {
            continue;
        }
        let area = |rows_spanned, columns_spanned| Area {
            rows: span(row, &tag, rows_spanned),
            columns: span(column, &tag, columns_spanned),
        };
        let merged = area("table:number-rows-spanned", "table:number-columns-spanned");
        if !merged.is_one_cell() {
            look.merged.push(merged);
        }
        let is_content = |key: &str| key.starts_with("office:") || key == "table:formula";
        if !tag.attributes().flatten().any(|one| is_content(one.key.0)) {
            continue;
        }
        (height, width) = (at.rows.end as usize, width.max(at.columns.end as usize));
        check_cells((height * width).saturating_add(earlier_cells))?;
        let kind = tag.try_get_attribute("office:value-type").ok().flatten();
        if kind.is_some_and(|kind| kind.value == "percentage") {
            look.percentages.push(at.clone());
        }
        if let Some(formula) = attribute(&tag, "formula") {
            // Where one tag stands for several cells, they count as one array.
            look.formulas.push((row, column, formula));
            if at.rows.len() > 1 || at.columns.len() > 1 {
                look.arrays.push(at.clone());
            } else if attribute(&tag, "number-matrix-rows-spanned").is_some() {
                look.arrays.push(area(
                    "table:number-matrix-rows-spanned",
                    "table:number-matrix-columns-spanned",
                ));
            }
            if attribute(&tag, "value-type").is_none() {
                look.uncomputed.push((row, column));
            }
        }
    }
}

/// Moves `at` on to the cells that `tag` stands for, if it opens a table, a row or a cell.
pub fn advance(at: &mut Area, tag: &BytesStart) {
    match tag.name().0 {
        TABLE => at.rows = 0..0,
        "table:table-row" => {
            at.rows = span(at.rows.end, tag, "table:number-rows-repeated");
            at.columns = 0..0;
        }
        name if CELLS.contains(&name) => at.columns = span(at.columns.end, tag, REPEATED),
        _ => {}
    }
}

/// The rows or columns from `start`: as many as the attribute `count` says, or else one.
fn span(start: u32, tag: &BytesStart, count: &str) -> Range<u32> {
    let attribute = tag.try_get_attribute(count).ok().flatten();
    let count = attribute.and_then(|one| one.value.parse().ok());
    start..start.saturating_add(count.unwrap_or(1))
}
