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

/// Saves what differs from the default.
pub fn save<R: Entrants>(to: &Destination, design: &Design<R>) -> Result<()> {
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
    let bytes = FORMAT.to_bytes(
        to,
        &Body {
            rules,
            read: design.reading.clone(),
            set,
        },
    )?;
    to.write(
        Kind {
            name: FORMAT.name,
            is_held_by: &|file| is_tuning(file, design),
        },
        &bytes,
    )
}

/// Says whether [`save`] could save there.
pub fn check_destination<R: Entrants>(to: &Destination, design: &Design<R>) -> Result<()> {
    to.check(Kind {
        name: FORMAT.name,
        is_held_by: &|file| is_tuning(file, design),
    })
}

/// One written by hand has no header, and is known by its settings.
fn is_tuning<R: Entrants>(file: &[u8], design: &Design<R>) -> bool {
    let applies =
        |text: String| Body::parse::<R>(&text)?.apply(&mut design.plain(), &mut default());
    FORMAT.is_of(file) || files::decode(file).and_then(applies).is_ok()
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
                .filter(|file| file.is_file())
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
