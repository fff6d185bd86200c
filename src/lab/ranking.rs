//! The tier list, for a program that brings a ruleset of its own.

use std::{fmt::Display, iter::zip, marker::PhantomData};

use bevy::utils::default;

use super::{
    Batch, Effort, Progress, Roster, Subject, matrix::DEFAULT_RUNS, order::sorted_by, rank,
};
use crate::{
    sim::{BatchLoop, Design, Rules, Setting},
    text::{Result, Warnings},
};

/// Ranks everyone in the embedded catalogue of the ruleset `R`, as `duelyard rank` does.
///
/// Each entrant fights each other one, on every core. The result depends only on what is set here:
/// `Ranking::<MyRules>::new().runs(200).seed(1).set("crit_chance", 0.1).play()`.
#[derive(Clone, Debug)]
#[must_use = "nothing is played until `play` is called"]
pub struct Ranking<R> {
    runs: u64,
    seed: u64,
    settings: Vec<String>,
    rules: PhantomData<R>,
}

/// How one entrant did in a [`Ranking`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The entrant's name.
    pub name: String,
    /// Its mean score against all the others, from 0 to 1. Unless the ruleset scores fights in
    /// its own way, this is its win rate, with a draw as half a win.
    pub score: f64,
    /// The low and the high end of the score's 95% confidence interval.
    pub ci95: [f64; 2],
}

impl<R: BatchLoop> Default for Ranking<R> {
    fn default() -> Self {
        Self::new()
    }
}

impl<R: BatchLoop> Ranking<R> {
    /// A ranking with 100 runs, seed 0 and the default constants.
    pub fn new() -> Self {
        Self {
            runs: DEFAULT_RUNS,
            seed: 0,
            settings: Vec::new(),
            rules: PhantomData,
        }
    }

    /// How many times each pair fights: at least once, and only once if the ruleset has no dice.
    pub fn runs(self, runs: u64) -> Self {
        Self {
            runs: runs.max(1),
            ..self
        }
    }

    /// The seed of the dice.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Changes a constant, or a figure in the catalogue, as `--set KEY=VALUE` does.
    pub fn set(mut self, key: &str, value: impl Display) -> Self {
        self.settings.push(format!("{key}={value}"));
        self
    }

    /// Plays the fights, and gives the entrants from the best to the worst.
    ///
    /// # Errors
    /// If a key is unknown or a value is out of range, or if the catalogue has fewer than 2 or more
    /// than 2000 entrants.
    pub fn play(&self) -> Result<Vec<Standing>> {
        let warnings = &mut Warnings::default();
        let settings: Vec<Setting> = self
            .settings
            .iter()
            .map(|setting| setting.parse())
            .collect::<Result<_>>()?;
        let design = Design::embedded(Rules::of_batch_loop::<R>()).plain();
        let design = design.with(&settings, warnings)?.for_roster()?;
        let batch = Batch {
            seed: self.seed,
            effort: Some(Effort::Runs(self.runs)),
            progress: &Progress::default(),
        };
        let roster = Roster::new(&design, &Subject::Roster(default()), warnings)?;
        let matrix = rank::play(&roster, batch)?;
        let means = matrix.means().into_iter().map(|mean| mean.rate());
        let standings = zip(matrix.entries, means).map(|(entry, rate)| Standing {
            name: entry.name,
            score: rate.value,
            ci95: rate.ci95,
        });
        Ok(sorted_by(standings, |one| -one.score))
    }
}
