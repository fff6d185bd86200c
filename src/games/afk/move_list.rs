//! Every move that can turn up in one fight. Creatures copy moves, so each holds only their places.

use std::{
    ops::{Deref, Index},
    sync::Arc,
};

use bevy::prelude::*;

use super::{Fighter, Move, Reason, SLOTS, Special, Tuning, state::Form};
use crate::{
    data::Category,
    sim::{Millis, Side, Sides},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
pub struct MoveId(pub u32);

/// A move, with what follows from its record and the constants.
#[derive(Clone, Debug)]
pub struct KnownMove {
    record: Arc<Move>,
    pub cooldown: Millis,
    pub category: Category,
    pub is_contact: bool,
    pub is_aimed: bool,
    pub heeds_type: bool,
    /// What the rotation would use it for.
    pub purpose: Reason,
}

impl Deref for KnownMove {
    type Target = Move;

    #[inline]
    fn deref(&self) -> &Move {
        &self.record
    }
}

pub fn cooldown(one: &Move, tuning: &Tuning) -> Millis {
    if one.is(Special::Knockout) {
        return tuning.knockout_cooldown_ms;
    }
    Millis(tuning.pp_ms.0 / one.pp).clamp(tuning.cooldown_floor_ms, tuning.cooldown_ceil_ms)
}

fn purpose(one: &Move) -> Reason {
    use Special::*;
    match one.special {
        _ if one.is_damaging() => Reason::Strongest,
        _ if one.heal > 0.0 || one.is(Rest) => Reason::Heal,
        Some(Substitute | Transform | Mimic | Conversion) => Reason::Buff,
        _ if one.is_aimed() || one.is(Haze) => Reason::Open,
        _ if one.stages > 0 || one.condition.is_some() => Reason::Buff,
        _ => Reason::Strongest,
    }
}

#[derive(Resource, Clone, Debug)]
pub struct MoveList {
    moves: Vec<KnownMove>,
    /// Each member's equipped moves.
    slots: Sides<Vec<[Option<MoveId>; SLOTS]>>,
    /// How many of the first moves Metronome picks from.
    pub repertoire: u32,
}

impl MoveList {
    pub fn new(teams: Sides<&[Fighter]>, tuning: &Tuning) -> Self {
        let mut moves = Vec::with_capacity(2 * SLOTS);
        let mut add = |one: &Arc<Move>| {
            let cooldown = cooldown(one, tuning).in_ticks_of(tuning.walking.tick_ms);
            moves.push(KnownMove {
                record: one.clone(),
                cooldown,
                category: one.category(),
                is_contact: one.is_contact(),
                is_aimed: one.is_aimed(),
                heeds_type: one.heeds_type(),
                purpose: purpose(one),
            });
            MoveId(moves.len() as u32 - 1)
        };
        let improvises = |fighter: &&Fighter| {
            let is_metronome = |one: &&Arc<Move>| one.is(Special::Metronome);
            !fighter.repertoire.is_empty() && fighter.equipped(tuning).iter().any(is_metronome)
        };
        let improviser = teams.into_iter().flatten().find(improvises);
        let repertoire = improviser.map_or(&[][..], |fighter| &fighter.repertoire);
        repertoire.iter().for_each(|one| _ = add(one));
        let slots = teams.map(|team| {
            let slots = |fighter: &Fighter| {
                let equipped = fighter.equipped(tuning);
                std::array::from_fn(|slot| equipped.get(slot).copied().map(&mut add))
            };
            team.iter().map(slots).collect()
        });
        Self {
            moves,
            slots,
            repertoire: repertoire.len() as u32,
        }
    }

    pub fn slots(&self, side: Side, member: usize) -> [Option<MoveId>; SLOTS] {
        self.slots[side][member]
    }

    /// Whether any move in a creature's slots passes this test.
    #[inline]
    pub fn any_of(&self, form: &Form, test: impl Fn(&KnownMove) -> bool) -> bool {
        form.slots.iter().flatten().any(|&id| test(&self[id]))
    }
}

impl Index<MoveId> for MoveList {
    type Output = KnownMove;

    #[inline]
    fn index(&self, MoveId(place): MoveId) -> &KnownMove {
        &self.moves[place as usize]
    }
}
