//! The user's changes and fighters for each game and ruleset, which outlast a restart.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{WindowSystems, opening::FightRequest, session::Session};
use crate::{
    data::{
        former_names,
        raw::{ReadOptions, document::Document},
    },
    sim::{AnySetup, InputFiles, Rules, Seed, Sides, scenario::Scenario},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note.in_set(WindowSystems::Playhead));
}

/// A session and its fight, in the command line's terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSession {
    pub rules: String,
    pub catalogue: Option<PathBuf>,
    /// The tuning that the catalogue was opened with, other than its folder's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tuning: Option<PathBuf>,
    #[serde(default, skip_serializing_if = "ReadOptions::is_default")]
    pub read: ReadOptions,
    /// The user's changes since the catalogue and tuning were opened, each as `KEY=VALUE`.
    pub set: Vec<String>,
    /// The game's tables as they were saved and as they have been edited, if the two differ.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tables: Option<[Document; 2]>,
    /// The game's scenarios as they were saved and as they have been edited, if the two differ.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenarios: Option<[Vec<Scenario>; 2]>,
    /// Whether the map among those changes is a scenario's own, and so no change to the game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_borrowed_map: bool,
    /// The fighter strings of sides A and B. `None` if a fighter from a replay has none.
    pub fighters: Option<Sides<String>>,
    #[serde(flatten)]
    pub seed: Seed,
    /// Earlier work on this game that a replay or a command's fight took the place of, the latest
    /// last. Undo leads back to it, also after a restart.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<SavedSession>,
}

/// How many pieces of work are kept aside for one game.
const MOST_SET_ASIDE: usize = 10;

/// One session for each game and ruleset that has been open, the latest last.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Memory(pub Vec<SavedSession>);

pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

impl SavedSession {
    pub fn of(session: &Session, setup: &AnySetup) -> Self {
        let scenarios =
            [&session.game.saved, &session.design].map(|design| design.scenarios.to_vec());
        Self {
            tables: session
                .game
                .edited()
                .map(|tables| [tables.saved.clone(), tables.current.clone()]),
            scenarios: Some(scenarios).filter(|[was, is]| was != is),
            rules: setup.rules.name.to_owned(),
            catalogue: session.game.catalogue_path.as_deref().map(absolute),
            tuning: session.game.tuning_path.as_deref().map(absolute),
            read: session.design.reading.clone(),
            set: session.changes().iter().map(ToString::to_string).collect(),
            has_borrowed_map: session.scenario_map().is_some(),
            fighters: session.pairing(),
            seed: setup.seed,
            set_aside: Vec::new(),
        }
    }

    /// A session that has only these fighters.
    pub fn of_fighters(rules: &str, fighters: Option<Sides<String>>, seed: Seed) -> Self {
        Self {
            rules: rules.to_owned(),
            catalogue: None,
            tuning: None,
            read: default(),
            set: Vec::new(),
            tables: None,
            scenarios: None,
            has_borrowed_map: false,
            fighters,
            seed,
            set_aside: Vec::new(),
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.set.len() > usize::from(self.has_borrowed_map)
            || self.tables.is_some()
            || self.scenarios.is_some()
    }

    /// A request to reopen this session. `sources` supplies what is not saved: the games and the box.
    pub fn request(self, sources: InputFiles) -> FightRequest {
        let sources = InputFiles {
            catalogue: self.catalogue.clone(),
            tuning: self.tuning.clone(),
            reading: self.read.clone(),
            ..sources
        };
        let mut request = FightRequest::new(&self.rules, sources);
        request.otherwise = Some(self);
        request
    }

    /// Updates the ruleset's name, which was read from a settings file of format `version`.
    pub fn rename_rules(&mut self, version: u32) {
        self.rules = former_names::ruleset_in(version, &self.rules).to_owned();
        self.set_aside
            .iter_mut()
            .for_each(|one| one.rename_rules(version));
    }

    /// Whether two sessions have the same ruleset, catalogue and tuning.
    pub fn is_of_same_game(&self, other: &Self) -> bool {
        (&self.rules, &self.catalogue, &self.tuning)
            == (&other.rules, &other.catalogue, &other.tuning)
    }

    /// Whether two sessions have the same changes and fighters.
    pub fn has_work_of(&self, other: &Self) -> bool {
        (&self.set, &self.tables, &self.scenarios, &self.fighters)
            == (&other.set, &other.tables, &other.scenarios, &other.fighters)
    }

    /// Whether the session holds more than two plain creatures: changes, a team, or a fighter's keys.
    pub fn has_work(&self, rules: Rules) -> bool {
        let is_built = |text: &String| {
            text.contains(['+', ':', '*', '@']) && !rules.opening.contains(&text.as_str())
        };
        self.has_unsaved_work() || self.fighters.iter().flatten().any(is_built)
    }
}

impl Memory {
    /// Stores `saved` as the latest session, replacing any other of the same game.
    pub fn keep(&mut self, saved: SavedSession) {
        self.0.retain(|old| !old.is_of_same_game(&saved));
        self.0.push(saved);
    }

    /// Keeps any work on the session's game from being lost when other changes take its place.
    pub fn set_aside(&mut self, session: &Session, setup: &AnySetup) {
        let game = SavedSession::of(session, setup);
        let mut all = self.0.iter_mut();
        if let Some(saved) = all.find(|old| old.is_of_same_game(&game) && old.has_work(setup.rules))
        {
            let mut aside = std::mem::take(&mut saved.set_aside);
            aside.retain(|old| !old.has_work_of(saved));
            aside.push(saved.clone());
            saved.set_aside = aside.split_off(aside.len().saturating_sub(MOST_SET_ASIDE));
        }
    }

    /// Drops the unsaved changes of a session, which have been saved as another game or without its tuning.
    pub fn forget_changes(&mut self, session: &SavedSession) {
        for old in self.0.iter_mut().filter(|old| old.is_of_same_game(session)) {
            (old.set, old.tables, old.scenarios) = default();
        }
    }

    /// Drops all that is known of the game at this path, which another has taken the place of.
    pub fn forget_game(&mut self, path: &Path) {
        self.0.retain(|old| old.catalogue != Some(absolute(path)));
    }

    /// The latest session of each of the user's own games, the latest first.
    pub fn recent(&self) -> impl Iterator<Item = &SavedSession> {
        self.0
            .iter()
            .rev()
            .filter(|one| one.catalogue.is_some())
            .unique_by(|one| &one.catalogue)
    }

    /// The saved sessions of this ruleset and catalogue, the latest first. They differ in their tunings.
    pub fn of(&self, rules: &str, catalogue: Option<&Path>) -> impl Iterator<Item = &SavedSession> {
        let catalogue = catalogue.map(absolute);
        let all = self.0.iter().rev();
        all.filter(move |one| one.rules == rules && one.catalogue == catalogue)
    }
}

fn note(mut memory: ResMut<Memory>, session: Res<Session>, setup: Res<AnySetup>) {
    // A replay that is only watched is safe in its file, and is no work of the user's.
    let is_only_watched = session.is_a_visit || session.replay_name.is_some();
    if (session.is_changed() || setup.is_changed()) && !is_only_watched {
        let mut saved = SavedSession::of(&session, &setup);
        let old = memory.0.iter().filter(|old| old.is_of_same_game(&saved));
        let aside = old.flat_map(|old| &old.set_aside);
        let others = aside.filter(|one| !one.has_work_of(&saved));
        saved.set_aside = others.cloned().collect();
        if memory.0.last() != Some(&saved) {
            memory.keep(saved);
        }
    }
}
