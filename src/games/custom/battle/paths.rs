//! The quickest walk, around other units, to a tile from which a cast would reach.
//!
//! It is A*, in arrays. Its estimate is exact wherever nothing is in the way, so most searches only follow
//! one walk to its end.

use std::sync::Arc;

use super::{Battle, Occupancy, Scope, crowd::lesser};
use crate::{
    games::custom::{
        ground::{Approaches, Ground, squared},
        plan::AbilityPlan,
    },
    sim::{Tile, directions::Step, formula::TOLERANCE},
};

/// The room that searches work in, which is kept from one to the next.
#[derive(Default)]
pub struct Search {
    /// The approaches that this fight has needed, the latest last.
    approaches: Vec<Arc<Approaches>>,
    goals: Vec<Goal>,
    /// For each goal, where the approaches have the tile (0, 0).
    origins: Vec<i32>,
    /// The best walk to each tile, as a [`Walk`] below the number of the search that found it.
    best: Vec<u64>,
    /// This search's number, in the top bits. It counts down, so that any walk beats one from an earlier search.
    stamp: u64,
    frontier: Vec<Lead>,
}

/// A unit to be reached, and the squared distances from which a cast reaches it.
#[derive(Clone, Copy)]
struct Goal {
    tile: Tile,
    least: i32,
    most: i32,
}

/// A walk as one number, of which less is better: its length, how far its first step strays from the
/// straight line, and that step's place in [`Step::ALL`], shuffled. The lowest bit is set until it is followed up.
type Walk = u64;

const LENGTH_SHIFT: u32 = 12;
const STAMP_SHIFT: u32 = 40;

/// A walk to follow up, as one number, of which less is better: the [`Walk`] that it would be if nothing
/// more were in the way, how far it has yet to go, and its tile.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
struct Lead(u64);

impl Lead {
    const WALK_SHIFT: u32 = 25;

    #[inline(always)]
    fn new(walk: Walk, left: u32, tile: Tile) -> Self {
        let whole = (walk & ((1 << STAMP_SHIFT) - 1)) + (u64::from(left) << LENGTH_SHIFT);
        let left = u64::from(left.div_ceil(512));
        Self(whole << Self::WALK_SHIFT | left << 15 | (tile.x as u64) << 6 | tile.y as u64)
    }

    #[inline(always)]
    fn tile(self) -> Tile {
        Tile::new((self.0 >> 6 & 511) as i32, (self.0 & 63) as i32)
    }

    #[inline(always)]
    fn is_in_range(self) -> bool {
        self.0 >> 15 & 1023 == 0
    }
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
        let mut goals = std::mem::take(&mut self.search.goals);
        goals.clear();
        let goal = |unit: usize| {
            let scope = Scope::of(me, unit);
            let least =
                1 + ground.square_within(self.value(&cast.min_range, &scope) - 2.0 * TOLERANCE);
            Goal {
                tile: self.tile(unit),
                least,
                most: ground.square_within(self.value(&cast.range, &scope)),
            }
        };
        let first = goal(target);
        let is_same_for_all = !cast.range.reads_target && !cast.min_range.reads_target;
        match any_foe {
            false => goals.push(first),
            true if is_same_for_all => goals.extend(self.foes(me).iter().map(|&foe| Goal {
                tile: self.tile(foe),
                ..first
            })),
            true => goals.extend(self.foes(me).iter().map(|&foe| goal(foe))),
        }
        let shuffle = self.pick(Step::ALL.len());
        let state = &mut self.state;
        state.search.goals = goals;
        state
            .search
            .first_step(ground, &state.occupancy, [from, first.tile], shuffle)
    }
}

impl Search {
    /// Drops the goals that no free tile could reach, and readies the approaches to the rest.
    #[inline]
    fn aim(&mut self, ground: &Ground, occupancy: &Occupancy) -> Option<()> {
        // With all its neighbours taken, a search for a goal of a melee would cover the whole ground.
        self.goals.retain(|goal| {
            let index = ground.index(goal.tile);
            let has_room =
                || !(ground.spots[index].neighbours & !occupancy.around(index)).is_empty();
            goal.most >= goal.least.max(1) && (goal.most > ground.square_within(1.0) || has_room())
        });
        let square = self
            .goals
            .iter()
            .map(|goal| goal.most)
            .max()?
            .min(ground.width.pow(2) + ground.height.pow(2)) as u32;
        match self
            .approaches
            .iter()
            .rposition(|known| known.square == square)
        {
            Some(place) => self.approaches[place..].rotate_left(1),
            None => self.approaches.push(ground.approaches(square)),
        }
        let Approaches { stride, centre, .. } = **self.approaches.last()?;
        self.origins.clear();
        self.origins.extend(
            self.goals
                .iter()
                .map(|goal| centre - goal.tile.y * stride - goal.tile.x),
        );
        Some(())
    }

    fn first_step(
        &mut self,
        ground: &Ground,
        occupancy: &Occupancy,
        [from, target]: [Tile; 2],
        shuffle: usize,
    ) -> Option<Step> {
        self.aim(ground, occupancy)?;
        if self.stamp == 0 {
            self.best = vec![u64::MAX; ground.spots.len()];
            self.stamp = u64::MAX << STAMP_SHIFT;
        }
        self.stamp -= 1 << STAMP_SHIFT;
        self.frontier.clear();
        self.best[ground.index(from)] = self.stamp;
        let distance = |tile| (squared(tile, target) as f32).sqrt();
        let start = |place: usize| {
            let step = Step::ALL[place % 8];
            let length = if step.is_diagonal() {
                std::f32::consts::SQRT_2
            } else {
                1.0
            };
            let straying =
                (64.0 * (length + distance(from.after(step)) - distance(from)) + 0.5) as u64;
            (straying << 3 | (place ^ shuffle) as u64) << 1
        };
        let mut next = self.expand(ground, occupancy, from, self.stamp, start);
        loop {
            let lead = match next {
                Some(lead) => lead,
                None => self.take_best_lead()?,
            };
            let tile = lead.tile();
            let walk = &mut self.best[ground.index(tile)];
            next = None;
            if *walk & 1 == 1 {
                *walk -= 1;
                let walk = *walk;
                if lead.is_in_range() && self.has_arrived(ground, tile) {
                    return Some(Step::ALL[((walk >> 1) as usize ^ shuffle) % 8]);
                }
                next = self.expand(ground, occupancy, tile, walk, |_| 0);
                if next.is_some_and(|next| next > lead) {
                    self.frontier.extend(next.take());
                }
            }
        }
    }

    #[inline]
    fn take_best_lead(&mut self) -> Option<Lead> {
        let (place, _) = self
            .frontier
            .iter()
            .enumerate()
            .min_by_key(|(_, lead)| **lead)?;
        Some(self.frontier.swap_remove(place))
    }

    #[inline]
    fn has_arrived(&self, ground: &Ground, tile: Tile) -> bool {
        self.goals.iter().any(|goal| {
            (goal.least..=goal.most).contains(&squared(tile, goal.tile))
                && ground.sees(tile, goal.tile)
        })
    }

    /// Follows up a walk to `tile` by each free step. Returns the best new lead, and adds the others to the frontier.
    #[inline(always)]
    fn expand(
        &mut self,
        ground: &Ground,
        occupancy: &Occupancy,
        tile: Tile,
        walk: Walk,
        extra: impl Fn(usize) -> u64,
    ) -> Option<Lead> {
        let index = ground.index(tile);
        let spot = ground.spots[index];
        let left = self.least_left(tile);
        let mut best = Lead(u64::MAX);
        for place in (spot.exits & !occupancy.around(index)).places() {
            let step @ Step([x, y]) = Step::ALL[place % 8];
            let length = ground.lengths[usize::from(spot.onto_mud.has_place(place))]
                [usize::from(step.is_diagonal())];
            let (to, longer) = (
                tile.after(step),
                walk + (u64::from(length) << LENGTH_SHIFT) + extra(place) + 1,
            );
            let known = &mut self.best[ground.index(to)];
            if longer < *known {
                *known = longer;
                let lead = Lead::new(
                    longer,
                    left[(y + 1) as usize % 4][(x + 1) as usize % 4] as u32,
                    to,
                );
                if best.0 != u64::MAX {
                    self.frontier.push(lead.max(best));
                }
                best = best.min(lead);
            }
        }
        (best.0 != u64::MAX).then_some(best)
    }

    /// The least length that is left to walk from each of a tile's neighbours, by row and column.
    #[inline(always)]
    fn least_left(&self, tile: Tile) -> [[f32; 4]; 4] {
        let approaches = self.approaches.last().expect("a search has its approaches");
        let (stride, mut least) = (approaches.stride as usize, [[f32::MAX; 4]; 4]);
        let corner = (tile.y - 1) * approaches.stride + tile.x - 1;
        for origin in &self.origins {
            let rows = &approaches.lengths[(origin + corner) as usize..][..2 * stride + 4];
            for (row, least) in least[..3].iter_mut().enumerate() {
                let lengths = &rows[row * stride..][..4];
                (0..4).for_each(|column| least[column] = lesser(least[column], lengths[column]));
            }
        }
        least
    }
}
