//! The hidden folder in which a save makes its files, before it moves them into place.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

const PREFIX: &str = ".duelyard-drafts-";
/// The file in it that is locked for as long as its process lives.
const LOCK: &str = "lock";

/// It is deleted when it is dropped. One that a killed process left goes at the next save beside it.
pub struct Drafts {
    // Closed first, since Windows may not delete a file that is open.
    _lock: File,
    folder: TempDir,
    count: usize,
}

impl Drafts {
    pub fn within(parent: &Path) -> io::Result<Self> {
        remove_abandoned(parent);
        loop {
            let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent);
            // Its own words would name the hidden folder.
            let folder = folder.map_err(|error| io::Error::from(error.kind()))?;
            let path = folder.path().join(LOCK);
            // Until it is locked, another process may take it for abandoned.
            let lock = match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                lock => lock?,
            };
            // Some network drives have no locks.
            let _ = lock.lock();
            if path.exists() {
                return Ok(Self {
                    _lock: lock,
                    folder,
                    count: 0,
                });
            }
        }
    }

    /// A path in it that no file has yet.
    pub fn next_path(&mut self) -> PathBuf {
        self.count += 1;
        self.folder.path().join(self.count.to_string())
    }
}

/// A failure here is no reason to give up the save.
fn remove_abandoned(parent: &Path) {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX)) {
        let _ = match File::options().write(true).open(entry.path().join(LOCK)) {
            Ok(lock) if lock.try_lock().is_ok() => fs::remove_dir_all(entry.path()),
            // This removes it only if it is empty.
            _ => fs::remove_dir(entry.path()),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn abandoned_drafts_go_and_those_in_use_stay() {
        let parent = tempfile::tempdir().unwrap();
        let draft = {
            let mut in_use = Drafts::within(parent.path()).unwrap();
            let abandoned = parent.path().join(".duelyard-drafts-killed");
            fs::create_dir(&abandoned).unwrap();
            let draft = in_use.next_path();
            for file in [&abandoned.join("lock"), &abandoned.join("1"), &draft] {
                fs::write(file, "").unwrap();
            }
            drop(Drafts::within(parent.path()).unwrap());
            assert!(draft.exists() && !abandoned.exists());
            draft
        };
        assert!(!draft.exists());
    }
}
