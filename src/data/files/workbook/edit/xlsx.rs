//! Writing cells into the XML of an `.xlsx`'s sheet.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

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
            Archive, cell_text, damaged,
            grid::{Area, cell_name, parse_cell_name},
            part,
            xlsx::{attribute, from_tags},
        },
    },
    text::Result,
};

/// The areas that array formulas and what-if tables fill.
pub fn arrays(xml: &str) -> Result<Vec<Area>> {
    from_tags(xml, "f", |tag| {
        attribute(tag, "t").filter(|kind| kind == "array" || kind == "dataTable")?;
        area_of(tag)
    })
}

/// The cells that a tag's `ref` names.
fn area_of(tag: &BytesStart) -> Option<Area> {
    let corner = |name: &str| parse_cell_name(name).and_then(|(row, column)| row.zip(column));
    let cells = attribute(tag, "ref")?;
    let (from, to) = cells.split_once(':').unwrap_or((&cells, &cells));
    Some(Area::between(corner(from)?, corner(to)?))
}

/// The sheet's XML with a tag for each row that `contents` has a cell in.
pub fn with_rows(xml: &str, sheet: usize, contents: &BTreeMap<Address, Value>) -> Result<String> {
    let mut due = BTreeSet::from_iter(contents.keys().filter(|at| at.0 == sheet).map(|at| at.1));
    let (mut reader, mut splices, mut next_row) = (quick_xml::Reader::from_str(xml), Vec::new(), 0);
    let mut dimension = None;
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(damaged)?;
        let (name, whole) = match &event {
            Event::Eof => break,
            Event::Start(tag) | Event::Empty(tag) => {
                (tag.name().0, start..reader.buffer_position() as usize)
            }
            Event::End(tag) => (tag.name().0, start..start),
            _ => continue,
        };
        let (prefix, local) = name.split_at(name.find(':').map_or(0, |colon| colon + 1));
        let mut rows_before = |end: u32| {
            let tag = |row: u32| format!("<{prefix}row r=\"{}\"></{prefix}row>", row + 1);
            String::from_iter(due.extract_if(..end, |_| true).map(tag))
        };
        match (local, &event) {
            ("dimension", Event::Empty(_)) => dimension = Some(whole),
            ("row", Event::Start(tag) | Event::Empty(tag)) => {
                let row = number_of_row(tag, next_row);
                next_row = row.saturating_add(1);
                splices.push((start..start, rows_before(row)));
                if due.remove(&row) && matches!(event, Event::Empty(_)) {
                    splices.push((whole, format!("{}></{name}>", opening(tag, |_| false))));
                }
            }
            ("sheetData", Event::End(_)) => splices.push((whole, rows_before(u32::MAX))),
            ("sheetData", Event::Empty(_)) => {
                splices.push((whole, format!("<{name}>{}</{name}>", rows_before(u32::MAX))))
            }
            _ => {}
        }
    }
    // Some readers trust the sheet's stated size, which it need not have.
    let is_outgrown = |range: &Range<usize>| {
        let corner = xml[range.clone()]
            .rsplit([':', '"'])
            .nth(1)
            .and_then(parse_cell_name);
        contents.keys().any(|&(own, row, column)| {
            own == sheet && corner.is_none_or(|last| Some(row) > last.0 || Some(column) > last.1)
        })
    };
    splices.splice(
        ..0,
        dimension
            .filter(is_outgrown)
            .map(|range| (range, String::new())),
    );
    spliced(xml, splices).ok_or_else(|| damaged("sheetData"))
}

/// A row's number from 0. One that does not say where it is has the number `next`.
fn number_of_row(tag: &BytesStart, next: u32) -> u32 {
    let number = attribute(tag, "r").and_then(|number| number.parse::<u32>().ok());
    number.map_or(next, |number| number.saturating_sub(1))
}

/// The cells that head the columns of the tables which Excel keeps on a sheet. `name` is the sheet's part.
pub fn table_headings(archive: &mut Archive, name: &str) -> Vec<Area> {
    let (folder, file) = name.rsplit_once('/').unwrap_or_default();
    let links = part(archive, &format!("{folder}/_rels/{file}.rels")).unwrap_or_default();
    let targets =
        from_tags(&links, "Relationship", |tag| attribute(tag, "Target")).unwrap_or_default();
    let headings = |target: &String| {
        let xml = part(
            archive,
            &format!("xl/tables/{}", target.split_once("tables/")?.1),
        )
        .ok()?;
        let area = from_tags(&xml, "table", area_of).ok()?.pop()?;
        Some(Area {
            rows: area.rows.start..area.rows.start + 1,
            ..area
        })
    };
    targets.iter().filter_map(headings).collect()
}

/// Takes each cell that it writes out of `contents`. A cell keeps any formula that it has.
pub fn edit(xml: &str, sheet: usize, contents: &mut BTreeMap<Address, Value>) -> Result<String> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let (mut new, mut copied) = (String::new(), 0);
    // A row or a cell that does not say where it is follows the one before.
    let (mut row, mut next_row, mut next_column) = (0, 0, 0);
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(damaged)?;
        let (prefix, column, cell) = match &event {
            Event::Eof => return Ok(new + &xml[copied..]),
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == "row" => {
                row = number_of_row(tag, next_row);
                (next_row, next_column) = (row.saturating_add(1), 0);
                continue;
            }
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == "c" => {
                let place = attribute(tag, "r").and_then(|name| parse_cell_name(&name)?.1);
                let column = place.unwrap_or(next_column);
                next_column = column.saturating_add(1);
                (tag.name().0.trim_end_matches('c'), column, Some(tag))
            }
            Event::End(tag) if tag.local_name().as_ref() == "row" => {
                (tag.name().0.trim_end_matches("row"), u32::MAX, None)
            }
            _ => continue,
        };
        let within = match &event {
            Event::Start(tag) => reader.read_to_end(tag.name()).map_err(damaged)?,
            _ => 0..0,
        };
        let due = contents.extract_if((sheet, row, 0)..=(sheet, row, column), |_, _| true);
        for ((.., own_column), content) in due {
            new += &xml[copied..start];
            copied = start;
            let (open, old) = match cell.filter(|_| own_column == column) {
                Some(tag) => {
                    copied = reader.buffer_position() as usize;
                    // These attributes describe its old value.
                    let open = opening(tag, |name| name == "t" || name == "vm");
                    (open, &xml[within.start as usize..within.end as usize])
                }
                // An empty cell may have no tag.
                None => (
                    format!("<{prefix}c r=\"{}\"", cell_name(row, own_column)),
                    "",
                ),
            };
            let formula = children(old, |name| name == format!("{prefix}f"))?;
            new += &written(&open, prefix, &formula, &content);
        }
    }
}

/// Text goes in the cell itself, since the workbook's list of texts is shared with other cells.
fn written(open: &str, prefix: &str, formula: &str, value: &Value) -> String {
    let element = |name: &str, text: &str| format!("<{prefix}{name}>{text}</{prefix}{name}>");
    let (kind, value) = match value {
        Value::Null => ("", String::new()),
        Value::Number(number) => ("", element("v", &number.to_string())),
        Value::Bool(on) => (" t=\"b\"", element("v", if *on { "1" } else { "0" })),
        text => {
            let text = element("t", &escape(cell_text(text)));
            (" t=\"inlineStr\"", element("is", &text))
        }
    };
    format!("{open}{kind}>{formula}{value}</{prefix}c>")
}
