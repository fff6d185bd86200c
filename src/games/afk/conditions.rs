//! Conditions and stages: who can get them, how long they last, and what they take each turn.

use super::{
    Condition::{self, *},
    Duelist, Event, Obstacle, Stat, Wound,
    duel::Tick,
    state::{MOST_STAGE, Span, Timer},
};
use crate::{
    data::Type,
    sim::{Log, Millis},
};

/// What keeps a creature from getting a condition.
#[inline]
pub fn obstacle(target: &Duelist, condition: Condition) -> Option<Obstacle> {
    let proof = match condition {
        Burn => Some(Type::Fire),
        Freeze => Some(Type::Ice),
        Poison | Toxic => Some(Type::Poison),
        Seed => Some(Type::Grass),
        _ => None,
    };
    match () {
        () if !condition.is_own() && target.doll.0 > 0 => Some(Obstacle::Doll),
        () if proof.is_some_and(|proof| target.form.types.contains(&proof)) => {
            Some(Obstacle::Immune)
        }
        () if target.has(condition)
            || (condition.is_major() && target.conditions.major().is_some()) =>
        {
            Some(Obstacle::Already)
        }
        () => None,
    }
}

/// From 2 to 5 for a multi-hit move or a trap, the lower two each three times as likely.
pub fn skewed([least, most]: [u32; 2], roll: f64) -> u32 {
    let common = (most - least + 2) / 2;
    let ticket = (roll * f64::from(2 * common + most - least + 1)) as u32;
    if ticket < 3 * common {
        least + ticket / 3
    } else {
        least + ticket - 2 * common
    }
}

/// Gives a condition for its usual time.
pub fn inflict(target: &mut Duelist, condition: Condition, at: &mut Tick<impl Log<Event>>) {
    let tuning = at.tuning();
    let turns = match condition {
        Burn | Poison | Toxic | Paralysis | Seed | Focus => {
            return hold(target, condition, Millis::NEVER, at);
        }
        // It puts off the action that was due, however far off that is.
        Flinch => {
            let due_in = target.attack_clock.next_think - at.now;
            let delay = tuning.flinch_ms.saturating_add(due_in);
            return hold(target, condition, at.after(delay.max(Millis(1))), at);
        }
        Sleep => at.between(1, tuning.sleep_turns),
        Confusion => at.between(2, 5),
        Trap => skewed([2, 5], at.rolls()[0]),
        Freeze => tuning.freeze_turns,
        Disable => tuning.disable_turns,
        Reflect | LightScreen | Mist | Rage => tuning.screen_turns,
        Recharge => 1,
    };
    hold(target, condition, at.turns(turns).until, at);
}

pub fn hold(
    target: &mut Duelist,
    condition: Condition,
    until: Millis,
    at: &mut Tick<impl Log<Event>>,
) {
    let pulse = if wound_of(condition).is_some() {
        at.turns(1).until
    } else {
        Millis::NEVER
    };
    let (since, held) = (at.now, &mut target.conditions);
    let span = Span { since, until };
    held.set(condition, Some(Timer { span, pulse }));
    match condition {
        Sleep | Freeze => target.commitment.0 = None,
        Toxic => target.conditions.toxic_pulses = 0,
        _ => {}
    }
    let for_ms = (until != Millis::NEVER).then(|| until - at.now);
    at.record(target.side, || Event::Gain { condition, for_ms });
}

pub fn cure(me: &mut Duelist, condition: Condition, at: &mut Tick<impl Log<Event>>) {
    if me.has(condition) {
        me.conditions.set(condition, None);
        at.record(me.side, || Event::Lose { condition });
    }
}

fn wound_of(condition: Condition) -> Option<Wound> {
    match condition {
        Burn => Some(Wound::Burn),
        Poison | Toxic => Some(Wound::Poison),
        Trap => Some(Wound::Trap),
        Seed => Some(Wound::Seed),
        _ => None,
    }
}

/// Takes what is due, and ends what has run out.
#[inline]
pub fn endure(me: &mut Duelist, foe: &mut Duelist, at: &mut Tick<impl Log<Event>>) {
    if me.conditions.next_due <= at.now {
        run_timers(me, foe, at);
    }
}

#[inline(never)]
fn run_timers(me: &mut Duelist, foe: &mut Duelist, at: &mut Tick<impl Log<Event>>) {
    for condition in me.conditions.held() {
        let timer = me.conditions.timer(condition);
        if !me.is_up() {
            me.conditions.set(condition, None);
            continue;
        }
        if let Some(cause) = wound_of(condition).filter(|_| timer.pulse <= at.now) {
            let mut damage =
                ((f64::from(me.health.max_hp) * at.tuning().pulse_share) as u32).max(1);
            if condition == Toxic {
                me.conditions.toxic_pulses += 1;
                damage = damage.saturating_mul(me.conditions.toxic_pulses);
            }
            let lost = hurt(me, damage, cause, at);
            let pulse = at.turns(1).until;
            me.conditions.set(condition, Some(Timer { pulse, ..timer }));
            if condition == Seed {
                heal(foe, lost, at);
            }
        }
        if timer.span.until <= at.now {
            cure(me, condition, at);
        }
    }
}

/// Damage that is no foe's hit, and so passes any doll. Gives the HP lost.
pub fn hurt(me: &mut Duelist, damage: u32, cause: Wound, at: &mut Tick<impl Log<Event>>) -> u32 {
    let damage = damage.min(me.health.hp);
    me.health.lose(damage);
    at.record(me.side, || Event::Hurt {
        cause,
        damage,
        hp_left: me.health.hp,
    });
    damage
}

#[inline]
pub fn heal(me: &mut Duelist, most: u32, at: &mut Tick<impl Log<Event>>) {
    let amount = most.min(me.health.max_hp.saturating_sub(me.health.hp));
    if amount > 0 && me.is_up() {
        me.health.hp += amount;
        at.record(me.side, || Event::Heal {
            amount,
            hp_left: me.health.hp,
        });
    }
}

/// What keeps a stat from going up or down. Drops always come from the foe.
#[inline]
pub fn stage_obstacle(target: &Duelist, stat: Stat, by: i8) -> Option<Obstacle> {
    let is_at_limit = |&part: &Stat| target.stages.of(part) == MOST_STAGE * by.signum();
    match () {
        () if by < 0 && target.doll.0 > 0 => Some(Obstacle::Doll),
        () if by < 0 && target.has(Mist) => Some(Obstacle::Mist),
        () if stat.parts().iter().all(is_at_limit) => Some(Obstacle::Limit),
        () => None,
    }
}

pub fn shift(target: &mut Duelist, stat: Stat, by: i8, at: &mut Tick<impl Log<Event>>) {
    for &stat in stat.parts() {
        let before = target.stages.of(stat);
        let stage = (before + by).clamp(-MOST_STAGE, MOST_STAGE);
        if stage != before {
            target.stages.0[stat as usize] = stage;
            at.record(target.side, || Event::Stage {
                stat,
                by: stage - before,
                stage,
            });
        }
    }
}
