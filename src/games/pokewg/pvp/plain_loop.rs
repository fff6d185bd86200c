//! The duel as a plain loop, for batches: it skips idle ticks.

use super::{
    Event, Plan, Pvp, Tuning, attack, check,
    cooling::Cooling,
    duel::{self, DerivedConstants, Duelist, Tick},
    plan::Loadout,
    walk,
};
use crate::{
    games::pokewg::Fighter,
    sim::{AttackClock, BatchLoop, Health, Log, MapBoth, Millis, Outcome, RunSeed, Side, Sides},
    text::Result,
};

impl BatchLoop for Pvp {
    type Derived = DerivedConstants;
    type Prepared = Loadout;
    type Pairing<'a> = Pairing<'a>;

    fn mirrors_exactly(_: &Self::Derived, _: &Self::Prepared) -> bool {
        true
    }

    fn derive(tuning: &Tuning) -> Self::Derived {
        DerivedConstants::new(tuning)
    }

    fn prepare(derived: &Self::Derived, fighter: &Fighter) -> Self::Prepared {
        Loadout::of(fighter, &derived.tuning)
    }

    /// A formula that gives no number counts as 0, so only a pairing with such a hit needs the check.
    fn checked_pairing<'a>(
        derived: &'a DerivedConstants,
        loadouts: Sides<&'a Loadout>,
    ) -> Result<Pairing<'a>> {
        let pairing = Self::pairing(derived, loadouts);
        for side in Side::BOTH {
            let mut attacks = pairing.plans[side].attacks.iter();
            if attacks.any(|one| one.damage.score == 0.0) {
                check::hits(loadouts[side], loadouts[side.other()], &derived.tuning)?;
            }
        }
        Ok(pairing)
    }

    fn pairing<'a>(
        derived: &'a Self::Derived,
        loadouts: Sides<&'a Self::Prepared>,
    ) -> Self::Pairing<'a> {
        let tuning = &derived.tuning;
        Pairing {
            derived,
            loadouts,
            plans: Side::each(|side| Plan::new(loadouts[side], loadouts[side.other()], tuning)),
            health: loadouts.map_both(|loadout| loadout.full_health(tuning)),
        }
    }

    #[inline]
    fn play(pairing: &Self::Pairing<'_>, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        let tuning = &pairing.derived.tuning;
        if tuning.dash || tuning.skirmish || tuning.flee_hp > 0.0 {
            play_with::<true, _>(pairing.derived, pairing, run_seed, log)
        } else {
            play_with::<false, _>(pairing.derived, pairing, run_seed, log)
        }
    }

    fn moves(loadout: &Self::Prepared) -> Vec<&str> {
        let moves = loadout.creature.moves.iter();
        moves.map(|one| one.name.as_str()).collect()
    }
}

/// What every duel between two fighters has in common.
pub struct Pairing<'a> {
    pub(super) derived: &'a DerivedConstants,
    loadouts: Sides<&'a Loadout>,
    pub(super) plans: Sides<Plan>,
    health: Sides<Health>,
}

#[inline(never)]
fn play_with<const HAS_OPTIONAL: bool, L: Log<Event>>(
    derived: &DerivedConstants,
    pairing: &Pairing,
    run_seed: RunSeed,
    log: &mut L,
) -> Outcome {
    // Each component is a local of its own, so that the compiler can keep it in registers.
    macro_rules! duelist {
        ($side:expr) => {
            &mut Duelist {
                side: $side,
                creature: &pairing.loadouts[$side].creature,
                plan: &pairing.plans[$side],
                health: &mut { pairing.health[$side] },
                tile: &mut derived
                    .tuning
                    .walking
                    .starting_tile($side, run_seed.tie_winner),
                step_clock: &mut derived.starting_step_clock(Millis::ZERO),
                attack_clock: &mut AttackClock::default(),
                cooldowns: &mut Cooling::default(),
            }
        };
    }
    let lead = Side::first_to_act(
        pairing.loadouts.map_both(|loadout| loadout.stats.speed),
        run_seed.tie_winner,
    );
    let (first, second) = (duelist!(lead), duelist!(lead.other()));

    let (tuning, tick) = (&derived.tuning, derived.tuning.walking.tick_ms);
    let at = &mut Tick {
        now: Millis::ZERO,
        derived,
        has_optional: HAS_OPTIONAL,
        dice: &mut run_seed.dice(),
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
            .min(derived.last_tick);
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
            let outcome = if lead == Side::A {
                outcome
            } else {
                outcome.flipped()
            };
            return outcome.log_faints(at.log, || Event::Faint);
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
    at: &Tick<'a, L>,
) -> [&'a walk::Intent; 2] {
    [
        walk::intent_of(first, *second.tile, at),
        walk::intent_of(second, *first.tile, at),
    ]
}
