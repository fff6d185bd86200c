//! The recipes of the manual's cookbook, read from that page, and adding one to a game.

use std::sync::{Arc, LazyLock};

use super::{Editor, SCHEMAS, rename::listed, rows::numbered};
use crate::{
    data::{
        names,
        raw::document::{Document, TextTable},
    },
    games::custom::{
        tables::columns::{ABILITIES, STATUSES, Schema, UNITS},
        tuning::USUAL_DAMAGE,
    },
    text::Result,
};

const PAGE: &str = include_str!("../../../../../docs/guides/cookbook.md");
/// The stats of a recipe's example unit that every unit has of its own.
const ORDINARY: [&str; 4] = ["name", "hp", "reach", "abilities"];

/// Recipes of one kind.
pub struct Chapter {
    pub title: &'static str,
    pub recipes: Vec<Recipe>,
}

pub struct Recipe {
    pub title: &'static str,
    /// What it does, in English.
    pub summary: String,
    rows: Document,
}

pub fn chapters() -> &'static [Chapter] {
    static ALL: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let chapter = |(title, text)| Chapter {
            title,
            recipes: sections(text, "\n### ").map(Recipe::read).collect(),
        };
        sections(PAGE, "\n## ").map(chapter).collect()
    });
    &ALL
}

/// The title and the text of each section that starts with `mark`.
fn sections(
    text: &'static str,
    mark: &'static str,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let all = text
        .split(mark)
        .skip(1)
        .filter_map(|section| section.split_once('\n'));
    all.map(|(title, text)| (title.trim(), text))
}

impl Recipe {
    fn read((title, text): (&'static str, &'static str)) -> Self {
        let mut parts = text.split("\nIn `");
        let summary = Vec::from_iter(parts.next().unwrap_or_default().split_whitespace())
            .join(" ")
            .replace('`', "");
        let table = |part: &str| {
            let (title, block) = (
                part.split('`').next()?,
                part.split("```").nth(1)?.strip_prefix("csv")?,
            );
            let mut reader = csv::Reader::from_reader(block.trim().as_bytes());
            let mut table = TextTable::new(title, &Vec::from_iter(reader.headers().ok()?));
            table.rows = reader
                .records()
                .flatten()
                .map(|row| row.iter().map(String::from).collect())
                .collect();
            Some(Arc::new(table))
        };
        let mut rows = Document::default();
        rows.tables = parts.filter_map(table).collect();
        // An editor takes the first table for the units if none is called so.
        rows.table_mut(UNITS.titles, &["name"]);
        Self {
            title,
            summary,
            rows,
        }
    }
}

impl Editor<'_> {
    /// Adds a recipe's rows, gives its abilities to the unit in the row `unit`, and returns the first row of
    /// the first. What the game has already is used again, and a name that means something else gets a number.
    pub fn add_recipe(&mut self, recipe: &Recipe, unit: Option<usize>) -> Result<usize> {
        let mut plain = self.design.clone();
        plain.reading = Default::default();
        let mut recipe = Editor::new(recipe.rows.clone(), &plain);
        for schema in [&STATUSES, &ABILITIES] {
            for row in 0..recipe.names(schema).count() {
                let name = recipe.get(schema, row, "name").to_owned();
                let suits = |own: &String| {
                    !self.is_taken(schema, own)
                        || self.record(schema, own) == recipe.record(schema, &name)
                };
                let free = numbered(schema, &name).find(suits).unwrap_or_default();
                recipe.rename_row(schema, row, &free)?;
            }
        }
        let is_summoned = |name: &str| {
            (0..recipe.names(&ABILITIES).count())
                .any(|row| recipe.get(&ABILITIES, row, "what") == name)
        };
        for (row, name) in recipe.names(&UNITS).enumerate() {
            if !is_summoned(name) {
                unit.into_iter()
                    .for_each(|unit| self.follow_example(unit, &recipe, row));
            } else if !self.is_taken(&UNITS, name) {
                let summon = self.add_unit(name);
                for column in ["hp", "speed", "attack"] {
                    self.put(&UNITS, summon, column, recipe.get(&UNITS, row, column));
                }
            }
        }
        self.add_records(&recipe, &ABILITIES);
        self.add_records(&recipe, &STATUSES);
        self.add_missing_stats(&recipe, unit);
        self.wrap_damage_formula(recipe.rule("damage_formula"));
        let first = recipe.get(&ABILITIES, 0, "name");
        unit.into_iter()
            .for_each(|unit| self.give(unit, &ABILITIES, first));
        Ok(self.rows_called(&ABILITIES, first)[0])
    }

    /// The filled cells that the rules read in each row with this name, but for the name.
    fn record(&self, schema: &Schema, name: &str) -> Vec<std::collections::BTreeMap<String, &str>> {
        let Some(table) = self.table(schema) else {
            return Vec::new();
        };
        let cells = |row: usize| {
            let all = table
                .headings
                .iter()
                .zip(&table.rows[row])
                .filter(|(heading, _)| self.column_key(schema, heading) != "name");
            let read = all.filter(|(heading, cell)| {
                !cell.is_empty() && self.holds(schema, heading).is_some()
            });
            read.map(|(heading, cell)| (self.column_key(schema, heading), cell.as_str()))
                .collect()
        };
        self.rows_called(schema, name)
            .into_iter()
            .map(cells)
            .collect()
    }

    /// Adds each of the recipe's records of one table that the game lacks.
    fn add_records(&mut self, recipe: &Editor, schema: &Schema) {
        let Some(table) = recipe.table(schema) else {
            return;
        };
        for row in Vec::from_iter(
            table
                .rows
                .iter()
                .filter(|row| !self.is_taken(schema, &row[0])),
        ) {
            let cells = table
                .headings
                .iter()
                .map(String::as_str)
                .zip(row.iter().map(String::as_str));
            self.append(schema, &row[0], &Vec::from_iter(cells));
        }
    }

    /// Gives a unit what the recipe's example in the row `example` has beyond any ordinary unit.
    fn follow_example(&mut self, unit: usize, recipe: &Editor, example: usize) {
        for column in recipe
            .table(&UNITS)
            .iter()
            .flat_map(|table| &table.headings)
            .filter(|column| !ORDINARY.contains(&column.as_str()))
        {
            let cell = recipe.get(&UNITS, example, column);
            // A taunt works only on the units that choose their target by it.
            let rows = if column == "target" {
                0..self.names(&UNITS).count()
            } else {
                unit..unit + 1
            };
            for row in rows {
                match self.get(&UNITS, row, column) {
                    "" => self.put(&UNITS, row, column, cell),
                    own if column == "tags"
                        && !listed(own).any(|tag| names::is_same_key(tag, cell)) =>
                    {
                        self.put(&UNITS, row, column, &format!("{own}/{cell}"))
                    }
                    _ => {}
                }
            }
        }
        for name in listed(recipe.get(&UNITS, example, "abilities"))
            .filter(|name| recipe.is_taken(&ABILITIES, name))
        {
            self.give(unit, &ABILITIES, name);
        }
    }

    /// Adds a column for each stat that the recipe reads and the game lacks. The unit gets an `attack` of 10.
    fn add_missing_stats(&mut self, recipe: &Editor, unit: Option<usize>) {
        let cells = || {
            SCHEMAS[1..]
                .iter()
                .filter_map(|schema| recipe.table(schema))
                .flat_map(|table| &table.rows)
                .flatten()
        };
        let of_examples = recipe
            .table(&UNITS)
            .into_iter()
            .flat_map(|table| &table.headings)
            .map(String::as_str);
        for stat in of_examples
            .filter(|stat| UNITS.column(stat).is_none())
            .chain(["attack"])
        {
            let is_read = cells().any(|cell| cell.contains(stat.trim_start_matches("max_")));
            let is_missing = self.table(&UNITS).is_some_and(|table| {
                !table.rows.is_empty() && table.column(self.heading(&UNITS, stat)).is_none()
            });
            if is_read && is_missing {
                self.put(
                    &UNITS,
                    unit.unwrap_or(0),
                    stat,
                    if stat == "attack" && unit.is_some() {
                        "10"
                    } else {
                        "0"
                    },
                );
            }
        }
    }

    /// Makes a recipe's damage formula the game's, with the game's own in place of the usual one.
    fn wrap_damage_formula(&mut self, wrapper: &str) {
        let (own, start) = (
            self.rule("damage_formula"),
            wrapper.split(',').next().unwrap_or_default(),
        );
        if !own.contains(start) {
            let wrapped = if own.is_empty() {
                wrapper.to_owned()
            } else {
                wrapper.replace(USUAL_DAMAGE, &format!("({own})"))
            };
            self.put_rule("damage_formula", &wrapped);
        }
    }
}
