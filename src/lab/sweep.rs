//! One number across a range, or two at once.

mod drawing;

use std::iter::zip;

use itertools::{Itertools, chain, iproduct};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{
    Batch, Estimate, Report, Roster, Span, Subject, Tally,
    estimate::{Mean, widest},
    groups::Groups,
    measure,
    probe::{Finder, Probe},
    report::{self, Plot},
    roster::views,
    span::when_trying,
    survey::Survey,
    timeouts,
};
use crate::{
    data::Dial,
    sim::{Design, Scoring, Side, SideName, Sides},
    text::{self, At, Message, Result, Warnings, bail, message, t},
};

const DEFAULT_STEPS: u32 = 9;
/// A sweep of `a.count` plays every count, if there are at most this many.
const MOST_COUNTS: u32 = 64;
/// The default duels at each value, in a sweep of one key.
const DEFAULT_DUELS: u64 = 500_000;
/// The default duels at each pair of values, in a sweep of two keys.
const DEFAULT_GRID_DUELS: u64 = 100_000;
const MOST_POINTS: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub span: Span,
    /// A second key, which makes it a grid.
    pub and: Option<Span>,
    /// How many values to try of each key.
    pub steps: Option<u32>,
    /// What else to measure, as `--measure` takes it.
    pub measures: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Sweep {
    pub key: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub and_key: Option<String>,
    pub seed: u64,
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,

    /// The display names of sides A and B. `None` for a roster.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<Sides<SideName>>,
    pub points: Vec<Point>,
    /// In a sweep of a side's count, the least that wins half of its fights. `None` if none does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count_needed: Option<Estimate>,
    /// The side whose count is swept, if that is all that is.
    #[serde(skip)]
    counted: Option<Side>,
    /// The spend to which the other side is then scaled, if any.
    #[serde(skip)]
    foe_spend: Option<f64>,
    /// For a roster, the family of the classes that are measured.
    #[serde(skip)]
    family: Option<&'static str>,
    /// All the values of each key, including those that have yet to be played.
    #[serde(skip)]
    values: [Vec<f64>; 2],
    /// What `--measure` asked for.
    #[serde(skip)]
    pub probes: Vec<Probe>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Point {
    pub value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub and_value: Option<f64>,
    /// The runs of each pairing.
    pub runs: u64,
    /// Side A's win rate. `None` for a roster.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_rate_a: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ci95: Option<[f64; 2]>,
    /// Each class's win rate by its name, for a roster. Classes keep the members that they had before.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub groups: Map<String, Value>,
    pub mean_duration_ms: f64,
    pub timeout_rate: f64,
    /// Each probe's estimate by its key, for JSON and CSV.
    #[serde(skip_serializing_if = "Map::is_empty")]
    measures: Map<String, Value>,
    /// Each probe's estimate, in the order of [`Sweep::probes`].
    #[serde(skip)]
    pub measured: Vec<Estimate>,
    /// The name and win rate of side A, or of each class.
    #[serde(skip)]
    pub win_rates: Vec<(String, Estimate)>,
    #[serde(skip)]
    length_and_timeouts: [Estimate; 2],
    /// The timeout rate of all the fights, or of any one class if that is higher.
    #[serde(skip)]
    highest_timeout_rate: f64,
}

/// The default number of steps. Whole values less than two apart would be skipped unevenly, so all are played.
pub fn usual_steps(dial: &Dial, sets_size: bool) -> u32 {
    let most_played = if sets_size {
        MOST_COUNTS
    } else {
        2 * (DEFAULT_STEPS - 1)
    };
    match (dial.range.end() - dial.range.start()) as u32 {
        gaps if dial.is_whole && gaps < most_played => (gaps + 1).max(2),
        _ => DEFAULT_STEPS,
    }
}

fn values_of(
    span: &Span,
    steps: Option<u32>,
    design: &Design,
    subject: &Subject,
) -> Result<Vec<f64>> {
    let dial = span.dial(design, subject)?;
    let whole_range = [*dial.range.start(), *dial.range.end()];
    let [from, to] = span.ends.unwrap_or(whole_range);
    let steps = steps.unwrap_or_else(|| usual_steps(&dial, design.sets_size(&span.key)));
    let value = |step: u32| {
        dial.nearest(from + (to - from) * f64::from(step) / f64::from(steps.max(2) - 1))
    };
    Ok((0..steps).map(value).dedup().collect())
}

/// Plays every value on the same dice. `show` is given the sweep so far after each value.
pub fn play(
    design: &Design,
    subject: &Subject,
    request: &Request,
    batch: Batch,
    warnings: &mut Warnings,
    mut show: impl FnMut(&Sweep),
) -> Result<Sweep> {
    let (span, and) = (&request.span, request.and.as_ref());
    let design = &subject.settle_spend(design);
    let values = values_of(span, request.steps, design, subject)?;
    let and_values = match and {
        Some(and) if and.key == span.key => Err(message!("lab-key-twice", key = &and.key).into()),
        Some(and) => values_of(and, request.steps, design, subject),
        None => Ok(vec![f64::NAN]),
    };
    let and_values = and_values.at_option("and")?;
    let count = values.len() * and_values.len();
    if count > MOST_POINTS {
        bail!("lab-too-many-points", count, most = MOST_POINTS);
    }
    let keys = chain([span], and).map(|span| &span.key);
    let roster = Roster::new(design, subject, warnings)?.varying(keys);
    let subject = &subject.fixed_to(design, roster.fighters());
    let settings_at = |value: f64, and_value: f64| {
        chain([span.setting(value)], and.map(|and| and.setting(and_value))).collect_vec()
    };
    let mut design_at = |value, and_value| design.with(&settings_at(value, and_value), warnings);
    // Try the ends of the ranges first, so that an invalid value is refused before any work.
    let [[from, to], [and_from, and_to]] =
        [&values, &and_values].map(|all| [all[0], all[all.len() - 1]]);
    let [first, last] = [design_at(from, and_from)?, design_at(to, and_from)?];
    if and.is_some() {
        design_at(from, and_to).and(design_at(to, and_to))?;
    }
    for (design, value) in [(&first, from), (&last, to)]
        .into_iter()
        .filter(|(design, _)| design.spend.amount().is_some())
    {
        Roster::new(design, subject, &mut Warnings::default())
            .map_err(|error| when_trying(&settings_at(value, and_from), error))?;
    }
    let roster = roster.also_under(&first.tuning).also_under(&last.tuning);
    let members = |design, value| {
        let members = Roster::members(design, subject, &mut Warnings::default());
        members.map_err(|error| when_trying(&settings_at(value, and_from), error))
    };
    let is_idle = from != to
        && (&first.tuning, first.spend) == (&last.tuning, last.spend)
        && members(&first, from)? == members(&last, to)?;

    let is_pairing = subject.pairing().is_some();
    let (pairs, groups) = (roster.pairs_of(is_pairing), Groups::main(&roster.entries));
    let has_dice = first.has_dice() || last.has_dice();
    let duels = and.map_or(DEFAULT_DUELS, |_| DEFAULT_GRID_DUELS);
    let effort = match has_dice {
        true => roster.effort_or_duels(batch, duels, pairs.len()),
        false => roster.effort_or_duels(roster.once_if_exact(batch), duels, pairs.len()),
    };
    batch.expect(effort, pairs.len() * count);
    let probes = Finder::new(design, &roster.entries, subject).probes(&request.measures)?;
    let survey = Survey::new(&probes, &roster, is_pairing);
    let win_rates = |tallies: &[Tally]| {
        if is_pairing {
            return vec![(roster.entries[0].label.clone(), tallies[0].odds())];
        }
        let views = views(&pairs, tallies, roster.is_symmetric);
        let standings = groups.standings(views.map(|(me, foe, tally)| (me, foe, tally.score())));
        Vec::from_iter(standings.iter().map(|one| (one.name.to_owned(), one.odds)))
    };

    let first_class = groups.all.first().filter(|_| !is_pairing);
    let mut sweep = Sweep {
        key: span.key.clone(),
        and_key: and.map(|and| and.key.clone()),
        values: [values.clone(), and_values.clone()],
        probes: probes.clone(),
        seed: batch.seed,
        names: is_pairing.then(|| roster.side_names()),
        points: Vec::new(),
        count_needed: None,
        foe_spend: design.spend.amount(),
        counted: design.side_counted_by(&span.key).filter(|_| and.is_none()),
        family: first_class.map(|(family, _)| *family),
        scoring: design.rules.scoring,
    };
    for (&value, &and_value) in iproduct!(&values, &and_values) {
        let design = design_at(value, and_value)?;
        let here = |error| when_trying(&settings_at(value, and_value), error);
        let roster = Roster::new(&design, subject, &mut Warnings::default()).map_err(here)?;
        let margin =
            |tallies: &[Tally]| widest(win_rates(tallies).into_iter().map(|(_, rate)| rate));
        let tallies = batch.play_pairs(effort, &pairs, margin, |pair, runs, tally| {
            roster.tally(pair, batch, runs, tally).map_err(here)
        })?;
        let length = tallies.iter().map(Tally::duration).sum::<Mean>().quantity();
        let timeouts = tallies.iter().map(Tally::timeouts).sum::<Mean>().rate();
        let of_groups = views(&pairs, &tallies, roster.is_symmetric)
            .map(|(me, foe, tally)| (me, foe, tally.timeouts()));
        let of_groups = groups.against_the_rest(of_groups).into_iter();
        let highest_timeout_rate = of_groups.map(Mean::value).fold(timeouts.value, f64::max);
        let win_rates = win_rates(&tallies);
        let classes = win_rates.iter().filter(|_| !is_pairing);
        let class = |(name, odds): &(String, Estimate)| {
            let rate = json!({"win_rate": odds.value, "ci95": odds.ci95});
            (name.clone(), rate)
        };
        let runs = measure::runs_beside(&roster, batch, tallies[0].runs, survey.pairs.len());
        let measured = survey.estimates(&survey.play(&[&roster], &survey.pairs, 0..runs, batch)?);
        let measures = zip(&probes, &measured).map(|(probe, found)| (probe.key(), json!(found)));
        sweep.points.push(Point {
            value,
            and_value: and.map(|_| and_value),
            measures: measures.collect(),
            measured,
            runs: tallies[0].runs,
            win_rate_a: is_pairing.then(|| tallies[0].win_rate()),
            ci95: is_pairing.then(|| tallies[0].odds().ci95),
            groups: classes.map(class).collect(),
            mean_duration_ms: length.value,
            timeout_rate: timeouts.value,
            win_rates,
            length_and_timeouts: [length, timeouts],
            highest_timeout_rate,
        });
        sweep.count_needed = sweep.find_count_needed();
        show(&sweep);
    }
    if is_idle {
        warnings.add(message!("lab-idle-key", key = &span.key));
    }
    Ok(sweep)
}

impl Sweep {
    /// Its interval goes from the least count that may win half, to the least that surely does.
    fn find_count_needed(&self) -> Option<Estimate> {
        let side = self.counted?;
        let least = |end: fn(Estimate, Side) -> f64| {
            let enough = self
                .points
                .iter()
                .filter(|point| [1.0, -1.0][side] * (end(point.win_rates[0].1, side) - 0.5) >= 0.0);
            enough.map(|point| point.value).reduce(f64::min)
        };
        let count = least(|odds, _| odds.value)?;
        let [low, high] = [
            least(|odds, side| odds.ci95[side.other()]),
            least(|odds, side| odds.ci95[side]),
        ];
        Some(Estimate::new(
            count,
            [low.unwrap_or(count), high.unwrap_or(count)],
        ))
    }

    /// In a sweep of a side's count, how many it takes, as a sentence.
    pub fn verdict(&self) -> Option<String> {
        let (side, counts) = (self.counted?, || {
            self.points.iter().map(|point| point.value)
        });
        let (side, foe) = (side.letter(), &self.names.as_ref()?[side.other()]);
        let foe = match self.foe_spend.map(crate::sim::spend::cost_text) {
            Some(spend) => t!("sweep-count-scaled", foe, spend),
            None => foe.to_string(),
        };
        Some(match self.count_needed {
            Some(Estimate {
                value,
                ci95: [low, high],
            }) => {
                t!(
                    "sweep-count",
                    side,
                    foe,
                    count = value,
                    low,
                    high,
                    is_sure = low == high,
                    is_least = counts().all(|count| count >= value)
                )
            }
            None => t!(
                "sweep-count-none",
                side,
                foe,
                count = counts().fold(0.0, f64::max)
            ),
        })
    }
}

impl Report for Sweep {
    fn timeouts(&self) -> Option<Message> {
        let points = self.points.iter();
        let rates = points.map(|point| (point, point.highest_timeout_rate));
        timeouts::of_many(rates, |point| {
            let and = self.and_key.as_ref().zip(point.and_value);
            let setting = |(key, value): (&String, f64)| format!("{key}={}", text::local(value));
            chain([(&self.key, point.value)], and)
                .map(setting)
                .join(" ")
        })
    }

    fn csv(&self) -> String {
        report::csv(&self.points)
    }

    fn plot(&self) -> Plot {
        let lines = || Plot::Lines {
            x_label: self.key.clone(),
            charts: self.charts(),
        };
        self.grids().map_or_else(lines, Plot::Grids)
    }
}
