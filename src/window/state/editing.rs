//! Changes to the design, and how they reach the fight.

use super::{StateView, playback, session::Session};
use crate::sim::{check_fight, constants::Acts, prelude::*};

/// Makes `design` the session's. On an error nothing changes.
pub fn adopt<V: StateView>(
    world: &mut World,
    design: Design<V>,
    warnings: &mut Warnings,
) -> Result<()> {
    let old = world.resource::<Session<V>>();
    if design.has_data_of(&old.design) && design.side_keys == old.design.side_keys {
        check_fight::<V>(
            world.resource::<Setup<V>>().entrants.each_ref(),
            &design.tuning,
        )?;
        world.resource_mut::<Session<V>>().design.tuning_name = design.tuning_name;
        retune::<V>(world, design.tuning);
        return Ok(());
    }
    // Each side keeps its fighter, if the new catalogue has it.
    let mut new = Session::<V>::new(design, None);
    let (opening, present) = (new.opening_pair()?, &world.resource::<Setup<V>>().entrants);
    let mut pick = |side: Side| {
        let text = match &old.specs[side] {
            None => return Ok(present[side].clone()),
            Some(spec) if new.design.entrant(spec, &mut default()).is_ok() => spec.to_string(),
            Some(_) => opening[side].clone(),
        };
        new.pick(side, new.design.spec(&text, side)?, warnings)
    };
    let entrants: Sides<V::Entrant> = [pick(Side::A)?, pick(Side::B)?];
    check_fight::<V>(entrants.each_ref(), &new.design.tuning)?;

    let mut session = world.resource_mut::<Session<V>>();
    (session.design, session.roster, session.specs) = (new.design, new.roster, new.specs);
    session.examples = new.examples;
    // The sides' keys are in the fighter strings now.
    session.design.side_keys = default();
    restart::<V>(world, |setup| setup.entrants = entrants);
    Ok(())
}

/// Starts a new fight: the one in the arena under the session's constants, with one more change.
pub fn restart<V: StateView>(world: &mut World, change: impl FnOnce(&mut Setup<V>)) {
    let Setup { entrants, seed, .. } = world.resource::<Setup<V>>().clone();
    let mut session = world.resource_mut::<Session<V>>();
    session.replay_name = None;
    let mut setup = Setup::new(entrants, session.design.tuning.clone(), seed);
    change(&mut setup);
    playback::begin(world, setup);
}

/// New constants act on the running fight from its next tick. Where they cannot, it starts again.
fn retune<V: StateView>(world: &mut World, tuning: V::Tuning) {
    let mut session = world.resource_mut::<Session<V>>();
    let changes = tuning.changes_from(&session.design.tuning);
    if changes.is_empty() {
        return;
    }
    session.design.tuning = tuning.clone();
    session.replay_name = None;

    let now = world.resource::<FightClock>().now;
    let is_running = now > Millis::ZERO && !world.contains_resource::<Outcome>();
    if is_running
        && changes
            .iter()
            .all(|(constant, _)| tuning.acts(constant) == Acts::Live)
    {
        world.resource_mut::<Setup<V>>().retune(now, &tuning);
        playback::predict::<V>(world);
    } else {
        restart::<V>(world, |_| {});
    }
}

/// `design` with the changes that it has over the game as it was, made to the game as it is now.
/// A change that no longer applies is left out, with a warning.
pub fn carried_over<V: StateView>(
    design: &Design<V>,
    [was, is]: [&Design<V>; 2],
    warnings: &mut Warnings,
) -> Design<V> {
    if was == is {
        return design.clone();
    }
    let mut carried = is.clone();
    carried.apply_possible(&design.settings_over(was), warnings);
    carried
}
