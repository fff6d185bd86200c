//! All that the constants and the two creatures fix, worked out once instead of every tick.

use bevy::prelude::Component;

use super::{Archetype, Creature, Tuning, creature::pvp_cooldown, damage::Force, pace};
use crate::{
    battle::Millis,
    dex::{Category, Move, Stats, Type},
};

/// One creature's means against one foe. Its times are whole ticks.
#[derive(Component, Clone, Debug)]
pub struct Plan {
    pub archetype: Archetype,
    pub stride: Stride,
    pub chase_stride: Stride,
    /// Best first, and in the creature's own order on a tie.
    pub moves: Vec<Attack>,
    pub basic: Attack,
}

/// How long a step takes.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub cardinal: Millis,
    pub diagonal: Millis,
}

/// A move, or the basic attack, against this foe.
#[derive(Clone, Debug)]
pub struct Attack {
    pub name: String,
    pub kind: Type,
    /// Special attacks reach any distance; the others need the next tile.
    pub is_special: bool,
    pub is_basic: bool,
    /// Which cooldown it uses. Moves of one name share one.
    pub slot: usize,
    pub cooldown: Millis,
    pub force: Force,
}

/// A creature, with the stats that it fights with.
pub type Profile<'a> = (&'a Creature, &'a Stats);

impl Plan {
    pub fn new(me: Profile, foe: Profile, tuning: &Tuning) -> Self {
        let (creature, _) = me;
        let attack = |one: &Move, slot: usize, cooldown: Millis| {
            let is_basic = slot == creature.moves.len();
            Attack {
                name: one.name.clone(),
                kind: one.kind,
                is_special: one.category == Category::Special,
                is_basic,
                slot,
                cooldown: cooldown.in_ticks_of(tuning.tick_ms),
                force: Force::new(one, is_basic, me, foe, tuning),
            }
        };
        let slot = |one: &Move| {
            creature
                .moves
                .iter()
                .take_while(|other| other.name != one.name)
                .count()
        };
        let moves = creature
            .moves
            .iter()
            .map(|one| attack(one, slot(one), pvp_cooldown(one, tuning)));
        let mut moves: Vec<Attack> = moves.collect();
        moves.sort_by(|a, b| b.force.score().total_cmp(&a.force.score()));

        let step = |(creature, stats): Profile| pace::step(stats.speed, creature.archetype, tuning);
        Self {
            archetype: creature.archetype,
            stride: Stride::new(step(me), tuning),
            chase_stride: Stride::new(pace::chase_step(step(foe), tuning), tuning),
            moves,
            basic: attack(
                &creature.basic_attack(tuning),
                creature.moves.len(),
                tuning.basic_cooldown_ms,
            ),
        }
    }

    pub fn is_kiter(&self) -> bool {
        self.archetype == Archetype::Kiter
    }

    /// The moves, best first, then the basic attack.
    pub fn attacks(&self) -> impl Iterator<Item = &Attack> {
        self.moves.iter().chain([&self.basic])
    }
}

impl Stride {
    fn new(step: Millis, tuning: &Tuning) -> Self {
        Self {
            cardinal: step.in_ticks_of(tuning.tick_ms),
            diagonal: step
                .scaled(tuning.diagonal_mult)
                .in_ticks_of(tuning.tick_ms),
        }
    }
}
