//! Playing one set of values, for the search or for the check.

use std::iter::zip;

use bevy::utils::default;
use itertools::Itertools;

use super::{
    AimResult, Balance,
    aim::Goal,
    keys::Keys,
    search::{Depth, Trials},
    settings,
};
use crate::{
    lab::{Batch, Estimate, Quantity, Roster, Subject, span::when_trying, survey::Survey},
    sim::Design,
    text::{Language, Message, Result, message},
};

/// A full trial has this many times the duels of a rough one.
const ROUGH_PARTS: usize = 6;
/// With fewer duels than this a rough trial would say too little.
const LEAST_ROUGH_DUELS: u64 = 1000;
/// An aim counts as met within this many points.
const TOLERANCE: f64 = 2.0;
/// Timeouts may grow by this many points for free. Each point beyond counts as a miss of [`TIMEOUT_WEIGHT`].
const FREE_TIMEOUTS: f64 = 2.0;
const TIMEOUT_WEIGHT: f64 = 3.0;

pub struct TrialPlayer<'a> {
    pub design: &'a Design,
    pub subject: &'a Subject,
    pub keys: &'a Keys,
    pub goals: &'a [Goal],
    /// Measures each goal, then the timeouts of all the fights, and then each goal's timeouts.
    pub survey: &'a Survey<'a>,
    pub batch: Batch<'a>,
    /// The runs of each pairing in a full trial.
    pub runs: u64,
    /// What the design gives as it stands, on the search's dice.
    pub before: Vec<Estimate>,
    pub last: Vec<Estimate>,
    pub played: usize,
    /// The warning about the first values that the game refused.
    pub refusal: Option<Message>,
    pub show: &'a mut dyn FnMut(Balance),
}

impl TrialPlayer<'_> {
    pub fn roster_at(&self, values: &[f64]) -> Result<Roster> {
        let settings = settings(&self.keys.changes(values));
        let changed = self.design.with(&settings, &mut default())?;
        Roster::new(&changed, self.subject, &mut default())
    }

    pub fn measure(
        &self,
        roster: &Roster,
        pairs: &[[usize; 2]],
        runs: u64,
        batch: Batch,
    ) -> Result<Vec<Estimate>> {
        let findings = self.survey.play(&[roster], pairs, 0..runs, batch)?;
        Ok(self.survey.estimates(&findings))
    }

    /// Each goal's miss, followed by the growth of the timeouts in percentage points.
    pub fn misses_of(&self, measured: &[Estimate]) -> Vec<f64> {
        let misses = zip(self.goals, measured).map(|(goal, found)| goal.miss(found.value));
        let timeouts = |all: &[Estimate]| 100.0 * all[self.goals.len()].value;
        let growth = timeouts(measured) - timeouts(&self.before);
        misses.chain([growth]).collect()
    }

    /// The report for these values, with `checked` false.
    pub fn report(&self, values: &[f64], [before, after]: [&[Estimate]; 2]) -> Balance {
        let verdict = |(place, goal): (usize, &Goal)| {
            let timeouts = self.goals.len() + 1 + place;
            AimResult {
                name: goal.name.in_language(Language::English),
                label: goal.name.clone(),
                target: goal.target.unwrap_or(before[place].value),
                before: before[place],
                after: after[place],
                met: goal.miss(after[place].value).abs() <= TOLERANCE,
                quantity: goal.probe.quantity.clone(),
                timeout_rate: before[timeouts].value.max(after[timeouts].value),
            }
        };
        let aims = Vec::from_iter(self.goals.iter().enumerate().map(verdict));
        Balance {
            changes: self.keys.changes(values),
            met: aims.iter().all(|aim| aim.met),
            scoring: self.design.rules.scoring,
            aims,
            checked: false,
            search_seed: self.batch.seed,
            check_seed: self.batch.for_check().seed,
            runs: self.runs,
            trials: self.played,
        }
    }
}

impl Trials for TrialPlayer<'_> {
    fn misses(&mut self, values: &[f64], depth: Depth) -> Result<Option<Vec<f64>>> {
        let tried = settings(&self.keys.changes(values));
        let roster = match self.roster_at(values) {
            Ok(roster) => roster,
            // A floor that passes its ceiling is only the end of its range.
            Err(error) if error.is("error-constant-order") => return Ok(None),
            Err(error) => {
                let settings = tried.iter().join(" ");
                self.refusal
                    .get_or_insert(message!("lab-refused-values", settings, error));
                return Ok(None);
            }
        };
        let (pairs, parts) = (&self.survey.pairs, ROUGH_PARTS as u64);
        let is_start = zip(values, &self.keys.dials).all(|(value, dial)| *value == dial.value);
        let is_small = self.runs.saturating_mul(pairs.len() as u64) < parts * LEAST_ROUGH_DUELS;
        let measure = |pairs: &[[usize; 2]], runs| {
            let measured = self.measure(&roster, pairs, runs, self.batch);
            measured.map_err(|error| when_trying(&tried, error))
        };
        self.last = match depth {
            Depth::Rough if !is_small && self.runs >= 2 * parts => {
                measure(pairs, (self.runs / parts).next_multiple_of(2))?
            }
            Depth::Rough if !is_small => {
                let some = Vec::from_iter(pairs.iter().copied().step_by(ROUGH_PARTS));
                measure(&some, self.runs)?
            }
            _ if is_start => self.before.clone(),
            _ => measure(pairs, self.runs)?,
        };
        self.played += 1;
        Ok(Some(self.misses_of(&self.last)))
    }

    /// The mean of the squared misses. Fights that never end are even too, so unless the aims speak
    /// of length or timeouts, more timeouts count against a change.
    fn error(&self, misses: &[f64]) -> f64 {
        let (own, timeouts) = misses.split_at(self.goals.len());
        let mut quantities = self.goals.iter().map(|goal| &goal.probe.quantity);
        let is_free = quantities.any(|one| matches!(one, Quantity::Length | Quantity::Timeouts));
        let excess = (timeouts[0] - FREE_TIMEOUTS).max(0.0);
        let excess = if is_free { 0.0 } else { excess };
        own.iter().map(|miss| miss * miss).sum::<f64>() / own.len() as f64
            + (TIMEOUT_WEIGHT * excess).powi(2)
    }

    fn found(&mut self, values: &[f64]) {
        let best = self.report(values, [&self.before, &self.last]);
        (self.show)(best);
    }
}
