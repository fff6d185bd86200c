//! Fights between armies that a search makes up as it goes.

use std::ops::{AddAssign, Range};

use super::{
    Batch, Roster, Tally,
    scaled::{Scaled, Troops},
    tally::Flip,
    threads,
};
use crate::{
    sim::{Force, Outcome, Score, Side, Sides},
    text::{Result, bail},
};

/// The most units that `price`, `army` and `worth` take. Their work grows with the square of this.
const MOST_UNITS: usize = 200;
/// How many runs of one pairing a thread takes at a time.
const PIECE: u64 = 8;

/// One fight, from side A's point of view.
pub type Fought = (Score, Outcome);

/// Plays any two armies under a roster's design.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub roster: &'a Roster,
    pub batch: Batch<'a>,
    /// The most members that a side can have.
    pub capacity: usize,
    /// Whether the two armies take turns at each side, since the ground favours one.
    takes_turns: bool,
}

impl<'a> Field<'a> {
    /// A field on which neither army has the better ground.
    pub fn level(roster: &'a Roster, batch: Batch<'a>) -> Result<Self> {
        match roster.entries.len() {
            ..=MOST_UNITS => {}
            count => bail!("lab-too-many", count, most = MOST_UNITS),
        }
        Ok(Self {
            roster,
            batch,
            capacity: roster.design.side_capacity(),
            takes_turns: roster.is_lopsided,
        })
    }

    /// This field, with the first army always on side A.
    pub fn with_fixed_sides(self) -> Self {
        Self {
            takes_turns: false,
            ..self
        }
    }

    pub fn troops(&self, force: Force) -> Result<Troops> {
        Troops::new(force, &self.roster.design)
    }

    /// Each of these runs, from the first army's point of view.
    pub fn play(&self, armies: Sides<&Troops>, runs: Range<u64>) -> Result<Vec<Fought>> {
        let scaled = Scaled::new(armies.map(Troops::clone).into(), &*self.roster.prepared);
        let duels = [[0, 1], [1, 0]]
            .map(|pair| self.roster.duels_of(scaled.lineups(pair), self.batch.seed));
        let play = |run: u64| {
            // Runs 1 and 2 of every four, so that the side has nothing to do with who wins ties.
            if !(self.takes_turns && matches!(run % 4, 1 | 2)) {
                return duels[0].play(run);
            }
            let (mut score, outcome) = duels[1].play(run)?;
            score.points.reverse();
            Ok((score, outcome.flipped()))
        };
        let pieces = threads::try_map((runs.end - runs.start).div_ceil(PIECE) as usize, |piece| {
            let start = runs.start + PIECE * piece as u64;
            let fights: Vec<Fought> = (start..runs.end.min(start + PIECE))
                .map(play)
                .collect::<Result<_>>()?;
            self.batch
                .progress
                .advance(fights.len() as u64)
                .map(|()| fights)
        })?;
        Ok(pieces.concat())
    }

    /// The sums of these runs.
    pub fn tally(&self, armies: Sides<&Troops>, runs: Range<u64>) -> Result<MarginTally> {
        /// Bounds the fights that are kept at one time.
        const MOST_KEPT: u64 = 1 << 16;
        let mut sum = MarginTally::default();
        for start in runs.clone().step_by(MOST_KEPT as usize) {
            sum += self
                .play(armies, start..runs.end.min(start + MOST_KEPT))?
                .into_iter()
                .collect();
        }
        Ok(sum)
    }

    /// How many fights the batch has played in all.
    pub fn fights(&self) -> u64 {
        self.batch.progress.read().0
    }
}

/// The count, the sum and the sum of squares of some numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    pub count: f64,
    sum: f64,
    squares: f64,
}

impl Moments {
    pub fn add(&mut self, value: f64) {
        *self += Self {
            count: 1.0,
            sum: value,
            squares: value * value,
        };
    }

    pub fn mean(self) -> f64 {
        self.sum / self.count
    }

    /// The sum of the squared distances from the mean.
    pub fn scatter(self) -> f64 {
        (self.squares - self.sum * self.mean()).max(0.0)
    }

    /// The variance of one of the numbers.
    pub fn variance(self) -> f64 {
        self.scatter() / (self.count - 1.0).max(1.0)
    }

    pub fn variance_of_mean(self) -> f64 {
        self.variance() / self.count
    }
}

impl AddAssign for Moments {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

/// A [`Tally`] with side A's margins. Those are floats, so tallies must be added in a fixed order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MarginTally {
    pub tally: Tally,
    pub margins: Moments,
}

impl FromIterator<Fought> for MarginTally {
    fn from_iter<I: IntoIterator<Item = Fought>>(fights: I) -> Self {
        let mut sum = Self::default();
        for (score, outcome) in fights {
            sum.tally.add(score, &outcome);
            sum.margins.add(outcome.margin(Side::A));
        }
        sum
    }
}

impl AddAssign for MarginTally {
    fn add_assign(&mut self, other: Self) {
        self.tally += other.tally;
        self.margins += other.margins;
    }
}

impl Flip for MarginTally {
    fn flipped(self) -> Self {
        Self {
            tally: self.tally.flipped(),
            margins: Moments {
                sum: -self.margins.sum,
                ..self.margins
            },
        }
    }
}
