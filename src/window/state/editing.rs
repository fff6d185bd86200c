//! Changes to the design, and how they reach the fight.

use bevy::prelude::*;

use super::{playback, session::Session};
use crate::{
    sim::{AnySetup, AnyTuning, Design, FightClock, Millis, Outcome, Side, constants::Acts},
    text::{Result, Warnings},
};

/// Replaces the session's design, and updates or restarts the fight. On an error nothing changes.
pub fn adopt(world: &mut World, design: Design, warnings: &mut Warnings) -> Result<()> {
    let old = world.resource::<Session>();
    let present = &world.resource::<AnySetup>().entrants;
    if design.has_data_of(&old.design) && design.side_keys == old.design.side_keys {
        design.rules.check_fight(present, &design.tuning)?;
        world.resource_mut::<Session>().design.tuning_name = design.tuning_name;
        retune(world, design.tuning);
        return Ok(());
    }
    // Each side keeps its fighter, if the new catalogue has it.
    let mut new = Session::new(old.view, design, None);
    let opening = new.opening_pair()?;
    let texts = Side::each(|side| {
        let spec = old.specs[side].as_ref()?;
        Some(match new.design.entrant(spec, &mut default()) {
            Ok(_) => spec.to_string(),
            Err(_) => opening[side].clone(),
        })
    });
    let entrants = new.pick(texts, present.clone(), warnings)?;

    let mut session = world.resource_mut::<Session>();
    (session.design, session.roster, session.specs) = (new.design, new.roster, new.specs);
    session.examples = new.examples;
    // The sides' keys are in the fighter strings now.
    session.design.side_keys = default();
    restart(world, |setup| setup.entrants = entrants);
    Ok(())
}

/// Restarts the arena's fight under the session's constants, after applying `change` to its setup.
pub fn restart(world: &mut World, change: impl FnOnce(&mut AnySetup)) {
    let AnySetup { entrants, seed, .. } = world.resource::<AnySetup>().clone();
    let mut session = world.resource_mut::<Session>();
    session.replay_name = None;
    let mut setup = session.design.setup(entrants, seed);
    change(&mut setup);
    playback::begin(world, setup);
}

/// Applies new constants to the running fight from its next tick, or restarts it if any is not live.
fn retune(world: &mut World, tuning: AnyTuning) {
    let mut session = world.resource_mut::<Session>();
    let changes = tuning.changes_from(&session.design.tuning);
    if changes.is_empty() {
        return;
    }
    session.design.tuning = tuning.clone();
    session.replay_name = None;

    let now = world.resource::<FightClock>().now;
    let is_running = now > Millis::ZERO && !world.contains_resource::<Outcome>();
    let mut acts = changes.iter().map(|(constant, _)| tuning.acts(constant));
    if is_running && acts.all(|acts| acts == Acts::Live) {
        let mut setup = world.resource::<AnySetup>().clone();
        setup.retune(now, &tuning);
        playback::revise(world, setup);
    } else {
        restart(world, |_| {});
    }
}

/// Takes the changes that `design` made to the game as it `was`, and applies them to the game as it
/// `is`. A change that no longer applies is left out, with a warning.
pub fn carried_over(design: &Design, [was, is]: [&Design; 2], warnings: &mut Warnings) -> Design {
    if was == is {
        return design.clone();
    }
    let mut carried = is.clone();
    carried.apply_possible(&design.settings_over(was), warnings);
    carried
}
