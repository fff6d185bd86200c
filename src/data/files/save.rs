//! Replacing files in one step, so that a failure leaves the old ones whole.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::from_system;
use crate::text::{Error, Result, message};

/// Whether a file could be saved here.
pub fn check(path: &Path) -> Result<()> {
    let target = resolved(path);
    check_replaceable(&target)
        .and_then(|()| draft(&target, &[]).map(drop))
        .map_err(|cause| cannot_write(path, cause))
}

/// Replaces all of the files, or none.
pub fn write_all<'a>(files: impl IntoIterator<Item = (&'a Path, &'a [u8])>) -> Result<()> {
    let files = Vec::from_iter(files);
    let mut drafts = Vec::new();
    for &(path, bytes) in &files {
        let target = resolved(path);
        let prepare = || {
            let needs_copy = files.len() > 1 && target.exists();
            let old = needs_copy.then(|| draft(&target, &fs::read(&target)?));
            Ok((draft(&target, bytes)?, old.transpose()?))
        };
        let (new, old) = prepare().map_err(|cause| cannot_write(path, cause))?;
        drafts.push((path, target, new, old));
    }
    let mut replaced: Vec<(PathBuf, Option<NamedTempFile>)> = Vec::new();
    for (path, target, new, old) in drafts {
        if let Err(failure) = new.persist(&target) {
            replaced
                .into_iter()
                .for_each(|(target, old)| put_back(&target, old));
            return Err(cannot_write(path, failure.error));
        }
        replaced.push((target, old));
    }
    Ok(())
}

/// The failure that led here is the one to report, so one here is passed over.
fn put_back(target: &Path, old: Option<NamedTempFile>) {
    match old {
        Some(old) => drop(old.persist(target)),
        None => drop(fs::remove_file(target)),
    }
}

pub(super) fn cannot_write(path: &Path, cause: io::Error) -> Error {
    let cause = match cause.kind() {
        io::ErrorKind::NotFound => message!("error-folder-is-missing"),
        io::ErrorKind::IsADirectory => message!("error-not-a-plain-file"),
        io::ErrorKind::ResourceBusy => message!("error-file-is-locked"),
        _ => from_system(&cause),
    };
    message!("error-cannot-write", cause).at(path.display())
}

/// The file behind any links, whether or not it is there yet.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let in_folder = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    let found = path.canonicalize().ok().or_else(in_folder);
    found.unwrap_or_else(|| path.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    folder.unwrap_or(Path::new("."))
}

/// A rename would replace even a file that is read-only or locked, or a device.
fn check_replaceable(path: &Path) -> io::Result<()> {
    /// What Windows says of a file that Excel has open.
    const SHARING_VIOLATION: i32 = 32;
    let Ok(old) = fs::metadata(path) else {
        return Ok(());
    };
    if !old.is_file() {
        return Err(io::ErrorKind::IsADirectory.into());
    } else if old.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    match File::options().write(true).open(path) {
        Err(cause) if cfg!(windows) && cause.raw_os_error() == Some(SHARING_VIOLATION) => {
            Err(io::ErrorKind::ResourceBusy.into())
        }
        file => match file?.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::ResourceBusy.into()),
            // Some network drives have no locks.
            _ => Ok(()),
        },
    }
}

/// The new file, beside the old one. It is deleted when it is dropped.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut draft = tempfile::Builder::new()
        .make_in(folder_of(path), |path| File::create_new(path))
        .map_err(|error| io::Error::from(error.kind()))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Ok(old) = fs::metadata(path) {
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
        write_all([(&*path, &b"old"[..])]).unwrap();
        write_all([(&*path, &b"new"[..])]).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_fails_at_the_last_step_puts_the_earlier_ones_back() {
        let folder = tempfile::tempdir().unwrap();
        let [old, fresh] = ["old", "fresh"].map(|name| folder.path().join(name));
        fs::write(&old, b"old").unwrap();
        // Its draft can be made, but no file can have its name.
        let impossible = folder.path().join("nul\0");
        let files = [&old, &fresh, &impossible].map(|path| (path.as_path(), &b"new"[..]));
        assert!(write_all(files).is_err());
        assert_eq!(fs::read(&old).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
