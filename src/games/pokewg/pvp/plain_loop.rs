//! The duel as a plain loop, for batches: it skips idle ticks and allocates nothing.

use super::{
    AttackClock, Cooldowns, Event, Plan, Tuning, attack, creature,
    duel::{self, Duelist, Moment, Stage},
    plan::Kit,
    walk,
};
use crate::sim::{Draw, Health, Log, Millis, Outcome, Side, Sides};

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

pub fn play(pairing: &Pairing, draw: Draw, log: &mut impl Log<Event>) -> Outcome {
    let Tuning {
        dash,
        skirmish,
        flee_hp,
        ..
    } = pairing.stage.tuning;
    if dash || skirmish || flee_hp > 0.0 {
        play_with::<true, _>(pairing.stage, pairing, draw, log)
    } else {
        play_with::<false, _>(pairing.stage, pairing, draw, log)
    }
}

#[inline(never)]
fn play_with<const HAS_OPTIONAL: bool, L: Log<Event>>(
    stage: &Stage,
    pairing: &Pairing,
    draw: Draw,
    log: &mut L,
) -> Outcome {
    // Each component is a local of its own, so that the compiler can keep it in registers.
    macro_rules! duelist {
        ($side:expr) => {
            &mut Duelist {
                side: $side,
                creature: &pairing.kits[$side].creature,
                plan: &pairing.plans[$side],
                health: &mut { pairing.health[$side] },
                tile: &mut stage.tuning.gait.starting_tile($side, draw.home),
                step_clock: &mut stage.starting_step_clock(Millis::ZERO),
                attack_clock: &mut AttackClock::default(),
                cooldowns: &mut Cooldowns::default(),
            }
        };
    }
    let lead = duel::first_to_act(pairing.kits.map(|kit| kit.stats.speed), draw.home);
    let (first, second) = (duelist!(lead), duelist!(lead.other()));

    let (tuning, tick) = (&stage.tuning, stage.tuning.gait.tick_ms);
    let at = &mut Moment {
        now: Millis::ZERO,
        stage,
        has_optional: HAS_OPTIONAL,
        dice: &mut draw.dice(),
        log,
    };
    // The next tick in which each has yet to have its turn to walk.
    let mut turns = [Millis::ZERO; 2];
    let mut intents = both_intents(first, second, at);
    loop {
        let think = first
            .attack_clock
            .next_think
            .min(second.attack_clock.next_think)
            .min(stage.last_tick);
        // From step to step, up to and including that tick. Two who are both content stay as far apart
        // as they are for good, and walking has a die of its own, so only a log would miss their steps.
        while L::KEEPS_EVENTS || HAS_OPTIONAL || !(intents[0].is_content & intents[1].is_content) {
            let dues = [
                walk::due(first, intents[0]).max(turns[0]),
                walk::due(second, intents[1]).max(turns[1]),
            ];
            at.now = dues[0].min(dues[1]);
            if at.now > think {
                break;
            } else if at.now == dues[0] {
                walk::step(first, *second.tile, intents[0], at);
                turns = [at.now + tick, at.now];
            } else {
                walk::step(second, *first.tile, intents[1], at);
                turns = [at.now + tick; 2];
            }
            intents = both_intents(first, second, at);
        }

        (at.now, turns) = (think, [think + tick; 2]);
        attack::think(first, second, at);
        attack::think(second, first, at);
        if let Some(outcome) =
            duel::verdict(think, [*first.health, *second.health], tick, tuning.max_ms)
        {
            return if lead == Side::A {
                outcome
            } else {
                outcome.flipped()
            };
        }
        // Only fleeing and skirmishing let an attack change what a creature wants.
        if HAS_OPTIONAL {
            intents = both_intents(first, second, at);
        }
    }
}

#[inline(always)]
fn both_intents<'a, L>(
    first: &Duelist,
    second: &Duelist,
    at: &Moment<'a, L>,
) -> [&'a walk::Intent; 2] {
    [
        walk::intent_of(first, *second.tile, at),
        walk::intent_of(second, *first.tile, at),
    ]
}
