//! Leaving the field and coming in. HP and cooldowns stay with each creature's own components.

use super::{
    Act, Call, Event, Prospect, Refusal, Trainer,
    battle::{Absence, Battle},
};
use crate::sim::{AttackClock, Log, Millis, Side, StepClock, Tile};

impl<L: Log<Event>> Battle<'_, L> {
    /// Does what a person asked, or logs why it cannot be done.
    pub fn obey(&mut self, side: Side, Act::Send(member): Act) {
        let team = &mut self.teams[side];
        let Some(body) = team.bodies.get(member) else {
            return;
        };
        let is_replacing = team.bodies[team.bench.active].health.has_fainted();
        let reason = match &mut team.bench.absence {
            _ if body.health.has_fainted() => Refusal::Fainted,
            Some(absence) if is_replacing => return absence.next = Some(member),
            None if member == team.bench.active => Refusal::OnField,
            None if self.now >= team.bench.next_switch => {
                return self.switch(side, member, false);
            }
            _ => Refusal::TooSoon,
        };
        let matchups = self.matchups;
        self.log.record(self.now, side, || {
            let name = matchups.name(side, member);
            Event::Call(Call::Refuse {
                member,
                name,
                reason,
            })
        });
    }

    /// A `counter` trainer looks at its bench whenever its creature is about to think.
    pub fn coach(&mut self) {
        for side in self.sides() {
            let team = &self.teams[side];
            let may_switch = self.is_countering(side)
                && self.both_are_in()
                && self.now >= team.bench.next_switch
                && self.now >= team.bodies[team.bench.active].attack_clock.next_think;
            if may_switch && let Some(member) = self.better_counter(side) {
                self.switch(side, member, true);
            }
        }
    }

    fn is_countering(&self, side: Side) -> bool {
        self.matchups.trainer(side, &self.derived.tuning) == Trainer::Counter
    }

    fn considered(&self, side: Side, has_weighed: bool) -> Vec<Prospect> {
        if has_weighed && L::KEEPS_EVENTS {
            self.prospects(side)
        } else {
            Vec::new()
        }
    }

    fn switch(&mut self, side: Side, member: usize, has_weighed: bool) {
        let tuning = &self.derived.tuning;
        let matchups = self.matchups;
        let considered = self.considered(side, has_weighed);
        let delay_ms = self.leave(side, tuning.switch_delay_ms, Some(member));
        let team = &mut self.teams[side];
        team.bench.next_switch = self.now + tuning.switch_cooldown_ms;
        let from = team.bodies[team.bench.active].tile;
        self.log.record(self.now, side, || {
            Event::Call(Call::Switch {
                member,
                name: matchups.name(side, member),
                from,
                delay_ms,
                considered,
            })
        });
    }

    /// Takes a side's creature off the field. Returns `delay`, in whole ticks.
    pub(super) fn leave(&mut self, side: Side, delay: Millis, next: Option<usize>) -> Millis {
        let bench = &mut self.teams[side].bench;
        let delay = delay.in_ticks_of(self.derived.tuning.duel.walking.tick_ms);
        bench.left_at[bench.active] = self.now;
        bench.absence = Some(Absence {
            until: self.now + delay,
            next,
        });
        delay
    }

    /// Brings in each creature whose time has come.
    pub fn send_in(&mut self) {
        for side in self.sides() {
            let absence = self.teams[side].bench.absence;
            let Some(Absence { next, .. }) = absence.filter(|absence| absence.until <= self.now)
            else {
                continue;
            };
            let weighs = next.is_none() && self.is_countering(side);
            let counter = || weighs.then(|| Some(self.best_counter(side)?.0)).flatten();
            let first = || self.teams[side].standing().next();
            if let Some(member) = next.or_else(counter).or_else(first) {
                self.enter(side, member, self.considered(side, weighs));
            }
        }
    }

    fn enter(&mut self, side: Side, member: usize, considered: Vec<Prospect>) {
        let (now, derived, matchups, tile) =
            (self.now, self.derived, self.matchups, self.entrance(side));
        let team = &mut self.teams[side];
        (team.bench.active, team.bench.absence) = (member, None);
        let body = &mut team.bodies[member];
        if !derived.tuning.bench_cooldowns_run {
            body.cooldowns.resume(team.bench.left_at[member], now);
        }
        body.tile = tile;
        body.step_clock = StepClock {
            next_dash: body.step_clock.next_dash,
            next_skirmish: body.step_clock.next_skirmish,
            ..derived.duel.starting_step_clock(now)
        };
        // It thinks at once, and that think skips the roll.
        body.attack_clock = AttackClock {
            next_think: now,
            has_thought: false,
            ..body.attack_clock
        };
        let hp = body.health.hp;
        self.log.record(now, side, || {
            Event::Call(Call::Enter {
                member,
                name: matchups.name(side, member),
                tile,
                hp,
                considered,
            })
        });
        self.recount_cooldowns();
    }

    /// The side's starting tile or, if the foe stands there, one beside it: the one behind, or
    /// at the wall the one to its left.
    fn entrance(&self, side: Side) -> Tile {
        let walking = &self.derived.tuning.duel.walking;
        let start = walking.starting_tile(side, self.tie_winner);
        let foe = &self.teams[side.other()];
        if foe.bench.absence.is_some() || foe.bodies[foe.bench.active].tile != start {
            return start;
        }
        let forward = [1, -1][side];
        match start.x - forward {
            behind if behind.unsigned_abs() <= walking.arena_radius => Tile::new(behind, 0),
            _ => Tile::new(start.x, forward),
        }
    }
}
