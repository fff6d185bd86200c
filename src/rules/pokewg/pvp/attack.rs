//! Attacking: the think, the choice of a move, the roll, and the blow.

use super::{
    Attack, Blow, Event, Readiness, Weighed,
    damage::Luck,
    duel::{Duelist, Moment},
};
use crate::{
    battle::{Log, Millis},
    dex::Category,
};

/// Thinks, if the attack clock allows it: the best usable move if its roll passes, or with no
/// such move the basic attack, which needs no roll.
#[inline]
pub fn think(me: &mut Duelist, foe: &mut Duelist, at: &mut Moment<impl Log<Event>>) {
    if at.now < me.attack_clock.next_think || me.health.has_fainted() {
        return;
    }
    me.attack_clock.next_think = at.now + at.stage.waits.think;
    let must_roll = std::mem::replace(&mut me.attack_clock.has_thought, true);

    let (plan, chance) = (me.plan, at.stage.tuning.attack_chance);
    let is_usable = |attack: &&Attack| readiness(attack, me, foe, at.now) == Readiness::Ready;
    let Some(attack) = plan
        .moves
        .iter()
        .find(is_usable)
        .or(Some(&plan.basic).filter(is_usable))
    else {
        return;
    };
    at.log.picked(me.side, attack.place);
    if must_roll && !attack.is_basic && !at.dice.attack.passes(chance) {
        at.log.record(at.now, me.side, || Event::Hesitate {
            blow: blow(attack, me, foe, at.now),
            chance,
        });
        return;
    }
    strike(attack, me, foe, at);
    spend(attack, me, at);
}

#[inline]
fn readiness(attack: &Attack, me: &Duelist, foe: &Duelist, now: Millis) -> Readiness {
    if now < me.cooldowns.ready_at(attack) {
        Readiness::Cooling
    } else if attack.is_special {
        Readiness::Ready
    } else if me.tile.distance(*foe.tile) > 1 {
        Readiness::OutOfReach
    } else if now < me.attack_clock.next_melee {
        Readiness::TooSoon
    } else {
        Readiness::Ready
    }
}

#[inline]
fn strike(attack: &Attack, me: &Duelist, foe: &mut Duelist, at: &mut Moment<impl Log<Event>>) {
    let (now, tuning) = (at.now, &at.stage.tuning);
    match Luck::roll(&mut at.dice.attack, tuning) {
        Luck::Dodged => at.log.record(now, me.side, || Event::Dodge {
            blow: blow(attack, me, foe, now),
            chance: tuning.dodge_chance,
        }),
        Luck::Blocked => at.log.record(now, me.side, || Event::Block {
            blow: blow(attack, me, foe, now),
            chance: tuning.block_chance,
        }),
        Luck::Hit { roll, crit } => {
            let (damage, factors) = attack.force.land(roll, crit, tuning);
            foe.health.lose(damage);
            at.log.record(now, me.side, || Event::Hit {
                blow: blow(attack, me, foe, now),
                damage,
                crit,
                hp_left: foe.health.hp,
                factors,
            });
            if foe.health.has_fainted() {
                at.log.record(now, foe.side, || Event::Faint);
            }
        }
    }
}

/// Starts the waits that an attack costs, whether or not it landed.
#[inline]
fn spend(attack: &Attack, me: &mut Duelist, at: &Moment<impl Log<Event>>) {
    let (now, waits) = (at.now, &at.stage.waits);
    me.cooldowns.start(attack, now);
    me.step_clock.hold(now, now + waits.attack_lock);
    if attack.is_special {
        return;
    }
    me.attack_clock.next_melee = now + waits.melee;
    if at.stage.tuning.skirmish && !me.plan.is_kiter() && now >= me.step_clock.next_skirmish {
        me.step_clock.next_skirmish = now + waits.skirmish;
        me.step_clock.skirmishing = true;
    }
}

/// The choice as the log keeps it.
fn blow(attack: &Attack, me: &Duelist, foe: &Duelist, now: Millis) -> Blow {
    let weigh = |one: &Attack| Weighed {
        name: me.creature.name_of(one).to_owned(),
        score: one.force.score,
        state: readiness(one, me, foe, now),
    };
    Blow {
        name: me.creature.name_of(attack).to_owned(),
        kind: attack.kind,
        category: if attack.is_special {
            Category::Special
        } else {
            Category::Physical
        },
        basic: attack.is_basic,
        considered: me.plan.moves.iter().map(weigh).collect(),
    }
}
