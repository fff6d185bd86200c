//! Writing cells into the XML of an `.xlsx`'s sheet.

use std::collections::BTreeMap;

use quick_xml::{escape::escape, events::Event};
use serde_json::Value;

use super::{Address, children, opening};
use crate::{
    data::files::workbook::{
        cell_text, damaged,
        grid::{Area, cell_name, parse_cell_name},
        xlsx::{attribute, from_tags},
    },
    text::Result,
};

/// The areas that array formulas and what-if tables fill.
pub fn arrays(xml: &str) -> Result<Vec<Area>> {
    let corner = |name: &str| parse_cell_name(name).and_then(|(row, column)| row.zip(column));
    from_tags(xml, "f", |tag| {
        attribute(tag, "t").filter(|kind| kind == "array" || kind == "dataTable")?;
        let cells = attribute(tag, "ref")?;
        let (from, to) = cells.split_once(':').unwrap_or((&cells, &cells));
        Some(Area::between(corner(from)?, corner(to)?))
    })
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
                let number = attribute(tag, "r").and_then(|number| number.parse::<u32>().ok());
                row = number.map_or(next_row, |number| number.saturating_sub(1));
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
