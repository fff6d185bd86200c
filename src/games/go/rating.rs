//! The battle rating, by which both rulesets score a fight.

use crate::sim::{Health, Luck, Outcome, Score};

/// A duel that ends above this rating is won.
pub const EVEN: u32 = Score::FULL / 2;

/// From 0 to 1000. HP that a creature lacked at the start counts as damage dealt to it.
#[inline]
pub fn of(me: Health, foe: Health) -> u32 {
    let [hp, max_hp, dealt, foe_max_hp] =
        [me.hp, me.max_hp, foe.max_hp - foe.hp, foe.max_hp].map(u64::from);
    (500 * (dealt * max_hp + hp * foe_max_hp) / (max_hp * foe_max_hp)) as u32
}

pub fn score(&Outcome { sides: [a, b], .. }: &Outcome) -> Score {
    Score {
        points: [of(a, b), of(b, a)],
        luck: Luck::Graded,
    }
}
