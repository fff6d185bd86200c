//! Saving the open game into its own file or folder, or as another.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{
    catalogues, editing,
    file_jobs::FileJob,
    file_prompt::FilePrompt,
    memory::{Memory, SavedSession, absolute},
    notices,
    opening::{self, FightRequest, Rulesets},
    session::{Session, file_name},
    settings::Preferences,
};
use crate::{
    data::{
        Games, export,
        files::{self, Destination, FileVersion, Kind, csv},
        names,
        raw::{
            self,
            document::{FileContents, Stored, TextTable},
        },
    },
    sim::{
        AnySetup, Design, apply, scenario,
        tuning_file::{self, TuningFile},
    },
    text::{At, Result, Warnings, bail, message, t},
};

pub(super) fn plugin(app: &mut App) {
    // Not in `Last`, where Bevy may have looked at the window already, and would then take the new title for known.
    app.add_systems(
        PostUpdate,
        title_the_window.run_if(resource_exists_and_changed::<Session>),
    );
}

/// Shows the game's name in the title, with a star while it has unsaved changes.
fn title_the_window(session: Res<Session>, mut windows: Query<&mut Window>) {
    let star = if session.has_unsaved_work() { "*" } else { "" };
    let game = session
        .game
        .catalogue_path
        .as_deref()
        .map(files::shared_name);
    let game = game.unwrap_or_else(|| crate::text::term("rules", session.design.rules.name));
    let title = format!("{game}{star} - Duelyard");
    for mut window in windows.iter_mut().filter(|window| window.title != title) {
        window.title = title.clone();
    }
}

/// What a save does if another program has changed the game's files since they were read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IfChanged {
    Ask,
    /// Makes the window's changes in the files as they are now.
    KeepBoth,
}

/// The game's own file or folder, if it has one that can be written.
fn own_path(session: &Session) -> Option<PathBuf> {
    let path = session.game.catalogue_path.as_deref()?;
    let path = raw::whole_folder(path).unwrap_or(path);
    (files::is_file(path) || files::is_folder(path)).then(|| path.to_owned())
}

fn has_changed_on_disk(session: &Session) -> bool {
    session
        .game
        .catalogue_path
        .as_deref()
        .is_some_and(|path| FileVersion::of(path) != session.game.version)
}

/// Refuses tables with a fault, since a file that had it could not be opened again.
pub fn check_sound(session: &Session) -> Result<()> {
    match session.game.fault().cloned() {
        Some(fault) => {
            Err(crate::text::Error::from(message!("game-has-fault")).with_notes([fault]))
        }
        None => Ok(()),
    }
}

/// Writes the user's changes into the game's own files. A game that has none is asked a name for.
pub fn save(world: &mut World, if_changed: IfChanged, warnings: &mut Warnings) -> Result<()> {
    let session = world.resource::<Session>();
    check_sound(session)?;
    let reading = session.design.reading.clone();
    let Some(path) = own_path(session) else {
        world.resource_mut::<FilePrompt>().ask(FileJob::SaveGameAs);
        return Ok(());
    };
    if has_changed_on_disk(session) {
        if if_changed == IfChanged::Ask {
            world.resource_mut::<FilePrompt>().changed_file = Some(path);
            return Ok(());
        }
        catalogues::reload(world, reading.clone(), warnings)?;
        check_sound(world.resource())?;
    }

    let (session, to) = (world.resource::<Session>(), &Destination::new(&path));
    let mut write = || {
        let (mut contents, rest) = new_contents(world, &path, to, warnings)?;
        if rest.settings() != session.game.saved.settings() || session.game.tuning_path.is_some() {
            contents.extend(own_tuning(&path, &rest, to, world.resource())?);
        }
        files::save_in_place(&path, contents)
    };
    let backup = write().map_err(|error| error.with_notes([message!("game-edits-kept")]))?;

    // The game's own tuning now has all that another one gave it.
    let before = SavedSession::of(session, world.resource());
    let read = session
        .game
        .tables
        .as_ref()
        .map(|tables| tables.read.clone());
    let sources = opening::sources(world, session.game.catalogue_path.clone());
    let mut game = Session::open(session.view, &sources, warnings)?.game;
    let design = game
        .saved
        .with(session.scenario_map().as_slice(), warnings)?;
    match game.tables.as_mut().zip(read) {
        Some((tables, read)) => tables.read = read,
        // Undo takes back settings, and these are in the file's cells now.
        None => world.resource_mut::<Session>().history = default(),
    }
    editing::adopt_in(world, game, design, warnings)?;
    world.resource_mut::<Memory>().forget_changes(&before);
    world.resource_mut::<Session>().is_a_visit = false;
    opening::watch_own_tuning(world);
    let file = files::shared_name(&path);
    notices::post_done(
        world,
        match backup {
            Some(backup) => t!("game-saved", file, backup = absolute(&backup).display()),
            None => t!("game-unchanged", file),
        },
    );
    Ok(())
}

/// The files of the game at `path` with the user's changes in them, as they are to be saved to `to`, and a
/// design with the settings that have no cell. They are read back first, and refused unless they are right.
fn new_contents(
    world: &World,
    path: &Path,
    to: &Destination,
    warnings: &mut Warnings,
) -> Result<(FileContents, Design)> {
    let (session, games) = (world.resource::<Session>(), world.resource::<Games>());
    let design = &session.game_design();
    let stored = Stored::open(path, &design.reading)?;
    let (mut contents, rest, mut tables) = match session.document() {
        Some(document) => (
            FileContents::new(),
            design.plain().with(&design.spend_setting(), warnings)?,
            document.tables,
        ),
        None => {
            let patched = apply::patched(design, path, to, games, warnings)?;
            (
                FileContents::from_iter(patched.files),
                patched.rest,
                Vec::new(),
            )
        }
    };
    if design.scenarios != session.game.saved.scenarios {
        tables.push(Arc::new(scenarios_table(design, &stored)?));
    }
    stored.write(&tables, &mut contents, warnings)?;
    if !tables.is_empty() && !contents.is_empty() {
        let copies = Vec::from_iter(contents.clone());
        let check = |trial: &Path| stored.check_written(&tables, trial, &design.rules.schema);
        files::try_out(&copies, path, files::is_folder(path), check).at(to.path.display())?;
    }
    Ok((contents, rest))
}

/// The file's table of scenarios with those of `design` in its rows, and with any notes that the user has there.
fn scenarios_table(design: &Design, stored: &Stored) -> Result<TextTable> {
    let mut table = stored
        .table(scenario::TABLE)
        .filter(|table| !table.headings.is_empty());
    let table = table.get_or_insert_with(|| TextTable::new(scenario::TABLE[0], &scenario::COLUMNS));
    if table.column("a").and(table.column("b")).is_none() {
        bail!("game-own-scenarios", table = &table.title);
    }
    let name = table.name_column();
    let is_known = |row: &Vec<String>| {
        design
            .scenarios
            .iter()
            .any(|one| names::is_same_key(&one.name, &row[name]))
    };
    table.rows.retain(is_known);
    for one in design.scenarios.iter() {
        let row = table
            .rows_called(&one.name)
            .pop()
            .unwrap_or_else(|| table.add_row(""));
        table.rows[row][name] = one.name.clone();
        let notes = one
            .notes
            .iter()
            .map(|(heading, cell)| (heading.as_str(), cell.clone()));
        for (heading, cell) in scenario::COLUMNS
            .into_iter()
            .zip(one.cells())
            .skip(1)
            .chain(notes)
        {
            let is_note = !scenario::COLUMNS.contains(&heading);
            if !is_note
                || table
                    .headings
                    .iter()
                    .position(|own| own == heading)
                    .is_some_and(|column| table.rows[row][column].is_empty())
            {
                table.set(row, heading, &csv::cell(&cell));
            }
        }
    }
    Ok(table.clone())
}

/// The own tuning of the game at `path` with the settings of `rest`, unless it has just those already.
fn own_tuning(
    path: &Path,
    rest: &Design,
    to: &Destination,
    games: &Games,
) -> Result<Option<(PathBuf, Vec<u8>)>> {
    let (old, has_settings) = (files::own_tuning(&to.path), !rest.settings().is_empty());
    let is_of_other_rules =
        |old: &&PathBuf| TuningFile::open_any(old, games).is_ok_and(|old| !old.suits(rest.rules));
    match old.as_ref().filter(is_of_other_rules) {
        Some(old) if has_settings => {
            return Err(message!("game-tuning-of-other-rules").at(old.display()));
        }
        None if has_settings || old.is_some() => {}
        _ => return Ok(None),
    }
    let beside = files::all_files(path, &to.path).unwrap_or_default();
    let bytes = tuning_file::for_copy(
        path,
        &Vec::from_iter(beside.iter().map(PathBuf::as_path)),
        rest,
        to,
        games,
    )?;
    let bytes = match bytes {
        None if *path != to.path => files::own_tuning(path)
            .map(|own| files::load(&own))
            .transpose()?,
        bytes => bytes,
    };
    Ok(bytes.map(|bytes| {
        (
            old.unwrap_or_else(|| files::place_of_own_tuning(&to.path)),
            bytes,
        )
    }))
}

/// Saves the game with the user's changes as another. One of the same form is a copy of the user's own
/// files, with their formats and notes. Any other is an export.
pub fn save_copy(world: &World, to: &Destination, warnings: &mut Warnings) -> Result<()> {
    let (session, games) = (world.resource::<Session>(), world.resource::<Games>());
    check_sound(session)?;
    let form = export::form(to);
    let is_same_form = |path: &PathBuf| match files::is_folder(path) {
        true => form == Ok(None),
        false => Destination::new(path).extension() == to.extension(),
    };
    let own = own_path(session)
        .filter(is_same_form)
        .filter(|_| !has_changed_on_disk(session));
    let (path, rest) = match own {
        Some(path) => {
            apply::check_possible(&path, to)?;
            let (mut contents, rest) = new_contents(world, &path, to, warnings)?;
            if files::is_folder(&path) {
                return to.write_folder(&apply::whole_game(
                    &path,
                    Vec::from_iter(contents),
                    &rest,
                    to,
                    games,
                )?);
            }
            let bytes = contents
                .remove(&path)
                .map_or_else(|| files::load(&path), Ok)?;
            to.write(Kind::Unmarked, &bytes)?;
            export::copy_named_files(&session.design.catalogue, to)?;
            (path, rest)
        }
        None => {
            let dialect = world.resource::<Preferences>().dialect();
            let design = session.game_design();
            tuning_file::export_game(&design, to, dialect, &mut default())?;
            // The tables of such a game hold its constants, and a folder has been given its tuning.
            if session.game.tables.is_some() || form == Ok(None) {
                return Ok(());
            }
            let mut rest = session.design.plain();
            (rest.tuning, rest.reading) = (design.tuning, default());
            (to.path.clone(), rest)
        }
    };
    own_tuning(&path, &rest, to, games)?.map_or(Ok(()), |(file, bytes)| {
        Destination::new(file)
            .forced(to.is_forced())
            .write(Kind::Unmarked, &bytes)
    })
}

/// Saves the game as another, and goes on in that one.
pub fn save_as(world: &mut World, to: &Destination, warnings: &mut Warnings) -> Result<()> {
    save_copy(world, to, warnings)?;
    let (session, setup) = (world.resource::<Session>(), world.resource::<AnySetup>());
    let before = SavedSession::of(session, setup);
    let mut sources = opening::sources(world, Some(to.path.clone()));
    let is_export =
        raw::RawTables::open(&to.path, &default()).is_ok_and(|tables| tables.is_own_format());
    sources.reading = if is_export {
        default()
    } else {
        session.design.reading.clone()
    };
    let mut present = SavedSession::of_fighters(setup.rules.name, session.pairing(), setup.seed);
    present
        .set
        .extend(session.scenario_map().map(|map| map.to_string()));
    present.has_borrowed_map = !present.set.is_empty();
    let request = FightRequest {
        otherwise: Some(present),
        ..FightRequest::new(setup.rules.name, sources)
    };
    let opening = world.resource::<Rulesets>().read(request, warnings)?;
    let mut memory = world.resource_mut::<Memory>();
    memory.forget_game(&to.path);
    memory.forget_changes(&before);
    opening(world);
    notices::post_done(
        world,
        t!(
            "game-saved-as",
            file = file_name(&to.path),
            path = absolute(&to.path).display()
        ),
    );
    Ok(())
}
