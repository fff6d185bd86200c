//! Who stands where: the tiles that are taken, and each side's positions in a form that is quick to scan.

use smallvec::SmallVec;

use super::Battle;
use crate::{
    games::custom::{
        army::MOST_UNITS,
        ground::{Ground, squared},
        plan::Blocks,
    },
    sim::{
        Side, Tile,
        directions::{Directions, Step},
        formula::TOLERANCE,
    },
};

/// How many fighters a scan looks at together.
const LANES: usize = 4;
/// A coordinate that is farther from the ground than any range.
const FAR_AWAY: f32 = 1e15;

/// A bit for each tile that has a fighter on it, row by row, after an empty row.
pub struct Occupancy {
    bits: Vec<u8>,
    width: usize,
}

impl Occupancy {
    pub fn new(ground: &Ground) -> Self {
        let width = ground.width as usize;
        Self {
            bits: vec![0; (ground.spots.len() + 2 * width) / 8 + 3],
            width,
        }
    }

    /// Sets whether the tile at this [`Ground::index`] is taken.
    #[inline(always)]
    pub fn set(&mut self, index: usize, is_taken: bool) {
        let bit = index + self.width + 1;
        let byte = &mut self.bits[bit / 8];
        *byte = *byte & !(1 << (bit % 8)) | u8::from(is_taken) << (bit % 8);
    }

    #[inline(always)]
    pub fn has(&self, index: usize) -> bool {
        self.three(index + self.width + 1) & 1 == 1
    }

    /// The steps from the tile at this index that lead to a taken tile. One that leaves the ground may be among them.
    #[inline(always)]
    pub fn around(&self, index: usize) -> Directions {
        let row = |down: usize| self.three(index + down * self.width) << (3 * down);
        Directions::of_square(row(0) | row(1) | row(2))
    }

    #[inline(always)]
    fn three(&self, bit: usize) -> u64 {
        let bytes = &self.bits[bit / 8..][..2];
        u64::from(u16::from_le_bytes([bytes[0], bytes[1]])) >> (bit % 8) & 0b111
    }
}

/// The fighters of one side that the other side can choose, in their order of turns. Coordinates are
/// floats, which hold them exactly, because any processor works on four floats at once.
pub struct Quarry {
    pub fighters: Vec<usize>,
    groups: Vec<Group>,
    /// A number that changes whenever any of them does.
    pub version: u32,
}

#[derive(Clone, Copy)]
struct Group {
    x: [f32; LANES],
    y: [f32; LANES],
    /// The squared distance within which a foe's step wakes each. It is negative for one that is awake.
    hearing: [f32; LANES],
}

impl Group {
    const EMPTY: Self = Self {
        x: [FAR_AWAY; _],
        y: [FAR_AWAY; _],
        hearing: [-1.0; _],
    };

    #[inline(always)]
    fn squares(&self, to: Tile) -> [f32; LANES] {
        let square = |lane: usize| {
            let (across, down) = (self.x[lane] - to.x as f32, self.y[lane] - to.y as f32);
            across * across + down * down
        };
        [square(0), square(1), square(2), square(3)]
    }
}

/// The lesser of two numbers. Unlike `f32::min`, which minds NaN, it is one instruction.
#[inline(always)]
pub fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

impl Quarry {
    pub fn with_capacity(fighters: usize) -> Self {
        Self {
            fighters: Vec::with_capacity(fighters),
            groups: Vec::with_capacity(fighters.div_ceil(LANES)),
            version: 1,
        }
    }

    #[inline(always)]
    fn put(&mut self, place: usize, tile: Tile) {
        let group = &mut self.groups[place / LANES];
        (group.x[place % LANES], group.y[place % LANES]) = (tile.x as f32, tile.y as f32);
        self.version += 1;
    }

    /// Has the fighter at this place woken by a foe's step from or to a tile within its `horizon`.
    #[inline(always)]
    pub fn listen(&mut self, place: usize, horizon: f64) {
        // A neighbour counts as 1 away, and a step that ends outside may have begun inside.
        let reach = horizon.clamp(0.0, 1e6) as f32 + 2.0;
        self.groups[place / LANES].hearing[place % LANES] = reach * reach;
    }

    /// The nearest to a tile, and of equals the first. Any within the squared distance `neighbour` are equals.
    #[inline]
    pub fn nearest(&self, to: Tile, neighbour: f32) -> Option<usize> {
        // Each key is a squared distance followed by a place, which together fit a float exactly.
        let (mut least, mut places) = ([f32::MAX; LANES], [0.0, 1.0, 2.0, 3.0]);
        for group in &self.groups {
            let squares = group.squares(to);
            for lane in 0..LANES {
                let square = if squares[lane] > neighbour {
                    squares[lane]
                } else {
                    neighbour
                };
                least[lane] = lesser(least[lane], square * MOST_UNITS as f32 + places[lane]);
                places[lane] += LANES as f32;
            }
        }
        let key = lesser(lesser(least[0], least[1]), lesser(least[2], least[3]));
        self.fighters.get(key as u32 as usize % MOST_UNITS).copied()
    }

    /// The squared distance to the nearest from the end of each of [`Step::ALL`].
    #[inline]
    pub fn squares_around(&self, from: Tile) -> [f32; 8] {
        let mut least = [[f32::MAX; LANES]; 8];
        for group in &self.groups {
            for (least, step) in least.iter_mut().zip(Step::ALL) {
                let squares = group.squares(from.after(step));
                (0..LANES).for_each(|lane| least[lane] = lesser(least[lane], squares[lane]));
            }
        }
        let mut squares = [0.0; 8];
        for (square, [a, b, c, d]) in squares.iter_mut().zip(least) {
            *square = lesser(lesser(a, b), lesser(c, d));
        }
        squares
    }
}

impl Battle<'_> {
    #[inline(always)]
    pub(super) fn is_free(&self, tile: Tile) -> bool {
        !self.occupancy.has(self.plan.ground.index(tile))
    }

    /// The steps that can be taken from a tile, and that lead to a free one.
    #[inline(always)]
    pub(super) fn free_steps(&self, from: Tile) -> Directions {
        let index = self.plan.ground.index(from);
        self.plan.ground.spots[index].exits & !self.occupancy.around(index)
    }

    /// Moves a fighter by one step, and wakes the foes that could mind it.
    #[inline]
    pub(super) fn step_to(&mut self, me: usize, to: Tile) {
        self.relocate(me, to);
        self.agenda.casts.wake(me);
        let (foes, state) = (self.side(me).other(), &mut self.state);
        let Quarry {
            fighters, groups, ..
        } = &mut state.quarry[foes];
        for (first, group) in (0..).step_by(LANES).zip(groups) {
            let squares = group.squares(to);
            let hears = |lane: usize| squares[lane] <= group.hearing[lane];
            if hears(0) | hears(1) | hears(2) | hears(3) {
                for lane in 0..LANES {
                    if squares[lane] <= group.hearing[lane] {
                        group.hearing[lane] = -1.0;
                        state.agenda.alert(fighters[first + lane]);
                    }
                }
            }
        }
    }

    /// Moves a fighter to a free tile at any distance.
    pub(super) fn throw_to(&mut self, me: usize, to: Tile) {
        self.relocate(me, to);
        self.alert_all();
    }

    #[inline(always)]
    fn relocate(&mut self, me: usize, to: Tile) {
        let (ground, state) = (&self.plan.ground, &mut self.state);
        let fighter = &mut state.fighters[me];
        state.occupancy.set(
            ground.index(std::mem::replace(&mut fighter.tile, to)),
            false,
        );
        state.occupancy.set(ground.index(to), true);
        fighter.nearest.set((0, None));
        if let Some(place) = fighter.quarry_place {
            state.quarry[fighter.id.side].put(place, to);
        }
    }

    /// Lists anew whom a side's foes can choose, after one of that side has entered, fallen or hidden.
    pub(super) fn list_quarry(&mut self, side: Side) {
        let state = &mut self.state;
        let quarry = &mut state.quarry[side];
        quarry.fighters.clear();
        quarry.groups.clear();
        quarry.version += 1;
        for &index in &state.present {
            let (fighter, place) = (&mut state.fighters[index], quarry.fighters.len());
            if fighter.id.side == side {
                let is_listed =
                    fighter.stands && !fighter.blocks.meets(Blocks::TARGET) && place < MOST_UNITS;
                fighter.quarry_place = is_listed.then_some(place);
                if is_listed {
                    quarry.fighters.push(index);
                    quarry.groups.resize(place / LANES + 1, Group::EMPTY);
                    quarry.put(place, fighter.tile);
                }
            }
        }
        self.alert_all();
    }

    fn alert_all(&mut self) {
        let state = &mut self.state;
        state
            .present
            .iter()
            .for_each(|&fighter| state.agenda.alert(fighter));
    }

    /// One of `tiles` with the highest score, chosen by the dice.
    pub(super) fn best_tile(
        &self,
        tiles: impl Iterator<Item = Tile>,
        score: impl Fn(Tile) -> f64,
    ) -> Option<Tile> {
        let (mut best, mut highest) = (SmallVec::<[Tile; 16]>::new(), f64::MIN);
        for tile in tiles {
            let score = score(tile);
            if score > highest + TOLERANCE {
                highest = score;
                best.clear();
            }
            if score >= highest - TOLERANCE {
                best.push(tile);
            }
        }
        best.get(self.pick(best.len())).copied()
    }

    /// One of the free tiles that are nearest to `centre`, if any is free.
    pub(super) fn nearest_free(&self, centre: Tile) -> Option<Tile> {
        let ground = &self.plan.ground;
        let square = |tile| squared(tile, centre);
        let within = |radius: i32| {
            ground
                .tiles_around(centre, radius)
                .filter(move |&tile| square(tile) <= radius * radius && self.is_free(tile))
        };
        let radii = std::iter::successors(Some(2), |&radius| {
            (radius < ground.width + ground.height).then_some(2 * radius)
        });
        radii
            .into_iter()
            .find_map(|radius| self.best_tile(within(radius), |tile| -f64::from(square(tile))))
    }
}
