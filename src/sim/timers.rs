//! The components that say when a fighter may next step, attack, and use each move.

use std::hint::select_unpredictable;

use bevy::prelude::*;

use super::{
    Millis,
    body::{Part, deref_to},
};

/// When a fighter may next step.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component, Default)]
pub struct StepClock {
    /// When the wait for `next_step` began.
    pub(crate) since: Millis,
    /// The fighter takes no step before this time.
    pub next_step: Millis,
    /// The earliest times for a step that only circles the target, for a dash, and for a hit and run.
    pub(crate) next_jockey: Millis,
    pub(crate) next_dash: Millis,
    pub(crate) next_skirmish: Millis,
    /// Whether the fighter has made the hit of a hit and run, and has yet to run.
    pub(crate) skirmishing: bool,
}

impl StepClock {
    /// The earliest time for the next step. A step that only `circles` must also wait for `next_jockey`.
    #[inline(always)]
    pub(crate) fn due(&self, circles: bool) -> Millis {
        self.next_step.max(select_unpredictable(
            circles,
            self.next_jockey,
            Millis::ZERO,
        ))
    }

    /// Allows no step before `until`.
    #[inline(always)]
    pub(crate) fn hold(&mut self, now: Millis, until: Millis) {
        self.since.set_if(until > self.next_step, now);
        self.next_step = self.next_step.max(until);
    }
}

/// When a fighter may next think, which is to choose a move and try it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component, Default)]
pub struct AttackClock {
    /// When the wait for `next_think` began.
    pub(crate) since: Millis,
    /// The fighter does not think before this time.
    pub next_think: Millis,
    /// The earliest time for another physical attack.
    pub(crate) next_melee: Millis,
    /// Whether the fighter has had its first think, which skips the attack roll.
    pub(crate) has_thought: bool,
}

impl AttackClock {
    /// Starts the wait for the next think.
    #[inline(always)]
    pub(crate) fn restart(&mut self, now: Millis, wait: Millis) {
        (self.since, self.next_think) = (now, now + wait);
    }
}

/// When each of a fighter's moves is ready. Moves of one name share a cooldown.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component, Default)]
pub struct Cooldowns(Vec<Cooldown>);

#[derive(Clone, Debug, PartialEq, Eq, Reflect)]
struct Cooldown {
    name: String,
    ready_at: Millis,
    /// The move's index in [`ReadyTimes`].
    slot: usize,
}

impl Cooldowns {
    /// Cooldowns that are all ready, from each move's slot and name. A shared slot takes its first move's name.
    pub(crate) fn new<'a>(moves: impl IntoIterator<Item = (usize, &'a str)>) -> Self {
        let mut all = Vec::from_iter(moves.into_iter().map(|(slot, name)| Cooldown {
            name: name.to_owned(),
            ready_at: Millis::ZERO,
            slot,
        }));
        all.sort_by_key(|one| one.slot);
        all.dedup_by_key(|one| one.slot);
        Self(all)
    }

    /// The moves of `other`, each with the ready time that its slot has in `self`.
    pub(crate) fn renamed(&self, mut other: Self) -> Self {
        for one in &mut other.0 {
            one.ready_at = self.of_slot(one.slot);
        }
        other
    }

    pub(crate) fn of_slot(&self, slot: usize) -> Millis {
        self.0
            .iter()
            .find(|one| one.slot == slot)
            .map_or(Millis::ZERO, |one| one.ready_at)
    }

    /// When the move with this name is ready, if the fighter has such a move.
    pub fn ready_at(&self, name: &str) -> Option<Millis> {
        self.iter()
            .find(|(own, _)| *own == name)
            .map(|(_, time)| time)
    }

    /// Each move's name, and when it is ready.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Millis)> {
        self.0.iter().map(|one| (one.name.as_str(), one.ready_at))
    }

    /// Each move's name, and when it is ready, as a time that you can change.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&str, &mut Millis)> {
        self.0
            .iter_mut()
            .map(|one| (one.name.as_str(), &mut one.ready_at))
    }
}

/// The ready times of [`Cooldowns`] as an array by slot, which is the copy that the rules work on.
#[derive(Clone, Copy, Debug)]
pub struct ReadyTimes<const SLOTS: usize>(pub [Millis; SLOTS]);

deref_to!(0: [Millis; SLOTS], for ReadyTimes<SLOTS>, const SLOTS);

impl<const SLOTS: usize> Default for ReadyTimes<SLOTS> {
    #[inline]
    fn default() -> Self {
        Self([Millis::ZERO; _])
    }
}

impl<const SLOTS: usize> Part for ReadyTimes<SLOTS> {
    type Component = Cooldowns;

    fn load(Cooldowns(all): &Cooldowns) -> Self {
        let mut times = Self::default();
        all.iter()
            .for_each(|one| times[one.slot % SLOTS] = one.ready_at);
        times
    }

    fn store(self, mut cooldowns: Mut<Cooldowns>) {
        let time_of = |one: &Cooldown| self[one.slot % SLOTS];
        if cooldowns.0.iter().any(|one| one.ready_at != time_of(one)) {
            cooldowns
                .0
                .iter_mut()
                .for_each(|one| one.ready_at = time_of(one));
        }
    }
}
