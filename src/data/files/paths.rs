//! Asking the file system what is at a path.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

/// Whether anything is known to be at `path`.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether it is certain that nothing is at `path`. It is not if a folder on the way cannot be read.
pub fn is_absent(path: &Path) -> bool {
    path.try_exists().is_ok_and(|exists| !exists)
}

/// Whether `path` is an ordinary file, which unlike a pipe can be read twice.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Whether two paths lead to one file, by any links.
pub fn is_same(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or(false)
}

/// The size of a file in bytes, or 0 if it cannot be told.
pub fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// The paths of all that a folder holds, in order of name.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}

/// Renames a file that cannot be used, so that a later save does not replace it.
pub fn set_aside(path: &Path, new_path: &Path) -> io::Result<()> {
    fs::rename(path, new_path)
}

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
