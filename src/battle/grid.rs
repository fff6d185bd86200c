//! A square of tiles, and the best steps across it for two creatures that never share one.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use super::{Die, Side};

/// A place in the arena, with (0, 0) at its centre and y upward.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Tile {
    pub x: i32,
    pub y: i32,
}

impl Tile {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Chebyshev distance: diagonal neighbours are 1 apart.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    fn straight_line(self, other: Self) -> f64 {
        libm::sqrt(f64::from(
            (self.x - other.x).pow(2) + (self.y - other.y).pow(2),
        ))
    }

    pub fn after(self, step: Step) -> Self {
        let (dx, dy) = Step::OFFSETS[usize::from(step.0 & 7)];
        Self::new(self.x + dx, self.y + dy)
    }
}

impl From<[i32; 2]> for Tile {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Tile> for [i32; 2] {
    fn from(tile: Tile) -> Self {
        [tile.x, tile.y]
    }
}

/// One of the eight directions.
#[derive(Clone, Copy, Debug)]
pub struct Step(u8);

impl Step {
    /// Read backwards, the list is its own half turn.
    const OFFSETS: [(i32, i32); 8] = [
        (1, 1),
        (1, -1),
        (0, 1),
        (1, 0),
        (-1, 0),
        (0, -1),
        (-1, 1),
        (-1, -1),
    ];

    fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    pub fn is_diagonal(self) -> bool {
        !(2..6).contains(&self.0)
    }
}

/// A set of equally good steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steps(u8);

impl Steps {
    pub const NONE: Self = Self(0);

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// One of them, by dice. Side B counts from the other end, so that a fight with the sides
    /// swapped is the same fight, turned half round.
    pub fn choose(self, side: Side, die: &mut Die) -> Option<Step> {
        let count = self.0.count_ones();
        let place = match (count, side) {
            (0, _) => return None,
            (_, Side::A) => die.pick(count),
            (_, Side::B) => count - 1 - die.pick(count),
        };
        let rest = (0..place).fold(self.0, |bits, _| bits & (bits - 1));
        Some(Step(rest.trailing_zeros() as u8))
    }
}

impl FromIterator<Step> for Steps {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self(steps.into_iter().fold(0, |bits, step| bits | 1 << step.0))
    }
}

/// The best free steps from one tile, given where the foe stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ways {
    /// Those that close the most straight-line distance per step cost.
    pub toward: Steps,
    /// Those that open the most.
    pub away: Steps,
    /// Those that keep the distance: the cardinal ones, if there are any.
    pub around: Steps,
}

/// The arena's floor, as a table of [`Ways`].
///
/// They depend only on the walls that a creature touches and on the offset of its foe, so the
/// table has nine small pages instead of one entry for each pair of tiles.
#[derive(Clone, Debug)]
pub struct Floor {
    radius: i32,
    ways: Vec<Ways>,
}

impl Floor {
    pub fn new(radius: u32, diagonal_cost: f64) -> Self {
        let radius = radius as i32;
        let (edges, offsets) = ([-radius, 0, radius], -2 * radius..=2 * radius);
        let mut ways = Vec::new();
        for me in edges
            .into_iter()
            .flat_map(|y| edges.map(|x| Tile::new(x, y)))
        {
            for dy in offsets.clone() {
                let foes = offsets.clone().map(|dx| Tile::new(me.x + dx, me.y + dy));
                ways.extend(foes.map(|foe| survey(me, foe, radius, diagonal_cost)));
            }
        }
        Self { radius, ways }
    }

    #[inline]
    pub fn ways(&self, me: Tile, foe: Tile) -> Ways {
        let (radius, span) = (self.radius, 4 * self.radius + 1);
        let edge = |at: i32| i32::from(at > -radius) + i32::from(at == radius);
        let page = 3 * edge(me.y) + edge(me.x);
        let (row, column) = (foe.y - me.y + 2 * radius, foe.x - me.x + 2 * radius);
        self.ways[((page * span + row) * span + column) as usize]
    }
}

fn survey(me: Tile, foe: Tile, radius: i32, diagonal_cost: f64) -> Ways {
    let is_free = |tile: Tile| tile != foe && tile.x.abs() <= radius && tile.y.abs() <= radius;
    let free = Step::all().filter(|&step| is_free(me.after(step)));
    let best = |sign: f64| {
        let gain = |step: Step| {
            let cost = if step.is_diagonal() {
                diagonal_cost
            } else {
                1.0
            };
            sign * (me.after(step).straight_line(foe) - me.straight_line(foe)) / cost
        };
        let most = free.clone().map(gain).fold(0.0, f64::max);
        free.clone()
            .filter(|&step| most > 0.0 && gain(step) == most)
            .collect()
    };
    let around = free
        .clone()
        .filter(|&step| me.after(step).distance(foe) == me.distance(foe));
    let cardinal: Steps = around.clone().filter(|step| !step.is_diagonal()).collect();
    Ways {
        toward: best(-1.0),
        away: best(1.0),
        around: if cardinal.is_empty() {
            around.collect()
        } else {
            cardinal
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tiles that one kind of step leads to, in an arena of radius 4.
    fn reach(me: [i32; 2], foe: [i32; 2], cost: f64, kind: fn(Ways) -> Steps) -> Vec<[i32; 2]> {
        let steps = kind(Floor::new(4, cost).ways(me.into(), foe.into()));
        let steps = Step::all().filter(|step| steps.0 & 1 << step.0 != 0);
        let mut tiles: Vec<_> = steps
            .map(|step| Tile::from(me).after(step).into())
            .collect();
        tiles.sort();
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
