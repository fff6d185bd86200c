//! Rows as an aligned table, as CSV or as JSON.

use comfy_table::{CellAlignment, Table, presets};
use serde_json::Value;

use super::output::{self, Style};
use crate::{
    battle::Row,
    error::Result,
    lab::report::{self, cell, cells, columns},
};

pub fn print(rows: &[Row], style: Style) -> Result<()> {
    match style {
        Style::Text => output::print(aligned(rows)),
        Style::Json => output::json(&rows),
        Style::Csv => output::print(report::csv(rows)),
    }
}

/// Numbers and percentages are set to the right.
pub fn aligned(rows: &[Row]) -> String {
    let is_figure =
        |value: &Value| value.is_number() || value.as_str().is_some_and(|text| text.ends_with('%'));
    let columns = columns(rows);
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(&columns);
    table.add_rows(
        rows.iter()
            .map(|row| cells(row, &columns).map(cell).collect::<Vec<_>>()),
    );
    for (column, &name) in table.column_iter_mut().zip(&columns) {
        column.set_padding((0, 2));
        if rows.iter().any(|row| row.get(name).is_some_and(is_figure)) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table
        .lines()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}
