//! What the window has to tell the user: errors, warnings, and work done.

use std::path::Path;

use bevy::prelude::{Resource, World};

use super::memory::absolute;
use crate::text::{Warnings, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Done,
    Warning,
    Error,
}

/// The notices on screen, oldest first. They stay until dismissed or until the user's next change.
#[derive(Resource, Default)]
pub struct Notices(pub Vec<(Tone, String)>);

impl Notices {
    pub fn post(&mut self, tone: Tone, text: String) {
        self.0.push((tone, text));
    }

    /// Posts warnings. All but the first few share one notice, so that they do not cover the arena.
    pub fn post_warnings(&mut self, mut warnings: Warnings) {
        const MOST_APART: usize = 3;
        let mut texts = Vec::from_iter(warnings.drain().map(|warning| warning.to_string()));
        let rest = texts.split_off(texts.len().min(MOST_APART)).join("\n");
        for text in texts.into_iter().chain((!rest.is_empty()).then_some(rest)) {
            self.post(Tone::Warning, text);
        }
    }
}

pub fn post(world: &mut World, tone: Tone, text: String) {
    world.resource_mut::<Notices>().post(tone, text);
}

/// Tells the user of work that has been done.
pub fn post_done(world: &mut World, text: String) {
    post(world, Tone::Done, text);
}

pub fn post_saved(world: &mut World, path: &Path) {
    post_done(world, t!("file-saved", file = absolute(path).display()));
}
