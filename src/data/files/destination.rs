//! The one way to save. It never replaces an input, and unless it is forced it replaces only a file
//! of the same kind that Duelyard saved and nobody has edited.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    Kind, Source, check_size, inputs, is_same,
    mark::{self, Seal},
    read_within_limit, save, table_files,
};
use crate::text::{At, Result, message};

/// A path to save to, with the files and folders that are in use for something else.
#[derive(Clone, Debug)]
pub struct Destination {
    pub path: PathBuf,
    in_use: Vec<PathBuf>,
    is_forced: bool,
    is_update: bool,
}

impl Destination {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            in_use: Vec::new(),
            is_forced: false,
            is_update: false,
        }
    }

    /// Lets it replace any file that is not in use, as `--force` and a yes in the window do.
    pub fn forced(self, is_forced: bool) -> Self {
        Self { is_forced, ..self }
    }

    pub fn is_forced(&self) -> bool {
        self.is_forced
    }

    /// Lets it replace a file that the command has read, because the save is that file's next
    /// version. What [`Self::sparing`] names is still spared.
    pub fn updating(self) -> Self {
        Self {
            is_update: true,
            ..self
        }
    }

    /// Keeps it from replacing these files, or any table in these folders.
    pub fn sparing(mut self, in_use: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.in_use.extend(in_use.into_iter().map(Into::into));
        self
    }

    /// Keeps it from replacing any file in these folders.
    pub fn sparing_all_in(self, folders: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let entries = folders.into_iter().flat_map(fs::read_dir).flatten();
        self.sparing(entries.flatten().map(|entry| entry.path()))
    }

    /// In lower case, and without its dot.
    pub fn extension(&self) -> String {
        let extension = self.path.extension().unwrap_or_default();
        extension.to_string_lossy().to_lowercase()
    }

    /// What the file holds now, if it is there and can be read.
    pub fn old_bytes(&self) -> Option<Vec<u8>> {
        read_within_limit(Some(&self.path).filter(|path| path.is_file())?).ok()
    }

    /// Refuses a path that leads to something in use, through whatever links.
    pub fn check_unused(&self) -> Result<()> {
        check_unused(&self.path, &self.spared())
    }

    fn spared(&self) -> Vec<PathBuf> {
        let tables = self.in_use.iter().flat_map(|folder| table_files(folder));
        let read = (!self.is_update).then(inputs::all);
        let all = tables.chain(read).flatten().chain(self.in_use.clone());
        all.map(|path| save::resolved(&path)).collect()
    }

    /// Refuses a file that could not be saved even if it were forced.
    pub fn check_possible(&self) -> Result<()> {
        self.check_unused()?;
        save::check(&self.path)
    }

    /// The same for a folder that is to get these files.
    pub fn check_possible_folder(
        &self,
        names: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<()> {
        let spared = self.spared();
        check_unused(&self.path, &spared)?;
        save::check_folder(&self.path)?;
        names.into_iter().try_for_each(|name| {
            let path = self.path.join(name);
            check_unused(&path, &spared).and_then(|()| save::check_file(&path))
        })
    }

    /// Says whether [`Self::write`] would fail, so that no work is done for nothing.
    pub fn check(&self, kind: Kind) -> Result<()> {
        self.check_possible()?;
        self.check_ours(&self.path, kind)
    }

    /// An empty file holds nobody's work.
    fn check_ours(&self, path: &Path, kind: Kind) -> Result<()> {
        if self.is_forced || !path.exists() {
            return Ok(());
        }
        let old = read_within_limit(path).ok();
        let refusal = match (kind, old.as_deref()) {
            (_, Some(old)) if old.trim_ascii().is_empty() => return Ok(()),
            (Kind::Headed(format), Some(old)) if format.is_of(old) => return Ok(()),
            (Kind::Headed(format), _) => message!("error-other-kind", kind = format.name),
            (Kind::Sealed(kind), old) => match mark::seal_of(kind, old.unwrap_or_default()) {
                Seal::Unbroken => return Ok(()),
                Seal::Broken => message!("error-edited-since"),
                Seal::Missing => message!("error-other-kind", kind),
            },
            (Kind::Unmarked, _) => message!("error-other-contents"),
        };
        Err(message!("error-not-replaced", cause = refusal).at(path.display()))
    }

    /// A file that holds the same bytes already is left as it is.
    pub fn write(&self, kind: Kind, bytes: &[u8]) -> Result<()> {
        let source = Source::Bytes(match kind {
            Kind::Sealed(name) => mark::sealed(name, bytes),
            _ => bytes.to_vec(),
        });
        self.check_unused()?;
        save::check_file(&self.path)?;
        if source.is_in(&self.path) {
            return Ok(());
        }
        self.check_ours(&self.path, kind)?;
        save::write_all(&[(self.path.clone(), &source)])
    }

    /// Saves all of these [unmarked](Kind::Unmarked) files, or none. Their paths are within this
    /// folder, which is made if need be. Its other files stay as they are.
    pub fn write_folder(&self, files: &[(PathBuf, Source)]) -> Result<()> {
        self.check_possible_folder(files.iter().map(|(name, _)| name))?;
        let mut changed = Vec::new();
        for (name, source) in files {
            let path = self.path.join(name);
            if !source.is_in(&path) {
                self.check_ours(&path, Kind::Unmarked)?;
                changed.push((path, source));
            }
        }
        save::write_all_with_folders(&changed)
    }

    /// Refuses to save what would be too large to open again.
    pub fn check_size(&self, bytes: usize) -> Result<()> {
        let cause = |cause| message!("error-too-large-to-open", cause).into();
        check_size(bytes as u64)
            .map_err(cause)
            .at(self.path.display())
    }
}

/// `spared` are [resolved](save::resolved).
fn check_unused(path: &Path, spared: &[PathBuf]) -> Result<()> {
    // Opening a pipe to compare it would wait for a writer.
    let is_plain = |path: &Path| path.is_file() || path.is_dir();
    let is_hard_link = |other: &PathBuf| is_plain(other) && is_same(path, other);
    if spared.contains(&save::resolved(path)) || (is_plain(path) && spared.iter().any(is_hard_link))
    {
        return Err(message!("error-in-use").at(path.display()));
    }
    Ok(())
}
