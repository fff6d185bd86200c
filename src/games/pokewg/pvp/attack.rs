//! Attacking: the think, the choice of a move, the roll, and the blow.

use super::{
    Attack, Blow, Event, Readiness, Weighed,
    duel::{Duelist, Tick},
    plan::Ranks,
};
use crate::{
    data::Category,
    sim::{Health, Log, Millis, Throw},
};

// Which of a throw's rolls decides what.
const ATTACK_ROLL: usize = 0;
const DAMAGE_ROLL: usize = 1;
const DODGE_ROLL: usize = 2;
const BLOCK_ROLL: usize = 3;
const CRIT_ROLL: usize = 4;

/// Thinks, if the attack clock allows it.
#[inline(always)]
pub fn think(me: &mut Duelist, foe: &mut Duelist, at: &mut Tick<impl Log<Event>>) {
    if at.now < me.attack_clock.next_think || me.health.has_fainted() {
        return;
    }
    let touches = me.tile.touches(*foe.tile);
    let reaches = |attack: &Attack| attack.is_special || touches;
    let in_reach = me.plan.in_reach(touches & can_melee(me, at.now));
    let usable = me.cooldowns.ready(me.plan, at.now) & in_reach;
    if let Some((rank, throw)) = choose(me, usable, reaches, at) {
        let attack = &me.plan.attacks[rank];
        strike(attack, throw, me, foe.health, reaches, at);
        spend(attack, me, at);
    }
}

/// The rank of the best usable move if its roll passes, or with no such move of the basic attack,
/// which needs no roll. Only the log asks what an attack `reaches`.
#[inline(always)]
pub fn choose<L: Log<Event>>(
    me: &mut Duelist,
    usable: Ranks,
    reaches: impl Fn(&Attack) -> bool,
    at: &mut Tick<L>,
) -> Option<(usize, Throw)> {
    me.attack_clock.restart(at.now, at.derived.waits.think);
    let must_roll = std::mem::replace(&mut me.attack_clock.has_thought, true);
    let plan = me.plan;
    let throw = at.dice.attack.throw();
    let chance = at.derived.chances.attack;

    let (rank, passes) = (usable.best(), throw.is_below(ATTACK_ROLL, chance));
    // One branch decides, since it cannot be predicted.
    let goes_off = !usable.is_empty() & (!must_roll | (rank == plan.basic_rank()) | passes);
    if let Some(attack) = plan.attacks.get(rank).filter(|_| !goes_off) {
        at.log.picked(me.side, attack.place);
        at.log.record(at.now, me.side, || Event::Hesitate {
            blow: blow::<L>(attack, me, reaches, at.now),
            chance: chance.share,
        });
    }
    goes_off.then(|| {
        at.log.picked(me.side, plan.attacks[rank].place);
        (rank, throw)
    })
}

/// Whether enough time has passed since its last physical attack to make another.
#[inline(always)]
pub fn can_melee(me: &Duelist, now: Millis) -> bool {
    now >= me.attack_clock.next_melee
}

/// Makes an attack on `foe`, and says whether it landed.
#[inline(always)]
pub fn strike<L: Log<Event>>(
    attack: &Attack,
    throw: Throw,
    me: &Duelist,
    foe: &mut Health,
    reaches: impl Fn(&Attack) -> bool,
    at: &mut Tick<L>,
) -> bool {
    let (now, tuning) = (at.now, &at.derived.tuning);
    let (roll, chances) = (throw.rolls()[DAMAGE_ROLL], &at.derived.chances);
    let is_dodged = throw.is_below(DODGE_ROLL, chances.dodge);
    let is_blocked = throw.is_below(BLOCK_ROLL, chances.block);
    let crit = throw.is_below(CRIT_ROLL, chances.crit);
    let roll = tuning.roll_min + roll * (1.0 - tuning.roll_min);
    let (damage, factors) = attack.damage.land(roll, crit, tuning);
    let lands = !(is_dodged | is_blocked);
    foe.lose(damage * u32::from(lands));

    at.log
        .record(now, me.side, || match blow::<L>(attack, me, reaches, now) {
            blow if is_dodged => Event::Dodge {
                blow,
                chance: tuning.dodge_chance,
            },
            blow if is_blocked => Event::Block {
                blow,
                chance: tuning.block_chance,
            },
            blow => Event::Hit {
                blow,
                damage,
                crit,
                hp_left: foe.hp,
                factors,
                formula: attack.damage.worked_formula(tuning),
            },
        });
    lands
}

/// Starts the waits that an attack costs, whether or not it landed.
#[inline(always)]
pub fn spend(attack: &Attack, me: &mut Duelist, at: &Tick<impl Log<Event>>) {
    let (now, waits) = (at.now, &at.derived.waits);
    me.cooldowns.start(attack, now);
    me.step_clock.hold(now, now + waits.attack_lock);
    me.attack_clock
        .next_melee
        .set_if(!attack.is_special, now + waits.melee);
    if at.has_optional
        && at.derived.tuning.skirmish
        && !attack.is_special
        && !me.plan.is_kiter()
        && now >= me.step_clock.next_skirmish
    {
        me.step_clock.next_skirmish = now + waits.skirmish;
        me.step_clock.skirmishing = true;
    }
}

/// The chosen attack as the log keeps it, with the moves that were weighed.
fn blow<L: Log<Event>>(
    attack: &Attack,
    me: &Duelist,
    reaches: impl Fn(&Attack) -> bool,
    now: Millis,
) -> Blow {
    let weigh = |one: &Attack| Weighed {
        name: me.creature.name_of(one).to_owned(),
        score: one.damage.score,
        state: match () {
            () if now < me.cooldowns.ready_at(one) => Readiness::Cooling,
            () if !reaches(one) => Readiness::OutOfReach,
            () if one.is_special || can_melee(me, now) => Readiness::Ready,
            () => Readiness::TooSoon,
        },
    };
    let is_told = |one: &&Attack| L::KEEPS_REASONS && !one.is_basic;
    Blow {
        name: me.creature.name_of(attack).to_owned(),
        kind: attack.kind,
        category: if attack.is_special {
            Category::Special
        } else {
            Category::Physical
        },
        basic: attack.is_basic,
        by_formula: attack.damage.is_by_formula(),
        considered: me.plan.attacks.iter().filter(is_told).map(weigh).collect(),
    }
}
