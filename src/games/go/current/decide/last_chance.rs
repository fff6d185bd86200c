//! Step 1: a creature that is about to faint throws what it has.

use arrayvec::ArrayVec;

use super::{Choice, Decision};
use crate::games::go::current::{Charged, Reason};

/// The life of a creature that nothing threatens yet.
const ENDLESS: i64 = i64::MAX;
/// The game's own moves come to a few dozen futures. With very slow or very cheap ones there is no end to them.
const MOST_FUTURES: usize = 200;

/// What the foe may have done to the creature that decides, some turns on.
#[derive(Clone, Copy)]
struct Future {
    time: i64,
    hp: i64,
    shields: u32,
    foe_energy: i64,
}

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
        // Of equals, this is the last in order.
        let strongest = me.affordable().max_by_key(damage)?;
        Some(Decision::Throw(strongest.slot, Reason::LastChance))
    }

    /// Throws the first if that knocks out a foe with no shield, and the fast move would not.
    #[inline]
    pub(super) fn finish_off(&self) -> Option<Decision> {
        let Self { me, foe, first, .. } = self;
        let is_needed = (me.fast_damage() + 1..=first.damage.into()).contains(&foe.hp());
        (is_needed && !foe.has_shield() && me.can_afford(first) && !first.is_reckless)
            .then_some(Decision::Throw(first.slot, Reason::Knockout))
    }

    /// How many turns it expects to live.
    #[inline]
    pub(super) fn life(&self) -> i64 {
        let Self {
            me, foe, foe_wait, ..
        } = *self;
        let mut life = self.look_ahead();
        if foe.fast_turns() == 1 && me.hp() <= 2 * foe.fast_damage() {
            life -= 1;
        }
        if me.hp() <= foe.fast_damage() {
            if foe_wait > 0 {
                life = foe_wait;
            }
            let comes_soon = foe_wait > 0 || foe.fast_turns() <= me.fast_turns() + 1;
            if me.fast_damage() < foe.hp() && comes_soon {
                life -= 1;
            }
        }
        life
    }

    /// Follows what the foe can do for about as long as one of its own fast moves takes, the newest future first.
    #[inline]
    fn look_ahead(&self) -> i64 {
        let Self { me, foe, .. } = self;
        let after_fast_move = |from: Future, turns: i64| Future {
            time: from.time + turns,
            hp: from.hp - foe.fast_damage(),
            foe_energy: from.foe_energy + foe.gain(),
            ..from
        };
        let mut future = Future {
            time: 0,
            hp: me.hp(),
            shields: me.shields.0,
            foe_energy: foe.energy(),
        };
        if self.foe_wait > 0 {
            future = after_fast_move(future, self.foe_wait);
        }
        let horizon = me.fast_turns() + i64::from(me.atk() < foe.atk());
        let (mut life, mut waiting) = (ENDLESS, ArrayVec::new());
        for _ in 0..MOST_FUTURES {
            if future.hp > foe.fast_damage() && future.time > horizon {
                let Some(next) = waiting.pop() else { break };
                future = next;
                continue;
            }
            if future.foe_energy >= foe.moves.least_cost.into()
                && self.add_foes_throws(future, &mut waiting)
            {
                let throws_first = me.atk() > foe.atk() && foe.fast_turns() % me.fast_turns() == 0;
                life = life.min(future.time) + i64::from(throws_first);
            }
            if future.hp <= foe.fast_damage() {
                return life.min(future.time + foe.fast_turns());
            }
            future = after_fast_move(future, foe.fast_turns());
        }
        life
    }

    /// Adds the future after each throw that the foe may make. Stops at one that knocks out, and says so.
    fn add_foes_throws(
        &self,
        from: Future,
        waiting: &mut ArrayVec<Future, { 3 * MOST_FUTURES }>,
    ) -> bool {
        let after = |cost: i64, damage: u32| Future {
            time: from.time + 1,
            hp: from.hp - i64::from(damage),
            shields: from.shields.saturating_sub(1),
            foe_energy: from.foe_energy - cost,
        };
        let foe = self.foe;
        if from.shields > 0 {
            let damage = self.tuning.base.shielded_damage;
            waiting.push(after(foe.moves.least_cost.into(), damage));
            return false;
        }
        for one in foe.charged().filter(|one| one.cost() <= from.foe_energy) {
            if i64::from(one.damage) >= from.hp {
                return true;
            }
            waiting.push(after(one.cost(), one.damage));
        }
        false
    }
}
