//! The duel as a plain loop, for batches: it skips idle ticks and allocates nothing.

use super::{
    AttackClock, Cooldowns, Event, Plan, StepClock, attack, creature,
    duel::{self, Duelist, Moment, Stage},
    plan::Kit,
    walk,
};
use crate::battle::{Draw, Health, Log, Millis, Outcome, Side, Sides, grid::Tile};

/// What every duel between two fighters has in common.
pub struct Pairing<'a> {
    stage: &'a Stage,
    kits: Sides<&'a Kit>,
    plans: Sides<Plan>,
    health: Sides<Health>,
}

impl<'a> Pairing<'a> {
    pub fn new(stage: &'a Stage, kits: Sides<&'a Kit>) -> Self {
        let tuning = &stage.tuning;
        Self {
            stage,
            kits,
            plans: Side::BOTH.map(|side| Plan::new(kits[side], kits[side.other()], tuning)),
            health: kits.map(|kit| Health::full(creature::max_hp(&kit.stats, tuning))),
        }
    }
}

/// The components that a duel changes.
struct Body {
    health: Health,
    tile: Tile,
    step_clock: StepClock,
    attack_clock: AttackClock,
    cooldowns: Cooldowns,
}

impl Body {
    fn duelist<'a>(&'a mut self, side: Side, pairing: &'a Pairing) -> Duelist<'a> {
        let Self {
            health,
            tile,
            step_clock,
            attack_clock,
            cooldowns,
        } = self;
        Duelist {
            side,
            creature: &pairing.kits[side].creature,
            plan: &pairing.plans[side],
            health,
            tile,
            step_clock,
            attack_clock,
            cooldowns,
        }
    }
}

pub fn play(pairing: &Pairing, draw: Draw, log: &mut impl Log<Event>) -> Outcome {
    let stage = pairing.stage;
    let body = |side| Body {
        health: pairing.health[side],
        tile: stage.starting_tile(side, draw.home),
        step_clock: stage.starting_step_clock(),
        attack_clock: AttackClock::default(),
        cooldowns: Cooldowns::default(),
    };
    let lead = duel::first_to_act(pairing.kits.map(|kit| kit.stats.speed), draw.home);
    let (mut first, mut second) = (body(lead), body(lead.other()));
    let first = &mut first.duelist(lead, pairing);
    let second = &mut second.duelist(lead.other(), pairing);

    let tuning = &stage.tuning;
    let last_tick = tuning.max_ms.in_ticks_of(tuning.tick_ms) - tuning.tick_ms;
    let at = &mut Moment {
        now: Millis::ZERO,
        stage,
        dice: &mut draw.dice(),
        log,
    };
    loop {
        walk::walk(first, *second.tile, at);
        walk::walk(second, *first.tile, at);
        attack::think(first, second, at);
        attack::think(second, first, at);

        let health = match lead {
            Side::A => [*first.health, *second.health],
            Side::B => [*second.health, *first.health],
        };
        if let Some(outcome) = duel::verdict(at.now, health, tuning) {
            return outcome;
        }
        let next_walk = walk::next_walk(first, *second.tile, stage).min(walk::next_walk(
            second,
            *first.tile,
            stage,
        ));
        let next_think = first
            .attack_clock
            .next_think
            .min(second.attack_clock.next_think);
        at.now = next_walk
            .min(next_think)
            .min(last_tick)
            .max(at.now + tuning.tick_ms);
    }
}
