//! Searches some numbers for the least change that meets an aim.

mod aim;
mod keys;
mod pattern;
mod response;
mod search;
mod trials;

use itertools::Itertools;
use serde::Serialize;

use self::{keys::Keys, search::Trials, trials::TrialPlayer};
use super::{
    Batch, Estimate, Quantity, Report, Roster, Span, Subject,
    probe::Finder,
    report::{self, Plot},
    span::when_trying,
    survey::Survey,
    timeouts,
};
use crate::{
    sim::{Design, Scoring, Setting, measure::Unit},
    text::{self, At, Message, Result, Warnings, message, t},
};

/// The default number of duels in each full trial of a set of values.
const TRIAL_DUELS: u64 = 150_000;
/// The final check plays this many times the runs of a full trial.
const CHECK_TIMES: u64 = 10;
/// A change that leaves an aim unmet must remove this share of the error for each factor of e.
const LEAST_YIELD: f64 = 0.1;
/// `close` with no target asks for this much more closeness than there is.
const CLOSER: f64 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub vary: Vec<Span>,
    /// The aims, as `--aim` takes them, such as `kiter=45%`. Empty for the default.
    pub aims: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Balance {
    pub changes: Vec<Change>,
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,

    /// The result of each aim. Once `checked`, it is measured on `check_seed`, which the search never saw.
    pub aims: Vec<AimResult>,
    /// Whether every aim is met.
    pub met: bool,
    /// Whether the final check ran. If not, this is a stopped search's best so far, on the search's seed.
    pub checked: bool,
    pub search_seed: u64,
    pub check_seed: u64,
    /// The runs of each pairing in the final check.
    pub runs: u64,
    /// How many sets of values were tried.
    pub trials: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub key: String,
    pub before: f64,
    pub after: f64,
    /// Whether the new value is at an end of the key's range.
    pub at_limit: bool,
    #[serde(skip)]
    setting: Setting,
}

#[derive(Clone, Debug, Serialize)]
pub struct AimResult {
    /// The aim's name in English, for JSON and CSV.
    pub name: String,
    #[serde(skip)]
    pub label: Message,
    pub target: f64,
    pub before: Estimate,
    pub after: Estimate,
    pub met: bool,
    #[serde(skip)]
    pub quantity: Quantity,
    /// The share of the aim's fights that run out of time, before or after, whichever is higher.
    #[serde(skip)]
    timeout_rate: f64,
}

impl AimResult {
    /// The target, then the measures before and after with their margins.
    pub fn figures(&self) -> [String; 3] {
        let [before, after] =
            [self.before, self.after].map(|found| self.quantity.with_margin(found));
        [self.quantity.text(self.target), before, after]
    }
}

/// Searches for values that meet the aims, and checks them. `show` is given each new best so far.
pub fn play(
    design: &Design,
    subject: &Subject,
    request: &Request,
    batch: Batch,
    warnings: &mut Warnings,
    show: &mut dyn FnMut(Balance),
) -> Result<Balance> {
    // Members are named once, here, so the search cannot win by moving them to another class.
    let design = &subject.settle_spend(design);
    let roster = Roster::new(design, subject, warnings)?;
    let subject = &subject.fixed_to(design, roster.fighters());
    let keys = &Keys::new(&request.vary, design, subject, &roster.entries).at_option("vary")?;
    let finder = Finder::new(design, &roster.entries, subject);
    let aims = if request.aims.is_empty() {
        &keys.usual_aims(subject)
    } else {
        &request.aims
    };
    let mut goals = aim::goals(aims, &finder).at_option("aim")?;

    let mut probes = Vec::from_iter(goals.iter().map(|goal| goal.probe.clone()));
    let pairs = Survey::new(&probes, &roster, finder.is_pairing).pairs;
    probes.push(finder.probe(finder.everyone(), Quantity::Timeouts));
    probes.extend(goals.iter().map(|goal| goal.probe.timeouts()));
    let mut survey = Survey::new(&probes, &roster, finder.is_pairing);
    survey.pairs = pairs;

    // Every trial gets the same runs, so that two of them differ by the change and not by luck.
    let batch = roster.once_if_exact(batch);
    let effort = roster.effort_or_duels(batch, TRIAL_DUELS, survey.pairs.len());
    let check_times = if roster.has_dice { CHECK_TIMES } else { 1 };
    let trials = search::usual_trials(keys.dials.len()) + 2 * check_times as usize;
    batch.expect(effort, trials * survey.pairs.len());
    let (findings, runs) = survey.play_out(&[&roster], batch, effort)?;
    let before = survey.estimates(&findings);
    for (goal, found) in goals.iter_mut().zip(&before) {
        goal.target
            .get_or_insert(text::to_decimals(found.value + CLOSER, 2).min(1.0));
    }
    let mut player = TrialPlayer {
        design,
        subject,
        keys,
        goals: &goals,
        survey: &survey,
        batch,
        runs,
        before,
        last: Vec::new(),
        played: 0,
        refusal: None,
        show,
    };
    let values = search::least_change(&keys.dials, &mut player)?;
    if let Some(refusal) = player.refusal.take() {
        warnings.add(refusal);
    }
    check(&player, &roster, &values, runs.saturating_mul(check_times))
}

/// Plays the design before and after on a seed that the search never saw. With few runs a search
/// can chase luck, so a change that this does not bear out is dropped.
fn check(player: &TrialPlayer, roster: &Roster, values: &[f64], runs: u64) -> Result<Balance> {
    let batch = player.batch.for_check();
    let (dials, pairs) = (&player.keys.dials, &player.survey.pairs);
    let start = Vec::from_iter(dials.iter().map(|dial| dial.value));
    let changed = player.roster_at(values).at(message!("lab-no-values"));
    let changed = changed.at_option("vary")?;
    let before = player.measure(roster, pairs, runs, batch)?;
    let after = if values == start {
        before.clone()
    } else {
        let after = player.measure(&changed, pairs, runs, batch);
        after.map_err(|error| when_trying(&settings(&player.keys.changes(values)), error))?
    };

    let mut found = player.report(values, [&before, &after]);
    let [was, is] = [&before, &after].map(|measured| player.error(&player.misses_of(measured)));
    let price = search::COST_OF_CHANGE.max(if found.met { 0.0 } else { LEAST_YIELD * was });
    let may_stay = dials.iter().all(|dial| dial.range.contains(&dial.value));
    if may_stay && was <= is + price * pattern::size_of_change(dials, values) {
        found = player.report(&start, [&before, &before]);
    }
    Ok(Balance {
        checked: true,
        runs,
        ..found
    })
}

/// A setting for each key whose value changed. An unchanged key is left out, since setting a move's
/// usual power would change its unusual versions.
fn settings(changes: &[Change]) -> Vec<Setting> {
    let changed = changes.iter().filter(|one| one.before != one.after);
    Vec::from_iter(changed.map(|one| one.setting.clone()))
}

impl Change {
    /// The new value, as a report shows it.
    pub fn outcome(&self) -> String {
        match self.at_limit {
            _ if self.after == self.before => t!("report-unchanged"),
            true => t!("report-at-limit", value = text::local(&self.setting.value)),
            false => text::local(&self.setting.value),
        }
    }
}

impl Balance {
    /// The settings and what the aims come to under them, in one line.
    pub fn summary(&self) -> String {
        let figure = |aim: &AimResult| aim.quantity.text(aim.after.value);
        let settings = self.changes.iter().map(|one| &one.setting).join(", ");
        format!("{settings} ({})", self.aims.iter().map(figure).join(", "))
    }

    pub fn settings(&self) -> Vec<Setting> {
        settings(&self.changes)
    }
}

impl Report for Balance {
    fn timeouts(&self) -> Option<Message> {
        let aims = self.aims.iter();
        let aims = aims.filter(|aim| aim.quantity != Quantity::Timeouts);
        let rates = aims.map(|aim| (&aim.label, aim.timeout_rate));
        timeouts::of_many(rates, Message::to_string)
    }

    fn csv(&self) -> String {
        report::csv(&self.aims)
    }

    fn plot(&self) -> Plot {
        let rates = self.aims.iter().filter(|aim| {
            aim.quantity.unit() == Unit::Share && !(aim.before.value + aim.after.value).is_nan()
        });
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
