//! Effects of one kind on one creature. They do not add up: each keeps its own time, and the
//! strongest that is still running counts.

use arrayvec::ArrayVec;
use bevy::prelude::*;

use crate::sim::Millis;

/// How many of one kind a creature keeps, so that a fight allocates nothing for them. Only one that
/// outlasts all the stronger ones takes a place.
const MOST: usize = 16;

/// One slow or one burn that has taken hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
pub struct Affliction {
    /// The move's `effect_amount`.
    pub amount: f64,
    pub until: Millis,
    /// The place in its team of the foe that caused it.
    pub source: u8,
}

/// A creature's slows, or its burns, from the weakest and longest to the strongest and shortest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
pub struct Lingering([Affliction; MOST]);

impl Lingering {
    /// When the last of them ends.
    pub fn until(&self) -> Millis {
        self.0[0].until
    }

    /// The strongest of those that last beyond `time`.
    #[inline(always)]
    pub fn strongest_after(&self, time: Millis) -> Option<&Affliction> {
        self.running_after(time).last()
    }

    #[inline(always)]
    fn running_after(&self, time: Millis) -> impl Iterator<Item = &Affliction> {
        self.0.iter().take_while(move |one| time < one.until)
    }

    /// Adds one, and forgets any that can never be the strongest. If there is still no room, the
    /// weakest goes.
    pub fn add(&mut self, new: Affliction, now: Millis) {
        let outdoes = |a: &Affliction, b: &Affliction| a.amount >= b.amount && a.until >= b.until;
        let others = self.running_after(now).filter(|old| !outdoes(&new, old));
        let mut kept = ArrayVec::<_, { MOST + 1 }>::from_iter(others.copied());
        if !kept.iter().any(|old| outdoes(old, &new)) {
            kept.insert(kept.partition_point(|old| old.amount < new.amount), new);
        }
        let kept = &kept[kept.len().saturating_sub(MOST)..];
        self.0 = std::array::from_fn(|place| kept.get(place).copied().unwrap_or_default());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::sim::{Millis, testing::seeded};

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_strongest_that_is_running_counts(casts in prop::collection::vec((0..MOST as u32, 0..40_u32), 0..60)) {
            let (mut lingering, mut all) = (Lingering::default(), Vec::new());
            for ((amount, ms), now) in casts.into_iter().zip(0..) {
                all.push((amount, now + ms));
                lingering.add(Affliction { amount: amount.into(), until: Millis(now + ms), source: 0 }, Millis(now));
                for time in now..now + 40 {
                    let expected = all.iter().filter(|(_, until)| time < *until).map(|(amount, _)| *amount).max();
                    let counted = lingering.strongest_after(Millis(time)).map(|one| one.amount);
                    prop_assert_eq!(counted, expected.map(f64::from));
                }
            }
        }
    }
}
