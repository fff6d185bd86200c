//! Tuning files: saved `--set`s.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::prelude::*;
use crate::data::files::{self, Format};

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
pub fn save<R: Entrants>(path: &Path, design: &Design<R>) -> Result<()> {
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
    FORMAT.save(path, &TuningFile { rules, set })
}

/// Applies the file's settings in order.
pub fn apply<R: Entrants>(
    path: &Path,
    design: &mut Design<R>,
    warnings: &mut Warnings,
) -> Result<()> {
    files::read(path, |text| {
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
    })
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
