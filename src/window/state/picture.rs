//! Asking for a picture of the window, or for a film of the whole fight.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    file_prompt::FilePrompt,
    playback::{self, Playhead},
    tab::Tab,
};
use crate::{
    data::files::{Destination, PICTURE},
    sim::Millis,
    text::{Result, message},
};

/// A picture or a film that is being made. As a resource, it is there until it has been saved.
#[derive(Resource)]
pub struct Wanted {
    pub to: Destination,
    /// The span of fight time that a film shows. A picture uses only its start.
    pub times: Range<Millis>,
    /// Whether to capture only the arena, at a size small enough for a chat.
    pub is_for_chat: bool,
    /// The time that the playhead returns to after filming.
    pub return_to: Option<Millis>,
}

/// How long a film runs on after the fight.
pub const FILM_TAIL: Millis = Millis(1200);

pub fn is_film(to: &Destination) -> bool {
    to.extension() == "gif"
}

pub fn check_destination(to: &Destination) -> Result<()> {
    match to.extension().as_str() {
        "png" | "gif" => to.check(PICTURE),
        _ => Err(message!("screenshot-bad-name").at(to.path.display())),
    }
}

/// Requests a picture if `to` ends in `.png`, or a film if it ends in `.gif`.
pub fn ask(world: &mut World, to: &Destination) -> Result<()> {
    check_destination(to)?;
    let (now, is_film) = (world.resource::<Playhead>().time(), is_film(to));
    let mut times = now..now;
    if is_film {
        times = Millis::ZERO..playback::length(world) + FILM_TAIL;
        world.insert_resource(Tab::ARENA);
        world.resource_mut::<FilePrompt>().is_filming = true;
        playback::seek(world, Millis::ZERO);
    }
    world.insert_resource(Wanted {
        to: to.clone(),
        times,
        is_for_chat: is_film,
        return_to: is_film.then_some(now),
    });
    Ok(())
}
