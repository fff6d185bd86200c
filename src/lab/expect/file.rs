//! A designer's test file: TOML, whose paths are relative to itself.

use std::path::{Path, PathBuf};

use bevy::utils::default;
use serde::Deserialize;
use toml::{Spanned, Table, Value};

use crate::{
    data::{files, former_names, names, number},
    lab::Filter,
    sim::{InputFiles, Setting, Sides, Spend, spend::SPEND},
    text::{At, Language, Message, Result, Warnings, bail, message},
};

/// The current version of the format. A file that gives no version has version 1.
const VERSION: u32 = 2;

const KEYS: [&str; 13] = [
    "catalogue",
    "version",
    "rules",
    "preset",
    "tuning",
    "map",
    "set",
    "spend",
    "only",
    "where",
    "seed",
    "most_runs",
    "expect",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TestFile {
    pub path: PathBuf,
    pub catalogue: Option<PathBuf>,
    version: u32,
    /// The ruleset's name as the file spells it. [`Self::rules`] gives the one to use.
    rules: Option<String>,
    pub presets: Vec<String>,
    pub tuning: Option<PathBuf>,
    pub map: Option<String>,
    pub settings: Vec<Setting>,
    /// The spend of the rules about the roster. It says how the game is tested, and so is none of its settings.
    pub spend: Option<Spend>,
    pub filter: Filter,
    pub seed: Option<u64>,
    /// The most runs to play of any one pairing.
    pub most_runs: Option<u64>,
    pub expectations: Vec<Expectation>,
}

/// One `[[expect]]` table of a test file.
#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    pub name: String,
    /// The table's line number and name, for error messages.
    pub place: Message,
    pub about: About,
    /// Settings for this table alone, applied after the file's own.
    pub settings: Vec<Setting>,
    /// Each measure, with its bounds as they are written.
    pub bounds: Vec<(String, [String; 2])>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum About {
    Roster,
    Fight(Sides<String>),
    /// The fight of the game's scenario with this name.
    Scenario(String),
    /// Each member of a party, by itself.
    Each(String),
    /// A party as a whole.
    Group(String),
    /// One party against another, at equal spend where they have costs.
    Between(Sides<String>),
}

/// The `[[expect]]` tables with their spans, parsed only to find the line on which each starts.
#[derive(Default, Deserialize)]
struct Places {
    #[serde(default, alias = "Expect", alias = "EXPECT")]
    expect: Vec<Spanned<Table>>,
}

impl TestFile {
    pub fn open(path: &Path) -> Result<Self> {
        files::read(path, |text| Self::parse(text, path))
    }

    /// The ruleset that the file names, or else the one that the tuning or the catalogue in `sources` is for.
    pub fn rules(&self, sources: &InputFiles, warnings: &mut Warnings) -> Option<String> {
        if self.rules.is_none()
            && let Some(rules) = sources.rules_of_tuning()
        {
            return Some(rules.to_owned());
        }
        let of_catalogue = || Some(sources.games.rules_for(sources.catalogue.as_ref()?));
        let named = self.rules.as_deref().or_else(of_catalogue)?;
        let rules = former_names::ruleset_in(self.version, named);
        let renamed = || {
            (rules != named).then(|| message!("test-former-name", named, rules, version = VERSION))
        };
        if let Some(note) = former_names::change_since(self.version, named).or_else(renamed) {
            warnings.add(note.at(self.path.display()));
        }
        Some(rules.to_owned())
    }

    fn parse(text: &str, path: &Path) -> Result<Self> {
        let breaks = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
        let line_of = |at: usize| {
            let line = 1 + breaks.partition_point(|&end| end < at);
            message!("place-line", line)
        };
        let table: Table = toml::from_str(text).map_err(|error| {
            let cause = message!("test-not-toml", cause = error.message().trim());
            cause.at(line_of(error.span().unwrap_or_default().start))
        })?;

        let mut file = Self {
            path: path.to_owned(),
            version: 1,
            ..default()
        };
        for (key, value) in &table {
            file.read(key, value).at(key)?;
        }
        if file.version == 1
            && let Some(rules) = former_names::take_ruleset_from(&mut file.presets)
        {
            file.rules = Some(rules.to_owned());
        }
        let tables = toml::from_str::<Places>(text).unwrap_or_default().expect;
        let expectations = tables
            .iter()
            .map(|table| Expectation::parse(table.get_ref(), line_of(table.span().start)));
        file.expectations = expectations.collect::<Result<_>>()?;
        if file.version == 1 {
            file.respell_fighters();
        }
        if file.expectations.is_empty() {
            bail!("test-expects-nothing");
        }
        Ok(file)
    }

    /// Reads one of the keys at the top of the file.
    fn read(&mut self, key: &str, value: &Value) -> Result<()> {
        let folder = self.path.parent().unwrap_or(&self.path);
        let path = || text_of(value).map(|name| folder.join(name));
        let whole = |least| number::parse_whole(&text_of(value)?, least..=u32::MAX);
        let is_tables = |all: &Vec<Value>| all.iter().all(Value::is_table);
        let key = match &*names::fold(key) {
            "catalog" => "catalogue",
            _ => KEYS[names::choose("key", key, &KEYS)?],
        };
        match key {
            "catalogue" => self.catalogue = Some(path()?),
            "version" => match whole(1)? {
                version @ ..=VERSION => self.version = version,
                version => bail!("error-newer-version", version, known = VERSION),
            },
            "rules" => self.rules = Some(text_of(value)?),
            "preset" => self.presets = texts_of(value)?,
            "tuning" => self.tuning = Some(path()?),
            // A map is a file, or else one of the built-in ones.
            "map" if files::is_file(&path()?) => self.map = Some(path()?.display().to_string()),
            "map" => self.map = Some(text_of(value)?),
            "set" => self.settings.extend(settings_of(value)?),
            "spend" => self.spend = Some(text_of(value)?.parse()?),
            "only" => self.filter.only = Filter::of_list(&texts_of(value)?.join(",")).only,
            "where" => self.filter.conditions.extend(texts_of(value)?),
            "seed" => self.seed = Some(whole(0)?.into()),
            "most_runs" => self.most_runs = Some(whole(2)?.into()),
            _ if value.as_array().is_some_and(is_tables) => {}
            _ => bail!("test-expect-is-a-list"),
        }
        Ok(())
    }

    /// Gives the fighter strings of a file of version 1 their present spelling.
    fn respell_fighters(&mut self) {
        let all = self.expectations.iter_mut();
        let fights = all.flat_map(|one| match &mut one.about {
            About::Fight(fighters) => &mut fighters[..],
            _ => &mut [],
        });
        for text in self.filter.only.iter_mut().chain(fights) {
            *text = former_names::fighter_in_file(text);
        }
    }
}

impl Expectation {
    fn parse(table: &Table, line: Message) -> Result<Self> {
        let checked = |name: String| names::check(&name).map(|()| name);
        let name = table.iter().find(|(key, _)| names::fold(key) == "name");
        let name = name.map(|(_, name)| text_of(name).and_then(checked));
        let name = name.transpose().at("name").at(line.clone())?;
        let mut one = Self {
            place: name.as_ref().map_or(line.clone(), |name| {
                message!("place-row", row = line.clone(), name)
            }),
            name: name.unwrap_or_else(|| line.in_language(Language::English)),
            about: About::Roster,
            settings: Vec::new(),
            bounds: Vec::new(),
        };
        for (key, value) in table {
            one.read(key, value).at(key).at(one.place.clone())?;
        }
        if one.bounds.is_empty() {
            return Err(message!("test-no-bounds").at(one.place));
        }
        Ok(one)
    }

    fn read(&mut self, key: &str, value: &Value) -> Result<()> {
        let about = match &*names::fold(key) {
            "name" => return Ok(()),
            "set" => return settings_of(value).map(|settings| self.settings.extend(settings)),
            "spend" => {
                return text_of(value).map(|spend| self.settings.push(Setting::new(SPEND, spend)));
            }
            "between" => About::Between(
                texts_of(value)?
                    .try_into()
                    .or_else(|_| bail!("test-two-parties"))?,
            ),
            "fight" => About::Fight(
                texts_of(value)?
                    .try_into()
                    .or_else(|_| bail!("test-two-fighters"))?,
            ),
            "scenario" => About::Scenario(text_of(value)?),
            "each" => About::Each(text_of(value)?),
            "group" => About::Group(text_of(value)?),
            _ => {
                for (key, value) in flattened(key, value) {
                    let Ok(bounds) = texts_of(value)?.try_into() else {
                        bail!(
                            "test-not-bounds",
                            keys = "name, set, spend, fight, scenario, between, each, group"
                        );
                    };
                    self.bounds.push((key, bounds));
                }
                return Ok(());
            }
        };
        match std::mem::replace(&mut self.about, about) {
            About::Roster => Ok(()),
            _ => bail!("test-one-subject"),
        }
    }
}

/// Flattens nested tables to dotted keys, since TOML reads `a.tiles_walked = …` as a table in a table.
fn flattened<'a>(key: &str, value: &'a Value) -> Vec<(String, &'a Value)> {
    match value {
        Value::Table(table) => table
            .iter()
            .flat_map(|(inner, value)| flattened(&format!("{key}.{inner}"), value))
            .collect(),
        _ => vec![(key.to_owned(), value)],
    }
}

fn text_of(value: &Value) -> Result<String> {
    Ok(match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        Value::Boolean(switch) => switch.to_string(),
        _ => bail!("test-not-one-value"),
    })
}

/// The items of a TOML array as text. A single value counts as a list of one.
fn texts_of(value: &Value) -> Result<Vec<String>> {
    match value {
        Value::Array(items) => items.iter().map(text_of).collect(),
        _ => Ok(vec![text_of(value)?]),
    }
}

/// Reads settings that are written as `["level=50"]` or as `{ level = 50 }`.
fn settings_of(value: &Value) -> Result<Vec<Setting>> {
    let Value::Table(table) = value else {
        return texts_of(value)?.iter().map(|text| text.parse()).collect();
    };
    let pairs = table.iter().flat_map(|(key, value)| flattened(key, value));
    pairs
        .map(|(key, value)| Ok(Setting::new(key.to_lowercase(), texts_of(value)?.join("/"))))
        .collect()
}
