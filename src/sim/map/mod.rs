//! Maps: the ground that a fight is on, and where the sides start.
//!
//! A [`Layout`] is the tiles as they were drawn. A [`Map`] is the constant that holds one, and a
//! [`Battlefield`] is what the rules ask for walks and sight.
//!
//! `tiled` and `ldtk` each read an editor's file into a `Drawing`, asking `meaning` what its names say
//! and `outline` which cells its shapes cover. The `Drawing` alone decides the ground.

mod battlefield;
mod crowd;
mod drawing;
mod editing;
mod file;
mod layout;
mod ldtk;
mod meaning;
mod outline;
mod starts;
#[cfg(test)]
pub mod tests;
mod text;
mod tiled;

use std::{fmt, path::Path, sync::Arc};

use bevy::prelude::*;
use serde::{Serialize, Serializer};

pub use self::{
    battlefield::{Battlefield, StepCosts},
    crowd::Crowd,
    file::MapFile,
    layout::{Layout, MOST_SIDE, Terrain},
    starts::ChosenStarts,
};
use crate::{
    data::{
        files::{self, Destination, Kind},
        names,
    },
    text::{Result, message},
};

/// The built-in maps' names and text. Each is its own mirror image, and so fair to both sides.
pub const BUILT_IN: [(&str, &str); 4] = [
    ("pillars", include_str!("../../../assets/maps/pillars.txt")),
    (
        "corridor",
        include_str!("../../../assets/maps/corridor.txt"),
    ),
    ("moat", include_str!("../../../assets/maps/moat.txt")),
    ("ruins", include_str!("../../../assets/maps/ruins.txt")),
];

/// The key of the constant that holds a ruleset's map.
pub const KEY: &str = "map";
pub const NONE: &str = "none";

/// The value of a ruleset's `map` constant. The default is no map, which is the open floor.
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(opaque, Debug)]
pub struct Map(Option<(Arc<Layout>, Source)>);

#[derive(Clone, Debug, PartialEq)]
enum Source {
    BuiltIn(&'static str),
    File(Arc<MapFile>),
    /// The rows were given in the setting itself.
    Rows,
}

impl Map {
    /// Parses a map setting: `none`, a built-in map's name, a file's path, or rows joined by `/`.
    pub fn parse(text: &str) -> Result<Self> {
        let (text, known) = (text.trim(), BUILT_IN.map(|(name, _)| name));
        let (rows, is_file) = (text.replace('/', "\n"), files::is_file(Path::new(text)));
        let is_rows = text.contains(['A', 'a']) && text.contains(['B', 'b']) && text::is_in(&rows);
        let is_path = text.contains(['.', '/', '\\']) || is_file;
        let is_it = |(name, _): &(&str, _)| name.eq_ignore_ascii_case(text);
        let (layout, source) = match BUILT_IN.into_iter().find(is_it) {
            _ if text.is_empty() || text.eq_ignore_ascii_case(NONE) => return Ok(Self(None)),
            Some((name, rows)) => (text::parse(rows)?, Source::BuiltIn(name)),
            None if is_rows && !is_file => (text::parse(&rows)?, Source::Rows),
            None if is_path => return Self::read(text.as_ref()),
            None => {
                return Err(names::unknown("map", text, known)
                    .with_notes([message!("advice-maps", names = known.join(", "))]));
            }
        };
        Ok(Self(Some((layout.into(), source))))
    }

    /// Reads a text map, or a file of Tiled's or LDtk's. `world.ldtk#Cave` names one level of a project.
    pub fn read(path: &Path) -> Result<Self> {
        let (layout, file) = file::read(path)?;
        Ok(Self(Some((layout.into(), Source::File(file.into())))))
    }

    /// Whether a path names one level of an existing LDtk project, as `world.ldtk#Cave` does.
    pub fn is_level(path: &Path) -> bool {
        file::level_in(path).is_some()
    }

    /// Whether a JSON file is meant as a map, valid or not.
    pub fn is_json(contents: &serde_json::Value) -> bool {
        tiled::is_json(contents) || ldtk::is_json(contents)
    }

    /// Whether a file's text is meant as a map, valid or not.
    pub fn is_in(text: &str) -> bool {
        tiled::is_in(text) || text::is_in(text)
    }

    pub fn layout(&self) -> Option<&Arc<Layout>> {
        self.0.as_ref().map(|(layout, _)| layout)
    }

    /// The file that the map was read from, if any.
    pub fn file(&self) -> Option<&MapFile> {
        match &self.0 {
            Some((_, Source::File(file))) => Some(file),
            _ => None,
        }
    }

    /// The path of the file that the map was read from, if any.
    pub fn path(&self) -> Option<&Path> {
        self.file().map(|file| &*file.path)
    }

    /// The map's name if it is one of the [`BUILT_IN`] maps, or `none` for the open floor.
    pub fn built_in_name(&self) -> Option<&'static str> {
        match &self.0 {
            None => Some(NONE),
            Some((_, Source::BuiltIn(name))) => Some(name),
            Some(_) => None,
        }
    }

    /// A copy that forgets its name or file, and so is written out as its rows.
    pub fn as_rows(&self) -> Self {
        Self(self.layout().map(|layout| (layout.clone(), Source::Rows)))
    }

    /// Refuses a file name with an editor's extension, such as `.tmx`, for saving a text map.
    pub fn check_name(to: &Destination) -> Result<()> {
        if file::EDITORS_EXTENSIONS.contains(&&*to.extension()) {
            return Err(message!("error-map-saved-as-editors").at(to.path.display()));
        }
        Ok(())
    }

    /// Saves a layout as a text map. That format has no room for a mark that Duelyard wrote the file.
    pub fn save(layout: &Layout, to: &Destination) -> Result<()> {
        Self::check_name(to)?;
        to.write(Kind::Unmarked, (layout.rows().join("\n") + "\n").as_bytes())
    }
}

/// Written as [`Map::parse`] reads it.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            None => f.pad(NONE),
            Some((_, Source::BuiltIn(name))) => f.pad(name),
            Some((_, Source::File(file))) => f.pad(&file.path.display().to_string()),
            Some((layout, Source::Rows)) => f.pad(&layout.rows().join("/")),
        }
    }
}

/// A file's map is written as its rows, so that what holds it needs no other file.
impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Some((layout, Source::File(_) | Source::Rows)) => layout.rows().serialize(serializer),
            _ => serializer.collect_str(self),
        }
    }
}
