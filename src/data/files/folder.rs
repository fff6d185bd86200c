//! All the files in a folder, for a copy of it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{cannot_read, resolved};
use crate::text::{At, Result};

/// The path within `folder` of each file in it, at any depth, in order. It leaves out the folder
/// `except`, whatever is hidden, such as `.git`, and the locks that Excel leaves.
pub fn all_files(folder: &Path, except: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    let mut barred = vec![resolved(except)];
    add_files(folder, Path::new(""), &mut barred, &mut found)?;
    found.sort();
    Ok(found)
}

/// A link to a folder is followed, unless it leads to one of `barred` or to a folder around this one.
fn add_files(
    root: &Path,
    within: &Path,
    barred: &mut Vec<PathBuf>,
    found: &mut Vec<PathBuf>,
) -> Result<()> {
    let folder = root.join(within);
    let entries = fs::read_dir(&folder).map_err(cannot_read);
    let here = resolved(&folder);
    barred.push(here.clone());
    for entry in entries.at(folder.display())?.flatten() {
        let (path, name) = (entry.path(), entry.file_name());
        let text = name.to_string_lossy();
        if text.starts_with('.') || text.starts_with("~$") {
            continue;
        } else if path.is_file() {
            found.push(within.join(&name));
        } else if path.is_dir() {
            let target = resolved(&path);
            if !barred.contains(&target) && !here.starts_with(&target) {
                add_files(root, &within.join(&name), barred, found)?;
            }
        }
    }
    barred.pop();
    Ok(())
}
