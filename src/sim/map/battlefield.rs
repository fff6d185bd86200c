//! A map under a set of constants: what each step costs, the quickest walks, and sight.
//!
//! The walks to a tile, and each line of sight, are worked out when they are first asked for, and
//! then kept for every fight on that ground.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
};

use bevy::utils::default;

use super::{Layout, Terrain};
use crate::{
    data::number,
    sim::{
        Tile,
        directions::{Directions, Step},
    },
};

/// The length of a straight step on floor. Walks are measured in whole numbers, so that equal ones tie.
const STRAIGHT_STEP: f64 = 100.0;
/// A walk's length is stored divided by this, to fit in two bytes.
const GRAIN: u32 = 10;
const CUT_OFF: u16 = u16::MAX;
const NOT_LOOKED_AT: u8 = 2;

/// The cost of a diagonal step and of a step onto mud, as multiples of a straight step on floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepCosts {
    pub diagonal: f64,
    pub mud: f64,
}

pub struct Battlefield {
    pub layout: Arc<Layout>,
    costs: StepCosts,
    /// A tile's index is `y * width + x - origin`.
    width: i32,
    origin: i32,
    /// `drags`, `exits`, `corners` and `walks` have an entry for each tile, at its [`Layout::index`].
    drags: Vec<f64>,
    exits: Vec<Directions>,
    corners: Vec<bool>,
    walks: Vec<OnceLock<Walks>>,
    /// The cached line of sight for each pair of tiles. It is empty if there are no walls.
    sight: Vec<AtomicU8>,
}

/// The quickest walks from every tile to one target.
struct Walks {
    lengths: Box<[u16]>,
    first_steps: Box<[Directions]>,
}

impl Battlefield {
    /// A layout's battlefield. The last is cached, as a sweep or a drag changes other constants many times.
    pub fn of(layout: &Arc<Layout>, costs: StepCosts) -> Arc<Self> {
        static LAST: Mutex<Option<Arc<Battlefield>>> = Mutex::new(None);
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|last| last.layout != *layout || last.costs != costs);
        last.get_or_insert_with(|| Arc::new(Self::new(layout, costs)))
            .clone()
    }

    fn new(layout: &Arc<Layout>, costs: StepCosts) -> Self {
        let [width, height] = layout.size();
        let has_walls = layout.tiles().any(|tile| layout.at(tile) == Terrain::Wall);
        let pairs = usize::from(has_walls) * (width * height).pow(2);
        let walkable_around =
            |tile: Tile| Directions::ALL.filter(|step| layout.at(tile.after(step)).is_walkable());
        let is_corner = |tile| walkable_around(tile).count() <= 3;
        let drag = |tile| match layout.at(tile) {
            Terrain::Mud => costs.mud,
            _ => 1.0,
        };
        let first = layout.tiles().next();
        Self {
            layout: layout.clone(),
            costs,
            width: width as i32,
            origin: first.map_or(0, |first| first.y * width as i32 + first.x),
            drags: layout.tiles().map(drag).collect(),
            exits: layout.tiles().map(|tile| layout.exits(tile)).collect(),
            corners: layout.tiles().map(is_corner).collect(),
            walks: layout.tiles().map(|_| OnceLock::new()).collect(),
            sight: (0..pairs).map(|_| AtomicU8::new(NOT_LOOKED_AT)).collect(),
        }
    }

    pub fn area(&self) -> usize {
        self.exits.len()
    }

    #[inline(always)]
    pub fn index(&self, tile: Tile) -> usize {
        (tile.y * self.width + tile.x - self.origin) as usize
    }

    /// The steps that can be taken from a tile: [`Layout::exits`], cached.
    #[inline(always)]
    pub fn exits(&self, tile: Tile) -> Directions {
        self.exits[self.index(tile)]
    }

    /// Whether a tile has at most three walkable neighbours, as the corner of a room has.
    #[inline(always)]
    pub fn is_corner(&self, tile: Tile) -> bool {
        self.corners[self.index(tile)]
    }

    /// How many times as long a step onto this tile takes as one onto floor.
    #[inline(always)]
    pub fn drag(&self, tile: Tile) -> f64 {
        self.drags[self.index(tile)]
    }

    /// The cost of a step, as a multiple of a straight step on floor.
    #[inline(always)]
    pub fn cost(&self, from: Tile, step: Step) -> f64 {
        self.drag(from.after(step))
            * if step.is_diagonal() {
                self.costs.diagonal
            } else {
                1.0
            }
    }

    /// [`Self::cost`] in the units of [`Self::walk_length`].
    #[inline(always)]
    pub fn length(&self, from: Tile, step: Step) -> u32 {
        length_of(self.cost(from, step))
    }

    /// A lower bound on the length of a walk of this many steps.
    pub fn least_length(steps: u32) -> u32 {
        steps * STRAIGHT_STEP as u32
    }

    /// Whether one tile is in sight of another: [`Layout::is_clear`], cached.
    #[inline(always)]
    pub fn sees(&self, from: Tile, to: Tile) -> bool {
        let pair = self.index(to) * self.area() + self.index(from);
        match self.sight.get(pair) {
            None => true,
            Some(known) => match known.load(Relaxed) {
                NOT_LOOKED_AT => self.look(known, from, to),
                is_clear => is_clear == 1,
            },
        }
    }

    #[cold]
    fn look(&self, known: &AtomicU8, from: Tile, to: Tile) -> bool {
        let is_clear = self.layout.is_clear(from, to);
        known.store(is_clear.into(), Relaxed);
        is_clear
    }

    /// The length of the quickest walk to a tile next to `target` and in sight of it, if there is such a walk.
    #[inline(always)]
    pub fn walk_length(&self, from: Tile, target: Tile) -> Option<u32> {
        let length = self.walks_to(target).lengths[self.index(from)];
        (length != CUT_OFF).then(|| u32::from(length) * GRAIN)
    }

    /// The first steps of the quickest walks to `target`. If it is cut off, they lead to the nearest view of it.
    #[inline(always)]
    pub fn first_steps(&self, from: Tile, target: Tile) -> Directions {
        self.walks_to(target).first_steps[self.index(from)]
    }

    #[inline(always)]
    fn walks_to(&self, target: Tile) -> &Walks {
        self.walks[self.index(target)].get_or_init(|| self.survey(target))
    }

    #[cold]
    fn survey(&self, target: Tile) -> Walks {
        /// More than any walk, so that a tile nearer the target is worth the longest way round.
        const FAR: u64 = 1 << 32;
        let layout = &self.layout;
        let is_walkable = |tile: &Tile| layout.at(*tile).is_walkable();
        let mut lengths = vec![u64::MAX; self.exits.len()];
        let mut first_steps = vec![Directions::NONE; self.exits.len()];

        let around = Step::ALL.into_iter().map(|step| target.after(step));
        let beside = around.filter(|tile| is_walkable(tile) && layout.is_clear(*tile, target));
        let ends = beside.map(|tile| (0, tile)).collect();
        self.spread(ends, &mut lengths, &mut first_steps);
        let is_cut_off =
            |tile: &Tile| lengths[layout.index(*tile)] == u64::MAX && is_walkable(tile);
        let lookouts = layout.tiles().filter(is_cut_off).map(|tile| {
            let blindness = u64::from(!layout.is_clear(tile, target)) * super::MOST_SIDE as u64;
            let remoteness = 1 + blindness + u64::from(tile.distance(target));
            (FAR * remoteness, tile)
        });
        self.spread(lookouts.collect(), &mut lengths, &mut first_steps);

        let kept = |&length: &u64| match length {
            FAR.. => CUT_OFF,
            _ => (length / u64::from(GRAIN)).min((CUT_OFF - 1).into()) as u16,
        };
        Walks {
            lengths: lengths.iter().map(kept).collect(),
            first_steps: first_steps.into(),
        }
    }

    /// Dijkstra's search, backwards from `ends`, which each have a length to start with. It fills
    /// the tables in place, where a library's would build a hash map for each target. A step has one
    /// of four lengths, so a plain queue for each stays in order, and no heap is needed.
    fn spread(
        &self,
        mut ends: Vec<(u64, Tile)>,
        lengths: &mut [u64],
        first_steps: &mut [Directions],
    ) {
        let StepCosts { diagonal, mud } = self.costs;
        let step_lengths = [1.0, diagonal, mud, mud * diagonal].map(length_of);
        ends.sort_unstable_by_key(|&(length, _)| length);
        for &(length, tile) in &ends {
            lengths[self.index(tile)] = length;
        }
        let mut queues: [VecDeque<(u64, Tile)>; 5] = default();
        queues[step_lengths.len()] = ends.into();

        let shortest =
            |queue: &&mut VecDeque<_>| queue.front().map_or(u64::MAX, |&(length, _)| length);
        while let Some((length, tile)) = queues
            .iter_mut()
            .min_by_key(shortest)
            .and_then(VecDeque::pop_front)
        {
            if length > lengths[self.index(tile)] {
                continue;
            }
            let is_mud = self.drag(tile) != 1.0;
            for back in self.exits(tile).each() {
                let (from, forth) = (tile.after(back.first()), back.reversed());
                let kind = 2 * usize::from(is_mud) + usize::from(back.first().is_diagonal());
                let (through, index) = (length + u64::from(step_lengths[kind]), self.index(from));
                if through < lengths[index] {
                    (lengths[index], first_steps[index]) = (through, forth);
                    queues[kind].push_back((through, from));
                } else if through == lengths[index] {
                    first_steps[index] = first_steps[index] | forth;
                }
            }
        }
    }
}

#[inline(always)]
fn length_of(cost: f64) -> u32 {
    number::round(STRAIGHT_STEP * cost)
}

#[cfg(test)]
mod tests {
    use super::{super::tests::layout, *};
    use crate::sim::Tile;

    fn field(rows: &str, mud: f64) -> Arc<Battlefield> {
        Battlefield::of(&layout(rows).into(), StepCosts { diagonal: 3.0, mud })
    }

    fn first_steps(field: &Battlefield, from: [i32; 2], target: [i32; 2]) -> Vec<[i8; 2]> {
        field
            .first_steps(from.into(), target.into())
            .steps()
            .map(|step| step.0)
            .collect()
    }

    #[test]
    fn a_walk_goes_round_mud_only_when_that_is_quicker() {
        let rows = "A,,.B/.##../.....";
        // Through it is 2 + 2 + 1 steps, and round it 2 + 3 + 1.
        assert_eq!(
            field(rows, 2.0).walk_length(Tile::new(0, 0), Tile::new(4, 0)),
            Some(500)
        );
        assert_eq!(first_steps(&field(rows, 2.0), [0, 0], [4, 0]), [[1, 0]]);
        assert_eq!(
            first_steps(&field(rows, 2.5), [0, 0], [4, 0]),
            [[0, 1], [1, 0]]
        );
        assert_eq!(first_steps(&field(rows, 3.0), [0, 0], [4, 0]), [[0, 1]]);
    }

    #[test]
    fn with_no_way_across_the_walk_leads_to_the_bank() {
        let field = field("A.~~B", 2.0);
        assert_eq!(field.walk_length(Tile::new(0, 0), Tile::new(4, 0)), None);
        assert_eq!(first_steps(&field, [0, 0], [4, 0]), [[1, 0]]);
        assert!(first_steps(&field, [1, 0], [4, 0]).is_empty());
    }
}
