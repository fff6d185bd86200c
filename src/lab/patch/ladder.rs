//! The base stats that one creature may be given, in order from the weakest to the strongest.
//!
//! Every rung keeps the creature's classes, its budget and its shape: stats that were equal stay
//! equal, and none overtakes another. So the search has only one number to find for each creature.

use std::iter::{successors, zip};

use itertools::Itertools;
use libm::log;

use crate::lab::order::sorted_by;

/// The largest base stat that any catalogue takes.
pub const MOST_STAT: u32 = 9999;
/// Large stats move by more than a point at a time, so that a ladder has a few hundred rungs at most.
const GRAINS_IN_A_STAT: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Rung {
    pub stats: Vec<u32>,
    /// What these stats are predicted to add to the logarithm of the creature's odds.
    pub strength: f64,
}

/// The constraints that every rung of a ladder must meet.
pub struct Limits<'a> {
    pub base: &'a [u32],
    /// For each stat, what a change of 1% adds to the strength, times 100.
    pub worths: &'a [f64],
    /// The share by which each stat may change.
    pub budget: f64,
    pub keeps_total: bool,
    pub keeps_classes: &'a dyn Fn(&[u32]) -> bool,
}

pub struct Ladder {
    pub rungs: Vec<Rung>,
    /// The index of the rung with the creature's unchanged stats.
    pub home: usize,
}

impl Ladder {
    pub fn new(limits: &Limits) -> Self {
        let home = Rung {
            stats: limits.base.to_vec(),
            strength: 0.0,
        };
        let climb = |way| successors(Some(home.clone()), move |rung| limits.next(rung, way));
        let mut rungs = Vec::from_iter(climb(-1));
        rungs.reverse();
        let home = rungs.len() - 1;
        rungs.extend(climb(1).skip(1));
        Self { rungs, home }
    }

    /// The place of the rung that is nearest to this strength.
    pub fn nearest(&self, strength: f64) -> usize {
        let distance = |place: &usize| (self.rungs[*place].strength - strength).abs();
        (0..self.rungs.len())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or(self.home)
    }
}

impl Limits<'_> {
    /// The next rung up, if `way` is 1, or down, if it is −1.
    fn next(&self, from: &Rung, way: i64) -> Option<Rung> {
        let levels = Vec::from_iter(self.base.iter().copied().sorted_unstable().dedup());
        let grain = |level: u32| i64::from(level.div_ceil(GRAINS_IN_A_STAT).max(1));
        let step = grain(*levels.last()?);
        let count = |level: u32| self.base.iter().filter(|&&own| own == level).count() as i64;
        // A move adds some points to each stat of one level, or of two.
        let mut rungs = Vec::new();
        for &level in &levels {
            if !self.keeps_total {
                rungs.extend(self.moved(from, &[(level, way * grain(level))]));
                continue;
            }
            for &other in levels.iter().filter(|&&other| other != level) {
                let points = [(level, step * count(other)), (other, -step * count(level))];
                rungs.extend(self.moved(from, &points));
            }
        }
        rungs.retain(|rung| way as f64 * (rung.strength - from.strength) > 0.0);
        let change = |stats: &[u32], from: &[u32], place: usize| {
            f64::from(stats[place].abs_diff(from[place])) / f64::from(self.base[place].max(1))
        };
        let places = || 0..self.base.len();
        let cost = |Rung { stats, strength }: &Rung| match self.keeps_total {
            // Prefer the least change for the strength that it gains.
            true => {
                let changes = places().map(|place| change(stats, &from.stats, place));
                changes.sum::<f64>() / (strength - from.strength).abs()
            }
            // Prefer the level of stats that has fallen farthest behind the others.
            false => places()
                .filter(|&place| stats[place] != from.stats[place])
                .map(|place| {
                    change(stats, self.base, place) + change(&from.stats, self.base, place)
                })
                .fold(0.0, f64::max),
        };
        let mut cheapest_first = sorted_by(rungs, cost).into_iter();
        cheapest_first.find(|rung| (self.keeps_classes)(&rung.stats))
    }

    /// The rung after adding `points`, each (base value, points). `None` if it breaks the budget or the shape.
    fn moved(&self, from: &Rung, points: &[(u32, i64)]) -> Option<Rung> {
        let stat = |(&base, &now): (&u32, &u32)| {
            let own = points.iter().find(|(level, _)| *level == base);
            let points = own.map_or(0, |(_, points)| *points);
            let new = u32::try_from(i64::from(now) + points).ok()?;
            let is_allowed = f64::from(new.abs_diff(base)) <= self.budget * f64::from(base) + 1e-9;
            (is_allowed && (base.min(1)..=MOST_STAT).contains(&new)).then_some(new)
        };
        let stats: Option<Vec<u32>> = zip(self.base, &from.stats).map(stat).collect();
        let stats = stats?;
        let each = || zip(self.base, &stats);
        let keeps_order = each()
            .all(|(base, new)| each().all(|(other, other_new)| base <= other || new >= other_new));
        let gains = each().zip(self.worths).map(|((&base, &new), worth)| {
            worth * log(f64::from(new.max(1)) / f64::from(base.max(1)))
        });
        let strength = gains.sum();
        keeps_order.then_some(Rung { stats, strength })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ladder(
        base: &[u32],
        worths: &[f64],
        keeps_total: bool,
        keeps_classes: &dyn Fn(&[u32]) -> bool,
    ) -> Vec<Vec<u32>> {
        let limits = Limits {
            base,
            worths,
            budget: 0.1,
            keeps_total,
            keeps_classes,
        };
        Ladder::new(&limits)
            .rungs
            .into_iter()
            .map(|rung| rung.stats)
            .collect()
    }

    #[test]
    fn stats_grow_in_proportion_and_equal_ones_together() {
        assert_eq!(
            ladder(&[20, 10, 10], &[1.0; 3], false, &|_| true),
            [
                [18, 9, 9],
                [19, 9, 9],
                [19, 10, 10],
                [20, 10, 10],
                [21, 10, 10],
                [21, 11, 11],
                [22, 11, 11]
            ]
        );
    }

    #[test]
    fn with_the_total_kept_points_go_to_the_stat_that_is_worth_more_until_it_would_overtake() {
        assert_eq!(
            ladder(&[20, 23], &[5.0, 1.0], true, &|_| true),
            [[18, 25], [19, 24], [20, 23], [21, 22]]
        );
    }

    #[test]
    fn no_rung_leaves_the_class() {
        let rungs = ladder(&[100, 80], &[1.0; 2], false, &|stats| {
            4 * stats[0] >= 5 * stats[1]
        });
        assert!(rungs.iter().all(|stats| 4 * stats[0] >= 5 * stats[1]));
        assert_eq!(
            [&rungs[0], &rungs[rungs.len() - 1]],
            [&[90, 72], &[110, 88]]
        );
    }
}
