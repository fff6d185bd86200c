//! A sheet's cells as a person sees them.

use std::{collections::BTreeMap, ops::Range};

use serde_json::Value;

use super::check_cells;
use crate::{
    data::files::Line,
    text::{Result, to_decimals},
};

/// What a sheet shows that its cells' values do not say. Rows and columns count from 0.
#[derive(Default)]
pub struct Look {
    /// Rows and columns.
    pub percentages: Vec<(Range<u32>, Range<u32>)>,
    /// The rows and the first column of each merged cell.
    pub merged: Vec<(Range<u32>, u32)>,
}

/// The sheet that is being read.
#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<u32, Vec<Value>>,
    /// With those of the earlier sheets.
    count: usize,
}

impl Grid {
    pub fn set(&mut self, row: u32, column: u32, value: Value) -> Result<()> {
        let (cells, column) = (self.rows.entry(row).or_default(), column as usize);
        self.count += (column + 1).saturating_sub(cells.len()).max(1);
        check_cells(self.count)?;
        cells.resize(cells.len().max(column + 1), Value::Null);
        cells[column] = value;
        Ok(())
    }

    fn get(&self, row: u32, column: u32) -> Option<&Value> {
        self.rows.get(&row)?.get(column as usize)
    }

    /// Ends the sheet. A merged cell counts for each of its rows that has anything else in it.
    pub fn take_lines(&mut self, look: &Look) -> Result<Vec<Line>> {
        for (rows, columns) in &look.percentages {
            for (row, column) in rows
                .clone()
                .flat_map(|row| columns.clone().map(move |column| (row, column)))
            {
                if let Some(share) = self.get(row, column).and_then(Value::as_f64) {
                    self.set(
                        row,
                        column,
                        format!("{}%", to_decimals(100.0 * share, 7)).into(),
                    )?;
                }
            }
        }
        for (rows, column) in look.merged.iter().filter(|(rows, _)| rows.len() > 1) {
            let Some(value) = self.get(rows.start, *column).cloned() else {
                continue;
            };
            for row in Vec::from_iter(self.rows.range(rows.clone()).map(|(&row, _)| row)) {
                self.set(row, *column, value.clone())?;
            }
        }
        let rows = std::mem::take(&mut self.rows).into_iter();
        Ok(rows
            .map(|(row, cells)| (u64::from(row) + 1, cells))
            .collect())
    }
}
