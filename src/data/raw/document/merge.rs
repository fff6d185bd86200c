//! Keeping the edits of both, when the window and another program have changed one game.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use itertools::Itertools;

use super::{
    Document, TextTable,
    alignment::{Alignment, reversed},
};

impl Document {
    /// Makes in `theirs` the edits that turned `base` into this document. Where both changed a cell, this one wins.
    pub fn merged_into(&self, theirs: &Self, base: &Self) -> Self {
        let (mut edited, nothing) = (self.unlike(base), TextTable::default());
        for mine in &mut edited.tables {
            let base = base.table(&[&mine.title]).unwrap_or(&nothing);
            if let Some(theirs) = theirs
                .table(&[&mine.title])
                .filter(|&theirs| theirs != base)
            {
                *mine = Arc::new(mine.merged_into(theirs, base));
            }
        }
        theirs.with(&edited)
    }
}

/// For each of `new`, the place in `old` of the one with its key, or else the place that is `guessed` for it if that is still free.
fn by_keys<K: Eq + Hash>(old: &[K], new: &[K], guessed: Vec<Option<usize>>) -> Vec<Option<usize>> {
    let mut free: HashMap<&K, usize> = old.iter().zip(0..).collect();
    let found = Vec::from_iter(new.iter().map(|key| free.remove(key)));
    found
        .into_iter()
        .zip(guessed)
        .map(|(found, guessed)| found.or_else(|| free.remove(&old[guessed?])))
        .collect()
}

impl Alignment {
    /// Also follows the rows and the columns that have changed places, as when a table is sorted.
    fn with_moves(self, old: &TextTable, new: &TextTable) -> Self {
        Self {
            rows: by_keys(&old.row_keys(), &new.row_keys(), self.rows),
            columns: by_keys(&old.headings, &new.headings, self.columns),
        }
    }
}

impl TextTable {
    /// What tells each row from the others: its name, any defender beside that, and its turn among those alike.
    fn row_keys(&self) -> Vec<(String, usize)> {
        let (names, mut met) = (
            [Some(self.name_column()), self.column("defender")],
            HashMap::<String, usize>::new(),
        );
        let key = |row: &Vec<String>| {
            let name = names
                .iter()
                .flatten()
                .map(|&column| crate::data::names::fold(&row[column]))
                .join("/");
            (
                name.clone(),
                *met.entry(name).and_modify(|turn| *turn += 1).or_default(),
            )
        };
        self.rows.iter().map(key).collect()
    }

    fn merged_into(&self, theirs: &Self, base: &Self) -> Self {
        let (own, other) = (
            Alignment::between(base, self),
            Alignment::between(base, theirs).with_moves(base, theirs),
        );
        let (own_keys, their_keys) = (self.row_keys(), theirs.row_keys());
        let their_rows = reversed(&other.rows, base.rows.len());
        let their_columns = reversed(&other.columns, base.headings.len());
        let mut merged = theirs.clone();

        let mut columns = Vec::new();
        for (heading, &old) in self.headings.iter().zip(&own.columns) {
            let is_renamed = old.is_none_or(|old| base.headings[old] != *heading);
            let kept = old.and_then(|old| their_columns[old]);
            if let Some(column) = kept.filter(|_| is_renamed) {
                merged.headings[column] = heading.clone();
            }
            columns.push(kept.or_else(|| is_renamed.then(|| merged.column_or_new(heading))));
        }

        for (place, cells) in self.rows.iter().enumerate() {
            let is_edited =
                |column: usize| own.old_cell(base, place, column).unwrap_or("") != cells[column];
            if !(0..cells.len()).any(is_edited) {
                continue;
            }
            // A row that was edited here comes back whole if the other program deleted it.
            let kept = own.rows[place].and_then(|old| their_rows[old]);
            // Both may have added the same row, as when this one has been saved since.
            let twin = || {
                (0..theirs.rows.len())
                    .find(|&row| other.rows[row].is_none() && their_keys[row] == own_keys[place])
            };
            let row = kept.or_else(twin).unwrap_or_else(|| merged.add_row(""));
            for column in (0..cells.len()).filter(|&column| kept.is_none() || is_edited(column)) {
                let to =
                    columns[column].unwrap_or_else(|| merged.column_or_new(&self.headings[column]));
                merged.rows[row][to] = cells[column].clone();
            }
        }

        let deleted = |mine: &[Option<usize>], theirs: &[Option<usize>]| {
            let pairs = reversed(mine, theirs.len()).into_iter().zip(theirs);
            Vec::from_iter(
                pairs
                    .filter_map(|(mine, &theirs)| theirs.filter(|_| mine.is_none()))
                    .sorted()
                    .rev(),
            )
        };
        deleted(&own.rows, &their_rows)
            .into_iter()
            .for_each(|row| drop(merged.rows.remove(row)));
        deleted(&own.columns, &their_columns)
            .into_iter()
            .for_each(|column| merged.remove_column(column));
        merged
    }
}
