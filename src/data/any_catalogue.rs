//! A type-erased catalogue of any game, and how to read one.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde_json::Value;

use super::{
    FigureKey, Figures, GameData, Games, Oddities, RawTables, SampleGame,
    export::Table,
    number::Dial,
    raw,
    shared::{Erased, Shared},
};
use crate::text::{At, Message, Result, Warnings, bail};

/// What a [`GameData`] declares about its files.
#[derive(Clone, Copy, Debug)]
pub struct Schema {
    pub game: &'static str,
    pub main_table: raw::Names<'static>,
    pub fighter_key: &'static str,
    pub samples: &'static [SampleGame],
    pub fields: fn(&raw::TableRow) -> Vec<raw::Field>,
    pub recognises: fn(&RawTables) -> bool,
    pub usual_rules: fn(Option<&RawTables>) -> Option<&'static str>,
    pub from_tables: fn(&RawTables) -> Result<AnyCatalogue>,
}

impl Schema {
    pub const fn of<C: GameData>() -> Self {
        Self {
            game: C::GAME,
            main_table: C::MAIN_TABLE,
            fighter_key: C::FIGHTER_KEY,
            samples: C::SAMPLES,
            fields: C::fields,
            recognises: C::recognises,
            usual_rules: C::usual_rules,
            from_tables: |tables| C::from_tables(tables).map(AnyCatalogue::new),
        }
    }

    /// Reads a catalogue from the text of a JSON or CSV file.
    pub fn parse(&self, text: &str) -> Result<AnyCatalogue> {
        let tables = RawTables::of_text(text, raw::ReadOptions::default())?;
        tables.verdict((self.from_tables)(&tables))
    }

    /// Reads a JSON file, a table, a folder of tables or a workbook.
    pub fn read(
        &self,
        path: &Path,
        options: &raw::ReadOptions,
        games: &Games,
        warnings: &mut Warnings,
    ) -> Result<AnyCatalogue> {
        self.read_tables(&RawTables::open(path, options)?, path, games, warnings)
    }

    /// Reads the `tables` of the file at `path`. Refuses a file that is for another of the `games`.
    pub fn read_tables(
        &self,
        tables: &RawTables,
        path: &Path,
        games: &Games,
        warnings: &mut Warnings,
    ) -> Result<AnyCatalogue> {
        let read = || match games.game_in(tables)? {
            Some(game) if game != self.game => {
                let rules = games.rulesets_of(&game).join(", ");
                let own = self.game;
                bail!("error-catalogue-of-other-game", game, own, rules)
            }
            _ => tables.make(self),
        };
        let catalogue = read().at(path.display())?;
        for warning in tables.warnings() {
            warnings.add(warning.at(path.display()));
        }
        if let Some(caveat) = catalogue.caveat() {
            warnings.add(caveat);
        }
        Ok(catalogue)
    }
}

/// A [`GameData`] of any game. Clones share one copy until a figure is set.
pub type AnyCatalogue = Shared<dyn DynCatalogue>;

impl AnyCatalogue {
    pub fn new(catalogue: impl GameData) -> Self {
        Self(Arc::new(catalogue))
    }

    /// Whether both come from one reading of a file, with no figure set since.
    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Changes one figure, named by a dotted key such as `move.NAME.power`.
    pub fn set_figure(&mut self, key: &str, value: &str, warnings: &mut Warnings) -> Result<()> {
        self.make_mut().set_figure(key, value, warnings)
    }

    /// As [`GameData::keep_constant`].
    pub fn keep_constant(&mut self, key: &str, value: &str) -> Result<bool> {
        self.make_mut().keep_constant(key, value)
    }

    fn make_mut(&mut self) -> &mut dyn DynCatalogue {
        if Arc::get_mut(&mut self.0).is_none() {
            *self = self.0.copy();
        }
        Arc::get_mut(&mut self.0).expect("a fresh copy has one owner")
    }
}

/// The object-safe form of [`GameData`], which documents its methods.
pub trait DynCatalogue: Erased {
    fn copy(&self) -> AnyCatalogue;
    fn game(&self) -> &'static str;
    fn move_names(&self) -> Vec<&str>;
    fn tables(&self) -> Vec<Table>;
    fn about(&self) -> Vec<(&'static str, &'static str)>;
    fn date(&self) -> Option<&str>;
    fn set_figure(&mut self, key: &str, value: &str, warnings: &mut Warnings) -> Result<()>;
    fn meaning_of(&self, key: &str, typed: &str) -> Option<String>;
    fn uses_knob(&self, name: &str) -> bool;
    fn handles(&self, table: &str) -> Vec<String>;
    fn keys_of_many(&self, key: &FigureKey, only_filled: bool) -> Option<Vec<String>>;
    fn cells_for<'a>(&self, key: &FigureKey, file: &raw::Rewrite<'a>) -> Vec<(&'a Value, String)>;
    fn keep_constant(&mut self, key: &str, value: &str) -> Result<bool>;
    fn cell_of_constant<'a>(&self, key: &str, file: &raw::Rewrite<'a>) -> Option<&'a Value>;
    fn named_files(&self) -> Vec<(PathBuf, PathBuf)>;
    fn dial(&self, key: &str) -> Result<Dial>;
    fn figures(&self, name: &str) -> Result<Vec<Figures>>;
    fn origin(&self, name: &str) -> Option<&raw::Origin>;
    fn caveat(&self) -> Option<Message>;
    fn oddities(&self) -> Oddities;
}

impl<C: GameData> DynCatalogue for C {
    fn copy(&self) -> AnyCatalogue {
        AnyCatalogue::new(self.clone())
    }

    fn game(&self) -> &'static str {
        C::GAME
    }

    fn move_names(&self) -> Vec<&str> {
        GameData::move_names(self)
    }

    fn tables(&self) -> Vec<Table> {
        GameData::tables(self)
    }

    fn about(&self) -> Vec<(&'static str, &'static str)> {
        GameData::about(self)
    }

    fn date(&self) -> Option<&str> {
        GameData::date(self)
    }

    fn set_figure(&mut self, key: &str, value: &str, warnings: &mut Warnings) -> Result<()> {
        GameData::set_figure(self, key, value, warnings)
    }

    fn meaning_of(&self, key: &str, typed: &str) -> Option<String> {
        GameData::meaning_of(self, key, typed)
    }

    fn uses_knob(&self, name: &str) -> bool {
        GameData::uses_knob(self, name)
    }

    fn handles(&self, table: &str) -> Vec<String> {
        GameData::handles(self, table)
    }

    fn keys_of_many(&self, key: &FigureKey, only_filled: bool) -> Option<Vec<String>> {
        GameData::keys_of_many(self, key, only_filled)
    }

    fn cells_for<'a>(&self, key: &FigureKey, file: &raw::Rewrite<'a>) -> Vec<(&'a Value, String)> {
        GameData::cells_for(self, key, file)
    }

    fn keep_constant(&mut self, key: &str, value: &str) -> Result<bool> {
        GameData::keep_constant(self, key, value)
    }

    fn cell_of_constant<'a>(&self, key: &str, file: &raw::Rewrite<'a>) -> Option<&'a Value> {
        GameData::cell_of_constant(self, key, file)
    }

    fn named_files(&self) -> Vec<(PathBuf, PathBuf)> {
        GameData::named_files(self)
    }

    fn dial(&self, key: &str) -> Result<Dial> {
        GameData::dial(self, key)
    }

    fn figures(&self, name: &str) -> Result<Vec<Figures>> {
        GameData::figures(self, name)
    }

    fn origin(&self, name: &str) -> Option<&raw::Origin> {
        GameData::origin(self, name)
    }

    fn caveat(&self) -> Option<Message> {
        GameData::caveat(self)
    }

    fn oddities(&self) -> Oddities {
        GameData::oddities(self)
    }
}
