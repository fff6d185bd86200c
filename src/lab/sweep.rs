//! One number across a range.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{
    Batch, Estimate, GroupStanding, Report, Roster, Span, Subject, Tally,
    estimate::{Mean, widest},
    groups::Groups,
    report::{self, Chart, Measure, Plot},
    roster::views,
};
use crate::sim::prelude::*;

const DEFAULT_STEPS: u32 = 9;
/// At each value.
const DEFAULT_DUELS: u64 = 500_000;

#[derive(Clone, Debug, Serialize)]
pub struct Sweep {
    pub key: String,
    pub seed: u64,
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,

    /// A pairing's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<[String; 2]>,
    pub points: Vec<Point>,
    /// For a roster, the family of the classes that are measured.
    #[serde(skip)]
    family: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Point {
    pub value: f64,
    /// Of each pairing.
    pub runs: u64,
    /// For a pairing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_rate_a: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ci95: Option<[f64; 2]>,
    /// For a roster, by name. Groups keep the members that they have before the sweep.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub groups: Map<String, Value>,
    pub mean_duration_ms: f64,
    pub timeout_rate: f64,
    /// Side A's, or each group's.
    #[serde(skip)]
    pub win_rates: Vec<(String, Estimate)>,
    #[serde(skip)]
    length_and_timeouts: [Estimate; 2],
}

/// Whole values less than two apart would be skipped here and there, so they are all played.
pub fn usual_steps(dial: &Dial) -> u32 {
    match (dial.range.end() - dial.range.start()) as u32 {
        gaps if dial.is_whole && gaps < 2 * (DEFAULT_STEPS - 1) => (gaps + 1).max(2),
        _ => DEFAULT_STEPS,
    }
}

/// Every value meets the same dice. `show` sees the sweep after each.
pub fn play<R: FullRuleset>(
    design: &Design<R>,
    subject: &Subject,
    (span, steps): (&Span, Option<u32>),
    batch: Batch,
    warnings: &mut Warnings,
    mut show: impl FnMut(&Sweep),
) -> Result<Sweep> {
    let dial = span.dial(design, subject)?;
    let roster = Roster::new(design, subject, warnings)?;
    let subject = &subject.fixed_to(roster.fighters());
    let [from, to] = span
        .ends
        .unwrap_or([*dial.range.start(), *dial.range.end()]);
    let steps = steps.unwrap_or_else(|| usual_steps(&dial));
    let value = |step: u32| {
        dial.nearest(from + (to - from) * f64::from(step) / f64::from(steps.max(2) - 1))
    };
    let mut values: Vec<f64> = (0..steps).map(value).collect();
    values.dedup();
    let mut design_at = |value: f64| design.with(&[Setting::new(&span.key, value)], warnings);
    // Both ends first, so that a value that cannot be is refused before any work.
    let [first, last] = [design_at(from)?, design_at(to)?];
    let members = |design| Roster::<R>::members(design, subject, &mut Warnings::default());
    let is_idle = from != to && first.tuning == last.tuning && members(&first)? == members(&last)?;

    let is_pairing = subject.pairing().is_some();
    let (pairs, groups) = (roster.pairs_of(subject), Groups::main(&roster.entries));
    let has_dice = R::has_dice(&first.tuning) || R::has_dice(&last.tuning);
    let effort = if has_dice {
        batch
    } else {
        roster.once_if_exact(batch)
    }
    .effort_or_duels(DEFAULT_DUELS, pairs.len());
    batch.expect(effort, pairs.len() * values.len());
    let standings = |tallies: &[Tally]| {
        let views = views(&pairs, tallies, roster.is_symmetric);
        if is_pairing {
            Vec::new()
        } else {
            groups.standings(views.map(|(me, foe, tally)| (me, foe, tally.score())))
        }
    };
    let win_rates = |tallies: &[Tally]| -> Vec<(String, Estimate)> {
        let rate = |one: GroupStanding| (one.name.to_owned(), one.odds);
        let of_pairing = is_pairing.then(|| (roster.entries[0].label.clone(), tallies[0].odds()));
        of_pairing
            .into_iter()
            .chain(standings(tallies).into_iter().map(rate))
            .collect()
    };

    let names = is_pairing.then(|| [0, 1].map(|place| roster.entries[place].name.clone()));
    let mut sweep = Sweep {
        key: span.key.clone(),
        seed: batch.seed,
        names,
        points: Vec::new(),
        family: groups
            .all
            .first()
            .filter(|_| !is_pairing)
            .map(|(family, _)| *family),
        scoring: R::SCORING,
    };
    for value in values {
        let roster = Roster::new(&design_at(value)?, subject, &mut Warnings::default())?;
        let margin =
            |tallies: &[Tally]| widest(win_rates(tallies).into_iter().map(|(_, rate)| rate));
        let tallies = batch.play_pairs(effort, &pairs, margin, |pair, runs, tally| {
            roster.tally(pair, batch, runs, tally)
        })?;
        let length = tallies.iter().map(Tally::duration).sum::<Mean>().quantity();
        let timeouts = tallies.iter().map(Tally::timeouts).sum::<Mean>().rate();
        let group = |one: GroupStanding| {
            let rate = json!({"win_rate": one.odds.value, "ci95": one.odds.ci95});
            (one.name.to_owned(), rate)
        };
        sweep.points.push(Point {
            value,
            runs: tallies[0].runs,
            win_rate_a: is_pairing.then(|| tallies[0].win_rate()),
            ci95: is_pairing.then(|| tallies[0].odds().ci95),
            groups: standings(&tallies).into_iter().map(group).collect(),
            mean_duration_ms: length.value,
            timeout_rate: timeouts.value,
            win_rates: win_rates(&tallies),
            length_and_timeouts: [length, timeouts],
        });
        show(&sweep);
    }
    if is_idle {
        warnings.add(message!("lab-idle-key", key = &span.key));
    }
    Ok(sweep)
}

impl Sweep {
    pub fn charts(&self) -> Vec<Chart> {
        let line = |scale: f64, pick: &dyn Fn(&Point) -> Estimate| {
            let scaled = |Estimate { value, ci95 }| {
                Estimate::new(scale * value, ci95.map(|end| scale * end))
            };
            self.points
                .iter()
                .map(|point| (point.value, scaled(pick(point))))
                .collect()
        };
        let classes = self.points.iter().take(1).flat_map(|one| &one.win_rates);
        let win_rates = classes.enumerate().map(|(place, (name, _))| {
            let rates = line(self.scoring.scale(), &|point| point.win_rates[place].1);
            (name.clone(), rates)
        });
        let only = |scale, place: usize| {
            let points = line(scale, &|point| point.length_and_timeouts[place]);
            vec![(String::new(), points)]
        };
        let chart = |measure, lines| Chart { measure, lines };
        vec![
            chart(Measure::Score(self.scoring), win_rates.collect()),
            chart(Measure::Length, only(0.001, 0)),
            chart(Measure::Timeouts, only(100.0, 1)),
        ]
    }
}

impl Report for Sweep {
    fn csv(&self) -> String {
        report::csv(&self.points)
    }

    fn plot(&self) -> Plot {
        let mut charts = self.charts();
        if let Some(family) = self.family {
            for (class, _) in &mut charts[0].lines {
                *class = report::class_label(family, class);
            }
        }
        Plot::Lines {
            x_label: self.key.clone(),
            charts,
        }
    }
}
