//! Rows of figures, and the aligned table that a terminal shows them as.

use comfy_table::{CellAlignment, Table, presets};
use itertools::Itertools;
use serde_json::Value;

use super::files::csv::cell;

/// A row of a table: its columns' names and values, in order.
pub type Row = serde_json::Map<String, serde_json::Value>;

/// A [`Row`], written as a JSON object's fields.
macro_rules! row {
    ($($column:literal: $value:expr),* $(,)?) => {
        $crate::data::Row::from_iter([$(($column.to_owned(), serde_json::json!($value))),*])
    };
}
pub(crate) use row;

/// Every column of any row, in order of first appearance.
pub fn columns(rows: &[Row]) -> Vec<&str> {
    let all = rows.iter().flat_map(Row::keys);
    all.map(String::as_str).unique().collect()
}

/// A row's cell, which is null if the row lacks the column.
pub fn cell_of<'a>(row: &'a Row, column: &str) -> &'a Value {
    row.get(column).unwrap_or(&Value::Null)
}

pub fn cells<'a>(row: &'a Row, columns: &'a [&str]) -> impl Iterator<Item = &'a Value> {
    columns.iter().map(|column| cell_of(row, column))
}

/// Numbers and percentages are set to the right.
pub fn aligned(rows: &[Row]) -> String {
    let is_figure =
        |value: &Value| value.is_number() || value.as_str().is_some_and(|text| text.ends_with('%'));
    let columns = columns(rows);
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(&columns);
    let written = |value: &Value| match value {
        Value::Number(_) => crate::text::local(value),
        _ => cell(value),
    };
    for row in rows {
        table.add_row(cells(row, &columns).map(written));
    }
    for (column, &name) in table.column_iter_mut().zip(&columns) {
        column.set_padding((0, 2));
        if rows.iter().any(|row| row.get(name).is_some_and(is_figure)) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    let trimmed = |line: String| line.trim_end().to_owned() + "\n";
    table.lines().map(trimmed).collect()
}
