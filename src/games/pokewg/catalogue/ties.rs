//! Which base stats of a species are figures of its file, and which only repeat another.

use serde::{Deserialize, Serialize};

use crate::data::Stats;

/// For each of the six base stats, the place of the earlier one whose cell it is read from.
///
/// In a game of four stats, Sp. Atk is tied to Atk and Sp. Def to Def. A change to Atk then moves
/// both, as an edit of that cell would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ties(pub [Option<usize>; 6]);

impl Ties {
    /// Those of a file that has no special stats.
    pub const FOUR_STATS: Self = Self([None, None, None, Some(1), Some(2), None]);

    pub fn are_none(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the stat at this place has a cell of its own.
    pub fn is_own(&self, place: usize) -> bool {
        self.0[place].is_none()
    }

    /// `stats`, with each tied stat made equal to the one that it follows.
    pub fn follow(&self, stats: Stats) -> Stats {
        let stats = stats.to_array();
        let source = |place: usize| self.0[place].and_then(|source| stats.get(source));
        std::array::from_fn(|place| *source(place).unwrap_or(&stats[place])).into()
    }
}
