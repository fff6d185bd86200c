//! Estimates with their 95% intervals, and tests of differences.

use serde::{Serialize, Serializer};

use super::order::order_by;
use crate::data::row;

/// The normal quantile that leaves 2.5% in each tail.
pub const Z95: f64 = 1.959_963_984_540_054;

/// The mean of several pairings' means, each from independent runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    parts: f64,
    sum: f64,
    variance: f64,
    runs: f64,
    /// The sum of one over each part's runs.
    scarcity: f64,
}

impl Mean {
    /// One pairing's mean, with that mean's variance.
    #[inline]
    pub fn of(mean: f64, variance: f64, runs: u64) -> Self {
        Self {
            parts: 1.0,
            sum: mean,
            variance,
            runs: runs as f64,
            scarcity: 1.0 / runs as f64,
        }
    }

    /// The mean of a pairing with no dice, which counts as endless runs.
    #[inline]
    pub fn exact(value: f64) -> Self {
        Self {
            runs: f64::INFINITY,
            scarcity: 0.0,
            ..Self::of(value, 0.0, 1)
        }
    }

    /// How many pairings the mean is over.
    pub fn parts(self) -> f64 {
        self.parts
    }

    /// A mean with another value and variance, but the same pairings and runs.
    pub fn with(self, value: f64, variance: f64) -> Self {
        Self {
            sum: value * self.parts,
            variance: variance * self.parts * self.parts,
            ..self
        }
    }

    pub fn is_empty(self) -> bool {
        self.parts == 0.0
    }

    #[inline]
    pub fn value(self) -> f64 {
        self.sum / self.parts
    }

    pub fn variance(self) -> f64 {
        self.variance / (self.parts * self.parts)
    }

    /// The mean as a share from 0 to 1, with Wilson's interval, which stays honest at both ends. The
    /// measured variance stands in for the binomial one.
    pub fn rate(self) -> Estimate {
        // With unequal runs, the parts that have the fewest limit what is known.
        let runs = self.parts * self.parts / self.scarcity;
        let (rate, pull) = (self.value(), Z95 * Z95 / runs);
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let half = Z95 * libm::sqrt(self.variance() + pull / (4.0 * runs)) / (1.0 + pull);
        let low = (centre - half).clamp(0.0, rate);
        Estimate::new(rate, [low, (centre + half).clamp(rate, 1.0)])
    }

    /// The mean as a difference between paired scores, with its interval kept within −1 to 1.
    pub fn difference(self) -> Estimate {
        let Estimate { value, ci95 } = Estimate::around(self.value(), Z95 * self.paired_error());
        Estimate::new(value, ci95.map(|end| end.clamp(-1.0, 1.0)))
    }

    /// The chance of a paired difference this far from 0 if there were no real one.
    pub fn p_value(self) -> f64 {
        if self.value() == 0.0 {
            return 1.0;
        }
        libm::erfc(self.value().abs() / self.paired_error() / std::f64::consts::SQRT_2)
    }

    /// The standard error of a paired difference. It is worked out as if two more runs had differed, one
    /// each way, so that a few runs that happen to agree do not claim certainty.
    fn paired_error(self) -> f64 {
        libm::sqrt(self.variance() + 2.0 / (self.runs * self.runs))
    }

    /// The mean with a normal interval, for a quantity that is not a share, such as a length.
    pub fn quantity(self) -> Estimate {
        Estimate::around(self.value(), Z95 * libm::sqrt(self.variance()))
    }
}

impl std::ops::AddAssign for Mean {
    fn add_assign(&mut self, other: Self) {
        self.parts += other.parts;
        self.sum += other.sum;
        self.variance += other.variance;
        self.runs += other.runs;
        self.scarcity += other.scarcity;
    }
}

impl std::iter::Sum for Mean {
    fn sum<I: Iterator<Item = Self>>(means: I) -> Self {
        let mut total = Self::default();
        means.for_each(|mean| total += mean);
        total
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub ci95: [f64; 2],
}

impl Estimate {
    pub fn exactly(value: f64) -> Self {
        Self::new(value, [value; 2])
    }

    pub fn new(value: f64, ci95: [f64; 2]) -> Self {
        Self { value, ci95 }
    }

    /// Serialises the estimate as the fields `win_rate` and `ci95`.
    pub fn as_win_rate<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        row! { "win_rate": self.value, "ci95": self.ci95 }.serialize(serializer)
    }

    fn around(value: f64, margin: f64) -> Self {
        Self::new(value, [value - margin, value + margin])
    }

    /// Half of the interval's width.
    pub fn margin(self) -> f64 {
        (self.ci95[1] - self.ci95[0]) / 2.0
    }

    pub fn is_exact(self) -> bool {
        self.ci95[0] == self.ci95[1]
    }

    pub fn excludes(self, value: f64) -> bool {
        value < self.ci95[0] || self.ci95[1] < value
    }
}

/// The widest margin among some estimates.
pub fn widest(estimates: impl IntoIterator<Item = Estimate>) -> f64 {
    let margins = estimates.into_iter().map(Estimate::margin);
    margins.fold(0.0, f64::max)
}

/// Holm's adjustment. Calling those below 0.05 real, the chance of even one false call is 5%.
pub fn holm(p_values: &[f64]) -> Vec<f64> {
    let order = order_by(p_values.len(), &|test| p_values[test]);
    let (mut adjusted, mut floor) = (vec![0.0; p_values.len()], 0.0_f64);
    for (place, &test) in order.iter().enumerate() {
        let tests_left = (p_values.len() - place) as f64;
        floor = floor.max(p_values[test] * tests_left).min(1.0);
        adjusted[test] = floor;
    }
    adjusted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holm_multiplies_each_p_value_by_the_tests_left_and_keeps_their_order() {
        assert_eq!(
            holm(&[0.5, 0.01, 0.04, 0.03125]),
            [0.5, 0.04, 0.09375, 0.09375]
        );
    }
}
