//! What some fights have shown of one quantity, under one design or under two on the same dice.
//!
//! Every quantity is a ratio of two sums, such as time in a corner over time in all. Its variance
//! comes from how the two vary together within each pairing (the delta method).

use std::ops::AddAssign;

use itertools::chain;

use super::{Estimate, Quantity, estimate::Mean, linear::dot};
use crate::sim::measure::{Parts, Unit};

/// One run's amount and what it is out of, under the first design and then under the second.
pub type Sample = [f64; 4];

#[derive(Clone, Debug, Default)]
pub struct Finding {
    runs: u64,
    sums: Sample,
    /// The covariances of the sums.
    covariances: [Sample; 4],
    has_luck: bool,
    /// The totals of each of [`Quantity::splits`], filled in only for [`Quantity::Damage`].
    pub parts: Vec<Parts>,
}

impl Finding {
    /// Sums the samples from some runs of one pairing.
    pub fn of(samples: impl Iterator<Item = Sample> + Clone, has_luck: bool) -> Self {
        let mut finding = Self {
            has_luck,
            ..Self::default()
        };
        for sample in samples.clone() {
            finding.runs += 1;
            finding.sums = std::array::from_fn(|place| finding.sums[place] + sample[place]);
        }
        // One run says nothing of its own variance, so the spread between pairings stands in.
        let runs = finding.runs as f64;
        let (means, weight) = match finding.runs {
            1 => ([0.0; 4], 1.0),
            _ => (finding.sums.map(|sum| sum / runs), runs / (runs - 1.0)),
        };
        for sample in samples.filter(|_| has_luck) {
            let away: Sample = std::array::from_fn(|place| sample[place] - means[place]);
            for (row, first) in finding.covariances.iter_mut().zip(away) {
                *row = std::array::from_fn(|place| row[place] + weight * first * away[place]);
            }
        }
        finding
    }

    /// Turns one pairing's scores into its [`Quantity::Closeness`]. The mean's own variance is added to
    /// p·(1 − p), which would otherwise come out too low from a few runs.
    pub fn closeness(&self) -> Self {
        let runs = self.runs as f64;
        let mut close = Self {
            runs: self.runs,
            has_luck: self.has_luck,
            ..Self::default()
        };
        for design in (0..2).filter(|design| self.sums[2 * design + 1] > 0.0) {
            let (rate, variance) = (self.value(design), self.variance(self.slopes(design)));
            close.sums[2 * design] = runs * 4.0 * (rate * (1.0 - rate) + variance);
            close.sums[2 * design + 1] = runs;
            // The second term is on the safe side for two runs, where the first is 0.
            let own = 16.0 * (1.0 - 2.0 * rate).powi(2) * variance + 64.0 * variance * variance;
            close.covariances[2 * design][2 * design] = runs * runs * own;
        }
        close
    }

    /// Doubles the covariances, for a fight that is added from both sides, whose luck is then not independent.
    pub fn count_twice(&mut self) {
        for covariance in self.covariances.as_flattened_mut() {
            *covariance *= 2.0;
        }
    }

    /// The quantity's value under design 0 or 1. NaN if no fight gave one.
    pub fn value(&self, design: usize) -> f64 {
        self.sums[2 * design] / self.sums[2 * design + 1]
    }

    /// The value under the first design, with its 95% interval.
    pub fn estimate(&self, quantity: &Quantity) -> Estimate {
        let value = self.value(0);
        if !self.has_luck || value.is_nan() {
            return Estimate::exactly(value);
        }
        let mean = |value| Mean::of(value, self.variance(self.slopes(0)), self.runs);
        match quantity.unit() {
            Unit::Share => mean(value.min(1.0)).rate(),
            _ => mean(value).quantity(),
        }
    }

    /// The second design's value minus the first's, with its 95% interval.
    pub fn change(&self, quantity: &Quantity) -> Estimate {
        let [before, after] = [0, 1].map(|design| self.slopes(design));
        let change = self.value(1) - self.value(0);
        if !self.has_luck || change.is_nan() {
            return Estimate::exactly(change);
        }
        let variance = self.variance(std::array::from_fn(|place| after[place] - before[place]));
        let mean = Mean::of(change, variance, self.runs);
        match quantity.unit() {
            Unit::Share => mean.difference(),
            _ => mean.quantity(),
        }
    }

    /// The partial derivatives of a design's value with respect to each sum.
    fn slopes(&self, design: usize) -> Sample {
        let (mut slopes, out_of) = ([0.0; 4], self.sums[2 * design + 1]);
        (slopes[2 * design], slopes[2 * design + 1]) = (1.0 / out_of, -self.value(design) / out_of);
        slopes
    }

    fn variance(&self, slopes: Sample) -> f64 {
        dot(&self.covariances.map(|row| dot(&row, &slopes)), &slopes).max(0.0)
    }
}

impl AddAssign<&Self> for Finding {
    fn add_assign(&mut self, other: &Self) {
        self.runs += other.runs;
        self.has_luck |= other.has_luck;
        let own = chain(&mut self.sums, self.covariances.as_flattened_mut());
        let more = chain(&other.sums, other.covariances.as_flattened());
        own.zip(more).for_each(|(own, more)| *own += more);
        self.parts
            .resize_with(self.parts.len().max(other.parts.len()), Parts::default);
        self.parts
            .iter_mut()
            .zip(&other.parts)
            .for_each(|(own, more)| *own += more);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::estimate::Z95;

    fn finding(samples: &[Sample]) -> Finding {
        Finding::of(samples.iter().copied(), true)
    }

    /// The ratio is 12 / 6 = 2. The amounts are 1 and −1 away from twice what they are out of, so
    /// the sum's variance is 2 · 2, and the ratio's deviation is 2 / 6.
    #[test]
    fn a_ratio_has_the_interval_of_the_delta_method() {
        let found =
            finding(&[[5.0, 2.0, 0.0, 0.0], [7.0, 4.0, 0.0, 0.0]]).estimate(&Quantity::Length);
        assert_eq!(found.value, 2.0);
        assert!((found.margin() - Z95 / 3.0).abs() < 1e-12);
    }

    #[test]
    fn a_change_that_is_the_same_in_every_run_is_certain() {
        let change =
            finding(&[[5.0, 1.0, 8.0, 1.0], [70.0, 1.0, 73.0, 1.0]]).change(&Quantity::Length);
        assert_eq!(change, Estimate::exactly(3.0));
    }

    /// Of the four ways that two runs of an even pairing can go, two are split.
    #[test]
    fn closeness_from_two_runs_is_right_on_average() {
        let of = |scores: [f64; 2]| {
            finding(&scores.map(|score| [score, 1.0, 0.0, 0.0]))
                .closeness()
                .value(0)
        };
        assert_eq!(
            [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].map(of),
            [0.0, 2.0, 2.0, 0.0]
        );
    }
}
