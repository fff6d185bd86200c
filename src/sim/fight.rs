//! A fight as a program asks for it, and how it went.

use std::{fmt::Display, path::PathBuf};

use bevy::prelude::*;

use super::InputFiles;
use crate::{
    data::Games,
    sim::{AnySetup, EventLog, FightFault, Outcome, Rules, Seed, Side},
    text::{Language, Result, Warnings},
};

/// A fight to play: a ruleset, two fighters and any settings, written as on the command line.
///
/// ```
/// use duelyard::{Fight, Side};
///
/// let fight = Fight::new("pvp", "machamp:level=120", "magikarp").seed(7).set("attack_chance", 0.6);
/// let result = fight.play()?;
/// assert_eq!(result.winner, Some(Side::A));
/// println!("{}", result.log.join("\n"));
/// # Ok::<(), duelyard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fight {
    rules: String,
    fighters: [String; 2],
    seed: u64,
    sources: InputFiles,
}

impl Fight {
    /// A fight of two fighter strings under the named ruleset, with its built-in catalogue and seed 0.
    pub fn new(rules: &str, a: &str, b: &str) -> Self {
        Self {
            rules: rules.to_owned(),
            fighters: [a, b].map(String::from),
            seed: 0,
            sources: InputFiles::default(),
        }
    }

    /// Sets the seed that fixes the dice, as `--seed` does.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Changes a constant, a side's key such as `a.level` or a catalogue's figure, as `--set KEY=VALUE` does.
    #[must_use]
    pub fn set(mut self, key: &str, value: impl Display) -> Self {
        self.sources.settings.push(format!("{key}={value}"));
        self
    }

    /// Loads the catalogue at `path` in place of the built-in one, as `--catalogue` does.
    #[must_use]
    pub fn catalogue(mut self, path: impl Into<PathBuf>) -> Self {
        self.sources.catalogue = Some(path.into());
        self
    }

    /// Applies one of the ruleset's presets, as `--preset` does. Call it again to add another.
    #[must_use]
    pub fn preset(mut self, name: &str) -> Self {
        self.sources.presets.push(name.to_owned());
        self
    }

    pub(super) fn rules(&self) -> &str {
        &self.rules
    }

    /// Loads the catalogue, applies the settings and makes the two entrants.
    pub(super) fn setup(&self, rules: Rules, games: &Games) -> Result<AnySetup> {
        let ([a, b], warnings) = (&self.fighters, &mut Warnings::default());
        let design = InputFiles {
            games: games.clone(),
            ..self.sources.clone()
        }
        .open(rules, warnings)?;
        Ok(design.setup(design.entrants([a, b], warnings)?, Seed::single(self.seed)))
    }
}

/// How a fight went. In a Bevy app it is a resource, which exists once the fight is over.
#[derive(Resource, Clone, Debug, PartialEq, Reflect)]
#[reflect(Resource)]
#[non_exhaustive]
pub struct FightResult {
    /// The side that won, or `None` for a draw or after an [`error`](Self::error).
    pub winner: Option<Side>,
    /// How long the fight lasted, in milliseconds of its own clock.
    pub duration_ms: u32,
    /// Whether the fight ended by reaching its time limit.
    pub timeout: bool,
    /// What happened, in English, for people to read: the wording may change. It stops after
    /// 50,000 events, though every event is still sent as a [`FightEvent`](super::FightEvent).
    pub log: Vec<String>,
    /// Why the fight stopped with no result, in English, as when a formula of a `custom` game gave no number.
    pub error: Option<String>,
}

pub(super) fn announce(
    mut commands: Commands,
    (outcome, fault): (Res<Outcome>, Option<Res<FightFault>>),
    setup: Res<AnySetup>,
    log: Res<EventLog>,
) {
    let lines = setup
        .lines(&log)
        .filter(|(timed, _)| !timed.event.is_minor());
    commands.insert_resource(FightResult {
        winner: outcome.winner,
        duration_ms: outcome.duration.0,
        timeout: outcome.timeout,
        error: fault.map(|fault| fault.0.in_language(Language::English)),
        log: lines
            .map(|(_, line)| line.in_language(Language::English))
            .collect(),
    });
}
