//! "Copy as command": the line that gives what is on screen.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{
    lab_options::{LabOptions, TabCommand},
    memory::SavedSession,
    notices,
    playback::{Playback, Playhead, Prediction},
    session::Session,
    tab::Tab,
};
use crate::{
    args::{Command, FightToWatch, Options, command_line, command_words, option_words},
    data::{Games, files},
    sim::{AnySetup, Spend, replay},
    text::{Result, message, t},
};

pub fn copy_command(world: &mut World) -> Result<()> {
    let line = command_line(&command(world)?);
    if let Some(mut clipboard) = world.get_resource_mut::<EguiClipboard>() {
        clipboard.set_text(&line);
    }
    notices::post_done(world, t!("command-copied", command = line));
    Ok(())
}

/// The words of the command that gives what is on screen.
pub fn command(world: &World) -> Result<Vec<String>> {
    if *world.resource::<Tab>() != Tab::ARENA {
        let asked = world.resource::<LabOptions>().command.clone();
        return lab_command(world, asked.ok_or(message!("command-impossible"))?);
    }
    let setup = world.resource::<AnySetup>();
    let (mut pairing, mut replay) = (FightToWatch::default(), None);
    let mut options = Options::default();
    match world.resource::<Session>().pairing() {
        Some(fighters) if setup.inputs.is_empty() => {
            [pairing.pair.a, pairing.pair.b] = fighters.map(Some);
            options = options_of_design(world)?;
            (options.seed, pairing.run) = (Some(setup.seed.seed), setup.seed.run);
        }
        // A fight that was changed or played as it ran takes a replay, which holds all the rest.
        _ => replay = Some(save_replay(world, setup)?),
    }
    let is_paused = world.resource::<Playback>().paused;
    options.window.at = is_paused.then(|| world.resource::<Playhead>().time().0);
    whole(
        command_words(&Command::Watch { pairing, replay })?,
        &options,
    )
}

/// The words of the command that asks a tab's question.
pub fn lab_command(world: &World, TabCommand { words, set }: TabCommand) -> Result<Vec<String>> {
    let mut options = options_of_design(world)?;
    options.seed = Some(world.resource::<LabOptions>().seed).filter(|&seed| seed != 0);
    options.set = set.unwrap_or(options.set);
    let design = &world.resource::<Session>().design;
    let spend = world
        .resource::<LabOptions>()
        .spend_in(world.resource::<Tab>(), design);
    (options.spend, options.solo) = (spend.amount(), spend == Spend::Solo);
    whole(words, &options)
}

/// The command-line options that reproduce the session's design.
fn options_of_design(world: &World) -> Result<Options> {
    world.resource::<Session>().check_tables_saved()?;
    let saved = SavedSession::of(world.resource(), world.resource());
    let is_default =
        saved.catalogue.is_none() && saved.rules == world.resource::<Games>().default_rules();
    Ok(Options {
        rules: Some(saved.rules).filter(|_| !is_default),
        tuning: saved.tuning,
        catalogue: saved.catalogue,
        reading: saved.read,
        set: saved.set,
        ..default()
    })
}

fn whole(words: Vec<String>, options: &Options) -> Result<Vec<String>> {
    Ok([vec!["duelyard".to_owned()], words, option_words(options)?].concat())
}

/// Saves the fight as a replay in the user's Duelyard folder, under a name that is not yet taken.
fn save_replay(world: &World, setup: &AnySetup) -> Result<PathBuf> {
    let (folder, name) = (files::home()?, Session::suggested_name(setup, "json"));
    let mut paths = (1..).map(|number| folder.join(format!("shared-{number}-{name}")));
    let path = paths.find(|path| !files::exists(path)).unwrap_or_default();
    files::make_home_of(&path)?;
    let log = world.resource::<Prediction>().finished_log()?;
    replay::save(&files::Destination::new(&path), setup, log)?;
    Ok(path)
}
