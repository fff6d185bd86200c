//! Replacing files in one step, so that a failure leaves the old ones whole.

use std::{
    collections::{HashMap, hash_map::Entry},
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{Uninterrupted, drafts::Drafts, from_system, make_folder};
use crate::text::{Error, Result, message};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// What a saved file is to hold.
pub enum Source {
    Bytes(Vec<u8>),
    /// The same as this other file, which may be large.
    File(PathBuf),
}

impl Source {
    /// Whether the file at `path` holds it already.
    pub(super) fn is_in(&self, path: &Path) -> bool {
        let size_of = |path: &Path| fs::metadata(path).ok().map(|file| file.len());
        let holds = |bytes: &[u8]| fs::read(path).is_ok_and(|old| old == bytes);
        match self {
            Self::Bytes(bytes) => size_of(path) == Some(bytes.len() as u64) && holds(bytes),
            Self::File(own) => {
                size_of(path) == size_of(own) && fs::read(own).is_ok_and(|bytes| holds(&bytes))
            }
        }
    }

    /// Makes the file `draft`, which is to take the place of `target`.
    fn write(&self, draft: &Path, target: &Path) -> io::Result<()> {
        let mut file = File::create_new(draft)?;
        match self {
            Self::Bytes(bytes) => file.write_all(bytes)?,
            Self::File(own) => _ = io::copy(&mut File::open(own)?, &mut file)?,
        }
        if let Ok(old) = fs::metadata(target) {
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()
    }
}

/// Whether a file could be saved here.
pub fn check(path: &Path) -> Result<()> {
    check_file(path)?;
    check_takes_files(folder_of(&resolved(path))).map_err(|cause| cannot_write(path, cause))
}

/// Whether the file that is here, if any, could be replaced.
pub fn check_file(path: &Path) -> Result<()> {
    let target = resolved(path);
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(cannot_write(path, io::ErrorKind::IsADirectory.into()));
    } else if target.is_symlink() {
        let cause = message!("error-endless-link");
        return Err(message!("error-cannot-write", cause).at(path.display()));
    }
    check_replaceable(&target).map_err(|cause| cannot_write(path, cause))
}

/// Whether this is a folder that files could be saved in, or could be made one.
pub fn check_folder(path: &Path) -> Result<()> {
    let target = resolved(path);
    let checked = match target.ancestors().find(|folder| folder.exists()) {
        Some(file) if !file.is_dir() => Err(io::ErrorKind::AlreadyExists.into()),
        nearest => check_takes_files(nearest.unwrap_or(Path::new("."))),
    };
    checked.map_err(|cause| {
        message!("error-cannot-make-folder", cause = from_system(&cause)).at(path.display())
    })
}

fn check_takes_files(folder: &Path) -> io::Result<()> {
    let _whole = Uninterrupted::begin();
    Drafts::within(folder).map(drop)
}

/// As [`write_all`], but it makes any folders that are missing, and a failure removes them again.
pub fn write_all_with_folders(files: &[(PathBuf, &Source)]) -> Result<()> {
    let _whole = Uninterrupted::begin();
    let mut made = Vec::new();
    let make_folders = |(path, _): &(PathBuf, _)| {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
        let missing = Vec::from_iter(path.ancestors().skip(1).take_while(is_missing));
        let mut folders = missing.into_iter().rev().map(resolved);
        folders.try_for_each(|folder| make_folder(&folder).map(|()| made.push(folder)))
    };
    let written = files.iter().try_for_each(make_folders);
    written.and_then(|()| write_all(files)).inspect_err(|_| {
        for folder in made.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    })
}

/// Replaces all of the files, or none.
pub fn write_all(files: &[(PathBuf, &Source)]) -> Result<()> {
    let _whole = Uninterrupted::begin();
    let (mut folders, mut moves) = (HashMap::new(), Vec::new());
    for (path, source) in files {
        let target = resolved(path);
        let mut prepare = || {
            // A link may lead to another disk, and no file can be moved there in one step.
            let drafts = match folders.entry(disk_of(folder_of(&target))?) {
                Entry::Occupied(drafts) => drafts.into_mut(),
                Entry::Vacant(none) => none.insert(Drafts::within(folder_of(&target))?),
            };
            let new = drafts.next_path();
            let old = (files.len() > 1 && target.exists()).then(|| drafts.next_path());
            if let Some(old) = &old {
                fs::copy(&target, old)?;
            }
            source.write(&new, &target).map(|()| (new, old))
        };
        let (new, old) = prepare().map_err(|cause| cannot_write(path, cause))?;
        moves.push((path, target, new, old));
    }
    for (done, (path, target, new, _)) in moves.iter().enumerate() {
        if let Err(cause) = fs::rename(new, target) {
            // This failure is the one to report, so any in putting the others back is passed over.
            for (_, target, _, old) in &moves[..done] {
                let _ = match old {
                    Some(old) => fs::rename(old, target),
                    None => fs::remove_file(target),
                };
            }
            return Err(cannot_write(path, cause));
        }
    }
    Ok(())
}

/// Something that is the same for two folders if a file can be moved from one to the other.
#[cfg(unix)]
fn disk_of(folder: &Path) -> io::Result<u64> {
    fs::metadata(folder).map(|folder| std::os::unix::fs::MetadataExt::dev(&folder))
}

#[cfg(not(unix))]
fn disk_of(folder: &Path) -> io::Result<PathBuf> {
    Ok(folder.canonicalize()?.components().take(1).collect())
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
pub fn resolved(path: &Path) -> PathBuf {
    let followed = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    // Without a final `/`, after which the system would not see a link.
    let start = Some(path.components().collect());
    let links = std::iter::successors(start, followed).take(MOST_LINKS);
    let path = &links.last().unwrap_or_default();
    let in_folder = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    let found = path.canonicalize().ok().or_else(in_folder);
    found.unwrap_or_else(|| path.to_owned())
}

/// The folder that `path` is in, which for a bare name is `.`.
pub fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_replaces_the_file_and_leaves_nothing_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fight.json");
        for text in ["old", "new"] {
            write_all(&[(path.clone(), &Source::Bytes(text.into()))]).unwrap();
        }
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_fails_at_the_last_step_puts_the_earlier_ones_back() {
        let folder = tempfile::tempdir().unwrap();
        let [old, fresh] = ["old", "maps/fresh"].map(|name| folder.path().join(name));
        fs::write(&old, b"old").unwrap();
        // Its draft can be made, but no file can have its name.
        let impossible = folder.path().join("nul\0");
        let new = Source::Bytes("new".into());
        let files = [old.clone(), fresh, impossible].map(|path| (path, &new));
        assert!(write_all_with_folders(&files).is_err());
        assert_eq!(fs::read(&old).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
