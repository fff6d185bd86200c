//! A side whose counts need not be whole, and the whole armies that a run rounds it to.

use itertools::Itertools;

use super::{Member, Seed, Side, Sides, Spec, formula::TOLERANCE, mix};
use crate::data::names;

/// So many of each kind of member, such as 12.5 archers and 6.25 spearmen.
#[derive(Clone, Debug, PartialEq)]
pub struct Force {
    /// In the order in which they were first written. There is at least one.
    pub kinds: Vec<(Member, f64)>,
}

impl Force {
    /// The members of a fighter string, counted by kind.
    pub fn of(spec: &Spec) -> Self {
        let mut kinds = Vec::<(Member, f64)>::new();
        for member in &spec.members {
            match kinds.iter_mut().find(|(known, _)| known == member) {
                Some((_, count)) => *count += 1.0,
                None => kinds.push((member.clone(), 1.0)),
            }
        }
        Self { kinds }
    }

    /// How many members it has in all.
    pub fn size(&self) -> f64 {
        self.kinds.iter().map(|(_, count)| count).sum()
    }

    pub fn times(&self, factor: f64) -> Self {
        let kind = |(member, count): &(Member, f64)| (member.clone(), factor * count);
        Self {
            kinds: self.kinds.iter().map(kind).collect(),
        }
    }

    /// The count of the first kind, of the first two together, and so on.
    fn running_totals(&self) -> impl Iterator<Item = f64> {
        self.kinds.iter().scan(0.0, |total, (_, count)| {
            *total += count;
            let is_whole = (*total - total.round()).abs() < TOLERANCE;
            Some(if is_whole { total.round() } else { *total })
        })
    }

    /// The whole army for a `roll` from 0 up to 1. Over all rolls, each kind has its exact count on average.
    /// The one roll serves every kind, so the size is never off by a whole member.
    pub fn rounded(&self, roll: f64) -> Spec {
        let mut members = Vec::new();
        for ((member, _), total) in self.kinds.iter().zip(self.running_totals()) {
            members.resize((total + roll) as usize, member.clone());
        }
        Spec { members }
    }

    /// The whole army that comes nearest.
    pub fn nearest(&self) -> Spec {
        self.rounded(0.5)
    }

    /// The fighter strings of the whole armies that two sides become in the fight with this `seed`, or else the nearest.
    pub fn fighters(sides: Sides<&Self>, seed: Option<Seed>) -> Sides<String> {
        let rolls = seed.map_or([0.5; 2], |seed| rolls(sides.map(Self::id), seed));
        Side::each(|side| format!("{:#}", sides[side].rounded(rolls[side])))
    }

    /// Every army that [`Self::rounded`] can give, each with the least roll that gives it.
    pub fn roundings(&self) -> Vec<(f64, Spec)> {
        let steps = self.running_totals().map(|total| total.ceil() - total);
        let rolls = steps.chain([0.0, 1.0]).sorted_by(f64::total_cmp).dedup();
        let rounding = |(least, next): (f64, f64)| (least, self.rounded((least + next) / 2.0));
        rolls.tuple_windows().map(rounding).collect()
    }

    /// The number that seeds this side's rolls. It ignores counts and keys, so an edit meets the same dice.
    pub fn id(&self) -> u64 {
        names::id_of(&names::fold(&self.kinds[0].0.name))
    }
}

/// The roll that rounds each side in one fight. Each has the same roll whichever side it takes.
pub fn rolls(ids: Sides<u64>, Seed { seed, run }: Seed) -> Sides<f64> {
    let parts = [
        ids[0].min(ids[1]),
        ids[0].max(ids[1]),
        run.unwrap_or(u64::MAX),
    ];
    let fight = parts
        .into_iter()
        .fold(mix(!seed), |hash, part| mix(hash ^ part));
    ids.map(|id| (mix(fight ^ id) >> 32) as f64 / (1_u64 << 32) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn force(text: &str, factor: f64) -> Force {
        Force::of(&text.parse().unwrap()).times(factor)
    }

    #[test]
    fn each_kind_has_its_exact_count_on_average() {
        // 8.5 archers and 4.25 spearmen: the running totals are 8.5 and 12.75.
        let roundings = force("archer+spearman+archer", 4.25).roundings();
        let texts = Vec::from_iter(
            roundings
                .iter()
                .map(|(roll, spec)| (*roll, format!("{spec:#}"))),
        );
        let expected = [
            (0.0, "archer*8+spearman*4"),
            (0.25, "archer*8+spearman*5"),
            (0.5, "archer*9+spearman*4"),
        ];
        assert_eq!(texts, expected.map(|(roll, text)| (roll, text.to_owned())));
    }

    #[test]
    fn a_count_that_is_whole_but_for_rounding_is_never_rounded() {
        assert_eq!(force("ox*3", 0.7 / 0.1).roundings().len(), 1);
    }

    #[test]
    fn a_side_has_the_same_roll_on_either_side_and_its_rolls_are_even() {
        let of_run = |ids, run| rolls(ids, Seed::of_run(3, run));
        assert_eq!(of_run([1, 2], 9)[0], of_run([2, 1], 9)[1]);
        let both_low =
            (0..10_000).filter(|&run| of_run([1, 2], run).iter().all(|&roll| roll < 0.3));
        // 9% of 10,000, within three standard deviations of 29.
        assert!((813..987).contains(&both_low.count()));
    }
}
