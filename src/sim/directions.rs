//! The eight steps from a tile, sets of them, and the best of a set for nearing or leaving a foe.

use std::ops;

use super::{Side, Throw, grid::Tile};

/// A step to one of the eight neighbouring tiles, as its offset in x and y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(2))]
pub struct Step(pub [i8; 2]);

impl Step {
    /// The eight steps, ordered so that reversing the list turns each step into its opposite.
    pub const ALL: [Self; 8] = [
        Self([1, 1]),
        Self([1, -1]),
        Self([0, 1]),
        Self([1, 0]),
        Self([-1, 0]),
        Self([0, -1]),
        Self([-1, 1]),
        Self([-1, -1]),
    ];

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        self.0[0] & self.0[1] != 0
    }
}

/// A set of steps: a bit for each of [`Step::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Directions(u8);

impl Directions {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u8::MAX);
    pub const STRAIGHT: Self = Self(0b0011_1100);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The steps to the tiles whose bits are set in a 3 × 3 square around the walker. The nine bits go
    /// row by row, from the lowest coordinates.
    #[inline(always)]
    pub fn of_square(tiles: u64) -> Self {
        static TABLE: [u8; 512] = {
            let (mut table, mut entry) = ([0; _], 0);
            while entry < 512 * 8 {
                let (tiles, place) = (entry / 8, entry % 8);
                let Step([x, y]) = Step::ALL[place];
                table[tiles] |= ((tiles >> (3 * (y + 1) + x + 1) & 1) << place) as u8;
                entry += 1;
            }
            table
        };
        Self(TABLE[tiles as usize % 512])
    }

    /// The indices of the set's steps in [`Step::ALL`].
    #[inline(always)]
    pub fn places(self) -> impl Iterator<Item = usize> + Clone {
        bits(self.0.into())
    }

    #[inline(always)]
    pub fn steps(self) -> impl Iterator<Item = Step> + Clone {
        self.places().map(|place| Step::ALL[place % 8])
    }

    /// Each of the set's steps, as a set of one.
    #[inline(always)]
    pub fn each(self) -> impl Iterator<Item = Self> {
        self.places().map(|place| Self(1 << place))
    }

    /// The set's first step. The set must not be empty.
    #[inline(always)]
    pub fn first(self) -> Step {
        Step::ALL[self.0.trailing_zeros() as usize % 8]
    }

    #[inline(always)]
    pub fn contains(self, step: Step) -> bool {
        self.steps().any(|own| own == step)
    }

    /// The set with each step turned into its opposite.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self(self.0.reverse_bits())
    }

    /// Picks one step by dice: the same that [`Steps::choose`](super::grid::Steps::choose) would.
    #[inline(always)]
    pub fn choose(self, side: Side, throw: Throw) -> Option<Step> {
        let count = self.count();
        let pick = throw.pick(count);
        self.steps()
            .nth([pick, count.saturating_sub(pick + 1)][side].into())
    }

    #[inline(always)]
    pub fn filter(self, is_kept: impl Fn(Step) -> bool) -> Self {
        let kept = |place: usize| u8::from(is_kept(Step::ALL[place % 8])) << place;
        Self(self.places().map(kept).sum())
    }

    /// The steps with the highest score, or none if no score is above `least`.
    #[inline(always)]
    pub fn best(self, least: f64, score: impl Fn(Step) -> f64) -> Self {
        let (mut best, mut most) = (0, least);
        for place in self.places() {
            let score = score(Step::ALL[place % 8]);
            if score > most {
                (best, most) = (1 << place, score);
            } else if score == most && best != 0 {
                best |= 1 << place;
            }
        }
        Self(best)
    }

    /// The steps that close the most straight-line distance to `foe` for their `cost`.
    #[inline(always)]
    pub fn toward(self, me: Tile, foe: Tile, cost: impl Fn(Step) -> f64) -> Self {
        self.best(0.0, |step| -gain(me, foe, step) / cost(step))
    }

    /// The steps that gain the most straight-line distance from `foe` for their `cost`.
    #[inline(always)]
    pub fn away(self, me: Tile, foe: Tile, cost: impl Fn(Step) -> f64) -> Self {
        self.best(0.0, |step| gain(me, foe, step) / cost(step))
    }

    /// The straight steps that lead farther from `foe`.
    #[inline(always)]
    pub fn straight_away(me: Tile, foe: Tile) -> Self {
        Self::STRAIGHT.filter(|Step([x, y])| {
            (me.x - foe.x) * i32::from(x) + (me.y - foe.y) * i32::from(y) >= 0
        })
    }

    /// The steps to `allowed` tiles that keep the distance to `foe`. Straight ones, if there are any.
    #[inline(always)]
    pub fn around(self, me: Tile, foe: Tile, allowed: impl Fn(Tile) -> bool) -> Self {
        let distance = me.distance(foe);
        let level = |steps: Self| {
            steps.filter(|step| me.after(step).distance(foe) == distance && allowed(me.after(step)))
        };
        level(self & Self::STRAIGHT).or_else(|| level(self & !Self::STRAIGHT))
    }

    #[inline(always)]
    pub fn or_else(self, others: impl FnOnce() -> Self) -> Self {
        if self.is_empty() { others() } else { self }
    }
}

impl ops::BitOr for Directions {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for Directions {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Not for Directions {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// How much farther from `foe` a step leads, in a straight line.
#[inline(always)]
fn gain(me: Tile, foe: Tile, step: Step) -> f64 {
    let from_foe = |tile: Tile| f64::from((tile.x - foe.x).pow(2) + (tile.y - foe.y).pow(2)).sqrt();
    from_foe(me.after(step)) - from_foe(me)
}

/// The indices of the bits that are set, from the lowest.
#[inline(always)]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}
