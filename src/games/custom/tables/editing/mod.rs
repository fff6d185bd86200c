//! Editing a game's tables as the window does. An edit works on their text, so it works on tables with a
//! fault too, and leaves the designer's notes and spellings as they are.

mod cookbook;
mod paste;
mod rename;
mod rows;
mod settings;
#[cfg(test)]
mod tests;

pub use self::{
    cookbook::{Recipe, chapters},
    settings::write_settings,
};
use super::{
    Catalogue,
    columns::{ABILITIES, Holds, ITEMS, RULES, STATUSES, Schema, TYPES, UNITS},
};
use crate::{
    data::{
        names,
        raw::document::{Document, TextTable},
    },
    games::custom::formulas::key,
    sim::{Design, Renaming},
    text::Result,
};

/// All of a game's tables, in the order in which the window offers them.
pub const SCHEMAS: [&Schema; 6] = [&UNITS, &ABILITIES, &STATUSES, &ITEMS, &RULES, &TYPES];

/// A game's tables while they are edited.
#[derive(Clone)]
pub struct Editor<'a> {
    pub document: Document,
    /// The names that have changed, for the armies to follow.
    pub renamed: Vec<Renaming>,
    /// The last good game. It tells which of the designer's own columns are stats.
    design: &'a Design,
}

impl<'a> Editor<'a> {
    pub fn new(document: Document, design: &'a Design) -> Self {
        Self {
            document,
            renamed: Vec::new(),
            design,
        }
    }

    pub fn catalogue(&self) -> &'a Catalogue {
        self.design.catalogue.typed()
    }

    /// What the table may be called. `--sheet` may give the units' table any name.
    fn titles(&self, schema: &Schema) -> Vec<&'a str> {
        let sheet = self
            .design
            .reading
            .sheet
            .as_deref()
            .filter(|_| schema.is(&UNITS));
        sheet.map_or(schema.titles.to_vec(), |sheet| vec![sheet])
    }

    /// The table's place in the document, if the game has it.
    pub fn place(&self, schema: &Schema) -> Option<usize> {
        // A game always has units, whatever their table is called.
        self.document
            .place(&self.titles(schema))
            .or(schema.is(&UNITS).then_some(0))
    }

    pub fn table(&self, schema: &Schema) -> Option<&TextTable> {
        Some(self.document.tables.get(self.place(schema)?)?)
    }

    /// The table, to change. If the game lacks it, it is added with the columns that every row needs.
    fn table_mut(&mut self, schema: &Schema) -> &mut TextTable {
        let title = self
            .table(schema)
            .map_or(schema.name(), |table| &table.title)
            .to_owned();
        let needed = if schema.is(&RULES) || schema.is(&TYPES) {
            schema.columns
        } else {
            &schema.columns[..1]
        };
        self.document.table_mut(
            &[&title],
            &Vec::from_iter(needed.iter().map(|column| column.name)),
        )
    }

    /// The heading under which the file has a column. It is the column's own name, unless `--column` gives another.
    fn heading<'b>(&self, schema: &Schema, column: &'b str) -> &'b str
    where
        'a: 'b,
    {
        let mut mapped = self.design.reading.columns().filter(|_| schema.is(&UNITS));
        mapped
            .rfind(|(field, _)| names::is_same_key(field, column))
            .map_or(column, |(_, source)| source)
    }

    /// The key of the column that has this heading.
    pub fn column_key(&self, schema: &Schema, heading: &str) -> String {
        let mut mapped = self.design.reading.columns().filter(|_| schema.is(&UNITS));
        let name = mapped
            .rfind(|(_, source)| names::is_same_key(source, heading))
            .map_or(heading, |(field, _)| field);
        schema
            .column(name)
            .map_or_else(|| key(name), |column| column.name.to_owned())
    }

    /// What the rules read under this heading. They read nothing in a column of notes or of classes.
    pub fn holds(&self, schema: &Schema, heading: &str) -> Option<Holds> {
        let column = self.column_key(schema, heading);
        let is_note = heading.starts_with('#')
            || (schema.column(&column).is_none() && self.catalogue().is_class(&column));
        schema.holds(&column).filter(|_| !is_note)
    }

    /// A row's cell in the column with this key.
    pub fn get(&self, schema: &Schema, row: usize, column: &str) -> &str {
        self.table(schema)
            .map_or("", |table| table.get(row, self.heading(schema, column)))
    }

    /// Fills a row's cell in the column with this key, which is added if it is missing.
    fn put(&mut self, schema: &Schema, row: usize, column: &str, text: &str) {
        let heading = self.heading(schema, column);
        self.table_mut(schema).set(row, heading, text);
    }

    /// The place of the column that names each row.
    pub fn name_column(&self, schema: &Schema) -> usize {
        let of = |table: &TextTable| {
            table
                .column(self.heading(schema, schema.columns[0].name))
                .unwrap_or(table.name_column())
        };
        self.table(schema).map_or(0, of)
    }

    /// Each row's name, in order.
    pub fn names(&self, schema: &Schema) -> impl Iterator<Item = &str> {
        let column = self.name_column(schema);
        self.table(schema)
            .into_iter()
            .flat_map(|table| &table.rows)
            .map(move |row| row[column].as_str())
    }

    /// The places of the rows with this name. Only an ability has more than one.
    pub fn rows_called(&self, schema: &Schema, name: &str) -> Vec<usize> {
        itertools::Itertools::positions(self.names(schema), |own| names::is_same_key(own, name))
            .collect()
    }

    /// Puts what the user typed into a cell. A new name for a row is followed through the whole game.
    pub fn type_into(
        &mut self,
        schema: &Schema,
        [row, column]: [usize; 2],
        text: &str,
    ) -> Result<()> {
        let text = Document::typed(text);
        if column == self.name_column(schema) && !schema.is(&TYPES) {
            return self.rename_row(schema, row, &text);
        }
        self.table_mut(schema).rows[row][column] = text;
        Ok(())
    }
}
