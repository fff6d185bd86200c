//! "Copy as command": the line that gives what is on screen.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{
    StateView,
    lab_options::LabOptions,
    notices::{Notices, Tone},
    playback::{Playback, Playhead, Prediction},
    session::Session,
    settings::SavedSession,
    tab::Tab,
};
use crate::{
    data::{Games, files},
    sim::{Setup, replay},
    text::{Error, Result, message, t},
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
    world
        .resource_mut::<Notices>()
        .post(Tone::Done, t!("command-copied", command = line));
    Ok(())
}

/// A fight that was changed or played as it ran takes a replay, which is saved for it.
pub fn command<V: StateView>(world: &World) -> Result<Vec<String>> {
    let setup = world.resource::<Setup<V>>();
    let SavedSession {
        rules,
        catalogue,
        mut set,
        fighters,
        seed,
    } = SavedSession::of(world.resource(), setup);
    let option = |flag: &str, value: Option<String>| {
        value
            .map(|value| [format!("--{flag}"), value])
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
    };
    let at = option(
        "at",
        world
            .resource::<Playback>()
            .paused
            .then(|| world.resource::<Playhead>().time().0.to_string()),
    );
    let mut words = vec!["duelyard".to_owned()];
    match fighters.filter(|_| setup.inputs.is_empty()) {
        _ if *world.resource::<Tab>() != Tab::ARENA => {
            let options = world.resource::<LabOptions>();
            let question = options
                .command
                .clone()
                .ok_or_else(|| Error::new(message!("command-impossible")))?;
            words.extend(
                question
                    .words
                    .into_iter()
                    .chain(options.options(*world.resource::<Tab>())),
            );
            set = question.set.unwrap_or(set);
        }
        Some(fighters) => words.extend(
            [
                vec!["watch".to_owned()],
                fighters.into(),
                option("seed", Some(seed.seed.to_string())),
                option("run", seed.run.map(|run| run.to_string())),
                at,
            ]
            .concat(),
        ),
        None => {
            let path = free_path(&Session::suggested_name(setup))?;
            files::make_home_of(&path)?;
            replay::save(&path, setup, &world.resource::<Prediction<V>>().record)?;
            return Ok([
                words,
                vec!["watch".to_owned()],
                option("replay", Some(path.display().to_string())),
                at,
            ]
            .concat());
        }
    }
    words.extend(option(
        "rules",
        Some(rules).filter(|rules| rules != world.resource::<Games>().default_rules()),
    ));
    words.extend(option(
        "catalogue",
        catalogue.map(|path| path.display().to_string()),
    ));
    words.extend(
        set.into_iter()
            .flat_map(|setting| option("set", Some(setting))),
    );
    Ok(words)
}

/// In the user's own folder, and not one that an earlier command names.
fn free_path(name: &str) -> Result<std::path::PathBuf> {
    let home = files::home()?;
    Ok((1..)
        .map(|number| home.join(format!("shared-{number}-{name}")))
        .find(|path| !path.exists())
        .unwrap_or_default())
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
