//! Noticing that a file has changed.

use std::{fs, path::Path, time::SystemTime};

/// Changes whenever a file does, or a folder's tuning or any of its tables.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileVersion(Vec<(Option<SystemTime>, u64)>);

impl FileVersion {
    pub fn of(path: &Path) -> Self {
        let mut files = super::table_files(path).unwrap_or_else(|_| vec![path.to_owned()]);
        files.extend(super::own_tuning(path));
        let version = |file: fs::Metadata| (file.modified().ok(), file.len());
        Self(files.iter().flat_map(fs::metadata).map(version).collect())
    }
}
