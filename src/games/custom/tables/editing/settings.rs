//! Writing what has been set in the panels into the cells that hold it.

use super::Editor;
use crate::{
    data::{FigureKey, files::csv, raw::document::Document},
    games::custom::tables::{
        Catalogue,
        columns::{RULES, TYPES},
        rules::{VALUE, setting_key},
    },
    sim::{Design, Setting, constants::Value, map},
};

/// Gives each cell that one of `settings` names the value that it has in `design`.
pub fn write_settings(document: &mut Document, design: &Design, settings: &[Setting]) {
    let mut editor = Editor::new(std::mem::take(document), design);
    for Setting { key, .. } in settings {
        match Catalogue::key(key) {
            Ok(figure) if figure.table == TYPES.what => editor.write_effect(&figure),
            Ok(_) => editor.write_figure(key),
            Err(_) => editor.write_constant(key),
        };
    }
    *document = editor.document;
}

impl Editor<'_> {
    fn write_figure(&mut self, key: &str) -> Option<()> {
        let figure = self.catalogue().figure(key).ok()?;
        let (schema, column) = (figure.rows[0].schema, figure.column.as_str());
        let rows = self.rows_called(schema, &figure.rows[0].text("name")?);
        let table = self.table(schema)?;
        let is_in_percent = table
            .column(column)
            .is_some_and(|place| table.headings[place].contains('%'));
        for &place in &figure.places {
            let cells = &figure.rows[place];
            let text = match is_in_percent {
                true => cells.to_write_under_percent(column),
                false => csv::cell(&cells.to_write(column)),
            };
            self.put(schema, *rows.get(place)?, column, &text);
        }
        Some(())
    }

    fn write_effect(&mut self, key: &FigureKey) -> Option<()> {
        let (catalogue, schema) = (self.catalogue(), &self.design.rules.schema);
        let (chart, pair @ [kind, tag]) = (&catalogue.game.chart, catalogue.types_in(key).ok()?);
        let (effect, cell) = (
            chart.effect(kind, &[tag]).to_string(),
            self.document.cell_of_effect(schema, chart, pair),
        );
        if let Some([row, column]) = cell {
            self.table_mut(&TYPES).rows[row][column] = effect;
        } else if self.has_pairs_of_types() {
            let table = self.table_mut(&TYPES);
            let row = table.add_row(kind.name());
            table.set(row, "defender", tag.name());
            table.set(row, "effect", &effect);
        } else {
            let table = self.table_mut(&TYPES);
            let row = table
                .rows_called(kind.name())
                .pop()
                .unwrap_or_else(|| table.add_row(kind.name()));
            table.set(row, tag.name(), &effect);
        }
        Some(())
    }

    /// Whether `types` is a list of pairs, and not a grid.
    pub fn has_pairs_of_types(&self) -> bool {
        self.table(&TYPES)
            .is_none_or(|table| table.headings.is_empty() || table.column("effect").is_some())
    }

    fn write_constant(&mut self, key: &str) -> Option<()> {
        let found = self
            .design
            .tuning
            .values()
            .find(|(constant, _)| constant.key == key);
        let text = match found.map(|(_, value)| value) {
            Some(_) if key == map::KEY => self.design.map_name(),
            Some(Value::Absent) | None => {
                let row = self.row_of_rule(key)?;
                self.table_mut(&RULES).rows.remove(row);
                return Some(());
            }
            Some(value) => value.to_string(),
        };
        self.put_rule(key, &text);
        Some(())
    }

    fn row_of_rule(&self, key: &str) -> Option<usize> {
        self.names(&RULES).position(|own| setting_key(own) == key)
    }

    /// The place of the column of `rules` that has the values.
    pub fn value_column(&self) -> Option<usize> {
        VALUE
            .iter()
            .find_map(|title| self.table(&RULES)?.column(title))
    }

    /// The text that `rules` has for a constant. It is empty if there is none.
    pub(super) fn rule(&self, key: &str) -> &str {
        let cell = || {
            Some(self.table(&RULES)?.rows[self.row_of_rule(key)?][self.value_column()?].as_str())
        };
        cell().unwrap_or_default()
    }

    /// Gives a constant this text in `rules`, and returns its row.
    pub(super) fn put_rule(&mut self, key: &str, text: &str) -> usize {
        let (row, column) = (self.row_of_rule(key), self.value_column());
        let table = self.table_mut(&RULES);
        let (row, column) = (
            row.unwrap_or_else(|| table.add_row(key)),
            column.unwrap_or_else(|| table.column_or_new(VALUE[0])),
        );
        text.clone_into(&mut table.rows[row][column]);
        row
    }
}
