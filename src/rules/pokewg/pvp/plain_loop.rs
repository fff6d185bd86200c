//! The duel as a plain loop, for batches: it skips idle ticks and allocates nothing.

use super::{
    AttackClock, Cooldowns, Creature, Event, Plan, StepClock, attack, creature,
    duel::{self, Duelist, Moment, Stage},
    walk,
};
use crate::{
    battle::{Draw, Health, Log, Millis, Outcome, Side, Sides, grid::Tile},
    rules::pokewg::Fighter,
};

/// What every duel between two fighters has in common.
pub struct Pairing {
    plans: Sides<Plan>,
    speeds: Sides<u32>,
    health: Sides<Health>,
}

impl Pairing {
    pub fn new(Stage { tuning, .. }: &Stage, fighters: Sides<&Fighter>) -> Self {
        let creatures = fighters.map(|fighter| Creature::new(fighter, tuning));
        let stats = creatures.each_ref().map(|creature| creature.stats(tuning));
        let profile = |side| (&creatures[side], &stats[side]);
        Self {
            plans: Side::BOTH.map(|side| Plan::new(profile(side), profile(side.other()), tuning)),
            speeds: stats.map(|stats| stats.speed),
            health: stats.map(|stats| Health::full(creature::max_hp(&stats, tuning))),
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
    fn duelist<'a>(&'a mut self, side: Side, plan: &'a Plan) -> Duelist<'a> {
        let Self {
            health,
            tile,
            step_clock,
            attack_clock,
            cooldowns,
        } = self;
        Duelist {
            side,
            plan,
            health,
            tile,
            step_clock,
            attack_clock,
            cooldowns,
        }
    }
}

pub fn play(stage: &Stage, pairing: &Pairing, draw: Draw, log: &mut impl Log<Event>) -> Outcome {
    let body = |side| Body {
        health: pairing.health[side],
        tile: stage.starting_tile(side, draw.home),
        step_clock: stage.starting_step_clock(),
        attack_clock: AttackClock::default(),
        cooldowns: Cooldowns::default(),
    };
    let lead = duel::first_to_act(pairing.speeds, draw.home);
    let (mut first, mut second) = (body(lead), body(lead.other()));
    let first = &mut first.duelist(lead, &pairing.plans[lead]);
    let second = &mut second.duelist(lead.other(), &pairing.plans[lead.other()]);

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
