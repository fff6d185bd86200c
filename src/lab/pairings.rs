//! Which pairings of a roster are played, and in what order.

/// Which pairings of a roster are played. Each variant includes those of the variants before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pairings {
    /// The sides are alike, so A against B also stands for B against A.
    OneOrder,
    /// Each order has runs of its own.
    BothOrders,
    /// An entrant also plays itself.
    All,
}

impl Pairings {
    /// The pairings of `size` entrants, row by row.
    pub fn list(self, size: usize) -> Vec<[usize; 2]> {
        let row = |a: usize| (0..size).map(move |b| [a, b]);
        let all = (0..size).flat_map(row);
        all.filter(|&pair| self.has(pair)).collect()
    }

    #[inline]
    pub fn has(self, [a, b]: [usize; 2]) -> bool {
        match self {
            Self::OneOrder => a < b,
            Self::BothOrders => a != b,
            Self::All => true,
        }
    }

    /// Where a pairing is in [`Self::list`].
    #[inline]
    pub fn place_of(self, [a, b]: [usize; 2], size: usize) -> usize {
        match self {
            Self::OneOrder => a * (2 * size - a - 1) / 2 + b - a - 1,
            Self::BothOrders => a * (size - 1) + b - usize::from(b > a),
            Self::All => a * size + b,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pairing_is_found_at_its_place() {
        for (pairings, count) in [
            (Pairings::OneOrder, 6),
            (Pairings::BothOrders, 12),
            (Pairings::All, 16),
        ] {
            let places = pairings
                .list(4)
                .into_iter()
                .map(|pair| pairings.place_of(pair, 4));
            assert!(places.eq(0..count));
        }
    }
}
