//! Who gains and who loses by a change to a roster.

use std::ops::AddAssign;

use bevy::utils::default;
use serde::Serialize;

use super::Shift;
use crate::lab::estimate::{Mean, holm};

const SIGNIFICANCE: f64 = 0.05;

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

/// The scores of an entrant or a group in some pairings.
#[derive(Clone, Copy, Default)]
pub struct Scores {
    /// In those that exist both before and after, with the gain from run to run.
    pub before: Mean,
    pub after: Mean,
    pub gain: Mean,
    /// In those with an entrant that the change removes.
    pub only_before: Mean,
    /// In those with an entrant that it adds.
    pub only_after: Mean,
}

impl Scores {
    /// Over the whole roster, as it was and as it is.
    pub fn totals(&self) -> [Mean; 2] {
        [
            [self.before, self.only_before],
            [self.after, self.only_after],
        ]
        .map(|means| means.into_iter().sum())
    }

    /// The difference between those two. The kept pairings weigh differently in the two rosters, so
    /// a little of their own luck stays in it. That is taken at its worst.
    fn change(&self) -> Mean {
        let [before, after] = self.totals();
        if self.only_before.is_empty() && self.only_after.is_empty() {
            return self.gain;
        }
        let deviation = |mean: Mean, of: Mean| match mean.is_empty() {
            true => 0.0,
            false => libm::sqrt(mean.variance()) * mean.parts() / of.parts(),
        };
        let kept = deviation(self.gain, after)
            + (deviation(self.before, after) - deviation(self.before, before)).abs();
        let deviations = [
            kept,
            deviation(self.only_before, before),
            deviation(self.only_after, after),
        ];
        self.gain.with(
            after.value() - before.value(),
            deviations.iter().map(|one| one * one).sum(),
        )
    }
}

impl AddAssign for Scores {
    fn add_assign(&mut self, other: Self) {
        self.before += other.before;
        self.after += other.after;
        self.gain += other.gain;
        self.only_before += other.only_before;
        self.only_after += other.only_after;
    }
}

/// One family of tests, of each place that has pairings both before and after. `name` says who is
/// there.
pub fn movers(scores: &[Scores], name: impl Fn(usize, &mut Mover)) -> Vec<Mover> {
    let places = Vec::from_iter((0..scores.len()).filter(|&place| !scores[place].gain.is_empty()));
    let p_values = Vec::from_iter(places.iter().map(|&place| scores[place].change().p_value()));
    let mover = |(place, adjusted_p): (usize, f64)| {
        let [before, after] = scores[place].totals().map(Mean::value);
        let shift = Shift::new(before, after, scores[place].change().difference());
        let mut mover = Mover {
            shift: Shift {
                significant: adjusted_p < SIGNIFICANCE,
                ..shift
            },
            adjusted_p,
            ..default()
        };
        name(place, &mut mover);
        mover
    };
    places.into_iter().zip(holm(&p_values)).map(mover).collect()
}
