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
    args::{Command, Options, Pairing, command_words, option_words},
    data::files,
    sim::{prelude::*, replay},
};

pub fn copy_command<V: StateView>(world: &mut World) -> Result<()> {
    let quote = if cfg!(windows) {
        quote_for_windows
    } else {
        quote_for_unix
    };
    let line = Vec::from_iter(command::<V>(world)?.iter().map(|word| quote(word))).join(" ");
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

fn is_plain(word: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "-_./:=+".contains(letter))
}

fn quote_for_unix(word: &str) -> String {
    if is_plain(word) {
        word.to_owned()
    } else {
        shlex::try_quote(word).unwrap_or_default().into_owned()
    }
}

/// Double quotes serve both Windows shells. What either would expand there takes PowerShell's single ones.
fn quote_for_windows(word: &str) -> String {
    match word {
        _ if is_plain(word) => word.to_owned(),
        _ if word.contains(['$', '`', '"', '%', '!', '“', '”', '„']) || word.ends_with('\\') =>
        {
            let doubled = word.chars().flat_map(|letter| {
                std::iter::repeat_n(
                    letter,
                    1 + usize::from(matches!(letter, '\'' | '\u{2018}'..='\u{201B}')),
                )
            });
            format!("'{}'", String::from_iter(doubled))
        }
        _ => format!("\"{word}\""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_so_that_no_shell_acts_on_them() {
        let words = ["mew:level=5", "mew:level=5,iv=3", "it's $(this); `x`", ""];
        assert_eq!(
            shlex::split(&words.map(quote_for_unix).join(" ")).unwrap(),
            words
        );
        assert_eq!(quote_for_unix("$(x)"), "'$(x)'");
        assert_eq!(
            words.map(quote_for_windows),
            [
                "mew:level=5",
                "\"mew:level=5,iv=3\"",
                "'it''s $(this); `x`'",
                "\"\""
            ]
        );
    }
}
