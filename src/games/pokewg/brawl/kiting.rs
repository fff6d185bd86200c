//! `kiting=smart`: a kiter plays out its next few steps against a foe that follows by the quickest
//! walk, and takes the first step of the best line.
//!
//! It knows both step clocks and when the foe will next think, but not the dice.

use std::cell::Cell;

use super::{Chase, Event, battle::Battle};
use crate::sim::{
    Log, Millis, Tile,
    directions::{Directions, Step},
    map::Battlefield,
};

/// How far it looks ahead, in its own straight steps.
const HORIZON: f64 = 5.0;
// What a step's time is worth: out of the foe's reach, for each tile of distance, and in a corner.
const OUT_OF_REACH: f64 = 1.0;
const EACH_TILE: f64 = 0.15;
const CORNERED: f64 = -3.0;
/// What it is worth to be beside the foe when that thinks.
const STRUCK: f64 = -5.0;
/// What each exit of the tile that it ends on is worth.
const EACH_EXIT: f64 = 0.1;

/// One moment of a line that is being played out. Times are in ms from now.
#[derive(Clone, Copy)]
struct Moment {
    me: Tile,
    foe: Tile,
    time: f64,
    foes_step: f64,
    foes_think: f64,
}

struct Outlook<'a, F> {
    field: &'a Battlefield,
    /// Whether a third creature stands on a tile.
    is_taken: F,
    /// A straight step of the kiter, one of the foe, and the time between the foe's thinks.
    pace: f64,
    foes_pace: f64,
    think: f64,
    /// How long after the kiter's step a foe that was waiting follows.
    reaction: f64,
    keep: u32,
}

impl<L: Log<Event>> Battle<'_, L> {
    pub fn smart_retreat(&self, me: usize, foe: usize) -> Directions {
        let (teams, [mine, foes]) = (self.teams, [me, foe].map(|number| &self.bodies[number]));
        let pace = |who: usize, whom: usize, is_chase: bool| {
            let step = teams.plan(who, whom).step_time(is_chase, false);
            self.slowness(who) * f64::from(step.max(self.derived.tuning.duel.walking.tick_ms).0)
        };
        let tick = f64::from(self.derived.tuning.duel.walking.tick_ms.0);
        // Fractions of a tick put what happens within one in its order.
        let mut turns = teams.turns(self.tie_winner).iter();
        let is_first = turns.find(|&&one| one == me || one == foe) == Some(&me);
        let turn = if is_first { 0.25 * tick } else { -0.25 * tick };
        let outlook = Outlook {
            field: &teams.field,
            is_taken: |tile| {
                tile != mine.tile && tile != foes.tile && self.standing.crowd.has(tile)
            },
            pace: pace(me, foe, false),
            foes_pace: pace(foe, me, teams.kits[foe].chase == Chase::Borrowed),
            think: f64::from(self.derived.duel.waits.think.0).max(pace(me, foe, false) / 4.0),
            reaction: turn.rem_euclid(tick),
            keep: self.derived.tuning.duel.walking.prefer_kiter.max(2),
        };
        let until = |time: Millis| f64::from((time - self.now).0);
        let now = Moment {
            me: mine.tile,
            foe: foes.tile,
            time: 0.0,
            foes_step: until(foes.step_clock.next_step) + turn,
            foes_think: until(foes.attack_clock.next_think) + 0.5 * tick,
        };
        let best = Cell::new(f64::MIN);
        outlook.steps(now).best(f64::MIN, |step| {
            let worth = outlook.worth(now, step, best.get());
            best.set(best.get().max(worth));
            worth
        })
    }
}

impl<F: Fn(Tile) -> bool> Outlook<'_, F> {
    fn steps(&self, Moment { me, foe, .. }: Moment) -> Directions {
        self.field
            .exits(me)
            .filter(|step| me.after(step) != foe && !(self.is_taken)(me.after(step)))
    }

    /// Of the best line that starts with this step. After it come only straight steps away from the
    /// foe, or with none, standing still. A line is given up once it cannot be worth `to_beat`.
    fn worth(&self, before: Moment, step: Step, to_beat: f64) -> f64 {
        let horizon = HORIZON * self.pace;
        let end = horizon.min(before.time + self.pace * self.field.cost(before.me, step));
        let mut now = Moment {
            me: before.me.after(step),
            foes_step: before.foes_step.max(before.time + self.reaction),
            ..before
        };
        let mut worth = 0.0;
        while now.time < end {
            let is_caught = now.me.touches(now.foe);
            let follows = if is_caught { end } else { now.foes_step };
            let next = end.min(follows).min(now.foes_think);
            worth += (next - now.time) / self.pace * self.worth_of_standing(now);
            now.time = next;
            if next == now.foes_think {
                worth += if is_caught { STRUCK } else { 0.0 };
                now.foes_think += self.think;
            } else if next < end {
                now = self.followed(now);
            }
        }
        if end == horizon {
            return worth + EACH_EXIT * f64::from(self.field.exits(now.me).count());
        }
        let to_beat = to_beat - worth;
        if self.most_worth((horizon - end) / self.pace) < to_beat {
            return f64::MIN;
        }
        let retreats = self.steps(now) & Directions::straight_away(now.me, now.foe);
        if retreats.is_empty() {
            return worth + self.worth(now, Step::default(), to_beat);
        }
        let better = |best: f64, step| best.max(self.worth(now, step, to_beat.max(best)));
        worth + retreats.steps().fold(f64::MIN, better)
    }

    /// An upper bound on the worth of a line of this many steps, whatever the rounding.
    fn most_worth(&self, steps: f64) -> f64 {
        steps * (OUT_OF_REACH + EACH_TILE * f64::from(self.keep)) + 8.01 * EACH_EXIT
    }

    fn worth_of_standing(&self, Moment { me, foe, .. }: Moment) -> f64 {
        let room = match me.distance(foe).min(self.keep) {
            0 | 1 => 0.0,
            distance => OUT_OF_REACH + EACH_TILE * f64::from(distance),
        };
        let is_cornered = self.field.is_corner(me);
        room + if is_cornered { CORNERED } else { 0.0 }
    }

    /// The moment after the foe's next step.
    fn followed(&self, now: Moment) -> Moment {
        let quickest = self.field.first_steps(now.foe, now.me);
        let cost = |step| self.field.cost(now.foe, step);
        let straightest = match quickest.count() {
            0 | 1 => quickest,
            _ => quickest.toward(now.foe, now.me, cost).or_else(|| quickest),
        };
        match straightest.steps().next() {
            Some(step) => Moment {
                foe: now.foe.after(step),
                foes_step: now.time + self.foes_pace * cost(step),
                ..now
            },
            None => Moment {
                foes_step: f64::MAX,
                ..now
            },
        }
    }
}
