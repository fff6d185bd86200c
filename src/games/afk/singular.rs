//! The moves that take code of their own: when each fails, and what it does.

use super::{
    Change, Condition, Duelist, Event, Obstacle,
    Special::{self, *},
    Wound,
    cast::{self, Cast},
    conditions,
    duel::Tick,
    state::{Form, Stages},
    walk,
};
use crate::sim::{Log, grid::Ways};

/// A doll takes one of this many parts of max HP.
const DOLL_PARTS: u32 = 4;
const REST_TURNS: u32 = 2;

pub fn doll_cost(me: &Duelist) -> u32 {
    (me.health.max_hp / DOLL_PARTS).max(1)
}

pub fn obstacle(
    me: &Duelist,
    foe: &Duelist,
    special: Special,
    at: &Tick<impl Log<Event>>,
) -> Option<Obstacle> {
    let is_known = |name: &str| at.move_list.any_of(&me.form, |own| own.name == name);
    let is_stale = |(time, _)| at.now - time > at.tuning().turn_ms;
    let (fails, obstacle) = match special {
        Knockout => (foe.form.level > me.form.level, Obstacle::HigherLevel),
        Counter => (
            me.memory.last_blow.is_none_or(is_stale),
            Obstacle::NothingToReturn,
        ),
        DreamEater => (!foe.has(Condition::Sleep), Obstacle::Awake),
        Substitute if me.doll.0 > 0 => (true, Obstacle::Already),
        Substitute => (me.health.hp <= doll_cost(me), Obstacle::TooWeak),
        Rest => (me.health.hp == me.health.max_hp, Obstacle::Unhurt),
        Disable if foe.memory.last_slot.is_none() => (true, Obstacle::NoLastMove),
        Disable => return conditions::obstacle(foe, Condition::Disable),
        Transform if foe.is_hidden() => (true, Obstacle::Hidden),
        Transform => (
            foe.form.copy_of.is_some() || me.form.copy_of == Some(foe.member),
            Obstacle::NothingToCopy,
        ),
        Mimic => (
            foe.memory.last_move.is_none_or(|last| {
                at.move_list[last].is(Mimic) || is_known(&at.move_list[last].name)
            }),
            Obstacle::NothingToCopy,
        ),
        MirrorMove => (foe.memory.last_move.is_none(), Obstacle::NothingToCopy),
        Conversion => (me.form.types == foe.form.types, Obstacle::Already),
        Teleport | Hop => (me.has(Condition::Trap), Obstacle::NoRoom),
        Push => (foe.has(Condition::Trap), Obstacle::NoRoom),
        _ => return None,
    };
    fails.then_some(obstacle)
}

/// Does what is special about a move, once it has landed and dealt any damage.
pub fn apply(
    me: &mut Duelist,
    foe: &mut Duelist,
    special: Special,
    cast: Cast,
    at: &mut Tick<impl Log<Event>>,
) {
    let tuning = at.tuning();
    match special {
        Counter => me.memory.last_blow = None,
        PayDay if foe.memory.coins.0 < tuning.pay_day_cap => {
            let ((hits, gold), more) = (foe.memory.coins, tuning.pay_day_per_level * me.form.level);
            foe.memory.coins = (hits + 1, gold + more);
            at.record(me.side, || Event::Coins { gold: more });
        }
        Substitute if me.is_up() => {
            me.doll.0 = conditions::hurt(me, doll_cost(me), Wound::Doll, at);
            at.record(me.side, || Event::Doll { hp: me.doll.0 });
        }
        Rest => {
            if let Some(major) = me.conditions.major() {
                conditions::cure(me, major, at);
            }
            conditions::heal(me, me.health.max_hp, at);
            conditions::hold(me, Condition::Sleep, at.turns(REST_TURNS).until, at);
        }
        Disable => {
            foe.conditions.disabled_slot = foe.memory.last_slot.unwrap_or_default();
            conditions::inflict(foe, Condition::Disable, at);
        }
        Haze => {
            (me.stages, foe.stages) = (Stages::default(), Stages::default());
            at.record(me.side, || Event::Change(Change::Haze));
        }
        Transform | Mimic | Conversion => copy(me, foe, special, cast.slot, at),
        Push | Teleport | Hop => {
            let across = 4 * tuning.walking.arena_radius;
            let aside = |ways: &Ways| match ways.away.is_empty() {
                true => ways.around,
                false => ways.away,
            };
            let has_moved = match special {
                Push => walk::leap(foe, me.tile, tuning.push_tiles, |ways| ways.away, at),
                Teleport => walk::leap(me, foe.tile, across, |ways| ways.away, at),
                _ => walk::leap(me, foe.tile, 1, aside, at),
            };
            if !has_moved {
                cast::fail(me, &at.move_list[cast.id], Obstacle::NoRoom, at);
            }
        }
        _ => {}
    }
}

/// Transform takes all but HP and level, Mimic the foe's last move, and Conversion its types.
fn copy(
    me: &mut Duelist,
    foe: &Duelist,
    special: Special,
    slot: usize,
    at: &mut Tick<impl Log<Event>>,
) {
    let move_list = at.move_list;
    match special {
        Transform => {
            me.form = Form {
                level: me.form.level,
                copy_of: Some(foe.member),
                ..foe.form
            };
            (me.stats, me.stages) = (foe.stats, foe.stages);
            (me.cooldowns, me.memory.last_slot) = Default::default();
            conditions::cure(me, Condition::Disable, at);
        }
        Mimic => (me.form.slots[slot], me.cooldowns[slot]) = (foe.memory.last_move, at.now),
        _ => me.form.types = foe.form.types,
    }
    me.form.is_kiter = !move_list.any_of(&me.form, |one| one.is_contact);
    at.record(me.side, || {
        Event::Change(match (special, foe.memory.last_move) {
            (Transform, _) => Change::Transform,
            (Mimic, Some(last)) => Change::Mimic {
                name: move_list[last].name.clone(),
            },
            _ => Change::Conversion,
        })
    });
}
