//! A command as a page for other people shows it, with no folder of this machine in it.

use std::path::{Component, Path};

use super::command_line;
use crate::data::files;

/// As [`command_line`], but a path that is absolute, or leads out of the working folder, is cut
/// down to its last part. `--force` is left out, as it should not reach whoever runs the command.
pub fn shared_command_line(words: &[String]) -> String {
    let words = words.iter().filter(|word| *word != "--force");
    command_line(&Vec::from_iter(words.map(|word| without_folders(word))))
}

/// A path may be a whole word, or follow an `=`, as in `--set=map=/maps/ford.txt`.
fn without_folders(word: &str) -> String {
    let after_signs = word.match_indices('=').map(|(place, _)| place + 1);
    let mut splits = std::iter::once(0)
        .chain(after_signs)
        .map(|at| word.split_at(at));
    match splits.find(|(key, path)| shows_machine(key, path.trim().as_ref())) {
        Some((key, path)) => format!("{key}{}", files::shared_name(path.trim().as_ref())),
        None => word.to_owned(),
    }
}

fn shows_machine(key: &str, path: &Path) -> bool {
    let first = path.iter().next().unwrap_or_default();
    if first.to_string_lossy().contains('=') {
        // That is still a key, and any path comes after it.
        return false;
    }
    // The rows of a map, as in `map=../AB`, only look like a path.
    let is_path = || !key.ends_with("map=") || files::exists(path);
    let climbs = path.components().any(|part| part == Component::ParentDir);
    // From `/home`, even a short path holds the user's name.
    let enters_home = || {
        let (home, here) = (dirs::home_dir()?, std::env::current_dir().ok()?);
        Some(!here.starts_with(&home) && here.join(path).starts_with(&home))
    };
    path.has_root() || (climbs && is_path()) || enters_home() == Some(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_paths_within_the_working_folder_stay_whole() {
        for (typed, shared) in [
            ("/home/ana/game/", "game"),
            ("--catalogue=/home/ana/a=b/game.csv", "--catalogue=game.csv"),
            ("--set=map=/home/ana/ford.txt", "--set=map=ford.txt"),
            ("../../ana/rank.html", "rank.html"),
            ("--plot=../../ana/rank.html", "--plot=rank.html"),
            ("maps/ford.txt", "maps/ford.txt"),
            ("map=../AB/..", "map=../AB/.."),
            ("step_formula=9/speed", "step_formula=9/speed"),
        ] {
            assert_eq!(without_folders(typed), shared);
        }
    }
}
