//! The components that say when a creature may next do each thing.

use std::hint::select_unpredictable as select;

use bevy::prelude::Component;

use super::{Attack, Plan, plan::Ranks};
use crate::{games::pokewg::catalogue::Species, sim::Millis};

const SLOTS: usize = Species::MOST_MOVES + 1;

#[derive(Component, Clone, Debug, Default)]
pub struct StepClock {
    /// When the wait for `next_step` began.
    pub since: Millis,
    pub next_step: Millis,
    pub next_jockey: Millis,
    pub next_dash: Millis,
    pub next_skirmish: Millis,
    /// It has hit, and has yet to run.
    pub skirmishing: bool,
}

impl StepClock {
    /// Allows no step before `until`.
    #[inline(always)]
    pub fn hold(&mut self, now: Millis, until: Millis) {
        self.since = select(until > self.next_step, now, self.since);
        self.next_step = self.next_step.max(until);
    }
}

#[derive(Component, Clone, Debug, Default)]
pub struct AttackClock {
    pub next_think: Millis,
    /// The earliest time for another physical attack.
    pub next_melee: Millis,
    /// Until it has, its next think skips the roll.
    pub has_thought: bool,
}

/// When each of a creature's attacks is ready.
#[derive(Component, Clone, Debug)]
pub struct Cooldowns {
    /// By [`Attack::slot`].
    ready_at: [Millis; SLOTS],
    /// The moves that are cooling, as counted when the last one was ready. Counting again can wait
    /// until `next_ready`, so a think need not look at each move.
    cooling: Ranks,
    next_ready: Millis,
}

impl Default for Cooldowns {
    fn default() -> Self {
        Self {
            ready_at: [Millis::ZERO; _],
            cooling: Ranks::NONE,
            next_ready: Millis::NEVER,
        }
    }
}

impl Cooldowns {
    #[inline(always)]
    pub fn ready_at(&self, attack: &Attack) -> Millis {
        self.ready_at[attack.slot % SLOTS]
    }

    #[inline(always)]
    pub fn start(&mut self, attack: &Attack, now: Millis) {
        self.ready_at[attack.slot % SLOTS] = now + attack.cooldown;
        // The basic attack comes back so often that it is left out of the count.
        self.cooling = self.cooling | attack.namesakes;
        self.next_ready = self.next_ready.min(select(
            attack.is_basic,
            Millis::NEVER,
            now + attack.cooldown,
        ));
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

    /// Gives back time for which they stood still. Recount afterwards.
    pub fn resume(&mut self, stopped_at: Millis, now: Millis) {
        for ready_at in self
            .ready_at
            .iter_mut()
            .filter(|ready_at| **ready_at > stopped_at)
        {
            *ready_at = *ready_at + (now - stopped_at);
        }
    }

    /// Must be called when the plan changes, since its order may have.
    #[inline(always)]
    pub fn recount(&mut self, plan: &Plan, now: Millis) {
        (self.cooling, self.next_ready) = (Ranks::NONE, Millis::NEVER);
        for (rank, attack) in plan.attacks[..plan.basic_rank()].iter().enumerate() {
            let ready_at = self.ready_at(attack);
            self.cooling = self.cooling | Ranks::one_if(rank, now < ready_at);
            self.next_ready = self
                .next_ready
                .min(select(now < ready_at, ready_at, Millis::NEVER));
        }
    }
}
