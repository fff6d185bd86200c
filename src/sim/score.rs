//! What a fight is worth to each side, and how a mean of that is written.

use serde::Serialize;

use crate::{
    sim::{Millis, Outcome, Ruleset, Side, Sides},
    text::{self, to_decimals},
};

/// How the lab scores a ruleset's fights. The defaults suit a game with dice that one side wins.
pub trait Scored: Ruleset {
    /// Whether a mean score is shown as a win rate or as a rating.
    const SCORING: Scoring = Scoring::WinRate;

    /// What one fight is worth to each side. By default the winner takes all, and a draw counts a half.
    #[inline]
    fn score(outcome: &Outcome) -> Score {
        Score::by_winner(outcome)
    }

    /// Whether B against A is A against B mirrored, so that a batch of one serves for both.
    fn is_symmetric(_tuning: &Self::Tuning) -> bool {
        true
    }

    /// Whether two runs of a pairing can differ. If false, the lab plays each once, and its results are exact.
    fn has_dice(_tuning: &Self::Tuning) -> bool {
        true
    }

    /// How long the last turn lasts, in a game of turns. An [`Outcome`] has the time at which that
    /// turn began, so a fight's length is the two together.
    fn last_turn(_tuning: &Self::Tuning) -> Millis {
        Millis::ZERO
    }
}

/// How well each side did, in thousandths. Whole numbers sum alike in any order, on any thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub(crate) points: Sides<u32>,
    pub(crate) luck: Luck,
}

/// How much the score of another run of the same pairing could differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Luck {
    /// No dice are thrown, so one run tells all.
    #[default]
    None,
    Graded,
    AllOrNothing,
}

impl Score {
    /// The highest score, which a clean win earns.
    pub const FULL: u32 = 1000;

    /// A score of `points` for side A, and the rest of [`Self::FULL`] for side B. More counts as that.
    #[inline]
    pub fn of_a(points: u32) -> Self {
        let points = points.min(Self::FULL);
        Self {
            points: [points, Self::FULL - points],
            luck: Luck::AllOrNothing,
        }
    }

    /// The full score for the winner and nothing for the loser. A draw gives each side half.
    #[inline]
    pub fn by_winner(outcome: &Outcome) -> Self {
        Self::of_a(match outcome.winner {
            Some(Side::A) => Self::FULL,
            None => Self::FULL / 2,
            Some(Side::B) => 0,
        })
    }

    /// Side A's score, from 0 to 1.
    pub(crate) fn share(self) -> f64 {
        f64::from(self.points[Side::A]) / f64::from(Self::FULL)
    }
}

/// How a ruleset's mean score is named and written. The lab keeps either kind as a share from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scoring {
    /// The share of runs won, written as a percentage.
    WinRate,
    /// A mean score, written from 0 to 1000.
    Rating,
}

impl Scoring {
    pub(crate) fn is_win_rate(&self) -> bool {
        *self == Self::WinRate
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::WinRate => "win rate",
            Self::Rating => "rating",
        }
    }

    /// The number that a share of 1 is written as: 100 for a win rate, and 1000 for a rating.
    pub(crate) fn scale(self) -> f64 {
        match self {
            Self::WinRate => 100.0,
            Self::Rating => Score::FULL.into(),
        }
    }

    /// A share as text without a unit: 0.5 is "50.0" as a win rate, and "500" as a rating.
    pub(crate) fn figure(self, share: f64) -> String {
        let decimals = usize::from(self.is_win_rate());
        text::fixed(self.scale() * share, decimals)
    }

    /// A mean score as text with its unit: "50.0%" as a win rate, and "500" as a rating.
    pub(crate) fn text(self, share: f64) -> String {
        if self.is_win_rate() {
            text::percent(share)
        } else {
            self.figure(share)
        }
    }

    /// The selector by which a Fluent message chooses between "win rate" and "rating".
    pub(crate) fn key(self) -> &'static str {
        if self.is_win_rate() { "rate" } else { "rating" }
    }

    /// A difference between two shares, in points and with its sign: "+3.0".
    pub(crate) fn points(self, difference: f64) -> String {
        text::local(format!(
            "{:+.1}",
            to_decimals(self.scale() * difference, 1) + 0.0
        ))
    }

    /// The share as a rating from 0 to 1000, or `None` if scores are win rates.
    pub(crate) fn rating(self, share: f64) -> Option<f64> {
        (self == Self::Rating).then(|| to_decimals(self.scale() * share, 3))
    }
}
