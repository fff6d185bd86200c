//! Walking: chasing, kiting, circling, and the optional fleeing, skirmishing and dashing.

use super::{
    Event, Motive,
    duel::{Duelist, Moment, Stage},
};
use crate::battle::{
    Log, Millis,
    grid::{Steps, Tile},
};

/// Takes a step, if the step clock allows one and there is a reason to.
#[inline]
pub fn walk(me: &mut Duelist, foe: Tile, at: &mut Moment<impl Log<Event>>) {
    if at.now < me.step_clock.next_step {
        return;
    }
    let (mut motive, mut steps) = urge(me, foe, at.stage);
    me.step_clock.skirmishing = false;
    if steps.is_empty() && at.now >= me.step_clock.next_jockey {
        me.step_clock.next_jockey = at.now + at.stage.waits.jockey;
        (motive, steps) = (Motive::Jockey, at.stage.floor.ways(*me.tile, foe).around);
    }
    let Some(step) = steps.choose(me.side, &mut at.dice.walk) else {
        return;
    };
    let from = *me.tile;
    *me.tile = from.after(step);
    let dash = at.stage.tuning.dash && dash_on(me, foe, motive, at);

    let stride = if motive == Motive::Chase {
        me.plan.chase_stride
    } else {
        me.plan.stride
    };
    let step_ms = if step.is_diagonal() && !dash {
        stride.diagonal
    } else {
        stride.cardinal
    };
    me.step_clock.hold(at.now, at.now + step_ms);
    at.log.record(at.now, me.side, || Event::Step {
        from,
        to: *me.tile,
        motive,
        dash,
        step_ms,
    });
}

/// The earliest time at which [`walk`] can do anything, while nothing else changes.
#[inline]
pub fn next_walk(me: &Duelist, foe: Tile, stage: &Stage) -> Millis {
    let clock = &*me.step_clock;
    let (_, steps) = urge(me, foe, stage);
    if steps.is_empty() && !clock.skirmishing {
        clock.next_step.max(clock.next_jockey)
    } else {
        clock.next_step
    }
}

/// Why a creature wants to move, and its best steps for that. There are none if it is content,
/// or cornered.
#[inline]
fn urge(me: &Duelist, foe: Tile, Stage { tuning, floor, .. }: &Stage) -> (Motive, Steps) {
    let (distance, ways) = (me.tile.distance(foe), floor.ways(*me.tile, foe));
    let is_kiter = me.plan.is_kiter();
    let is_fleeing = tuning.flee_hp > 0.0 && me.health.share() < tuning.flee_hp;

    if is_fleeing && distance < tuning.flee_distance {
        (Motive::Flee, ways.away)
    } else if me.step_clock.skirmishing {
        (Motive::Skirmish, ways.away)
    } else if !is_fleeing && !is_kiter && distance > 1 {
        (Motive::Chase, ways.toward)
    } else if !is_fleeing && is_kiter && distance > tuning.prefer_kiter {
        (Motive::Approach, ways.toward)
    } else if is_kiter && distance <= tuning.kite_trigger {
        (Motive::Kite, ways.away)
    } else {
        (Motive::Jockey, Steps::NONE)
    }
}

/// Carries a chase or a retreat on for as long as its motive lasts, and says whether it did.
/// A dash that would add nothing to the first step is not spent.
fn dash_on(me: &mut Duelist, foe: Tile, motive: Motive, at: &mut Moment<impl Log<Event>>) -> bool {
    if at.now < me.step_clock.next_dash
        || !matches!(motive, Motive::Chase | Motive::Kite | Motive::Flee)
    {
        return false;
    }
    let mut has_dashed = false;
    for _ in 1..at.stage.tuning.dash_tiles {
        let (still, steps) = urge(me, foe, at.stage);
        let steps = if still == motive { steps } else { Steps::NONE };
        let Some(step) = steps.choose(me.side, &mut at.dice.walk) else {
            break;
        };
        *me.tile = me.tile.after(step);
        me.step_clock.next_dash = at.now + at.stage.waits.dash;
        has_dashed = true;
    }
    has_dashed
}
