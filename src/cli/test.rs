//! `duelyard test`: a designer's rules, for their CI.

use std::path::Path;

use bevy::utils::default;

use super::{Commands, lab, progress::watched, warned};
use crate::{
    args::{Options, lab::HowMany},
    lab::{
        Subject,
        expect::{self, TestFile},
    },
    sim::{Rules, Setting},
    text::{At, Error, ErrorKind, Result},
};

pub fn run(commands: &Commands, path: &Path, runs: Option<u64>, given: &Options) -> Result<()> {
    let (file, given) = (TestFile::open(path)?, given.clone());
    let mut options = Options {
        catalogue: given.catalogue.or(file.catalogue.clone()),
        tuning: given.tuning.or(file.tuning.clone()),
        map: given.map.or(file.map.clone()),
        seed: given.seed.or(file.seed),
        ..given
    };
    if options.preset.is_empty() {
        options.preset = file.presets.clone();
    }
    if options.rules.is_none() {
        options.rules = warned(|warnings| Ok(file.rules(&options.sources(), warnings)))?;
    }
    let rules = commands.rules(options.rules_of_any_game());
    play(rules.at(path.display())?, &file, runs, &options)
}

fn play(rules: Rules, file: &TestFile, runs: Option<u64>, options: &Options) -> Result<()> {
    let design = warned(|warnings| {
        let mut sources = options.sources();
        // The command's own settings go over the file's.
        let given = std::mem::take(&mut sources.settings);
        let given: Result<Vec<Setting>> = given.iter().map(|text| text.parse()).collect();
        let design = sources
            .open(rules, warnings)?
            .with(&file.settings, warnings);
        let design = design.at("set").at(file.path.display())?;
        given
            .and_then(|given| design.with(&given, warnings))
            .at_option("set")
    })?;
    let how_many = HowMany { runs, ..default() };
    let verdicts = watched(&how_many, options, |batch, warnings| {
        expect::play(file, &design, batch, warnings)
    })?;
    let under = Subject::Roster(file.filter.clone()).played_under(&design);
    lab::print(&verdicts, &under, None, options)?;
    match verdicts.broken() {
        0 => Ok(()),
        _ => Err(Error::from(verdicts.summary()).of_kind(ErrorKind::BrokenRules)),
    }
}
