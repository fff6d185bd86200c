//! A small game to learn on, which the user gets a copy of.

use bevy::prelude::*;

use super::{
    memory::SavedSession,
    notices,
    opening::{self, FightRequest, Rulesets},
    playback::Playback,
    tab::Tab,
};
use crate::{
    data::files::{self, Destination, Kind},
    sim::{Seed, Sides},
    text::{Result, Warnings, t},
};

/// The sample game's files and first fight. One game may register it as a resource.
#[derive(Resource, Clone, Copy)]
pub struct Sample {
    /// Each file's path within the folder, and its text. The folder is a catalogue.
    pub files: &'static [(&'static str, &'static str)],
    pub rules: &'static str,
    pub fighters: Sides<&'static str>,
    /// What to try first, in the user's language.
    pub advice: fn() -> String,
}

/// Copies the sample into `folder` and opens it. Files that are there already are left as they are.
pub fn open(world: &mut World, folder: &std::path::Path, warnings: &mut Warnings) -> Result<()> {
    let Some(&sample) = world.get_resource::<Sample>() else {
        return Ok(());
    };
    for (name, text) in sample.files {
        let path = folder.join(name);
        if !files::exists(&path) {
            files::make_folder(path.parent().unwrap_or(folder))?;
            Destination::new(path).write(Kind::Unmarked, text.as_bytes())?;
        }
    }
    let sources = opening::sources(world, Some(folder.to_owned()));
    let mut request = FightRequest::new(sample.rules, sources);
    request.otherwise = Some(SavedSession {
        rules: sample.rules.to_owned(),
        catalogue: None,
        tuning: None,
        read: default(),
        set: Vec::new(),
        fighters: Some(sample.fighters.map(String::from)),
        seed: Seed::random(),
        set_aside: Vec::new(),
    });
    world.resource::<Rulesets>().read(request, warnings)?(world);
    world.insert_resource(Tab::ARENA);
    world.resource_mut::<Playback>().paused = false;
    let (advice, folder) = ((sample.advice)(), folder.display());
    notices::post_done(world, t!("sample-opened", advice, folder));
    Ok(())
}
