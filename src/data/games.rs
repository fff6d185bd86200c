//! The games and rulesets that the program has, by name.

use std::{path::Path, sync::Arc};

use bevy::prelude::Resource;

use super::{ByRuleset, GameData, RawTables, raw};
use crate::text::Result;

/// What code that serves any game may know of them all. The first ruleset is the default.
#[derive(Resource, Clone, Debug, Default)]
pub struct Games(Arc<ByRuleset<Entry>>);

#[derive(Clone, Debug)]
struct Entry {
    game: &'static str,
    recognises: fn(&raw::TableRow) -> bool,
}

impl Games {
    /// Adds a ruleset that is played from the catalogue `C`.
    pub fn add<C: GameData>(&mut self, rules: &'static str) {
        let (game, recognises) = (C::GAME, C::recognises);
        Arc::make_mut(&mut self.0).insert(rules, Entry { game, recognises });
    }

    /// Every ruleset's name.
    pub fn rulesets(&self) -> Vec<&'static str> {
        self.0.names()
    }

    pub fn default_rules(&self) -> &'static str {
        self.0.iter().next().map_or("", |(rules, _)| rules)
    }

    /// The game of a creature in a box that does not name one.
    pub fn default_game(&self) -> &'static str {
        self.game_of(self.default_rules()).unwrap_or_default()
    }

    /// The game that a ruleset belongs to.
    pub fn game_of(&self, rules: &str) -> Option<&'static str> {
        self.0.find(rules).ok().map(|entry| entry.game)
    }

    pub fn rulesets_of(&self, game: &str) -> Vec<&'static str> {
        let own = self.0.iter().filter(|(_, entry)| entry.game == game);
        own.map(|(rules, _)| *rules).collect()
    }

    /// The game that a catalogue says it is for, or that its shape shows.
    pub fn game_in(&self, tables: &RawTables) -> Result<Option<String>> {
        let by_shape = || {
            let top = tables.top()?;
            self.0.iter().find(|(_, entry)| (entry.recognises)(&top))
        };
        Ok(tables
            .game()?
            .or_else(|| by_shape().map(|(_, entry)| entry.game.to_owned())))
    }

    /// The first ruleset of the game that a catalogue is for, if that can be told.
    pub fn rules_for(&self, catalogue: &Path) -> Option<&'static str> {
        let game = self
            .game_in(&RawTables::open(catalogue, &Default::default()).ok()?)
            .ok()??;
        self.rulesets_of(&game).first().copied()
    }
}
