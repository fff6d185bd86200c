//! The designer's test file that is open.

use std::path::Path;

use bevy::prelude::*;

use super::{
    catalogues,
    file_jobs::{FileJob, pass_to},
    lab_options::LabOptions,
    opening::{self, FightRequest, Rulesets},
    playback::Playback,
    tab::{RosterChoice, Tab},
};
use crate::{
    data::names,
    lab::expect::TestFile,
    sim::{InputFiles, Rules, Seed, Setting},
    text::{At, Result, Warnings},
};

pub const TAB: Tab = Tab {
    roster: RosterChoice::None,
    has_spend: false,
    ..Tab::new("tests")
};

#[derive(Resource)]
pub struct OpenTests(pub TestFile);

/// Reads the test file again, and leaves the design as it is.
pub fn reload(world: &mut World, path: &Path) -> Result<()> {
    world.insert_resource(OpenTests(TestFile::open(path)?));
    Ok(())
}

/// Opens a test file, and loads the design that it names into the panel, where its rules are tested. The
/// other tabs take its spend, so that their figures are comparable.
pub fn open(world: &mut World, path: &Path, warnings: &mut Warnings) -> Result<()> {
    let file = TestFile::open(path)?;
    let sources = InputFiles {
        presets: file.presets.clone(),
        tuning: file.tuning.clone(),
        map: file.map.clone(),
        settings: file.settings.iter().map(Setting::to_string).collect(),
        ..opening::sources(world, file.catalogue.clone())
    };
    let named = file.rules(&sources, warnings);
    let in_use = world.resource::<Rules>().name;
    let rules = named.as_deref().unwrap_or(in_use);
    if file.catalogue.is_some() {
        // With a seed the request is for just this design, and not for the game as it was left.
        let mut request = FightRequest::new(rules, sources);
        request.seed = Some(Seed::single(file.seed.unwrap_or_default()));
        let opening = world.resource::<Rulesets>().read(request, warnings);
        opening.at(path.display())?(world);
    } else if names::is_same_key(rules, in_use) {
        catalogues::retune(world, sources, warnings).at(path.display())?;
    } else {
        return pass_to(rules, world, FileJob::OpenTests, path, warnings).at(path.display());
    }
    world.resource_mut::<LabOptions>().spend = file.spend;
    world.insert_resource(OpenTests(file));
    world.resource_mut::<Playback>().paused = true;
    world.insert_resource(TAB);
    Ok(())
}
