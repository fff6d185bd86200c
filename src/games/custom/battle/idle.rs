//! How long each fighter has an attack ready and nobody to cast it at. No rule reads this: it is for a measure.

use super::Battle;
use crate::sim::Millis;

#[derive(Default)]
pub struct Idleness {
    /// The sum of the idle times that have ended.
    past_ms: u64,
    since: Option<Millis>,
}

impl Idleness {
    pub fn set(&mut self, is_idle: bool, now: Millis) {
        (self.past_ms, self.since) = (self.until(now), is_idle.then_some(now));
    }

    /// The idle time in all, in ms.
    pub fn until(&self, now: Millis) -> u64 {
        self.past_ms + self.since.map_or(0, |since| (now - since).0.into())
    }
}

impl Battle<'_> {
    /// Notes whether a fighter that is free is idle, given whether it has found something to cast.
    #[inline(never)]
    pub(super) fn note_idleness(&mut self, me: usize, can_cast: bool) {
        let mut attacks = self
            .blueprint(me)
            .attacks
            .iter()
            .map(|&attack| &self.plan.abilities[attack]);
        // A cost may throw the dice, and a measure must not use up a roll.
        let dice = self.dice.borrow().clone();
        let is_idle = !can_cast && attacks.any(|attack| self.is_ready(me, attack));
        self.dice.replace(dice);
        let now = self.time();
        self.fighters[me].idle.set(is_idle, now);
    }
}
