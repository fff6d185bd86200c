//! What every ruleset's tests share.

use proptest::{prelude::*, test_runner::RngSeed};

use super::prelude::*;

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
        let mut tuning = base.clone();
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
        tuning
    })
}

/// Two fighter strings on seed 0, under `settings` such as `"dash=true start_gap=1"`.
pub fn setup<R: BatchLoop>(
    catalogue: R::Catalogue,
    fighters: Sides<&str>,
    settings: &str,
) -> Setup<R> {
    let settings = Vec::from_iter(settings.split_whitespace().map(|one| one.parse().unwrap()));
    let warnings = &mut Warnings::default();
    let mut design = Design::<R>::new(catalogue, R::Tuning::default())
        .with(&settings, warnings)
        .unwrap();
    design.has_window = true;
    Setup::new(
        design.entrants(fighters, warnings).unwrap(),
        design.tuning,
        Seed::single(0),
    )
}

/// With the plain loop.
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

pub fn play_plainly<R: BatchLoop>(setup: &Setup<R>) -> FightLog<R> {
    let mut events = Vec::new();
    let outcome = play_into(setup, &mut events);
    log_of(events, outcome)
}

/// What the systems would keep of all of a fight's events.
pub fn log_of<R: Ruleset>(mut events: Vec<Timed<R::Event>>, outcome: Outcome) -> FightLog<R> {
    let later = events.split_off(events.len().min(super::MOST_EVENTS));
    FightLog {
        events,
        counted_later: Vec::from_iter(later.into_iter().filter(|timed| timed.event.is_counted())),
        outcome,
    }
}
