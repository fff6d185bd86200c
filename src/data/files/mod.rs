//! Reading and writing files: limits, and saves that lose nothing.

pub mod csv;
mod destination;
mod drafts;
mod encoding;
mod folder;
#[cfg(feature = "window")]
mod in_place;
mod inputs;
mod json;
mod lock;
mod mark;
mod paths;
mod save;
pub mod sections;
mod signals;
mod trial;
pub mod workbook;

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

#[cfg(feature = "window")]
pub use self::in_place::save_in_place;
pub use self::{
    destination::Destination,
    encoding::{Splice, decode, edit_text, spliced},
    folder::all_files,
    inputs::spare_all_inputs,
    json::{Format, parse_json, parse_value},
    lock::Lock,
    mark::{Kind, PICTURE, is_sealed, sealed},
    paths::{
        FileVersion, entries, exists, is_absent, is_file, is_folder, is_same, set_aside, size,
    },
    save::{Source, folder_of, resolved},
    signals::{Uninterrupted, defer_signals},
    trial::try_out,
};
use crate::text::{At, Error, Message, Result, bail, message};

pub const MOST_BYTES: u64 = 64 << 20;

/// What a catalogue's table of types may be called.
#[rustfmt::skip]
pub const CHART_TABLE: &[&str] = &["types", "type_chart", "chart", "effectiveness", "weaknesses", "tipos", "fraquezas"];

/// A line of a CSV table or of a sheet: its number, from 1, and its cells.
pub type Line = (u64, Vec<serde_json::Value>);

/// Reads a text file and hands it to `parse`. Any error is prefixed with the path.
pub fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    text(path).and_then(|text| parse(&text)).at(path.display())
}

/// An error does not name the path.
pub fn text(path: &Path) -> Result<String> {
    decode(&load(path)?)
}

/// An error does not name the path.
pub fn load(path: &Path) -> Result<Vec<u8>> {
    inputs::note(path);
    read_within_limit(path)
}

/// Reads a file without counting it as in use.
fn read_within_limit(path: &Path) -> Result<Vec<u8>> {
    if path.is_dir() {
        bail!("error-is-a-folder");
    }
    check_size(size(path))?;
    let mut bytes = Vec::new();
    // A pipe has no size, and may have no end.
    fs::File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(cannot_read)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

pub fn cannot_read(cause: io::Error) -> Error {
    message!("error-cannot-read", cause = from_system(&cause)).into()
}

/// The system's own words, or a translation for the usual causes.
fn from_system(cause: &io::Error) -> Message {
    let kind = format!("{:?}", cause.kind());
    message!("error-from-system", kind, cause = cause.to_string())
}

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MOST_BYTES {
        bail!("error-file-too-large", limit = MOST_BYTES >> 20);
    }
    Ok(())
}

/// The folder of the user's own files: `DUELYARD_HOME`, or one in the system's place for them.
pub fn home() -> Result<PathBuf> {
    let asked = std::env::var_os("DUELYARD_HOME").filter(|folder| !folder.is_empty());
    let folder = asked
        .map(PathBuf::from)
        .or_else(|| Some(dirs::config_dir()?.join("duelyard")));
    folder.ok_or_else(|| message!("error-no-own-folder").into())
}

/// Makes the [`home`] folder, if `path` is in it. Any other missing folder is likelier a typo.
pub fn make_home_of(path: &Path) -> Result<()> {
    match home() {
        Ok(home) if path.parent() == Some(&home) => make_folder(&home),
        _ => Ok(()),
    }
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|cause| {
        message!("error-cannot-make-folder", cause = from_system(&cause)).at(folder.display())
    })
}

/// What the tuning of a game's folder is called.
pub const OWN_TUNING: &str = "tuning.json";

/// The tuning of the game at `path`, if it has one.
pub fn own_tuning(path: &Path) -> Option<PathBuf> {
    let mut files = fs::read_dir(path).into_iter().flatten().flatten();
    let found = files.find(|file| file.file_name().eq_ignore_ascii_case(OWN_TUNING));
    found
        .map(|file| file.path())
        .or_else(|| Some(place_of_own_tuning(path)).filter(|file| file.is_file()))
}

/// Where a game's own tuning goes: into its folder, or beside its file as `creatures.xlsx.tuning.json`.
pub fn place_of_own_tuning(game: &Path) -> PathBuf {
    match game.is_dir() {
        true => game.join(OWN_TUNING),
        false => game.with_added_extension(OWN_TUNING),
    }
}

/// The folder in which a new game is suggested.
#[cfg(feature = "window")]
pub fn documents() -> PathBuf {
    let folder = dirs::document_dir().filter(|folder| folder.is_dir());
    folder
        .or_else(|| std::env::current_dir().ok())
        .unwrap_or_default()
}

/// The tables in a folder, without the hidden files and the locks that spreadsheets leave there.
/// Only a chart of types may be JSON, since a tuning or a replay may lie beside the tables.
pub fn table_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_table = |name: &str| match name.rsplit_once('.') {
        _ if name.starts_with(['.', '~']) => false,
        Some((stem, "json")) => super::names::is_among(stem, CHART_TABLE),
        Some((_, extension)) => ["csv", "tsv", "txt"].contains(&extension),
        None => false,
    };
    let entries = fs::read_dir(folder).map_err(cannot_read)?.flatten();
    let tables =
        entries.filter(|entry| is_table(&entry.file_name().to_string_lossy().to_lowercase()));
    let mut paths = Vec::from_iter(tables.map(|entry| entry.path()));
    paths.sort();
    Ok(paths)
}

/// A path as a file for other people may show it: its last part, which says nothing of this machine.
pub fn shared_name(path: &Path) -> String {
    let whole = resolved(path);
    let name = path.file_name().or(whole.file_name());
    name.unwrap_or_default().to_string_lossy().into_owned()
}
