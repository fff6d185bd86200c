//! What a move that lands does besides its damage. The same effect again renews its time, and does
//! not stack.

use super::{Aftermath, Deed, Event, battle::Battle, body::Burn};
use crate::{
    data::number::round,
    games::pokewg::{
        catalogue::{Dose, Effect},
        pvp::{self, Attack},
    },
    sim::{directions::Directions, prelude::*, walking::Motive},
};

const BURN_EVERY: Millis = Millis(1000);

impl<L: Log<Event>> Battle<'_, L> {
    /// A foe that is immune to the move's type is spared its effect too.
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

    fn apply(
        &mut self,
        Dose {
            effect, amount, ms, ..
        }: Dose,
        me: usize,
        foe: usize,
    ) {
        let (now, tick) = (self.now, self.derived.tuning.duel.walking.tick_ms);
        let (until, body) = (now + ms.in_ticks_of(tick), &mut self.bodies[foe]);
        let ailments = &mut body.ailments;
        match effect {
            Effect::Slow => {
                (ailments.slow, ailments.slowed_until) = (amount, until.max(ailments.slowed_until))
            }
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
                let (next, until) = ailments
                    .burn
                    .map_or((now + BURN_EVERY.in_ticks_of(tick), until), |old| {
                        (old.next, old.until.max(until))
                    });
                let source = self.teams.id(me).place;
                ailments.burn = (next <= until).then_some(Burn {
                    next,
                    until,
                    share: amount,
                    source,
                });
            }
            Effect::Knockback => self.push(foe, self.bodies[me].tile, amount as u32),
            // It goes to a friend, and so never lands on a foe.
            Effect::Heal => {}
        }
    }

    /// How many times as long its steps take.
    #[inline(always)]
    pub fn slowness(&self, me: usize) -> f64 {
        let ailments = &self.bodies[me].ailments;
        if self.now < ailments.slowed_until {
            1.0 + ailments.slow.max(0.0)
        } else {
            1.0
        }
    }

    /// In the direction nearest to straight away from `source`, until something is in the way.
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

    /// Takes a second's toll, if one is due.
    #[inline(always)]
    pub fn burn(&mut self, me: usize) {
        let Some(burn) = self.bodies[me]
            .ailments
            .burn
            .filter(|burn| self.now >= burn.next && self.stands(me))
        else {
            return;
        };
        let body = &mut self.bodies[me];
        let damage = round(burn.share * f64::from(body.health.max_hp));
        body.health.lose(damage);
        let next = self.now + BURN_EVERY.in_ticks_of(self.derived.tuning.duel.walking.tick_ms);
        body.ailments.burn = (next <= burn.until).then_some(Burn { next, ..burn });
        let (hp_left, source) = (
            body.health.hp,
            FighterId::new(self.teams.id(me).side.other(), burn.source),
        );
        self.tell(self.teams.number(source), Some(me), false, || {
            Deed::Aftermath(Aftermath::Burn { damage, hp_left })
        });
        self.note_hurt(me);
    }
}
