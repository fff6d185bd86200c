//! What `calamine` does not tell of an `.ods`: its size, its percentages and its merged cells.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};

use super::{Look, check_cells, damaged};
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
                let is_content = |key: &str| key.starts_with("office:") || key == "table:formula";
                if !tag.attributes().flatten().any(|one| is_content(one.key.0)) {
                    continue;
                }
                (height, width) = (rows.end as usize, width.max(columns.end as usize));
                check_cells((height * width).saturating_add(earlier_cells))?;
                let kind = tag.try_get_attribute("office:value-type").ok().flatten();
                if kind.is_some_and(|kind| kind.value == "percentage") {
                    look.percentages.push((rows.clone(), columns.clone()));
                }
                let spanned = from(rows.start, "table:number-rows-spanned");
                look.merged
                    .extend((spanned.len() > 1).then_some((spanned, columns.start)));
            }
            _ => {}
        }
    }
}

/// An attribute that is 1 where it is missing.
fn count(tag: &BytesStart, name: &str) -> u32 {
    let attribute = tag.try_get_attribute(name).ok().flatten();
    attribute
        .and_then(|one| one.value.parse().ok())
        .unwrap_or(1)
}
