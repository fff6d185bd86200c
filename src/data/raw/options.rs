//! What a user says of how a catalogue is to be read.

use serde::{Deserialize, Serialize};

use super::Names;
use crate::data::names;

/// Given as flags, kept in a tuning, or chosen in the window.
#[derive(clap::Args, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[command(next_help_heading = "Reading a catalogue")]
#[serde(default, deny_unknown_fields)]
pub struct ReadOptions {
    /// Take a field of the fighters from a heading, or from a path in a JSON row: hp=Life,
    /// name=name.english, atk=params[2], or id= for none; may be repeated
    #[arg(long, global = true, value_name = "FIELD=SOURCE")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub column: Vec<String>,
    /// The sheet of a workbook, the table of a folder or the key in JSON that holds the fighters
    #[arg(long, global = true, value_name = "NAME")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    /// Load the rest of a catalogue that has bad rows, and list those left out
    #[arg(long, global = true)]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub skip_bad_rows: bool,
    /// Accept types that are not among the eighteen; they are neutral to every type
    #[arg(long, global = true)]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub own_types: bool,
    /// What a chance of loot with no % sign is out of [default: 100,000, if any is above 100]
    #[arg(long, global = true, value_name = "UNIT")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance_unit: Option<ChanceUnit>,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChanceUnit {
    /// Out of 1
    Share,
    /// Out of 100
    Percent,
    /// Out of 100,000
    #[value(name = "per-100000")]
    #[serde(rename = "per-100000")]
    Per100000,
}

impl ChanceUnit {
    /// The chance of what always happens.
    pub fn certain(self) -> f64 {
        match self {
            Self::Share => 1.0,
            Self::Percent => 100.0,
            Self::Per100000 => 100_000.0,
        }
    }
}

impl ReadOptions {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// These, and `earlier` wherever these say nothing.
    pub fn over(&self, earlier: &Self) -> Self {
        let own = Vec::from_iter(self.columns().map(|(field, _)| field));
        let pairs = earlier.column.iter().zip(earlier.columns());
        let kept = pairs.filter(|(_, (field, _))| !names::is_among(field, &own));
        let column = kept.map(|(pair, _)| pair).chain(&self.column);
        Self {
            column: column.cloned().collect(),
            sheet: self.sheet.clone().or(earlier.sheet.clone()),
            skip_bad_rows: self.skip_bad_rows || earlier.skip_bad_rows,
            own_types: self.own_types || earlier.own_types,
            chance_unit: self.chance_unit.or(earlier.chance_unit),
        }
    }

    /// Each `--column` as its field and its source.
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.column.iter().map(|pair| {
            let (field, source) = pair.split_once('=').unwrap_or((pair, ""));
            (field.trim(), source.trim())
        })
    }

    pub fn sources(&self) -> Vec<&str> {
        let sources = self.columns().map(|(_, source)| source);
        sources.filter(|source| !source.is_empty()).collect()
    }

    /// The source that was given last for the field with these titles.
    pub fn source(&self, titles: Names) -> Option<&str> {
        let (_, source) = self.columns().rfind(|(field, _)| is_field(field, titles))?;
        Some(source)
    }
}

/// `atk` also names `base_atk`.
pub(super) fn is_field(field: &str, titles: Names) -> bool {
    let is_it = |title: &str| names::is_same_key(field, title);
    titles
        .iter()
        .any(|title| is_it(title) || title.strip_prefix("base_").is_some_and(is_it))
}
