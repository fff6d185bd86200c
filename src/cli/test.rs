//! `duelyard test`: a designer's rules, for their CI.

use std::path::Path;

use bevy::utils::default;

use super::{Commands, lab, progress::watched, warned};
use crate::{
    args::{Options, lab::HowMany},
    lab::expect::{self, TestFile},
    sim::{Design, Setting},
    text::{At, Error, ErrorKind, Result},
};

/// A test file, with the game that it is about.
pub struct Tested {
    pub file: TestFile,
    /// The command's options, with the file's own where it gives none.
    pub options: Options,
    /// The design with the file's settings, and then the command's.
    pub design: Design,
    /// The design with only the command's settings, which is what a saved tuning begins from.
    pub untested: Design,
}

pub fn open(commands: &Commands, path: &Path, given: &Options) -> Result<Tested> {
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
    let rules = commands
        .rules(options.rules_of_any_game())
        .at(path.display())?;
    let mut sources = options.sources();
    let given: Result<Vec<Setting>> = std::mem::take(&mut sources.settings)
        .iter()
        .map(|text| text.parse())
        .collect();
    let given = given.at_option("set")?;
    let (design, plain) = warned(|warnings| {
        let plain = sources.open(rules, warnings)?;
        let design = plain
            .with(&file.settings, warnings)
            .at("set")
            .at(file.path.display())?;
        let design = file
            .at_own_spend(&design)?
            .with(&given, warnings)
            .at_option("set")?;
        Ok((design.at(sources.spend.unwrap_or(design.spend)), plain))
    })?;
    // The command's settings may need the file's, as a formula needs its knob.
    let untested = plain
        .with(&given, &mut default())
        .unwrap_or_else(|_| design.clone());
    Ok(Tested {
        file,
        options,
        design,
        untested,
    })
}

pub fn run(commands: &Commands, path: &Path, runs: Option<u64>, given: &Options) -> Result<()> {
    let Tested {
        file,
        options,
        design,
        ..
    } = &open(commands, path, given)?;
    let how_many = HowMany { runs, ..default() };
    let verdicts = watched(&how_many, options, |batch, warnings| {
        expect::play(file, design, batch, warnings)
    })?;
    let under = file.played_under(design);
    lab::print(&verdicts, &under, None, options)?;
    match verdicts.broken() {
        0 => Ok(()),
        _ => Err(Error::from(verdicts.summary()).of_kind(ErrorKind::BrokenRules)),
    }
}
