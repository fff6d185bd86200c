//! Telling what a file is, from what is in it.

use std::path::Path;

use serde_json::Value;

use super::{Map, creature_box, replay, tuning_file};
use crate::{
    data::{
        files::{self, workbook},
        former_names,
    },
    text::{At, Result},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileKind {
    Catalogue,
    /// A tuning file, with the ruleset that it names, if any.
    Tuning(Option<String>),
    Replay,
    Box,
    Map,
}

impl FileKind {
    /// The ruleset that the tuning at `path` names. An unreadable file gives `None`, and its error is
    /// reported when the tuning is applied.
    pub fn rules_of_tuning(path: &Path) -> Option<String> {
        match Self::of(path) {
            Ok(Self::Tuning(rules)) => rules,
            _ => None,
        }
    }

    /// Tells a file's kind from its contents. Anything that is not recognised is taken for a catalogue.
    pub fn of(path: &Path) -> Result<Self> {
        if Map::is_level(path) {
            return Ok(Self::Map);
        }
        let read = || match files::load(path)? {
            bytes if workbook::is_workbook(&bytes) => Ok(String::new()),
            bytes => files::decode(&bytes),
        };
        let text = if files::is_folder(path) {
            String::new()
        } else {
            read().at(path.display())?
        };
        let contents = match text.trim_start().starts_with('{') {
            true => files::parse_value(&text).at(path.display())?,
            false if Map::is_in(&text) => return Ok(Self::Map),
            false => Value::Null,
        };
        // A tuning written by hand has no header, and nothing in it that could be a creature.
        let is_flat = |value: &Value| {
            !value.is_object()
                && value
                    .as_array()
                    .is_none_or(|items| items.iter().all(Value::is_number))
        };
        let is_bare_tuning = contents.as_object().is_some_and(|fields| {
            !fields.contains_key("creatures")
                && !fields.contains_key("game")
                && fields
                    .iter()
                    .all(|(key, value)| is_flat(value) || key == tuning_file::READ)
        });
        Ok(match contents["format"].as_str().unwrap_or_default() {
            format if format == replay::FORMAT.name => Self::Replay,
            format if format == creature_box::FORMAT.name => Self::Box,
            _ if Map::is_json(&contents) => Self::Map,
            format if format == tuning_file::FORMAT.name || is_bare_tuning => {
                let version = tuning_file::FORMAT.check(&contents).unwrap_or_default();
                let rules = contents["rules"].as_str();
                Self::Tuning(rules.map(|name| former_names::ruleset_in(version, name).to_owned()))
            }
            _ => Self::Catalogue,
        })
    }
}
