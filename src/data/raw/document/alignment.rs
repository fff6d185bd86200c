//! Which rows and columns of an edited table are which of the table as it was.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::TextTable;

/// For each row and each column of the new table, its place in the old one, unless it is new. The old
/// places only ever rise.
pub struct Alignment {
    pub rows: Vec<Option<usize>>,
    pub columns: Vec<Option<usize>>,
}

/// What each item is known by: in the old table, and in the new.
type Keys = [Vec<String>; 2];

impl Alignment {
    pub fn between(old: &TextTable, new: &TextTable) -> Self {
        let cells_under = |table: &TextTable| {
            let column = |place: usize| {
                table
                    .rows
                    .iter()
                    .map(|row| format!("{}\t", row[place]))
                    .collect()
            };
            (0..table.headings.len()).map(column).collect()
        };
        let columns = matches(&[
            [old, new].map(|table| table.headings.clone()),
            [old, new].map(cells_under),
        ]);
        let shared = Vec::from_iter(
            (0..)
                .zip(&columns)
                .filter_map(|(new, &old)| Some([old?, new])),
        );
        let whole_rows = [0, 1].map(|which| {
            let text = |row: &Vec<String>| {
                shared
                    .iter()
                    .map(|pair| format!("{}\t", row[pair[which]]))
                    .collect()
            };
            [old, new][which].rows.iter().map(text).collect()
        });
        let names = [old, new].map(|table| {
            let column = table.name_column();
            table.rows.iter().map(|row| row[column].clone()).collect()
        });
        Self {
            rows: matches(&[whole_rows, names]),
            columns,
        }
    }

    /// The text that a cell of the new table had in the `old` one, if it was there.
    pub fn old_cell<'a>(&self, old: &'a TextTable, row: usize, column: usize) -> Option<&'a str> {
        Some(&old.rows[self.rows[row]?][self.columns[column]?])
    }
}

/// For each of `count` old items, its place among the new ones, unless it is gone.
pub fn reversed(matches: &[Option<usize>], count: usize) -> Vec<Option<usize>> {
    let mut places = vec![None; count];
    for (new, old) in matches.iter().enumerate() {
        old.iter().for_each(|&old| places[old] = Some(new));
    }
    places
}

/// Matches items by their first keys, those between by the next, and what is left in its order, as renamed.
fn matches(keys: &[Keys]) -> Vec<Option<usize>> {
    fn within(keys: &[Keys], old: Range<usize>, new: Range<usize>, found: &mut [Option<usize>]) {
        let Some(([before, after], finer)) = keys.split_first() else {
            return new.zip(old).for_each(|(new, old)| found[new] = Some(old));
        };
        for change in capture_diff_slices(
            Algorithm::Patience,
            &before[old.clone()],
            &after[new.clone()],
        ) {
            let (tag, was, is) = change.as_tag_tuple();
            let (was, is) = (
                old.start + was.start..old.start + was.end,
                new.start + is.start..new.start + is.end,
            );
            within(
                if tag == DiffTag::Replace { finer } else { &[] },
                was,
                is,
                found,
            );
        }
    }
    let [old, new] = keys[0].each_ref().map(Vec::len);
    let mut found = vec![None; new];
    within(keys, 0..old, 0..new, &mut found);
    found
}
