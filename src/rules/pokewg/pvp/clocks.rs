//! The components that say when a creature may next do each thing.

use bevy::prelude::Component;

use super::Attack;
use crate::{battle::Millis, dex::Species};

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
    pub fn hold(&mut self, now: Millis, until: Millis) {
        if until > self.next_step {
            (self.since, self.next_step) = (now, until);
        }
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

/// When each of a creature's attacks is ready, by [`Attack::slot`].
#[derive(Component, Clone, Debug)]
pub struct Cooldowns([Millis; Species::MOST_MOVES + 1]);

impl Default for Cooldowns {
    fn default() -> Self {
        Self([Millis::ZERO; _])
    }
}

impl Cooldowns {
    pub fn ready_at(&self, attack: &Attack) -> Millis {
        self.0[attack.slot]
    }

    pub fn start(&mut self, attack: &Attack, now: Millis) {
        self.0[attack.slot] = now + attack.cooldown;
    }
}
