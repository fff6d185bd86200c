//! Step 1: a creature that is about to faint throws what it has.

use super::{Choice, Decision};
use crate::games::go::current::{Charged, Reason};

/// The life of a creature that nothing threatens yet.
const ENDLESS: i64 = i64::MAX;

impl Choice<'_> {
    #[inline]
    pub(super) fn last_chance(&self, life: i64) -> Option<Decision> {
        let Self { me, foe, .. } = self;
        let loses_a_tie = me.atk() < foe.atk() || me.hp() <= foe.fast_damage();
        if life > me.fast_turns() || (life == me.fast_turns() && !loses_a_tie) {
            return None;
        }
        let damage = |one: &&Charged| {
            let goes_twice = me.atk() > foe.atk() && me.energy() >= 2 * one.cost();
            u64::from(one.damage) * if goes_twice { 2 } else { 1 }
        };
        // The last of equals is the second.
        let strongest = me.affordable().max_by_key(damage)?;
        Some(Decision::Throw(strongest.slot, Reason::LastChance))
    }

    /// How many turns it expects to live.
    #[inline]
    pub(super) fn life(&self) -> i64 {
        let Self { me, foe, .. } = self;
        let mut life = self.look_ahead();
        if foe.fast_turns() == 1 && me.hp() <= 2 * foe.fast_damage() {
            life -= 1;
        }
        if me.hp() <= foe.fast_damage() {
            if foe.wait() > 0 {
                life = foe.wait();
            }
            let comes_soon = foe.wait() > 0 || foe.fast_turns() <= me.fast_turns() + 1;
            if me.fast_damage() < foe.hp() && comes_soon {
                life -= 1;
            }
        }
        life
    }

    /// Follows the foe's fast moves for about as long as one of its own takes.
    #[inline]
    fn look_ahead(&self) -> i64 {
        let Self { me, foe, .. } = self;
        let (mut life, mut time, mut hp, mut energy) = (ENDLESS, foe.wait(), me.hp(), foe.energy());
        if time > 0 {
            (hp, energy) = (hp - foe.fast_damage(), energy + foe.gain());
        }
        let horizon = me.fast_turns() + i64::from(me.atk() < foe.atk());
        while hp <= foe.fast_damage() || time <= horizon {
            if !me.has_shield() && foe.can_take(hp, energy) {
                let throws_first = me.atk() > foe.atk() && foe.fast_turns() % me.fast_turns() == 0;
                life = life.min(time) + i64::from(throws_first);
            }
            if hp <= foe.fast_damage() {
                return life.min(time + foe.fast_turns());
            }
            (hp, energy) = (hp - foe.fast_damage(), energy + foe.gain());
            time += foe.fast_turns();
        }
        life
    }
}
