//! Walks in a crowd, where each unit's own search would go all the way round its army.
//!
//! A flood spreads back from every tile that is in range, a whole column of the floor at a time, and all who
//! have the same goal share it for a few ticks. So a walk in a crowd is only nearly the quickest: it goes by
//! where everyone stood a moment ago, and counts a diagonal step as one and a half.

use super::{
    Battle,
    paths::{Goal, start},
};
use crate::sim::{Side, Tile, directions::{Directions, Step}};

/// More units than this on the open floor are a crowd.
pub const CROWD: usize = 48;
/// How long a flood is used, in seconds.
const LIFE: f64 = 0.2;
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
    /// When it began, and the number of moves that had been made in the fight by then.
    since: (f64, u64),
    /// The first column that it covers, and how many. The outer two stay empty.
    left: i32,
    width: usize,
    /// A bit for each free tile, in a word for each column.
    free: Vec<u64>,
    /// For each level in turn, the tiles that are within so many levels of being in range, as in `free`.
    levels: Vec<u64>,
    /// How many levels in a row have added no tile.
    still: usize,
}

impl Battle<'_> {
    #[inline(always)]
    pub(super) fn is_crowded(&self) -> bool {
        self.present.len() > CROWD && self.plan.tuning.map.layout().is_none()
    }

    /// Like [`Self::way_to`], for a goal with no least range.
    pub(super) fn way_in_crowd(&mut self, me: usize, goal: Goal, any_foe: bool, shuffle: usize) -> Option<Step> {
        let (aim, from) = (Some((self.side(me), (!any_foe).then_some(goal.tile), goal.most)), self.tile(me));
        let (steps, has_diagonals) = (self.free_steps(from), self.plan.ground.has_diagonals());
        if !any_foe && goal.most <= self.plan.ground.neighbour_square() && self.free_steps(goal.tile).is_empty() {
            return None;
        }
        let mut floods = std::mem::take(&mut self.floods);
        let place = floods.iter().position(|flood| flood.aim == aim).unwrap_or_else(|| {
            floods.extend((floods.len() < MOST_FLOODS).then(|| Flood { since: (f64::MIN, 0), ..Flood::default() }));
            (0..floods.len()).min_by(|&a, &b| floods[a].since.0.total_cmp(&floods[b].since.0)).unwrap_or_default()
        });
        let flood = &mut floods[place];
        if flood.aim != aim || self.has_come(flood.since.0 + LIFE) {
            self.begin_flood(flood, me, goal, any_foe);
        }
        let best = |flood: &mut Flood| {
            flood.spread_to(from, steps, has_diagonals);
            let rank = |place: usize| {
                let step = Step::ALL[place % 8];
                let level = flood.level(from.after(step))? + LEVELS[usize::from(step.is_diagonal())];
                Some((level as u64) << 32 | u64::from(start([from, goal.tile], place, shuffle)))
            };
            steps.places().filter_map(rank).min().map(|rank| Step::ALL[(rank as usize ^ shuffle) % 8])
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
        let (width, floor) = ((right - left + 1) as usize, u64::MAX >> (64 - ground.height));
        (flood.aim, flood.since) = (Some((self.side(me), (!any_foe).then_some(goal.tile), goal.most)), (self.now, self.moves));
        (flood.left, flood.width, flood.still) = (left, width, 0);
        flood.free.clear();
        flood.free.push(0);
        flood.free.extend((left + 1..right).map(|x| floor & !self.occupancy.column(x)));
        flood.free.push(0);
        flood.levels.clear();
        flood.levels.resize((FIRST + 1) * width, 0);
        // The first level serves as room for the goals, which are widened by a row at a time.
        let (goals, rest) = flood.levels.split_at_mut(width);
        let in_range = &mut rest[(FIRST - 1) * width..];
        let mut mark = |tile: Tile| goals[(tile.x - left) as usize] |= 1 << tile.y;
        match any_foe {
            true => self.foes(me).iter().for_each(|&foe| mark(self.tile(foe))),
            false => mark(goal.tile),
        }
        let mut height = 0;
        for across in (0..=goal.most.max(0).isqrt().min(width as i32 - 1)).rev() {
            while height < ground.height && across * across + (height + 1).pow(2) <= goal.most {
                goals.iter_mut().for_each(|column| *column |= *column << 1 | *column >> 1);
                height += 1;
            }
            let across = across as usize;
            in_range[across..].iter_mut().zip(&*goals).for_each(|(column, goals)| *column |= goals);
            in_range.iter_mut().zip(&goals[across..]).for_each(|(column, goals)| *column |= goals);
        }
        in_range.iter_mut().zip(&flood.free).for_each(|(column, free)| *column &= free);
        goals.fill(0);
    }
}

impl Flood {
    /// Spreads until it has the best of these steps from a tile, or can spread no more.
    fn spread_to(&mut self, from: Tile, steps: Directions, has_diagonals: bool) {
        let is_reached = |flood: &Self, back: usize| {
            let level = flood.levels.len() / flood.width - 1 - back;
            steps.steps().any(|step| flood.has(level, from.after(step)))
        };
        // A straight step to the next level is as good as a diagonal one to this.
        while self.still < LEVELS[1] && !is_reached(self, 1) {
            self.spread(has_diagonals);
        }
    }

    fn spread(&mut self, has_diagonals: bool) {
        let (width, end) = (self.width, self.levels.len());
        self.levels.resize(end + width, 0);
        let (old, new) = self.levels.split_at_mut(end);
        let back = |levels: usize| &old[end - levels * width..][..width];
        let (last, straight, diagonal, free, new) = (back(1), back(LEVELS[0]), back(LEVELS[1]), &self.free[..width], &mut new[..width]);
        let (corners, mut added) = (if has_diagonals { u64::MAX } else { 0 }, 0);
        for x in 1..width - 1 {
            let beside = straight[x] | (diagonal[x - 1] | diagonal[x + 1]) & corners;
            new[x] = (last[x] | straight[x - 1] | straight[x + 1] | beside << 1 | beside >> 1) & free[x];
            added |= new[x] ^ last[x];
        }
        self.still = if added == 0 { self.still + 1 } else { 0 };
    }

    #[inline(always)]
    fn has(&self, level: usize, tile: Tile) -> bool {
        let column = (tile.x - self.left) as usize;
        column < self.width && self.levels[level * self.width + column] >> tile.y & 1 == 1
    }

    /// The first level that has a tile.
    #[inline(always)]
    fn level(&self, tile: Tile) -> Option<usize> {
        let (mut without, mut with) = (FIRST - 1, self.levels.len() / self.width - 1);
        if !self.has(with, tile) {
            return None;
        }
        while with - without > 1 {
            let middle = (with + without) / 2;
            (without, with) = std::hint::select_unpredictable(self.has(middle, tile), (without, middle), (middle, with));
        }
        Some(with)
    }
}
