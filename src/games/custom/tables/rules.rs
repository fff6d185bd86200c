//! The `rules` table: a game's own constants, formulas and knobs.

use std::path::Path;

use serde_json::{Value, json};

use super::columns::{Holds, RULES};
use crate::{
    data::{
        RawTables, export,
        files::{self, csv},
        names,
        number::Marks,
        raw::{MAP_TABLE, Names, Origin, RULE_KEY, Rewrite, TableRow},
    },
    games::custom::{Tuning, formulas::key},
    sim::{
        AnyTuning, Map,
        constants::Kind,
        knobs,
        map::{self, MOST_SIDE, Terrain},
    },
    text::{At, Message, Result, bail, message},
};

/// What the column of values may be called.
pub const VALUE: Names = &["value", "valor"];

#[derive(Clone, Debug, Default)]
pub struct RulesTable {
    /// The constants that the game is played under, before any setting.
    pub tuning: Tuning,
    pub(super) rows: Vec<RuleRow>,
    /// The rows of the table called `map`, joined by `/`, if there is one.
    drawn_map: Option<String>,
}

/// The row of `rules` that gives one constant.
#[derive(Clone, Debug)]
pub(super) struct RuleRow {
    pub key: &'static str,
    /// What errors call it.
    pub place: Message,
    origin: Origin,
}

impl RulesTable {
    pub fn read(tables: &RawTables) -> Result<Self> {
        let drawn = tables.map_table(Terrain::Floor.letter(), MOST_SIDE);
        let mut rules = Self {
            drawn_map: drawn.map(|rows| rows.join("/")),
            ..Self::default()
        };
        TableRow::attempt_all(&tables.table(RULES.titles)?, &mut |row| {
            let key = setting_key(&row.name(RULE_KEY)?);
            let key = match row.checked_entry(VALUE)? {
                Some((_, cell)) if key == map::KEY => {
                    let map = rules.map_called(&csv::cell(cell), tables.folder());
                    rules.assign(&key, &map.into(), row.marks())?
                }
                Some((_, cell)) => rules.assign(&key, cell, row.marks())?,
                // An empty cell leaves a constant at its default, which a knob lacks.
                None if row.has(VALUE) && knobs::name_in(&key).is_none() => {
                    rules.constants().constant(&key).at("key")?.key
                }
                None => return Err(row.missing(VALUE)),
            };
            if rules.row(key).is_some() {
                bail!("custom-error-rule-twice", key);
            }
            rules.rows.push(RuleRow {
                key,
                place: row.place(),
                origin: row.origin(),
            });
            Ok(())
        })?;
        if rules.drawn_map.is_some() && rules.row(map::KEY).is_none() {
            tables.warn(message!("custom-warning-map-not-named"));
        }
        // A text map beside the tables is no table, whether or not this game is played on it.
        let is_map = |file: &Path| files::text(file).is_ok_and(|text| Map::is_in(&text));
        tables.pass_over(|name| {
            name.ends_with(".txt")
                && tables
                    .folder()
                    .is_some_and(|folder| is_map(&folder.join(name)))
        });
        Ok(rules)
    }

    fn constants(&self) -> AnyTuning {
        AnyTuning::new(self.tuning.clone())
    }

    fn row(&self, key: &str) -> Option<&RuleRow> {
        self.rows.iter().find(|row| row.key == key)
    }

    /// Gives a constant the value in a cell with these decimal marks, and returns its key as it is declared.
    fn assign(&mut self, key: &str, cell: &Value, marks: Marks) -> Result<&'static str> {
        let mut tuning = self.constants();
        let holds_number = knobs::name_in(key).is_some()
            || matches!(
                tuning.constant(key).at("key")?.kind,
                Kind::Whole(_) | Kind::Real(_) | Kind::Formula(_)
            );
        let tidied = holds_number
            .then(|| Holds::Number.tidy(cell, marks))
            .transpose()
            .at(key)?;
        let key = tuning
            .assign(key, &csv::cell(tidied.flatten().as_ref().unwrap_or(cell)))?
            .key;
        self.tuning = tuning.typed::<Tuning>().clone();
        Ok(key)
    }

    /// Changes a constant as an edit of the table would, and adds its row if it has none.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let key = self.assign(key, &value.into(), Marks::Point)?;
        if self.row(key).is_none() {
            self.rows.push(RuleRow {
                key,
                place: RULES.name().into(),
                origin: Origin::default(),
            });
        }
        Ok(())
    }

    /// The cell of the game's own file that holds a constant's value.
    pub fn cell_in<'a>(&self, key: &str, file: &Rewrite<'a>) -> Option<&'a Value> {
        let row = file.row(RULES.titles, &self.row(key)?.origin.address)?;
        Some(row.any_entry(VALUE)?.1)
    }

    /// The `map` constant that a name stands for: the table called so, a file in the game's `folder`, or
    /// else the name itself.
    pub fn map_called(&self, name: &str, folder: Option<&Path>) -> String {
        let beside = folder.map(|folder| folder.join(name.trim()));
        match (&self.drawn_map, beside) {
            (Some(rows), _) if names::is_same_key(name, MAP_TABLE) => rows.clone(),
            (_, Some(file)) if files::is_file(&file) || Map::is_level(&file) => {
                file.display().to_string()
            }
            _ => name.to_owned(),
        }
    }

    /// The table for an export. A map from a file is written as its rows, so that the export needs no other file.
    pub fn export(&self) -> export::Table {
        let tuning = self.constants();
        let line = |row: &RuleRow| {
            let (_, value) = tuning
                .values()
                .find(|(constant, _)| constant.key == row.key)?;
            let value = match json!(value) {
                rows @ Value::Array(_) => csv::cell(&rows).into(),
                other => other,
            };
            Some((vec![row.key.into(), value], row.origin.own.clone()))
        };
        let (lines, own): (Vec<_>, Vec<_>) = self.rows.iter().filter_map(line).unzip();
        export::Table::new(
            RULES.name(),
            RULES.columns.iter().map(|column| column.name),
            lines,
        )
        .with_own(&own)
    }
}

/// A key as `--set` spells it: `Start gap` is `start_gap`, and `Knob.My armour` is `knob.my_armour`.
pub fn setting_key(text: &str) -> String {
    let text = text.to_lowercase();
    match knobs::name_in(&text) {
        Some(name) => knobs::key_of(&name.trim().replace(' ', "_")),
        None => key(&text),
    }
}
