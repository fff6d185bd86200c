//! Walking on a map and in a crowd. Why a creature steps is the duel's rule, and where is this one's.

use super::{
    Chase, Event, Kiting,
    battle::{Battle, tick},
};
use crate::{
    games::pokewg::pvp::walk::{self, WalkMode},
    sim::{
        Log, Millis, Tile,
        directions::{Directions, Step},
        walking::Motive,
    },
};

/// Longer than any fight, and short enough that no clock overflows.
const LONGEST_STEP: Millis = Millis(3_600_000);

/// Why a creature would step, and the foe that it would step toward, from or around.
#[derive(Clone, Copy)]
struct Wish {
    motive: Motive,
    foe: usize,
    /// A bit for each fighter whose step could change it.
    watches: u64,
}

pub enum Turn {
    Taken,
    /// It has nothing to do until it may circle, unless one of these fighters moves.
    Idle {
        watches: u64,
    },
}

impl<L: Log<Event>> Battle<'_, L> {
    /// Each creature takes a step if one is due, the fastest first.
    pub fn walk_all(&mut self) {
        for &me in self.teams.turns(self.tie_winner) {
            if self.now >= self.bodies[me].step_clock.next_step && self.stands(me) {
                self.walk(me);
            }
        }
    }

    /// Its turn to walk, once its step clock is ready.
    #[inline(always)]
    pub fn walk(&mut self, me: usize) -> Turn {
        let wish = self.wish(me);
        let (mut motive, foe, watches) = (wish.motive, wish.foe, wish.watches);
        let may_circle = self.now >= self.bodies[me].step_clock.next_jockey;
        if motive == Motive::Jockey && !may_circle {
            return Turn::Idle { watches };
        }
        let mut steps = self.steps(me, motive, foe);
        if steps.is_empty() && motive != Motive::Jockey {
            if matches!(motive, Motive::Chase | Motive::Approach) {
                // The way is blocked, so it waits for as long as a step would take.
                let wait = self.teams.plan(me, foe).step_time(false, false);
                self.bodies[me].step_clock.hold(self.now, self.now + wait);
                self.bodies[me].stance.is_blocked = true;
                return Turn::Taken;
            } else if !may_circle {
                return Turn::Idle { watches: u64::MAX };
            }
            motive = Motive::Jockey;
            steps = self.steps(me, motive, foe);
        }
        self.bodies[me].stance.is_blocked = false;
        self.step(me, motive, steps);
        Turn::Taken
    }

    /// Whether it likes where it is, and would only circle.
    #[inline(always)]
    pub fn is_content(&self, me: usize) -> bool {
        self.motive(me) == Motive::Jockey
    }

    /// Why it would step, if it could now.
    #[inline(always)]
    pub fn motive(&self, me: usize) -> Motive {
        self.wish(me).motive
    }

    /// A target out of sight counts as far away, and a foe out of sight as no threat.
    #[inline(always)]
    fn wish(&self, me: usize) -> Wish {
        let (body, target) = (&self.bodies[me], self.targets[me]);
        let tuning = &self.derived.tuning.duel;
        let mode = WalkMode {
            spacing: body.stance.spacing(&self.teams.kits[me], self.derived),
            is_fleeing: walk::is_fleeing(body.health, tuning),
            is_skirmishing: body.step_clock.skirmishing,
        };
        let to_target = if self.sees(me, target) {
            self.distance(me, target)
        } else {
            u32::MAX
        };
        let (mut threat, mut to_threat, mut watches) = (target, to_target, 1 << target);
        if mode.spacing.is_some() || mode.is_fleeing || mode.is_skirmishing {
            watches = self.teams.members(self.teams.id(target).side);
            for foe in self.foes_of(me) {
                if self.distance(me, foe) < to_threat && self.sees(me, foe) {
                    (threat, to_threat) = (foe, self.distance(me, foe));
                }
            }
        }
        let motive = walk::motive(mode, to_target, to_threat, tuning);
        let backs_away = matches!(motive, Motive::Kite | Motive::Flee | Motive::Skirmish);
        Wish {
            motive,
            foe: if backs_away { threat } else { target },
            watches,
        }
    }

    /// The equally good steps that serve a wish.
    #[inline]
    fn steps(&mut self, me: usize, motive: Motive, foe: usize) -> Directions {
        let (field, from, foes_tile) = (self.field, self.bodies[me].tile, self.bodies[foe].tile);
        let is_smart = self.teams.kits[me].kiting == Kiting::Smart;
        let free = || self.standing.crowd.free(from, field.exits(from));
        match motive {
            Motive::Chase | Motive::Approach => self.approach(me, foes_tile),
            Motive::Jockey => free().around(from, foes_tile, |tile| {
                field.sees(tile, foes_tile) && !(is_smart && field.is_corner(tile))
            }),
            Motive::Kite | Motive::Flee if is_smart => self.smart_retreat(me, foe),
            _ => free().away(from, foes_tile, |step| field.cost(from, step)),
        }
    }

    /// By the quickest walk. Once that is blocked it goes round the others, and keeps to that way so
    /// as not to be drawn back behind them.
    #[inline(always)]
    fn approach(&mut self, me: usize, target: Tile) -> Directions {
        let (field, crowd, body) = (self.field, &self.standing.crowd, &mut self.bodies[me]);
        let from = body.tile;
        if body.stance.detour_to != Some(target) {
            let straightest =
                |steps: Directions| steps.toward(from, target, |step| field.cost(from, step));
            let steps = if self.derived.tuning.map.layout().is_some() {
                let free = crowd.free(from, field.first_steps(from, target));
                if free.count() > 1 {
                    straightest(free).or_else(|| free)
                } else {
                    free
                }
            } else {
                // The duel's rule.
                crowd.free(from, straightest(field.exits(from)))
            };
            if !steps.is_empty() || field.walk_length(from, target).is_none() {
                body.stance.detour_to = None;
                return steps;
            }
        }
        let spacing = body.stance.spacing(&self.teams.kits[me], self.derived);
        let reach = spacing.map_or(1, |spacing| spacing.keep);
        let way = crowd
            .way_round(field, from, target, reach, self.dice.walk.throw())
            .unwrap_or_default();
        body.stance.detour_to = (way.len() > 1).then_some(target);
        field
            .exits(from)
            .filter(|step| Some(&from.after(step)) == way.first())
    }

    #[inline(always)]
    fn step(&mut self, me: usize, motive: Motive, steps: Directions) {
        let (side, from) = (self.teams.id(me).side, self.bodies[me].tile);
        let target = self.targets[me];
        let at = &tick!(self, me, target);
        walk::begin_step(&mut self.bodies[me].step_clock, motive, at);
        let Some(step) = steps.choose(side, self.dice.walk.throw()) else {
            return;
        };
        self.move_to(me, from.after(step));
        let dash = self.derived.tuning.duel.dash && self.dash_on(me, motive);
        let step_ms = self.step_time(me, motive, step, dash);
        let plan = self.teams.plan(me, target);
        let duelist = &mut self.bodies[me].duelist(side, &self.teams.kits[me], plan);
        let at = &mut tick!(self, me, target);
        walk::end_step(duelist, from, motive, dash, step_ms, at);
    }

    /// The time of the step that a creature has just taken.
    #[inline(always)]
    fn step_time(&self, me: usize, motive: Motive, step: Step, dash: bool) -> Millis {
        let body = &self.bodies[me];
        let borrows = motive == Motive::Chase && self.teams.kits[me].chase == Chase::Borrowed;
        let plan = self.teams.plan(me, self.targets[me]);
        let time = plan.step_time(borrows, step.is_diagonal() & !dash);
        match self.field.drag(body.tile) * self.slowness(me) {
            1.0 => time,
            drag => time
                .scaled(drag)
                .min(LONGEST_STEP)
                .in_ticks_of(self.derived.tuning.duel.walking.tick_ms),
        }
    }

    /// Carries a step on for as long as its motive lasts, as in a duel, and says whether it did.
    fn dash_on(&mut self, me: usize, motive: Motive) -> bool {
        let mut has_dashed = false;
        if walk::may_dash(&self.bodies[me].step_clock, motive, self.now) {
            for _ in 1..self.derived.tuning.duel.dash_tiles {
                let wish = Some(self.wish(me)).filter(|wish| wish.motive == motive);
                let steps = wish
                    .map(|wish| self.steps(me, motive, wish.foe))
                    .filter(|steps| !steps.is_empty());
                let side = self.teams.id(me).side;
                let Some(step) = steps.and_then(|steps| steps.choose(side, self.dice.walk.throw()))
                else {
                    break;
                };
                self.move_to(me, self.bodies[me].tile.after(step));
                self.bodies[me].step_clock.next_dash = self.now + self.derived.duel.waits.dash;
                has_dashed = true;
            }
        }
        has_dashed
    }
}
