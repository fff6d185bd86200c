//! The files that a command has read, which none of its saves may replace.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock, PoisonError},
};

use super::save::resolved;

static READ: OnceLock<Mutex<BTreeSet<PathBuf>>> = OnceLock::new();

/// From now on every file that is read counts as in use. That suits a command, which does one job.
/// The window lives longer than its inputs, and names those that it has open.
pub fn spare_all_inputs() {
    READ.get_or_init(Mutex::default);
}

pub(super) fn note(path: &Path) {
    if let Some(Ok(mut read)) = READ.get().map(Mutex::lock) {
        read.insert(resolved(path));
    }
}

pub(super) fn all() -> Vec<PathBuf> {
    let read = READ.get().map(Mutex::lock);
    let read = read.map(|read| read.unwrap_or_else(PoisonError::into_inner));
    read.map_or(Vec::new(), |read| read.iter().cloned().collect())
}
