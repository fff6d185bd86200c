//! Changes of form and of stages in a battle, and what sets them off.
//!
//! Each function looks at both creatures before it changes either, so none favours a side.

use bevy::utils::default;

use super::{
    Battler, Charged, Decision, Duel, Event, Form, Reason,
    battler::facing,
    throw::Throw,
    turn::{Turn, hit},
};
use crate::sim::{Log, Side, Sides};

/// The moves after which Cramorant catches prey.
pub const DIVE: &str = "DIVE";
const SURF: &str = "SURF";

pub fn catches_prey(one: &Charged, me: &Battler) -> bool {
    one.is(DIVE, me.creature()) || one.is(SURF, me.creature())
}

/// Aegislash turns Blade just before it throws.
pub fn before_throws(
    duel: &mut Duel,
    decisions: Sides<Option<Decision>>,
    at: &mut Turn<impl Log<Event>>,
) {
    change_forms(duel, at, |me| {
        let throws = matches!(decisions[me.side], Some(Decision::Throw(..)));
        (me.form == Form::Shield && throws).then_some(Form::Blade)
    });
}

/// What follows a throw's damage and its buffs: first for its target, and then for its user.
pub fn after_throws(
    duel: &mut Duel,
    throws: &Sides<Option<Throw>>,
    at: &mut Turn<impl Log<Event>>,
) {
    // For each side that was hit, whether it shielded.
    let shielded = Side::each(|side| throws[side.other()].as_ref().map(Throw::is_shielded));
    let busted = change_forms(duel, at, |me| match (me.form, shielded[me.side]?) {
        (Form::Blade, true) => Some(Form::Shield),
        (Form::Disguised, false) => Some(Form::Busted),
        _ => None,
    })
    .map(|form| form == Some(Form::Busted));
    shift_stages(duel, busted.map(|is_busted| [0, -i8::from(is_busted)]), at);
    spit(duel, shielded.map(|shielded| shielded == Some(false)), at);
    break_shells(duel, at);

    change_forms(duel, at, |me| {
        let thrown = &throws[me.side].as_ref()?.one;
        match me.form {
            Form::FullBelly => Some(Form::Hangry),
            Form::Hangry => Some(Form::FullBelly),
            Form::NoPrey if !catches_prey(thrown, me) => None,
            Form::NoPrey if 2 * me.hp() > me.health.max_hp.into() => Some(Form::Gulping),
            Form::NoPrey => Some(Form::Gorging),
            _ => None,
        }
    });
}

/// A Cramorant that has been hit spits its prey, even if it has fainted. Nothing stops the missile.
fn spit(duel: &mut Duel, is_hit: Sides<bool>, at: &mut Turn<impl Log<Event>>) {
    let missiles = duel
        .each_ref()
        .map(|me| me.contender.missile(me.form).filter(|_| is_hit[me.side]));
    for side in Side::BOTH {
        let ([me, foe], Some(missile)) = (facing(duel, side), missiles[side]) else {
            continue;
        };
        let damage = (u64::from(missile.power) * u64::from(foe.health.max_hp) / 100 + 1) as u32;
        foe.health.lose(damage);
        let (turn, tuning) = (at.time.turn, at.tuning);
        let record = || hit(me, foe, missile, damage, Reason::Missile, turn, tuning);
        at.record(side, || Event::Hit(Box::new(record())));
        at.time.clock = at.time.clock + tuning.missile_ms;
    }
    let buffs = missiles.map(|one| one.map_or([[0; 2]; 2], |one| one.buffs()));
    apply_buffs(duel, buffs, at);
    change_forms(duel, at, |me| missiles[me.side].map(|_| Form::NoPrey));
}

/// A Minior that stands with under half its HP turns Core. Both creatures are then free after this
/// turn, though a fast move under way still lands when it is due.
pub fn break_shells(duel: &mut Duel, at: &mut Turn<impl Log<Event>>) {
    let changed = change_forms(duel, at, |me| {
        let is_broken =
            me.form == Form::Meteor && me.hp() > 0 && 2 * me.hp() < me.health.max_hp.into();
        is_broken.then_some(Form::Core)
    });
    for _ in changed.iter().flatten() {
        at.time.clock = at.time.clock + at.tuning.core_ms;
        for Battler { body, .. } in duel.iter_mut() {
            let is_under_way = body.action.lands > at.time.turn && !body.fast_move.is_idle;
            if is_under_way && body.fast_move.stray.is_none() {
                (body.fast_move.stray, body.fast_move.is_idle) = (Some(body.action), true);
                body.action.lands = at.time.turn;
            }
        }
    }
}

/// Gives each creature the form that `next` has for it, if any, and returns those forms. One that
/// changes keeps its HP, energy and stages. Its moves are sized up anew, and its meters restart.
fn change_forms(
    duel: &mut Duel,
    at: &mut Turn<impl Log<Event>>,
    next: impl Fn(&Battler) -> Option<Form>,
) -> Sides<Option<Form>> {
    let forms = duel.each_ref().map(next);
    if forms == [None; 2] {
        return forms;
    }
    for (me, form) in duel.iter_mut().zip(forms) {
        if let Some(form) = form {
            (me.form, me.meters) = (form, default());
            if !me.health.has_fainted() {
                at.record(me.side, || Event::Form { form });
            }
        }
    }
    for side in Side::BOTH {
        let [me, foe] = facing(duel, side);
        match forms[side] {
            Some(_) => me.size_up(foe, at.tuning),
            None => me.recompute(foe, at.tuning),
        }
    }
    forms
}

/// Applies the [buffs](crate::games::go::Move::buffs) of each side's move: first to their users, and then to the foes.
pub fn apply_buffs(duel: &mut Duel, buffs: Sides<[[i8; 2]; 2]>, at: &mut Turn<impl Log<Event>>) {
    let [[own_of_a, on_b], [own_of_b, on_a]] = buffs;
    shift_stages(duel, [own_of_a, own_of_b], at);
    shift_stages(duel, [on_a, on_b], at);
}

/// Adds to each creature's stages of Atk and Def.
fn shift_stages(duel: &mut Duel, changes: Sides<[i8; 2]>, at: &mut Turn<impl Log<Event>>) {
    let is_changed = |&side: &Side| changes[side] != [0; 2];
    for side in Side::BOTH.into_iter().filter(is_changed) {
        let [me, foe] = facing(duel, side);
        let stages = me.stages.shifted(changes[side], &at.tuning.base);
        let before = std::mem::replace(&mut me.stages, stages);
        if before != stages {
            at.record(side, || Event::Stages(stages));
        }
        if before.atk != stages.atk {
            me.recompute(foe, at.tuning);
        }
        if before.def != stages.def {
            foe.recompute(me, at.tuning);
        }
    }
}
