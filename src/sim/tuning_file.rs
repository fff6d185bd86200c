//! Tuning files: saved `--set`s, and how the catalogue is read.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{map, prelude::*};
use crate::data::{
    files::{self, Destination, Format, Kind},
    raw::{RawTables, ReadOptions},
};

pub const FORMAT: Format = Format {
    name: "duelyard-tuning",
    version: 1,
};

/// The field that holds the options for reading the catalogue.
pub const READ: &str = "read";

#[derive(Serialize, Deserialize)]
struct Body {
    rules: String,
    #[serde(default, skip_serializing_if = "ReadOptions::is_default")]
    read: ReadOptions,
    set: Map<String, Value>,
}

/// People type tunings too, with the same header, so that alone does not show one to be ours.
const KIND: Kind = Kind::Sealed("tuning");

/// Saves what differs from the default.
pub fn save<R: Entrants>(to: &Destination, design: &Design<R>) -> Result<()> {
    as_update::<R>(to).write(KIND, &to_bytes(to, design)?)
}

/// Says whether [`save`] could save there.
pub fn check_destination<R: Entrants>(to: &Destination) -> Result<()> {
    as_update::<R>(to).check(KIND)
}

/// A tuning may take the place of the tuning in use, whose settings it has, but of no other input.
fn as_update<R: Entrants>(to: &Destination) -> Destination {
    let parse = |old: Vec<u8>| Body::parse::<R>(&files::decode(&old)?);
    match to.old_bytes().map(parse) {
        Some(Ok(_)) => to.clone().updating(),
        _ => to.clone(),
    }
}

/// The file that [`save`] writes, without its seal.
pub fn to_bytes<R: Entrants>(to: &Destination, design: &Design<R>) -> Result<Vec<u8>> {
    let constants = design.tuning.changes_from(&R::Tuning::default());
    let constants = constants
        .iter()
        .map(|(constant, value)| (constant.key.to_owned(), json!(value)));
    let others = design
        .other_settings()
        .into_iter()
        .map(|Setting { key, value }| {
            (
                key,
                value.parse().map_or(Value::String(value), Value::Number),
            )
        });
    let (rules, set) = (R::NAME.to_owned(), constants.chain(others).collect());
    let read = design.reading.clone();
    FORMAT.to_bytes(to, &Body { rules, read, set })
}

/// A tuning that has been read, and not yet applied.
pub struct TuningFile {
    path: PathBuf,
    body: Body,
}

impl TuningFile {
    pub fn open<R: Ruleset>(path: &Path) -> Result<Self> {
        let mut body = files::read(path, Body::parse::<R>)?;
        // A map's file is looked for beside the tuning first.
        if let Some(Value::String(map)) = body.set.get_mut(map::KEY)
            && let Some(beside) = path
                .parent()
                .map(|folder| folder.join(&map))
                .filter(|file| file.is_file() || map::Map::is_level(file))
        {
            *map = beside.display().to_string();
        }
        Ok(Self {
            path: path.to_owned(),
            body,
        })
    }

    /// Its options are for the user's own file. An export of that file needs none of them.
    pub fn reading_for(&self, catalogue: Option<&Path>) -> ReadOptions {
        let is_export =
            |path| RawTables::open(path, &default()).is_ok_and(|tables| tables.is_own_format());
        if self.body.read.is_default() || catalogue.is_some_and(is_export) {
            default()
        } else {
            self.body.read.clone()
        }
    }

    /// Applies the file's settings in order.
    pub fn apply<R: Entrants>(
        &self,
        design: &mut Design<R>,
        warnings: &mut Warnings,
    ) -> Result<()> {
        self.body.apply(design, warnings).at(self.path.display())
    }
}

impl Body {
    fn parse<R: Ruleset>(text: &str) -> Result<Self> {
        let file: Value = files::parse_json(text)?;
        let has_header = ["format", "version", "set"]
            .iter()
            .any(|field| file.get(field).is_some());
        let body: Self = match file {
            Value::Object(_) if file.get("creatures").is_some() => {
                bail!("error-catalogue-as-tuning")
            }
            // A file written by hand may be just the keys and their values.
            Value::Object(mut set) if !has_header => {
                let read = set
                    .shift_remove(READ)
                    .map(|read| ReadOptions::deserialize(read).map_err(Error::new));
                let read = read.transpose().at(READ)?.unwrap_or_default();
                Self {
                    rules: R::NAME.to_owned(),
                    read,
                    set,
                }
            }
            Value::Object(_) => FORMAT.check(&file).and_then(|()| files::parse_json(text))?,
            _ => bail!("error-tuning-not-an-object"),
        };
        if !suits::<R>(&body.rules) {
            bail!(
                "error-tuning-of-other-rules",
                rules = body.rules,
                own = R::NAME
            );
        }
        Ok(body)
    }

    fn apply<R: Entrants>(&self, design: &mut Design<R>, warnings: &mut Warnings) -> Result<()> {
        for (key, value) in &self.set {
            design.apply(&setting(key, value)?, warnings)?;
        }
        design.tuning.check()
    }
}

/// A JSON field as the setting that `--set` would have made.
pub(super) fn setting(key: &str, value: &Value) -> Result<Setting> {
    fn text(value: &Value) -> Result<String> {
        Ok(match value {
            Value::String(text) => text.clone(),
            Value::Bool(_) | Value::Number(_) => value.to_string(),
            Value::Array(items) => items
                .iter()
                .map(text)
                .collect::<Result<Vec<_>>>()?
                .join("/"),
            Value::Null => bail!("error-null-setting"),
            Value::Object(_) => bail!("error-object-as-setting"),
        })
    }
    Ok(Setting::new(
        key.trim().to_lowercase(),
        text(value).at(key)?,
    ))
}

/// Whether a tuning for the ruleset called `rules` applies to `R`.
pub fn suits<R: Ruleset>(rules: &str) -> bool {
    [Some(R::NAME), R::INCLUDES]
        .into_iter()
        .flatten()
        .any(|own| names::fold(own) == names::fold(rules))
}
