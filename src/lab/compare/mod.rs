//! Before and after a change, on the same dice.

mod movers;
mod roster;
mod rosters;

use std::iter::zip;

use itertools::{Itertools, chain};
use serde::Serialize;
use serde_json::json;

use self::rosters::Rosters;
pub use self::{
    movers::Mover,
    roster::{OneSided, RosterComparison},
};
use super::{
    Batch, Entry, Estimate, PlayedUnder, Quantity, Report, Subject,
    estimate::Mean,
    measure,
    notes::Edits,
    probe::{Finder, Probe},
    report::{self, Plot},
    survey::Survey,
    tally::PairedTally,
    timeouts,
};
use crate::{
    sim::{Design, Scoring, SideName, Sides},
    text::{self, Message, Result, Warnings, message, t},
};

const PAIRING_RUNS: u64 = 10_000;

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Comparison {
    Pairing(Box<PairingComparison>),
    Roster(Box<RosterComparison>),
}

#[derive(Clone, Debug, Serialize)]
pub struct PairingComparison {
    pub names: Sides<SideName>,
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,

    pub seed: u64,
    pub runs: u64,
    /// The change in side A's win rate.
    #[serde(flatten)]
    pub shift: Shift,
    pub duration_ms: Shift,
    pub timeout_rate: [f64; 2],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub measures: Vec<MeasureShift>,
    #[serde(skip)]
    edits: Edits,
}

/// What the change does to something that `--measure` asked for.
#[derive(Clone, Debug, Serialize)]
pub struct MeasureShift {
    /// The measure's key, such as `catch_ms` or `a.tiles_walked`.
    pub name: String,
    #[serde(skip)]
    pub label: Message,
    #[serde(skip)]
    pub quantity: Quantity,
    #[serde(flatten)]
    pub shift: Shift,
}

impl MeasureShift {
    /// The values before and after, and the change with its margin.
    pub fn figures(&self) -> [String; 3] {
        let (quantity, shift) = (&self.quantity, self.shift);
        let sign = if shift.difference > 0.0 { "+" } else { "" };
        [
            quantity.text(shift.before),
            quantity.text(shift.after),
            format!("{sign}{}", quantity.with_margin(shift.estimate())),
        ]
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Shift {
    pub before: f64,
    pub after: f64,
    pub difference: f64,
    pub ci95: [f64; 2],
    pub significant: bool,
}

impl Shift {
    fn new(before: f64, after: f64, difference: Estimate) -> Self {
        Self {
            before,
            after,
            difference: difference.value,
            ci95: difference.ci95,
            significant: difference.excludes(0.0),
        }
    }

    pub fn estimate(&self) -> Estimate {
        Estimate::new(self.difference, self.ci95)
    }

    /// This change in mean length, and the shares of timeouts before and after, as a sentence.
    pub fn lengths(&self, timeouts: [f64; 2]) -> String {
        let [before, after] = [self.before, self.after].map(text::mean_seconds);
        let ([was, is], real) = (timeouts.map(text::percent), self.significant);
        t!("report-lengths", before, after, real, was, is)
    }
}

impl PairingComparison {
    pub fn verdict(&self) -> String {
        let name = &self.names[usize::from(self.shift.difference < 0.0)];
        match self.shift.significant {
            true => t!("report-real-change", name),
            false if self.shift.estimate().is_exact() => t!("report-no-change"),
            false => t!("report-noisy-change"),
        }
    }
}

/// Plays `subject` under both designs on the same dice. `measures` are as `--measure` takes them.
pub fn play(
    designs: [&Design; 2],
    subject: &Subject,
    measures: &[String],
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<Comparison> {
    // Unless the change is to the spend itself, both play at the spend of the first.
    let first = subject.settle_spend(designs[0]);
    let second = designs[1].at(if designs[0].spend == designs[1].spend {
        first.spend
    } else {
        subject.settle_spend(designs[1]).spend
    });
    let designs = [&first, &second];
    let rosters = Rosters::new(designs, subject, warnings)?;
    let is_pairing = subject.pairing().is_some();
    let (before, after) = (&rosters.before, &rosters.after);
    let entries = &before.entries[rosters.kept.clone()];
    let probes = Finder::new(designs[0], entries, subject).probes(measures)?;
    let batch = match after.has_dice {
        true => batch,
        false => before.once_if_exact(batch),
    };
    if !rosters.is_touched.contains(&true) {
        warnings.add(message!("lab-idle-change"));
    }
    let is_edited = |&place: &usize| before.entrants[place] != after.entrants[place];
    let fighters = |place: usize| [before, after].map(|roster| &*roster.entries[place].fighter);
    let edited = rosters.kept.clone().filter(is_edited);
    let edits = Edits::between(designs, edited.map(fighters));
    let shifts = |runs| measure_shifts(&rosters, &probes, is_pairing, batch, runs);
    if !is_pairing {
        let mut found = roster::play(&rosters, batch, edits)?;
        found.measures = shifts(found.runs)?;
        return Ok(Comparison::Roster(Box::new(found)));
    }
    let margin = |sums: &[PairedTally]| sums[0].gain().difference().margin();
    let play = |pair, runs, sum: &mut PairedTally| rosters.play(pair, batch, runs, sum);
    let sum = batch.play_pairs(
        before.effort_or_duels(batch, PAIRING_RUNS, 1),
        &[[0, 1]],
        margin,
        play,
    )?[0];
    let (duration_ms, timeout_rate) = lengths([sum].into_iter());
    let [was, is] = [sum.before, sum.after].map(|tally| tally.win_rate());
    Ok(Comparison::Pairing(Box::new(PairingComparison {
        scoring: designs[0].rules.scoring,
        names: before.side_names(),
        seed: batch.seed,
        runs: sum.before.runs,
        shift: Shift::new(was, is, sum.gain().difference()),
        duration_ms,
        timeout_rate,
        measures: shifts(sum.before.runs)?,
        edits,
    })))
}

/// The change in each probe, over the pairings that exist both before and after. The win rates had `runs`.
fn measure_shifts(
    rosters: &Rosters,
    probes: &[Probe],
    is_pairing: bool,
    batch: Batch,
    runs: u64,
) -> Result<Vec<MeasureShift>> {
    let mut survey = Survey::new(probes, &rosters.before, is_pairing);
    survey.pairs.retain(|&pair| rosters.meet(pair) == [true; 2]);
    let runs = measure::runs_beside(&rosters.before, batch, runs, survey.pairs.len());
    let both = [&rosters.before, &rosters.after];
    let findings = survey.play(&both, &survey.pairs, 0..runs, batch)?;
    let shifts = zip(probes, findings).map(|(probe, one)| MeasureShift {
        name: probe.key(),
        label: probe.label(),
        quantity: probe.quantity.clone(),
        shift: Shift::new(one.value(0), one.value(1), one.change(&probe.quantity)),
    });
    Ok(shifts.collect())
}

/// The change in mean fight length, and the timeout rate before and after.
fn lengths(sums: impl Iterator<Item = PairedTally>) -> (Shift, [f64; 2]) {
    let [mut before, mut after, mut change, mut was, mut is] = [Mean::default(); 5];
    for sum in sums {
        before += sum.before.duration();
        after += sum.after.duration();
        change += sum.lengthening();
        was += sum.before.timeouts();
        is += sum.after.timeouts();
    }
    let shift = Shift::new(before.value(), after.value(), change.quantity());
    (shift, [was.value(), is.value()])
}

impl Comparison {
    /// The comparison as patch notes, in Markdown.
    pub fn notes(&self, under: &PlayedUnder) -> String {
        let scores = |shift: Shift| [shift.before, shift.after].map(Some);
        let preface = &self.preface(under);
        match self {
            Self::Pairing(found) => {
                let [a, foe] = &found.names;
                let method = t!("notes-of-pairing", foe, runs = found.runs);
                let lines = [(&a.to_string(), scores(found.shift))];
                found.edits.notes(preface, found.scoring, &lines, &method)
            }
            Self::Roster(found) => {
                let added = found.added.iter();
                let added = added.map(|one| (&one.entry.label, [None, Some(one.odds.value)]));
                let kept = found.entrants.iter();
                let kept = kept.map(|one| (&one.label, scores(one.shift)));
                let removed = found.removed.iter();
                let removed = removed.map(|one| (&one.entry.label, [Some(one.odds.value), None]));
                let lines = Vec::from_iter(chain!(added, kept, removed));
                let method = message!("notes-of-roster", runs = found.runs)
                    .worded_for(under.rules)
                    .to_string();
                let method = chain([method], found.caveat()).join(" ");
                found.edits.notes(preface, found.scoring, &lines, &method)
            }
        }
    }
}

impl Report for Comparison {
    fn timeouts(&self) -> Option<Message> {
        match self {
            Self::Pairing(found) => {
                timeouts::of_one(found.timeout_rate[0].max(found.timeout_rate[1]))
            }
            Self::Roster(found) => found.timeouts.clone(),
        }
    }

    fn csv(&self) -> String {
        match self {
            Self::Pairing(pairing) => report::csv([pairing]),
            Self::Roster(roster) => {
                let only = |one: &OneSided, when: &str| {
                    let Entry { name, fighter, .. } = &one.entry;
                    json!({"name": name, "fighter": fighter, when: one.odds.value})
                };
                report::csv(chain!(
                    chain(&roster.entrants, &roster.groups).map(|mover| json!(mover)),
                    roster.added.iter().map(|one| only(one, "after")),
                    roster.removed.iter().map(|one| only(one, "before")),
                    roster.measures.iter().map(|one| json!(one)),
                ))
            }
        }
    }

    fn plot(&self) -> Plot {
        let (scoring, rows) = match self {
            Self::Pairing(pairing) => {
                let [a, b] = &pairing.names;
                let row = (t!("lab-against", a, b), pairing.shift.estimate());
                (pairing.scoring, vec![row])
            }
            Self::Roster(roster) => {
                let ends = roster.winners_and_losers();
                let [winners, losers] = ends.map(|all| all.into_iter().take(15));
                let movers = chain!(&roster.groups, winners, losers.rev());
                let label = |mover: &Mover| match mover.family {
                    Some(family) => report::class_label(family, &mover.label),
                    None => mover.label.clone(),
                };
                let rows = movers.map(|mover| (label(mover), mover.shift.estimate()));
                (roster.scoring, rows.collect())
            }
        };

        Plot::Ranges {
            title: message!("plot-change", score = scoring.key()),
            scale: scoring.scale(),
            pivot: 0.0,
            rows,
        }
    }
}
