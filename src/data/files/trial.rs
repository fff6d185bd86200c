//! A throw-away copy of what a save would write, to be read back before the real save.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Uninterrupted, shared_name, table_files};
use crate::text::{Error, Result};

/// Hands `read` the path of what `to` would be with `copies` saved there: a file, or else a folder
/// that also has the tables that are in `to` already.
pub fn try_out<T>(
    copies: &[(PathBuf, Vec<u8>)],
    to: &Path,
    is_folder: bool,
    read: impl FnOnce(&Path) -> Result<T>,
) -> Result<T> {
    let _whole = Uninterrupted::begin();
    let folder = tempfile::tempdir().map_err(Error::new)?;
    let trial = folder.path().join(shared_name(to));
    let within = |file: &Path| trial.join(file.file_name().unwrap_or_default());
    let write = || {
        if !is_folder {
            return fs::write(&trial, &copies[0].1);
        }
        fs::create_dir(&trial)?;
        for other in table_files(to).unwrap_or_default() {
            // One that cannot be read is found out when the copy is saved or opened.
            let _ = fs::read(&other).and_then(|bytes| fs::write(within(&other), bytes));
        }
        copies
            .iter()
            .try_for_each(|(file, bytes)| fs::write(within(file), bytes))
    };
    write().map_err(Error::new)?;
    read(&trial)
}
