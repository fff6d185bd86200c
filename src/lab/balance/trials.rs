//! Playing one set of values, for the search or for the check.

use std::{iter::zip, sync::Arc};

use itertools::{Itertools, izip};

use super::{
    AimResult, Balance,
    goal::{Goal, Target},
    keys::Keys,
    search::{Depth, Trials},
    settings,
    stage::{Gauged, Measured, Stage},
};
use crate::{
    lab::{Batch, Quantity, Roster, span::when_trying},
    text::{Language, Message, Result, message},
};

/// An aim counts as met within this many points. Between large armies, 1% of a figure moves about as many as the second.
const TOLERANCE: f64 = 2.0;
const TOLERANCE_OF_ARMIES: f64 = 5.0;
/// Timeouts may grow by this many points for free. Each point beyond counts as a miss of [`TIMEOUT_WEIGHT`].
const FREE_TIMEOUTS: f64 = 2.0;
const TIMEOUT_WEIGHT: f64 = 3.0;

/// What each stage gave for one set of values.
pub type Trial = Vec<Measured>;

pub struct TrialPlayer<'a> {
    pub keys: &'a Keys,
    pub stages: Vec<Stage>,
    pub batch: Batch<'a>,
    /// What the design gives as it stands, on the search's dice.
    pub before: Trial,
    pub last: Trial,
    pub played: usize,
    /// The warning about the first values that the game refused.
    pub refusal: Option<Message>,
    pub show: &'a mut dyn FnMut(Balance),
}

impl TrialPlayer<'_> {
    pub fn goals(&self) -> impl Iterator<Item = &Goal> {
        self.stages.iter().flat_map(|stage| &stage.goals)
    }

    /// Whether the fights are between large armies.
    pub fn has_armies(&self) -> bool {
        self.stages.iter().any(|stage| stage.roster.weight > 1)
    }

    pub fn tolerance(&self) -> f64 {
        if self.has_armies() {
            TOLERANCE_OF_ARMIES
        } else {
            TOLERANCE
        }
    }

    pub fn rosters_at(&self, values: &[f64]) -> Result<Vec<Arc<Roster>>> {
        let settings = settings(&self.keys.changes(values));
        self.stages
            .iter()
            .map(|stage| stage.roster_at(&settings))
            .collect()
    }

    /// Plays each stage's roster for these values, with so many `times` the runs of a full trial.
    pub fn measure(&mut self, values: &[f64], times: u64, batch: Batch) -> Result<Trial> {
        let rosters = self.rosters_at(values)?;
        let measure = |(stage, roster): (&mut Stage, _)| {
            stage.measure(roster, (stage.runs.saturating_mul(times), 1), batch)
        };
        let trial: Result<_> = zip(&mut self.stages, &rosters).map(measure).collect();
        trial.map_err(|error| when_trying(&settings(&self.keys.changes(values)), error))
    }

    /// Each goal's [position](Goal::position), followed by the most that a stage's timeouts grew, in percentage points.
    pub fn positions(&self, trial: &Trial) -> Vec<f64> {
        let gauges = trial.iter().flat_map(|stage| &stage.goals);
        let growths = zip(trial, &self.before)
            .map(|(now, before)| 100.0 * now.timeout_rate - 100.0 * before.timeout_rate);
        let positions = zip(self.goals(), gauges).map(|(goal, &gauged)| goal.position(gauged));
        positions.chain(growths.reduce(f64::max)).collect()
    }

    /// The report for these values, with `checked` false.
    pub fn report(&self, values: &[f64], [before, after]: [&Trial; 2]) -> Balance {
        let mut aims = Vec::new();
        for (stage, before, after) in izip!(&self.stages, before, after) {
            let all = izip!(&stage.goals, &before.goals, &after.goals).collect_vec();
            let is_one_rule = |a: &Goal, b: &Goal| matches!((a.target, b.target), (Target::Rule { rule, .. }, Target::Rule { rule: other, .. }) if rule == other);
            aims.extend(
                all.chunk_by(|a, b| is_one_rule(a.0, b.0))
                    .map(|goals| self.verdict(goals)),
            );
        }
        Balance {
            changes: self.keys.changes(values),
            met: aims.iter().all(|aim| aim.met),
            scoring: self.stages[0].roster.scoring(),
            aims,
            tolerance: self.tolerance(),
            jump: None,
            checked: false,
            search_seed: self.batch.seed,
            check_seed: self.batch.for_check().seed,
            runs: self
                .stages
                .iter()
                .map(|stage| stage.runs)
                .max()
                .unwrap_or_default(),
            trials: self.played,
        }
    }

    /// The result of one aim, from its goals before and after. Of several, the one with the least room counts.
    fn verdict(&self, goals: &[(&Goal, &Gauged, &Gauged)]) -> AimResult {
        let (goal, tolerance) = (goals[0].0, self.tolerance());
        let room = |gauged: &Gauged| goal.room(gauged.found.value, tolerance);
        let tighter = |a: &'_ Gauged, b: Gauged| if room(&b) < room(a) { b } else { *a };
        let before = goals
            .iter()
            .fold(*goals[0].1, |least, (_, one, _)| tighter(&least, **one));
        let after = goals
            .iter()
            .fold(*goals[0].2, |least, (.., one)| tighter(&least, **one));
        AimResult {
            name: goal.name.in_language(Language::English),
            label: goal.name.clone(),
            target: goal.target_near(before.found.value),
            bounds: match goal.target {
                Target::Rule { bounds, .. } => Some(bounds),
                _ => None,
            },
            before: before.found,
            after: after.found,
            met: room(&after) >= 0.0,
            quantity: goal.probe.quantity.clone(),
            timeout_rate: before.timeout_rate.max(after.timeout_rate),
        }
    }
}

impl Trials for TrialPlayer<'_> {
    fn misses(&mut self, values: &[f64], depth: Depth) -> Result<Option<Vec<f64>>> {
        let tried = settings(&self.keys.changes(values));
        let rosters = match self.rosters_at(values) {
            Ok(rosters) => rosters,
            // A floor that passes its ceiling, or a cost that would overfill a side, is only the end of its range.
            Err(error)
                if ["error-constant-order", "spend-too-large", "spend-too-small"]
                    .iter()
                    .any(|id| error.is(id)) =>
            {
                return Ok(None);
            }
            Err(error) => {
                let settings = tried.iter().join(" ");
                self.refusal
                    .get_or_insert(message!("lab-refused-values", settings, error));
                return Ok(None);
            }
        };
        let measure = |(stage, roster, before): (&mut Stage, _, &Measured)| match stage
            .rough()
            .filter(|_| depth == Depth::Rough)
        {
            Some(rough) => stage.measure(roster, rough, self.batch),
            None if tried.is_empty() => Ok(before.clone()),
            None => stage.measure(roster, (stage.runs, 1), self.batch),
        };
        let trial: Result<_> = izip!(&mut self.stages, &rosters, &self.before)
            .map(measure)
            .collect();
        self.last = trial.map_err(|error| when_trying(&tried, error))?;
        self.played += 1;
        Ok(Some(self.positions(&self.last)))
    }

    /// The mean of the squared misses, or for rules their sum, as most of those miss by nothing. Fights that never end
    /// are even too, so unless the aims speak of length or timeouts, more timeouts count against a change.
    fn error(&self, positions: &[f64]) -> f64 {
        let count = positions.len() - 1;
        let is_free = self
            .goals()
            .any(|goal| matches!(goal.probe.quantity, Quantity::Length | Quantity::Timeouts));
        let excess = if is_free {
            0.0
        } else {
            (positions[count] - FREE_TIMEOUTS).max(0.0)
        };
        let squares: f64 = zip(self.goals(), positions)
            .map(|(goal, &position)| goal.miss(position).powi(2))
            .sum();
        let are_rules = self
            .goals()
            .any(|goal| matches!(goal.target, Target::Rule { .. }));
        squares / if are_rules { 1.0 } else { count as f64 } + (TIMEOUT_WEIGHT * excess).powi(2)
    }

    fn found(&mut self, values: &[f64]) {
        let best = self.report(values, [&self.before, &self.last]);
        (self.show)(best);
    }
}
