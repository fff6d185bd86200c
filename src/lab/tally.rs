//! Sums over the runs of one pairing. They are whole numbers, so that the order of adding, and
//! with it the threads, cannot matter.

use std::ops::AddAssign;

use super::{Estimate, estimate::Mean};
use crate::sim::{Luck, Millis, Outcome, Score, Side, Sides};

const WIN: f64 = Score::FULL as f64;

/// The sum of some whole numbers, and of their squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(Rust, packed(8))]
struct Sums {
    plain: i64,
    squares: u128,
}

impl Sums {
    #[inline]
    fn add(&mut self, value: i64) {
        self.plain += value;
        self.squares += u128::from(value.unsigned_abs().pow(2));
    }

    /// The mean squared distance from the mean.
    fn spread(self, runs: u64) -> f64 {
        let scaled = u128::from(runs) * self.squares - u128::from(self.plain.unsigned_abs()).pow(2);
        scaled as f64 / (runs as f64 * runs as f64)
    }

    /// The mean, in units of `unit`. One run says nothing of its own variance, so `lone` stands in for it.
    #[inline]
    fn mean(self, runs: u64, unit: f64, lone: f64) -> Mean {
        let variance = if runs > 1 {
            self.spread(runs) / (runs - 1) as f64 / (unit * unit)
        } else {
            lone
        };
        Mean::of(self.plain as f64 / (runs as f64 * unit), variance, runs)
    }
}

impl AddAssign for Sums {
    fn add_assign(&mut self, other: Self) {
        self.plain += other.plain;
        self.squares += other.squares;
    }
}

pub trait Flip: Copy {
    /// The same fights, from side B's point of view.
    fn flipped(self) -> Self;
}

/// Sums over some runs of one pairing, from side A's point of view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub runs: u64,
    timeouts: u64,
    luck: Luck,
    scores: Sides<Sums>,
    duration: Sums,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, score: Score, outcome: &Outcome) {
        self.runs += 1;
        self.timeouts += u64::from(outcome.timeout);
        self.luck = self.luck.max(score.luck);
        for side in Side::BOTH {
            self.scores[side].add(score.points[side].into());
        }
        self.duration.add(outcome.duration.0.into());
    }

    pub fn win_rate(&self) -> f64 {
        self.scores[Side::A].plain as f64 / (self.runs as f64 * WIN)
    }

    /// The win rate with Wilson's interval. Draws make it a little too wide.
    pub fn odds(&self) -> Estimate {
        if self.luck < Luck::AllOrNothing {
            return self.score().rate();
        }
        let rate = self.win_rate();
        Mean::of(rate, rate * (1.0 - rate) / self.runs as f64, self.runs).rate()
    }

    pub fn score(&self) -> Mean {
        self.mean(self.scores[Side::A], WIN, 0.25)
    }

    #[inline]
    fn mean(&self, sums: Sums, unit: f64, lone: f64) -> Mean {
        let mean = sums.mean(self.runs, unit, lone);
        if self.luck == Luck::None {
            Mean::exact(mean.value())
        } else {
            mean
        }
    }

    /// The mean length of a fight, in ms.
    pub fn duration(&self) -> Mean {
        self.mean(self.duration, 1.0, 0.0)
    }

    /// The standard deviation of a fight's length.
    pub fn sd_duration_ms(&self) -> f64 {
        libm::sqrt(self.duration.spread(self.runs))
    }

    #[inline]
    pub fn timeouts(&self) -> Mean {
        let (plain, squares) = (self.timeouts as i64, self.timeouts.into());
        self.mean(Sums { plain, squares }, 1.0, 0.25)
    }
}

impl Flip for Tally {
    fn flipped(self) -> Self {
        Self {
            scores: [self.scores[Side::B], self.scores[Side::A]],
            ..self
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.runs += other.runs;
        self.timeouts += other.timeouts;
        self.luck = self.luck.max(other.luck);
        for side in Side::BOTH {
            self.scores[side] += other.scores[side];
        }
        self.duration += other.duration;
    }
}

/// The one fight of a pairing with no dice, in an eighth of a [`Tally`]'s room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Once {
    duration: Millis,
    points: Sides<u16>,
    timeout: bool,
}

impl Once {
    pub fn new((score, outcome): (Score, Outcome)) -> Self {
        Self {
            duration: outcome.duration,
            points: score.points.map(|points| points as u16),
            timeout: outcome.timeout,
        }
    }

    #[inline]
    pub fn tally(self) -> Tally {
        let only = |value: u32| Sums {
            plain: value.into(),
            squares: u128::from(value).pow(2),
        };
        Tally {
            runs: 1,
            timeouts: self.timeout.into(),
            luck: Luck::None,
            scores: self.points.map(|points| only(points.into())),
            duration: only(self.duration.0),
        }
    }
}

/// The same runs, before and after a change.
#[derive(Clone, Copy, Debug, Default)]
pub struct PairedTally {
    pub before: Tally,
    pub after: Tally,
    gains: Sides<Sums>,
    duration: Sums,
}

impl PairedTally {
    #[inline]
    pub fn add(&mut self, [before, after]: [(Score, Outcome); 2]) {
        self.before.add(before.0, &before.1);
        self.after.add(after.0, &after.1);
        for side in Side::BOTH {
            self.gains[side]
                .add(i64::from(after.0.points[side]) - i64::from(before.0.points[side]));
        }
        self.duration
            .add(i64::from(after.1.duration.0) - i64::from(before.1.duration.0));
    }

    /// What side A's win rate gained.
    pub fn gain(&self) -> Mean {
        self.mean(self.gains[Side::A], WIN)
    }

    /// The tally of a pairing that the change does not touch. Its gain is 0 in however many runs.
    pub fn unchanged(tally: Tally) -> Self {
        Self {
            before: tally,
            after: tally,
            ..Self::default()
        }
    }

    #[inline]
    fn mean(&self, changes: Sums, unit: f64) -> Mean {
        let luckier = if self.before.luck < self.after.luck {
            self.after
        } else {
            self.before
        };
        luckier.mean(changes, unit, (changes.plain as f64 / unit).powi(2))
    }

    /// How much longer a fight has become, in ms.
    pub fn lengthening(&self) -> Mean {
        self.mean(self.duration, 1.0)
    }
}

impl Flip for PairedTally {
    fn flipped(self) -> Self {
        Self {
            before: self.before.flipped(),
            after: self.after.flipped(),
            gains: [self.gains[Side::B], self.gains[Side::A]],
            ..self
        }
    }
}

impl AddAssign for PairedTally {
    fn add_assign(&mut self, other: Self) {
        self.before += other.before;
        self.after += other.after;
        for side in Side::BOTH {
            self.gains[side] += other.gains[side];
        }
        self.duration += other.duration;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        sim::{Health, Millis, Outcome, Score},
        text::to_decimals,
    };

    /// Fights of 1, 3, 1, 3… seconds with these scores.
    fn tally(scores: impl IntoIterator<Item = u32>) -> Tally {
        let mut tally = Tally::default();
        for (score, ms) in scores.into_iter().zip([1000, 3000].into_iter().cycle()) {
            tally.add(
                Score::of_a(score),
                &Outcome::knockout(Millis(ms), [Health::full(1); 2]),
            );
        }
        tally
    }

    /// By hand: 0.5 ± 1.96 · √(0.25/100 + 0.96/10000) / 1.0384, and 3.84 / 13.84.
    #[test]
    fn the_interval_is_wilsons() {
        let interval = |tally: Tally| tally.odds().ci95.map(|end| to_decimals(end, 4));
        assert_eq!(interval(tally([0, 1000].repeat(50))), [0.4038, 0.5962]);
        assert_eq!(interval(tally([0; 10])), [0.0, 0.2775]);
    }

    #[test]
    fn flipping_is_tallying_the_other_sides_scores() {
        assert_eq!(
            tally([0, 500, 1000, 1000, 300]).flipped(),
            tally([1000, 500, 0, 0, 700])
        );
    }

    #[test]
    fn lengths_have_their_mean_and_deviation() {
        let tally = tally([0; 4]);
        assert_eq!(
            (tally.duration().value(), tally.sd_duration_ms()),
            (2000.0, 1000.0)
        );
    }
}
