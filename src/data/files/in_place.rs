//! The one save that replaces an input: the user's own game, when the user asks for it.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::{Source, folder_of, own_tuning, save, table_files};
use crate::text::Result;

/// The folder that holds a game as it was before its last save. It is in the game's folder, or beside its file.
const BACKUP: &str = ".duelyard-backup";

/// Gives the files of the `game` their new `contents`, all or none, and keeps the game as it was in a
/// backup. Returns the backup's path, or `None` if no file differed.
pub fn save_in_place(game: &Path, contents: BTreeMap<PathBuf, Vec<u8>>) -> Result<Option<PathBuf>> {
    let mut new = Vec::from_iter(
        contents
            .into_iter()
            .map(|(path, bytes)| (path, Source::Bytes(bytes))),
    );
    new.retain(|(path, source)| !source.is_in(path));
    if new.is_empty() {
        return Ok(None);
    }
    new.iter()
        .try_for_each(|(path, _)| save::check_file(path))?;
    let folder = if game.is_dir() { game } else { folder_of(game) }.join(BACKUP);
    let in_backup = |file: &Path| folder.join(file.file_name().unwrap_or_default());
    let mut old = table_files(game).unwrap_or_else(|_| vec![game.to_owned()]);
    old.extend(own_tuning(game));
    for (path, _) in &new {
        old.extend((path.exists() && !old.contains(path)).then(|| path.clone()));
    }
    let copies = old
        .into_iter()
        .map(|file| (in_backup(&file), Source::File(file)));
    // A copy of a file that is read-only need not be replaced, and could not be.
    new.splice(
        ..0,
        Vec::from_iter(copies.filter(|(path, source)| !source.is_in(path))),
    );
    save::write_all_with_folders(&Vec::from_iter(
        new.iter().map(|(path, source)| (path.clone(), source)),
    ))?;
    Ok(Some(if game.is_dir() {
        folder
    } else {
        in_backup(game)
    }))
}
