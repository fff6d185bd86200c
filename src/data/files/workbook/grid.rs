//! A sheet's cells as a person sees them.

use std::{collections::BTreeMap, ops::Range};

use serde_json::Value;

use super::check_cells;
use crate::{
    data::files::Line,
    text::{Result, to_decimals},
};

/// The cells of each row that has any. Rows and columns count from 0.
pub type Rows = BTreeMap<u32, Vec<Value>>;

/// A rectangle of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub rows: Range<u32>,
    pub columns: Range<u32>,
}

impl Area {
    pub fn of_cell(row: u32, column: u32) -> Self {
        Self::between((row, column), (row, column))
    }

    /// From two opposite corners, each a row and a column.
    pub fn between(one: (u32, u32), other: (u32, u32)) -> Self {
        let span = |one: u32, other: u32| one.min(other)..one.max(other).saturating_add(1);
        Self {
            rows: span(one.0, other.0),
            columns: span(one.1, other.1),
        }
    }

    pub fn is_one_cell(&self) -> bool {
        self.rows.len() == 1 && self.columns.len() == 1
    }

    pub fn contains(&self, row: u32, column: u32) -> bool {
        self.rows.contains(&row) && self.columns.contains(&column)
    }

    /// Each of its cells that holds something, with its row and its column.
    pub fn cells_in<'a>(
        &self,
        rows: &'a Rows,
    ) -> impl Iterator<Item = (u32, u32, &'a Value)> + use<'a> {
        let columns = self.columns.clone();
        let rows = rows.range(self.rows.clone());
        let cells = rows.flat_map(move |(&row, cells)| {
            let own = cells.get(columns.start as usize..).unwrap_or_default();
            std::iter::zip(columns.clone(), own).map(move |(column, cell)| (row, column, cell))
        });
        cells.filter(|(.., cell)| !cell.is_null())
    }
}

/// As a spreadsheet calls the cell, such as `B3` for row 2 and column 1.
pub fn cell_name(row: u32, column: u32) -> String {
    let rests = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
    let letters = Vec::from_iter(rests.map(|rest| char::from(b'A' + (rest % 26) as u8)));
    String::from_iter(letters.iter().rev()) + &(u64::from(row) + 1).to_string()
}

/// The row and the column of `B3` or `$B$3`. `B` alone has no row, and `3` no column.
pub fn parse_cell_name(name: &str) -> Option<(Option<u32>, Option<u32>)> {
    let name = name.replace('$', "").to_ascii_uppercase();
    let digits = name.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
    let letters = Some(&name[..name.len() - digits.len()]).filter(|letters| letters.len() <= 3)?;
    let row = match digits {
        "" => 0,
        digits => digits.parse::<u32>().ok()?,
    };
    let add = |column, letter| 26 * column + u32::from(letter - b'A') + 1;
    let column = letters.bytes().fold(0_u32, add);
    Some((row.checked_sub(1), column.checked_sub(1)))
}

/// What a sheet has that its cells' values do not say.
#[derive(Default)]
pub struct Look {
    pub percentages: Vec<Area>,
    pub merged: Vec<Area>,
    /// The row, the column and the text of each formula. It may be empty unless they were asked for.
    pub formulas: Vec<(u32, u32, String)>,
    /// The row and the column of each formula of an `.ods` that has no saved value.
    pub uncomputed: Vec<(u32, u32)>,
    /// What each array formula fills.
    pub arrays: Vec<Area>,
}

/// The sheet that is being read.
#[derive(Default)]
pub struct Grid {
    rows: Rows,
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

    /// Ends the sheet, and gives its cells as they were saved.
    pub fn take_rows(&mut self) -> Rows {
        std::mem::take(&mut self.rows)
    }

    /// Ends the sheet. A merged cell counts for each of its rows that has anything else in it, and
    /// what it hides does not count.
    pub fn take_lines(&mut self, look: &Look) -> Result<Vec<Line>> {
        for area in &look.percentages {
            let cells = area.cells_in(&self.rows);
            let shares =
                cells.filter_map(|(row, column, cell)| Some((row, column, cell.as_f64()?)));
            for (row, column, share) in Vec::from_iter(shares) {
                let shown = format!("{}%", to_decimals(100.0 * share, 7));
                self.set(row, column, shown.into())?;
            }
        }
        for area in &look.merged {
            let value = self.get(area.rows.start, area.columns.start).cloned();
            let filled = area
                .cells_in(&self.rows)
                .map(|(row, column, _)| (row, column, Value::Null));
            let rows = self.rows.range(area.rows.clone());
            let shown =
                rows.filter_map(|(&row, _)| Some((row, area.columns.start, value.clone()?)));
            for (row, column, value) in Vec::from_iter(filled.chain(shown)) {
                self.set(row, column, value)?;
            }
        }
        let line = |(row, cells)| (u64::from(row) + 1, cells);
        Ok(self.take_rows().into_iter().map(line).collect())
    }
}
