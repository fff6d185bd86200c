//! What all the lab's tabs share: the effort, the seed and the roster.

use bevy::prelude::*;
use clap::Subcommand;
use serde::Serialize;

use super::Tab;
use crate::{
    args::{
        command_words,
        lab::{HowMany, Pair, Who, Work},
    },
    lab::{Effort, Subject},
    sim::{Design, Setting, Spend},
};

#[derive(Resource, Default)]
pub struct LabOptions {
    /// The effort that the user chose. `None` lets each tool use its default.
    pub effort: Option<Effort>,
    pub seed: u64,
    /// The spend that the user chose. `None` leaves it to the design.
    pub spend: Option<Spend>,
    /// Fighter strings, classes and conditions, joined by commas. Empty for the whole catalogue.
    pub only: String,
    /// Conditions such as `bst>=500` that narrow the roster, joined by commas.
    pub conditions: String,
    /// The cup whose constants were last applied to the design, and the settings that undo them.
    pub cup: Option<(String, Vec<Setting>)>,
    /// The command that reproduces the tab in view, if a single command can.
    pub command: Option<TabCommand>,
}

/// A tab's question as a command.
#[derive(Clone)]
pub struct TabCommand {
    pub words: Vec<String>,
    /// The `--set` values for the command. `None` uses the session's changes.
    pub set: Option<Vec<String>>,
}

impl TabCommand {
    /// Turns a subcommand into words. `None` if that fails, as with a path that is not Unicode.
    pub fn new(command: &(impl Subcommand + Serialize)) -> Option<Self> {
        let words = command_words(command).ok()?;
        Some(Self { words, set: None })
    }
}

impl LabOptions {
    /// The spend at which a tab plays a design: the user's choice where that applies, or else the design's own.
    pub fn spend_in(&self, tab: &Tab, design: &Design) -> Spend {
        self.spend
            .filter(|_| tab.has_spend && design.rules.has_armies)
            .unwrap_or(design.spend)
    }

    /// The effort, as the command line's `--runs` or `--error`.
    pub fn how_many(&self) -> HowMany {
        let mut how_many = HowMany::default();
        match self.effort {
            None => {}
            Some(Effort::Runs(runs)) => how_many.runs = Some(runs),
            Some(Effort::Error(margin)) => how_many.error = Some(margin),
        }
        how_many
    }

    /// The subject and the effort, as command-line arguments.
    pub fn arguments(&self, subject: &Subject) -> (Pair, Work) {
        let (mut pair, mut who) = (Pair::default(), Who::default());
        match subject {
            Subject::Pairing(fighters) => [pair.a, pair.b] = fighters.clone().map(Some),
            Subject::Roster(filter) => {
                who.only = Vec::from_iter((!filter.only.is_empty()).then(|| filter.only.join(",")));
                who.conditions = filter.conditions.clone();
            }
        }
        let how_many = self.how_many();
        (pair, Work { how_many, who })
    }
}
