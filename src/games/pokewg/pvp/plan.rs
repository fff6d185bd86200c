//! Damage, pace and the order of moves depend only on the constants and on the two creatures, so
//! they are computed once and cached in a [`Plan`].

use std::ops;

use bevy::prelude::*;

use super::{Archetype, Creature, Tuning, creature::max_hp, damage::MoveDamage};
use crate::{
    data::{Category, Stats, Type},
    games::pokewg::{Fighter, catalogue::Move, fighter::cooldown_slot},
    sim::{Cooldowns, Health, Millis},
};

/// One creature's means against one foe. Its times are whole ticks.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(opaque, Component, Debug)]
pub struct Plan {
    pub archetype: Archetype,
    /// The times of a straight and a diagonal step: at its own pace, and then in a chase.
    step_times: [[Millis; 2]; 2],

    /// The moves best first, and in the creature's own order on a tie; then the basic attack.
    pub attacks: Vec<Attack>,
    pub all: Ranks,
    specials: Ranks,
}

/// A set of a plan's attacks: a bit for each, by rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranks(u64);

impl Ranks {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    #[inline]
    pub fn one_if(rank: usize, is_in: bool) -> Self {
        Self(u64::from(is_in) << rank)
    }

    pub fn of(attacks: &[Attack], is_in: impl Fn(&Attack) -> bool) -> Self {
        let ranked = attacks.iter().enumerate();
        ranked.fold(Self::NONE, |set, (rank, attack)| {
            set | Self::one_if(rank, is_in(attack))
        })
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The first rank in the set, or one past any if it is empty.
    #[inline]
    pub fn best(self) -> usize {
        self.0.trailing_zeros() as usize
    }
}

impl ops::BitOr for Ranks {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for Ranks {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Not for Ranks {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// A move, or the basic attack, against this foe.
#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    /// Its place in [`Creature::moves`]. The basic attack's is one past the last.
    pub place: usize,
    pub kind: Type,
    /// Special attacks reach any distance; the others need the next tile. A move that is only an
    /// effect counts as special.
    pub is_special: bool,
    pub is_basic: bool,
    /// Which cooldown it uses. Moves of one name share one.
    pub slot: usize,
    /// The moves that share it, this one included.
    pub namesakes: Ranks,
    pub cooldown: Millis,
    pub damage: MoveDamage,
}

/// What the constants fix about a creature, whoever its foe is.
pub struct Loadout {
    pub creature: Creature,
    pub stats: Stats,
    /// The times of a straight and a diagonal step: its own, and then those of whoever chases it.
    step_times: [[Millis; 2]; 2],
    has_namesakes: bool,
    /// Each attack, with its slot and its cooldown. The basic attack is last.
    attacks: Vec<(Move, usize, Millis)>,
}

impl Loadout {
    pub fn of(fighter: &Fighter, tuning: &Tuning) -> Self {
        Self::fresh(Creature::new(fighter, tuning), tuning)
    }

    /// The loadout of a creature with the stats that it starts a fight with.
    pub fn fresh(creature: Creature, tuning: &Tuning) -> Self {
        let stats = creature.stats(tuning);
        Self::new(creature, stats, tuning)
    }

    pub fn full_health(&self, tuning: &Tuning) -> Health {
        Health::full(max_hp(&self.stats, tuning))
    }

    /// Each attack, and whether it is the basic one.
    pub fn attacks(&self) -> impl Iterator<Item = (&Move, bool)> {
        let attacks = self.attacks.iter().enumerate();
        attacks.map(|(place, (one, ..))| (one, place == self.creature.moves.len()))
    }

    /// The components that a fighter has beside its [`Body`](super::duel::Body).
    pub fn components(&self) -> impl Bundle {
        let attacks = self.attacks.iter();
        let cooldowns = Cooldowns::new(attacks.map(|(one, slot, _)| (*slot, one.name.as_str())));
        (self.creature.clone(), self.stats, cooldowns)
    }

    pub fn new(creature: Creature, stats: Stats, tuning: &Tuning) -> Self {
        let moves = &creature.moves;
        let slot = |one: &Move| cooldown_slot(moves, one);
        let whole = |wait: Millis| wait.in_ticks_of(tuning.walking.tick_ms);
        let attacks = moves.iter().map(|one| {
            let cooldown = tuning.cooldown(one, stats.speed).unwrap_or_default();
            (one.clone(), slot(one), whole(cooldown))
        });
        let (basic, cooldown) = (creature.basic_attack(tuning), tuning.basic_cooldown_ms);
        let attacks = Vec::from_iter(attacks.chain([(basic, moves.len(), whole(cooldown))]));
        let step = tuning.step(&creature, stats.speed).unwrap_or_default();
        let both_ways = |step: Millis| [step, step.scaled(tuning.walking.diagonal_mult)].map(whole);
        Self {
            step_times: [step, tuning.walking.chase_step(step)].map(both_ways),
            has_namesakes: (0..moves.len()).any(|place| attacks[place].1 != place),
            creature,
            stats,
            attacks,
        }
    }
}

impl Plan {
    pub fn new(me: &Loadout, foe: &Loadout, tuning: &Tuning) -> Self {
        let basic = me.creature.moves.len();
        let attack = |place: usize| {
            let (one, slot, cooldown) = &me.attacks[place];
            Attack {
                place,
                kind: one.kind,
                is_special: one.category == Category::Special || (one.power == 0 && place != basic),
                is_basic: place == basic,
                slot: *slot,
                namesakes: Ranks::NONE,
                cooldown: *cooldown,
                damage: MoveDamage::new(one, place == basic, me, foe, tuning),
            }
        };
        let mut attacks: Vec<Attack> = (0..=basic).map(attack).collect();
        attacks[..basic].sort_by(|a, b| b.damage.score.total_cmp(&a.damage.score));
        for rank in 0..basic {
            let shares = |other: &Attack| other.slot == attacks[rank].slot;
            attacks[rank].namesakes = if me.has_namesakes {
                Ranks::of(&attacks, shares)
            } else {
                Ranks::one_if(rank, true)
            };
        }
        Self {
            archetype: me.creature.archetype,
            step_times: [me.step_times[0], foe.step_times[1]],

            all: Ranks::of(&attacks, |_| true),
            specials: Ranks::of(&attacks, |attack| attack.is_special),
            attacks,
        }
    }

    #[inline(always)]
    pub fn step_time(&self, is_chase: bool, is_diagonal: bool) -> Millis {
        self.step_times[usize::from(is_chase)][usize::from(is_diagonal)]
    }

    /// Special attacks reach any distance, and the others only in a melee.
    #[inline(always)]
    pub fn in_reach(&self, can_melee: bool) -> Ranks {
        std::hint::select_unpredictable(can_melee, Ranks::ALL, self.specials)
    }

    /// How many tiles its best attack reaches.
    pub fn best_reach(&self) -> u32 {
        if self.attacks[0].is_special {
            u32::MAX
        } else {
            1
        }
    }

    #[inline]
    pub fn is_kiter(&self) -> bool {
        self.archetype == Archetype::Kiter
    }

    /// The basic attack's rank, which is also its cooldown's slot.
    #[inline]
    pub fn basic_rank(&self) -> usize {
        self.attacks.len() - 1
    }
}
