//! Reading a map's file, whichever program saved it.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{Layout, ldtk, text, tiled};
use crate::{
    data::files,
    text::{Result, bail},
};

/// The endings that Tiled and LDtk give their maps.
pub const EDITORS_EXTENSIONS: [&str; 4] = ["tmx", "tmj", "ldtk", "ldtkl"];

/// Where a map came from. The paths are absolute, since the window keeps its settings, and may next
/// be started in another folder.
#[derive(Clone, Debug, PartialEq)]
pub struct MapFile {
    /// The path that the user gave, with any `#Level`.
    pub path: PathBuf,
    /// Each file that was read: the map's own, and then any tilesets, templates and levels.
    pub parts: Vec<PathBuf>,
    /// Whether the file is a text map of letters, and not Tiled's or LDtk's.
    pub is_text: bool,
}

/// The project and the level's name in a path such as `world.ldtk#Cave`.
pub fn level_in(path: &Path) -> Option<(PathBuf, &str)> {
    let (project, level) = path.file_name()?.to_str()?.rsplit_once('#')?;
    let project = path.with_file_name(project);
    (!files::exists(path) && files::is_file(&project)).then_some((project, level))
}

pub fn read(path: &Path) -> Result<(Layout, MapFile)> {
    let (own, level) =
        level_in(path).map_or((path.to_owned(), None), |(own, level)| (own, Some(level)));
    let (layout, others, is_text) = files::read(&own, |text| {
        let json = match text.trim_start().starts_with('{') {
            true => files::parse_value(text)?,
            false => Value::Null,
        };
        let (drawing, others) = match () {
            () if ldtk::is_json(&json) => ldtk::read(text, &json, &own, level)?,
            () if level.is_some() => bail!("error-map-without-levels"),
            () if tiled::is_json(&json) || tiled::is_in(text) => tiled::read(text, &own)?,
            () if text.trim_start().starts_with(['{', '<']) => bail!("error-not-a-map"),
            () => return Ok((text::parse(text)?, Vec::new(), true)),
        };
        Ok((drawing.layout()?, others, false))
    })?;
    let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let parts = std::iter::once(&own).chain(&others);
    let file = MapFile {
        path: absolute(path),
        parts: parts.map(|part| absolute(part)).collect(),
        is_text,
    };
    Ok((layout, file))
}
