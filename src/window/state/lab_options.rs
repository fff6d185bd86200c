//! What all the lab's tabs share: the effort, the seed and the roster.

use bevy::prelude::*;
use clap::Subcommand;
use serde::Serialize;

use crate::{
    args::{
        command_words,
        lab::{HowMany, Pair, Work},
    },
    lab::{Effort, Filter, Subject},
    sim::Setting,
};

#[derive(Resource, Default)]
pub struct LabOptions {
    /// `None` leaves it to each tool.
    pub effort: Option<Effort>,
    pub seed: u64,
    /// Fighter strings, classes and conditions, joined by commas. Empty for the whole catalogue.
    pub only: String,
    /// Conditions that narrow those, joined by commas.
    pub conditions: String,
    /// The cup whose constants the design was last given, and the settings that take those back.
    pub cup: Option<(String, Vec<Setting>)>,
    /// What the tab in view is asking, if one command can ask it.
    pub command: Option<TabCommand>,
}

/// A tab's question as a command.
#[derive(Clone)]
pub struct TabCommand {
    pub words: Vec<String>,
    /// The settings to ask it under, if not the session's.
    pub set: Option<Vec<String>>,
}

impl TabCommand {
    /// `None` if it cannot be written, as with a path that is not Unicode.
    pub fn new(command: &(impl Subcommand + Serialize)) -> Option<Self> {
        Some(Self {
            words: command_words(command).ok()?,
            set: None,
        })
    }
}

impl LabOptions {
    /// The effort, as arguments.
    pub fn how_many(&self) -> HowMany {
        match self.effort {
            None => default(),
            Some(Effort::Runs(runs)) => HowMany {
                runs: Some(runs),
                ..default()
            },
            Some(Effort::Error(margin)) => HowMany {
                error: Some(margin),
                ..default()
            },
        }
    }

    /// The effort, and whom a tool is asked about, as arguments.
    pub fn arguments(&self, subject: &Subject) -> (Pair, Work) {
        let mut pair = Pair::default();
        let mut work = Work {
            how_many: self.how_many(),
            ..default()
        };
        match subject {
            Subject::Pairing(fighters) => [pair.a, pair.b] = fighters.clone().map(Some),
            Subject::Roster(Filter {
                only, conditions, ..
            }) => {
                work.who
                    .only
                    .extend((!only.is_empty()).then(|| only.join(",")));
                work.who.conditions.clone_from(conditions);
            }
        }
        (pair, work)
    }
}
