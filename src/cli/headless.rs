//! The commands that any ruleset has, and that need only its design.

use std::path::Path;

use super::{constants, creature_box, fight, lab, list, open, output, table, warned};
use crate::{
    args::{Headless, Options, Style},
    data::row,
    lab::report,
    sim::{Design, Rules, Side, apply, tuning_file},
    text::{At, Result, message, t},
};

pub fn run(rules: Rules, command: &Headless, options: &Options) -> Result<()> {
    let design = open(rules, options)?;
    let style = options.style();
    match command {
        Headless::Fight(fight) => fight::run(fight, &design, options),
        Headless::Show { fighter } => show(fighter, &design, options),
        Headless::Box { change } => creature_box::run(change.as_ref(), &design, options),
        Headless::Export { path } => {
            let to = &options.destination(path);
            let written = warned(|warnings| {
                tuning_file::export_game(&design, to, options.dialect(), warnings)
            })?;
            let row = |(name, rows)| row! { "name": name, "rows": rows };
            table::print(&Vec::from_iter(written.into_iter().map(row)), style)
        }
        Headless::Apply { out, .. } => write_back(&design, out, options),
        Headless::List(list) => list::run(list, &design, style),
        Headless::Lab(tool) => lab::run(tool, &design, options),
        Headless::Constants => constants::run(&design.tuning, &design.defaults(), style),
    }
}

fn show(fighter: &str, design: &Design, options: &Options) -> Result<()> {
    let is_for_b = |setting: &String| setting.trim().to_lowercase().starts_with("b.");
    // What does not suit side A may still suit side B, as a pack does.
    let spec = match design.spec(fighter, Side::A) {
        Err(error) => design.spec(fighter, Side::B).map_err(|_| error)?,
        Ok(_) if options.set.iter().any(is_for_b) => {
            return Err(message!("cli-show-side-b").into()).at_option("set");
        }
        Ok(spec) => spec,
    };
    let entrant = warned(|warnings| design.entrant(&spec, warnings))?;
    let card = design.rules.describe().card(&entrant, &design.tuning);
    output::record(&card, options.style())
}

fn write_back(design: &Design, out: &Path, options: &Options) -> Result<()> {
    let path = options.catalogue.clone().unwrap_or_default();
    let to = options.destination(out);
    let written = warned(|warnings| apply::save(design, &path, &to, &options.games, warnings))?;
    match options.style() {
        Style::Text => {
            output::print(t!("apply-done", count = written.len(), file = out.display()) + "\n")
        }
        style => table::print(&Vec::from_iter(written.iter().map(report::flatten)), style),
    }
}
