//! Which of a creature's attacks are ready, in a form that a think can ask quickly.

use std::hint::select_unpredictable as select;

use bevy::prelude::Mut;

use super::plan::{Attack, Plan, Ranks};
use crate::{
    games::pokewg::catalogue::Species,
    sim::{Cooldowns, Millis, ReadyTimes, body::Part},
};

const SLOTS: usize = Species::MOST_MOVES + 1;

/// A creature's [`Cooldowns`], with a count of the moves that are cooling.
#[derive(Clone, Copy, Debug)]
pub struct Cooling {
    /// By [`Attack::slot`].
    ready_at: ReadyTimes<SLOTS>,
    /// The moves that were cooling at the last count, and those used since. The next count can wait
    /// until `next_ready`, so a think need not look at each move.
    cooling: Ranks,
    next_ready: Millis,
}

impl Default for Cooling {
    #[inline]
    fn default() -> Self {
        Self {
            ready_at: ReadyTimes::default(),
            cooling: Ranks::NONE,
            next_ready: Millis::NEVER,
        }
    }
}

impl Part for Cooling {
    type Component = Cooldowns;

    /// Any system may have changed the times, so they are counted afresh.
    fn load(cooldowns: &Cooldowns) -> Self {
        Self {
            ready_at: Part::load(cooldowns),
            cooling: Ranks::NONE,
            next_ready: Millis::ZERO,
        }
    }

    fn store(self, cooldowns: Mut<Cooldowns>) {
        self.ready_at.store(cooldowns);
    }
}

impl Cooling {
    #[inline(always)]
    pub fn ready_at(&self, attack: &Attack) -> Millis {
        self.ready_at[attack.slot % SLOTS]
    }

    #[inline(always)]
    pub fn start(&mut self, attack: &Attack, now: Millis) {
        self.ready_at[attack.slot % SLOTS] = now + attack.cooldown;
        // The basic attack comes back so often that it is left out of the count.
        self.cooling = self.cooling | attack.namesakes;
        let counted = select(attack.is_basic, Millis::NEVER, now + attack.cooldown);
        self.next_ready = self.next_ready.min(counted);
    }

    /// The attacks that are ready.
    #[inline(always)]
    pub fn ready(&mut self, plan: &Plan, now: Millis) -> Ranks {
        if now >= self.next_ready {
            self.recount(plan, now);
        }
        let basic = plan.basic_rank();
        plan.all & !(self.cooling | Ranks::one_if(basic, now < self.ready_at[basic % SLOTS]))
    }

    /// Puts off each cooldown by the time for which it was paused. Call [`Self::recount`] afterwards.
    pub fn resume(&mut self, stopped_at: Millis, now: Millis) {
        for ready_at in self.ready_at.iter_mut().filter(|time| **time > stopped_at) {
            *ready_at = ready_at.saturating_add(now - stopped_at);
        }
    }

    /// Counts the cooling moves afresh. Call it when the plan changes, since their ranks may have.
    #[inline(always)]
    pub fn recount(&mut self, plan: &Plan, now: Millis) {
        (self.cooling, self.next_ready) = (Ranks::NONE, Millis::NEVER);
        for (rank, attack) in plan.attacks[..plan.basic_rank()].iter().enumerate() {
            let ready_at = self.ready_at(attack);
            self.cooling = self.cooling | Ranks::one_if(rank, now < ready_at);
            let counted = select(now < ready_at, ready_at, Millis::NEVER);
            self.next_ready = self.next_ready.min(counted);
        }
    }
}
