//! Scenarios: fights that a designer has set up and named, kept in the game's `scenarios` table.

use std::{collections::HashMap, path::Path};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Design, Setting, Sides, Spec, map};
use crate::{
    data::{
        RawTables,
        export::Table,
        files::{self, csv, workbook::write::Guide},
        names,
        raw::{Names, OwnCells, TableRow},
    },
    text::{self, At, Result, Warnings, bail, message},
};

/// What the table may be called.
pub const TABLE: Names = &["scenarios", "cenarios"];
pub const COLUMNS: [&str; 4] = ["name", "a", "b", map::KEY];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub name: String,
    pub fighters: Sides<String>,
    /// The map as the table names it. It is empty for the game's own.
    pub map: String,
    #[serde(skip)]
    pub notes: OwnCells,
}

impl Scenario {
    /// The scenarios of a catalogue. A table of that name with no columns `a` and `b` is the user's own.
    pub fn read_all(tables: &RawTables) -> Result<Vec<Self>> {
        // One that cannot be read has no columns, and its fault must not pass for a lack of scenarios.
        if !["a", "b"].iter().all(|side| tables.has_column(TABLE, side))
            && !tables.has_unreadable(TABLE)
        {
            return Ok(Vec::new());
        }
        let mut places = HashMap::new();
        let mut read = |row: &TableRow| {
            let one = row.read(Self::from_row)?;
            match places.insert(names::fold(&one.name), row.place()) {
                Some(earlier) => {
                    Err(row.locate(message!("error-name-twice", row = earlier).into()))
                }
                None => Ok(one),
            }
        };
        tables.table(TABLE)?.iter().map(&mut read).collect()
    }

    fn from_row(row: &TableRow) -> Result<Self> {
        let fighter = |side: &str| {
            let text = csv::cell(row.get(&[side]).ok_or_else(|| row.missing(&[side]))?);
            text.parse::<Spec>().at(side).map(|_| text)
        };
        Ok(Self {
            name: row.name(&["name", "nome"])?,
            fighters: [fighter("a")?, fighter("b")?],
            map: row.get(&[map::KEY]).map(csv::cell).unwrap_or_default(),
            notes: row.own_cells(&[]),
        })
    }

    /// A copy whose armies follow a change of name.
    #[cfg(feature = "window")]
    pub fn with_renamed(&self, renaming: &super::Renaming) -> Self {
        let rename = |text: &String| {
            let old = text.parse::<Spec>().ok()?;
            let mut new = old.clone();
            new.rename(renaming);
            (new != old).then(|| new.to_string())
        };
        let fighters = self
            .fighters
            .each_ref()
            .map(|text| rename(text).unwrap_or(text.clone()));
        Self {
            fighters,
            ..self.clone()
        }
    }

    /// Its cells, in the order of [`COLUMNS`].
    pub fn cells(&self) -> Vec<Value> {
        let [a, b] = &self.fighters;
        let cell = |text: &String| Some(text.as_str()).filter(|text| !text.is_empty()).into();
        [&self.name, a, b, &self.map].map(cell).into()
    }
}

impl Design {
    pub fn scenario(&self, name: &str) -> Result<&Scenario> {
        if self.scenarios.is_empty() {
            bail!("error-no-scenarios");
        }
        let known = Vec::from_iter(self.scenarios.iter().map(|one| one.name.as_str()));
        Ok(&self.scenarios[names::choose("scenario", name, &known)?])
    }

    /// The design's map as one of the game's tables names it.
    #[cfg(feature = "window")]
    pub fn map_name(&self) -> String {
        use crate::data::raw::MAP_TABLE;
        let Some(map) = self.tuning.map() else {
            return String::new();
        };
        let beside = map
            .path()
            .filter(|file| Some(files::folder_of(file)) == self.folder.as_deref());
        let rows = || {
            let rows = map.as_rows().to_string();
            let is_drawn = self.catalogue.meaning_of(map::KEY, MAP_TABLE).as_ref() == Some(&rows);
            if is_drawn { MAP_TABLE.to_owned() } else { rows }
        };
        map.built_in_name()
            .map(String::from)
            .or(beside.map(files::shared_name))
            .unwrap_or_else(rows)
    }

    /// The setting of the map that a scenario is played on, unless that is the game's own.
    pub fn map_of(&self, scenario: &Scenario) -> Option<Setting> {
        let beside = self
            .folder
            .as_deref()
            .map(|folder: &Path| folder.join(&scenario.map));
        let file = beside.filter(|file| files::is_file(file) || map::Map::is_level(file));
        let name = file.map_or(scenario.map.clone(), |file| file.display().to_string());
        (!scenario.map.is_empty() && self.tuning.map().is_some())
            .then(|| Setting::new(map::KEY, name))
    }

    /// The two sides of the scenario with this name, and the design on its map. With `keeps_map` the
    /// design's own map stays, as when the user has named one.
    pub fn in_scenario(
        &self,
        name: &str,
        keeps_map: bool,
        warnings: &mut Warnings,
    ) -> Result<(Self, Sides<String>)> {
        let scenario = self.scenario(name)?;
        let map = self.map_of(scenario).filter(|_| !keeps_map);
        let design = self.with(map.as_slice(), warnings).at(&scenario.name)?;
        Ok((design, scenario.fighters.clone()))
    }

    /// The scenarios as a table of an export, if there are any. A map's file is written as its rows, so
    /// that the export needs no other file.
    pub fn scenarios_table(&self) -> Option<Table> {
        let row = |one: &Scenario| {
            let design = self.with(self.map_of(one).as_slice(), &mut Warnings::default());
            let map = design.iter().find_map(|design| design.tuning.map());
            let map = map
                .filter(|_| !one.map.is_empty())
                .map(|map| csv::cell(&serde_json::json!(map)));
            Scenario {
                map: map.unwrap_or(one.map.clone()),
                ..one.clone()
            }
            .cells()
        };
        let mut table = Table::new(TABLE[0], COLUMNS, self.scenarios.iter().map(row));
        let guide = |column| Guide {
            help: text::term("scenario-column", column),
            ..Guide::default()
        };
        table.guides = COLUMNS.map(guide).into();
        let table = table.with_own(self.scenarios.iter().map(|one| &one.notes));
        (!self.scenarios.is_empty()).then_some(table)
    }
}

/// Takes the changes that made `mine` of the scenarios as they `was`, and makes them in those that there `is`.
#[cfg(feature = "window")]
pub fn carried_over(mine: &[Scenario], [was, is]: [&[Scenario]; 2]) -> std::sync::Arc<[Scenario]> {
    if was == is {
        return mine.into();
    }
    let is_mine = |one: &&Scenario| !was.contains(one);
    let has =
        |all: &[Scenario], name: &str| all.iter().any(|one| names::is_same_key(&one.name, name));
    let edited = Vec::from_iter(mine.iter().filter(is_mine).cloned());
    let is_kept = |one: &&Scenario| {
        !has(&edited, &one.name) && (has(mine, &one.name) || !has(was, &one.name))
    };
    is.iter().filter(is_kept).chain(&edited).cloned().collect()
}
