//! The steps of a turn, for the two creatures on the field.

use bevy::prelude::*;

use super::{
    Battler, Decision, Duel, Event, Guard, Reason, Tuning, battler::facing, changes,
    decide::decide, throw,
};
use crate::{
    games::go::{self, Action, Hit, Move},
    sim::{Die, Log, MapBoth, Millis, Side, Sides, Silence},
};

/// How far a battle has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// From 1. Turn 0 is the entrance.
    pub turn: u32,
    /// The battle's own clock, on which a charged move takes many turns' time.
    pub clock: Millis,
}

/// The rest of what a rule needs in one turn.
pub struct Turn<'a, L> {
    pub time: Time,
    pub tuning: &'a Tuning,
    /// What chancy buffs are rolled with. With none, they go by their meters.
    pub die: Option<&'a mut Die>,
    pub log: &'a mut L,
}

impl<'a, L: Log<Event>> Turn<'a, L> {
    #[inline]
    pub fn now(&self) -> Millis {
        Millis(self.time.turn * self.tuning.base.turn_ms.0)
    }

    #[inline]
    pub fn record(&mut self, side: Side, event: impl FnOnce() -> Event) {
        self.log.record(self.now(), side, event);
    }

    #[inline]
    pub fn is_out_of_time(&self) -> bool {
        self.time.clock > self.tuning.base.max_ms
    }

    /// A turn in which this many charged moves were thrown has passed.
    #[inline]
    pub fn pass(&mut self, throws: u32) {
        let length = if throws == 0 {
            self.tuning.base.turn_ms.0
        } else {
            throws * self.tuning.charged_ms.0
        };
        self.time.clock.0 += length;
    }
}

/// Plays on from `time` in thought: with no log and no dice.
#[inline]
pub fn in_thought<T>(time: Time, tuning: &Tuning, play: impl FnOnce(&mut Turn<Silence>) -> T) -> T {
    play(&mut Turn {
        time,
        tuning,
        die: None,
        log: &mut Silence,
    })
}

/// What a person or a search has a side do in one turn. The default leaves all to the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    pub decision: Option<Decision>,
    pub guard: Guard,
    /// It has just been switched in, which takes its turn.
    pub sits_out: bool,
}

/// Whether one has fainted, or the time is up.
#[inline]
pub fn is_over([a, b]: &Duel, at: &Turn<impl Log<Event>>) -> bool {
    a.health.has_fainted() || b.health.has_fainted() || at.is_out_of_time()
}

/// Both keep to the rules until the duel is over.
#[inline]
pub fn play_out(duel: &mut Duel, at: &mut Turn<impl Log<Event>>) {
    while !is_over(duel, at) {
        skip_quiet_turns(duel, at);
        at.time.turn += 1;
        play(duel, default(), at);
    }
}

/// The duel as it would end if both kept to the rules from `time` on, with no log and no dice.
pub fn foresee<'a>(mut duel: Duel<'a>, time: Time, tuning: &Tuning) -> Duel<'a> {
    in_thought(time, tuning, |at| play_out(&mut duel, at));
    duel
}

/// Passes over the turns in which both are busy and nothing lands, unless time is nearly up.
#[inline(always)]
fn skip_quiet_turns([a, b]: &Duel, at: &mut Turn<impl Log<Event>>) {
    let next = |one: &Battler| {
        let stray = one.fast_move.stray.unwrap_or(one.action);
        stray.lands.min(one.action.lands)
    };
    let quiet = next(a).min(next(b)).saturating_sub(at.time.turn + 1);
    let length = quiet.saturating_mul(at.tuning.base.turn_ms.0);
    let clock = Millis(at.time.clock.0.saturating_add(length));
    if clock <= at.tuning.base.max_ms {
        at.time.turn += quiet;
        at.time.clock = clock;
    }
}

/// From 0 to 1000, for the creature of `side`.
pub fn rating(duel: &Duel, side: Side) -> u32 {
    go::rating::of(duel[side].health, duel[side.other()].health)
}

/// Those who are free decide, charged moves are thrown, and then fast moves land.
#[inline(always)]
pub fn play(duel: &mut Duel, orders: Sides<Orders>, at: &mut Turn<impl Log<Event>>) {
    let ([a, b], turn) = (&mut *duel, at.time.turn);
    let decisions = [
        choose(a, b, orders[Side::A], turn, at.tuning),
        choose(b, a, orders[Side::B], turn, at.tuning),
    ];
    begin(a, decisions[Side::A], at);
    begin(b, decisions[Side::B], at);

    let mut throws = 0;
    if matches!(
        decisions,
        [Some(Decision::Throw(..)), _] | [_, Some(Decision::Throw(..))]
    ) {
        throws = throw::in_order(duel, decisions, orders.map_both(|orders| orders.guard), at);
        if !duel.iter().any(|one| one.health.has_fainted()) {
            land_fast_moves(duel, at);
        }
        duel.iter_mut().for_each(|one| pause(one, turn + 1));
    } else {
        land_fast_moves(duel, at);
    }

    at.pass(throws);
    for one in duel.iter().filter(|one| one.health.has_fainted()) {
        at.record(one.side, || Event::Faint);
    }
}

/// One that is free decides, from the state as the turn began.
#[inline(always)]
pub fn choose(
    me: &Battler,
    foe: &Battler,
    orders: Orders,
    turn: u32,
    tuning: &Tuning,
) -> Option<Decision> {
    let by_rules = || decide(me, foe, turn, tuning);
    (me.action.lands < turn && !orders.sits_out).then(|| orders.decision.unwrap_or_else(by_rules))
}

#[inline(always)]
fn begin(me: &mut Battler, decision: Option<Decision>, at: &mut Turn<impl Log<Event>>) {
    let began = at.time.turn;
    match decision {
        Some(Decision::Hold(reason)) => {
            if reason.is_hold() && reason != me.fast_move.reason {
                at.record(me.side, || Event::Hold { reason });
            }
            me.action = Action::lasting(me.moves.fast.turns, began);
            (me.fast_move.is_idle, me.fast_move.reason) = (false, reason);
        }
        Some(Decision::Throw(..)) => {
            me.action = Action::lasting(1, began);
            (me.fast_move.is_idle, me.fast_move.reason) = (true, default());
        }
        None => {}
    }
}

/// The turn after a charged move is a pause. Nobody decides in it, and every fast move under way lands.
#[inline(always)]
fn pause(me: &mut Battler, turn: u32) {
    me.fast_move.is_idle |= me.action.lands < turn;
    me.action.lands = turn;
    if let Some(stray) = &mut me.fast_move.stray {
        stray.lands = turn;
    }
}

/// Those that are due land in the order begun, and then side A's first. All count, even if one faints.
#[inline(always)]
fn land_fast_moves<L: Log<Event>>(duel: &mut Duel, at: &mut Turn<L>) {
    let ([a, b], turn) = (&mut *duel, at.time.turn);
    let due = [&*a, &*b]
        .map(|me| (me.action.lands == turn && !me.fast_move.is_idle).then_some(me.action));
    if a.form.is_plain()
        && b.form.is_plain()
        && !L::KEEPS_EVENTS
        && a.fast_move.stray.or(b.fast_move.stray).is_none()
    {
        // Neither hit can change the other, so their order is of no account.
        land_fast_move(a, b, due[Side::A], at);
        land_fast_move(b, a, due[Side::B], at);
    } else {
        let strays =
            [a, b].map_both(|one| one.fast_move.stray.take_if(|stray| stray.lands <= turn));
        land_in_order(duel, strays, at);
        land_in_order(duel, due, at);
    }
}

fn land_in_order(duel: &mut Duel, due: Sides<Option<Action>>, at: &mut Turn<impl Log<Event>>) {
    let first = match due {
        [None, None] => return,
        [Some(a), Some(b)] if b.began < a.began => Side::B,
        _ => Side::A,
    };
    for side in [first, first.other()] {
        let [me, foe] = facing(duel, side);
        land_fast_move(me, foe, due[side], at);
        if side != first || !me.is_in_team_battle {
            changes::break_shells(duel, at);
        }
    }
}

#[inline(always)]
fn land_fast_move(
    me: &mut Battler,
    foe: &mut Battler,
    due: Option<Action>,
    at: &mut Turn<impl Log<Event>>,
) {
    let Some(Action { began, .. }) = due else {
        return;
    };
    let (fast, before, tuning, turn) = (me.moves.fast, me.energy.0, at.tuning, at.time.turn);
    me.energy.0 = before
        .saturating_add(fast.energy)
        .min(tuning.base.max_energy);
    foe.health.lose(fast.damage);
    at.log.picked(me.side, fast.place.into());
    at.record(me.side, || {
        let one = me.creature().fast_move(fast);
        Event::Hit(Box::new(Hit {
            began,
            charged: false,
            cut_short: turn + 1 < began + fast.turns,
            energy: [before, me.energy.0],
            ..hit(me, foe, one, fast.damage, me.fast_move.reason, turn, tuning)
        }))
    });
}

/// The record of a charged move that has just landed, before its shield and its cost are noted.
pub fn hit(
    me: &Battler,
    foe: &Battler,
    one: &Move,
    damage: u32,
    reason: Reason,
    turn: u32,
    tuning: &Tuning,
) -> Hit<Reason> {
    Hit {
        turn,
        began: turn,
        name: one.name.clone(),
        kind: one.kind,
        charged: true,
        reason,
        damage,
        shielded: false,
        cut_short: false,
        hp_left: foe.health.hp,
        energy: [me.energy.0; 2],
        factors: me.factors(one, foe, [me.stages, foe.stages], tuning),
    }
}
