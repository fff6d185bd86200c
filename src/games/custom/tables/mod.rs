//! A game's tables: their declared columns, the records that their rows become, and the catalogue that
//! holds them.

mod ability;
mod cells;
mod checks;
mod classes;
pub mod columns;
#[cfg(feature = "window")]
pub mod editing;
mod effect;
mod export;
pub mod figures;
mod game;
mod read;
mod rules;
mod samples;
mod stats;
mod status;
mod unit;
mod vocabulary;

use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

use itertools::Itertools;
use serde_json::Value;

#[cfg(feature = "window")]
pub use self::{ability::is_shared, export::guide, rules::setting_key};
pub use self::{
    ability::{Ability, Aim, At, On},
    cells::Cells,
    effect::{Action, Effect, Shape, To},
    game::Game,
    stats::{MOST_STATS, USUAL_POOLS, columns_of_pool},
    status::{BLOCKABLE, Stacking, Status, Term},
    unit::{BaseStats, LARGEST, Look, Rule, Unit},
};
use self::{
    columns::{ABILITIES, Schema, UNITS},
    rules::RulesTable,
    vocabulary::Vocabulary,
};
use crate::{
    data::{
        Dial, FigureKey, Figures, GameData, Oddities, RawTables, SampleGame,
        export::Table,
        names,
        raw::{Field, Names, Origin, OwnCells, Rewrite, TableRow},
    },
    sim::map,
    text::{Result, Warnings},
};

/// A whole game, checked.
#[derive(Clone, Debug)]
pub struct Catalogue {
    pub game: Arc<Game>,
    pub rules: RulesTable,
    vocabulary: Arc<Vocabulary>,
    /// Every name that a formula in a table has.
    reads: Arc<BTreeSet<String>>,
    /// The user's own cells in each row of the chart.
    chart_notes: Vec<OwnCells>,
}

/// Adds the names in a row's formulas to `names`.
fn note_names(cells: &Cells, names: &mut BTreeSet<String>) {
    for (_, formula) in cells.formulas().flatten() {
        names.extend(formula.names().into_iter().map(String::from));
    }
}

impl Catalogue {
    /// The names that the game declares.
    #[cfg(feature = "window")]
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// The rows of one of the four tables of records.
    pub fn rows(&self, schema: &Schema) -> Vec<&Cells> {
        let units = self.game.units.iter().map(|unit| &unit.cells);
        let abilities = self.game.abilities.iter().flat_map(|ability| &ability.rows);
        let statuses = self.game.statuses.iter().map(|status| &status.cells);
        units
            .chain(abilities)
            .chain(statuses)
            .filter(|cells| cells.schema.what == schema.what)
            .collect()
    }
}

impl GameData for Catalogue {
    const GAME: &str = "custom";
    const EMBEDDED: &str = samples::STRATEGY.catalogue;
    const SAMPLES: &[SampleGame] = samples::ALL;
    const MAIN_TABLE: Names<'static> = UNITS.titles;
    const FIGHTER_KEY: &str = UNITS.what;

    fn from_tables(tables: &RawTables) -> Result<Self> {
        read::catalogue(tables)
    }

    /// A table of creatures may be called `units` too, and may list abilities, but those have no `do`.
    fn recognises(file: &RawTables) -> bool {
        #[rustfmt::skip]
        const OF_CREATURES: Names = &[
            "type", "types", "type1", "element", "tipo", "moves", "def", "defense", "defence", "defesa", "base_def", "baseStats",
        ];
        let units_have = |column: &&str| file.has_column(UNITS.titles, column);
        let has_abilities = || file.has_table(ABILITIES.titles) || units_have(&"abilities");
        file.has_table(UNITS.titles)
            && (file.has_column(ABILITIES.titles, "do")
                || (has_abilities() && !OF_CREATURES.iter().any(units_have)))
    }

    fn fields(row: &TableRow) -> Vec<Field> {
        let field = |column: &'static columns::Column| {
            row.as_field(
                column.name,
                std::slice::from_ref(&column.name),
                ["name", "hp"].contains(&column.name),
            )
        };
        UNITS.columns.iter().map(field).collect()
    }

    fn move_names(&self) -> Vec<&str> {
        self.game
            .abilities
            .iter()
            .map(|ability| ability.name.as_str())
            .collect()
    }

    fn tables(&self) -> Vec<Table> {
        self.export()
    }

    fn named_files(&self) -> Vec<(PathBuf, PathBuf)> {
        self.sprites()
    }

    fn keep_constant(&mut self, key: &str, value: &str) -> Result<bool> {
        self.rules.set(key, value).map(|()| true)
    }

    fn cell_of_constant<'a>(&self, key: &str, file: &Rewrite<'a>) -> Option<&'a Value> {
        self.rules.cell_in(key, file)
    }

    fn origin(&self, name: &str) -> Option<&Origin> {
        Some(&self.game.units.called(name)?.cells.origin)
    }

    fn uses_knob(&self, name: &str) -> bool {
        self.reads.contains(name)
    }

    fn oddities(&self) -> Oddities {
        vec![
            ("unread_stats", self.unread_stats()),
            ("unread_knobs", self.unread_knobs()),
        ]
    }

    fn meaning_of(&self, key: &str, typed: &str) -> Option<String> {
        match key {
            map::KEY => Some(self.rules.map_called(typed, self.game.folder.as_deref())),
            _ => self.figure(key).ok()?.meaning_of(typed),
        }
    }

    fn set_figure(&mut self, key: &str, value: &str, _: &mut Warnings) -> Result<()> {
        self.set(key, value)
    }

    fn dial(&self, key: &str) -> Result<Dial> {
        self.dial_of(key)
    }

    fn handles(&self, table: &str) -> Vec<String> {
        let schemas = figures::TABLES
            .into_iter()
            .filter(|schema| schema.what == table);
        let names = schemas
            .flat_map(|schema| self.rows(schema))
            .filter_map(|cells| cells.text("name"));
        names.map(|name| names::slug(&name)).unique().collect()
    }

    fn keys_of_many(&self, key: &FigureKey, only_filled: bool) -> Option<Vec<String>> {
        self.keys_of_class(key, only_filled)
    }

    fn figures(&self, name: &str) -> Result<Vec<Figures>> {
        self.figures_of(name)
    }

    fn cells_for<'a>(&self, key: &FigureKey, file: &Rewrite<'a>) -> Vec<(&'a Value, String)> {
        self.cells_in(key, file).unwrap_or_default()
    }
}
