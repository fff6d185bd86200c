//! The farm's rotation: heal when hurt, open on a new target, keep buffs up, and otherwise strike.

use super::{
    Condition, Duelist, Event, Factors, KnownMove, Reason, SLOTS, Special,
    cast::{self, Cast},
    damage,
    duel::Tick,
    singular,
};
use crate::{data::Category, sim::Log};

/// The power that an unknown move is reckoned at.
const UNKNOWN_POWER: u32 = 50;
/// A creature explodes only below this share of its HP, unless it has no other attack.
const EXPLODE_BELOW: f64 = 0.25;

/// The move that the rotation casts now, and why. Among moves of one purpose that is the first, and
/// among attacks the strongest.
#[inline]
pub fn choose(me: &Duelist, foe: &Duelist, at: &Tick<impl Log<Event>>) -> Option<(Cast, Reason)> {
    // A bit for each slot, so that moves that are cooling cost no branch.
    let mut ready = (0..SLOTS).fold(0_u32, |bits, slot| {
        bits | u32::from(me.cooldowns[slot] <= at.now) << slot
    });
    let mut best: Option<(Cast, &KnownMove)> = None;
    while ready != 0 {
        let slot = ready.trailing_zeros() as usize % SLOTS;
        ready &= ready - 1;
        let Some((id, one)) = me.form.slots[slot].map(|id| (id, &at.move_list[id])) else {
            break;
        };
        if cast::slot_refusal(me, foe, slot, one, at.now).is_some()
            || !is_called_for(me, foe, slot, one, at)
            || cast::obstacle(me, foe, one, at).is_some()
        {
            continue;
        }
        let is_better = |(_, other): (Cast, &KnownMove)| match (one.purpose, other.purpose) {
            (Reason::Strongest, Reason::Strongest) => {
                expected_damage(me, foe, one, at) > expected_damage(me, foe, other, at)
            }
            (own, others) => (own as u8) < others as u8,
        };
        if best.is_none_or(is_better) {
            best = Some((Cast { id, slot }, one));
        }
    }
    best.map(|(cast, one)| (cast, one.purpose))
}

#[inline(always)]
fn is_called_for(
    me: &Duelist,
    foe: &Duelist,
    slot: usize,
    one: &KnownMove,
    at: &Tick<impl Log<Event>>,
) -> bool {
    let tuning = at.tuning();
    // Whether it has an attack that this foe is not immune to, beside those of these kinds.
    let can_attack_without = |kinds: &[Special]| {
        at.move_list.any_of(&me.form, |other| {
            other.category != Category::Status
                && !kinds.iter().any(|&kind| other.is(kind))
                && !damage::is_immune(foe, other)
        })
    };
    let has_other_attack =
        || can_attack_without(&[Special::Explode, Special::DreamEater, Special::Counter]);
    let lead = |one: &Duelist| one.stages.0.iter().sum::<i8>();
    match (one.purpose, one.special) {
        (Reason::Heal, _) => me.health.share() < tuning.heal_below,
        (_, Some(Special::Haze)) => lead(foe) > lead(me),
        (Reason::Open, _) => !me.memory.opened[slot] || !has_other_attack(),
        (_, Some(Special::Substitute)) => me.health.hp > 2 * singular::doll_cost(me),
        (Reason::Buff, _) => one.stat.is_none_or(|stat| {
            i32::from(me.stages.of(stat.parts()[0])) < tuning.buff_stages as i32
        }),
        (_, Some(Special::Explode)) => {
            me.health.share() < EXPLODE_BELOW || !can_attack_without(&[Special::Explode])
        }
        (_, Some(Special::Teleport | Special::Hop | Special::Bide)) => !has_other_attack(),
        _ => true,
    }
}

/// For the time that it takes: a move that winds up or needs a recharge counts for half.
#[inline]
fn expected_damage(
    me: &Duelist,
    foe: &Duelist,
    one: &KnownMove,
    at: &Tick<impl Log<Event>>,
) -> f64 {
    let mirrored = foe.memory.last_move.filter(|_| one.is(Special::MirrorMove));
    let one = mirrored.map_or(one, |last| &at.move_list[last]);
    let each = match damage::fixed(me, foe, one, 0.5) {
        Some(damage) => damage.min(foe.health.hp).into(),
        None if one.is(Special::Metronome) => {
            Factors::plain(me, foe, UNKNOWN_POWER, Category::Physical).estimate()
        }
        None if one.power == 0 => return 0.0,
        None => {
            let tuning = at.tuning();
            let crits = damage::crit_chance(me, one, tuning).min(1.0);
            Factors::of(me, foe, one, tuning).estimate() * (1.0 + crits * (tuning.crit_mult - 1.0))
        }
    };
    let [least, most] = one.hit_range();
    let is_slow = one.wind_up.is_some() || one.condition == Some(Condition::Recharge);
    each * f64::from(2 * least + most) / if is_slow { 6.0 } else { 3.0 }
        * damage::hit_chance(me, foe, one).min(1.0)
}
