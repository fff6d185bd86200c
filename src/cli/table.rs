//! Rows as an aligned table, as CSV or as JSON.

use comfy_table::{CellAlignment, Table, presets};
use serde::Serialize;
use serde_json::{Value, json};

use super::output::{self, Style};
use crate::{
    battle::Row,
    error::{Error, Result},
};

pub fn print(rows: &[Row], style: Style) -> Result<()> {
    match style {
        Style::Text => output::print(aligned(rows)),
        Style::Json => output::json(&rows),
        Style::Csv => output::print(csv(rows).map_err(Error::new)?),
    }
}

/// A record as one row. Nested fields become columns such as `stats.hp` and `moves.0.name`.
pub fn flatten(record: &impl Serialize) -> Row {
    fn add(row: &mut Row, path: &str, value: Value) {
        let fields: Vec<(String, Value)> = match value {
            Value::Object(fields) => fields.into_iter().collect(),
            Value::Array(items) if !items.iter().all(Value::is_string) => items
                .into_iter()
                .enumerate()
                .map(|(place, item)| (place.to_string(), item))
                .collect(),
            plain => return drop(row.insert(path.to_owned(), plain)),
        };
        for (name, value) in fields {
            add(
                row,
                &if path.is_empty() {
                    name
                } else {
                    format!("{path}.{name}")
                },
                value,
            );
        }
    }
    let mut row = Row::new();
    add(&mut row, "", json!(record));
    row
}

pub fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join("/"),
        other => other.to_string(),
    }
}

/// Every column of any row, in order of first appearance.
pub fn columns(rows: &[Row]) -> Vec<&str> {
    let mut columns = Vec::new();
    for column in rows.iter().flat_map(Row::keys) {
        if !columns.contains(&column.as_str()) {
            columns.push(column.as_str());
        }
    }
    columns
}

fn cells<'a>(row: &'a Row, columns: &'a [&str]) -> impl Iterator<Item = &'a Value> {
    columns
        .iter()
        .map(|&column| row.get(column).unwrap_or(&Value::Null))
}

pub fn aligned(rows: &[Row]) -> String {
    let columns = columns(rows);
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(&columns);
    table.add_rows(
        rows.iter()
            .map(|row| cells(row, &columns).map(cell).collect::<Vec<_>>()),
    );
    for (column, &name) in table.column_iter_mut().zip(&columns) {
        column.set_padding((0, 2));
        if rows
            .iter()
            .any(|row| row.get(name).is_some_and(Value::is_number))
        {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table
        .lines()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}

fn csv(rows: &[Row]) -> csv::Result<String> {
    // A spreadsheet would run text that starts like a formula.
    let inert = |value: &Value| match cell(value) {
        text if value.is_string() && text.starts_with(['=', '+', '-', '@']) => format!("'{text}"),
        text => text,
    };
    let (columns, mut bytes) = (columns(rows), Vec::new());
    if !rows.is_empty() {
        let mut writer = csv::Writer::from_writer(&mut bytes);
        writer.write_record(&columns)?;
        rows.iter()
            .try_for_each(|row| writer.write_record(cells(row, &columns).map(inert)))?;
        writer.flush()?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
