//! The rules of a turn: both decide, then both actions are carried out.

use bevy::prelude::*;

use super::{Event, Reason};
use crate::{
    games::go::{Action, Attack, Creature, Energy, Hit, Moveset, Shields, Stages, Tuning},
    sim::{
        Die, Health, Log, Millis, Outcome, Side, Sides,
        body::{body, deref_to},
    },
};

/// The charged move that a creature's [`Action`] is, and why it was chosen. `None` for the fast move.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Thrown(pub Option<(Attack, Reason)>);

body! {
    /// What a battle changes about a creature.
    #[derive(Bundle)]
    pub struct Body {
        pub moveset: Moveset,
        pub health: Health,
        pub energy: Energy,
        pub shields: Shields,
        pub stages: Stages,
        pub action: Action,
        pub thrown: Thrown,
    }
}

impl Body {
    #[inline(always)]
    pub fn new(creature: &Creature, moveset: Moveset, side: Side, tuning: &Tuning) -> Self {
        Self {
            moveset,
            health: creature.starting_health(),
            energy: Energy(creature.starting_energy(tuning)),
            shields: Shields(creature.starting_shields(side, tuning)),
            stages: Stages::default(),
            action: Action::default(),
            thrown: Thrown::default(),
        }
    }

    #[inline(always)]
    pub fn battler<'a>(&'a mut self, side: Side, creature: &'a Creature) -> Battler<'a> {
        Battler {
            side,
            creature,
            body: self,
        }
    }
}

/// One creature, as the rules see it.
pub struct Battler<'a> {
    pub side: Side,
    pub creature: &'a Creature,
    body: &'a mut Body,
}

deref_to!(body: Body, for Battler<'_>);

/// The rest of what a rule needs in one turn.
pub struct Turn<'a, L> {
    /// From 1. Turn 0 is the entrance.
    pub number: u32,
    pub tuning: &'a Tuning,
    /// Whose buff is rolled for first.
    pub tie_winner: Side,
    pub die: &'a mut Die,
    pub log: &'a mut L,
}

impl<L: Log<Event>> Turn<'_, L> {
    #[inline]
    fn now(&self) -> Millis {
        Millis(self.number * self.tuning.turn_ms.0)
    }

    #[inline]
    fn record(&mut self, side: Side, event: impl FnOnce() -> Event) {
        self.log.record(self.now(), side, event);
    }
}

pub fn enter(me: &Battler, foe: &Battler, at: &mut Turn<impl Log<Event>>) {
    let (creature, tuning) = (me.creature, at.tuning);
    at.record(me.side, || {
        let automatic = creature
            .searches(tuning)
            .then(|| Moveset::automatic(creature, foe.creature, tuning));
        Event::Enter(creature.arrival((me.health, me.energy, me.shields), me.moveset, automatic))
    });
}

/// A creature that is free chooses. It sees nothing of the foe's choice in the same turn.
#[inline(always)]
pub fn decide(me: &mut Battler, foe: &Battler, turn: u32) {
    if me.action.lands < turn {
        let charged = choose_charged(me, foe);
        let turns = charged.map_or(me.moveset.fast.turns, |_| 1);
        me.action = Action::lasting(turns, turn);
        me.thrown = Thrown(charged);
    }
}

#[inline(always)]
fn choose_charged(me: &Battler, foe: &Battler) -> Option<(Attack, Reason)> {
    let is_paid_for = |attack: &Attack| attack.energy <= me.energy.0;
    if let Some(main) = me.moveset.main.filter(is_paid_for) {
        return Some((main, Reason::Main));
    }
    let secondary = me.moveset.secondary.filter(is_paid_for)?;
    let reason = match () {
        () if foe.shields.0 > 0 => Reason::Bait,
        () if secondary.damage >= foe.health.hp => Reason::Knockout,
        () if could_knock_out(foe, me) => Reason::LastChance,
        () => return None,
    };
    Some((secondary, reason))
}

/// With its fast move, or with a charged one that it can pay for and that no shield would stop.
#[inline(always)]
fn could_knock_out(me: &Battler, foe: &Battler) -> bool {
    let is_fatal = |attack: Attack| attack.energy <= me.energy.0 && attack.damage >= foe.health.hp;
    me.moveset.fast.damage >= foe.health.hp
        || (foe.shields.0 == 0 && me.moveset.charged().any(is_fatal))
}

/// Lands its action if that is due, even if it has just fainted. A charged move makes the foe's
/// fast move due.
#[inline(always)]
pub fn act(me: &mut Battler, foe: &mut Battler, at: &mut Turn<impl Log<Event>>) {
    let (Action { began, lands }, Thrown(charged)) = (me.action, me.thrown);
    if lands > at.number && foe.thrown.0.is_none() {
        return;
    }
    let (before, is_shielded) = (me.energy.0, charged.is_some() && foe.shields.0 > 0);
    let (attack, reason) = charged.unwrap_or((me.moveset.fast, Reason::Charging));
    let damage = if is_shielded {
        at.tuning.shielded_damage
    } else {
        attack.damage
    };
    me.energy.0 = if charged.is_some() {
        before.saturating_sub(attack.energy)
    } else {
        before
            .saturating_add(attack.energy)
            .min(at.tuning.max_energy)
    };
    me.action.lands = at.number;
    foe.health.lose(damage);
    let first = charged.map_or(0, |_| me.creature.fighter.fast.len());
    at.log.picked(me.side, first + usize::from(attack.place));
    let (turn, tuning) = (at.number, at.tuning);
    at.record(me.side, || {
        let (user, stages) = (me.creature, [me.stages, foe.stages]);
        let one = match charged {
            Some(_) => user.charged_move(attack),
            None => user.fast_move(attack),
        };
        Event::Hit(Box::new(Hit {
            turn,
            began,
            name: one.name.clone(),
            kind: one.kind,
            charged: charged.is_some(),
            reason,
            damage,
            shielded: is_shielded,
            cut_short: lands > turn,
            hp_left: foe.health.hp,
            energy: [before, me.energy.0],
            factors: user.factors(one, foe.creature, stages, tuning),
        }))
    });
    if is_shielded {
        foe.shields.0 -= 1;
        let left = foe.shields.0;
        at.record(foe.side, || Event::Shield { left });
    }
}

/// After both have hit, so that neither move gains by the other's buff. A shield stops no buff.
#[inline(always)]
pub fn apply_buffs(a: &mut Battler, b: &mut Battler, at: &mut Turn<impl Log<Event>>) {
    let creatures = [a.creature, b.creature];
    let charged = [a.thrown.0, b.thrown.0];
    let mut changes: Sides<[i8; 2]> = [[0; 2]; 2];
    for side in [at.tie_winner, at.tie_winner.other()] {
        let thrown = charged[side].map(|(attack, _)| creatures[side].charged_move(attack));
        let Some(one) = thrown.filter(|one| one.has_buffs()) else {
            continue;
        };
        if one.buff_chance >= 1.0
            || (at.tuning.buff_dice && at.die.throw().rolls()[0] < one.buff_chance)
        {
            for (whose, [atk, def]) in [side, side.other()].into_iter().zip(one.buffs()) {
                changes[whose] = [changes[whose][0] + atk, changes[whose][1] + def];
            }
        }
    }
    if changes != [[0; 2]; 2] {
        shift_stages(a, changes[Side::A], at);
        shift_stages(b, changes[Side::B], at);
        recompute(a, b, at.tuning);
    }
}

#[inline(always)]
fn shift_stages(me: &mut Battler, change: [i8; 2], at: &mut Turn<impl Log<Event>>) {
    let stages = me.stages.shifted(change, at.tuning);
    if std::mem::replace(&mut me.stages, stages) != stages {
        at.record(me.side, || Event::Stages(stages));
    }
}

#[inline(always)]
pub fn recompute(a: &mut Battler, b: &mut Battler, tuning: &Tuning) {
    let ([of_a, of_b], [on_a, on_b]) = ([a.creature, b.creature], [a.stages, b.stages]);
    a.moveset.recompute(of_a, of_b, [on_a, on_b], tuning);
    b.moveset.recompute(of_b, of_a, [on_b, on_a], tuning);
}

/// The last turn that starts in time.
pub fn last_turn(tuning: &Tuning) -> u32 {
    tuning.max_ms.0 / tuning.turn_ms.0
}

/// The result, if this turn was the last.
#[inline(always)]
pub fn verdict(
    a: &Battler,
    b: &Battler,
    last_turn: u32,
    at: &mut Turn<impl Log<Event>>,
) -> Option<Outcome> {
    let sides = [a.health, b.health];
    let fainted = sides.map(Health::has_fainted);
    if fainted == [false; 2] {
        return (at.number >= last_turn).then(|| Outcome::timeout(at.now(), sides));
    }
    if a.thrown.0.is_some() && b.thrown.0.is_some() {
        let side = if fainted[Side::A] { Side::A } else { Side::B };
        let decides_winner = fainted == [true; 2];
        at.record(side, || Event::SameTurn { decides_winner });
    }
    Some(Outcome::knockout(at.now(), sides).log_faints(at.log, || Event::Faint))
}
