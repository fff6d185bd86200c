//! Searches some numbers for the least change that meets an aim.

mod aim;
mod goal;
mod keys;
mod pattern;
mod response;
mod search;
mod stage;
mod trials;

use std::iter::zip;

use itertools::Itertools;
use serde::Serialize;

use self::{
    goal::{Goal, Target},
    keys::Keys,
    search::Trials,
    stage::Stage,
    trials::TrialPlayer,
};
use super::{
    Batch, Estimate, Quantity, Report, Roster, Span, Subject,
    expect::TestFile,
    probe::Finder,
    report::{self, Plot},
    timeouts,
};
use crate::{
    sim::{Design, Scoring, Setting, measure::Unit},
    text::{self, At, Message, Result, Warnings, bail, message, t},
};

/// The final check plays this many times the runs of a full trial, or the second many where the armies are large.
const CHECK_TIMES: u64 = 10;
const CHECK_TIMES_OF_ARMIES: u64 = 4;
/// A change that leaves an aim unmet must remove this share of the error for each factor of e.
const LEAST_YIELD: f64 = 0.1;
/// A jump over a target is looked for within about this share of a value, or at the next whole one.
const JUMP: f64 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub vary: Vec<Span>,
    /// The aims, as `--aim` takes them, such as `kiter=45%`. Empty for the default.
    pub aims: Vec<String>,
    /// A test file whose rules are the aims, in place of `aims` and of the subject.
    pub tests: Option<TestFile>,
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
    /// The points within which a target counts as met.
    #[serde(skip)]
    tolerance: f64,
    /// Says so if an aim is missed because its figure jumps over the target.
    #[serde(skip)]
    pub jump: Option<Message>,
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
    /// For a rule, the bound that was nearer before.
    pub target: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bounds: Option<[f64; 2]>,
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
        let target = match self
            .bounds
            .map(|bounds| bounds.map(|bound| self.quantity.text(bound)))
        {
            Some([low, high]) => t!("report-range", low, high),
            None => self.quantity.text(self.target),
        };
        [target, before, after]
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

    let (keys, mut stages) = match &request.tests {
        Some(file) => stages_of_rules(file, design, request, warnings)?,
        None => stage_of_aims(design, subject, request, warnings)?,
    };
    let has_dice = stages.iter().any(|stage| stage.roster.has_dice);
    let trials = search::usual_trials(keys.dials.len()) + 2 * CHECK_TIMES as usize;
    let count = stages.len();
    let before: Vec<_> = stages
        .iter_mut()
        .map(|stage| stage.begin(count, trials, batch))
        .collect::<Result<_>>()?;
    for (stage, measured) in zip(&mut stages, &before) {
        zip(&mut stage.goals, &measured.goals).for_each(|(goal, gauged)| goal.settle(gauged.found));
    }
    let mut player = TrialPlayer {
        keys: &keys,
        stages,
        batch,
        before,
        last: Vec::new(),
        played: 0,
        refusal: None,
        show,
    };

    let start = Vec::from_iter(keys.dials.iter().map(|dial| dial.nearest(dial.value)));
    let values =
        match request.tests.is_some() && player.error(&player.positions(&player.before)) == 0.0 {
            true => start,
            false => search::least_change(&keys.dials, &mut player)?,
        };
    if let Some(refusal) = player.refusal.take() {
        warnings.add(refusal);
    }
    let times = match player.has_armies() {
        _ if !has_dice => 1,
        true => CHECK_TIMES_OF_ARMIES,
        false => CHECK_TIMES,
    };
    let found = check(&mut player, &values, times)?;
    let everyone = request
        .tests
        .as_ref()
        .map_or(subject.clone(), |file| Subject::Roster(file.filter.clone()));
    if let Some(stage) = player.stages.iter().find(|stage| stage.has_usual_spend()) {
        everyone.warn_of_new_spend(&stage.roster.design, design, &found.settings(), warnings);
    }
    Ok(found)
}

fn stage_of_aims(
    design: &Design,
    subject: &Subject,
    request: &Request,
    warnings: &mut Warnings,
) -> Result<(Keys, Vec<Stage>)> {
    let roster =
        Roster::new(design, subject, warnings)?.varying(request.vary.iter().map(|span| &span.key));
    let keys =
        Keys::new(&request.vary, &roster.design, subject, &roster.entries).at_option("vary")?;
    let aims = if request.aims.is_empty() {
        &keys.usual_aims(subject)
    } else {
        &request.aims
    };
    let goals =
        aim::goals(aims, &Finder::new(design, &roster.entries, subject)).at_option("aim")?;
    Ok((
        keys,
        vec![Stage::new(design, Vec::new(), subject, roster, goals)],
    ))
}

/// A stage for each `[[expect]]` of the file, with a goal for each value that it holds within bounds.
fn stages_of_rules(
    file: &TestFile,
    design: &Design,
    request: &Request,
    warnings: &mut Warnings,
) -> Result<(Keys, Vec<Stage>)> {
    let mut stages = Vec::new();
    for case in file.cases(design, warnings) {
        let case = case?;
        let mut goals = Vec::new();
        for (place, rule) in case.rules.iter().enumerate() {
            let name = match case.rules.len() {
                1 => case.expectation.name.as_str().into(),
                _ => Message::join(
                    [
                        case.expectation.name.as_str().into(),
                        rule.probes[0].quantity.label(),
                    ],
                    ": ",
                ),
            };
            goals.extend(rule.probes.iter().map(|probe| Goal {
                name: Message::clone(&name),
                target: Target::Rule {
                    rule: place,
                    bounds: rule.bounds,
                    aimed: probe.quantity.open_ended(rule.bounds),
                },
                probe: probe.clone(),
            }));
        }
        stages.push(Stage::new(
            design,
            case.settings,
            &case.subject,
            case.roster,
            goals,
        ));
    }
    let entries = Vec::from_iter(stages.iter().flat_map(|stage| stage.roster.entries.clone()));
    let keys = Keys::new(
        &request.vary,
        design,
        &Subject::Roster(file.filter.clone()),
        &entries,
    )
    .at_option("vary")?;
    let varied = keys.changes(&Vec::from_iter(keys.dials.iter().map(|dial| dial.value)));
    if let Some(change) = varied
        .iter()
        .find(|change| file.settings.iter().any(|own| own.key == change.key))
    {
        bail!(
            "balance-key-of-tests",
            key = &change.key,
            file = file.path.display()
        );
    }
    Ok((keys, stages))
}

/// Plays the design before and after on a seed that the search never saw, with so many `times` the runs of a trial.
/// With few runs a search can chase luck, so a change that this does not bear out is dropped.
fn check(player: &mut TrialPlayer, values: &[f64], times: u64) -> Result<Balance> {
    let (batch, dials) = (player.batch.for_check(), &player.keys.dials);
    let start = Vec::from_iter(dials.iter().map(|dial| dial.value));
    player
        .rosters_at(values)
        .at(message!("lab-no-values"))
        .at_option("vary")?;
    let before = player.measure(&start, times, batch)?;
    let after = if values == start {
        before.clone()
    } else {
        player.measure(values, times, batch)?
    };
    let mut found = player.report(values, [&before, &after]);
    let [was, is] = [&before, &after].map(|trial| player.error(&player.positions(trial)));
    let price = search::COST_OF_CHANGE.max(if found.met { 0.0 } else { LEAST_YIELD * was });
    let may_stay = dials.iter().all(|dial| dial.range.contains(&dial.value));
    if may_stay && was <= is + price * pattern::size_of_change(dials, values) {
        found = player.report(&start, [&before, &before]);
    }
    let jump = jump_beside(player, &found)?;
    Ok(Balance {
        checked: true,
        runs: found.runs.saturating_mul(times),
        jump,
        ..found
    })
}

/// Where one key is searched and its one aim is missed: a value beside the best at which the figure is past the target.
fn jump_beside(player: &mut TrialPlayer, found: &Balance) -> Result<Option<Message>> {
    let ([change], [aim], false, true) = (
        &found.changes[..],
        &found.aims[..],
        found.met,
        player.stages[0].roster.design.rules.has_armies,
    ) else {
        return Ok(None);
    };
    for turn in [JUMP, -JUMP] {
        let value = pattern::turned(&player.keys.dials[0], change.after, turn);
        if value == change.after || player.rosters_at(&[value]).is_err() {
            continue;
        }
        let trial = player.measure(&[value], 1, player.batch.for_check())?;
        let beside = player.report(&[value], [&trial; 2]).aims[0].after.value;
        if (beside - aim.target) * (aim.after.value - aim.target) < 0.0 {
            let [figure, other] = [aim.after.value, beside].map(|value| aim.quantity.text(value));
            let [value, next] = [change.after, value].map(text::local);
            return Ok(Some(message!(
                "balance-jump",
                key = &change.key,
                value,
                figure,
                next,
                other
            )));
        }
    }
    Ok(None)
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
    /// Whether every aim is met, as a sentence.
    pub fn verdict(&self) -> String {
        match self.aims.iter().any(|aim| aim.bounds.is_some()) {
            true => t!("balance-rules-verdict", met = self.met),
            false if self.met => t!("report-all-met", points = self.tolerance),
            false => t!("report-not-all-met", points = self.tolerance),
        }
    }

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
