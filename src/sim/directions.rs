//! The eight steps from a tile, sets of them, and the best of a set for nearing or leaving a foe.

use std::ops;

use super::{Side, Throw, grid::Tile};

/// One of the eight directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(2))]
pub struct Step(pub [i8; 2]);

impl Step {
    /// Read backwards, the list is its own half turn.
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

    #[inline]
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

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Their places in [`Step::ALL`].
    #[inline]
    fn places(self) -> impl Iterator<Item = usize> + Clone {
        bits(self.0.into())
    }

    #[inline]
    pub fn steps(self) -> impl Iterator<Item = Step> + Clone {
        self.places().map(|place| Step::ALL[place % 8])
    }

    /// Each as a set of its own.
    #[inline]
    pub fn each(self) -> impl Iterator<Item = Self> {
        self.places().map(|place| Self(1 << place))
    }

    /// The first step of a set that has one.
    #[inline]
    pub fn first(self) -> Step {
        Step::ALL[self.0.trailing_zeros() as usize % 8]
    }

    #[inline]
    pub fn contains(self, step: Step) -> bool {
        self.steps().any(|own| own == step)
    }

    /// Each turned half round.
    #[inline]
    pub fn reversed(self) -> Self {
        Self(self.0.reverse_bits())
    }

    /// The one that [`Steps::choose`](super::grid::Steps::choose) would take.
    #[inline]
    pub fn choose(self, side: Side, throw: Throw) -> Option<Step> {
        let count = self.count();
        let pick = throw.pick(count);
        self.steps()
            .nth([pick, count.saturating_sub(pick + 1)][side].into())
    }

    #[inline]
    pub fn filter(self, is_kept: impl Fn(Step) -> bool) -> Self {
        let kept = |place: usize| u8::from(is_kept(Step::ALL[place % 8])) << place;
        Self(self.places().map(kept).sum())
    }

    /// Those with the highest score, if that is above `least`.
    #[inline]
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

    /// Those that close the most straight-line distance for their `cost`.
    #[inline]
    pub fn toward(self, me: Tile, foe: Tile, cost: impl Fn(Step) -> f64) -> Self {
        self.best(0.0, |step| -gain(me, foe, step) / cost(step))
    }

    /// Those that open the most.
    #[inline]
    pub fn away(self, me: Tile, foe: Tile, cost: impl Fn(Step) -> f64) -> Self {
        self.best(0.0, |step| gain(me, foe, step) / cost(step))
    }

    /// Those that keep the distance: the cardinal ones, if there are any.
    #[inline]
    pub fn around(self, me: Tile, foe: Tile) -> Self {
        let level = self.filter(|step| me.after(step).distance(foe) == me.distance(foe));
        level.filter(|step| !step.is_diagonal()).or_else(|| level)
    }

    #[inline]
    pub fn or_else(self, others: impl FnOnce() -> Self) -> Self {
        if self.is_empty() { others() } else { self }
    }
}

impl ops::BitOr for Directions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// How much farther from `foe` a step leads, in a straight line.
#[inline]
pub fn gain(me: Tile, foe: Tile, step: Step) -> f64 {
    let from_foe = |tile: Tile| f64::from((tile.x - foe.x).pow(2) + (tile.y - foe.y).pow(2)).sqrt();
    from_foe(me.after(step)) - from_foe(me)
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}
