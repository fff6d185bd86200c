//! Sums over a batch of fights, and the statistics that follow from them.

use std::ops::Add;

use crate::battle::{Outcome, Score};

/// The normal quantile that leaves 2.5% in each tail.
const Z95: f64 = 1.959_963_984_540_054;

/// Whole numbers only, so that the order of adding, and with it the threads, cannot matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub runs: u64,
    score: u64,
    duration_ms: u64,
    duration_squares: u128,
    timeouts: u64,
}

impl Tally {
    pub fn of(score: Score, outcome: &Outcome) -> Self {
        Self {
            runs: 1,
            score: score.0.into(),
            duration_ms: outcome.duration.0.into(),
            duration_squares: u128::from(outcome.duration.0).pow(2),
            timeouts: outcome.timeout.into(),
        }
    }

    /// Side A's mean score, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.score as f64 / (self.runs as f64 * f64::from(Score::WIN.0))
    }

    /// Wilson's 95% interval, which stays honest at 0 and 1. Draws make it a little too wide.
    pub fn ci95(&self) -> [f64; 2] {
        let (rate, runs) = (self.win_rate(), self.runs as f64);
        let pull = Z95 * Z95 / runs;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let half = Z95 * libm::sqrt((rate * (1.0 - rate) + pull / 4.0) / runs) / (1.0 + pull);
        [
            (centre - half).clamp(0.0, rate),
            (centre + half).clamp(rate, 1.0),
        ]
    }

    pub fn mean_duration_ms(&self) -> f64 {
        self.duration_ms as f64 / self.runs as f64
    }

    /// The standard deviation of a fight's length.
    pub fn sd_duration_ms(&self) -> f64 {
        let spread =
            u128::from(self.runs) * self.duration_squares - u128::from(self.duration_ms).pow(2);
        libm::sqrt(spread as f64) / self.runs as f64
    }

    pub fn timeout_rate(&self) -> f64 {
        self.timeouts as f64 / self.runs as f64
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            runs: self.runs + other.runs,
            score: self.score + other.score,
            duration_ms: self.duration_ms + other.duration_ms,
            duration_squares: self.duration_squares + other.duration_squares,
            timeouts: self.timeouts + other.timeouts,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(wins: u64, runs: u64) -> [f64; 2] {
        let ends = Tally {
            runs,
            score: wins * 1000,
            ..Tally::default()
        }
        .ci95();
        ends.map(|end| crate::dex::number::to_decimals(end, 4))
    }

    /// By hand: 0.5 ± 1.96 · √(0.25/100 + 0.96/10000) / 1.0384, and 3.84 / 13.84.
    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(interval(50, 100), [0.4038, 0.5962]);
        assert_eq!(interval(0, 10), [0.0, 0.2775]);
    }
}
