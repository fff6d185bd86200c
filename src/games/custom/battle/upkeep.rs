//! Step 1 of a tick: pools regenerate, `start` abilities land, `every` abilities come due, and statuses expire.

use super::{Battle, Cause, Scope};
use crate::games::custom::{event::Happening, plan::Pool, tables::On};

impl Battle<'_> {
    #[inline]
    pub(super) fn upkeep(&mut self) {
        if !self.agenda.upkeep.has_any(self.tick) {
            return;
        }
        let mut from = 0;
        while !self.plan.regenerating.is_empty()
            && let Some(me) = self.agenda.upkeep.next_due(from, self.tick)
        {
            self.regenerate(me);
            from = me + 1;
        }
        self.start_newcomers();
        self.take_turns(
            |agenda| &mut agenda.upkeep,
            |battle, me| {
                if !battle.fighters[me].is_new {
                    battle.set_off(Cause {
                        on: On::Every,
                        scope: Scope::of(me, None),
                    });
                }
                battle.expire(me);
                battle.next_upkeep(me)
            },
        );
    }

    #[inline]
    fn regenerate(&mut self, me: usize) {
        for &pool in &self.plan.regenerating {
            if self.is_regenerating(me, pool)
                && self.fighters[me].stands
                && !self.fighters[me].is_new
            {
                let gained = self.stat(me, pool.regen()) * self.agenda.tick_length;
                self.set_pool(me, pool, self.stat(me, pool.0) + gained, None);
            }
        }
    }

    /// Whether a pool's regeneration would change it.
    #[inline]
    fn is_regenerating(&self, me: usize, pool: Pool) -> bool {
        let (rate, value) = (self.stat(me, pool.regen()), self.stat(me, pool.0));
        (rate > 0.0 && value < self.capacity(me, pool)) || (rate < 0.0 && value > 0.0)
    }

    /// Begins the first tick of those who have entered since the last. Whom they summon waits for the next.
    #[inline]
    fn start_newcomers(&mut self) {
        let end = self.fighters.len();
        let newcomers = end - std::mem::take(&mut self.newcomers)..end;
        if self.tick == 0 {
            newcomers.clone().for_each(|me| {
                self.tell(me, None, |battle| Happening::Enter {
                    tile: battle.tile(me),
                })
            });
        }
        for me in newcomers {
            self.fighters[me].is_new = false;
            if !self.fighters[me].is_gone {
                self.set_off(Cause {
                    on: On::Start,
                    scope: Scope::of(me, None),
                });
            }
        }
    }

    /// When a fighter next needs upkeep.
    #[inline]
    fn next_upkeep(&self, me: usize) -> f64 {
        let (fighter, abilities) = (&self.fighters[me], &self.plan.abilities);
        if fighter.is_new
            || self
                .plan
                .regenerating
                .iter()
                .any(|&pool| self.is_regenerating(me, pool))
        {
            return self.now;
        }
        let expiries = fighter
            .held
            .iter()
            .flat_map(|held| &held.applications)
            .map(|one| one.until);
        let next = expiries.fold(f64::INFINITY, f64::min);
        if fighter.triggers & On::Every.bit() == 0 {
            return next;
        }
        let own = self
            .blueprint(me)
            .abilities
            .iter()
            .map(|&index| (index, self.ready_at(me, &abilities[index])));
        let of_statuses = fighter.held.iter().flat_map(|held| {
            self.plan.statuses[held.status]
                .abilities
                .iter()
                .copied()
                .zip(held.ready.iter().copied())
        });
        let beats = own
            .chain(of_statuses)
            .filter(|&(index, _)| abilities[index].on == On::Every);
        beats.map(|(_, ready)| ready).fold(next, f64::min)
    }
}
