//! Walks in a crowd, where each unit's own search would go all the way round its army.
//!
//! A flood spreads back from every tile that is in range, a whole column of the floor at a time, and all who
//! have the same goal share it. A walk in a crowd is only nearly the quickest: it counts a diagonal step as one
//! and a half, and in a large crowd it may miss the last few steps that others took in this tick.

use super::{
    Battle,
    paths::{Goal, start},
};
use crate::sim::{
    Side, Tile,
    directions::{Directions, Step},
};

/// A fight on the open floor is a crowd once more units than this have entered it. It stays one as they fall,
/// because the costliest searches are those of many winners for the last few foes.
const CROWD: usize = 32;
/// Among more units than this, a flood may be used within its tick though a few have moved: it outlasts one tile being
/// taken or left for each [`UNITS_PER_MOVE`] more. An older one slows those who walk. At 0.2 s, 40 marines beat
/// 16 zealots 5 points more often.
const LARGE_CROWD: usize = 48;
const UNITS_PER_MOVE: usize = 6;
/// The most floods that are kept at once.
const MOST_FLOODS: usize = 8;
/// How many levels of a flood a straight step takes, and a diagonal one.
const LEVELS: [usize; 2] = [2, 3];
/// The empty levels that a flood starts with, so that each has those that it spreads from.
const FIRST: usize = LEVELS[1];

#[derive(Default)]
pub struct Flood {
    /// Whose walks it guides, the one target's tile if not any foe will do, and the squared range.
    aim: Option<(Side, Option<Tile>, i32)>,
    /// When it began, and how often a tile had been taken or left by then.
    since: (f64, u64),
    /// The first column that it covers, and how many. The outer two stay empty.
    left: i32,
    width: usize,
    /// A bit for each free tile, in a word for each column.
    free: Vec<u64>,
    /// For each level in turn, the tiles that are within so many levels of being in range, as in `free`.
    levels: Vec<u64>,
    /// How many levels it has.
    depth: usize,
    /// How many levels in a row have added no tile.
    still: usize,
}

impl Battle<'_> {
    #[inline(always)]
    pub(super) fn is_crowded(&self) -> bool {
        self.fighters.len() > CROWD && self.plan.tuning.map.layout().is_none()
    }

    /// Like [`Self::way_to`], for a goal with no least range.
    pub(super) fn way_in_crowd(
        &mut self,
        me: usize,
        goal: Goal,
        any_foe: bool,
        shuffle: usize,
    ) -> Option<Step> {
        let (aim, from) = (
            Some((self.side(me), (!any_foe).then_some(goal.tile), goal.most)),
            self.tile(me),
        );
        let (steps, has_diagonals) = (self.free_steps(from), self.plan.ground.has_diagonals());
        if !any_foe
            && goal.most <= self.plan.ground.neighbour_square()
            && self.free_steps(goal.tile).is_empty()
        {
            return None;
        }
        let mut floods = std::mem::take(&mut self.floods);
        let place = floods
            .iter()
            .position(|flood| flood.aim == aim)
            .unwrap_or_else(|| {
                floods.extend((floods.len() < MOST_FLOODS).then(|| Flood {
                    since: (f64::MIN, 0),
                    ..Flood::default()
                }));
                (0..floods.len())
                    .min_by(|&a, &b| floods[a].since.0.total_cmp(&floods[b].since.0))
                    .unwrap_or_default()
            });
        let flood = &mut floods[place];
        let allowed = self.present.len().saturating_sub(LARGE_CROWD) / UNITS_PER_MOVE;
        let is_stale = flood.since.0 != self.now || self.moves - flood.since.1 > allowed as u64;
        if flood.aim != aim || is_stale {
            self.begin_flood(flood, me, goal, any_foe);
        }
        let best = |flood: &mut Flood| {
            let mut best = u32::MAX;
            for place in flood.best_steps(from, steps, has_diagonals).places() {
                best = best.min(start([from, goal.tile], place, shuffle));
            }
            (best != u32::MAX).then(|| Step::ALL[(best as usize ^ shuffle) % 8])
        };
        // A way may have opened since, and to miss it would cost a whole step's time.
        let step = best(flood).or_else(|| {
            (flood.since.1 != self.moves).then(|| self.begin_flood(flood, me, goal, any_foe))?;
            best(flood)
        });
        self.floods = floods;
        step
    }

    fn begin_flood(&self, flood: &mut Flood, me: usize, goal: Goal, any_foe: bool) {
        let ground = &self.plan.ground;
        // No walk need go more than a tile beyond the outermost unit.
        let [least, most] = self.occupancy.span();
        let (left, right) = ((least - 1).max(0) - 1, (most + 1).min(ground.width - 1) + 1);
        let (width, floor) = (
            (right - left + 1) as usize,
            u64::MAX >> (64 - ground.height),
        );
        (flood.aim, flood.since) = (
            Some((self.side(me), (!any_foe).then_some(goal.tile), goal.most)),
            (self.now, self.moves),
        );
        (flood.left, flood.width, flood.depth, flood.still) = (left, width, FIRST + 1, 0);
        flood.free.clear();
        flood.free.push(0);
        flood
            .free
            .extend((left + 1..right).map(|x| floor & !self.occupancy.column(x)));
        flood.free.push(0);
        flood
            .levels
            .resize(flood.levels.len().max(flood.depth * width), 0);
        flood.levels[..flood.depth * width].fill(0);
        // The first level serves as room for the goals, which are widened by a row at a time.
        let (goals, rest) = flood.levels.split_at_mut(width);
        let in_range = &mut rest[(FIRST - 1) * width..][..width];
        let mut mark = |tile: Tile| goals[(tile.x - left) as usize] |= 1 << tile.y;
        match any_foe {
            true => self.foes(me).iter().for_each(|&foe| mark(self.tile(foe))),
            false => mark(goal.tile),
        }
        let mut height = 0;
        for across in (0..=goal.most.max(0).isqrt().min(width as i32 - 1)).rev() {
            while height < ground.height && across * across + (height + 1).pow(2) <= goal.most {
                goals
                    .iter_mut()
                    .for_each(|column| *column |= *column << 1 | *column >> 1);
                height += 1;
            }
            let across = across as usize;
            in_range[across..]
                .iter_mut()
                .zip(&*goals)
                .for_each(|(column, goals)| *column |= goals);
            in_range
                .iter_mut()
                .zip(&goals[across..])
                .for_each(|(column, goals)| *column |= goals);
        }
        in_range
            .iter_mut()
            .zip(&flood.free)
            .for_each(|(column, free)| *column &= free);
        goals.fill(0);
    }
}

impl Flood {
    /// Those of these steps from a tile that begin the quickest walks. It spreads only as far as it needs to.
    fn best_steps(&mut self, from: Tile, steps: Directions, has_diagonals: bool) -> Directions {
        let reached = |flood: &Self, level: usize| flood.around(level, from) & steps;
        // A straight step to the next level is as good as a diagonal one to this.
        while self.still < LEVELS[1] && reached(self, self.depth - 2).is_empty() {
            self.spread(has_diagonals);
        }
        let (mut without, mut with) = (FIRST - 1, self.depth - 2);
        while with - without > 1 {
            let middle = (with + without) / 2;
            (without, with) = std::hint::select_unpredictable(
                reached(self, middle).is_empty(),
                (middle, with),
                (without, middle),
            );
        }
        let first = reached(self, with);
        (first & Directions::STRAIGHT)
            .or_else(|| first | reached(self, with + 1) & Directions::STRAIGHT)
    }

    fn spread(&mut self, has_diagonals: bool) {
        let (width, end) = (self.width, self.depth * self.width);
        if self.levels.len() < end + width {
            self.levels.resize(2 * end, 0);
        }
        let (old, new) = self.levels.split_at_mut(end);
        let back = |levels: usize| &old[end - levels * width..][..width];
        let added = spread_level(
            &mut new[..width],
            [back(1), back(LEVELS[0]), back(LEVELS[1])],
            &self.free,
            has_diagonals,
        );
        self.depth += 1;
        self.still = if added { 0 } else { self.still + 1 };
    }

    /// The steps from a tile to those that a level has.
    #[inline(always)]
    fn around(&self, level: usize, tile: Tile) -> Directions {
        let column = (tile.x - 1 - self.left) as usize;
        if column >= self.width - 2 {
            return Directions::NONE;
        }
        // Spreads a column's three bits out to one in each row of the square.
        let rows = |column: u64| {
            let three = column << 1 >> tile.y;
            three & 1 | (three & 2) << 2 | (three & 4) << 4
        };
        let columns = &self.levels[level * self.width + column..][..3];
        Directions::of_square(rows(columns[0]) | rows(columns[1]) << 1 | rows(columns[2]) << 2)
    }
}

/// Fills a new level from the last, and from those that a straight and a diagonal step lead back to.
/// Returns whether it has any tile that the last lacks.
#[inline(never)]
fn spread_level(
    new: &mut [u64],
    [last, straight, diagonal]: [&[u64]; 3],
    free: &[u64],
    has_diagonals: bool,
) -> bool {
    let inner = new.len() - 2;
    (new[0], new[inner + 1]) = (0, 0);
    let (new, last, free) = (
        &mut new[1..][..inner],
        &last[1..][..inner],
        &free[1..][..inner],
    );
    let (left, middle, right) = (
        &straight[..inner],
        &straight[1..][..inner],
        &straight[2..][..inner],
    );
    let (far_left, far_right) = (&diagonal[..inner], &diagonal[2..][..inner]);
    let (corners, mut added) = (if has_diagonals { u64::MAX } else { 0 }, 0);
    for x in 0..inner {
        let beside = middle[x] | (far_left[x] | far_right[x]) & corners;
        new[x] = (last[x] | left[x] | right[x] | beside << 1 | beside >> 1) & free[x];
        added |= new[x] ^ last[x];
    }
    added != 0
}
