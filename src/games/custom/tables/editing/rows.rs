//! Adding, copying and deleting rows and columns. A new row is one that the game can be played with.

use super::{Editor, rename::listed};
use crate::{
    games::custom::tables::{
        On,
        columns::{ABILITIES, Holds, ITEMS, RULES, STATUSES, Schema, TYPES, UNITS},
    },
    sim::knobs,
    text::{self, Result},
};

/// `name`, and then `name 2`, `name 3` and so on, in place of any number that it ends with.
pub(super) fn numbered(schema: &Schema, name: &str) -> impl Iterator<Item = String> {
    let gap = if schema.is(&RULES) { '_' } else { ' ' };
    let stem = name
        .rsplit_once(gap)
        .filter(|(_, end)| end.parse::<u32>().is_ok())
        .map_or(name, |(stem, _)| stem);
    std::iter::once(name.to_owned()).chain((2..).map(move |number| format!("{stem}{gap}{number}")))
}

impl Editor<'_> {
    /// `name` if no row has it, and otherwise with the first number that makes it free.
    fn free_name(&self, schema: &Schema, name: &str) -> String {
        numbered(schema, name)
            .find(|name| !self.is_taken(schema, name))
            .unwrap_or_default()
    }

    /// Adds a row with this name and these cells, and returns its place.
    pub(super) fn append(&mut self, schema: &Schema, name: &str, cells: &[(&str, &str)]) -> usize {
        let row = self.table_mut(schema).add_row("");
        let column = self.name_column(schema);
        name.clone_into(&mut self.table_mut(schema).rows[row][column]);
        cells
            .iter()
            .for_each(|(column, text)| self.put(schema, row, column, text));
        row
    }

    /// Adds a record at the end of its table, and returns its row.
    pub fn add_row(&mut self, schema: &Schema) -> usize {
        let name = text::term("custom-new", schema.what);
        let name = self.free_name(
            schema,
            &if schema.is(&RULES) {
                knobs::key_of(&name)
            } else {
                name
            },
        );
        if schema.is(&UNITS) {
            self.add_unit(&name)
        } else if schema.is(&ABILITIES) {
            self.append(
                schema,
                &name,
                &[
                    ("range", "1"),
                    ("cooldown", "5"),
                    ("do", "damage"),
                    ("amount", "10"),
                ],
            )
        } else if schema.is(&STATUSES) {
            self.append(schema, &name, &[("lasts", "3")])
        } else if schema.is(&RULES) {
            self.put_rule(&name, "1")
        } else if schema.is(&TYPES) && self.has_pairs_of_types() {
            self.append(
                schema,
                &name,
                &[
                    ("defender", &text::term("custom-new", "tag")),
                    ("effect", "1"),
                ],
            )
        } else {
            self.append(schema, &name, &[])
        }
    }

    /// Adds a unit with the stats and the plain attack of the first, so that it can fight at once.
    pub(super) fn add_unit(&mut self, name: &str) -> usize {
        let model = self
            .table(&UNITS)
            .and_then(|table| Some((table.headings.clone(), table.rows.first()?.clone())));
        let Some((headings, cells)) = model else {
            return self.append(&UNITS, name, &[("hp", "100"), ("speed", "1.5")]);
        };
        let abilities = &self.catalogue().game.abilities;
        let is_cast = |name: &&str| abilities.called(name).is_some_and(|one| one.on == On::Cast);
        let attack = listed(self.get(&UNITS, 0, "abilities"))
            .filter(is_cast)
            .last()
            .unwrap_or_default()
            .to_owned();
        let all = headings
            .iter()
            .map(String::as_str)
            .zip(cells.iter().map(String::as_str));
        let stats = all.filter(|(heading, _)| self.holds(&UNITS, heading) == Some(Holds::Stat));
        let cells = Vec::from_iter(stats.chain([("abilities", attack.as_str())]));
        self.append(&UNITS, name, &cells)
    }

    /// Adds a row to the ability that has this one, and returns it.
    pub fn add_effect(&mut self, row: usize) -> usize {
        let name = self
            .names(&ABILITIES)
            .nth(row)
            .unwrap_or_default()
            .to_owned();
        self.append(&ABILITIES, &name, &[("do", "damage"), ("amount", "10")])
    }

    /// Adds a copy of a row's record under a new name, and returns its first row.
    pub fn copy_row(&mut self, schema: &Schema, row: usize) -> usize {
        let name = self.names(schema).nth(row).unwrap_or_default();
        let rows = if schema.is(&ABILITIES) {
            self.rows_called(schema, name)
        } else {
            vec![row]
        };
        let (name, column) = (self.free_name(schema, name), self.name_column(schema));
        let table = self.table_mut(schema);
        let first = table.rows.len();
        for row in rows {
            let mut copy = table.rows[row].clone();
            copy[column].clone_from(&name);
            table.rows.push(copy);
        }
        first
    }

    /// Deletes a row. An ability or an item that has no other is taken from everyone who has it.
    pub fn delete_row(&mut self, schema: &Schema, row: usize) {
        let column = self.name_column(schema);
        let name = self.table_mut(schema).rows.remove(row).swap_remove(column);
        if (schema.is(&ABILITIES) || schema.is(&ITEMS)) && !self.is_taken(schema, &name) {
            self.replace_in_lists(schema.name(), &name, None);
        }
    }

    /// Adds a column at the end, unless it is one of the rules' own and is there already. Returns its place.
    pub fn add_column(&mut self, schema: &Schema, heading: &str) -> Result<usize> {
        let heading = self.heading(schema, heading.trim());
        if schema.column(&self.column_key(schema, heading)).is_none() {
            self.check_heading(schema, heading)?;
        }
        Ok(self.table_mut(schema).column_or_new(heading))
    }

    /// Adds a copy of a column under a new heading, and returns its place.
    pub fn copy_column(&mut self, schema: &Schema, column: usize) -> usize {
        let table = self.table_mut(schema);
        let headings = (2..).map(|number| format!("{}_{number}", table.headings[column]));
        let heading = { headings }
            .find(|heading| !table.headings.contains(heading))
            .unwrap_or_default();
        let copy = table.column_or_new(&heading);
        table
            .rows
            .iter_mut()
            .for_each(|row| row[copy] = row[column].clone());
        copy
    }

    pub fn delete_column(&mut self, schema: &Schema, column: usize) {
        self.table_mut(schema).remove_column(column);
    }

    /// Lists an ability or an item first among those of the unit in this row, unless it has it already.
    pub fn give(&mut self, unit: usize, schema: &Schema, name: &str) {
        let own = self.get(&UNITS, unit, schema.name());
        if !listed(own).any(|one| crate::data::names::is_same_key(one, name)) {
            let list = Vec::from_iter(std::iter::once(name).chain(listed(own))).join("/");
            self.put(&UNITS, unit, schema.name(), &list);
        }
    }
}
