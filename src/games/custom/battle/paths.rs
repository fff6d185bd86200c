//! The quickest walk, around other units, to a tile from which a cast would reach.
//!
//! It is A*, whose estimate is exact wherever nothing is in the way. From each tile it follows only the steps
//! that keep the walk as short as is still possible, and notes how long the next best would be. So most
//! searches follow one walk to its end and look no further.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use bevy::math::Vec4;

use super::{Battle, Occupancy, Scope};
use crate::{
    games::custom::{
        ground::{Approaches, Ground, STRAIGHT, squared},
        plan::AbilityPlan,
    },
    sim::{
        Tile,
        directions::{Step, bits},
        formula::TOLERANCE,
    },
};

/// A search first aims only at the goals that are at most this much farther than the nearest.
const SLACK: f32 = 2.0 * STRAIGHT as f32;

/// The room that searches work in, which is kept from one to the next.
#[derive(Default)]
pub struct Search {
    /// The approaches that this fight has needed.
    approaches: Vec<Arc<Approaches>>,
    goals: Vec<Goal>,
    room: Room,
}

/// A unit to be reached, and the squared distances from which a cast reaches it.
#[derive(Clone, Copy, PartialEq)]
pub struct Goal {
    pub tile: Tile,
    pub least: i32,
    pub most: i32,
}

#[derive(Default)]
struct Room {
    /// Each goal's estimate, and for each that is aimed at, where the approaches have the tile (0, 0).
    estimates: Vec<f32>,
    origins: Vec<i32>,
    /// The tiles that are taken, or that a walk has come to.
    closed: Occupancy,
    /// The walks to go on with at the present bound.
    stack: Vec<Walk>,
    /// The walks that have been put off, and a lead to each.
    put_off: Vec<Walk>,
    leads: BinaryHeap<Reverse<Lead>>,
}

/// Where a walk has come to, and its length.
type Walk = (Tile, f32);

/// A walk that can go on only by getting longer, as one number of which less is better. From the top, it has the
/// least length that the whole walk could have, its [`Start`], and its place among the walks that are put off.
type Lead = u64;

/// A walk's first step, of which less is better: how far it strays from the straight line to the target, and
/// then in the lowest three bits its place in [`Step::ALL`], shuffled.
type Start = u32;

const START_SHIFT: u32 = 20;

/// The bits of positive floats sort as the floats do. Of equals, the walk that was put off last comes first.
#[inline(always)]
fn lead(bound: f32, start: Start, place: usize) -> Lead {
    u64::from(bound.to_bits()) << 32
        | u64::from(start << START_SHIFT | !place as u32 & ((1 << START_SHIFT) - 1))
}

#[inline(always)]
fn parts_of(lead: Lead) -> (f32, Start, usize) {
    (
        f32::from_bits((lead >> 32) as u32),
        lead as u32 >> START_SHIFT,
        !lead as usize & ((1 << START_SHIFT) - 1),
    )
}

impl Battle<'_> {
    /// The first step of the quickest walk to where a cast reaches `target` or, with `any_foe`, any foe.
    /// Of equal walks it takes the one that starts most nearly toward the target, and then the dice decide.
    pub(super) fn way_to(
        &mut self,
        me: usize,
        cast: &AbilityPlan,
        target: usize,
        any_foe: bool,
    ) -> Option<Step> {
        let (ground, from) = (&*self.plan.ground, self.tile(me));
        if self.free_steps(from).is_empty() {
            return None;
        }
        let (first, shuffle) = (self.goal(me, cast, target), self.pick(Step::ALL.len()));
        let is_same_for_all = !cast.range.reads_target && !cast.min_range.reads_target;
        if self.is_crowded() && first.least <= 1 && (is_same_for_all || !any_foe) {
            return self.way_in_crowd(me, first, any_foe, shuffle);
        }
        let mut goals = std::mem::take(&mut self.search.goals);
        goals.clear();
        match any_foe {
            false => goals.push(first),
            true if is_same_for_all => goals.extend(self.foes(me).iter().map(|&foe| Goal {
                tile: self.tile(foe),
                ..first
            })),
            true => goals.extend(self.foes(me).iter().map(|&foe| self.goal(me, cast, foe))),
        }
        let most = if is_same_for_all {
            first.most
        } else {
            goals.iter().fold(0, |most, goal| most.max(goal.most))
        };
        let Search {
            approaches, room, ..
        } = &mut self.state.search;
        let square = most.clamp(0, ground.width.pow(2) + ground.height.pow(2)) as u32;
        let place = approaches
            .iter()
            .position(|known| known.square == square)
            .unwrap_or_else(|| {
                approaches.truncate(MOST_AT_HAND);
                approaches.push(ground.approaches(square));
                approaches.len() - 1
            });
        let errand = Errand {
            ground,
            occupancy: &self.state.occupancy,
            approaches: &approaches[place],
            goals: &goals,
            from,
            target: first.tile,
            shuffle,
            is_estimate_enough: is_same_for_all && first.least <= 1 && !ground.has_walls,
        };
        let step = errand.first_step(room);
        self.search.goals = goals;
        step
    }

    #[inline(always)]
    fn goal(&self, me: usize, cast: &AbilityPlan, unit: usize) -> Goal {
        let (scope, ground) = (Scope::of(me, unit), &self.plan.ground);
        let least = 1 + ground.square_within(self.value(&cast.min_range, &scope) - 3.0 * TOLERANCE);
        Goal {
            tile: self.tile(unit),
            least,
            most: ground.square_within(self.value(&cast.range, &scope)),
        }
    }
}

/// How many approaches a fight keeps at hand.
const MOST_AT_HAND: usize = 16;

/// How a step from `from` ranks among the first steps of equal walks.
#[inline(always)]
pub(super) fn start([from, target]: [Tile; 2], place: usize, shuffle: usize) -> Start {
    let step = Step::ALL[place % 8];
    let length = if step.is_diagonal() {
        std::f32::consts::SQRT_2
    } else {
        1.0
    };
    let distance = |tile| (squared(tile, target) as f32).sqrt();
    // A step strays by at most twice its length, so this takes nine bits.
    let straying = 128.0 * (length + distance(from.after(step)) - distance(from)) + 0.5;
    (straying as i32 as u32) << 3 | (place ^ shuffle) as u32
}

/// What one search looks for.
struct Errand<'a> {
    ground: &'a Ground,
    occupancy: &'a Occupancy,
    approaches: &'a Approaches,
    goals: &'a [Goal],
    from: Tile,
    target: Tile,
    shuffle: usize,
    /// Whether a tile with nothing left to walk is sure to be in range of a goal.
    is_estimate_enough: bool,
}

/// How a search among some of the goals ended.
enum Ending {
    Found(Start),
    NoWay,
    /// No walk is shorter than this, and so a goal that was left out could be the nearest.
    AtLeast(f32),
}

impl Errand<'_> {
    fn first_step(&self, room: &mut Room) -> Option<Step> {
        let mut least = f32::INFINITY;
        room.estimates.resize(self.goals.len(), 0.0);
        for (estimate, goal) in room.estimates.iter_mut().zip(self.goals) {
            *estimate = self.estimate(goal);
            least = lesser(least, *estimate);
        }
        for round in 0.. {
            let limit = self.aim(least + SLACK * (1 << round.min(16)) as f32, room);
            let ending = if room.origins.is_empty() {
                Ending::AtLeast(limit)
            } else {
                self.search(limit, room)
            };
            match ending {
                Ending::Found(start) => {
                    return Some(Step::ALL[(start as usize ^ self.shuffle) % 8]);
                }
                Ending::AtLeast(length) if length.is_finite() => least = length,
                _ => break,
            }
        }
        None
    }

    #[inline(always)]
    fn origin(&self, goal: &Goal) -> i32 {
        self.approaches.centre - goal.tile.y * self.approaches.stride - goal.tile.x
    }

    /// The length of the walk to a goal if nothing is in the way.
    #[inline(always)]
    fn estimate(&self, goal: &Goal) -> f32 {
        self.approaches.lengths
            [(self.origin(goal) + self.from.y * self.approaches.stride + self.from.x) as usize]
    }

    /// Lists the goals whose estimate is at most `length`. Returns the least estimate of the others.
    #[inline(always)]
    fn aim(
        &self,
        length: f32,
        Room {
            estimates, origins, ..
        }: &mut Room,
    ) -> f32 {
        let mut limit = f32::INFINITY;
        origins.clear();
        for (goal, &estimate) in self.goals.iter().zip(&*estimates) {
            if estimate > length {
                limit = lesser(limit, estimate);
            } else if self.has_room(goal) {
                origins.push(self.origin(goal));
            }
        }
        limit
    }

    /// Whether any free tile could be in range of a goal. A search would cover the whole ground to find that none is.
    #[inline(always)]
    fn has_room(&self, goal: &Goal) -> bool {
        let index = self.ground.index(goal.tile);
        let has_free_neighbour =
            || !(self.ground.spots[index].neighbours & !self.occupancy.around(index)).is_empty();
        goal.most >= goal.least.max(1)
            && (goal.most > self.ground.neighbour_square() || has_free_neighbour())
    }

    /// Searches for a walk that is no longer than `limit`.
    fn search(&self, limit: f32, room: &mut Room) -> Ending {
        room.closed.copy(self.occupancy);
        room.leads.clear();
        room.put_off.clear();
        room.stack.clear();
        let (lengths, left) = (
            self.step_lengths(self.from, &room.closed),
            self.least_left(self.from, &room.origins),
        );
        let mut firsts = [Lead::MAX; 8];
        for (place, first) in firsts.iter_mut().enumerate() {
            let [column, row] = Step::ALL[place].0;
            let [column, row] = [(column + 1) as usize, (row + 1) as usize];
            *first = lead(
                lengths[row][column] + left[row][column],
                start([self.from, self.target], place, self.shuffle),
                0,
            );
        }
        let mut first = least_of(firsts);
        loop {
            let later = room
                .leads
                .peek()
                .map(|later| later.0)
                .filter(|&later| later <= first);
            let (bound, start, place) = parts_of(later.unwrap_or(first));
            if !bound.is_finite() {
                return Ending::NoWay;
            } else if bound > limit {
                return Ending::AtLeast(bound);
            }
            let walk = if later.is_some() {
                room.leads.pop();
                room.put_off[place]
            } else {
                let place = (start as usize ^ self.shuffle) % 8;
                let step @ Step([x, y]) = Step::ALL[place];
                let (tile, length) = (
                    self.from.after(step),
                    lengths[(y + 1) as usize][(x + 1) as usize],
                );
                firsts[place] = Lead::MAX;
                first = least_of(firsts);
                if room.closed.has(self.ground.index(tile)) {
                    continue;
                } else if length >= bound && self.has_arrived(tile) {
                    return Ending::Found(start);
                }
                room.closed.set(self.ground.index(tile), true);
                (tile, length)
            };
            if self.follow(bound, start, walk, room) {
                return Ending::Found(start);
            }
        }
    }

    /// Follows every walk from a tile that can still keep to `bound`. Returns whether one arrives.
    #[inline(always)]
    fn follow(
        &self,
        bound: f32,
        start: Start,
        (mut tile, mut length): Walk,
        room: &mut Room,
    ) -> bool {
        loop {
            let (steps, left) = (
                self.step_lengths(tile, &room.closed),
                self.least_left(tile, &room.origins),
            );
            let (allowed, mut keeping, mut next_best) =
                (Vec4::splat(bound - length), 0, Vec4::INFINITY);
            for row in 0..3 {
                let rest = steps[row] + left[row];
                let keeps = rest.cmple(allowed);
                keeping |= keeps.bitmask() << (4 * row);
                next_best = next_best.min(Vec4::select(keeps, Vec4::INFINITY, rest));
            }
            let next_bound = length + next_best.min_element();
            if next_bound.is_finite() && next_bound > bound {
                room.leads
                    .push(Reverse(lead(next_bound, start, room.put_off.len())));
                room.put_off.push((tile, length));
            }

            for cell in bits(keeping.into()) {
                let to = Tile::new(
                    tile.x + (cell % 4) as i32 - 1,
                    tile.y + (cell / 4) as i32 - 1,
                );
                let longer = length + steps[cell / 4].as_ref()[cell % 4];
                if longer >= bound && self.has_arrived(to) {
                    return true;
                }
                room.closed.set(self.ground.index(to), true);
                room.stack.push((to, longer));
            }
            let Some(next) = room.stack.pop() else {
                return false;
            };
            (tile, length) = next;
        }
    }

    /// Whether a tile with nothing left to walk is in range and in sight of a goal.
    #[inline(always)]
    fn has_arrived(&self, tile: Tile) -> bool {
        self.is_estimate_enough
            || self.goals.iter().any(|goal| {
                (goal.least..=goal.most).contains(&squared(tile, goal.tile))
                    && self.ground.sees(tile, goal.tile)
            })
    }

    /// The length of the step to each of a tile's neighbours, by row and column. It is infinite where there is none.
    #[inline(always)]
    fn step_lengths(&self, tile: Tile, closed: &Occupancy) -> [Vec4; 3] {
        let index = self.ground.index(tile);
        let spot = self.ground.spots[index];
        let open = usize::from(spot.exit_square) & !closed.square(index);
        let row = |row: usize| {
            self.ground.step_rows[row % 2][usize::from(spot.mud_square) >> (3 * row) & 7]
                [open >> (3 * row) & 7]
        };
        [row(0), row(1), row(2)]
    }

    /// The least length that is left to walk from each of a tile's neighbours, by row and column.
    #[inline(always)]
    fn least_left(&self, tile: Tile, origins: &[i32]) -> [Vec4; 3] {
        let (stride, lengths) = (self.approaches.stride, &self.approaches.lengths);
        let (corner, mut least) = ((tile.y - 1) * stride + tile.x - 1, [Vec4::INFINITY; 3]);
        let stride = stride as u32 as usize;
        let (upper, middle, lower) = (
            &lengths[..lengths.len() - 2 * stride],
            &lengths[stride..lengths.len() - stride],
            &lengths[2 * stride..],
        );
        for origin in origins {
            let first = (origin + corner) as u32 as usize;
            let four = |row: &[f32]| Vec4::from_slice(&row[first..first + 4]);
            least = [
                least[0].min(four(upper)),
                least[1].min(four(middle)),
                least[2].min(four(lower)),
            ];
        }
        least
    }
}

/// The lesser of two numbers. Unlike `f32::min`, which minds NaN, it is one instruction.
#[inline(always)]
fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

#[inline(always)]
fn least_of([a, b, c, d, e, f, g, h]: [Lead; 8]) -> Lead {
    a.min(b).min(c.min(d)).min(e.min(f).min(g.min(h)))
}
