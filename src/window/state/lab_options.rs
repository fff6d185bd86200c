//! What all the lab's tabs share: the effort, the seed and the roster.

use bevy::prelude::*;

use super::tab::Tab;
use crate::{
    lab::{Effort, Subject},
    sim::{Entrant, Ruleset},
};

#[derive(Resource, Default)]
pub struct LabOptions {
    /// `None` leaves it to each tool.
    pub effort: Option<Effort>,
    pub seed: u64,
    /// Fighter strings, joined by commas. Empty for the whole catalogue.
    pub only: String,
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

impl From<Vec<String>> for TabCommand {
    fn from(words: Vec<String>) -> Self {
        Self { words, set: None }
    }
}

impl TabCommand {
    /// `words` go between the command and the subject.
    pub fn about(
        subject: &Subject,
        command: &str,
        words: impl IntoIterator<Item = String>,
    ) -> Self {
        let subject = match subject {
            Subject::Pairing(pair) => pair.to_vec(),
            Subject::Roster { only, .. } => {
                Vec::from_iter((!only.is_empty()).then(|| format!("--only={}", only.join(","))))
            }
        };
        [command.to_owned()]
            .into_iter()
            .chain(words)
            .chain(subject)
            .collect::<Vec<_>>()
            .into()
    }
}

impl LabOptions {
    /// The effort and the seed, as options.
    pub fn options(&self, tab: Tab) -> impl Iterator<Item = String> {
        let effort = self
            .effort
            .filter(|_| tab.id != "matchup")
            .map(|effort| match effort {
                Effort::Runs(runs) => format!("--runs={runs}"),
                Effort::Error(margin) => format!("--error={margin}"),
            });
        effort
            .into_iter()
            .chain((self.seed != 0).then(|| format!("--seed={}", self.seed)))
    }
}
