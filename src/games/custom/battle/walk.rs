//! Step 6 of a tick: backing away and approaching.

use super::{Battle, Scope, millis};
use crate::{
    games::custom::{
        event::{Happening, Motive},
        plan::{AbilityPlan, Blocks, SPEED},
        tables::{At, Rule},
    },
    sim::{
        directions::Step,
        formula::{TOLERANCE, holds},
    },
};

impl<'a> Battle<'a> {
    /// Step 6: each fighter that is free, and could not cast from where it stands, takes a step if it has a reason to.
    #[inline]
    pub fn walk_all(&mut self) {
        self.take_turns(|agenda| &mut agenda.walks, Self::walk);
    }

    /// When a fighter's cast and its step are both over.
    #[inline(always)]
    pub(super) fn free_at(&self, me: usize) -> f64 {
        let fighter = &self.fighters[me];
        if fighter.busy_until > fighter.step_until {
            fighter.busy_until
        } else {
            fighter.step_until
        }
    }

    fn walk(&mut self, me: usize) -> f64 {
        if !self.has_come(self.free_at(me))
            || self.fighters[me].is_new
            || self.next_cast(me).is_some()
        {
            return self.free_at(me);
        }
        let can_move =
            self.stat(me, SPEED) > TOLERANCE && !self.fighters[me].blocks.meets(Blocks::MOVE);
        if can_move && self.is_too_near(me) {
            return self.go(me, self.safest_step(me), Motive::Kite);
        }
        let Some((cast, target)) = self.pursuit(me) else {
            return self.rest(me);
        };
        let is_attack = cast.at == At::Foe;
        if self.reaches(cast, me, target) {
            if is_attack {
                self.fighters[me].target = Some(target);
            }
            return self.rest(me);
        }
        let wants_target = !is_attack || !matches!(self.blueprint(me).unit.target, Rule::Nearest);
        let mut step = (can_move && wants_target)
            .then(|| self.way_to(me, cast, target, false))
            .flatten();
        if is_attack && step.is_none() {
            if let Some(foe) = self.foe_in_reach(me, cast) {
                (self.fighters[me].target, self.fighters[me].keeps_target) = (Some(foe), true);
                self.agenda.casts.wake(me);
                return self.now;
            }
            step = can_move
                .then(|| self.way_to(me, cast, target, true))
                .flatten();
        }
        if !can_move {
            return self.rest(me);
        } else if is_attack {
            self.fighters[me].target = Some(target);
        }
        self.go(me, step, Motive::Approach)
    }

    /// Takes a step or, with none, waits for a step's time. Returns when that is over.
    #[inline]
    fn go(&mut self, me: usize, step: Option<Step>, motive: Motive) -> f64 {
        let from = self.tile(me);
        let time =
            step.map_or(1.0, |step| self.plan.ground.cost(from, step)) / self.stat(me, SPEED);
        let until = self.counts_from(self.free_at(me)) + time;
        self.fighters[me].step_until = until;
        if let Some(to) = step.map(|step| from.after(step)) {
            self.step_to(me, to);
            self.tell(me, None, |_| Happening::Step {
                from,
                to,
                motive,
                step_ms: millis(time),
            });
        }
        until
    }

    /// Whether the nearest foe is in sight, and nearer than the fighter's `kite` or than the `min_range` of all its attacks.
    #[inline]
    fn is_too_near(&self, me: usize) -> bool {
        let blueprint = self.blueprint(me);
        let Some(foe) = blueprint
            .may_back_away
            .then(|| self.nearest_foe(me))
            .flatten()
        else {
            return false;
        };
        let scope = Scope::of(me, foe);
        let min_ranges = blueprint
            .attacks
            .iter()
            .map(|&cast| self.value(&self.plan.abilities[cast].min_range, &scope));
        let kept = min_ranges
            .reduce(f64::min)
            .unwrap_or_default()
            .max(self.value(&blueprint.kite, &scope));
        self.distance(me, foe) < kept - TOLERANCE
            && self.plan.ground.sees(self.tile(me), self.tile(foe))
    }

    /// The free step that gains the most safety for its time, even if all lose some. A tile's safety is its
    /// straight distance from the nearest foe times its room, so a kiter circles and is not cornered.
    fn safest_step(&self, me: usize) -> Option<Step> {
        let (ground, here) = (&self.plan.ground, self.tile(me));
        let squares = self.quarry[self.side(me).other()].squares_around(here);
        let safety = f64::from(ground.spot(here).room) * f64::from(squares[1][1]).sqrt();
        let (mut best, mut count, mut highest) = ([Step::default(); 8], 0, f64::MIN);
        for step @ Step([x, y]) in self.free_steps(here).steps() {
            let there = f64::from(ground.spot(here.after(step)).room)
                * f64::from(squares[(y + 1) as usize][(x + 1) as usize]).sqrt();
            let gain = (there - safety) / ground.cost(here, step);
            if gain > highest + TOLERANCE {
                (highest, count) = (gain, 0);
            }
            if gain >= highest - TOLERANCE {
                best[count % 8] = step;
                count += 1;
            }
        }
        best[..count].get(self.pick(count)).copied()
    }

    /// The cast that a fighter wants to be in range for, and its target.
    #[inline]
    fn pursuit(&mut self, me: usize) -> Option<(&'a AbilityPlan, usize)> {
        let (blueprint, abilities) = (self.blueprint(me), &self.plan.abilities);
        match blueprint.attacks[..] {
            [] => {
                let cast = blueprint
                    .casts
                    .iter()
                    .map(|&cast| &abilities[cast])
                    .find(|cast| cast.at == At::Ally)?;
                let needs_it = |battle: &Self, ally| {
                    ally != me && holds(battle.value(&cast.condition, &Scope::of(me, ally)))
                };
                Some((cast, self.aim(cast, &Scope::of(me, None), &needs_it)?))
            }
            [only] => Some((&abilities[only], self.own_target(me)?)),
            _ => {
                let target = self.own_target(me)?;
                Some((self.soonest_attack(me, target)?, target))
            }
        }
    }

    /// The attack that is ready soonest, of those that could be used on this target. If none could, the shortest.
    fn soonest_attack(&self, me: usize, target: usize) -> Option<&'a AbilityPlan> {
        let (scope, distance, abilities) = (
            Scope::of(me, target),
            self.distance(me, target),
            &self.plan.abilities,
        );
        let attacks = self
            .blueprint(me)
            .attacks
            .iter()
            .map(|&cast| &abilities[cast]);
        let is_usable = |cast: &&AbilityPlan| {
            self.is_allowed(cast, &scope)
                && !self.fighters[me].blocks.meets(cast.blocked_by)
                && self.value(&cast.min_range, &scope) <= distance + TOLERANCE
        };
        let least = |one: (f64, &'a AbilityPlan), other: (f64, &'a AbilityPlan)| {
            if other.0 < one.0 - TOLERANCE {
                other
            } else {
                one
            }
        };
        let soonest = attacks
            .clone()
            .filter(is_usable)
            .map(|cast| (self.ready_at(me, cast).max(self.now), cast))
            .reduce(least);
        let shortest = || {
            attacks
                .map(|cast| (self.value(&cast.range, &scope), cast))
                .reduce(least)
        };
        Some(soonest.or_else(shortest)?.1)
    }

    /// The first foe that a cast reaches from where its user stands.
    #[inline]
    fn foe_in_reach(&self, me: usize, cast: &AbilityPlan) -> Option<usize> {
        let nearest = self.nearest_foe(me)?;
        let is_beyond = || {
            self.distance(me, nearest)
                > self.value(&cast.range, &Scope::of(me, nearest)) + TOLERANCE
        };
        if !cast.range.reads_target && is_beyond() {
            return None;
        }
        self.foes(me)
            .iter()
            .copied()
            .find(|&foe| self.reaches(cast, me, foe))
    }
}
