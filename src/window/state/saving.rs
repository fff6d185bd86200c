//! The window's saves, and whether one could succeed before it is offered.

use std::path::Path;

use bevy::prelude::*;

use super::{
    file_jobs::{Export, FileJob, use_map},
    game_file,
    my_box::MyBox,
    notices,
    opening::OpenFiles,
    picture,
    playback::Prediction,
    sample,
    session::Session,
    settings::Preferences,
    sharing,
    test_file::OpenTests,
    watcher::{self, Watches},
};
use crate::{
    args::shared_command_line,
    data::{export, files::Destination},
    lab::report::Exporting,
    sim::{Map, apply, replay, tuning_file},
    text::{Result, Warnings, message},
};

/// A destination that refuses to overwrite any open file, but for a tuning or a map saved over itself.
pub fn destination(world: &World, job: FileJob, path: &Path) -> Destination {
    let session = world.resource::<Session>();
    let mut to = world.resource::<OpenFiles>().destination(path);
    let exports_tuning = world
        .get_resource::<Export>()
        .is_some_and(|export| export.is_tuning);
    if !(job == FileJob::SaveTuning || (job == FileJob::Export && exports_tuning)) {
        let catalogue = session.game.catalogue_path.as_deref();
        to = to.sparing(world.resource::<Watches>().tuning());
        to = to.sparing(catalogue.and_then(tuning_file::in_folder_of));
    }
    if job != FileJob::SaveMap {
        to = to.sparing(session.design.tuning.map().and_then(Map::path));
    }
    let tests = world.get_resource::<OpenTests>();
    to.sparing(tests.map(|tests| &tests.0.path))
        .sparing(world.resource::<MyBox>().file())
}

/// Refuses a path that this job could not save to, even if the user agreed to replace what is there.
pub fn check_possible(world: &World, job: FileJob, path: &Path) -> Result<()> {
    let to = &destination(world, job, path).forced(true);
    match (job, world.get_resource::<Export>()) {
        (FileJob::SaveCatalogueCopy, _) => {
            let own = world.resource::<Session>().game.catalogue_path.clone();
            return apply::check_possible(&own.unwrap_or_default(), to);
        }
        (FileJob::SaveGameAs, _)
            if export::form(to).is_err()
                && let Some(own) = &world.resource::<Session>().game.catalogue_path =>
        {
            return apply::check_possible(own, to);
        }
        _ if job.writes_game() => return export::check_possible(to),
        (FileJob::SaveView | FileJob::SaveFilm, _) => return picture::check_destination(to),
        (FileJob::SaveMap, _) => Map::check_name(to)?,
        (FileJob::Export, Some(export)) => (export.check_name)(to)?,
        _ => {}
    }
    to.check_possible()
}

/// Does a job that saves.
pub fn save(
    world: &mut World,
    job: FileJob,
    to: &Destination,
    warnings: &mut Warnings,
) -> Result<()> {
    let session = world.resource::<Session>();
    let design = &session.design;
    let dialect = world.resource::<Preferences>().dialect();
    match job {
        FileJob::NewGame(sample) => return sample::start_game(world, sample, to, warnings),
        FileJob::SaveGameAs => return game_file::save_as(world, to, warnings),
        FileJob::SaveCatalogueCopy => game_file::save_copy(world, to, warnings)?,
        FileJob::ExportCatalogue => {
            game_file::check_sound(session)?;
            tuning_file::export_game(design, to, dialect, warnings)?;
        }
        FileJob::SaveTuning => {
            session.check_tables_saved()?;
            tuning_file::save(to, design)?;
            watcher::watch_tuning(world, Some(&to.path));
        }
        FileJob::SaveMap => {
            let layout = design.tuning.map().and_then(Map::layout);
            Map::save(layout.ok_or(message!("map-none-to-save"))?, to)?;
            use_map(world, &to.path, warnings)?;
        }
        FileJob::SaveReplay => replay::save(
            to,
            world.resource(),
            world.resource::<Prediction>().finished_log()?,
        )?,
        // A capture takes some frames, and posts its own notice when it is done.
        FileJob::SaveView | FileJob::SaveFilm => return picture::ask(world, to),
        FileJob::Export => {
            if let Some(Export { save, command, .. }) = world.get_resource() {
                let words = command.clone().map(|one| sharing::lab_command(world, one));
                let command = words
                    .and_then(Result::ok)
                    .as_deref()
                    .map(shared_command_line);
                save(to, &Exporting { dialect, command })?;
            }
        }
        // The other jobs only read.
        _ => return Ok(()),
    }
    notices::post_saved(world, &to.path);
    Ok(())
}
