//! Tuning files: saved `--set`s, and how the catalogue is read.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use bevy::utils::default;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{knobs, map};
use crate::{
    data::{
        Games, export,
        files::{self, Destination, Format, Kind, Source, csv::Dialect},
        former_names, names,
        raw::{self, RawTables, ReadOptions},
    },
    sim::{Design, Rules, Setting},
    text::{At, Error, Message, Result, Warnings, bail, message},
};

pub const FORMAT: Format = Format {
    name: "duelyard-tuning",
    version: 2,
};

/// The field that holds the options for reading the catalogue.
pub const READ: &str = "read";

#[derive(Serialize, Deserialize)]
struct SavedTuning {
    /// The ruleset's name. It is empty in a file that is just keys and their values.
    rules: String,
    #[serde(default, skip_serializing_if = "ReadOptions::is_default")]
    read: ReadOptions,
    set: Map<String, Value>,
    /// A warning that the ruleset has changed since the file was written, if it has.
    #[serde(skip)]
    change_since: Option<Message>,
}

/// A saved tuning is sealed, since one typed by hand has the same header and must be told apart.
const KIND: Kind = Kind::Sealed(SEAL);
const SEAL: &str = "tuning";

/// Saves the design's settings that differ from the defaults.
pub fn save(to: &Destination, design: &Design) -> Result<()> {
    as_update(design.rules, to).write(KIND, &FORMAT.to_bytes(to, &saved_form(design))?)
}

/// Refuses a destination that [`save`] could not write to.
pub fn check_destination(rules: Rules, to: &Destination) -> Result<()> {
    as_update(rules, to).check(KIND)
}

/// Lets a save overwrite the tuning in use, whose settings the new one includes, but no other input file.
fn as_update(rules: Rules, to: &Destination) -> Destination {
    let parse = |old: Vec<u8>| SavedTuning::parse(&files::decode(&old)?);
    match to.old_bytes().map(parse) {
        Some(Ok(old)) if old.rules.is_empty() || suits(rules, &old.rules) => to.clone().updating(),
        _ => to.clone(),
    }
}

/// The tuning for a copy of the game in `folder`, whose other files are `copied`. It is `None` if
/// the game's own tuning gives just this design, and so can be copied as it was typed.
pub fn for_copy(
    folder: &Path,
    copied: &[&Path],
    design: &Design,
    to: &Destination,
    games: &Games,
) -> Result<Option<Vec<u8>>> {
    let within = |file: &Path| {
        let is_it = |name: &&&Path| files::resolved(&folder.join(name)) == files::resolved(file);
        let name = copied
            .iter()
            .filter(|name| name.file_name() == file.file_name())
            .find(is_it)?;
        Some(name.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
    };
    let mut saved = saved_form(design);
    // A map that the tables name needs no setting.
    let map = design
        .tuning
        .map()
        .filter(|_| saved.set.contains_key(map::KEY));
    let map_file = map.and_then(map::Map::path).map(within);
    if let Some(Some(name)) = &map_file {
        saved.set.insert(map::KEY.to_owned(), json!(name));
    }
    let is_own_enough = |path: PathBuf| {
        let typed = files::read(&path, SavedTuning::parse).ok()?;
        let mut tuned = design.plain();
        let own = TuningFile::open(design.rules, &path, games).ok()?;
        own.apply(&mut tuned, &mut default()).ok()?;
        let rules = Some(&*typed.rules).filter(|rules| !rules.is_empty());
        // Its path to a map must lead to the copy's own.
        let has_same_map = map_file.is_none() || typed.set.get(map::KEY) == saved.set.get(map::KEY);
        Some(
            has_same_map
                && names::is_same_key(
                    rules.unwrap_or_else(|| games.rules_for(folder)),
                    design.rules.name,
                )
                && typed.read == design.reading
                && saved_form(&tuned).set == saved_form(design).set,
        )
    };
    if files::own_tuning(folder).and_then(is_own_enough) == Some(true) {
        return Ok(None);
    }
    Ok(Some(files::sealed(SEAL, &FORMAT.to_bytes(to, &saved)?)))
}

/// Exports the design's catalogue. Changed constants go into its tables if those can hold them. If not,
/// a folder also gets a tuning with them, so that it is the same game.
pub fn export_game(
    design: &Design,
    to: &Destination,
    dialect: Dialect,
    warnings: &mut Warnings,
) -> Result<Vec<(String, usize)>> {
    let (mut catalogue, mut is_tuned) = (design.catalogue.clone(), false);
    for (constant, value) in design.tuning.changes_from(&design.defaults()) {
        is_tuned |= !catalogue.keep_constant(constant.key, &value.to_string())?;
    }
    // A tuning that an earlier export left there would be opened with this export.
    let is_stale = files::own_tuning(&to.path).is_some_and(|old| files::is_sealed(SEAL, &old));
    let tuning = || {
        // The figures are in the tables, which need no options to be read.
        let mut rules = design.plain();
        (rules.tuning, rules.reading) = (design.tuning.clone(), default());
        FORMAT
            .to_bytes(to, &saved_form(&rules))
            .map(|bytes| files::sealed(SEAL, &bytes))
    };
    let tuning = (is_tuned || is_stale).then(tuning).transpose()?;
    let others = tuning.map(|bytes| (files::OWN_TUNING.into(), Source::Bytes(bytes)));
    let written = export::save(
        &catalogue,
        design.scenarios_table(),
        Vec::from_iter(others),
        to,
        dialect,
    )?;
    if is_tuned && !files::is_folder(&to.path) {
        warnings.add(message!("warning-export-without-tuning").at(to.path.display()));
    }
    Ok(written)
}

fn saved_form(design: &Design) -> SavedTuning {
    let constants = design.tuning.changes_from(&design.defaults());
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
    let (rules, set) = (
        design.rules.name.to_owned(),
        constants.chain(others).collect(),
    );
    let read = design.reading.clone();
    SavedTuning {
        rules,
        read,
        set,
        change_since: None,
    }
}

/// The tuning that a catalogue brings, if it is a folder with one.
pub fn in_folder_of(catalogue: &Path) -> Option<PathBuf> {
    files::own_tuning(raw::whole_folder(catalogue).unwrap_or(catalogue))
}

/// Refuses a folder that has no tuning of its own, but has a misspelt one such as `tunning.json`.
pub fn check_no_slip(folder: &Path) -> Result<()> {
    let entries = files::entries(folder).unwrap_or_default();
    let mut found = entries.iter().map(|file| files::shared_name(file));
    // `tuning2.json` is another tuning.
    let is_slip = |name: &String| {
        let stem = name.strip_suffix(".json").map(str::to_lowercase);
        stem.is_some_and(|stem| {
            !stem.starts_with("tuning")
                && !stem.starts_with('#')
                && names::is_slip_for(&stem, "tuning")
        })
    };
    match found
        .find(is_slip)
        .filter(|_| files::own_tuning(folder).is_none())
    {
        Some(name) => Err(
            message!("error-misspelt-file", name, meant = files::OWN_TUNING).at(folder.display()),
        ),
        None => Ok(()),
    }
}

/// A tuning that has been read, and not yet applied.
pub struct TuningFile {
    pub path: PathBuf,
    saved: SavedTuning,
}

impl TuningFile {
    /// Reads a tuning. Refuses one that is for a ruleset whose tunings do not apply to `rules`.
    pub fn open(rules: Rules, path: &Path, games: &Games) -> Result<Self> {
        let file = Self::open_any(path, games)?;
        if file.is_whole() && !file.suits(rules) {
            let (rules, own) = (file.saved.rules.trim(), rules.name);
            return Err(message!("error-tuning-of-other-rules", rules, own).at(path.display()));
        }
        Ok(file)
    }

    pub fn open_any(path: &Path, games: &Games) -> Result<Self> {
        let mut saved = files::read(path, SavedTuning::parse)?;
        let known = games.rulesets();
        if !saved.rules.is_empty() && !known.is_empty() {
            former_names::refuse_ruleset(&saved.rules)
                .and_then(|()| names::choose("ruleset", &saved.rules, &known))
                .at("rules")
                .at(path.display())?;
        }
        // A map's file is looked for beside the tuning first.
        if let Some(Value::String(map)) = saved.set.get_mut(map::KEY)
            && let Some(beside) = path
                .parent()
                .map(|folder| folder.join(&map))
                .filter(|file| files::is_file(file) || map::Map::is_level(file))
        {
            *map = beside.display().to_string();
        }
        Ok(Self {
            path: path.to_owned(),
            saved,
        })
    }

    /// Whether the tuning names its ruleset, and so holds all that differs from the defaults.
    pub fn is_whole(&self) -> bool {
        !self.saved.rules.is_empty()
    }

    /// Whether this tuning replaces the game's own tuning at `own`, instead of going on top of it.
    pub fn replaces(&self, own: &Path) -> bool {
        self.is_whole() || files::is_same(&self.path, own)
    }

    /// Whether the file is unedited since Duelyard saved it.
    pub fn is_saved(&self) -> bool {
        files::is_file(&self.path) && files::is_sealed(SEAL, &self.path)
    }

    /// The keys that this tuning sets and `other` does not.
    pub fn keys_not_in(&self, other: &Self) -> Vec<String> {
        let others =
            HashSet::<String>::from_iter(other.saved.set.keys().map(|key| names::fold(key)));
        let keys = self.saved.set.keys();
        keys.filter(|key| !others.contains(&names::fold(key)))
            .cloned()
            .collect()
    }

    /// Whether the tuning is meant for `rules`, judged by the ruleset that it names, or else by its keys.
    pub fn suits(&self, rules: Rules) -> bool {
        let tuning = rules.entrants.declared_defaults();
        let has_constant = |key: &String| match knobs::name_in(key) {
            Some(_) => tuning.knobs().is_some(),
            None => key.contains('.') || tuning.constant(key).is_ok(),
        };
        match self.is_whole() {
            true => suits(rules, &self.saved.rules),
            false => self.saved.set.keys().all(has_constant),
        }
    }

    /// The tuning's options for reading `catalogue`. They are for the user's own file, so an export gets none.
    pub fn reading_for(&self, catalogue: Option<&Path>) -> ReadOptions {
        let is_export =
            |path| RawTables::open(path, &default()).is_ok_and(|tables| tables.is_own_format());
        if self.saved.read.is_default() || catalogue.is_some_and(is_export) {
            default()
        } else {
            self.saved.read.clone()
        }
    }

    /// Applies the file's settings in order.
    pub fn apply(&self, design: &mut Design, warnings: &mut Warnings) -> Result<()> {
        if let Some(change) = self.saved.change_since.clone() {
            warnings.add(change.at(self.path.display()));
        }
        let settings = self
            .saved
            .set
            .iter()
            .map(|(key, value)| setting(key, value));
        let settings: Result<Vec<_>> = settings.collect();
        settings
            .and_then(|settings| design.apply(&settings, warnings))
            .at(self.path.display())
    }
}

impl SavedTuning {
    fn parse(text: &str) -> Result<Self> {
        let file: Value = files::parse_json(text)?;
        let has_header = ["format", "version", "set"]
            .iter()
            .any(|field| file.get(field).is_some());
        Ok(match file {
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
                    rules: String::new(),
                    read,
                    set,
                    change_since: None,
                }
            }
            Value::Object(ref fields) => {
                let version = FORMAT.check(&file)?;
                let mut saved: Self = files::parse_json(text)?;
                saved.change_since = former_names::change_since(version, &saved.rules);
                saved.rules = former_names::ruleset_in(version, &saved.rules).to_owned();
                // A setting outside `set`, or a misspelt `read`, would be silently ignored.
                let is_stray = |(field, value): &(&String, &Value)| {
                    !["version", "set", READ].contains(&field.as_str())
                        && !field.starts_with('#')
                        && !value.is_string()
                };
                if let Some((field, _)) = fields.iter().find(is_stray) {
                    bail!("error-stray-tuning-field", field);
                }
                saved
            }
            _ => bail!("error-tuning-not-an-object"),
        })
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

/// Whether a tuning that names the ruleset `named` applies to `rules`.
pub fn suits(rules: Rules, named: &str) -> bool {
    let mut own = [rules.name].into_iter().chain(rules.includes);
    own.any(|own| names::is_same_key(own, named))
}
