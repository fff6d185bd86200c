//! Damage that lands: on a doll or on its owner, once or several times, with drain and recoil.

use super::{
    Condition, Duelist, Event, Factors, Hit, KnownMove, MoveId, Obstacle, Special, Stat, Wound,
    cast, conditions, damage,
    duel::Tick,
    state::{Pending, PendingKind},
};
use crate::{
    data::{Category, Type, number::factor_if},
    sim::Log,
};

/// A move of several hits stops when it breaks a doll. A doll gives nothing to drain.
#[inline]
pub fn deal(
    me: &mut Duelist,
    foe: &mut Duelist,
    one: &KnownMove,
    count: f64,
    mut rolls: [f64; 2],
    at: &mut Tick<impl Log<Event>>,
) {
    let (tuning, had_doll, mut dealt) = (at.tuning(), foe.doll.0 > 0, 0_u32);
    let hits = if one.hits.or(one.most_hits).is_some() {
        conditions::skewed(one.hit_range(), count)
    } else {
        1
    };
    for hit in 1..=hits {
        let [roll, crit] = rolls;
        let (damage, factors) = match damage::fixed(me, foe, one, roll) {
            Some(damage) => (damage, None),
            None => {
                let is_crit = crit < damage::crit_chance(me, one, tuning);
                let factors = Factors {
                    crit: factor_if(is_crit, tuning.crit_mult),
                    roll: tuning.roll_min + (1.0 - tuning.roll_min) * roll,
                    ..Factors::of(me, foe, one, tuning)
                };
                (factors.damage(), Some(factors))
            }
        };
        dealt += wound(me, foe, one, damage, factors, at);
        if hit == hits || !foe.is_up() || had_doll != (foe.doll.0 > 0) {
            break;
        }
        let [roll, crit, ..] = at.rolls();
        rolls = [roll, crit];
    }
    if !had_doll && one.category == Category::Physical && !one.is(Special::Counter) {
        foe.memory.last_blow = Some((at.now, dealt));
    }
    let share = |share: f64| ((f64::from(dealt) * share) as u32).max(1);
    if one.drain > 0.0 && !had_doll {
        conditions::heal(me, share(one.drain), at);
    }
    if one.recoil > 0.0 {
        conditions::hurt(me, share(one.recoil), Wound::Recoil, at);
    }
}

/// Deals one hit, and returns the HP that the doll or the foe lost.
#[inline]
fn wound(
    me: &Duelist,
    foe: &mut Duelist,
    one: &KnownMove,
    damage: u32,
    factors: Option<Factors>,
    at: &mut Tick<impl Log<Event>>,
) -> u32 {
    let on_doll = foe.doll.0 > 0;
    let pool = if on_doll {
        &mut foe.doll.0
    } else {
        &mut foe.health.hp
    };
    let lost = damage.min(*pool);
    *pool -= lost;
    let hp_left = *pool;
    at.record(me.side, || {
        Event::Hit(Box::new(Hit {
            name: one.name.clone(),
            kind: one.kind,
            category: one.category,
            damage,
            on_doll,
            hp_left,
            factors,
        }))
    });
    if on_doll || !foe.is_up() {
        return lost;
    }
    if let Some(Pending {
        plan: PendingKind::Bide { stored },
        ..
    }) = &mut foe.commitment.0
    {
        *stored = stored.saturating_add(lost);
    }
    if one.kind == Type::Fire {
        conditions::cure(foe, Condition::Freeze, at);
    }
    if foe.has(Condition::Rage) {
        conditions::shift(foe, Stat::Atk, 1, at);
    }
    lost
}

/// The end of Bide, which heeds no type.
pub fn return_stored(
    me: &Duelist,
    foe: &mut Duelist,
    id: MoveId,
    stored: u32,
    at: &mut Tick<impl Log<Event>>,
) {
    let one = &at.move_list[id];
    match stored {
        0 => cast::fail(me, one, Obstacle::NothingToReturn, at),
        _ if foe.is_hidden() => cast::fail(me, one, Obstacle::Hidden, at),
        _ => _ = wound(me, foe, one, stored.saturating_mul(2), None, at),
    }
}
