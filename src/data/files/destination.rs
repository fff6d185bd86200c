//! The one way to save: never over an input, and never over a file of another kind.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{check_size, load, save, table_files};
use crate::text::{At, Result, message};

/// A path to save to, with the files and folders that are in use for something else.
#[derive(Clone, Debug)]
pub struct Destination {
    pub path: PathBuf,
    in_use: Vec<PathBuf>,
}

/// What a save writes. It replaces only a file that holds the same.
#[derive(Clone, Copy)]
pub struct Kind<'a> {
    /// Selects the wording of `error-other-kind`.
    pub name: &'static str,
    pub is_held_by: &'a dyn Fn(&[u8]) -> bool,
}

impl Destination {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            in_use: Vec::new(),
        }
    }

    /// Keeps it from replacing these files, or any table in these folders.
    pub fn sparing(mut self, in_use: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.in_use.extend(in_use.into_iter().map(Into::into));
        self
    }

    /// Keeps it from replacing any file in these folders.
    pub fn sparing_all_in(self, folders: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let entries = folders
            .into_iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        self.sparing(entries.map(|entry| entry.path()))
    }

    /// A file in this folder.
    pub fn join(&self, name: &str) -> Self {
        Self::new(self.path.join(name)).sparing(&self.in_use)
    }

    /// In lower case, and without its dot.
    pub fn extension(&self) -> String {
        let extension = self.path.extension().unwrap_or_default();
        extension.to_string_lossy().to_lowercase()
    }

    /// Refuses a path that leads to something in use, through whatever links.
    pub fn check_unused(&self) -> Result<()> {
        let is_same = |other: &PathBuf| {
            // Opening a pipe to compare it would wait for a writer.
            let is_plain = |path: &Path| path.is_file() || path.is_dir();
            save::resolved(&self.path) == save::resolved(other)
                || (is_plain(&self.path)
                    && is_plain(other)
                    && same_file::is_same_file(&self.path, other).unwrap_or(false))
        };
        let mut inside = self
            .in_use
            .iter()
            .flat_map(|folder| table_files(folder))
            .flatten();
        if self.in_use.iter().any(is_same) || inside.any(|file| is_same(&file)) {
            return Err(message!("error-in-use").at(self.path.display()));
        }
        Ok(())
    }

    /// Says whether [`Self::write`] would fail, so that no work is done for nothing.
    pub fn check(&self, kind: Kind) -> Result<()> {
        self.check_unused()?;
        save::check(&self.path)?;
        let is_replaceable = |old: Vec<u8>| old.trim_ascii().is_empty() || (kind.is_held_by)(&old);
        if self.path.exists() && !load(&self.path).is_ok_and(is_replaceable) {
            return Err(message!("error-other-kind", kind = kind.name).at(self.path.display()));
        }
        Ok(())
    }

    pub fn write(&self, kind: Kind, bytes: &[u8]) -> Result<()> {
        Self::write_all(kind, &[(self.clone(), bytes)])
    }

    /// Replaces all of the files, or none.
    pub fn write_all(kind: Kind, files: &[(Self, impl AsRef<[u8]>)]) -> Result<()> {
        files.iter().try_for_each(|(file, _)| file.check(kind))?;
        save::write_all(
            files
                .iter()
                .map(|(file, bytes)| (&*file.path, bytes.as_ref())),
        )
    }

    /// Refuses to save what would be too large to open again.
    pub fn check_size(&self, bytes: usize) -> Result<()> {
        let cause = |cause| message!("error-too-large-to-open", cause).into();
        check_size(bytes as u64)
            .map_err(cause)
            .at(self.path.display())
    }
}

pub const PICTURE: Kind = Kind {
    name: "picture",
    is_held_by: &|bytes| {
        [&b"\x89PNG"[..], b"GIF8", b"<svg"]
            .iter()
            .any(|start| bytes.starts_with(start))
    },
};
