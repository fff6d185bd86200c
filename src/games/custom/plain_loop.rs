//! The fight as a plain loop, for batches: it goes from one tick in which something is due to the next.

use itertools::Itertools;

use super::{
    Army, Custom, Event, Tuning,
    battle::{Battle, Detail},
    ground::Grounds,
    plan::{Muster, Plan, Writers},
};
use crate::{
    sim::{BatchLoop, Health, Log, Millis, Outcome, RunSeed, Side, Sides},
    text::Result,
};

/// The constants, with the grounds that have been laid out under them.
pub struct DerivedConstants {
    tuning: Tuning,
    grounds: Grounds,
}

/// An army under a set of constants, or why its figures cannot be worked out.
pub type Prepared = Result<Muster>;

impl BatchLoop for Custom {
    type Derived = DerivedConstants;
    type Prepared = Prepared;
    type Pairing<'a> = Result<Plan>;

    const SIDES_ARE_ROLES: bool = false;

    fn derive(tuning: &Tuning) -> DerivedConstants {
        DerivedConstants {
            tuning: tuning.clone(),
            grounds: Grounds::default(),
        }
    }

    fn prepare(derived: &DerivedConstants, army: &Army) -> Prepared {
        Muster::new(army, &derived.tuning)
    }

    fn checked_pairing<'a>(
        derived: &'a DerivedConstants,
        armies: Sides<&'a Prepared>,
    ) -> Result<Result<Plan>> {
        Self::pairing(derived, armies).map(Ok)
    }

    fn pairing<'a>(derived: &'a DerivedConstants, armies: Sides<&'a Prepared>) -> Result<Plan> {
        let [a, b] = armies.map(|army| army.as_ref().map_err(Clone::clone));
        let (a, b) = (a?, b?);
        a.game.check_agrees_with(&b.game)?;
        let mut game = a.game.clone();
        game.add(&b.game);
        Plan::new(
            [a, b],
            &game,
            &derived.tuning,
            &derived.grounds,
            Writers::Rules,
        )
    }

    /// Only tests call this, and a fight that fails is then a draw. The lab calls [`Self::try_play`].
    fn play(plan: &Result<Plan>, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        Self::try_play(plan, run_seed, log)
            .unwrap_or(Outcome::timeout(Millis::ZERO, [Health::full(1); 2]))
    }

    fn try_play(
        plan: &Result<Plan>,
        run_seed: RunSeed,
        log: &mut impl Log<Event>,
    ) -> Result<Outcome> {
        play(plan.as_ref().map_err(Clone::clone)?, run_seed, log)
    }

    /// Every ability that the army can bring into a fight, also through its items, statuses and summons.
    fn moves(army: &Prepared) -> Vec<&str> {
        let abilities = army.iter().flat_map(|muster| muster.game.abilities.iter());
        abilities.map(|ability| ability.name.as_str()).collect()
    }
}

pub fn play<L: Log<Event>>(plan: &Plan, run_seed: RunSeed, log: &mut L) -> Result<Outcome> {
    let detail = match (L::KEEPS_EVENTS, L::KEEPS_REASONS) {
        (false, _) => Detail::Nothing,
        (true, false) => Detail::Events,
        (true, true) => Detail::Reasons,
    };
    let mut battle = Battle::open(plan, run_seed, detail);
    if L::KEEPS_USES {
        battle.used = vec![false; plan.abilities.len()];
    }
    let outcome = play_out(&mut battle);
    if let Some(fault) = battle.fault.take() {
        return Err(fault);
    }
    for timed in std::mem::take(&mut battle.events) {
        log.record(timed.time, timed.side, || timed.event);
    }
    for index in battle.used.iter().positions(|&used| used) {
        log.used(&plan.abilities[index].name);
    }
    for side in Side::BOTH {
        log.record(battle.time(), side, || battle.ending(side));
    }
    Ok(outcome)
}

fn play_out(battle: &mut Battle) -> Outcome {
    let tuning = &battle.plan.tuning;
    let last_tick = (tuning.max_ms.0.div_ceil(tuning.tick_ms.0) - 1) as i32;
    loop {
        battle.act();
        if let Some(outcome) = battle.judge() {
            return outcome;
        }
        battle.walk_all();
        // An error in a step ends the fight in the next tick, as it does in the systems.
        let next = if battle.fault.get().is_some() {
            battle.tick + 1
        } else {
            battle.next_busy_tick()
        };
        battle.go_to(next.min(last_tick));
    }
}
