//! A square of tiles, and the best steps across it for a fighter, given where its target stands.

use std::fmt;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Side, Throw,
    directions::{Directions, Step},
};

pub const MOST_RADIUS: u32 = 12;
/// Tiles are numbered in rows this long, which is more than any offset spans. So the difference of
/// two numbers tells the offset between their tiles.
const ROW: i32 = 64;
const TILE_NUMBERS: usize = 2048;

/// Where a fighter stands. In the arena (0, 0) is the centre and y goes up; a tile beyond the wall
/// counts as the nearest one inside. On `chain`'s board it is the column and the row, from 0 at the
/// top left.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect, Serialize, Deserialize)]
#[reflect(Component)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Tile {
    /// The column, counted to the right.
    pub x: i32,
    /// The row, counted up in the arena and down on a board.
    pub y: i32,
}

impl Tile {
    /// The tile at these coordinates.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// A side's starting tile on the middle row, `gap` from the other's. If `gap` is odd, the tie winner
    /// stands nearer the centre.
    #[inline]
    pub(crate) fn apart(gap: u32, side: Side, tie_winner: Side) -> Self {
        let out = (gap + u32::from(side != tie_winner)) as i32 / 2;
        Self::new([-out, out][side], 0)
    }

    /// The number of steps to another tile. A diagonal neighbour is 1 away.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// Whether the distance to `other` is at most 1. It is quicker than [`Self::distance`].
    #[inline]
    pub(crate) fn touches(self, other: Self) -> bool {
        let is_near = |offset: i32| (-1..=1).contains(&offset);
        is_near(self.x - other.x) & is_near(self.y - other.y)
    }

    /// Whether this tile is one of the four corners of an arena with this radius.
    pub(crate) fn is_corner_of(self, radius: u32) -> bool {
        self.x.unsigned_abs() == radius && self.y.unsigned_abs() == radius
    }

    /// The nearest tile of an arena with this radius.
    pub(crate) fn within(self, radius: u32) -> Self {
        let inside = |at: i32| at.clamp(-(radius as i32), radius as i32);
        Self::new(inside(self.x), inside(self.y))
    }

    #[inline]
    pub(crate) fn after(self, Step([x, y]): Step) -> Self {
        Self::new(self.x + i32::from(x), self.y + i32::from(y))
    }

    #[inline]
    fn number(self) -> i32 {
        self.y * ROW + self.x
    }
}

impl From<[i32; 2]> for Tile {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Tile> for [i32; 2] {
    fn from(tile: Tile) -> Self {
        [tile.x, tile.y]
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// Equally good steps, spread evenly over twelve slots so that a die can pick one without knowing
/// how many there are. There are at most four: a mirrored pair of cardinals, and one of diagonals.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steps([Step; 12]);

impl Steps {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0[0] == Step::default()
    }

    /// Picks one of the steps by dice. Side B counts from the other end, so that a fight with the sides
    /// swapped is the same fight, turned half round.
    #[inline]
    pub fn choose(&self, side: Side, throw: Throw) -> Option<Step> {
        let slot = throw.pick(12);
        let step = self.0[usize::from(if side == Side::A { slot } else { 11 - slot })];
        (step != Step::default()).then_some(step)
    }
}

impl From<Directions> for Steps {
    fn from(directions: Directions) -> Self {
        let steps = Vec::from_iter(directions.steps());
        Self(std::array::from_fn(|slot| {
            steps
                .get(slot * steps.len() / 12)
                .copied()
                .unwrap_or_default()
        }))
    }
}

/// The best free steps from one tile, given where the foe stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ways {
    /// The distance to the foe, in tiles.
    pub distance: u32,
    /// The steps that close the most straight-line distance for their cost.
    pub toward: Steps,
    /// The steps that gain the most straight-line distance for their cost.
    pub away: Steps,
    /// The steps that keep the distance. Diagonals count only if no straight one does.
    pub around: Steps,
}

/// The arena's floor, as a table of [`Ways`].
///
/// The ways depend only on the walls that a creature touches and on the offset of its foe, so the
/// table has nine small pages instead of one entry for each pair of tiles.
#[derive(Clone, Debug)]
pub struct Floor {
    /// For each tile, what to add to the foe's tile number to get the pair's index in `ways`.
    origins: Box<[i32; TILE_NUMBERS]>,
    ways: Vec<Ways>,
}

impl Floor {
    #[inline]
    pub fn new(radius: u32, diagonal_cost: f64) -> Self {
        let (radius, page) = (radius as i32, (4 * radius as i32 + 1) * ROW);
        let mut floor = Self {
            origins: Box::new([0; _]),
            ways: vec![Ways::default(); 9 * page as usize],
        };
        let tiles =
            || (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| Tile::new(x, y)));
        let edge = |at: i32| i32::from(at > -radius) + i32::from(at == radius);
        for me in tiles() {
            let centre = (3 * edge(me.y) + edge(me.x)) * page + 2 * radius * (ROW + 1);
            floor.origins[me.number() as usize % TILE_NUMBERS] = centre - me.number();
            for foe in tiles() {
                let situation = floor.situation(me, foe);
                if floor.ways[situation].distance == 0 {
                    floor.ways[situation] = survey(me, foe, radius, diagonal_cost);
                }
            }
        }
        floor
    }

    /// The index in [`Self::ways`] for a creature on `me` whose foe is on `foe`.
    #[inline]
    pub fn situation(&self, me: Tile, foe: Tile) -> usize {
        (self.origins[me.number() as usize % TILE_NUMBERS] + foe.number()) as usize
    }

    #[inline]
    pub fn ways(&self) -> &[Ways] {
        &self.ways
    }
}

fn survey(me: Tile, foe: Tile, radius: i32, diagonal_cost: f64) -> Ways {
    let is_free = |tile: Tile| tile.x.abs() <= radius && tile.y.abs() <= radius && tile != foe;
    let free = Directions::ALL.filter(|step| is_free(me.after(step)));
    let cost = |step: Step| {
        if step.is_diagonal() {
            diagonal_cost
        } else {
            1.0
        }
    };
    Ways {
        distance: me.distance(foe),
        toward: free.toward(me, foe, cost).into(),
        away: free.away(me, foe, cost).into(),
        around: free.around(me, foe, |_| true).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tiles that one kind of step leads to, in an arena of radius 4.
    fn reach(me: [i32; 2], foe: [i32; 2], cost: f64, kind: fn(Ways) -> Steps) -> Vec<[i32; 2]> {
        let floor = Floor::new(4, cost);
        let steps = kind(floor.ways()[floor.situation(me.into(), foe.into())]);
        let steps = steps.0.into_iter().filter(|_| !steps.is_empty());
        let mut tiles: Vec<_> = steps
            .map(|step| Tile::from(me).after(step).into())
            .collect();
        tiles.sort();
        tiles.dedup();
        tiles
    }

    #[test]
    fn a_diagonal_is_taken_only_when_it_is_worth_its_cost() {
        // From 4.24 away, a diagonal gains 1.41 and a cardinal step 0.64.
        assert_eq!(
            reach([0, 0], [3, 3], 3.0, |ways| ways.toward),
            [[0, 1], [1, 0]]
        );
        assert_eq!(reach([0, 0], [3, 3], 2.0, |ways| ways.toward), [[1, 1]]);
    }

    #[test]
    fn a_creature_at_the_wall_retreats_along_it() {
        assert_eq!(
            reach([4, 0], [2, 0], 3.0, |ways| ways.away),
            [[4, -1], [4, 1]]
        );
    }

    #[test]
    fn tiles_touch_at_a_distance_of_one_and_a_diagonal_changes_both_coordinates() {
        let tiles = || (-12..=12).flat_map(|y| (-12..=12).map(move |x| Tile::new(x, y)));
        for (a, b) in tiles().flat_map(|a| tiles().map(move |b| (a, b))) {
            assert_eq!(a.touches(b), a.distance(b) <= 1);
        }
        for step @ Step([dx, dy]) in Step::ALL {
            assert_eq!(step.is_diagonal(), dx != 0 && dy != 0);
        }
    }

    #[test]
    fn a_cornered_creature_has_no_way_back() {
        assert!(reach([4, 4], [3, 3], 3.0, |ways| ways.away).is_empty());
    }

    #[test]
    fn circling_keeps_the_distance_and_prefers_cardinal_steps() {
        assert_eq!(
            reach([0, 0], [1, 0], 3.0, |ways| ways.around),
            [[0, -1], [0, 1]]
        );
        assert_eq!(
            reach([0, 0], [1, 1], 3.0, |ways| ways.around),
            [[0, 1], [1, 0]]
        );
    }
}
