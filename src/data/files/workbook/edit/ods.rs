//! Writing cells into the `content.xml` of an `.ods`.

use std::{collections::BTreeMap, ops::Range};

use quick_xml::{
    escape::escape,
    events::{BytesStart, Event},
};
use serde_json::Value;

use super::{Address, children, opening};
use crate::{
    data::files::{
        spliced,
        workbook::{
            cell_text, damaged,
            grid::Area,
            ods::{CELLS, REPEATED, TABLE, advance},
        },
    },
    text::Result,
};

const ROW: &str = "table:table-row";
const ROWS_REPEATED: &str = "table:number-rows-repeated";

/// The XML with a tag of its own for each row that `contents` has a cell in, and with enough cells in it.
pub fn with_rows(xml: &str, contents: &BTreeMap<Address, Value>) -> Result<String> {
    // The columns that each row needs.
    let mut due = BTreeMap::from_iter(
        contents
            .keys()
            .map(|&(sheet, row, column)| ((sheet, row), column + 1)),
    );
    let (mut reader, mut splices) = (quick_xml::Reader::from_str(xml), Vec::new());
    let (mut sheet, mut at, mut last_row_end) = (0, Area::default(), 0);
    let mut open_row = None;
    // The rows from `rows.start` to the last that is due, and any after it up to `rows.end`.
    let mut split = |sheet: usize, rows: Range<u32>, open: &str, cells: &str, width: u32| {
        let repeated = |count: u32| match count {
            0 => String::new(),
            _ => format!("{open} {ROWS_REPEATED}=\"{count}\">{cells}</{ROW}>"),
        };
        let (mut new, mut next) = (String::new(), rows.start);
        for ((_, row), needed) in
            due.extract_if((sheet, rows.start)..(sheet, rows.end), |_, _| true)
        {
            let more = (needed > width)
                .then(|| format!("<{} {REPEATED}=\"{}\"/>", CELLS[0], needed - width));
            new += &format!(
                "{}{open}>{cells}{}</{ROW}>",
                repeated(row - next),
                more.unwrap_or_default()
            );
            next = row + 1;
        }
        let rest = if rows.end == u32::MAX {
            0
        } else {
            rows.end - next
        };
        (!new.is_empty()).then(|| new + &repeated(rest))
    };
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(damaged)?;
        let end = reader.buffer_position() as usize;
        match &event {
            Event::Eof => return spliced(xml, splices).ok_or_else(|| damaged(TABLE)),
            Event::Start(tag) | Event::Empty(tag) => {
                advance(&mut at, tag);
                if tag.name().0 == ROW {
                    open_row = Some((start..end, opening(tag, |name| name == ROWS_REPEATED)));
                }
            }
            Event::End(tag) if tag.name().0 == ROW => {
                let Some((tag, open)) = open_row.take() else {
                    continue;
                };
                let new = split(
                    sheet,
                    at.rows.clone(),
                    &open,
                    &xml[tag.end..start],
                    at.columns.end,
                );
                splices.extend(new.map(|new| (tag.start..end, new)));
                last_row_end = end;
            }
            Event::End(tag) if tag.name().0 == TABLE => {
                let new = split(
                    sheet,
                    at.rows.end..u32::MAX,
                    &format!("<{ROW}"),
                    &format!("<{}/>", CELLS[0]),
                    1,
                );
                let place = if at.rows.end == 0 {
                    start
                } else {
                    last_row_end
                };
                splices.extend(new.map(|new| (place..place, new)));
                sheet += 1;
            }
            _ => {}
        }
    }
}

/// Takes each cell that it writes out of `contents`. A cell keeps any formula that it has. It writes none in a row that is repeated.
pub fn edit(xml: &str, contents: &mut BTreeMap<Address, Value>) -> Result<String> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let (mut new, mut copied) = (String::new(), 0);
    let (mut sheet, mut at) = (None, Area::default());
    loop {
        let start = reader.buffer_position() as usize;
        let (tag, has_end) = match reader.read_event().map_err(damaged)? {
            Event::Eof => return Ok(new + &xml[copied..]),
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            _ => continue,
        };
        let name = tag.name().0;
        if name == TABLE {
            sheet = Some(sheet.map_or(0, |last| last + 1));
        }
        let Some(sheet) = sheet else { continue };
        advance(&mut at, &tag);
        if !CELLS.contains(&name) {
            continue;
        }
        let Area { rows, columns } = &at;
        let within = has_end.then(|| reader.read_to_end(tag.name()));
        let within = within.transpose().map_err(damaged)?.unwrap_or_default();
        let old = &xml[within.start as usize..within.end as usize];
        let own = (sheet, rows.start, columns.start)..(sheet, rows.start, columns.end);
        let due = Vec::from_iter(contents.extract_if(own, |_, _| rows.len() == 1));
        if due.is_empty() {
            continue;
        }
        // One tag may stand for several equal cells, of which only some change.
        let unchanged = |count: u32| match count {
            0 => String::new(),
            _ => {
                let open = opening(&tag, |name| name == REPEATED);
                format!("{open} {REPEATED}=\"{count}\">{old}</{name}>")
            }
        };
        new += &xml[copied..start];
        let mut next = columns.start;
        for ((.., column), content) in due {
            new += &unchanged(column - next);
            new += &written(&tag, old, &content)?;
            next = column + 1;
        }
        new += &unchanged(columns.end - next);
        copied = reader.buffer_position() as usize;
    }
}

/// `old` is what the cell had within it, of which a comment or a drawing stays.
fn written(tag: &BytesStart, old: &str, content: &Value) -> Result<String> {
    let old_kind = tag.try_get_attribute("office:value-type").ok().flatten();
    let old_kind = old_kind.as_ref().map(|kind| &*kind.value);
    let kind = old_kind
        .filter(|kind| ["percentage", "currency"].contains(kind))
        .unwrap_or("float");
    let (value, shown) = match content {
        Value::Null => (String::new(), String::new()),
        Value::Number(number) => (
            format!(" office:value-type=\"{kind}\" office:value=\"{number}\""),
            number.to_string(),
        ),
        Value::Bool(on) => (
            format!(" office:value-type=\"boolean\" office:boolean-value=\"{on}\""),
            on.to_string().to_uppercase(),
        ),
        text => (
            " office:value-type=\"string\"".to_owned(),
            escape(cell_text(text)).into_owned(),
        ),
    };
    let open = opening(tag, |name| {
        name == REPEATED || name.ends_with("value") || name.ends_with("value-type")
    });
    let mut within = children(old, |name| name != "text:p")?;
    if !shown.is_empty() {
        within += &format!("<text:p>{shown}</text:p>");
    }
    Ok(format!("{open}{value}>{within}</{}>", tag.name().0))
}
