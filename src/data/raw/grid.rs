//! The table that is a map: it has no header, and its cells are tiles.

use itertools::Itertools;
use serde_json::Value;

use super::RawTables;
use crate::data::{
    files::{Line, csv},
    names,
};

/// What the table is called.
pub const MAP_TABLE: &str = "map";

pub(super) fn is_title(title: &str) -> bool {
    names::is_same_key(title, MAP_TABLE)
}

/// The lines of a CSV file, by the delimiter that leaves the fewest letters in a cell. A comma is a tile too.
pub(super) fn lines(text: &str) -> Vec<Line> {
    let readings = csv::DELIMITERS.map(|delimiter| Vec::from_iter(csv::lines(text, delimiter)));
    let longest = |lines: &Vec<Line>| {
        lines
            .iter()
            .flat_map(|(_, cells)| cells)
            .map(|cell| csv::cell(cell).len())
            .max()
    };
    readings.into_iter().min_by_key(longest).unwrap_or_default()
}

impl RawTables {
    /// The rows of the table called `map`, as text, if there is one. In JSON it is a list of rows.
    /// An empty cell, or an empty row, between filled ones reads as `blank`.
    pub(crate) fn map_table(&self, blank: char, most_side: usize) -> Option<Vec<String>> {
        if let Some(top) = self.top() {
            let text = |row: &Value| {
                row.as_array().map_or_else(
                    || csv::cell(row),
                    |cells| cells.iter().map(csv::cell).collect(),
                )
            };
            return Some(
                top.get(&[MAP_TABLE])?
                    .as_array()?
                    .iter()
                    .map(text)
                    .collect(),
            );
        }
        let sheet = self
            .contents
            .sheets()
            .iter()
            .find(|one| !one.grid.is_empty())?;
        sheet.is_read.set(true);
        let filled = sheet.grid.iter().flat_map(|(row, cells)| {
            let texts = cells.iter().map(csv::cell).enumerate();
            texts
                .filter(|(_, text)| !text.is_empty())
                .map(|(column, text)| ([*row as usize, column], text))
        });
        let filled = std::collections::HashMap::<_, _>::from_iter(filled);
        // One row or column too many is enough for the map to be refused.
        let span = |axis: usize| {
            let (first, last) = filled
                .keys()
                .map(|place| place[axis])
                .minmax()
                .into_option()?;
            Some(first..=last.min(first + most_side))
        };
        let (rows, columns) = (span(0)?, span(1)?);
        let cell = |place| filled.get(&place).cloned().unwrap_or(blank.into());
        Some(
            rows.map(|row| columns.clone().map(|column| cell([row, column])).collect())
                .collect(),
        )
    }
}
