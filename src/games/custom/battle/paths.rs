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
    /// For each goal that is aimed at, where the approaches have the tile (0, 0).
    origins: Vec<i32>,
    /// The tiles that are taken, or that a walk has come to.
    closed: Occupancy,
    /// The tiles to go on from at the present bound, each with the length of the walk to it.
    stack: Vec<(Tile, f32)>,
    /// The walks that have been put off. The heap gets them only if the stack runs out.
    put_off: Vec<Reverse<Lead>>,
    leads: BinaryHeap<Reverse<Lead>>,
}

/// A walk that can go on only by getting longer. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead(u128);

/// A walk's first step, of which less is better: how far it strays from the straight line to the target, and
/// then in the lowest three bits its place in [`Step::ALL`], shuffled.
type Start = u32;

impl Lead {
    /// `bound` is the least length that the whole walk could have. The bits of positive floats sort as they do.
    #[inline(always)]
    fn new(bound: f32, start: Start, tile: Tile, length: f32) -> Reverse<Self> {
        let high = u64::from(bound.to_bits()) << 32 | u64::from(start);
        let low = u64::from(!length.to_bits()) << 32 | (tile.x as u64) << 16 | tile.y as u64;
        Reverse(Self(u128::from(high) << 64 | u128::from(low)))
    }

    #[inline(always)]
    fn parts(self) -> (f32, Start, Tile, f32) {
        let tile = Tile::new((self.0 >> 16) as u16 as i32, self.0 as u16 as i32);
        (f32::from_bits((self.0 >> 96) as u32), (self.0 >> 64) as u32, tile, f32::from_bits(!(self.0 >> 32) as u32))
    }
}

impl Battle<'_> {
    /// The first step of the quickest walk to where a cast reaches `target` or, with `any_foe`, any foe.
    /// Of equal walks it takes the one that starts most nearly toward the target, and then the dice decide.
    pub(super) fn way_to(&mut self, me: usize, cast: &AbilityPlan, target: usize, any_foe: bool) -> Option<Step> {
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
            true if is_same_for_all => goals.extend(self.foes(me).iter().map(|&foe| Goal { tile: self.tile(foe), ..first })),
            true => goals.extend(self.foes(me).iter().map(|&foe| self.goal(me, cast, foe))),
        }
        let most = if is_same_for_all { first.most } else { goals.iter().fold(0, |most, goal| most.max(goal.most)) };
        let Search { approaches, room, .. } = &mut self.state.search;
        let square = most.clamp(0, ground.width.pow(2) + ground.height.pow(2)) as u32;
        let place = approaches.iter().position(|known| known.square == square).unwrap_or_else(|| {
            approaches.truncate(MOST_APPROACHES);
            approaches.push(ground.approaches(square));
            approaches.len() - 1
        });
        let errand = Errand { ground, occupancy: &self.state.occupancy, approaches: &approaches[place], goals: &goals, from, target: first.tile, shuffle };
        let step = errand.first_step(room);
        self.search.goals = goals;
        step
    }

    #[inline(always)]
    fn goal(&self, me: usize, cast: &AbilityPlan, unit: usize) -> Goal {
        let (scope, ground) = (Scope::of(me, unit), &self.plan.ground);
        let least = 1 + ground.square_within(self.value(&cast.min_range, &scope) - 3.0 * TOLERANCE);
        Goal { tile: self.tile(unit), least, most: ground.square_within(self.value(&cast.range, &scope)) }
    }
}

/// How many approaches a fight keeps at hand.
const MOST_APPROACHES: usize = 16;

/// How a step from `from` ranks among the first steps of equal walks.
#[inline(always)]
pub(super) fn start([from, target]: [Tile; 2], place: usize, shuffle: usize) -> Start {
    let step = Step::ALL[place % 8];
    let length = if step.is_diagonal() { std::f32::consts::SQRT_2 } else { 1.0 };
    let through = length + (squared(from.after(step), target) as f32).sqrt();
    ((1024.0 * through) as u32) << 3 | (place ^ shuffle) as u32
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
        let mut least = self.goals.iter().fold(f32::INFINITY, |least, goal| lesser(least, self.estimate(goal)));
        for round in 0.. {
            let limit = self.aim(least + SLACK * (1 << round.min(16)) as f32, &mut room.origins);
            let ending = if room.origins.is_empty() { Ending::AtLeast(limit) } else { self.search(limit, room) };
            match ending {
                Ending::Found(start) => return Some(Step::ALL[(start as usize ^ self.shuffle) % 8]),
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
        self.approaches.lengths[(self.origin(goal) + self.from.y * self.approaches.stride + self.from.x) as usize]
    }

    /// Lists the goals whose estimate is at most `length`. Returns the least estimate of the others.
    #[inline(always)]
    fn aim(&self, length: f32, origins: &mut Vec<i32>) -> f32 {
        let mut limit = f32::INFINITY;
        origins.clear();
        for goal in self.goals {
            let estimate = self.estimate(goal);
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
        let has_free_neighbour = || !(self.ground.spots[index].neighbours & !self.occupancy.around(index)).is_empty();
        goal.most >= goal.least.max(1) && (goal.most > self.ground.neighbour_square() || has_free_neighbour())
    }

    /// Searches for a walk that is no longer than `limit`.
    fn search(&self, limit: f32, room: &mut Room) -> Ending {
        room.closed.copy(self.occupancy);
        room.leads.clear();
        room.put_off.clear();
        room.stack.clear();
        // The first steps are tried one by one, in the order of their bounds and their ranks.
        let (lengths, left) = (self.step_lengths(self.from, &room.closed), self.least_left(self.from, &room.origins));
        let mut firsts = [u64::MAX; 8];
        for (place, Step([x, y])) in Step::ALL.into_iter().enumerate() {
            let (row, column) = ((y + 1) as usize, (x + 1) as usize);
            let bound = lengths[row][column] + left[row][column];
            firsts[place] = u64::from(bound.to_bits()) << 32 | u64::from(start([self.from, self.target], place, self.shuffle));
        }
        loop {
            let first = firsts.into_iter().fold(u64::MAX, u64::min);
            room.leads.extend(room.put_off.drain(..));
            let (bound, start, tile, length) = match room.leads.peek() {
                Some(&Reverse(lead)) if ((lead.0 >> 64) as u64) <= first => {
                    room.leads.pop();
                    lead.parts()
                }
                _ => {
                    let place = (first as usize ^ self.shuffle) % 8;
                    let (step @ Step([x, y]), bound) = (Step::ALL[place], f32::from_bits((first >> 32) as u32));
                    if !bound.is_finite() {
                        return Ending::NoWay;
                    }
                    let (tile, length) = (self.from.after(step), lengths[(y + 1) as usize][(x + 1) as usize]);
                    firsts[place] = u64::MAX;
                    if room.closed.has(self.ground.index(tile)) {
                        continue;
                    } else if length == bound && bound <= limit && self.has_arrived(tile) {
                        return Ending::Found(first as Start);
                    }
                    room.closed.set(self.ground.index(tile), true);
                    (bound, first as Start, tile, length)
                }
            };
            if bound > limit {
                return Ending::AtLeast(bound);
            } else if self.follow(bound, start, (tile, length), room) {
                return Ending::Found(start);
            }
        }
    }

    /// Follows every walk from a tile that can still keep to `bound`. Returns whether one arrives.
    #[inline(always)]
    fn follow(&self, bound: f32, start: Start, (mut tile, mut length): (Tile, f32), room: &mut Room) -> bool {
        loop {
            let (steps, left) = (self.step_lengths(tile, &room.closed), self.least_left(tile, &room.origins));
            let (allowed, mut keeping, mut next_best) = (Vec4::splat(bound - length), 0, Vec4::INFINITY);
            for row in 0..3 {
                let rest = steps[row] + left[row];
                let keeps = rest.cmple(allowed);
                keeping |= keeps.bitmask() << (4 * row);
                next_best = next_best.min(Vec4::select(keeps, Vec4::INFINITY, rest));
            }
            let next_bound = length + next_best.min_element();
            if next_bound.is_finite() && next_bound > bound {
                room.put_off.push(Lead::new(next_bound, start, tile, length));
            }
            let steps = steps.map(|row| row.to_array());
            for cell in bits(keeping.into()) {
                let to = Tile::new(tile.x + (cell % 4) as i32 - 1, tile.y + (cell / 4) as i32 - 1);
                let longer = length + steps[cell / 4 % 3][cell % 4];
                if longer >= bound && self.has_arrived(to) {
                    return true;
                }
                room.closed.set(self.ground.index(to), true);
                room.stack.push((to, longer));
            }
            let Some(next) = room.stack.pop() else { return false };
            (tile, length) = next;
        }
    }

    #[inline]
    fn has_arrived(&self, tile: Tile) -> bool {
        self.goals.iter().any(|goal| (goal.least..=goal.most).contains(&squared(tile, goal.tile)) && self.ground.sees(tile, goal.tile))
    }

    /// The length of the step to each of a tile's neighbours, by row and column. It is infinite where there is none.
    #[inline(always)]
    fn step_lengths(&self, tile: Tile, closed: &Occupancy) -> [Vec4; 3] {
        let index = self.ground.index(tile);
        let spot = self.ground.spots[index];
        let open = usize::from(spot.exit_square) & !closed.square(index);
        let row = |row: usize| self.ground.step_rows[row % 2][usize::from(spot.mud_square) >> (3 * row) & 7][open >> (3 * row) & 7];
        [row(0), row(1), row(2)]
    }

    /// The least length that is left to walk from each of a tile's neighbours, by row and column.
    #[inline(always)]
    fn least_left(&self, tile: Tile, origins: &[i32]) -> [Vec4; 3] {
        let (stride, lengths) = (self.approaches.stride, &self.approaches.lengths);
        let (corner, mut least) = ((tile.y - 1) * stride + tile.x - 1, [Vec4::INFINITY; 3]);
        let stride = stride as u32 as usize;
        for origin in origins {
            let first = (origin + corner) as u32 as usize;
            let rows = &lengths[first..first + 2 * stride + 4];
            for (row, least) in least.iter_mut().enumerate() {
                *least = least.min(Vec4::from_slice(&rows[row * stride..]));
            }
        }
        least
    }
}

/// The lesser of two numbers. Unlike `f32::min`, which minds NaN, it is one instruction.
#[inline(always)]
fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}
