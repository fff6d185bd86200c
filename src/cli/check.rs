//! `duelyard check`: what a file holds, and what is wrong or odd in it.

use std::path::Path;

use serde_json::{Value, json};

use super::{
    args::Options,
    lab,
    lab_args::Work,
    output::{self, Style},
    replay::Verify,
    table, warned,
};
use crate::{
    battle::{
        Ruleset, Sources,
        owned::{self, Owned},
        replay::{self, ReplayFile},
        row, tuning_file,
    },
    error::Result,
    files,
    lab::audit,
    rules::{self, Job},
};

/// With no file, checks the catalogue in use.
pub fn run(file: Option<&Path>, work: &Work, options: &Options) -> Result<()> {
    let mut sources = options.sources();
    let contents = file
        .map(|path| files::read(path, files::parse_json::<Value>))
        .transpose()?
        .unwrap_or_default();
    // A tuning written by hand has no header, and nothing in it that could be a creature.
    let is_flat = |value: &Value| {
        !value.is_object()
            && value
                .as_array()
                .is_none_or(|items| items.iter().all(Value::is_number))
    };
    let is_bare_tuning = contents
        .as_object()
        .is_some_and(|fields| !fields.contains_key("creatures") && fields.values().all(is_flat));
    match file {
        Some(path) if contents["format"] == replay::FORMAT.name => {
            let file = ReplayFile::open(path, rules::NAMES)?;
            rules::dispatch(
                &file.rules,
                Verify {
                    file: &file,
                    style: options.style(),
                    steps: false,
                },
            )
        }
        Some(path) if contents["format"] == tuning_file::FORMAT.name || is_bare_tuning => {
            sources.tuning = Some(path.to_owned());
            let named = options.rules.as_deref().or(contents["rules"]
                .as_str()
                .filter(|rules| rules::NAMES.contains(rules)));
            rules::dispatch(
                named.unwrap_or(options.rules()),
                CheckTuning {
                    sources,
                    style: options.style(),
                },
            )
        }
        Some(path) if contents["format"] == owned::FORMAT.name => rules::dispatch(
            options.rules(),
            CheckBox {
                owned: Owned::read(path)?,
                options,
            },
        ),
        _ => {
            drop(contents);
            sources.catalogue = file.map(Path::to_owned).or(sources.catalogue);
            rules::dispatch(
                options.rules(),
                CheckCatalogue {
                    sources,
                    work,
                    options,
                },
            )
        }
    }
}

struct CheckTuning {
    sources: Sources,
    style: Style,
}

impl Job for CheckTuning {
    type Output = ();

    fn run<R: Ruleset>(self) -> Result<()> {
        let settings = warned(|warnings| self.sources.open::<R>(warnings))?.settings();
        let rows: Vec<_> = settings
            .iter()
            .map(|setting| row! { "key": setting.key, "value": setting.value })
            .collect();
        match self.style {
            Style::Json => output::json(&json!({"rules": R::NAME, "settings": rows})),
            Style::Csv => table::print(&rows, self.style),
            Style::Text => {
                let lines: String = settings
                    .iter()
                    .map(|setting| format!("{setting}\n"))
                    .collect();
                output::print(format_args!(
                    "A valid tuning for {}. Settings that differ from the default: {}\n{lines}",
                    R::NAME,
                    rows.len()
                ))
            }
        }
    }
}

struct CheckBox<'a> {
    owned: Owned,
    options: &'a Options,
}

impl Job for CheckBox<'_> {
    type Output = ();

    fn run<R: Ruleset>(self) -> Result<()> {
        let design = warned(|warnings| self.options.sources().open::<R>(warnings))?;
        super::owned::list(&self.owned, &design, self.options.style())
    }
}

struct CheckCatalogue<'a> {
    sources: Sources,
    work: &'a Work,
    options: &'a Options,
}

impl Job for CheckCatalogue<'_> {
    type Output = ();

    fn run<R: Ruleset>(self) -> Result<()> {
        lab::report(&self.work.how_many, self.options, |batch, warnings| {
            audit::play(
                &self.sources.open::<R>(warnings)?,
                &self.work.roster::<R>()?,
                batch,
                warnings,
            )
        })
    }
}
