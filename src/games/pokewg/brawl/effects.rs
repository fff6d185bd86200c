//! What a move that lands does besides its damage.

use super::{Aftermath, Deed, Event, battle::Battle, body::Body, lingering::Affliction};
use crate::{
    data::number::round,
    games::pokewg::{
        catalogue::{Dose, Effect},
        pvp::{self, Attack},
    },
    sim::{FighterId, Log, Millis, Tile, directions::Directions, walking::Motive},
};

const BURN_EVERY: Millis = Millis(1000);

impl<L: Log<Event>> Battle<'_, L> {
    /// Rolls for a move's effect on a foe. A foe that is immune to the move's type is spared.
    pub fn afflict(&mut self, me: usize, one: &Attack, foe: usize) {
        let (kit, foes_types) = (&self.teams.kits[me], &self.teams.kits[foe].creature().types);
        let Some(dose) = kit.extras(one).dose() else {
            return;
        };
        let [roll, ..] = self.dice.attack.throw().rolls();
        if roll < dose.chance
            && self.stands(foe)
            && kit.creature().chart.effect(one.kind, foes_types) > 0.0
        {
            let name = kit.creature().name_of(one);
            self.tell(me, Some(foe), foe != self.targets[me], || {
                Deed::Aftermath(Aftermath::Effect {
                    name: name.to_owned(),
                    dose,
                })
            });
            self.apply(dose, me, foe);
        }
    }

    fn apply(&mut self, dose: Dose, me: usize, foe: usize) {
        let (now, tick) = (self.now, self.derived.tuning.duel.walking.tick_ms);
        let (until, body) = (now + dose.ms.in_ticks_of(tick), &mut self.bodies[foe]);
        let affliction = Affliction {
            amount: dose.amount,
            until,
            source: self.teams.id(me).place as u8,
        };
        let ailments = &mut body.ailments;
        match dose.effect {
            Effect::Slow => ailments.slows.add(affliction, now),
            Effect::Root => {
                ailments.rooted_until = ailments.rooted_until.max(until);
                body.step_clock.hold(now, until);
            }
            Effect::Stun => {
                ailments.stunned_until = ailments.stunned_until.max(until);
                body.step_clock.hold(now, until);
                body.attack_clock.next_think = body.attack_clock.next_think.max(until);
            }
            Effect::Burn => {
                ailments.burns.add(affliction, now);
                let first = now + BURN_EVERY.in_ticks_of(tick);
                ailments.next_burn = ailments.next_burn.or((first <= until).then_some(first));
            }
            Effect::Knockback => self.push(foe, self.bodies[me].tile, dose.amount as u32),
            // It goes to a friend, and so never lands on a foe.
            Effect::Heal => {}
        }
    }

    /// How many times as long its steps take.
    #[inline(always)]
    pub fn slowness(&self, me: usize) -> f64 {
        let slow = self.bodies[me].ailments.slows.strongest_after(self.now);
        slow.map_or(1.0, |slow| 1.0 + slow.amount.max(0.0))
    }

    /// Pushes a creature as straight away from `source` as it can go, until something is in the way.
    fn push(&mut self, me: usize, source: Tile, tiles: u32) {
        let (field, from) = (self.field, self.bodies[me].tile);
        let straightest = Directions::ALL.best(0.0, |step| {
            let [x, y] = step.0.map(i32::from);
            f64::from(x * (from.x - source.x) + y * (from.y - source.y))
                / f64::from(x * x + y * y).sqrt()
        });
        let Some(step) = straightest.steps().next() else {
            return;
        };
        for _ in 0..tiles {
            let at = self.bodies[me].tile;
            if !self.standing.crowd.free(at, field.exits(at)).contains(step) {
                break;
            }
            self.move_to(me, at.after(step));
        }
        let to = self.bodies[me].tile;
        if to != from {
            let step = pvp::Event::Step {
                from,
                to,
                motive: Motive::Knockback,
                dash: false,
                step_ms: Millis::ZERO,
            };
            self.tell(me, None, false, || Deed::Duel(step));
        }
    }

    /// Deals a second of a creature's strongest burn, if that is due.
    #[inline(always)]
    pub fn burn(&mut self, me: usize) {
        let is_due = |next: &Millis| self.now >= *next && self.stands(me);
        let Some(due) = self.bodies[me].ailments.next_burn.filter(is_due) else {
            return;
        };
        let Body {
            health, ailments, ..
        } = &mut self.bodies[me];
        let next = self.now + BURN_EVERY.in_ticks_of(self.derived.tuning.duel.walking.tick_ms);
        ailments.next_burn = (next <= ailments.burns.until()).then_some(next);
        // A burn that ends at this very moment still takes its toll.
        let Some(burn) = ailments.burns.strongest_after(due - Millis(1)) else {
            return;
        };
        let damage = round(burn.amount * f64::from(health.max_hp));
        health.lose(damage);
        let hp_left = health.hp;
        let source = FighterId::new(self.teams.id(me).side.other(), burn.source.into());
        self.tell(self.teams.number(source), Some(me), false, || {
            Deed::Aftermath(Aftermath::Burn { damage, hp_left })
        });
        self.note_hurt(me);
    }
}
