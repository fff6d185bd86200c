//! What the rules of a duel are handed, how a creature starts, and who has won.

use bevy::prelude::*;

use super::{Creature, Plan, Tuning, cooling::Cooling, walk::Intents};
use crate::sim::{
    AttackClock, Chance, Dice, Health, Millis, Outcome, Side, Sides, StepClock, Tile, body::body,
};

/// The constants, with what follows from them alone.
#[derive(Resource, Clone, Debug)]
pub struct DerivedConstants {
    pub tuning: Tuning,
    pub intents: Intents,
    pub waits: Waits,
    pub chances: Chances,
    /// The time of the last tick before the timeout.
    pub last_tick: Millis,
}

/// The constants' waits in whole ticks, so that every clock always points at a tick.
#[derive(Clone, Copy, Debug)]
pub struct Waits {
    pub think: Millis,
    pub attack_lock: Millis,
    pub melee: Millis,
    pub jockey: Millis,
    pub dash: Millis,
    pub skirmish: Millis,
}

#[derive(Clone, Copy, Debug)]
pub struct Chances {
    pub attack: Chance,
    pub dodge: Chance,
    pub block: Chance,
    pub crit: Chance,
}

impl DerivedConstants {
    pub fn new(tuning: &Tuning) -> Self {
        let whole = |wait: Millis| wait.in_ticks_of(tuning.walking.tick_ms);
        Self {
            tuning: tuning.clone(),
            intents: Intents::new(tuning),
            last_tick: whole(tuning.max_ms) - tuning.walking.tick_ms,
            chances: Chances {
                attack: Chance::new(tuning.attack_chance),
                dodge: Chance::new(tuning.dodge_chance),
                block: Chance::new(tuning.block_chance),
                crit: Chance::new(tuning.crit_chance),
            },
            waits: Waits {
                think: whole(tuning.attack_think_ms),
                attack_lock: whole(tuning.attack_lock_ms),
                melee: whole(tuning.melee_floor_ms),
                jockey: whole(tuning.walking.jockey_ms),
                dash: whole(tuning.dash_cooldown_ms),
                skirmish: whole(tuning.skirmish_ms),
            },
        }
    }

    /// A creature as it starts a duel.
    #[inline(always)]
    pub fn starting_body(&self, health: Health, side: Side, tie_winner: Side) -> Body {
        Body {
            health,
            tile: self.tuning.walking.starting_tile(side, tie_winner),
            step_clock: self.starting_step_clock(Millis::ZERO),
            attack_clock: AttackClock::default(),
            cooldowns: Cooling::default(),
        }
    }

    /// The step clock of a creature that takes the field at `now`.
    #[inline]
    pub fn starting_step_clock(&self, now: Millis) -> StepClock {
        StepClock {
            next_jockey: now + self.waits.jockey,
            ..StepClock::default()
        }
    }
}

body! {
    /// What a duel changes about a creature.
    #[derive(Bundle)]
    pub struct Body {
        pub health: Health,
        pub tile: Tile,
        pub step_clock: StepClock,
        pub attack_clock: AttackClock,
        #[bundle(ignore)]
        pub cooldowns: Cooling,
    }
}

/// One creature, as the rules see it.
pub struct Duelist<'a> {
    pub side: Side,
    pub creature: &'a Creature,
    pub plan: &'a Plan,
    pub health: &'a mut Health,
    pub tile: &'a mut Tile,
    pub step_clock: &'a mut StepClock,
    pub attack_clock: &'a mut AttackClock,
    pub cooldowns: &'a mut Cooling,
}

impl Body {
    #[inline(always)]
    pub fn duelist<'a>(
        &'a mut self,
        side: Side,
        creature: &'a Creature,
        plan: &'a Plan,
    ) -> Duelist<'a> {
        Duelist {
            side,
            creature,
            plan,
            health: &mut self.health,
            tile: &mut self.tile,
            step_clock: &mut self.step_clock,
            attack_clock: &mut self.attack_clock,
            cooldowns: &mut self.cooldowns,
        }
    }
}

/// The rest of what a rule needs in one tick.
pub struct Tick<'a, L> {
    pub now: Millis,
    pub derived: &'a DerivedConstants,
    /// If this is false, fleeing, dashing and skirmishing are all off. A driver that gives it as a
    /// literal has them compiled away.
    pub has_optional: bool,
    pub dice: &'a mut Dice,
    pub log: &'a mut L,
}

/// The result, if the tick at `now` was the last.
#[inline]
pub fn verdict(now: Millis, health: Sides<Health>, tick: Millis, limit: Millis) -> Option<Outcome> {
    if health.iter().any(|side| side.has_fainted()) {
        Some(Outcome::knockout(now, health))
    } else if now + tick >= limit {
        // The limit may have been lowered to before now.
        Some(Outcome::timeout(limit.max(now), health))
    } else {
        None
    }
}
