//! The `rules` table: a game's own constants, formulas and knobs.

use std::path::Path;

use serde_json::Value;

use super::columns::RULES;
use crate::{
    data::{
        RawTables, export,
        files::{self, csv},
        names,
        raw::{MAP_TABLE, Origin, TableRow},
    },
    games::custom::{Tuning, formulas::key, tables::columns::Holds},
    sim::{
        AnyTuning, Map,
        constants::Kind,
        knobs,
        map::{self, MOST_SIDE, Terrain},
    },
    text::{At, Result, bail},
};

#[derive(Clone, Debug, Default)]
pub struct RulesTable {
    /// The constants that the game is played under, before any setting.
    pub tuning: Tuning,
    /// Each row's key, and where it came from.
    pub rows: Vec<(&'static str, Origin)>,
    /// The rows of the table called `map`, joined by `/`, if there is one.
    drawn_map: Option<String>,
}

impl RulesTable {
    pub fn read(tables: &RawTables) -> Result<Self> {
        let drawn = tables.map_table(Terrain::Floor.letter(), MOST_SIDE);
        let mut rules = Self {
            drawn_map: drawn.map(|rows| rows.join("/")),
            ..Self::default()
        };
        let mut tuning = AnyTuning::new(Tuning::default());
        TableRow::attempt_all(&tables.table(RULES.titles)?, &mut |row| {
            let key = setting_key(&row.name(&["key", "name", "constant"])?);
            let Some(value) = row.field(&["value"], |cell, _| Ok(cell))? else {
                return tuning
                    .constant(&key)
                    .map(drop)
                    .map_err(|_| row.missing(&["value"]));
            };
            let holds_number = match knobs::name_in(&key) {
                Some(_) => true,
                None => matches!(
                    tuning.constant(&key).at("key")?.kind,
                    Kind::Whole(_) | Kind::Real(_) | Kind::Formula(_)
                ),
            };
            let text = match holds_number {
                true => csv::cell(
                    &Holds::Number
                        .tidy(value, row.marks())
                        .at(&key)?
                        .unwrap_or_default(),
                ),
                false if key == map::KEY => rules.map_called(&csv::cell(value), tables.folder()),
                false => csv::cell(value),
            };
            let key = tuning.assign(&key, &text)?.key;
            if rules.rows.iter().any(|(earlier, _)| *earlier == key) {
                bail!("custom-error-rule-twice", key);
            }
            rules.rows.push((key, row.origin()));
            Ok(())
        })?;
        rules.tuning = tuning.typed::<Tuning>().clone();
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
        let tuning = AnyTuning::new(self.tuning.clone());
        let row = |(constant, value): (&crate::sim::constants::Constant, _)| {
            let value = match serde_json::json!(value) {
                rows @ Value::Array(_) => csv::cell(&rows).into(),
                other => other,
            };
            vec![constant.key.into(), value]
        };
        let given = self
            .rows
            .iter()
            .filter_map(|(key, _)| tuning.values().find(|(constant, _)| constant.key == *key));
        let own = self.rows.iter().map(|(_, origin)| &origin.own);
        export::Table::new(RULES.name(), ["key", "value"], given.map(row)).with_own(own)
    }
}

/// A key as `--set` spells it: `Start gap` is `start_gap`, and `Knob.My armour` is `knob.my_armour`.
fn setting_key(text: &str) -> String {
    let text = text.to_lowercase();
    match knobs::name_in(&text) {
        Some(name) => knobs::key_of(&name.trim().replace(' ', "_")),
        None => key(&text),
    }
}
