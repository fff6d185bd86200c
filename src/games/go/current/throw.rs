//! Charged moves: who throws first, and what a throw does.

use super::{
    Battler, Charged, Decision, Duel, Event, Form, Guard, Reason, ShieldReason,
    battler::facing,
    changes,
    turn::{Turn, hit},
};
use crate::{
    games::go::Hit,
    sim::{Log, Side, Sides},
};

/// A charged move that has been paid for, and what the defender makes of it.
#[derive(Clone, Copy)]
pub struct Throw {
    pub one: Charged,
    reason: Reason,
    /// The thrower's energy before it paid.
    energy_before: u32,
    /// Whether the defender shields and why, if it has a shield.
    call: Option<(bool, ShieldReason)>,
}

impl Throw {
    #[inline]
    pub fn is_shielded(&self) -> bool {
        matches!(self.call, Some((true, _)))
    }
}

/// The higher Atk throws first. With equal Atk side A does, or in a team battle both throw at once.
/// Returns how many were thrown.
pub fn in_order(
    duel: &mut Duel,
    decisions: Sides<Option<Decision>>,
    guards: Sides<Guard>,
    at: &mut Turn<impl Log<Event>>,
) -> u32 {
    let [a, b] = &*duel;
    if a.is_in_team_battle && a.atk() == b.atk() {
        return at_once(duel, decisions, guards, at);
    }
    let first = if b.atk() > a.atk() { Side::B } else { Side::A };
    let mut throws = 0;
    for side in [first, first.other()] {
        if matches!(decisions[side], Some(Decision::Throw(..)))
            && (!duel[side].health.has_fainted() || throws_though_fainted(duel))
        {
            let mut alone = [None; 2];
            alone[side] = decisions[side];
            throws += at_once(duel, alone, guards, at);
        }
    }
    throws
}

/// Of two that began with equal Atk, the second throws even if the first has knocked it out.
fn throws_though_fainted([a, b]: &Duel) -> bool {
    let [atk, other] = [a, b].map(|one| one.contender.at_start().growth.stats.atk);
    atk == other && !(a.form.is_cramorant() && b.form.is_cramorant())
}

/// Plays one side's throw, or both sides' a step at a time, so that neither gains by its side.
#[inline(always)]
fn at_once(
    duel: &mut Duel,
    decisions: Sides<Option<Decision>>,
    guards: Sides<Guard>,
    at: &mut Turn<impl Log<Event>>,
) -> u32 {
    let has_forms = !duel.iter().all(|one| one.form.is_plain());
    if has_forms {
        changes::before_throws(duel, decisions, at);
    }
    let mut throws = [
        pay(&mut duel[Side::A], decisions[Side::A]),
        pay(&mut duel[Side::B], decisions[Side::B]),
    ];
    for (side, throw) in Side::BOTH.into_iter().zip(&mut throws) {
        let (me, foe) = (&duel[side], &duel[side.other()]);
        if let Some(throw) = throw
            && foe.has_shield()
        {
            throw.call = Some(guards[foe.side].shields(foe, me, &throw.one, at.tuning));
        }
    }
    let (mut buffs, mut count) = ([[[0; 2]; 2]; 2], 0);
    for side in Side::BOTH {
        let [me, foe] = facing(duel, side);
        if let Some(throw) = &throws[side] {
            land(me, foe, throw, at);
            count += 1;
            if throw.one.has_buffs && buffs_apply(me, &throw.one, at) {
                buffs[side] = me.creature().charged_move(throw.one.attack).buffs();
            }
        }
    }
    if buffs != [[[0; 2]; 2]; 2] {
        changes::apply_buffs(duel, buffs, at);
    }
    if has_forms {
        changes::after_throws(duel, &throws, at);
    }
    count
}

#[inline(always)]
fn pay(me: &mut Battler, decision: Option<Decision>) -> Option<Throw> {
    let Decision::Throw(slot, reason) = decision? else {
        return None;
    };
    let (one, energy_before) = (*me.moves.in_slot(slot)?, me.energy.0);
    me.energy.0 = energy_before.saturating_sub(one.energy);
    Some(Throw {
        one,
        reason,
        energy_before,
        call: None,
    })
}

#[inline(always)]
fn land(me: &Battler, foe: &mut Battler, throw: &Throw, at: &mut Turn<impl Log<Event>>) {
    let (tuning, turn, shielded) = (at.tuning, at.time.turn, throw.is_shielded());
    let damage = if shielded || foe.form == Form::Disguised {
        tuning.base.shielded_damage
    } else {
        throw.one.damage
    };
    foe.health.lose(damage);
    foe.shields.0 -= u32::from(shielded);

    let place = me.creature().fighter.fast.len() + usize::from(throw.one.place);
    at.log.picked(me.side, place);
    at.record(me.side, || {
        let one = me.creature().charged_move(throw.one.attack);
        Event::Hit(Box::new(Hit {
            shielded,
            energy: [throw.energy_before, me.energy.0],
            ..hit(me, foe, one, damage, throw.reason, turn, tuning)
        }))
    });
    let left = foe.shields.0;
    match throw.call {
        Some((true, reason)) => at.record(foe.side, || Event::Shield { left, reason }),
        Some((false, reason)) => at.record(foe.side, || Event::NoShield { reason }),
        None => {}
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
    let uses = &mut me.meters.0[usize::from(one.slot)];
    let before = std::mem::replace(uses, uses.saturating_add(1));
    wholes(*uses) > wholes(before)
}
