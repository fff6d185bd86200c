//! "Copy as command": the line that gives what is on screen.

use std::path::PathBuf;

use bevy_egui::EguiClipboard;

use super::{
    StateView,
    lab_options::{LabOptions, TabCommand},
    notices::{self, Tone},
    playback::{Playback, Playhead, Prediction},
    session::Session,
    settings::SavedSession,
    tab::Tab,
};
use crate::{
    args::{Command, Options, Pairing, command_line, command_words, option_words},
    data::files,
    sim::{prelude::*, replay},
};

pub fn copy_command<V: StateView>(world: &mut World) -> Result<()> {
    let line = command_line(&command::<V>(world)?);
    world
        .get_resource_mut::<EguiClipboard>()
        .into_iter()
        .for_each(|mut clipboard| clipboard.set_text(&line));
    notices::post(world, Tone::Done, t!("command-copied", command = line));
    Ok(())
}

/// The words of the command that gives what is on screen.
pub fn command<V: StateView>(world: &World) -> Result<Vec<String>> {
    let setup = world.resource::<Setup<V>>();
    let saved = SavedSession::of(world.resource(), setup);
    let mut options = Options {
        rules: Some(saved.rules).filter(|rules| rules != world.resource::<Games>().default_rules()),
        catalogue: saved.catalogue,
        reading: saved.read,
        set: saved.set,
        ..default()
    };
    let words = if *world.resource::<Tab>() == Tab::ARENA {
        let watch = if let Some(fighters) = saved.fighters.filter(|_| setup.inputs.is_empty()) {
            options.seed = Some(saved.seed.seed);
            let [a, b] = fighters.map(Some);
            Command::Watch {
                pairing: Pairing {
                    a,
                    b,
                    run: saved.seed.run,
                },
                replay: None,
            }
        } else {
            // A fight that was changed or played as it ran takes a replay, which holds all the rest.
            options = default();
            Command::Watch {
                pairing: default(),
                replay: Some(save_replay(world, setup)?),
            }
        };
        let is_paused = world.resource::<Playback>().paused;
        options.window.at = is_paused.then(|| world.resource::<Playhead>().time().0);
        command_words(&watch)?
    } else {
        let lab = world.resource::<LabOptions>();
        let Some(TabCommand { words, set }) = lab.command.clone() else {
            bail!("command-impossible")
        };
        (options.seed, options.set) = (
            Some(lab.seed).filter(|&seed| seed != 0),
            set.unwrap_or(options.set),
        );
        words
    };
    Ok([vec!["duelyard".to_owned()], words, option_words(&options)?].concat())
}

/// In the user's own folder, under a name that no earlier command has.
fn save_replay<V: StateView>(world: &World, setup: &Setup<V>) -> Result<PathBuf> {
    let (folder, name) = (files::home()?, Session::suggested_name(setup));
    let mut paths = (1..).map(|number| folder.join(format!("shared-{number}-{name}")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    files::make_home_of(&path)?;
    replay::save(
        &files::Destination::new(&path),
        setup,
        &world.resource::<Prediction<V>>().log,
    )?;
    Ok(path)
}
