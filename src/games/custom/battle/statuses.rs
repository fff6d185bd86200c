//! Statuses and items: how they stack, what they make of a unit's stats, and when they run out.

use smallvec::SmallVec;

use super::{Battle, Scope};
use crate::{
    games::custom::{
        event::Happening,
        plan::{Blocks, HP, SPEED},
        tables::{On, Stacking, Term},
    },
    sim::formula::TOLERANCE,
    text::message,
};

/// The most stacks of a status, whatever its `max_stacks`.
pub const MOST_STACKS: usize = 1000;

/// A status that a fighter has.
pub struct Held {
    /// The status's index in the plan's.
    pub status: usize,
    /// Each application that has not run out, the oldest first. There is at least one.
    pub applications: SmallVec<[Application; 1]>,
    /// When each of the status's abilities is ready.
    pub(super) ready: SmallVec<[f64; 1]>,
}

pub struct Application {
    pub amount: f64,
    /// Who applied it.
    pub credit: usize,
    pub until: f64,
    /// The value of each of the status's changes, as it was worked out on the bearer.
    values: SmallVec<[f64; 2]>,
    pub serial: u64,
}

impl Held {
    /// The application with the largest amount, and of equals the oldest.
    #[inline]
    pub(super) fn strongest(&self) -> usize {
        let is_stronger = |one: usize, other: usize| {
            self.applications[one].amount > self.applications[other].amount + TOLERANCE
        };
        (1..self.applications.len()).fold(
            0,
            |best, next| if is_stronger(next, best) { next } else { best },
        )
    }
}

impl Battle<'_> {
    /// The applications of a held status that count.
    #[inline]
    pub fn in_force<'h>(&self, held: &'h Held) -> &'h [Application] {
        match self.plan.statuses[held.status].stacking {
            Stacking::Strongest => std::slice::from_ref(&held.applications[held.strongest()]),
            _ => &held.applications,
        }
    }

    /// How many applications of a status count on a fighter.
    #[inline]
    pub(super) fn stacks(&self, fighter: usize, status: usize) -> usize {
        let held = self.fighters[fighter]
            .held
            .iter()
            .find(|held| held.status == status);
        held.map_or(0, |held| self.in_force(held).len())
    }

    /// How long a status lasts by its own `lasts`.
    #[inline]
    pub fn usual_time(&self, bearer: usize, status: usize, amount: f64) -> f64 {
        let lasts = self.plan.statuses[status].lasts.as_ref();
        lasts.map_or(f64::INFINITY, |lasts| {
            self.seconds(
                lasts,
                &Scope {
                    amount,
                    ..Scope::of(bearer, None)
                },
            )
        })
    }

    /// Applies a status, and returns whether it took. Call [`Self::work_out_stats`] afterwards.
    pub fn add_status(
        &mut self,
        bearer: usize,
        index: usize,
        credit: usize,
        amount: f64,
        lasts: f64,
    ) -> bool {
        let (status, scope) = (
            &self.plan.statuses[index],
            Scope {
                amount,
                ..Scope::of(bearer, None)
            },
        );
        let place = self.fighters[bearer]
            .held
            .iter()
            .position(|held| held.status == index);
        let most = status.max_stacks.as_ref().map_or(MOST_STACKS, |most| {
            ((self.value(most, &scope) + TOLERANCE) as usize).min(MOST_STACKS)
        });
        if most == 0 || (place.is_some() && status.stacking == Stacking::Ignore) {
            return false;
        }
        self.serial += 1;
        let mut new = Application {
            amount,
            credit,
            until: self.now + lasts,
            values: SmallVec::new(),
            serial: self.serial,
        };
        status
            .changes
            .iter()
            .for_each(|change| new.values.push(self.value(&change.value, &scope)));
        self.agenda.upkeep.wake(bearer);
        let Some(place) = place else {
            let first_due = |&ability: &usize| {
                let ability = &self.plan.abilities[ability];
                let wait = ability
                    .first
                    .as_ref()
                    .or((ability.on == On::Every).then_some(&ability.cooldown));
                self.now
                    + wait.map_or(0.0, |wait| {
                        self.seconds(wait, &Scope { stacks: 1, ..scope })
                    })
            };
            let ready = status.abilities.iter().map(first_due).collect();
            self.fighters[bearer].held.push(Held {
                status: index,
                applications: SmallVec::from_buf([new]),
                ready,
            });
            return true;
        };
        let all = &mut self.fighters[bearer].held[place].applications;
        match status.stacking {
            Stacking::Replace => all.clear(),
            // An application that could never count again is dropped, so that an aura does not pile them up.
            Stacking::Strongest
                if all
                    .iter()
                    .any(|old| old.amount >= new.amount && old.until >= new.until) =>
            {
                return true;
            }
            Stacking::Strongest => {
                all.retain(|old| old.amount + TOLERANCE >= new.amount || old.until > new.until)
            }
            _ => {}
        }
        all.drain(..(all.len() + 1).saturating_sub(most));
        all.push(new);
        true
    }

    /// Ends the applications that have run out.
    #[inline]
    pub(super) fn expire(&mut self, me: usize) {
        let (now, mut has_changed, mut place) = (self.now, false, 0);
        while let Some(held) = self.fighters[me].held.get_mut(place) {
            let before = held.applications.len();
            held.applications.retain(|one| one.until > now + TOLERANCE);
            has_changed |= held.applications.len() != before;
            if held.applications.is_empty() {
                let status = &self.plan.statuses[self.fighters[me].held.remove(place).status].name;
                self.tell(me, None, |_| Happening::Expire {
                    status: status.clone(),
                });
            } else {
                place += 1;
            }
        }
        if has_changed {
            self.work_out_stats(me);
        }
    }

    /// Works out a fighter's stats, blocks and triggers anew, after its statuses have changed.
    pub fn work_out_stats(&mut self, me: usize) {
        let plan = self.plan;
        let (most_hp, speed, blocked) = (
            self.stat(me, HP.max()),
            self.stat(me, SPEED),
            self.fighters[me].blocks,
        );
        let (mut blocks, mut triggers) = (Blocks::NONE, self.blueprint(me).triggers);
        // For each stat: the sum of the adds, the sum of the percentages, and the product of the factors.
        let mut terms =
            SmallVec::<[[f64; 3]; 8]>::from_elem([0.0, 0.0, 1.0], plan.changeable.len());
        for held in &self.fighters[me].held {
            let status = &plan.statuses[held.status];
            blocks = blocks.with(status.blocks);
            triggers |= status.triggers;
            for application in self.in_force(held) {
                for (change, value) in status.changes.iter().zip(&application.values) {
                    let [adds, percentages, factors] = &mut terms[change.stat];
                    match change.term {
                        Term::Add => *adds += value,
                        Term::Percentage => *percentages += value,
                        Term::Factor => *factors *= value,
                    }
                }
            }
        }
        for (&slot, &[adds, percentages, factors]) in plan.changeable.iter().zip(&terms) {
            let value = (self.stat(me, self.base_slot(slot)) + adds)
                * (1.0 + percentages / 100.0)
                * factors;
            *self.stat_mut(me, slot) = if value.is_finite() {
                value
            } else {
                self.overflow(me, slot)
            };
        }
        self.fit_pools(me, most_hp);
        (self.fighters[me].blocks, self.fighters[me].triggers) = (blocks, triggers);
        self.agenda.upkeep.wake(me);
        if blocks != blocked || self.stat(me, SPEED) != speed {
            self.agenda.alert(me);
            self.break_windup(me);
        }
        if blocks.meets(Blocks::TARGET) != blocked.meets(Blocks::TARGET) {
            self.list_quarry(self.side(me));
        }
    }

    /// Keeps each pool within its maximum. A rise in the most HP gives as much HP, and a fall never kills.
    #[inline]
    fn fit_pools(&mut self, me: usize, old_most_hp: f64) {
        let most_hp = self.stat(me, HP.max()).max(old_most_hp.min(1.0));
        *self.stat_mut(me, HP.max()) = most_hp;
        if self.fighters[me].stands && most_hp > old_most_hp {
            *self.stat_mut(me, HP.0) += most_hp - old_most_hp;
        }
        for pool in self.plan.lexicon.pools() {
            *self.stat_mut(me, pool.0) =
                self.stat(me, pool.0).min(self.capacity(me, pool)).max(0.0);
        }
    }

    #[cold]
    fn overflow(&self, me: usize, slot: usize) -> f64 {
        let (unit, stat, time) = (
            &self.blueprint(me).unit.name,
            &self.plan.lexicon.stats[slot],
            self.time(),
        );
        self.fail(|| {
            message!(
                "custom-error-stat-overflow",
                unit,
                stat,
                time = time.to_string()
            )
            .into()
        });
        0.0
    }

    /// Sets a fighter's stat as it is before any status or item.
    pub fn set_base_stat(&mut self, me: usize, slot: usize, value: f64) {
        let old_most_hp = self.stat(me, HP.max());
        *self.stat_mut(me, self.base_slot(slot)) = value;
        if !self.plan.changeable.contains(&slot) {
            *self.stat_mut(me, slot) = value;
            self.fit_pools(me, old_most_hp);
        }
        self.work_out_stats(me);
    }

    /// Sets when one of a fighter's own abilities is ready.
    pub fn set_ready(&mut self, me: usize, ability_slot: usize, time: f64) {
        *self.stat_mut(me, self.ready_slot(ability_slot)) = time;
    }
}
