//! The designer's test file that is open.

use std::path::Path;

use super::{
    StateView, catalogues,
    editing::redesign,
    file_jobs::{FileJob, pass_to},
    orders::Order,
    session::Session,
    tab::{RosterChoice, Tab},
};
use crate::{
    lab::expect::TestFile,
    sim::{FileKind, InputFiles, prelude::*, tuning_file::TuningFile},
};

pub const TAB: Tab = Tab {
    roster: RosterChoice::None,
    ..Tab::new("tests")
};

#[derive(Resource)]
pub struct OpenTests(pub TestFile);

/// Reads the rules, and leaves the design as it is.
pub fn reload(world: &mut World, path: &Path) -> Result<()> {
    world.insert_resource(OpenTests(TestFile::open(path)?));
    Ok(())
}

/// Also takes the design that the file names into the panel, where its rules are then tested.
pub fn open<V: StateView>(world: &mut World, path: &Path, warnings: &mut Warnings) -> Result<()> {
    let file = TestFile::open(path)?;
    let of_tuning = || FileKind::rules_of_tuning(file.tuning.as_ref()?);
    let named = file.rules.clone().or_else(of_tuning);
    let of_preset = world
        .resource::<Games>()
        .rules_of_presets(named.as_deref(), &file.presets);
    if let Some(rules) = of_preset
        .map(String::from)
        .or(named)
        .filter(|rules| !rules.eq_ignore_ascii_case(V::NAME))
    {
        return pass_to(&rules, world, FileJob::OpenTests, path, warnings).at(path.display());
    }
    if let Some(catalogue) = &file.catalogue {
        let tuning = file
            .tuning
            .as_deref()
            .map(TuningFile::open::<V>)
            .transpose()?;
        let reading = tuning.map(|tuning| tuning.reading_for(Some(catalogue)));
        catalogues::open::<V>(world, catalogue, reading.unwrap_or_default(), warnings)?;
    }
    let plain = world.resource::<Session<V>>().design.plain();
    let sources = InputFiles {
        games: world.resource::<Games>().clone(),
        presets: file.presets.clone(),
        tuning: file.tuning.clone(),
        map: file.map.clone(),
        settings: file.settings.iter().map(Setting::to_string).collect(),
        ..default()
    };
    let mut design = sources.tune(plain.clone(), warnings).at(path.display())?;
    design.box_file = plain.box_file;
    redesign(world, design, None, warnings)?;
    world.insert_resource(OpenTests(file));
    world.write_message(Order::Show(TAB));
    Ok(())
}
