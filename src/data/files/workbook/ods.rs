//! What `calamine` does not tell of an `.ods`: its size, its percentages, its merged cells and its formulas.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};

use super::{
    check_cells, damaged,
    grid::{Area, Look},
    xlsx::attribute,
};
use crate::text::Result;

/// Each sheet's look. Too many cells are refused here, since `calamine` spells out every repeat.
pub fn survey(content: impl Read) -> Result<Vec<Look>> {
    let (mut xml, mut buffer) = (
        quick_xml::Reader::from_reader(BufReader::new(content)),
        Vec::new(),
    );
    let (mut looks, mut rows, mut columns) = (Vec::<Look>::new(), 0..0_u32, 0..0_u32);
    let (mut earlier_cells, mut height, mut width) = (0, 0, 0);
    loop {
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(looks),
            Event::Start(tag) | Event::Empty(tag) => tag,
            _ => continue,
        };
        let from = |start: u32, length: &str| start..start.saturating_add(count(&tag, length));
        match (tag.name().0, looks.last_mut()) {
            ("table:table", _) => {
                looks.push(Look::default());
                (earlier_cells, rows, height, width) = (earlier_cells + height * width, 0..0, 0, 0);
            }
            ("table:table-row", _) => {
                (rows, columns) = (from(rows.end, "table:number-rows-repeated"), 0..0)
            }
            ("table:table-cell" | "table:covered-table-cell", Some(look)) => {
                columns = from(columns.end, "table:number-columns-repeated");
                let area = |rows_spanned, columns_spanned| Area {
                    rows: from(rows.start, rows_spanned),
                    columns: from(columns.start, columns_spanned),
                };
                let merged = area("table:number-rows-spanned", "table:number-columns-spanned");
                look.merged
                    .extend((!merged.is_one_cell()).then_some(merged));
                let is_content = |key: &str| key.starts_with("office:") || key == "table:formula";
                if !tag.attributes().flatten().any(|one| is_content(one.key.0)) {
                    continue;
                }
                (height, width) = (rows.end as usize, width.max(columns.end as usize));
                check_cells((height * width).saturating_add(earlier_cells))?;
                let kind = tag.try_get_attribute("office:value-type").ok().flatten();
                if kind.is_some_and(|kind| kind.value == "percentage") {
                    look.percentages.push(Area {
                        rows: rows.clone(),
                        columns: columns.clone(),
                    });
                }
                if let Some(formula) = attribute(&tag, "formula") {
                    // Where one tag stands for several cells, they count as one array.
                    look.formulas.push((rows.start, columns.start, formula));
                    if rows.len() > 1 || columns.len() > 1 {
                        look.arrays.push(Area {
                            rows: rows.clone(),
                            columns: columns.clone(),
                        });
                    } else if attribute(&tag, "number-matrix-rows-spanned").is_some() {
                        look.arrays.push(area(
                            "table:number-matrix-rows-spanned",
                            "table:number-matrix-columns-spanned",
                        ));
                    }
                    let has_value = attribute(&tag, "value-type").is_some();
                    look.uncomputed
                        .extend((!has_value).then_some((rows.start, columns.start)));
                }
            }
            // LibreOffice gives a result of no text no type, but it does give it a paragraph.
            ("text:p", Some(look)) => {
                _ = look
                    .uncomputed
                    .pop_if(|cell| *cell == (rows.start, columns.start))
            }
            _ => {}
        }
    }
}

/// An attribute that is 1 where it is missing.
pub fn count(tag: &BytesStart, name: &str) -> u32 {
    let attribute = tag.try_get_attribute(name).ok().flatten();
    attribute
        .and_then(|one| one.value.parse().ok())
        .unwrap_or(1)
}
