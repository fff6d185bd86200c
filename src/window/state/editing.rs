//! Changes to the design, and how they reach the fight.

use bevy::prelude::*;

use super::{open_game::OpenGame, playback, session::Session};
use crate::{
    data::raw::document::Document,
    sim::{
        AnySetup, AnyTuning, Design, FightClock, Millis, Outcome, Renaming, Side, Spec,
        constants::Acts, scenario,
    },
    text::{Result, Warnings, message},
};

/// Replaces the session's design, and updates or restarts the fight. On an error nothing changes.
pub fn adopt(world: &mut World, design: Design, warnings: &mut Warnings) -> Result<()> {
    let game = world.resource::<Session>().game.clone();
    adopt_in(world, game, design, warnings)
}

/// Like [`adopt`], for a design that goes with another reading of the game, or with other tables.
pub fn adopt_in(
    world: &mut World,
    mut game: OpenGame,
    mut design: Design,
    warnings: &mut Warnings,
) -> Result<()> {
    let old = world.resource::<Session>();
    let present = &world.resource::<AnySetup>().entrants;
    let mut specs = old.specs.clone();
    if let Some(tables) = game.tables.as_mut().filter(|tables| tables.fault.is_none()) {
        for renaming in tables.renamed.drain(..) {
            specs
                .iter_mut()
                .flatten()
                .for_each(|spec| spec.rename(&renaming));
            design.scenarios = design
                .scenarios
                .iter()
                .map(|one| one.with_renamed(&renaming))
                .collect();
        }
    }
    // A starting tile means nothing on a ground of another size.
    let size = |design: &Design| Some(design.tuning.map()?.layout()?.size());
    if size(&design) != size(&old.design) {
        specs
            .iter_mut()
            .flatten()
            .flat_map(|spec| &mut spec.members)
            .for_each(|one| one.start = None);
    }
    if design.has_data_of(&old.design)
        && design.side_keys == old.design.side_keys
        && specs == old.specs
    {
        design.rules.check_fight(present, &design.tuning)?;
        let mut session = world.resource_mut::<Session>();
        (session.design.tuning_name, session.design.scenarios) =
            (design.tuning_name, design.scenarios);
        session.game = game;
        retune(world, design.tuning);
        return Ok(());
    }

    // Each side keeps those of its members that the new catalogue has.
    let mut new = Session::new(old.view, design, game);
    let opening = new.opening_pair()?;
    let texts = Side::each(|side| {
        let mut spec = specs[side].clone()?;
        let is_known = |spec: &Spec| new.design.entrant(spec, &mut default()).is_ok();
        if !is_known(&spec) {
            let (kept, gone): (Vec<_>, Vec<_>) = spec
                .members
                .into_iter()
                .partition(|member| is_known(&member.clone().into()));
            if let Some(first) = gone.first() {
                warnings.add(message!(
                    "members-dropped",
                    side = side.letter(),
                    count = gone.len(),
                    name = first.name()
                ));
            }
            spec.members = kept;
        }
        Some(match !spec.members.is_empty() && is_known(&spec) {
            true => spec.to_string(),
            false => opening[side].clone(),
        })
    });
    let entrants = new.pick(texts, present.clone(), warnings)?;
    let mut session = world.resource_mut::<Session>();
    (session.design, session.roster, session.specs) = (new.design, new.roster, new.specs);
    (session.examples, session.game) = (new.examples, new.game);
    // The sides' keys are in the fighter strings now.
    session.design.side_keys = default();
    restart(world, |setup| setup.entrants = entrants);
    Ok(())
}

/// Replaces the game's tables, into which the user's settings have been written. The armies
/// follow what has been `renamed`.
pub fn edit_tables(
    world: &mut World,
    document: Document,
    renamed: Vec<Renaming>,
    warnings: &mut Warnings,
) -> Result<()> {
    let session = world.resource::<Session>();
    let mut game = session.game.clone();
    game.tables
        .iter_mut()
        .for_each(|tables| tables.renamed.extend(renamed.clone()));
    let mut design = game.take(document, &session.game_design(), warnings);
    design.apply_possible(session.scenario_map().as_slice(), warnings);
    adopt_in(world, game, design, warnings)
}

/// Drops every change, and goes on with the `game` as it has just been read.
pub fn revert(world: &mut World, mut game: OpenGame, warnings: &mut Warnings) -> Result<()> {
    game.follow(&world.resource::<Session>().game);
    adopt_in(world, game.clone(), game.saved, warnings)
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
    carried.scenarios = scenario::carried_over(&design.scenarios, [&was.scenarios, &is.scenarios]);
    carried
}
