//! Casting: who may, the cooldowns that it starts, and a move from its wind-up to its landing.

use super::{
    Condition::{self, *},
    Duelist, Event, Factors, KnownMove, MoveId, Obstacle, Reason, Refusal, Special, WindUp, Wound,
    conditions, damage,
    duel::Tick,
    rotation, singular,
    state::{Pending, PendingKind},
    strike, walk,
};
use crate::{
    data::Category,
    sim::{
        Log, Millis,
        grid::{Steps, Ways},
    },
};

/// The power of a confused creature's blow at itself.
const CONFUSED_POWER: u32 = 40;
const BIDE_TURNS: u32 = 2;
/// What keeps a creature from acting at all.
const STUNS: [Condition; 4] = [Sleep, Freeze, Flinch, Recharge];

/// A move on its way, and the slot that it was cast from.
#[derive(Clone, Copy)]
pub struct Cast {
    pub id: MoveId,
    pub slot: usize,
}

/// When it could next act, if nothing else happens first.
#[inline(always)]
pub fn free_at(me: &Duelist, foe: &Duelist) -> Millis {
    match me.commitment.0 {
        _ if me.conditions.has_any(&STUNS) || !(me.is_up() && foe.is_up()) => Millis::NEVER,
        Some(pending) => pending.span.until,
        None => me.attack_clock.next_think,
    }
}

/// What keeps a creature that is free from casting this slot's move.
#[inline(always)]
pub fn slot_refusal(
    me: &Duelist,
    foe: &Duelist,
    slot: usize,
    one: &KnownMove,
    now: Millis,
) -> Option<Refusal> {
    match () {
        () if me.cooldowns[slot] > now => Some(Refusal::Cooling),
        () if me.has(Disable) && me.conditions.disabled_slot == slot => Some(Refusal::Disabled),
        () if one.is_contact && !me.tile.touches(foe.tile) => Some(Refusal::TooFar),
        () => None,
    }
}

pub fn refusal(
    me: &Duelist,
    foe: &Duelist,
    slot: usize,
    one: &KnownMove,
    now: Millis,
) -> Option<Refusal> {
    use Refusal::{Asleep, Flinching, Frozen, Recharging};
    let refusals = [Asleep, Frozen, Flinching, Recharging];
    let stun = std::iter::zip(STUNS, refusals).find(|(stun, _)| me.has(*stun));
    match stun {
        _ if !(me.is_up() && foe.is_up()) => Some(Refusal::NoTarget),
        Some((_, refusal)) => Some(refusal),
        None if me.commitment.0.is_some() => Some(Refusal::Busy),
        None => slot_refusal(me, foe, slot, one, now)
            .or((me.attack_clock.next_think > now).then_some(Refusal::Global)),
    }
}

/// Carries on with a move that it has begun, if that is due. Says whether it was.
#[inline]
pub fn follow_through(me: &mut Duelist, foe: &mut Duelist, at: &mut Tick<impl Log<Event>>) -> bool {
    let Some(Pending { id, slot, plan, .. }) =
        me.commitment.0.filter(|_| free_at(me, foe) <= at.now)
    else {
        return false;
    };
    me.commitment.0 = None;
    start_global_cooldown(me, at);
    announce(me, id, Reason::Release, at);
    match plan {
        PendingKind::WindUp { .. } => land(me, foe, Cast { id, slot }, at),
        PendingKind::Bide { stored } => strike::return_stored(me, foe, id, stored, at),
        PendingKind::Rampage { blows_left } => rampage(me, foe, Cast { id, slot }, blows_left, at),
    }
    true
}

/// Casts what the rotation picks, if anything. Says whether it acted.
#[inline(always)]
pub fn automatically(me: &mut Duelist, foe: &mut Duelist, at: &mut Tick<impl Log<Event>>) -> bool {
    if free_at(me, foe) > at.now {
        return false;
    }
    follow_through(me, foe, at)
        || rotation::choose(me, foe, at)
            .map(|(cast, reason)| begin(me, foe, cast, reason, at))
            .is_some()
}

/// When the last of the waits that hold this slot back will end.
fn ready_at(me: &Duelist, slot: usize) -> Millis {
    let stuns = STUNS.into_iter().filter(|&stun| me.has(stun));
    let ends = stuns.map(|stun| me.conditions.timer(stun).span.until);
    let commitment = me.commitment.0.map(|pending| pending.span.until);
    let cooled = me.cooldowns[slot].max(me.attack_clock.next_think);
    ends.chain(commitment).fold(cooled, Millis::max)
}

/// A cast that is nearly ready is queued, in place of any other, and tried again each tick.
pub fn by_hand(me: &mut Duelist, foe: &mut Duelist, slot: usize, at: &mut Tick<impl Log<Event>>) {
    let Some(&Some(id)) = me.form.slots.get(slot) else {
        return;
    };
    let wait = ready_at(me, slot) - at.now;
    me.memory.queued = (Millis::ZERO < wait && wait <= at.tuning().early_key_ms).then_some(slot);
    if me.memory.queued.is_some() {
        return;
    }
    let one = &at.move_list[id];
    match refusal(me, foe, slot, one, at.now) {
        Some(reason) => at.record(me.side, || Event::Refuse {
            slot,
            name: one.name.clone(),
            reason,
        }),
        None => begin(me, foe, Cast { id, slot }, Reason::Hand, at),
    }
}

#[inline(always)]
fn start_global_cooldown(me: &mut Duelist, at: &Tick<impl Log<Event>>) {
    let wait = at.derived.global_cooldown(me);
    me.attack_clock.restart(at.now, wait);
}

#[inline]
fn announce(me: &Duelist, id: MoveId, reason: Reason, at: &mut Tick<impl Log<Event>>) {
    let one = &at.move_list[id];
    at.record(me.side, || Event::Cast {
        name: one.name.clone(),
        kind: one.kind,
        reason,
    });
}

/// Begins a cast. One that paralysis or confusion wastes spends only the global cooldown.
fn begin(
    me: &mut Duelist,
    foe: &mut Duelist,
    cast: Cast,
    reason: Reason,
    at: &mut Tick<impl Log<Event>>,
) {
    start_global_cooldown(me, at);
    if me.conditions.has_any(&[Confusion, Paralysis]) {
        let [confusion, paralysis, ..] = at.rolls();
        if me.has(Confusion) && confusion < at.tuning().confusion_chance {
            let blow = Factors::plain(me, me, CONFUSED_POWER, Category::Physical);
            conditions::hurt(me, blow.damage(), Wound::Confusion, at);
            return;
        } else if me.has(Paralysis) && paralysis < at.tuning().paralysis_chance {
            return at.record(me.side, || Event::Paralysed);
        }
    }
    (me.cooldowns[cast.slot], me.memory.last_slot) =
        (at.now + at.move_list[cast.id].cooldown, Some(cast.slot));
    at.log.picked(me.side, cast.slot);
    perform(me, foe, cast, reason, at);
}

/// Metronome never picks itself, and neither it nor Mirror Move counts as a last move. So one
/// calls the other at most once.
fn perform(
    me: &mut Duelist,
    foe: &mut Duelist,
    cast: Cast,
    reason: Reason,
    at: &mut Tick<impl Log<Event>>,
) {
    announce(me, cast.id, reason, at);
    let (one, repertoire) = (&at.move_list[cast.id], at.move_list.repertoire);
    if let Some(copier @ (Special::Metronome | Special::MirrorMove)) = one.special {
        let id = match copier {
            Special::MirrorMove => foe.memory.last_move,
            _ => (repertoire > 0 && reason != Reason::Copied)
                .then(|| MoveId(at.between(0, repertoire - 1))),
        };
        return match id {
            Some(id) => perform(me, foe, Cast { id, ..cast }, Reason::Copied, at),
            None => fail(me, one, Obstacle::NothingToCopy, at),
        };
    }
    me.memory.last_move = Some(cast.id);
    match (one.wind_up, one.special) {
        (Some(wind_up), _) => {
            let is_hidden = wind_up == WindUp::Hidden;
            commit(me, cast, PendingKind::WindUp { is_hidden }, at)
        }
        (_, Some(Special::Bide)) => commit(me, cast, PendingKind::Bide { stored: 0 }, at),
        (_, Some(Special::Rampage)) => rampage(me, foe, cast, at.between(3, 4), at),
        _ => land(me, foe, cast, at),
    }
}

fn commit(
    me: &mut Duelist,
    Cast { id, slot }: Cast,
    plan: PendingKind,
    at: &mut Tick<impl Log<Event>>,
) {
    let one = &at.move_list[id];
    let is_bide = matches!(plan, PendingKind::Bide { .. });
    let span = at.turns(if is_bide { BIDE_TURNS } else { 1 });
    me.commitment.0 = Some(Pending {
        id,
        slot,
        span,
        plan,
    });
    if !matches!(plan, PendingKind::Rampage { .. }) {
        at.record(me.side, || Event::WindUp {
            name: one.name.clone(),
            hidden: me.is_hidden(),
            for_ms: span.until - span.since,
        });
    }
}

/// A blow each turn, and then confusion.
fn rampage(
    me: &mut Duelist,
    foe: &mut Duelist,
    cast: Cast,
    blows: u32,
    at: &mut Tick<impl Log<Event>>,
) {
    land(me, foe, cast, at);
    if blows > 1 {
        let blows_left = blows - 1;
        commit(me, cast, PendingKind::Rampage { blows_left }, at);
    } else if me.is_up() {
        conditions::inflict(me, Confusion, at);
    }
}

pub fn fail(me: &Duelist, one: &KnownMove, obstacle: Obstacle, at: &mut Tick<impl Log<Event>>) {
    at.record(me.side, || Event::Fail {
        name: one.name.clone(),
        obstacle,
    });
}

/// What would keep a move from doing anything, whatever the dice.
#[inline(always)]
pub fn obstacle(
    me: &Duelist,
    foe: &Duelist,
    one: &KnownMove,
    at: &Tick<impl Log<Event>>,
) -> Option<Obstacle> {
    match one.special {
        _ if one.is_aimed && foe.is_hidden() && one.accuracy.is_some() => Some(Obstacle::Hidden),
        _ if damage::is_immune(foe, one) => Some(Obstacle::Immune),
        Some(special) => singular::obstacle(me, foe, special, at),
        None if one.category != Category::Status => None,
        None => {
            let heal = (one.heal > 0.0)
                .then(|| (me.health.hp == me.health.max_hp).then_some(Obstacle::Unhurt));
            let whose = |is_own: bool| if is_own { me } else { foe };
            let condition = one
                .condition
                .map(|condition| conditions::obstacle(whose(condition.is_own()), condition));
            let stages = one
                .stat
                .map(|stat| conditions::stage_obstacle(whose(one.stages > 0), stat, one.stages));
            // It fails only if every part would.
            let parts = [heal, condition, stages].into_iter().flatten();
            parts.reduce(Option::and).flatten()
        }
    }
}

fn land(me: &mut Duelist, foe: &mut Duelist, cast: Cast, at: &mut Tick<impl Log<Event>>) {
    let (one, [aim, chance, count, roll, crit]) = (&at.move_list[cast.id], at.rolls());
    if one.is(Special::Dash) && !me.has(Trap) {
        let tiles = at.derived.ways(me.tile, foe.tile).distance * 2;
        let closer = |ways: &Ways| match ways.distance {
            ..=1 => Steps::default(),
            _ => ways.toward,
        };
        walk::leap(me, foe.tile, tiles, closer, at);
    }
    let miss =
        || (one.is_aimed && aim >= damage::hit_chance(me, foe, one)).then_some(Obstacle::Miss);
    if let Some(obstacle) = obstacle(me, foe, one, at).or_else(miss) {
        fail(me, one, obstacle, at);
        if one.is(Special::Crash) {
            conditions::hurt(me, 1, Wound::Crash, at);
        }
    } else {
        // A doll that this move breaks still stops the rest of it.
        let reaches_foe = foe.doll.0 == 0;
        if one.category != Category::Status {
            strike::deal(me, foe, one, count, [roll, crit], at);
        }
        conditions::heal(me, (f64::from(me.health.max_hp) * one.heal) as u32, at);
        if chance < one.chance.unwrap_or(1.0) {
            add_effects(me, true, one, at);
            if reaches_foe {
                add_effects(foe, false, one, at);
            }
        }
        if let Some(special) = one.special {
            singular::apply(me, foe, special, cast, at);
        }
        me.memory.opened[cast.slot] = true;
    }
    if one.is(Special::Explode) && me.is_up() {
        conditions::hurt(me, me.health.hp, Wound::Explosion, at);
    }
}

/// Those of the move's condition and stages that are for its own user, or those for the foe.
#[inline]
fn add_effects(
    target: &mut Duelist,
    is_user: bool,
    one: &KnownMove,
    at: &mut Tick<impl Log<Event>>,
) {
    if let Some(condition) = one.condition
        && condition.is_own() == is_user
        && target.is_up()
        && !one.spares(target.form.types)
        && conditions::obstacle(target, condition).is_none()
    {
        conditions::inflict(target, condition, at);
    }
    if let Some(stat) = one.stat
        && (one.stages > 0) == is_user
        && target.is_up()
        && conditions::stage_obstacle(target, stat, one.stages).is_none()
    {
        conditions::shift(target, stat, one.stages, at);
    }
}
