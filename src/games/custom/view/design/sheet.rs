//! One of the game's tables as its grid shows it.

use itertools::Itertools;

use super::words;
use crate::{
    data::{
        names,
        raw::document::{Spot, TextTable},
    },
    games::custom::tables::{
        columns::{ABILITIES, Holds, RULES, Schema, TYPES},
        editing::Editor,
        guide, is_shared, setting_key,
    },
    sim::constants::Constant,
    text::t,
    window::{
        panels,
        state::Session,
        widgets::grid::{CellLook, CellPlace, GridSource, Suggestions},
    },
};

/// The columns that are shown even while they are empty, since a first game needs them.
const USUAL: [&str; 7] = ["hp", "speed", "abilities", "look", "do", "what", "amount"];

pub struct Sheet<'a> {
    pub editor: &'a Editor<'a>,
    pub schema: &'static Schema,
    table: Option<&'a TextTable>,
    saved: Option<&'a TextTable>,
    is_edited: bool,
    /// The row that was last looked for in `saved`, and its place there.
    saved_row: std::cell::Cell<Option<(usize, Option<usize>)>>,
    /// The place in the table of each column of the grid. The first has the names.
    pub columns: Vec<usize>,
    /// The key of each of those, and what the rules read in it.
    kinds: Vec<(String, Option<Holds>)>,
    session: &'a Session,
    faults: Vec<&'a (Spot, String)>,
}

impl<'a> Sheet<'a> {
    /// A column of the rules' own is left out while it is empty, unless its key is among `revealed`.
    pub fn new(
        editor: &'a Editor<'a>,
        schema: &'static Schema,
        revealed: &[&str],
        session: &'a Session,
        faults: &'a [(Spot, String)],
    ) -> Self {
        let (table, name) = (editor.table(schema), editor.name_column(schema));
        let faults = Vec::from_iter(
            faults
                .iter()
                .filter(|(spot, _)| Some(spot.table) == editor.place(schema)),
        );
        let (mut columns, mut kinds) = (Vec::new(), Vec::new());
        for (column, heading) in table.iter().flat_map(|table| &table.headings).enumerate() {
            let key = editor.column_key(schema, heading);
            let is_shown = schema.column(&key).is_none()
                || schema.columns.len() <= TYPES.columns.len()
                || USUAL.iter().chain(revealed).any(|own| *own == key)
                || faults.iter().any(|(spot, _)| spot.column == Some(column))
                || table
                    .iter()
                    .flat_map(|table| &table.rows)
                    .any(|row| !row[column].is_empty());
            if is_shown || column == name {
                let place = if column == name { 0 } else { columns.len() };
                columns.insert(place, column);
                kinds.insert(place, (key, editor.holds(schema, heading)));
            }
        }
        let saved = session
            .game
            .tables
            .as_ref()
            .zip(table)
            .map(|(tables, table)| (tables.saved.table(&[&table.title]), table));
        let is_edited = saved
            .is_some_and(|(saved, table)| saved.is_none_or(|saved| !std::ptr::eq(saved, table)));
        let saved = saved.and_then(|(saved, _)| saved);
        Self {
            editor,
            schema,
            table,
            saved,
            is_edited,
            saved_row: Default::default(),
            columns,
            kinds,
            session,
            faults,
        }
    }

    pub fn key(&self, column: usize) -> &str {
        &self.kinds[column].0
    }

    pub fn holds(&self, column: usize) -> Option<Holds> {
        self.kinds[column].1
    }

    /// The constant whose value is in this cell, if it is one of `rules`.
    pub fn constant(&self, [row, column]: CellPlace) -> Option<&'static Constant> {
        let is_value =
            self.schema.is(&RULES) && Some(self.columns[column]) == self.editor.value_column();
        is_value.then(|| {
            self.session
                .design
                .tuning
                .constant(&setting_key(self.text([row, 0])))
                .ok()
        })?
    }

    pub fn cell_help(&self, at: CellPlace) -> String {
        self.constant(at).map_or_else(
            || self.help(at[1]),
            |constant| panels::constant_help(self.session.design.rules, constant),
        )
    }

    /// What the cell had when the game was saved. A row is known by its name, and by its turn among those with that name.
    fn saved_text(&self, [row, column]: CellPlace) -> Option<&str> {
        let (saved, table, name) = (self.saved?, self.table?, self.text([row, 0]));
        let place_of = |column: usize| {
            saved
                .headings
                .iter()
                .position(|own| *own == table.headings[self.columns[column]])
        };
        let names = place_of(0)?;
        let find = || {
            let turn = || {
                (0..row)
                    .filter(|&earlier| self.text([earlier, 0]) == name)
                    .count()
            };
            let is_in_place = saved.rows.get(row).is_some_and(|old| old[names] == name);
            is_in_place.then_some(row).or_else(|| {
                saved
                    .rows
                    .iter()
                    .positions(|old| old[names] == name)
                    .nth(turn())
            })
        };
        let old = self
            .saved_row
            .get()
            .filter(|(known, _)| *known == row)
            .map_or_else(find, |(_, old)| old);
        self.saved_row.set(Some((row, old)));
        Some(&saved.rows[old?][place_of(column)?])
    }
}

impl GridSource for Sheet<'_> {
    fn rows(&self) -> usize {
        self.table.map_or(0, |table| table.rows.len())
    }

    fn headings(&self) -> Vec<&str> {
        self.columns
            .iter()
            .filter_map(|&column| Some(self.table?.headings[column].as_str()))
            .collect()
    }

    fn text(&self, [row, column]: CellPlace) -> &str {
        self.table
            .map_or("", |table| &table.rows[row][self.columns[column]])
    }

    fn look(&self, at @ [row, column]: CellPlace) -> CellLook {
        let is_here = |spot: &Spot| {
            spot.row == row && spot.column.unwrap_or(self.columns[0]) == self.columns[column]
        };
        // Another row of the same ability may give the cell.
        let may_be_given = self.schema.is(&ABILITIES)
            && is_shared(self.key(column))
            && [row.wrapping_sub(1), row + 1].iter().any(|&other| {
                other < self.rows()
                    && names::is_same_key(self.text([other, 0]), self.text([row, 0]))
            });
        CellLook {
            default: self
                .schema
                .column(self.key(column))
                .filter(|_| !may_be_given)
                .map_or("", |column| column.default),
            has_menu: self.has_menu(column)
                || self
                    .constant(at)
                    .is_some_and(|constant| !words::choices_of(constant).is_empty()),
            is_changed: self.is_edited && self.saved_text(at).unwrap_or_default() != self.text(at),
            fault: self
                .faults
                .iter()
                .find(|(spot, _)| is_here(spot))
                .map(|(_, cause)| cause.clone()),
        }
    }

    fn suggestions(&self, at: CellPlace) -> Suggestions {
        words::of(self, at, self.session)
    }

    fn has_menu(&self, column: usize) -> bool {
        matches!(
            self.holds(column),
            Some(Holds::Word(_) | Holds::List | Holds::Rule)
        )
    }

    fn help(&self, column: usize) -> String {
        match self.holds(column) {
            Some(_) => guide(self.schema, self.key(column)).help,
            None => t!("custom-column-of-notes"),
        }
    }
}
