//! `duelyard check`: what a file holds, and what is wrong or odd in it.

use std::path::Path;

use serde_json::json;

use super::{
    lab,
    output::{self, Style},
    replay::Verify,
    table, warned,
};
use crate::{
    args::{Options, lab::Work},
    data::row,
    games::{self, Job},
    lab::audit,
    sim::{
        FileKind, FullRuleset, InputFiles, Ruleset, creature_box::CreatureBox, replay::ReplayFile,
    },
    text::Result,
};

/// With no file, checks the catalogue in use.
pub fn run(file: Option<&Path>, work: &Work, options: &Options) -> Result<()> {
    let mut sources = options.sources();
    match file
        .map(|path| FileKind::of(path).map(|kind| (path, kind)))
        .transpose()?
    {
        Some((path, FileKind::Replay)) => {
            let file = ReplayFile::open(path, games::NAMES)?;
            games::dispatch(
                &file.rules,
                Verify {
                    file: &file,
                    style: options.style(),
                    steps: false,
                },
            )
        }
        Some((path, FileKind::Tuning(named))) => {
            sources.tuning = Some(path.to_owned());
            let named = options.rules.as_deref().or(named
                .as_deref()
                .filter(|rules| games::NAMES.contains(rules)));
            games::dispatch(
                named.unwrap_or(options.rules()),
                CheckTuning {
                    sources,
                    style: options.style(),
                },
            )
        }
        Some((path, FileKind::Box)) => games::dispatch(
            options.rules(),
            CheckBox {
                owned: CreatureBox::read(path)?,
                options,
            },
        ),
        Some((_, FileKind::Catalogue)) | None => {
            sources.catalogue = file.map(Path::to_owned).or(sources.catalogue);
            games::dispatch(
                options.rules_for(sources.catalogue.as_deref()),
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
    sources: InputFiles,
    style: Style,
}

impl Job for CheckTuning {
    type Output = ();

    fn run<R: FullRuleset>(self) -> Result<()> {
        let settings = warned(|warnings| self.sources.open::<R>(warnings))?.settings();
        let rows: Vec<_> = settings
            .iter()
            .map(|setting| row! { "key": setting.key, "value": setting.value })
            .collect();
        match self.style {
            Style::Json => output::json(&json!({"rules": R::NAME, "settings": rows})),
            Style::Csv(_) => table::print(&rows, self.style),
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
    owned: CreatureBox,
    options: &'a Options,
}

impl Job for CheckBox<'_> {
    type Output = ();

    fn run<R: FullRuleset>(self) -> Result<()> {
        let design = warned(|warnings| self.options.sources().open::<R>(warnings))?;
        super::creature_box::list(&self.owned, &design, self.options.style())
    }
}

struct CheckCatalogue<'a> {
    sources: InputFiles,
    work: &'a Work,
    options: &'a Options,
}

impl Job for CheckCatalogue<'_> {
    type Output = ();

    fn run<R: FullRuleset>(self) -> Result<()> {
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
