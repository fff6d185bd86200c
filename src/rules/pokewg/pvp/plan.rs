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
    /// Its place in [`Creature::moves`]. The basic attack's is one past the last.
    pub place: usize,
    pub kind: Type,
    /// Special attacks reach any distance; the others need the next tile.
    pub is_special: bool,
    pub is_basic: bool,
    /// Which cooldown it uses. Moves of one name share one.
    pub slot: usize,
    pub cooldown: Millis,
    pub force: Force,
}

/// What the constants fix about a creature, whoever its foe is.
pub struct Kit {
    pub creature: Creature,
    pub stats: Stats,
    step: Millis,
    /// Each attack, with its slot and its cooldown. The basic attack is last.
    attacks: Vec<(Move, usize, Millis)>,
}

impl Kit {
    pub fn new(creature: Creature, tuning: &Tuning) -> Self {
        let moves = &creature.moves;
        let slot = |one: &Move| {
            moves
                .iter()
                .take_while(|other| other.name != one.name)
                .count()
        };
        let attacks = moves
            .iter()
            .map(|one| (one.clone(), slot(one), pvp_cooldown(one, tuning)));
        let attacks = attacks.chain([(
            creature.basic_attack(tuning),
            moves.len(),
            tuning.basic_cooldown_ms,
        )]);
        let attacks = attacks
            .map(|(one, slot, cooldown)| (one, slot, cooldown.in_ticks_of(tuning.tick_ms)))
            .collect();
        let stats = creature.stats(tuning);
        Self {
            step: pace::step(stats.speed, creature.archetype, tuning),
            creature,
            stats,
            attacks,
        }
    }
}

impl Plan {
    pub fn new(me: &Kit, foe: &Kit, tuning: &Tuning) -> Self {
        let basic = me.creature.moves.len();
        let attack = |place: usize| {
            let (one, slot, cooldown) = &me.attacks[place];
            Attack {
                place,
                kind: one.kind,
                is_special: one.category == Category::Special,
                is_basic: place == basic,
                slot: *slot,
                cooldown: *cooldown,
                force: Force::new(one, place == basic, me, foe, tuning),
            }
        };
        let mut moves: Vec<Attack> = (0..basic).map(attack).collect();
        moves.sort_by(|a, b| b.force.score.total_cmp(&a.force.score));
        Self {
            archetype: me.creature.archetype,
            stride: Stride::new(me.step, tuning),
            chase_stride: Stride::new(pace::chase_step(foe.step, tuning), tuning),
            moves,
            basic: attack(basic),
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
