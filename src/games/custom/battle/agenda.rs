//! When each fighter next needs a turn at each step of a tick.
//!
//! A turn that comes too early finds nothing to do and changes nothing, so the agenda only saves time. The
//! systems wake everyone in every tick, and a property test holds the plain loop's fights equal to theirs.

use bevy::math::Vec4;

use super::Battle;
use crate::sim::{Millis, formula::TOLERANCE};

/// How many turns are looked at together.
const LANES: usize = 4;

pub struct Agenda {
    /// A tick's length in seconds, and its inverse.
    pub tick_length: f64,
    ticks_a_second: f64,
    pub upkeep: Turns,
    pub casts: Turns,
    pub walks: Turns,
}

/// When each fighter's next turn at one step is, counted in ticks. It comes in the first tick at or after that.
pub struct Turns {
    groups: Vec<Vec4>,
    /// No turn is earlier than this.
    soonest: f32,
}

impl Turns {
    #[inline(always)]
    pub fn set(&mut self, fighter: usize, due: f32) {
        self.groups[fighter / LANES].as_mut()[fighter % LANES] = due;
        self.soonest = if due < self.soonest {
            due
        } else {
            self.soonest
        };
    }

    /// Gives a fighter a turn as soon as this step next comes to it.
    #[inline(always)]
    pub fn wake(&mut self, fighter: usize) {
        self.set(fighter, 0.0);
    }

    /// Whether any turn may be due in this tick.
    #[inline(always)]
    pub fn has_any(&self, tick: i32) -> bool {
        self.soonest <= tick as f32
    }

    /// The first fighter from this index on whose turn is due.
    #[inline(always)]
    pub fn next_due(&self, from: usize, tick: i32) -> Option<usize> {
        let (mut group, mut lanes) = (from / LANES, u32::MAX << (from % LANES));
        loop {
            let due = self
                .groups
                .get(group)?
                .cmple(Vec4::splat(tick as f32))
                .bitmask()
                & lanes;
            if due != 0 {
                return Some(group * LANES + due.trailing_zeros() as usize);
            }
            (group, lanes) = (group + 1, u32::MAX);
        }
    }

    /// Notes when the next turn is, after a round of turns.
    #[inline(always)]
    fn settle(&mut self) {
        let mut soonest = Vec4::INFINITY;
        for group in &self.groups {
            soonest = soonest.min(*group);
        }
        self.soonest = soonest.min_element();
    }
}

impl Agenda {
    pub fn new(tick: Millis, fighters: usize) -> Self {
        let turns = || Turns {
            groups: Vec::with_capacity(fighters.div_ceil(LANES)),
            soonest: 0.0,
        };
        Self {
            tick_length: tick.seconds(),
            ticks_a_second: tick.seconds().recip(),
            upkeep: turns(),
            casts: turns(),
            walks: turns(),
        }
    }

    /// A time counted in ticks. Within a hair of a tick it errs on the early side.
    #[inline(always)]
    pub fn in_ticks(&self, time: f64) -> f32 {
        ((time - 2.0 * TOLERANCE) * self.ticks_a_second) as f32
    }

    fn all(&mut self) -> [&mut Turns; 3] {
        [&mut self.upkeep, &mut self.casts, &mut self.walks]
    }

    /// Makes room for the next fighter, who has a turn at every step.
    #[inline]
    pub fn add(&mut self, fighter: usize) {
        for turns in self.all() {
            if fighter.is_multiple_of(LANES) {
                turns.groups.push(Vec4::INFINITY);
            }
            turns.wake(fighter);
        }
    }

    /// Gives a fighter no more turns.
    pub fn strike(&mut self, fighter: usize) {
        self.all()
            .into_iter()
            .for_each(|turns| turns.set(fighter, f32::INFINITY));
    }

    /// Has a fighter choose anew whether to cast or to walk.
    #[inline(always)]
    pub fn alert(&mut self, fighter: usize) {
        self.casts.wake(fighter);
        self.walks.wake(fighter);
    }
}

impl Battle<'_> {
    /// Gives each fighter that is due its turn at one step, in order. A turn returns the time of the next.
    #[inline(always)]
    pub(super) fn take_turns(
        &mut self,
        step: impl Fn(&mut Agenda) -> &mut Turns,
        turn: impl Fn(&mut Self, usize) -> f64,
    ) {
        let (tick, mut from) = (self.tick, 0);
        if !step(&mut self.agenda).has_any(tick) {
            return;
        }
        while let Some(me) = step(&mut self.agenda).next_due(from, tick) {
            let again = turn(self, me);
            let again = self.agenda.in_ticks(again);
            step(&mut self.agenda).set(me, again);
            from = me + 1;
        }
        step(&mut self.agenda).settle();
    }

    /// The number of the next tick in which anything can happen.
    #[inline]
    pub fn next_busy_tick(&self) -> i32 {
        let Agenda {
            upkeep,
            casts,
            walks,
            ..
        } = &self.agenda;
        let timed = self
            .agenda
            .in_ticks(self.next_arrival.min(self.next_vanishing));
        let soonest = Vec4::new(timed, upkeep.soonest, casts.soonest, walks.soonest).min_element();
        let before = soonest as i32;
        before
            .saturating_add(((before as f32) < soonest).into())
            .max(self.tick + 1)
    }

    /// Gives everyone a turn at every step, for a fight in which anything may have been changed.
    pub fn wake_all(&mut self) {
        for place in 0..self.present.len() {
            let fighter = self.present[place];
            self.agenda.alert(fighter);
            self.agenda.upkeep.wake(fighter);
        }
        self.next_arrival = 0.0;
    }

    /// The time of the next turn of a fighter that is free and has found nothing to do.
    ///
    /// One whose choices depend only on where the foes stand sleeps until another of its casts is ready, and
    /// a foe that comes within its horizon wakes it. Any other looks again in every tick.
    #[inline]
    pub(super) fn rest(&mut self, me: usize) -> f64 {
        let (Some(horizon), Some(place)) =
            (self.blueprint(me).horizon, self.fighters[me].quarry_place)
        else {
            return self.now;
        };
        let side = self.side(me);
        self.quarry[side].listen(place, horizon);
        self.next_ready(me, self.now + TOLERANCE)
    }
}
