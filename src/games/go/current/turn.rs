//! The four steps of a turn, for the two creatures on the field.

use super::{
    Battler, Charged, Decision, Duel, Event, FastMove, Form, Guard, Reason, Tuning,
    battler::facing, decide::decide,
};
use crate::{
    games::go::{self, Attack, Hit},
    sim::prelude::*,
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

/// Passes over the turns in which both are in a fast move and neither lands, unless time is nearly up.
#[inline(always)]
fn skip_quiet_turns([a, b]: &mut Duel, at: &mut Turn<impl Log<Event>>) {
    let quiet = a.fast_move.wait.min(b.fast_move.wait).saturating_sub(1);
    let clock = Millis(
        at.time
            .clock
            .0
            .saturating_add(quiet.saturating_mul(at.tuning.base.turn_ms.0)),
    );
    if clock <= at.tuning.base.max_ms {
        at.time = Time {
            turn: at.time.turn + quiet,
            clock,
        };
        a.fast_move.wait -= quiet;
        b.fast_move.wait -= quiet;
    }
}

/// From 0 to 1000, for the creature of `side`.
pub fn rating(duel: &Duel, side: Side) -> u32 {
    go::rating::of(duel[side].health, duel[side.other()].health)
}

#[inline(always)]
pub fn play(duel: &mut Duel, orders: Sides<Orders>, at: &mut Turn<impl Log<Event>>) {
    let [a, b] = duel;
    let decisions = [
        choose(a, b, orders[Side::A], at.tuning),
        choose(b, a, orders[Side::B], at.tuning),
    ];
    begin_fast_move(a, decisions[Side::A], at);
    begin_fast_move(b, decisions[Side::B], at);

    land_fast_moves(duel, 1, at);
    let mut throws = 0;
    if matches!(
        decisions,
        [Some(Decision::Throw(..)), _] | [_, Some(Decision::Throw(..))]
    ) {
        throws = throw_charged_moves(duel, decisions, orders.map(|orders| orders.guard), at);
    }
    if throws > 0 && !duel.iter().any(|one| one.health.has_fainted()) {
        land_fast_moves(duel, u32::MAX, at);
    }

    at.pass(throws);
    for one in duel {
        one.fast_move.wait = one.fast_move.wait.saturating_sub(1);
        if one.health.has_fainted() {
            at.record(one.side, || Event::Faint);
        }
    }
}

/// One that is free decides, from the state as the turn began.
#[inline(always)]
pub fn choose(me: &Battler, foe: &Battler, orders: Orders, tuning: &Tuning) -> Option<Decision> {
    (me.wait() == 0 && !orders.sits_out)
        .then(|| orders.decision.unwrap_or_else(|| decide(me, foe, tuning)))
}

#[inline(always)]
fn begin_fast_move(me: &mut Battler, decision: Option<Decision>, at: &mut Turn<impl Log<Event>>) {
    match decision {
        Some(Decision::Hold(reason)) => {
            if reason.is_hold() && reason != me.fast_move.reason {
                at.record(me.side, || Event::Hold { reason });
            }
            me.fast_move = FastMove {
                wait: me.moves.fast.turns,
                began: at.time.turn,
                reason,
            };
        }
        Some(Decision::Throw(..)) => me.fast_move = default(),
        None => {}
    }
}

/// Those that have at most `wait` turns left land, in the order begun. Both count, even if one faints.
#[inline(always)]
fn land_fast_moves<L: Log<Event>>([a, b]: &mut Duel, wait: u32, at: &mut Turn<L>) {
    let mut land = |me: &mut Battler, foe: &mut Battler| {
        if (1..=wait).contains(&me.fast_move.wait) {
            land_fast_move(me, foe, at);
        }
    };
    if L::KEEPS_EVENTS && b.fast_move.began < a.fast_move.began {
        land(b, a);
    }
    land(a, b);
    land(b, a);
}

#[inline(always)]
fn land_fast_move(me: &mut Battler, foe: &mut Battler, at: &mut Turn<impl Log<Event>>) {
    let (fast, before, tuning) = (me.moves.fast, me.energy.0, at.tuning);
    let FastMove {
        wait,
        began,
        reason,
    } = me.fast_move;
    me.fast_move.wait = 0;
    me.energy.0 = before
        .saturating_add(fast.energy)
        .min(tuning.base.max_energy);
    foe.health.lose(fast.damage);
    at.log.picked(me.side, fast.place.into());
    let turn = at.time.turn;
    at.record(me.side, || {
        let hit = hit(me, foe, (fast, false), reason, turn, tuning);
        Event::Hit(Box::new(Hit {
            began,
            cut_short: wait > 1,
            energy: [before, me.energy.0],
            ..hit
        }))
    });
}

/// The higher Atk throws first, and one that has fainted does not. With equal Atk side A is first,
/// and side B throws even if that knocked it out. Returns how many were thrown.
fn throw_charged_moves(
    duel: &mut Duel,
    decisions: Sides<Option<Decision>>,
    guards: Sides<Guard>,
    at: &mut Turn<impl Log<Event>>,
) -> u32 {
    let [a, b] = &*duel;
    let (first, is_tie) = (
        if b.atk() > a.atk() { Side::B } else { Side::A },
        a.atk() == b.atk(),
    );
    let stood = [a, b].map(|one| !one.health.has_fainted());
    let mut throws = 0;
    for side in [first, first.other()] {
        let [me, foe] = facing(duel, side);
        if let Some(Decision::Throw(slot, reason)) = decisions[side]
            && let Some(&one) = me.moves.in_slot(slot)
            && stood[side]
            && (is_tie || !me.health.has_fainted())
        {
            throw(me, foe, (&one, reason), guards[side.other()], at);
            throws += 1;
        }
    }
    throws
}

#[inline(always)]
fn throw(
    me: &mut Battler,
    foe: &mut Battler,
    (one, reason): (&Charged, Reason),
    guard: Guard,
    at: &mut Turn<impl Log<Event>>,
) {
    let (before, tuning, turn) = (me.energy.0, at.tuning, at.time.turn);
    me.energy.0 = before.saturating_sub(one.energy);
    let call = foe
        .has_shield()
        .then(|| guard.shields(foe, me, one, tuning));
    let shielded = matches!(call, Some((true, _)));
    let breaks_disguise = !shielded && foe.form == Form::Disguised;
    let damage = if shielded || breaks_disguise {
        tuning.base.shielded_damage
    } else {
        one.damage
    };
    foe.health.lose(damage);
    foe.shields.0 -= u32::from(shielded);

    at.log.picked(
        me.side,
        me.creature().fighter.fast.len() + usize::from(one.place),
    );
    at.record(me.side, || {
        let hit = hit(me, foe, (one.attack, true), reason, turn, tuning);
        Event::Hit(Box::new(Hit {
            damage,
            shielded,
            energy: [before, me.energy.0],
            ..hit
        }))
    });
    if let Some((_, reason)) = call {
        let left = foe.shields.0;
        at.record(foe.side, || {
            if shielded {
                Event::Shield { left, reason }
            } else {
                Event::NoShield { reason }
            }
        });
    }

    if breaks_disguise {
        change_form(foe, Form::Busted, at);
        shift_stages(foe, me, [0, -1], at);
    }
    if one.has_buffs && buffs_apply(me, one, at) {
        let [own, foes] = me.creature().charged_move(one.attack).buffs();
        shift_stages(me, foe, own, at);
        shift_stages(foe, me, foes, at);
    }
    if me.form == Form::FullBelly {
        change_form(me, Form::Hangry, at);
        me.size_up(foe, tuning);
    }
}

/// A chancy move's meter starts at its chance, or at 0 if that is a half, and gains the chance at
/// each use. The buffs apply when it reaches a new whole number.
fn buffs_apply(me: &mut Battler, one: &Charged, at: &mut Turn<impl Log<Event>>) -> bool {
    /// So that ten tenths are a whole.
    const SLACK: f64 = 1e-9;
    let chance = me.creature().charged_move(one.attack).buff_chance;
    if chance >= 1.0 {
        return true;
    }
    if let Some(die) = &mut at.die {
        return die.throw().rolls()[0] < chance;
    }
    let start = if chance == 0.5 { 0.0 } else { chance };
    let wholes = |uses: u16| (start + chance * f64::from(uses) + SLACK) as u32;
    let uses = &mut me.meters.0[usize::from(one.slot % 2)];
    let before = std::mem::replace(uses, uses.saturating_add(1));
    wholes(*uses) > wholes(before)
}

fn shift_stages(
    me: &mut Battler,
    foe: &mut Battler,
    change: [i8; 2],
    at: &mut Turn<impl Log<Event>>,
) {
    let stages = me.stages.shifted(change, &at.tuning.base);
    let before = std::mem::replace(&mut me.stages, stages);
    if before != stages {
        at.record(me.side, || Event::Stages(stages));
    }
    if before.atk != stages.atk {
        me.recompute(foe, at.tuning);
    }
    if before.def != stages.def {
        foe.recompute(me, at.tuning);
    }
}

fn change_form(me: &mut Battler, form: Form, at: &mut Turn<impl Log<Event>>) {
    me.form = form;
    at.record(me.side, || Event::Form { form });
}

/// The record of a move that has just landed, as far as fast and charged ones are alike.
fn hit(
    me: &Battler,
    foe: &Battler,
    (attack, charged): (Attack, bool),
    reason: Reason,
    turn: u32,
    tuning: &Tuning,
) -> Hit<Reason> {
    let one = if charged {
        me.creature().charged_move(attack)
    } else {
        me.creature().fast_move(attack)
    };
    Hit {
        turn,
        began: turn,
        name: one.name.clone(),
        kind: one.kind,
        charged,
        reason,
        damage: attack.damage,
        shielded: false,
        cut_short: false,
        hp_left: foe.health.hp,
        energy: [me.energy.0; 2],
        factors: me.factors(one, foe, [me.stages, foe.stages], tuning),
    }
}
