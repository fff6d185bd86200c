//! `kiting=smart`: a kiter plays out its next few steps against a foe that follows by the quickest
//! walk, and takes the first step of the best line.

use super::{Chase, Event, battle::Battle};
use crate::sim::{
    directions::{Directions, Step},
    map::Battlefield,
    prelude::*,
};

/// How far it looks ahead, in its own straight steps.
const HORIZON: f64 = 4.0;
/// What a step's time is worth on a tile: beside the foe, each tile farther, and in a corner.
const OUT_OF_REACH: f64 = 1.0;
const EACH_TILE: f64 = 0.15;
const CORNERED: f64 = -3.0;
/// What each exit of the tile that it ends on is worth.
const EACH_EXIT: f64 = 0.1;

/// One moment of a line that is being played out.
#[derive(Clone, Copy)]
struct Moment {
    me: Tile,
    foe: Tile,
    /// When each may next step.
    time: f64,
    foes_time: f64,
}

struct Outlook<'a, F> {
    field: &'a Battlefield,
    /// Whether a third creature stands on a tile.
    is_taken: F,
    /// The foe's step, in the kiter's.
    foes_pace: f64,
    keep: u32,
}

impl<L: Log<Event>> Battle<'_, L> {
    pub fn smart_retreat(&self, me: usize, foe: usize) -> Directions {
        let (field, [mine, foes]) = (
            &*self.teams.field,
            [me, foe].map(|number| &self.bodies[number]),
        );
        let borrows = self.teams.kits[foe].chase == Chase::Borrowed;
        let step = |who: usize, whom: usize, is_chase| {
            self.slowness(who)
                * f64::from(
                    self.teams
                        .plan(who, whom)
                        .step_time(is_chase, false)
                        .0
                        .max(1),
                )
        };
        let outlook = Outlook {
            field,
            is_taken: |tile| {
                tile != mine.tile
                    && tile != foes.tile
                    && self.standing.crowd.has(&field.layout, tile)
            },
            foes_pace: (step(foe, me, borrows) / step(me, foe, false)).max(0.1),
            keep: self.derived.tuning.duel.walking.prefer_kiter,
        };
        let foes_time = f64::from((foes.step_clock.next_step - self.now).0) / step(me, foe, false);
        let now = Moment {
            me: mine.tile,
            foe: foes.tile,
            time: 0.0,
            foes_time,
        };
        outlook
            .steps(now)
            .best(f64::MIN, |step| outlook.worth(now, step))
    }
}

impl<F: Fn(Tile) -> bool> Outlook<'_, F> {
    fn steps(&self, Moment { me, foe, .. }: Moment) -> Directions {
        self.field
            .exits(me)
            .filter(|step| me.after(step) != foe && !(self.is_taken)(me.after(step)))
    }

    /// Of the best line that starts with this step.
    fn worth(&self, before: Moment, step: Step) -> f64 {
        let (me, end) = (
            before.me.after(step),
            before.time + self.field.cost(before.me, step),
        );
        let mut now = Moment { me, ..before };
        let mut worth = 0.0;
        while now.time < end.min(HORIZON) {
            let is_caught = me.touches(now.foe);
            if !is_caught && now.foes_time <= now.time {
                now = self.followed(now);
                continue;
            }
            let until = if is_caught {
                end
            } else {
                end.min(now.foes_time)
            }
            .min(HORIZON);
            worth += (until - now.time) * self.worth_of_standing(now);
            now.time = until;
        }
        let later = || {
            self.steps(now)
                .steps()
                .filter(|step| !step.is_diagonal())
                .map(|step| self.worth(now, step))
                .reduce(f64::max)
        };
        let rest = (now.time < HORIZON).then(later).flatten();
        worth + rest.unwrap_or_else(|| EACH_EXIT * f64::from(self.field.exits(me).count()))
    }

    fn worth_of_standing(&self, Moment { me, foe, .. }: Moment) -> f64 {
        let room = match me.distance(foe).min(self.keep.max(2)) {
            0 | 1 => 0.0,
            distance => OUT_OF_REACH + EACH_TILE * f64::from(distance),
        };
        room + if self.field.is_corner(me) {
            CORNERED
        } else {
            0.0
        }
    }

    /// After the foe's next step.
    fn followed(&self, now: Moment) -> Moment {
        let (quickest, cost) = (self.field.first_steps(now.foe, now.me), |step| {
            self.field.cost(now.foe, step)
        });
        match quickest
            .toward(now.foe, now.me, cost)
            .or_else(|| quickest)
            .steps()
            .next()
        {
            Some(step) => Moment {
                foe: now.foe.after(step),
                foes_time: now.time + self.foes_pace * cost(step),
                ..now
            },
            None => Moment {
                foes_time: now.time + 1.0,
                ..now
            },
        }
    }
}
