//! Steps 2 and 3 of a tick: a cast from its start, through its wind-up and its flight, until it lands.

use super::{Battle, Detail, Scope, millis};
use crate::{
    games::custom::{
        event::Happening,
        plan::AbilityPlan,
        tables::{Aim, At},
    },
    sim::Tile,
};

/// One use of an ability.
#[derive(Clone, Copy)]
pub struct Use {
    /// The ability's index in the plan's.
    pub ability: usize,
    /// Its user, its target, and the other values that its formulas read.
    pub(super) scope: Scope,
    /// Who deals its damage: its user or, for a status's ability, whoever applied the status.
    pub(super) credit: usize,
    /// The tile that it lands on, once a cast with `aim = tile` has left.
    pub tile: Option<Tile>,
    /// When its wind-up or its flight is over.
    pub until: f64,
    /// For a cast in flight, the tile that it left from and when.
    pub left: Option<(Tile, f64)>,
    pub serial: u64,
}

impl Use {
    #[inline(always)]
    pub(super) fn new(ability: usize, scope: Scope, credit: usize) -> Self {
        Self {
            ability,
            scope,
            credit,
            tile: None,
            until: 0.0,
            left: None,
            serial: 0,
        }
    }

    pub fn user(&self) -> usize {
        self.scope.me
    }

    pub fn target(&self) -> Option<usize> {
        self.scope.target
    }
}

impl Battle<'_> {
    /// Step 2: each fighter that is free begins the first cast that it can.
    #[inline]
    pub(super) fn begin_casts(&mut self) {
        self.take_turns(|agenda| &mut agenda.casts, Self::try_to_cast);
    }

    /// The earliest time after `time` at which one of a fighter's casts becomes ready.
    #[inline(always)]
    pub(super) fn next_ready(&self, me: usize, time: f64) -> f64 {
        let (ready_times, mut soonest) = (
            &self.values[self.fighters[me].values + self.ready_slot(0)..],
            f64::INFINITY,
        );
        for &cast in &self.blueprint(me).casts {
            let ready = ready_times[self.plan.abilities[cast].slot];
            if time < ready && ready < soonest {
                soonest = ready;
            }
        }
        soonest
    }

    #[inline(always)]
    pub(super) fn ready_at(&self, me: usize, own: &AbilityPlan) -> f64 {
        self.stat(me, self.ready_slot(own.slot))
    }

    /// The earliest time at which a fighter is free and has a cast ready.
    #[inline(always)]
    fn next_chance(&self, me: usize) -> f64 {
        let (ready, free) = (self.next_ready(me, f64::MIN), self.fighters[me].busy_until);
        if ready > free { ready } else { free }
    }

    fn try_to_cast(&mut self, me: usize) -> f64 {
        let chance = self.next_chance(me);
        if !self.has_come(chance) || !self.fighters[me].stands || self.fighters[me].is_new {
            return chance;
        }
        let next = self.next_cast(me);
        if self.detail != Detail::Nothing {
            self.note_idleness(me, next.is_some());
        }
        let Some((cast, target)) = next else {
            return self.rest(me);
        };
        if self.fighters[me].jitter > 0.0 && self.plan.abilities[cast].at == At::Foe {
            let pause = std::mem::take(&mut self.fighters[me].jitter);
            self.fighters[me].busy_until = self.now + pause;
        } else {
            self.begin(cast, Scope::of(me, target));
        }
        let free = self.agenda.in_ticks(self.free_at(me));
        self.agenda.walks.set(me, free);
        self.next_chance(me)
    }

    /// Whether a cast has cooled down, is not blocked and can be paid for, as far as that is known with no target.
    #[inline(always)]
    pub(super) fn is_ready(&self, me: usize, cast: &AbilityPlan) -> bool {
        let is_unpaid = || {
            cast.cost.as_ref().is_some_and(|(cost, _)| {
                !cost.reads_target && !self.can_pay(cast, &Scope::of(me, None))
            })
        };
        self.has_come(self.ready_at(me, cast))
            && !self.fighters[me].blocks.meets(cast.blocked_by)
            && !is_unpaid()
    }

    /// The first cast that a fighter could begin from where it stands, and its target.
    #[inline]
    pub(super) fn next_cast(&mut self, me: usize) -> Option<(usize, usize)> {
        for &index in &self.blueprint(me).casts {
            let (cast, scope) = (&self.plan.abilities[index], Scope::of(me, None));
            if !self.is_ready(me, cast) {
                continue;
            }
            let target = match cast.rule {
                Some(_) => self.aim(cast, &scope, &|battle, target| {
                    battle.suits(cast, me, target)
                }),
                None => self
                    .usual_target(cast, me)
                    .filter(|&target| self.suits(cast, me, target)),
            };
            if let Some(target) = target {
                return Some((index, target));
            }
        }
        None
    }

    /// Whether a cast that is ready could begin at this target.
    #[inline(always)]
    fn suits(&self, cast: &AbilityPlan, me: usize, target: usize) -> bool {
        (cast.at == At::User || self.reaches(cast, me, target))
            && self.is_allowed(cast, &Scope::of(me, target))
    }

    fn begin(&mut self, index: usize, scope: Scope) {
        let (cast, me) = (&self.plan.abilities[index], scope.me);
        let from = self.counts_from(self.fighters[me].busy_until.max(self.ready_at(me, cast)));
        let (windup, recovery) = (
            self.seconds(&cast.windup, &scope),
            self.seconds(&cast.recovery, &scope),
        );
        let ready = self.pay(cast, &scope, from);
        *self.stat_mut(me, self.ready_slot(cast.slot)) = ready;
        let fighter = &mut self.fighters[me];
        fighter.busy_until = from + windup + recovery;
        if fighter.step_until > from {
            fighter.step_until += windup + recovery;
        }
        fighter.keeps_target = false;
        if cast.at == At::Foe && cast.rule.is_none() {
            fighter.target = scope.target;
        }
        self.note_use(index);
        self.tell(me, scope.target, |_| Happening::Cast {
            name: cast.name.clone(),
            windup_ms: millis(windup),
            recovery_ms: millis(recovery),
        });
        self.wind_up(Use::new(index, scope, me), from + windup);
    }

    /// Has a use leave at this time.
    #[inline(always)]
    fn wind_up(&mut self, cast: Use, until: f64) {
        self.serial += 1;
        let serial = self.serial;
        self.next_arrival = self.next_arrival.min(until);
        self.pending.push(Use {
            until,
            serial,
            ..cast
        });
    }

    /// Has a fighter use any ability in the next step 3, for nothing and at any range.
    pub fn force_cast(&mut self, me: usize, ability: usize, target: usize) {
        self.wind_up(Use::new(ability, Scope::of(me, target), me), self.now);
    }

    /// Pays for a use that counts `from` this time. Returns when the ability is next ready.
    #[inline(always)]
    pub(super) fn pay(&mut self, ability: &AbilityPlan, scope: &Scope, from: f64) -> f64 {
        let cooldown = self.seconds(&ability.cooldown, scope);
        if let Some((cost, pool)) = &ability.cost {
            let left = self.stat(scope.me, pool.0) - self.value(cost, scope);
            self.set_pool(scope.me, *pool, left, None);
        }
        from + cooldown
    }

    /// Notes for an audit that the plan's ability with this index has been used.
    #[inline(always)]
    pub(super) fn note_use(&mut self, index: usize) {
        if let Some(used) = self.used.get_mut(index) {
            *used = true;
        }
    }

    /// Ends a fighter's wind-up if its cast is now blocked. The cast is lost.
    pub(super) fn break_windup(&mut self, me: usize) {
        let (abilities, blocks) = (&self.plan.abilities, self.fighters[me].blocks);
        let is_broken = |cast: &Use| {
            cast.user() == me
                && cast.left.is_none()
                && blocks.meets(abilities[cast.ability].blocked_by)
        };
        if let Some(place) = self.pending.iter().position(is_broken) {
            let cast = self.pending.remove(place);
            self.fighters[me].busy_until = self.now;
            self.tell(me, cast.target(), |_| Happening::Lost {
                name: abilities[cast.ability].name.clone(),
            });
        }
    }

    /// Step 3: the `every` abilities that are due, and the casts whose wind-up and flight are over, land in
    /// their users' order of turns.
    #[inline]
    pub(super) fn land_due(&mut self) {
        if self.has_come(self.next_arrival) {
            self.collect_arrivals();
        }
        if self.due.is_empty() {
            return;
        }
        let mut due = std::mem::take(&mut self.due);
        if !due.is_sorted_by_key(Use::user) {
            due.sort_by_key(Use::user);
        }
        due.iter_mut().for_each(|one| self.land(one));
        due.clear();
        self.due = due;
    }

    fn collect_arrivals(&mut self) {
        let (mut pending, mut next) = (std::mem::take(&mut self.pending), f64::INFINITY);
        pending.retain_mut(|cast| {
            if cast.left.is_none() && self.has_come(cast.until) && !self.leave(cast) {
                return false;
            } else if self.has_come(cast.until) {
                self.due.push(*cast);
                return false;
            }
            next = if cast.until < next { cast.until } else { next };
            true
        });
        (self.pending, self.next_arrival) = (pending, next);
    }

    /// Sends off a cast whose wind-up is over. Returns false if it is lost, as its user or its target is gone.
    #[inline]
    fn leave(&mut self, cast: &mut Use) -> bool {
        let (ability, me) = (&self.plan.abilities[cast.ability], cast.user());
        let target = cast.target().unwrap_or(me);
        if self.fighters[me].is_gone {
            return false;
        } else if self.fighters[target].is_gone {
            self.tell(me, Some(target), |_| Happening::Lost {
                name: ability.name.clone(),
            });
            return false;
        }
        let (from, to, speed) = (
            self.tile(me),
            self.tile(target),
            self.value(&ability.projectile, &cast.scope),
        );
        cast.left = Some((from, cast.until));
        cast.tile = (ability.aim == Aim::Tile).then_some(to);
        if speed > 0.0 {
            let flight = self.distance(me, target) / speed;
            cast.until += flight;
            let follows = ability.aim == Aim::Unit;
            self.tell(me, Some(target), |_| Happening::Shot {
                name: ability.name.clone(),
                from,
                to,
                flight_ms: millis(flight),
                follows,
            });
        }
        true
    }
}
