//! What the window has to tell the user: errors, warnings, and work done.

use bevy::prelude::{Resource, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Done,
    Warning,
    Error,
}

/// Oldest first. They stay until dismissed, or until the user changes something else.
#[derive(Resource, Default)]
pub struct Notices(pub Vec<(Tone, String)>);

impl Notices {
    pub fn post(&mut self, tone: Tone, text: String) {
        self.0.push((tone, text));
    }
}

pub fn post(world: &mut World, tone: Tone, text: String) {
    world.resource_mut::<Notices>().post(tone, text);
}
