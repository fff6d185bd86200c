//! Before and after a change, on the same dice.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::{
    Batch, Estimate, Report, Roster, Subject,
    estimate::{Mean, holm, widest},
    groups::Groups,
    report::{self, Plot},
    roster::views,
    tally::PairedTally,
};
use crate::sim::prelude::*;

const PAIRING_RUNS: u64 = 10_000;
const ROSTER_DUELS: u64 = 4_000_000;
const SIGNIFICANCE: f64 = 0.05;

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Comparison {
    Pairing(Box<PairingComparison>),
    Roster(Box<RosterComparison>),
}

#[derive(Clone, Debug, Serialize)]
pub struct PairingComparison {
    pub names: [String; 2],
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,

    pub seed: u64,
    pub runs: u64,
    /// In side A's win rate.
    #[serde(flatten)]
    pub shift: Shift,
    pub duration_ms: Shift,
    pub timeout_rate: [f64; 2],
}

#[derive(Clone, Debug, Serialize)]
pub struct RosterComparison {
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,

    pub seed: u64,
    /// Of each pairing.
    pub runs: u64,
    /// Whether anyone's change is more than noise.
    pub significant: bool,
    pub duration_ms: Shift,
    pub timeout_rate: [f64; 2],
    /// Groups keep the members that they had before.
    pub groups: Vec<Mover>,
    /// From the largest gain to the largest loss.
    pub entrants: Vec<Mover>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Shift {
    pub before: f64,
    pub after: f64,
    pub difference: f64,
    pub ci95: [f64; 2],
    pub significant: bool,
}

/// An entrant's or a group's mean win rate. `significant` allows for how many were tested; the
/// interval is each one's own.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Mover {
    pub name: String,
    /// An entrant's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fighter: Option<String>,
    /// A group's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub family: Option<&'static str>,
    #[serde(flatten)]
    pub shift: Shift,
    pub adjusted_p: f64,
    #[serde(skip)]
    pub label: String,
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

pub fn play<R: FullRuleset>(
    designs: [&Design<R>; 2],
    subject: &Subject,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<Comparison> {
    let [mut before, after] = rosters(designs, subject, warnings)?;
    before.is_symmetric &= after.is_symmetric;
    let batch = if after.has_dice {
        batch
    } else {
        before.once_if_exact(batch)
    };
    let is_same = |place: usize| {
        designs[0].tuning == designs[1].tuning && before.entrants[place] == after.entrants[place]
    };
    let play = |pair: [usize; 2], runs, sum: &mut PairedTally| {
        let first = before.duels(pair, batch.seed)?;
        // A pairing that the change does not touch is played once.
        let second = (!pair.into_iter().all(is_same))
            .then(|| after.duels(pair, batch.seed))
            .transpose()?;
        batch.play(runs, sum, |run, sum| {
            let first = first.play(run);
            let second = second.as_ref().map_or(first, |second| second.play(run));
            sum.add([first, second]);
        })
    };
    let entries = &before.entries;
    if (0..entries.len()).all(is_same) {
        warnings.add(message!("lab-idle-change"));
    }

    if subject.pairing().is_some() {
        let margin = |sums: &[PairedTally]| sums[0].gain().difference().margin();
        let sums = batch.play_pairs(batch.effort_or(PAIRING_RUNS), &[[0, 1]], margin, play)?;
        let ((duration_ms, timeout_rate), sum) = (lengths(&sums), sums[0]);
        return Ok(Comparison::Pairing(Box::new(PairingComparison {
            scoring: R::SCORING,
            names: [0, 1].map(|place| entries[place].name.clone()),
            seed: batch.seed,
            runs: sum.before.runs,
            shift: Shift::new(
                sum.before.win_rate(),
                sum.after.win_rate(),
                sum.gain().difference(),
            ),
            duration_ms,
            timeout_rate,
        })));
    }

    let pairs = before.pairs();

    let by_entrant = |sums: &[PairedTally], measure: Measure| {
        let mut means = vec![Mean::default(); entries.len()];
        views(&pairs, sums, before.is_symmetric)
            .for_each(|(me, _, sum)| means[me] += measure(&sum));
        means
    };
    let margin = |sums: &[PairedTally]| {
        let gains = by_entrant(sums, PairedTally::gain);
        widest(gains.into_iter().map(Mean::difference))
    };
    let effort = batch.effort_or_duels(ROSTER_DUELS, pairs.len());
    let sums = batch.play_pairs(effort, &pairs, margin, play)?;

    let of_entrants = |measure| by_entrant(&sums, measure);
    let mut entrants = movers(of_entrants, |place, mover| {
        let entry = entries[place].clone();
        (mover.name, mover.label) = (entry.name, entry.label);
        mover.fighter = Some(entry.fighter);
    });
    entrants.sort_by(|a, b| b.shift.difference.total_cmp(&a.shift.difference));
    let classes = Groups::of(entries);
    let by_group = |measure: Measure| {
        let views = views(&pairs, &sums, before.is_symmetric);
        classes.against_the_rest(views.map(|(me, foe, sum)| (me, foe, measure(&sum))))
    };
    let groups = movers(by_group, |place, mover| {
        let (family, name) = classes.all[place];
        (mover.name, mover.label) = (name.to_owned(), name.to_owned());
        mover.family = Some(family);
    });
    let (duration_ms, timeout_rate) = lengths(&sums);
    Ok(Comparison::Roster(Box::new(RosterComparison {
        scoring: R::SCORING,
        seed: batch.seed,
        runs: sums[0].before.runs,
        significant: entrants.iter().any(|mover| mover.shift.significant),
        duration_ms,
        timeout_rate,
        groups,
        entrants,
    })))
}

/// The same entrants under both designs. Two catalogues are matched by id.
fn rosters<R: FullRuleset>(
    [before, after]: [&Design<R>; 2],
    subject: &Subject,
    warnings: &mut Warnings,
) -> Result<[Roster<R>; 2]> {
    let mut old = Roster::members(before, subject, warnings)?;
    let new = match subject {
        Subject::Roster(filter) if !filter.is_choosy() && !before.has_source_of(after) => {
            let others = R::roster(&after.catalogue);
            let counts = [old.len(), others.len()];
            let new: Vec<_>;
            (old, new) = matched(old, others).into_iter().unzip();
            new.iter()
                .try_for_each(|(_, entrant)| after.check_entrant(entrant))?;
            let left_out = counts[0] - old.len()
                + if filter.first.is_none() {
                    counts[1] - new.len()
                } else {
                    0
                };
            if old.len() < 2 {
                bail!("lab-few-shared-ids");
            } else if left_out > 0 {
                warnings.add(message!("lab-left-out", count = left_out));
            }
            new
        }
        _ => Roster::members(after, subject, warnings).at(message!("lab-after-change"))?,
    };

    Ok([
        Roster::of_enough(old, &before.tuning)?,
        Roster::of_enough(new, &after.tuning)?,
    ])
}

/// Pairs the members of two rosters by id. Those left over are paired by name, since only one of
/// the two files may have ids.
fn matched<E: Entrant>(
    old: Vec<(String, E)>,
    new: Vec<(String, E)>,
) -> Vec<((String, E), (String, E))> {
    let old_ids = HashSet::<u64>::from_iter(old.iter().map(|(_, entrant)| entrant.id()));
    let (mut by_id, mut by_name) = (HashMap::new(), HashMap::new());
    for member in new {
        match member.1.id() {
            id if old_ids.contains(&id) => by_id.insert(id, member),
            _ => by_name.insert(names::fold(member.1.name()), member),
        };
    }
    let pair = |member: (String, E)| {
        let by_name = || by_name.remove(&names::fold(member.1.name()));
        let other = by_id.remove(&member.1.id()).or_else(by_name)?;
        Some((member, other))
    };
    old.into_iter().filter_map(pair).collect()
}

type Measure = fn(&PairedTally) -> Mean;

/// One family of tests. `means` gives a measure for each place, and `name` says who is there.
fn movers(means: impl Fn(Measure) -> Vec<Mean>, name: impl Fn(usize, &mut Mover)) -> Vec<Mover> {
    let measures: [Measure; 3] = [
        |sum| sum.before.score(),
        |sum| sum.after.score(),
        PairedTally::gain,
    ];
    let [before, after, gains] = measures.map(means);
    let places: Vec<usize> = (0..gains.len())
        .filter(|&place| !gains[place].is_empty())
        .collect();
    let p_values = Vec::from_iter(places.iter().map(|&place| gains[place].p_value()));
    let adjusted = holm(&p_values);
    let mover = |(place, adjusted_p): (usize, f64)| {
        let gain = gains[place].difference();
        let mut mover = Mover {
            shift: Shift::new(before[place].value(), after[place].value(), gain),
            adjusted_p,
            ..default()
        };
        mover.shift.significant = adjusted_p < SIGNIFICANCE;
        name(place, &mut mover);
        mover
    };
    places.into_iter().zip(adjusted).map(mover).collect()
}

/// The mean length, and the timeout rate before and after.
fn lengths(sums: &[PairedTally]) -> (Shift, [f64; 2]) {
    let mean = |measure: Measure| sums.iter().map(measure).sum::<Mean>();
    let before = mean(|sum| sum.before.duration()).value();
    let after = mean(|sum| sum.after.duration()).value();
    let change = mean(PairedTally::lengthening).quantity();
    let was = mean(|sum| sum.before.timeouts()).value();
    let is = mean(|sum| sum.after.timeouts()).value();
    (Shift::new(before, after, change), [was, is])
}

impl RosterComparison {
    /// Those who really gain, and those who really lose, each from the most.
    pub fn winners_and_losers(&self) -> [Vec<&Mover>; 2] {
        let real = || self.entrants.iter().filter(|mover| mover.shift.significant);
        let winners = real().filter(|mover| mover.shift.difference > 0.0);
        let losers = real().rev().filter(|mover| mover.shift.difference < 0.0);
        [winners.collect(), losers.collect()]
    }

    pub fn verdict(&self) -> String {
        let real = self.entrants.iter().filter(|one| one.shift.significant);
        t!(
            "report-movers",
            real = real.count(),
            count = self.entrants.len()
        )
    }
}

impl Report for Comparison {
    fn csv(&self) -> String {
        match self {
            Self::Pairing(pairing) => report::csv([pairing]),
            Self::Roster(roster) => report::csv(roster.entrants.iter().chain(&roster.groups)),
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
                let [winners, losers] = roster.winners_and_losers();
                let movers = roster
                    .groups
                    .iter()
                    .chain(winners.into_iter().take(15))
                    .chain(losers.into_iter().take(15).rev());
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
