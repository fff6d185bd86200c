//! Walking, and the moves that shift a creature.

use super::{
    Condition::*,
    Duelist, Event,
    duel::Tick,
    state::{Pending, PendingKind},
};
use crate::sim::{
    Log, Millis, Tile,
    grid::{Steps, Ways},
    walking::Motive,
};

/// A creature that is cornered circles.
#[inline(always)]
fn intent<'a>(me: &Duelist, foe: &Duelist, at: &Tick<'a, impl Log<Event>>) -> (Motive, &'a Steps) {
    let ways = at.derived.ways(me.tile, foe.tile);
    Some(at.tuning().walking.wish(me.form.is_kiter, ways))
        .filter(|(_, steps)| !steps.is_empty())
        .unwrap_or((Motive::Jockey, &ways.around))
}

/// When it will step, if nothing else happens first.
#[inline(always)]
pub fn due(me: &Duelist, foe: &Duelist, at: &Tick<impl Log<Event>>) -> Millis {
    let is_busy = |pending: Pending| !matches!(pending.plan, PendingKind::Rampage { .. });
    let is_busy = me.commitment.0.is_some_and(is_busy);
    if is_busy
        || me.conditions.has_any(&[Sleep, Freeze, Trap, Recharge])
        || !(me.is_up() && foe.is_up())
    {
        return Millis::NEVER;
    }
    me.step_clock.due(intent(me, foe, at).0 == Motive::Jockey)
}

#[inline(always)]
pub fn walk(me: &mut Duelist, foe: &Duelist, at: &mut Tick<impl Log<Event>>) {
    if me.step_clock.next_step > at.now || due(me, foe, at) > at.now {
        return;
    }
    let ((motive, steps), from) = (intent(me, foe, at), me.tile);
    if motive == Motive::Jockey {
        me.step_clock.next_jockey = at.now + at.derived.jockey;
    }
    let Some(step) = steps.choose(me.side, at.dice.walk.throw()) else {
        return;
    };
    let step_ms = at
        .derived
        .step(me, foe, motive == Motive::Chase, step.is_diagonal());
    me.tile = from.after(step);
    (me.step_clock.since, me.step_clock.next_step) = (at.now, at.now + step_ms);
    at.record(me.side, || Event::Step {
        from,
        to: me.tile,
        step_ms,
    });
}

/// Takes up to `tiles` of the steps that `pick` gives, all at once. Says whether it moved.
pub fn leap(
    me: &mut Duelist,
    foe: Tile,
    tiles: u32,
    pick: fn(&Ways) -> Steps,
    at: &mut Tick<impl Log<Event>>,
) -> bool {
    let from = me.tile;
    for _ in 0..tiles {
        let Some(step) = pick(at.derived.ways(me.tile, foe)).choose(me.side, at.dice.walk.throw())
        else {
            break;
        };
        me.tile = me.tile.after(step);
    }
    let has_moved = me.tile != from;
    if has_moved {
        at.record(me.side, || Event::Leap { from, to: me.tile });
    }
    has_moved
}
