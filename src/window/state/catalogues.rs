//! Opening a catalogue, and choosing which of its columns to read.

use std::path::{Path, PathBuf};

use super::{
    StateView, editing,
    file_jobs::{FileJob, pass_to},
    file_prompt::FilePrompt,
    notices::{self, Tone},
    opening::{self, OpenFiles, Rulesets},
    session::{Session, file_name},
    settings::Preferences,
};
use crate::{
    data::{
        files::FileVersion,
        raw::{self, Preview, ReadOptions},
    },
    sim::{InputFiles, prelude::*, tuning_file::TuningFile},
};

/// A catalogue that is shown to the user before it is opened.
pub struct ColumnChoice {
    pub path: PathBuf,
    pub options: ReadOptions,
    pub preview: Preview,
}

/// Opens a file whose layout is known, and shows any other so that the user can say what it is.
pub fn open_or_show<V: StateView>(
    world: &mut World,
    path: &Path,
    warnings: &mut Warnings,
) -> Result<()> {
    // One table of a folder stands for all of it.
    let path = raw::whole_folder(path).unwrap_or(path);
    let remembered = world.resource::<Preferences>().reading(path).cloned();
    let (games, session) = (
        world.resource::<Games>().clone(),
        world.resource::<Session<V>>(),
    );
    // With no catalogue open, any options are a tuning's, and are meant for the next.
    let waiting = session
        .catalogue_path
        .is_none()
        .then(|| session.design.reading.clone());
    let own_rules = games.rules_for(path).map(|rules| games.newest(rules));
    let is_known = remembered.is_some() || own_rules.is_some();
    let options = remembered.or(waiting).unwrap_or_default();
    let reads = V::Catalogue::read(path, &options, &games, &mut default()).is_ok();
    let rulesets = world.resource::<Rulesets>();
    let other =
        (!reads).then(|| own_rules.or_else(|| rulesets.default_if_it_reads(path, &options)));
    match other
        .flatten()
        .filter(|&rules| games.game_of(rules) != Some(V::Catalogue::GAME))
    {
        Some(rules) => pass_to(rules, world, FileJob::Open, path, warnings),
        None if reads && is_known => open::<V>(world, path, options, warnings),
        None => show::<V>(world, path, options),
    }
}

pub fn show<V: StateView>(world: &mut World, path: &Path, options: ReadOptions) -> Result<()> {
    let (path, preview) = (
        path.to_owned(),
        Preview::of::<V::Catalogue>(path, &options)?,
    );
    world.resource_mut::<FilePrompt>().columns = Some(ColumnChoice {
        path,
        options,
        preview,
    });
    Ok(())
}

/// It keeps the constants. If the file is the one in use, it keeps Undo, and whichever what-ifs still apply.
pub fn open<V: StateView>(
    world: &mut World,
    path: &Path,
    reading: ReadOptions,
    warnings: &mut Warnings,
) -> Result<()> {
    let version = FileVersion::of(path);
    let sources = InputFiles {
        reading,
        ..opening::sources(world, Some(path.to_owned()))
    };
    let mut opened = sources.open::<V>(warnings)?;
    let session = world.resource::<Session<V>>();
    let is_reload = session.catalogue_path.as_deref() == Some(path);
    if is_reload {
        opened = editing::carried_over(&session.design, opened, warnings);
    } else {
        opened.tuning = session.design.tuning.clone();
    }
    editing::adopt(world, opened, warnings)?;
    let mut session = world.resource_mut::<Session<V>>();
    (session.catalogue_path, session.version) = (Some(path.to_owned()), version);
    if !is_reload {
        session.history = default();
    }
    note_open::<V>(world);
    notices::post(
        world,
        Tone::Done,
        t!("catalogue-loaded", file = file_name(path)),
    );
    Ok(())
}

/// Makes the session's catalogue that of its whole game, and remembers how it was read.
pub fn note_open<V: StateView>(world: &mut World) {
    let session = world.resource::<Session<V>>();
    if let Some(path) = session.catalogue_path.clone() {
        let reading = session.design.reading.clone();
        world.resource_mut::<Preferences>().remember(&path, reading);
        world
            .resource_mut::<OpenFiles>()
            .catalogues
            .insert(V::Catalogue::GAME, path);
    }
}

/// Reads the catalogue in use as a tuning says.
pub fn follow_tuning<V: StateView>(
    world: &mut World,
    tuning: &TuningFile,
    warnings: &mut Warnings,
) -> Result<()> {
    let mut session = world.resource_mut::<Session<V>>();
    let path = session.catalogue_path.clone();
    let reading = tuning
        .reading_for(path.as_deref())
        .over(&session.design.reading);
    match path {
        Some(path) if reading != session.design.reading => {
            return open::<V>(world, &path, reading, warnings);
        }
        _ => session.design.reading = reading,
    }
    Ok(())
}
