//! Who stands where: the tiles that are taken, and each side's positions in a form that is quick to scan.

use bevy::math::Vec4;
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
        directions::{Directions, bits},
        formula::TOLERANCE,
    },
};

/// How many fighters a scan looks at together.
const LANES: usize = 4;
/// A coordinate that is farther from the ground than any range.
const FAR_AWAY: f32 = 1e15;

/// A bit for each tile that has a fighter on it.
#[derive(Default)]
pub struct Occupancy {
    /// The bits row by row, after an empty row.
    bits: Vec<u8>,
    width: usize,
    /// The same bits in a word for each column. No ground is higher than a word is long.
    columns: Vec<u64>,
}

impl Occupancy {
    pub fn new(ground: &Ground) -> Self {
        let width = ground.width as usize;
        Self {
            bits: vec![0; (ground.spots.len() + 2 * width) / 8 + 3],
            width,
            columns: vec![0; width],
        }
    }

    /// Makes this a copy of `other`, without its columns.
    #[inline(always)]
    pub fn copy(&mut self, other: &Self) {
        self.bits.clone_from(&other.bits);
        self.width = other.width;
    }

    /// Sets whether the tile at this [`Ground::index`] is taken, but not in the columns.
    #[inline(always)]
    pub fn set(&mut self, index: usize, is_taken: bool) {
        let bit = index + self.width + 1;
        let byte = &mut self.bits[bit / 8];
        *byte = *byte & !(1 << (bit % 8)) | u8::from(is_taken) << (bit % 8);
    }

    #[inline(always)]
    pub fn has(&self, index: usize) -> bool {
        let bit = index + self.width + 1;
        self.bits[bit / 8] >> (bit % 8) & 1 == 1
    }

    /// The bits of the 3 × 3 square around the tile at this index, row by row. Those beyond the ground mean nothing.
    #[inline(always)]
    pub fn square(&self, index: usize) -> usize {
        let row = |down: usize| {
            let bit = index + down * self.width;
            let bytes = &self.bits[bit / 8..bit / 8 + 2];
            (usize::from(u16::from_le_bytes([bytes[0], bytes[1]])) >> (bit % 8) & 0b111)
                << (3 * down)
        };
        row(0) | row(1) | row(2)
    }

    /// The steps from the tile at this index that lead to a taken tile.
    #[inline(always)]
    pub fn around(&self, index: usize) -> Directions {
        Directions::of_square(self.square(index) as u64)
    }

    #[inline(always)]
    pub fn column(&self, x: i32) -> u64 {
        self.columns[x as usize]
    }

    /// The first and the last column with a fighter in it.
    pub fn span(&self) -> [i32; 2] {
        let is_taken = |column: &u64| *column != 0;
        [
            self.columns.iter().position(is_taken),
            self.columns.iter().rposition(is_taken),
        ]
        .map(|x| x.unwrap_or_default() as i32)
    }
}

/// The fighters of one side that the other side can choose, in their order of turns. Coordinates are
/// floats, which hold them exactly, so that a scan takes four at once.
pub struct Quarry {
    pub fighters: Vec<usize>,
    groups: Vec<Group>,
    /// A number that changes whenever any of them does.
    pub version: u32,
}

#[derive(Clone, Copy)]
struct Group {
    x: Vec4,
    y: Vec4,
    /// The squared distance within which a foe's step wakes each. It is negative for one that is awake.
    hearing: Vec4,
}

impl Group {
    const EMPTY: Self = Self {
        x: Vec4::splat(FAR_AWAY),
        y: Vec4::splat(FAR_AWAY),
        hearing: Vec4::NEG_ONE,
    };

    #[inline(always)]
    fn offsets(&self, from: Tile) -> [Vec4; 2] {
        [self.x - from.x as f32, self.y - from.y as f32]
    }

    #[inline(always)]
    fn squares(&self, from: Tile) -> Vec4 {
        let [across, down] = self.offsets(from);
        across * across + down * down
    }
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
        let (group, lane) = (&mut self.groups[place / LANES], place % LANES);
        (group.x.as_mut()[lane], group.y.as_mut()[lane]) = (tile.x as f32, tile.y as f32);
        self.version += 1;
    }

    /// Takes out the fighter at this place. Those after it move up.
    fn remove(&mut self, place: usize) {
        self.fighters.remove(place);
        for to in place..=self.fighters.len() {
            let next = self
                .groups
                .get((to + 1) / LANES)
                .copied()
                .unwrap_or(Group::EMPTY);
            let (group, [to, from]) =
                (&mut self.groups[to / LANES], [to % LANES, (to + 1) % LANES]);
            (group.x[to], group.y[to], group.hearing[to]) =
                (next.x[from], next.y[from], next.hearing[from]);
        }
        self.groups.truncate(self.fighters.len().div_ceil(LANES));
        self.version += 1;
    }

    /// Has the fighter at this place woken by a foe's step from or to a tile within its `horizon`.
    #[inline(always)]
    pub fn listen(&mut self, place: usize, horizon: f64) {
        self.groups[place / LANES].hearing.as_mut()[place % LANES] = hearing(horizon);
    }

    /// The nearest to a tile, and of equals the first. Any within the squared distance `neighbour` are equals.
    #[inline]
    pub fn nearest(&self, to: Tile, neighbour: f32) -> Option<usize> {
        // Each key is a squared distance followed by a place, which together fit a float exactly.
        let (mut least, mut places) = (Vec4::MAX, Vec4::new(0.0, 1.0, 2.0, 3.0));
        for group in &self.groups {
            least = least
                .min(group.squares(to).max(Vec4::splat(neighbour)) * MOST_UNITS as f32 + places);
            places += LANES as f32;
        }
        self.fighters
            .get(least.min_element() as i32 as usize % MOST_UNITS)
            .copied()
    }

    /// The squared distance to the nearest from each tile of the 3 × 3 square around `centre`, by row and column.
    #[inline]
    pub fn squares_around(&self, centre: Tile) -> [[f32; 3]; 3] {
        let mut least = [[Vec4::MAX; 3]; 3];
        for group in &self.groups {
            let squares = |offset: Vec4| {
                [
                    (offset + 1.0) * (offset + 1.0),
                    offset * offset,
                    (offset - 1.0) * (offset - 1.0),
                ]
            };
            let [across, down] = group.offsets(centre);
            let (across, down) = (squares(across), squares(down));
            for row in 0..3 {
                for column in 0..3 {
                    least[row][column] = least[row][column].min(across[column] + down[row]);
                }
            }
        }
        let row = |[left, middle, right]: [Vec4; 3]| {
            [
                left.min_element(),
                middle.min_element(),
                right.min_element(),
            ]
        };
        [row(least[0]), row(least[1]), row(least[2])]
    }
}

/// The squared distance within which a step's end must lie for the step to matter within `horizon`.
#[inline(always)]
fn hearing(horizon: f64) -> f32 {
    // A neighbour counts as 1 away, and a step that ends outside may have begun inside.
    let reach = horizon as f32 + 2.0;
    reach * reach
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

    /// Moves a fighter by one step, and wakes those to whom that could matter.
    #[inline]
    pub(super) fn step_to(&mut self, me: usize, to: Tile) {
        let is_near =
            |horizon, foe| squared(self.tile(me), self.tile(foe)) as f32 <= hearing(horizon);
        if self
            .blueprint(me)
            .horizon
            .zip(self.nearest_foe(me))
            .is_none_or(|(horizon, foe)| is_near(horizon, foe))
        {
            self.agenda.casts.wake(me);
        }
        self.relocate(me, to);
        self.wake_near(self.side(me).other(), to);
    }

    /// Wakes those of a side who listen for what happens on this tile.
    #[inline(always)]
    fn wake_near(&mut self, side: Side, tile: Tile) {
        let state = &mut self.state;
        let Quarry {
            fighters, groups, ..
        } = &mut state.quarry[side];
        for (place, group) in groups.iter_mut().enumerate() {
            let hear = group.squares(tile).cmple(group.hearing);
            if hear.any() {
                group.hearing = Vec4::select(hear, Vec4::NEG_ONE, group.hearing);
                bits(hear.bitmask().into())
                    .for_each(|lane| state.agenda.alert(fighters[place * LANES + lane]));
            }
        }
    }

    /// Marks a tile as taken or as free.
    #[inline(always)]
    pub(super) fn occupy(&mut self, tile: Tile, is_taken: bool) {
        let (index, state) = (self.plan.ground.index(tile), &mut self.state);
        state.occupancy.set(index, is_taken);
        let column = &mut state.occupancy.columns[tile.x as usize];
        *column = *column & !(1 << tile.y) | u64::from(is_taken) << tile.y;
        state.moves += 1;
    }

    /// Stops the foes of a fighter that has fallen from choosing it.
    pub(super) fn drop_from_quarry(&mut self, me: usize) {
        let (side, state) = (self.side(me), &mut self.state);
        let Some(place) = state.fighters[me].quarry_place.take() else {
            return;
        };
        state.quarry[side].remove(place);
        for (place, &other) in state.quarry[side].fighters.iter().enumerate().skip(place) {
            state.fighters[other].quarry_place = Some(place);
        }
        self.wake_near(side.other(), self.tile(me));
    }

    /// Moves a fighter to a free tile at any distance.
    pub(super) fn throw_to(&mut self, me: usize, to: Tile) {
        self.relocate(me, to);
        self.alert_all();
    }

    #[inline(always)]
    fn relocate(&mut self, me: usize, to: Tile) {
        self.occupy(self.tile(me), false);
        self.occupy(to, true);
        let state = &mut self.state;
        let fighter = &mut state.fighters[me];
        fighter.tile = to;
        fighter.nearest.set((0, None));
        if let Some(place) = fighter.quarry_place {
            state.quarry[fighter.id.side].put(place, to);
        }
    }

    /// Lists anew whom a side's foes can choose, after one of that side has entered, vanished or hidden.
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
