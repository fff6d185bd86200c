//! Who gains and who loses by a change to a roster.

use std::ops::AddAssign;

use bevy::utils::default;
use serde::Serialize;

use super::Shift;
use crate::lab::estimate::{Mean, holm};

const SIGNIFICANCE: f64 = 0.05;

/// The change in an entrant's or a group's mean win rate. `significant` allows for how many were tested,
/// but the interval does not.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Mover {
    pub name: String,
    /// The entrant's fighter string. `None` for a group.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fighter: Option<String>,
    /// The group's family, such as `type`. `None` for an entrant.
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
    /// The score before the change, in the pairings that exist both before and after it.
    pub before: Mean,
    pub after: Mean,
    pub gain: Mean,
    /// The score against entrants that the change removes.
    pub only_before: Mean,
    /// The score against entrants that the change adds.
    pub only_after: Mean,
    /// The share of timeouts before the change, in all the pairings.
    pub timeouts_before: Mean,
    pub timeouts_after: Mean,
}

impl Scores {
    /// The mean score over the whole roster, before and after the change.
    pub fn totals(&self) -> [Mean; 2] {
        let before = [self.before, self.only_before];
        [before, [self.after, self.only_after]].map(|means| means.into_iter().sum())
    }

    /// The difference between the two [`Self::totals`]. The kept pairings weigh differently in the two
    /// rosters, so a little of their own luck stays in it. That is taken at its worst.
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
        let removed = deviation(self.only_before, before);
        let added = deviation(self.only_after, after);
        let variance = kept * kept + removed * removed + added * added;
        self.gain.with(after.value() - before.value(), variance)
    }
}

impl AddAssign for Scores {
    fn add_assign(&mut self, other: Self) {
        self.before += other.before;
        self.after += other.after;
        self.gain += other.gain;
        self.only_before += other.only_before;
        self.only_after += other.only_after;
        self.timeouts_before += other.timeouts_before;
        self.timeouts_after += other.timeouts_after;
    }
}

/// Tests the change of each entrant or group that has pairings both before and after, with Holm's
/// adjustment. `name` fills in who is at each index.
pub fn movers(scores: &[Scores], name: impl Fn(usize, &mut Mover)) -> Vec<Mover> {
    let places = Vec::from_iter((0..scores.len()).filter(|&place| !scores[place].gain.is_empty()));
    let p_values = Vec::from_iter(places.iter().map(|&place| scores[place].change().p_value()));
    let mover = |(place, adjusted_p): (usize, f64)| {
        let [before, after] = scores[place].totals().map(Mean::value);
        let shift = Shift::new(before, after, scores[place].change().difference());
        let mut mover = Mover {
            shift,
            adjusted_p,
            ..default()
        };
        mover.shift.significant = adjusted_p < SIGNIFICANCE;
        name(place, &mut mover);
        mover
    };
    places.into_iter().zip(holm(&p_values)).map(mover).collect()
}
