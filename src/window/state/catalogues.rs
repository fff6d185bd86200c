//! Opening a catalogue, and choosing which of its columns to read.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    editing,
    file_jobs::{FileJob, pass_to},
    file_prompt::FilePrompt,
    memory::{self, SavedSession},
    notices,
    open_game::OpenGame,
    opening::{self, FightRequest, OpenFiles, Rulesets},
    session::{Session, file_name, without_settings},
    settings::Preferences,
};
use crate::{
    data::{
        Games,
        raw::{self, Preview, ReadOptions},
    },
    sim::{
        AnySetup, InputFiles, Rules, Setting,
        tuning_file::{self, TuningFile},
    },
    text::{Result, Warnings, message, t},
};

/// A catalogue that is shown to the user before it is opened.
pub struct ColumnChoice {
    pub path: PathBuf,
    pub options: ReadOptions,
    pub preview: Preview,
}

/// Opens a file whose layout is known, and shows any other so that the user can say what it is.
pub fn open_or_show(world: &mut World, path: &Path, warnings: &mut Warnings) -> Result<()> {
    // Opening one table of a folder opens the whole folder.
    let path = raw::whole_folder(path).unwrap_or(path);
    let remembered = world.resource::<Preferences>().reading(path).cloned();
    let games = world.resource::<Games>().clone();
    let session = world.resource::<Session>();
    // With no catalogue open, any read options came from a tuning, and apply to the next catalogue.
    let waiting =
        Some(session.design.reading.clone()).filter(|_| session.game.catalogue_path.is_none());
    let own_tuning = tuning_file::in_folder_of(path)
        .map(|file| TuningFile::open_any(&file, &games))
        .transpose()?;
    let own_rules = games.knows_layout(path).then(|| games.rules_for(path));
    let is_known = remembered.is_some() || own_rules.is_some() || own_tuning.is_some();
    let of_tuning = own_tuning.map(|tuning| tuning.reading_for(Some(path)));
    let options = remembered.or(of_tuning).or(waiting).unwrap_or_default();
    let in_use = session.design.rules;
    let read = in_use.schema.read(path, &options, &games, &mut default());
    let rulesets = world.resource::<Rulesets>();
    if read.is_err()
        && let Some(rules) = own_rules.or_else(|| rulesets.default_if_it_reads(path, &options))
        && games.game_of(rules) != Some(in_use.game())
    {
        pass_to(rules, world, FileJob::Open, path, warnings)
    } else if read.is_ok() && is_known {
        open(world, path, options, warnings)
    } else {
        show(world, path, options)
    }
}

pub fn show(world: &mut World, path: &Path, options: ReadOptions) -> Result<()> {
    let preview = Preview::of(&world.resource::<Rules>().schema, path, &options)?;
    world.resource_mut::<FilePrompt>().columns = Some(ColumnChoice {
        path: path.to_owned(),
        options,
        preview,
    });
    Ok(())
}

/// Opens a catalogue under the ruleset that it is for. If it is open already, it is only reloaded.
pub fn open(
    world: &mut World,
    path: &Path,
    reading: ReadOptions,
    warnings: &mut Warnings,
) -> Result<()> {
    let session = world.resource::<Session>();
    if session.game.catalogue_path.as_deref().map(memory::absolute) == Some(memory::absolute(path))
    {
        reload(world, reading, warnings)?;
    } else {
        let mut sources = opening::sources(world, Some(path.to_owned()));
        sources.reading = reading;
        let setup = world.resource::<AnySetup>();
        let mut present =
            SavedSession::of_fighters(setup.rules.name, session.pairing(), setup.seed);
        // Changed constants come along, unless the game has rules of its own.
        let constants = session
            .design
            .tuning
            .changes_from(&session.game.opened.tuning);
        let constants = constants.iter().filter(|_| sources.own_tuning().is_none());
        present.set = constants
            .map(|(constant, value)| Setting::new(constant.key, value).to_string())
            .collect();
        let mut request = FightRequest::new(rules_for(&sources, session.design.rules), sources);
        request.otherwise = Some(present);
        world.resource::<Rulesets>().read(request, warnings)?(world);
    }
    notices::post_done(world, t!("catalogue-loaded", file = file_name(path)));
    Ok(())
}

/// The ruleset that a catalogue's tuning or tables ask for, or `in_use` if they ask for none.
fn rules_for(sources: &InputFiles, in_use: Rules) -> &'static str {
    let own = sources.games.rulesets_of(in_use.game());
    let catalogue = sources.catalogue.as_deref();
    let of_tables = catalogue.map(|path| sources.games.rules_for(path));
    let of_tables = of_tables.filter(|rules| own.first() != Some(rules));
    match sources.rules_of_tuning().or(of_tables) {
        Some(asked) if own.contains(&asked) => asked,
        _ => in_use.name,
    }
}

/// Follows a change that another program has made to the game's files. If it changed tables that have been
/// edited here too, nothing is read: the user says what to keep, when the game is saved.
pub fn follow_file(world: &mut World, path: &Path, warnings: &mut Warnings) -> Result<()> {
    let session = world.resource::<Session>();
    let reading = session.design.reading.clone();
    if let Some(tables) = session.game.edited()
        && read_again(world, reading.clone(), &mut default())?
            .tables
            .is_none_or(|now| now.saved != tables.saved)
    {
        warnings.add(message!("game-changed-on-disk", file = file_name(path)));
        return Ok(());
    }
    open(world, path, reading, warnings)
}

/// The session's game, as its files have it now.
pub fn read_again(
    world: &World,
    reading: ReadOptions,
    warnings: &mut Warnings,
) -> Result<OpenGame> {
    let session = world.resource::<Session>();
    let mut sources = opening::sources(world, session.game.catalogue_path.clone());
    (sources.reading, sources.tuning) = (reading, session.game.tuning_path.clone());
    Ok(Session::open(session.view, &sources, warnings)?.game)
}

/// Reads the game's files again, keeping the undo history and whichever changes still apply.
pub fn reload(world: &mut World, reading: ReadOptions, warnings: &mut Warnings) -> Result<()> {
    let (session, mut game) = (
        world.resource::<Session>(),
        read_again(world, reading, warnings)?,
    );
    game.follow(&session.game);
    if let Some((edited, fresh)) = session.game.edited().zip(game.tables.as_mut()) {
        let merged = edited.current.merged_into(&fresh.saved, &edited.saved);
        fresh.renamed = edited.renamed.clone();
        game.take(merged, &session.game.opened, warnings);
    }
    let design = editing::carried_over(
        &session.design,
        [&session.game.opened, &game.opened],
        warnings,
    );
    editing::adopt_in(world, game, design, warnings)?;
    note_open(world);
    Ok(())
}

/// Records the session's catalogue as the one for all of its game's rulesets, with its read options.
pub fn note_open(world: &mut World) {
    let session = world.resource::<Session>();
    let (game, reading) = (session.design.rules.game(), session.design.reading.clone());
    let path = session.game.catalogue_path.clone();
    let mut open = world.resource_mut::<OpenFiles>();
    match path {
        Some(path) => {
            open.catalogues.insert(game, path.clone());
            world.resource_mut::<Preferences>().remember(&path, reading);
        }
        None => drop(open.catalogues.remove(game)),
    }
}

/// Replaces all the user's changes with `settings`, applied to the catalogue in use.
pub fn retune(world: &mut World, settings: InputFiles, warnings: &mut Warnings) -> Result<()> {
    let games = world.resource::<Games>().clone();
    if let Some(path) = &settings.tuning {
        let tuning = TuningFile::open(*world.resource::<Rules>(), path, &games)?;
        follow_tuning(world, &tuning, warnings)?;
    }
    let session = world.resource::<Session>();
    let sources = InputFiles {
        games,
        catalogue: session.game.catalogue_path.clone(),
        owned: opening::sources(world, None).owned,
        ..settings
    };
    if session.game.edited().is_some() {
        // The edited tables hold what the game's own tuning says, so that must not go over them again.
        let sources = InputFiles {
            catalogue: None,
            ..sources
        };
        return editing::adopt(
            world,
            sources.tune(session.design.plain(), warnings)?,
            warnings,
        );
    }
    let design = sources.tune(session.design.plain(), warnings)?;
    // No setting can remove a figure, so a tuning that lacks one of the game's counts as another game.
    let is_another_game = !design.covers_figures_of(&session.game.opened);
    let mut game = session.game.clone();
    if is_another_game {
        let files = without_settings(&sources);
        game.saved = files.tune(session.game.saved.plain(), &mut default())?;
        (game.opened, game.tuning_path) = (game.saved.clone(), files.tuning);
        game.read_tables(session.view)?;
    }
    editing::adopt_in(world, game, design, warnings)
}

/// Adopts a tuning's read options, and reloads the catalogue if they differ from those in use.
fn follow_tuning(world: &mut World, tuning: &TuningFile, warnings: &mut Warnings) -> Result<()> {
    let mut session = world.resource_mut::<Session>();
    let path = session.game.catalogue_path.clone();
    let of_tuning = tuning.reading_for(path.as_deref());
    let reading = of_tuning.over(&session.design.reading);
    if path.is_some() && reading != session.design.reading {
        return reload(world, reading, warnings);
    }
    (session.game.saved.reading, session.game.opened.reading) = (reading.clone(), reading.clone());
    session.design.reading = reading;
    Ok(())
}
