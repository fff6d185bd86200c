//! The games and rulesets that the program has, by name.

use std::{path::Path, sync::Arc};

use bevy::prelude::Resource;

use super::{GameData, RawTables, names, raw};
use crate::text::Result;

/// What code that serves any game may know of them all. The first ruleset is the default.
#[derive(Resource, Clone, Debug, Default)]
pub struct Games(Arc<Vec<Entry>>);

#[derive(Clone, Debug)]
struct Entry {
    rules: &'static str,
    game: &'static str,
    recognises: fn(&raw::TableRow) -> bool,
}

impl Games {
    /// Adds a ruleset that is played from the catalogue `C`.
    pub fn add<C: GameData>(&mut self, rules: &'static str) {
        Arc::make_mut(&mut self.0).push(Entry {
            rules,
            game: C::GAME,
            recognises: C::recognises,
        });
    }

    /// Every ruleset's name.
    pub fn rulesets(&self) -> Vec<&'static str> {
        self.0.iter().map(|entry| entry.rules).collect()
    }

    pub fn default_rules(&self) -> &'static str {
        self.0.first().map_or("", |entry| entry.rules)
    }

    /// The game of a creature in a box that does not name one.
    pub fn default_game(&self) -> &'static str {
        self.0.first().map_or("", |entry| entry.game)
    }

    /// A ruleset's name as it is registered, from one that a person typed.
    pub fn ruleset(&self, name: &str) -> Result<&'static str> {
        let known = self.rulesets();
        let found = known.iter().find(|known| known.eq_ignore_ascii_case(name));
        found
            .copied()
            .ok_or_else(|| names::unknown("ruleset", name, &known))
    }

    /// The game that a ruleset belongs to.
    pub fn game_of(&self, rules: &str) -> Option<&'static str> {
        self.0
            .iter()
            .find(|entry| entry.rules == rules)
            .map(|entry| entry.game)
    }

    pub fn rulesets_of(&self, game: &str) -> Vec<&'static str> {
        self.0
            .iter()
            .filter(|entry| entry.game == game)
            .map(|entry| entry.rules)
            .collect()
    }

    /// The game that a catalogue says it is for, or that its shape shows.
    pub fn game_in(&self, tables: &RawTables) -> Result<Option<String>> {
        let by_shape = || {
            let top = tables.top()?;
            self.0.iter().find(|entry| (entry.recognises)(&top))
        };
        Ok(tables
            .game()?
            .or_else(|| by_shape().map(|entry| entry.game.to_owned())))
    }

    /// The first ruleset of the game that a catalogue is for, if that can be told.
    pub fn rules_for(&self, catalogue: &Path) -> Option<&'static str> {
        let game = self.game_in(&RawTables::open(catalogue).ok()?).ok()??;
        self.rulesets_of(&game).first().copied()
    }
}
