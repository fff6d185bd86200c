//! `duelyard check`: what a file holds, and what is wrong or odd in it.

use std::path::Path;

use serde_json::json;

use super::{Commands, lab, open, output, replay, table, warned};
use crate::{
    args::{Options, Style, lab::Work},
    data::row,
    lab::audit,
    sim::{Design, FileKind, Map, Setting, Side, Spend, creature_box::CreatureBox, map::Layout},
    text::{Result, t},
};

/// Checks `file`, which overrides the option of its kind. With no file, checks the catalogue in use.
pub fn run(commands: &Commands, file: Option<&Path>, work: &Work, options: &Options) -> Result<()> {
    let mut options = options.clone();
    let path = file.map(Path::to_owned);
    match file.zip(file.map(FileKind::of).transpose()?) {
        Some((path, FileKind::Replay)) => replay::run(commands, path, false, &options),
        Some((_, FileKind::Tuning(_))) => {
            options.tuning = path;
            tuning(&open(commands.rules(options.rules())?, &options)?, &options)
        }
        Some((path, FileKind::Box)) => {
            let rules = commands.rules(options.rules())?;
            let owned = CreatureBox::read(path, &options.games)?;
            super::creature_box::list(&owned, &open(rules, &options)?, &options)
        }
        Some((path, FileKind::Map)) => Map::read(path)?
            .layout()
            .map_or(Ok(()), |layout| map(layout, options.style())),
        Some((_, FileKind::Catalogue)) | None => {
            options.catalogue = path.or(options.catalogue);
            let rules = commands.rules(options.rules_of_any_game())?;
            catalogue(&open(rules, &options)?, work, &options)
        }
    }
}

fn map(layout: &Layout, style: Style) -> Result<()> {
    let ([width, height], is_mirrored) = (layout.size(), layout.is_mirrored());
    let [a, b] = Side::each(|side| layout.starts(side).len());
    let row = row! { "width": width, "height": height, "starts": [a, b], "mirrored": is_mirrored, "map": layout.rows() };
    match style {
        Style::Json => output::json(&row),
        Style::Csv(_) => table::print(&[row], style),
        Style::Text => {
            let verdict = t!("cli-valid-map", width, height, a, b, is_mirrored);
            output::print(format_args!("{verdict}\n{}\n", layout.rows().join("\n")))
        }
    }
}

fn tuning(design: &Design, options: &Options) -> Result<()> {
    let constants = design.tuning.changes_from(&design.defaults()).into_iter();
    let constants =
        constants.map(|(constant, value)| Setting::new(constant.key, value.for_sharing()));
    let settings = Vec::from_iter(constants.chain(design.other_settings()));
    let row = |setting: &Setting| row! { "key": setting.key, "value": setting.value };
    let (rules, rows) = (design.rules.name, Vec::from_iter(settings.iter().map(row)));
    match options.style() {
        Style::Json => output::json(&json!({"rules": rules, "settings": rows})),
        Style::Csv(_) => table::print(&rows, options.style()),
        Style::Text => {
            let verdict = t!("cli-valid-tuning", rules, count = rows.len());
            let lines = String::from_iter(settings.iter().map(|setting| format!("{setting}\n")));
            output::print(format_args!("{verdict}\n{lines}"))
        }
    }
}

fn catalogue(design: &Design, work: &Work, options: &Options) -> Result<()> {
    let subject = warned(|warnings| work.who.roster(design, &options.games, warnings))?;
    let design = warned(|warnings| subject.design(design, warnings))?;
    let under = subject.played_under(&design.at(Spend::Solo));
    lab::report(&under, &work.how_many, options, |batch, warnings| {
        audit::play(&design, &subject, batch, warnings)
    })
}
