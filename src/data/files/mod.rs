//! Reading and writing files: limits, and saves that lose nothing.

pub mod csv;
mod encoding;
mod json;

use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

pub use self::json::{Format, parse_json, parse_value};
use crate::text::{At, Error, Message, Result, bail, message};

pub const MOST_BYTES: u64 = 64 << 20;

/// Reads a text file and hands it to `parse`. Any error is prefixed with the path.
pub fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    text(path).and_then(|text| parse(&text)).at(path.display())
}

/// An error does not name the path.
pub fn text(path: &Path) -> Result<String> {
    encoding::decode(&load(path)?)
}

fn load(path: &Path) -> Result<Vec<u8>> {
    if path.is_dir() {
        bail!("error-is-a-folder");
    }
    let (mut bytes, size) = (Vec::new(), fs::metadata(path).map_or(0, |file| file.len()));
    if size <= MOST_BYTES {
        // A pipe has no size, and may have no end.
        fs::File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .map_err(cannot_read)?;
    }
    check_size(size.max(bytes.len() as u64)).map(|()| bytes)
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

/// Replaces a file in one step, so a failure leaves the old one whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_all([(path.to_owned(), bytes)])
}

/// The same for several files: none is replaced until all have been written.
pub fn write_all(files: impl IntoIterator<Item = (PathBuf, impl AsRef<[u8]>)>) -> Result<()> {
    let failure = |path: &Path, cause: io::Error| {
        let cause = match cause.kind() {
            io::ErrorKind::NotFound => message!("error-folder-is-missing"),
            io::ErrorKind::IsADirectory => message!("error-not-a-plain-file"),
            _ => from_system(&cause),
        };
        message!("error-cannot-write", cause).at(path.display())
    };
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        // Through a link, the file behind it is the one to replace.
        let target = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        let draft = draft(&target, bytes.as_ref()).map_err(|cause| failure(&path, cause))?;
        drafts.push((draft, target, path));
    }
    drafts.into_iter().try_for_each(|(draft, target, path)| {
        draft
            .persist(target)
            .map(drop)
            .map_err(|cause| failure(&path, cause.error))
    })
}

/// The new file, beside the old one.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut draft = tempfile::Builder::new()
        .make_in(folder.unwrap_or(Path::new(".")), |path| {
            fs::File::create_new(path)
        })
        .map_err(|error| io::Error::from(error.kind()))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_replaces_the_file_and_leaves_nothing_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fight.json");
        write(&path, b"old").unwrap();
        write(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
