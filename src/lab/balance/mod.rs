//! Searches some numbers for the least change that meets an aim.

mod aim;
mod pattern;

use std::collections::HashSet;

use serde::Serialize;

use self::aim::Goal;
use super::{
    Batch, Effort, Estimate, Report, Roster, Span, Subject, Tally,
    estimate::widest,
    report::{self, Plot},
};
use crate::sim::prelude::*;

/// For each set of values that the search tries.
const TRIAL_DUELS: u64 = 150_000;
/// The check afterwards has this many times the runs.
const CHECK_TIMES: u64 = 10;
/// An aim counts as met within this many points.
const TOLERANCE: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub vary: Vec<Span>,
    /// As `--aim` takes them. None means the default.
    pub aims: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Balance {
    pub changes: Vec<Change>,
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,

    /// Measured on `check_seed`, which the search never saw.
    pub aims: Vec<Verdict>,
    /// Whether every aim is met.
    pub met: bool,
    pub search_seed: u64,
    pub check_seed: u64,
    /// Of each pairing, in the check.
    pub runs: u64,
    /// How many sets of values were tried.
    pub trials: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub key: String,
    pub before: f64,
    pub after: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    /// In English, for JSON and CSV.
    pub name: String,
    #[serde(skip)]
    pub label: Message,
    pub target: f64,
    pub before: Estimate,
    pub after: Estimate,
    pub met: bool,
    /// In ms, where the others are shares.
    #[serde(skip)]
    pub is_length: bool,
}

impl Verdict {
    /// The target, then the measures before and after with their margins.
    pub fn figures(&self, scoring: Scoring) -> [String; 3] {
        let shown = |value| {
            if self.is_length {
                text::mean_seconds(value)
            } else {
                scoring.text(value)
            }
        };
        let measured = |one: Estimate| format!("{} ± {}", shown(one.value), shown(one.margin()));
        [
            shown(self.target),
            measured(self.before),
            measured(self.after),
        ]
    }
}

pub fn play<R: FullRuleset>(
    design: &Design<R>,
    subject: &Subject,
    request: &Request,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<Balance> {
    let dials = request.vary.iter().map(|span| span.dial(design, subject));
    let dials: Vec<Dial> = dials.collect::<Result<_>>().at_option("vary")?;
    let mut keys = HashSet::new();
    if let Some(span) = request.vary.iter().find(|span| !keys.insert(&span.key)) {
        return Err(message!("lab-key-twice", key = &span.key).into()).at_option("vary");
    }
    // Goals name their members once, here, so the search cannot win by moving them to another class.
    let roster = Roster::new(design, subject, warnings)?;
    let goals =
        aim::goals(&request.aims, &roster.entries, subject.pairing().is_some()).at_option("aim")?;
    let batch = roster.once_if_exact(batch);
    let mut pairs = roster.pairs_of(subject);
    pairs.retain(|&pair| {
        goals
            .iter()
            .any(|goal| goal.needs(pair, roster.is_symmetric))
    });

    let measures = |tallies: &[Tally]| {
        let measure = |goal: &Goal| goal.measure(&pairs, tallies, roster.is_symmetric);
        Vec::from_iter(goals.iter().map(measure))
    };
    let measure = |roster: &Roster<R>, batch: Batch, effort: Effort| {
        let margin = |tallies: &[Tally]| {
            let all = goals.iter().zip(measures(tallies));
            widest(all.filter_map(|(goal, rate)| (!goal.is_length()).then_some(rate)))
        };
        let tallies = batch.play_pairs(effort, &pairs, margin, |pair, runs, tally| {
            roster.tally(pair, batch, runs, tally)
        })?;
        Ok::<_, crate::text::Error>((measures(&tallies), tallies[0].runs))
    };
    let changes = |values: &[f64]| {
        let all = request.vary.iter().zip(&dials).zip(values);
        Vec::from_iter(all.map(|((span, dial), &after)| Change {
            key: span.key.clone(),
            before: dial.value,
            after,
        }))
    };
    let roster_at = |values: &[f64]| {
        let changed = design.with(&settings(&changes(values)), &mut default())?;
        Roster::new(&changed, subject, &mut default())
    };

    let error = |measured: &[Estimate]| {
        let all = goals.iter().zip(measured);
        let squares = all.map(|(goal, rate)| goal.miss(rate.value).powi(2));
        squares.sum::<f64>() / goals.len() as f64
    };

    // Every trial gets the same runs, so that two of them differ by the change and not by luck.
    let runs = match batch.effort_or_duels(TRIAL_DUELS, pairs.len()) {
        Effort::Runs(runs) => runs,
        error => measure(&roster, batch, error)?.1,
    };
    let per_trial = runs.saturating_mul(pairs.len() as u64);
    let (mut values, trials) = pattern::least_change(&dials, |values, trials_left| {
        batch
            .progress
            .expect(per_trial.saturating_mul(trials_left + 2 * CHECK_TIMES));
        // Values that cannot hold together are no candidate.
        let Ok(roster) = roster_at(values) else {
            return Ok(f64::INFINITY);
        };
        let (measured, _) = measure(&roster, batch, Effort::Runs(runs))?;
        Ok(error(&measured))
    })?;

    let check = Batch {
        seed: batch.seed.wrapping_add(1),
        ..batch
    };
    let runs = runs.saturating_mul(if roster.has_dice { CHECK_TIMES } else { 1 });
    let found = roster_at(&values)
        .at(message!("lab-no-values"))
        .at_option("vary")?;
    let (before, _) = measure(&roster, check, Effort::Runs(runs))?;
    let (mut after, _) = measure(&found, check, Effort::Runs(runs))?;
    // With few runs a search can chase luck. A change that the check does not bear out is dropped.
    let may_stay = dials.iter().all(|dial| dial.range.contains(&dial.value));
    if may_stay && error(&before) <= error(&after) + pattern::cost_of_change(&dials, &values) {
        (values, after) = (
            dials.iter().map(|dial| dial.value).collect(),
            before.clone(),
        );
    }
    let verdict = |((goal, before), after): ((&Goal, Estimate), Estimate)| Verdict {
        name: goal.name.in_language(Language::English),
        label: goal.name.clone(),
        target: goal.target,
        before,
        after,
        met: goal.miss(after.value).abs() <= TOLERANCE,
        is_length: goal.is_length(),
    };
    let aims: Vec<Verdict> = goals.iter().zip(before).zip(after).map(verdict).collect();
    Ok(Balance {
        changes: changes(&values),
        met: aims.iter().all(|aim| aim.met),
        scoring: R::SCORING,
        aims,
        search_seed: batch.seed,
        check_seed: check.seed,
        runs,
        trials,
    })
}

/// A setting for each (key, before, after) that differs. One that does not is left alone, since
/// setting a move's usual power would change its unusual versions.
fn settings(changes: &[Change]) -> Vec<Setting> {
    let changed = changes.iter().filter(|one| one.before != one.after);
    Vec::from_iter(changed.map(|one| Setting::new(&one.key, one.after)))
}

impl Balance {
    pub fn settings(&self) -> Vec<Setting> {
        settings(&self.changes)
    }
}

impl Report for Balance {
    fn csv(&self) -> String {
        report::csv(&self.aims)
    }

    fn plot(&self) -> Plot {
        let rates = self.aims.iter().filter(|aim| !aim.is_length);
        let rows = rates.flat_map(|aim| {
            [
                (t!("plot-before", aim = aim.label.clone()), aim.before),
                (t!("plot-after"), aim.after),
            ]
        });
        let title = message!("plot-balance", score = self.scoring.key());
        Plot::scores(title, self.scoring, rows)
    }
}
