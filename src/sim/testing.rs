//! What every ruleset's tests share.

use std::path::Path;

use bevy::prelude::*;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    data::{AnyCatalogue, GameData, Schema, raw::ReadOptions},
    sim::{
        AnyTuning, BatchLoop, Constants, Design, Entrants, EventLog, FightLog, FullRuleset,
        GameEvent, Log, Outcome, Rules, Seed, Setup, Sides, Timed,
    },
    text::Warnings,
};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// `base` with up to twenty constants anywhere in their range, its ends included. A change that
/// cannot hold with the others is left out.
pub fn retuned<T: Constants>(base: T) -> impl Strategy<Value = T> {
    let place = prop_oneof![Just(0.0), Just(1.0), 0.0..0.05, 0.0..1.0];
    prop::collection::vec((0..T::declared().len(), place), 0..20).prop_map(move |changes| {
        let mut tuning = AnyTuning::new(base.clone());
        for (index, place) in changes {
            let constant = T::declared()[index];
            let Ok(dial) = tuning.dial(constant.key) else {
                continue;
            };
            let value =
                dial.nearest(dial.range.start() + place * (dial.range.end() - dial.range.start()));
            let mut changed = tuning.clone();
            changed.assign(constant.key, &value.to_string()).unwrap();
            if changed.check().is_ok() {
                tuning = changed;
            }
        }
        tuning.typed::<T>().clone()
    })
}

/// A catalogue under the constants that `R` declares.
pub fn design<R: FullRuleset>(catalogue: R::Catalogue) -> Design {
    Design::new(Rules::of::<R>(), AnyCatalogue::new(catalogue))
}

/// The catalogue that `R` is played from when the user gives none.
pub fn embedded<R: Entrants>() -> R::Catalogue {
    R::Catalogue::parse(R::EMBEDDED).unwrap()
}

/// The catalogue in a file.
pub fn read_catalogue<C: GameData>(path: impl AsRef<Path>, options: &ReadOptions) -> C {
    let read = Schema::of::<C>().read(path.as_ref(), options, &default(), &mut default());
    read.unwrap().typed::<C>().clone()
}

/// The events so far of the fight in a world.
pub fn events<E: GameEvent + Clone>(world: &World) -> Vec<Timed<E>> {
    world
        .resource::<EventLog>()
        .iter()
        .map(Timed::typed)
        .collect()
}

/// Two fighter strings on seed 0, under `settings` such as `"dash=true start_gap=1"`.
pub fn setup<R: FullRuleset>(
    catalogue: R::Catalogue,
    fighters: Sides<&str>,
    settings: &str,
) -> Setup<R> {
    let settings = Vec::from_iter(settings.split_whitespace().map(|one| one.parse().unwrap()));
    let warnings = &mut Warnings::default();
    let mut design = design::<R>(catalogue).with(&settings, warnings).unwrap();
    design.has_window = true;
    design
        .setup(
            design.entrants(fighters, warnings).unwrap(),
            Seed::single(0),
        )
        .typed()
}

/// Plays a fight with the ruleset's plain loop, and reports its events to `log`.
pub fn play_into<R: BatchLoop>(setup: &Setup<R>, log: &mut impl Log<R::Event>) -> Outcome {
    let derived = R::derive(&setup.tuning);
    let contenders = setup
        .entrants
        .each_ref()
        .map(|entrant| R::prepare(&derived, entrant));
    R::play(
        &R::pairing(&derived, contenders.each_ref()),
        setup.run_seed(),
        log,
    )
}

pub fn play_plainly<R: BatchLoop>(setup: &Setup<R>) -> FightLog<R::Event> {
    let mut events = Vec::new();
    let outcome = play_into(setup, &mut events);
    log_of(events, outcome)
}

/// What the systems would keep of all of a fight's events.
pub fn log_of<E: GameEvent + Clone>(mut events: Vec<Timed<E>>, outcome: Outcome) -> FightLog<E> {
    let later = events.split_off(events.len().min(super::MOST_EVENTS));
    FightLog {
        events,
        counted_later: Vec::from_iter(later.into_iter().filter(|timed| timed.event.is_counted())),
        outcome,
    }
}
