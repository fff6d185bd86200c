//! A change to a whole roster.

use std::iter::zip;

use bevy::utils::default;
use itertools::chain;
use serde::Serialize;

use super::{
    MeasureShift, Shift, lengths,
    movers::{Mover, Scores, movers},
    rosters::Rosters,
};
use crate::{
    lab::{
        Batch, Effort, Entry, Estimate, Tally, estimate::Mean, groups::Groups, notes::Edits,
        order::sorted_by, roster::views, tally::PairedTally, timeouts,
    },
    sim::Scoring,
    text::{Message, Result, t},
};

const DEFAULT_DUELS: u64 = 4_000_000;
/// Pairings that the change does not touch add nothing to any difference. They only set the level
/// of each win rate, so they share at most about this many duels.
const UNTOUCHED_DUELS: u64 = 400_000;

#[derive(Clone, Debug, Serialize)]
pub struct RosterComparison {
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,
    pub seed: u64,
    /// The runs of each pairing that the change touches.
    pub runs: u64,
    /// The runs of each pairing that the change does not touch.
    pub untouched_runs: u64,
    /// Whether anyone's change is more than noise.
    pub significant: bool,
    /// The change in mean fight length, over the pairings that exist both before and after.
    pub duration_ms: Shift,
    pub timeout_rate: [f64; 2],
    /// Each class's change. Classes keep the members that they had before.
    pub groups: Vec<Mover>,
    /// Each entrant's change, from the largest gain to the largest loss.
    pub entrants: Vec<Mover>,
    /// The entrants that only the second catalogue has, the strongest first.
    pub added: Vec<OneSided>,
    pub removed: Vec<OneSided>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub measures: Vec<MeasureShift>,
    #[serde(skip)]
    pub(super) edits: Edits,
    #[serde(skip)]
    pub(super) timeouts: Option<Message>,
}

/// An entrant with its mean win rate in the one roster that has it.
#[derive(Clone, Debug, Serialize)]
pub struct OneSided {
    #[serde(flatten)]
    pub entry: Entry,
    #[serde(flatten, serialize_with = "Estimate::as_win_rate")]
    pub odds: Estimate,
}

pub fn play(rosters: &Rosters, batch: Batch, edits: Edits) -> Result<RosterComparison> {
    let (entries, is_symmetric) = (&rosters.before.entries, rosters.before.is_symmetric);
    let mut pairs = rosters.before.pairs();
    pairs.retain(|&pair| rosters.meet(pair) != [false; 2]);
    let effort = rosters
        .before
        .effort_or_duels(batch, DEFAULT_DUELS, pairs.len());
    let is_touched = |pair: &[usize; 2]| pair.iter().any(|&place| rosters.is_touched[place]);
    let (touched, untouched): (Vec<_>, Vec<_>) = pairs.into_iter().partition(is_touched);

    let scores_of = |(me, foe, sum): (usize, usize, PairedTally)| {
        let (before, after) = (sum.before.score(), sum.after.score());
        let mut scores = Scores {
            timeouts_before: sum.before.timeouts(),
            timeouts_after: sum.after.timeouts(),
            ..default()
        };
        match rosters.meet([me, foe]) {
            [true, true] => {
                (scores.before, scores.after, scores.gain) = (before, after, sum.gain())
            }
            [true, _] => scores.only_before = before,
            _ => scores.only_after = after,
        }
        (me, foe, scores)
    };
    let foes = rosters.before.pairings_of_each() as f64;
    let margin = |sums: &[PairedTally]| {
        let mut luck = vec![Mean::default(); entries.len()];
        for (me, _, scores) in views(&touched, sums, is_symmetric).map(scores_of) {
            let means = [scores.gain, scores.only_before, scores.only_after];
            luck[me] += means.into_iter().sum();
        }
        let margin = |mean: &Mean| {
            mean.with(0.0, mean.variance()).difference().margin() * mean.parts() / foes
        };
        luck.retain(|mean| !mean.is_empty());
        luck.iter().map(margin).fold(0.0, f64::max)
    };
    let sums = batch.play_pairs(effort, &touched, margin, |pair, runs, sum| {
        rosters.play(pair, batch, runs, sum)
    })?;
    let runs = sums
        .first()
        .map_or(effort.least_runs(), |sum| sum.before.runs);
    let most_runs = (UNTOUCHED_DUELS / untouched.len().max(1) as u64).max(2);
    let untouched_runs = runs.min(most_runs.next_multiple_of(2));
    let play = |pair, runs, tally: &mut Tally| rosters.before.tally(pair, batch, runs, tally);
    let tallies = batch.play_pairs(Effort::Runs(untouched_runs), &untouched, |_| 0.0, play)?;

    let no_gain = if rosters.before.has_dice {
        Mean::of(0.0, 0.0, runs)
    } else {
        Mean::exact(0.0)
    };
    let all_views = || {
        let unchanged = views(&untouched, &tallies, is_symmetric).map(|(me, foe, tally)| {
            let (_, _, mut scores) = scores_of((me, foe, PairedTally::unchanged(tally)));
            scores.gain = no_gain;
            (me, foe, scores)
        });
        let changed = views(&touched, &sums, is_symmetric).map(scores_of);
        changed.chain(unchanged)
    };
    let mut by_entrant = vec![Scores::default(); entries.len()];
    all_views().for_each(|(me, _, scores)| by_entrant[me] += scores);
    let entrants = movers(&by_entrant, |place, mover| {
        let entry = entries[place].clone();
        (mover.name, mover.label, mover.fighter) = (entry.name, entry.label, Some(entry.fighter));
    });
    let entrants = sorted_by(entrants, |mover| -mover.shift.difference);
    let classes = Groups::of(entries);
    let groups = movers(&classes.against_the_rest(all_views()), |place, mover| {
        let (family, name) = classes.all[place];
        (mover.name, mover.label, mover.family) = (name.to_owned(), name.to_owned(), Some(family));
    });
    let [removed, added] = [(&rosters.removed, 0), (&rosters.added, 1)].map(|(places, when)| {
        let one = |place: usize| OneSided {
            entry: entries[place].clone(),
            odds: by_entrant[place].totals()[when].rate(),
        };
        sorted_by(places.clone().map(one), |one| -one.odds.value)
    });
    let kept = zip(&touched, &sums).filter(|(pair, _)| rosters.meet(**pair) == [true; 2]);
    let unchanged = tallies.iter().copied().map(PairedTally::unchanged);
    let (duration_ms, timeout_rate) = lengths(chain(kept.map(|(_, sum)| *sum), unchanged));
    let rate = |one: &Scores| one.timeouts_before.value().max(one.timeouts_after.value());
    let rates = by_entrant.iter().map(rate);
    let timeouts = timeouts::of_many(entries.iter().zip(rates), |entry| entry.label.clone());
    Ok(RosterComparison {
        scoring: rosters.before.scoring(),
        seed: batch.seed,
        runs,
        untouched_runs,
        significant: entrants.iter().any(|mover| mover.shift.significant),
        duration_ms,
        timeout_rate,
        groups,
        entrants,
        added,
        removed,
        measures: Vec::new(),
        edits,
        timeouts,
    })
}

impl RosterComparison {
    /// The significant winners and the significant losers, each with the largest change first.
    pub fn winners_and_losers(&self) -> [Vec<&Mover>; 2] {
        let real = || self.entrants.iter().filter(|mover| mover.shift.significant);
        let winners = real().filter(|mover| mover.shift.difference > 0.0);
        let losers = real().rev().filter(|mover| mover.shift.difference < 0.0);
        [winners.collect(), losers.collect()]
    }

    /// A note that the win rates are rougher than their differences, if untouched pairings had fewer runs.
    pub fn caveat(&self) -> Option<String> {
        (self.untouched_runs < self.runs)
            .then(|| t!("report-untouched", runs = self.untouched_runs))
    }

    pub fn verdict(&self) -> String {
        let real = self.entrants.iter().filter(|one| one.shift.significant);
        let count = self.entrants.len();
        t!("report-movers", real = real.count(), count)
    }
}
