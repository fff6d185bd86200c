//! Tuning files: saved `--set`s.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::prelude::*;
use crate::data::files::{self, Destination, Format, Kind};

pub const FORMAT: Format = Format {
    name: "duelyard-tuning",
    version: 1,
};

#[derive(Serialize, Deserialize)]
struct TuningFile {
    rules: String,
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
    let bytes = FORMAT.to_bytes(to, &TuningFile { rules, set })?;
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
    let applies = |text: String| apply_text(&text, &mut design.plain(), &mut default());
    FORMAT.is_of(file) || files::decode(file).and_then(applies).is_ok()
}

/// Applies the file's settings in order.
pub fn apply<R: Entrants>(
    path: &Path,
    design: &mut Design<R>,
    warnings: &mut Warnings,
) -> Result<()> {
    files::read(path, |text| apply_text(text, design, warnings))
}

fn apply_text<R: Entrants>(
    text: &str,
    design: &mut Design<R>,
    warnings: &mut Warnings,
) -> Result<()> {
    let file: Value = files::parse_json(text)?;
    let has_header = ["format", "version", "set"]
        .iter()
        .any(|field| file.get(field).is_some());
    let settings = match file {
        Value::Object(_) if file.get("creatures").is_some() => {
            bail!("error-catalogue-as-tuning")
        }
        // A file written by hand may be just the keys and their values.
        Value::Object(settings) if !has_header => settings,
        Value::Object(_) => {
            FORMAT.check(&file)?;
            let TuningFile { rules, set } = files::parse_json(text)?;
            if names::fold(&rules) != R::NAME {
                bail!("error-tuning-of-other-rules", rules, own = R::NAME);
            }
            set
        }
        _ => bail!("error-tuning-not-an-object"),
    };
    for (key, value) in &settings {
        design.apply(&setting(key, value)?, warnings)?;
    }
    design.tuning.check()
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
