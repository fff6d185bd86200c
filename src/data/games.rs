//! The games and rulesets that the program has, by name.

use std::{path::Path, sync::Arc};

use bevy::prelude::Resource;
use itertools::Itertools;

use super::{ByRuleset, RawTables, SampleGame, Schema};
use crate::{data::files, text::Result};

/// What code that serves any game may know of them all. The first ruleset is the default.
#[derive(Resource, Clone, Debug, Default)]
pub struct Games(Arc<ByRuleset<Schema>>);

impl Games {
    /// Adds a ruleset that is played from catalogues of this `schema`.
    pub fn add(&mut self, rules: &'static str, schema: Schema) {
        Arc::make_mut(&mut self.0).insert(rules, schema);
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
        self.0.find(rules).ok().map(|schema| schema.game)
    }

    pub(super) fn schema_of(&self, rules: &str) -> Result<&Schema> {
        self.0.find(rules)
    }

    /// The games to start from. The first is the one for a user who names none.
    pub fn samples(&self) -> Vec<&'static SampleGame> {
        let all = self.0.iter().flat_map(|(_, schema)| schema.samples);
        all.unique_by(|sample| sample.name).collect()
    }

    pub fn rulesets_of(&self, game: &str) -> Vec<&'static str> {
        let own = self.0.iter().filter(|(_, schema)| schema.game == game);
        own.map(|(rules, _)| *rules).collect()
    }

    /// The game that a catalogue says it is for, or that its shape shows.
    pub fn game_in(&self, tables: &RawTables) -> Result<Option<String>> {
        let by_shape = || {
            self.0
                .iter()
                .find(|(_, schema)| (schema.recognises)(tables))
        };
        Ok(tables
            .game()?
            .or_else(|| by_shape().map(|(_, schema)| schema.game.to_owned())))
    }

    /// The ruleset that plays a catalogue when none is named. One that does not show its game is the
    /// default game's.
    pub fn rules_for(&self, catalogue: &Path) -> &'static str {
        let tables = peek(catalogue);
        let game = tables
            .as_ref()
            .and_then(|tables| self.game_in(tables).ok()?);
        let own = self
            .0
            .iter()
            .find(|(_, schema)| Some(schema.game) == game.as_deref());
        own.or(self.0.iter().next()).map_or("", |(first, schema)| {
            (schema.usual_rules)(tables.as_ref()).unwrap_or(first)
        })
    }

    /// Whether a catalogue says or shows which game it is for, and so has a layout that is known.
    #[cfg(feature = "window")]
    pub fn knows_layout(&self, catalogue: &Path) -> bool {
        peek(catalogue).is_some_and(|tables| matches!(self.game_in(&tables), Ok(Some(_))))
    }
}

/// A look at a catalogue that leaves it to be read again, which a pipe does not allow.
fn peek(catalogue: &Path) -> Option<RawTables> {
    let can_be_read_twice = files::is_file(catalogue) || files::is_folder(catalogue);
    can_be_read_twice.then(|| RawTables::open(catalogue, &Default::default()).ok())?
}
