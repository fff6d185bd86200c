//! Abilities that a unit does not choose: those of its own and of its statuses that something sets off.

use smallvec::SmallVec;

use super::{Battle, Scope, Use};
use crate::{
    games::custom::{
        event::Happening,
        plan::{AbilityPlan, HP},
        tables::On,
    },
    sim::formula::TOLERANCE,
};

/// Something that sets off the abilities of `scope.me`.
#[derive(Clone, Copy)]
pub struct Cause {
    pub on: On,
    pub scope: Scope,
}

impl Battle<'_> {
    /// Notes a cause for step 4, if any ability in this fight could answer it.
    #[inline(always)]
    pub(super) fn note(&mut self, cause: Cause) {
        // A fighter may yet get a status that answers it before step 4.
        if (self.blueprint(cause.scope.me).triggers | self.plan.triggers_of_statuses)
            & cause.on.bit()
            != 0
        {
            self.causes.push(cause);
        }
    }

    /// A fighter has no HP left. It keeps its tile, and lands what it has due, until step 5.
    pub(super) fn fall(&mut self, me: usize, killer: Option<usize>) {
        let side = self.side(me);
        *self.stat_mut(me, HP.0) = 0.0;
        self.fighters[me].stands = false;
        self.standing[side] -= 1;
        self.fallen += 1;
        self.drop_from_quarry(me);
        self.tell(me, None, |_| Happening::Faint);
        if let Some(killer) = killer.filter(|&killer| self.side(killer) != side) {
            self.note(Cause {
                on: On::Kill,
                scope: Scope::of(killer, me),
            });
        }
        self.note(Cause {
            on: On::Death,
            scope: Scope::of(me, killer),
        });
    }

    /// Step 4: triggers land in the order of their causes, which they may add to.
    #[inline]
    pub(super) fn set_off_triggers(&mut self) {
        let mut next = 0;
        while let Some(&cause) = self.causes.get(next) {
            if !self.fighters[cause.scope.me].is_gone {
                self.set_off(cause);
            }
            next += 1;
        }
        self.causes.clear();
    }

    /// Uses each of a fighter's abilities that answers a cause: its own, and then those of its statuses.
    pub(super) fn set_off(&mut self, Cause { on, scope }: Cause) {
        let (me, plan) = (scope.me, self.plan);
        if self.fighters[me].triggers & on.bit() == 0 {
            return;
        }
        // A status that one of these abilities applies does not answer the same cause.
        let statuses = self.fighters[me].held.iter().map(|held| held.status);
        let statuses = SmallVec::<[usize; 4]>::from_iter(
            statuses.filter(|&status| !plan.statuses[status].abilities.is_empty()),
        );
        for &index in &self.blueprint(me).abilities {
            let ability = &plan.abilities[index];
            if ability.on == on
                && let Some((scope, ready)) =
                    self.try_to_use(ability, scope, self.ready_at(me, ability))
            {
                self.set_ready(me, ability.slot, ready);

                self.act_on(Use::new(index, scope, me));
            }
        }
        for status in statuses {
            for &index in plan.statuses[status]
                .abilities
                .iter()
                .filter(|&&index| plan.abilities[index].on == on)
            {
                self.set_off_in_status(index, status, scope);
            }
        }
    }

    fn set_off_in_status(&mut self, index: usize, status: usize, scope: Scope) {
        let (me, ability) = (scope.me, &self.plan.abilities[index]);
        let Some(place) = self.fighters[me]
            .held
            .iter()
            .position(|held| held.status == status)
        else {
            return;
        };
        let held = &self.fighters[me].held[place];
        let (ready, strongest) = (
            held.ready[ability.slot],
            &held.applications[held.strongest()],
        );
        // A status expires after this in the tick, so one that ran out before the ability's time is still here.
        let has_run_out = || {
            held.applications
                .iter()
                .all(|one| one.until < self.counts_from(ready) - TOLERANCE)
        };
        if ability.on == On::Every && has_run_out() {
            return;
        }
        let (credit, scope) = (
            strongest.credit,
            Scope {
                amount: strongest.amount,
                stacks: self.in_force(held).len() as u32,
                ..scope
            },
        );
        if let Some((scope, ready)) = self.try_to_use(ability, scope, ready) {
            self.fighters[me].held[place].ready[ability.slot] = ready;
            self.act_on(Use::new(index, scope, credit));
        }
    }

    /// Aims a triggered ability and pays for it, if it is ready and allowed. Returns its scope and its next ready time.
    #[inline]
    fn try_to_use(
        &mut self,
        ability: &AbilityPlan,
        mut scope: Scope,
        ready: f64,
    ) -> Option<(Scope, f64)> {
        if !self.has_come(ready) || self.fighters[scope.me].blocks.meets(ability.blocked_by) {
            return None;
        }
        let chooses = !ability.on.is_event() && ability.rule.is_some();
        if chooses {
            scope.target = self.aim(ability, &scope, &|battle, target| {
                battle.is_allowed(ability, &scope.at(target))
            });
        } else if !ability.on.is_event() {
            scope.target = self.usual_target(ability, scope.me);
        }
        let is_allowed = if chooses {
            scope.target.is_some()
        } else {
            self.is_allowed(ability, &scope)
        };
        let from = if ability.on == On::Every {
            self.counts_from(ready)
        } else {
            self.now
        };
        is_allowed.then(|| (scope, self.pay(ability, &scope, from)))
    }

    /// An `every` ability lands in step 3, with the casts. Any other lands at once.
    #[inline]
    fn act_on(&mut self, mut one: Use) {
        self.note_use(one.ability);
        match self.plan.abilities[one.ability].on {
            On::Every => self.due.push(one),
            _ => self.land(&mut one),
        }
    }
}
