//! The sessions of the rulesets that are not in use, kept until the user comes back to them.

use std::collections::HashMap;

use bevy::prelude::{Resource, World};

use super::{playback::Prediction, session::Session};
use crate::sim::{AnySetup, Rules};

/// Each session with its fight and how that will go, by the name of its ruleset.
#[derive(Resource, Default)]
pub struct Shelf(HashMap<&'static str, (Session, AnySetup, Prediction)>);

/// The session of a ruleset, whether in use or shelved.
pub fn find(world: &World, rules: Rules) -> Option<&Session> {
    let in_use = world
        .get_resource::<Session>()
        .filter(|session| session.design.rules == rules);
    in_use.or_else(|| Some(&world.resource::<Shelf>().0.get(rules.name)?.0))
}

/// Shelves the session in use, and makes the shelved session of `rules`, if any, the `Session` resource.
/// The caller must then start a fight, since `Rules` and the arena are still the old ruleset's.
pub fn swap_in(world: &mut World, rules: Rules) {
    let in_use = world.remove_resource().zip(world.remove_resource());
    if let Some((session, prediction)) = in_use {
        let setup = world.resource::<AnySetup>().clone();
        let shelf = &mut world.resource_mut::<Shelf>().0;
        shelf.insert(setup.rules.name, (session, setup, prediction));
    }
    if let Some((session, setup, prediction)) = world.resource_mut::<Shelf>().0.remove(rules.name) {
        world.insert_resource(session);
        world.insert_resource(prediction);
        world.insert_resource(setup);
    }
}
