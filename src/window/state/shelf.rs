//! The sessions of the rulesets that are not in use, kept until the user comes back to them.

use std::collections::HashMap;

use bevy::prelude::{Resource, World};

use super::session::Session;
use crate::sim::{AnySetup, Rules};

/// Each session with its fight, by the name of its ruleset.
#[derive(Resource, Default)]
pub struct Shelf(HashMap<&'static str, (Session, AnySetup)>);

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
    if let Some(session) = world.remove_resource::<Session>() {
        let (name, setup) = (
            session.design.rules.name,
            world.resource::<AnySetup>().clone(),
        );
        world
            .resource_mut::<Shelf>()
            .0
            .insert(name, (session, setup));
    }
    if let Some((session, setup)) = world.resource_mut::<Shelf>().0.remove(rules.name) {
        world.insert_resource(session);
        world.insert_resource(setup);
    }
}
