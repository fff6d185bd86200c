//! Taking turns with other Duelyards that change the same file.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::save;
use crate::text::Result;

/// Held until it is dropped. A save replaces the file itself, so the lock is on one beside it.
pub struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    /// Waits until nobody else has the lock on `path`.
    pub fn take(path: &Path) -> Result<Self> {
        let target = save::resolved(path);
        let name = target.file_name().unwrap_or_default().display();
        Self::wait_for(target.with_file_name(format!(".{name}.lock")))
            .map_err(|cause| save::cannot_write(path, cause))
    }

    fn wait_for(path: PathBuf) -> io::Result<Self> {
        loop {
            let file = File::options()
                .create(true)
                .truncate(false)
                .write(true)
                .open(&path)?;
            file.lock()?;
            // Whoever had it may have deleted it, and someone else made another.
            let file = Handle::from_file(file)?;
            if Handle::from_path(&path).is_ok_and(|now| now == file) {
                return Ok(Self { path, _file: file });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One that stays does no harm.
        let _ = fs::remove_file(&self.path);
    }
}
