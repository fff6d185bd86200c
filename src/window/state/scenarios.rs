//! The game's scenarios in the window. The one in the arena follows each change to its armies and its map.

use bevy::prelude::*;

use super::{editing, orders, session::Session};
use crate::{
    data::names,
    sim::{AnySetup, Design, Sides, Spec, scenario::Scenario},
    text::{Result, Warnings, bail, t},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ScenarioEdit {
    /// Put the scenario with this name in the arena.
    Open(String),
    /// Keep the armies in the arena as a new one.
    Add,
    /// Give the one in the arena this name.
    Rename(String),
    /// Delete the one in the arena. Its armies stay there.
    Delete,
}

/// The place of the scenario that is in the arena. Of twins it is the later, so that a new one can be edited.
pub fn shown(session: &Session) -> Option<usize> {
    let design = &session.design;
    let has_armies = |one: &Scenario| {
        one.fighters
            .each_ref()
            .map(|text| text.parse::<Spec>().ok())
            == session.specs
    };
    let has_map = |one: &Scenario| match one.map.as_str() {
        "" => design.tuning.map() == session.game.opened.tuning.map(),
        name => name.eq_ignore_ascii_case(&design.map_name()),
    };
    design
        .scenarios
        .iter()
        .rposition(|one| has_armies(one) && has_map(one))
}

fn change(world: &mut World, change: impl FnOnce(&mut Vec<Scenario>)) {
    let design = &mut world.resource_mut::<Session>().design;
    let mut all = design.scenarios.to_vec();
    change(&mut all);
    design.scenarios = all.into();
}

/// Writes the arena's armies and map into the scenario at `place`, or else into a new one.
fn keep(world: &mut World, place: Option<usize>) {
    let session = world.resource::<Session>();
    let (Some(fighters), map) = (session.pairing(), session.design.map_name()) else {
        return;
    };
    let is_free = |name: &String| session.design.scenario(name).is_err();
    let name = (1_usize..)
        .map(|number| t!("scenario-numbered", number))
        .find(is_free)
        .unwrap_or_default();
    change(world, |all| match place {
        Some(place) => (all[place].fighters, all[place].map) = (fighters, map),
        None => all.push(Scenario {
            name,
            fighters,
            map,
            notes: default(),
        }),
    });
}

/// Gives sides other armies. The scenario in the arena follows, and armies that are placed become one.
pub fn arrange(
    world: &mut World,
    armies: Sides<Option<String>>,
    warnings: &mut Warnings,
) -> Result<()> {
    let (place, seed) = (shown(world.resource()), world.resource::<AnySetup>().seed);
    orders::pick(world, armies, seed, warnings)?;
    let specs = world.resource::<Session>().specs.iter().flatten();
    if place.is_some() || specs.flat_map(Spec::members).any(|one| one.start.is_some()) {
        keep(world, place);
    }
    Ok(())
}

/// Adopts a design. If its map is the scenario's with other tiles on it, as when it is painted, the scenario follows.
pub fn adopt_with_map(world: &mut World, design: Design, warnings: &mut Warnings) -> Result<()> {
    let session = world.resource::<Session>();
    let size = |design: &Design| Some(design.tuning.map()?.layout()?.size());
    let is_painted = design.tuning.map() != session.design.tuning.map()
        && size(&design) == size(&session.design);
    let place =
        shown(session).filter(|&place| is_painted && !design.scenarios[place].map.is_empty());
    let is_chosen = design.tuning.map() != session.design.tuning.map();
    // A scenario's own map stays its own while it is painted. Any other that the user chooses is the game's.
    let borrowed = design
        .tuning
        .map()
        .filter(|_| place.and(session.scenario_map()).is_some())
        .cloned();
    editing::adopt(world, design, warnings)?;
    if is_chosen {
        world.resource_mut::<Session>().borrowed_map = borrowed;
    }
    place.into_iter().for_each(|place| keep(world, Some(place)));
    Ok(())
}

pub fn edit(world: &mut World, edit: ScenarioEdit, warnings: &mut Warnings) -> Result<()> {
    let session = world.resource::<Session>();
    match (edit, shown(session)) {
        (ScenarioEdit::Open(name), _) => {
            let fighters = world
                .resource_mut::<Session>()
                .enter_scenario(&name, false, warnings)?;
            orders::pick(
                world,
                fighters.map(Some),
                world.resource::<AnySetup>().seed,
                warnings,
            )?;
        }
        (ScenarioEdit::Add, _) => keep(world, None),
        (ScenarioEdit::Rename(name), Some(place)) => {
            let (name, all) = (name.trim(), &session.design.scenarios);
            names::check(name)?;
            if names::fold(name).is_empty() {
                bail!("error-name-has-no-letter");
            } else if (0..all.len())
                .any(|other| other != place && names::is_same_key(&all[other].name, name))
            {
                bail!("name-taken", name);
            }
            change(world, |all| all[place].name = name.to_owned());
        }
        (ScenarioEdit::Delete, Some(place)) => change(world, |all| drop(all.remove(place))),
        (_, None) => {}
    }
    Ok(())
}
