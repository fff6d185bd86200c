//! Opening files, as the menu, a drop or the watcher asks.

use std::path::Path;

use bevy::prelude::*;

use super::{
    WindowSystems, catalogues,
    lab_options::TabCommand,
    memory::absolute,
    my_box::{self, MyBox},
    notices,
    opening::{self, OpenFiles, Rulesets},
    orders::Order,
    saving, scenarios,
    session::{Session, file_name},
    tab::Tab,
    test_file, watcher,
};
use crate::{
    data::{Games, SampleGame, files::Destination},
    lab::report::{Exporting, check_export_name},
    sim::{FileKind, InputFiles, Setting, map, replay::ReplayFile, tuning_file},
    text::{At, Result, Warnings, message, t},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>()
        .add_systems(Update, open_dropped.before(WindowSystems::Orders));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileJob {
    /// Open a file of any kind, which is worked out from the file.
    Open,
    ReloadCatalogue,
    /// A copy of this sample, to make a game of one's own.
    NewGame(&'static SampleGame),
    SaveGameAs,
    ExportCatalogue,
    OpenTuning,
    SaveTuning,
    OpenMap,
    SaveMap,
    OpenReplay,
    SaveReplay,
    /// A PNG of the window.
    SaveView,
    /// A GIF of the whole fight.
    SaveFilm,
    OpenBox,
    ReloadBox,
    ImportBox,
    OpenTests,
    ReloadTests,
    /// A copy of the user's own catalogue, with the figures that have been changed.
    SaveCatalogueCopy,
    /// A kind of file that only one game reads.
    Import(Import),
    /// Whatever the [`Export`] resource holds.
    Export,
}

#[derive(Clone, Copy, Debug)]
pub struct Import {
    pub title: fn() -> String,
    pub read: fn(&mut World, &Path, &mut Warnings) -> Result<()>,
}

impl PartialEq for Import {
    fn eq(&self, other: &Self) -> bool {
        (self.title)() == (other.title)()
    }
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, mut orders: MessageWriter<Order>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            orders.write(Order::File(FileJob::Open, path_buf.clone()));
        }
    }
}

/// Switches to the ruleset `rules`, and queues the job to be done under it.
pub(super) fn pass_to(
    rules: &str,
    world: &mut World,
    job: FileJob,
    path: &Path,
    warnings: &mut Warnings,
) -> Result<()> {
    opening::switch_rules(world, rules, warnings)
        .map(|()| _ = world.write_message(Order::File(job, path.to_owned())))
}

pub fn work_on_file(
    world: &mut World,
    job: FileJob,
    path: &Path,
    warnings: &mut Warnings,
) -> Result<()> {
    let session = world.resource::<Session>();
    let (rules, reading) = (session.design.rules, session.design.reading.clone());
    match job {
        FileJob::Open if Destination::new(path).extension() == "toml" => {
            test_file::open(world, path, warnings)?
        }
        FileJob::OpenTests => test_file::open(world, path, warnings)?,
        FileJob::ReloadTests => test_file::reload(world, path)?,
        FileJob::Open => {
            let job = match FileKind::of(path)? {
                FileKind::Catalogue => return catalogues::open_or_show(world, path, warnings),
                FileKind::Tuning(Some(own)) if !tuning_file::suits(rules, &own) => {
                    return pass_to(&own, world, FileJob::OpenTuning, path, warnings);
                }
                FileKind::Tuning(_) => FileJob::OpenTuning,
                FileKind::Replay => FileJob::OpenReplay,
                FileKind::Box => FileJob::OpenBox,
                FileKind::Map => FileJob::OpenMap,
            };
            work_on_file(world, job, path, warnings)?;
        }
        FileJob::ReloadCatalogue => {
            catalogues::follow_file(world, path, warnings).at(message!("catalogue-kept"))?
        }
        FileJob::OpenTuning => {
            if session.game.tuning_path.as_deref() == Some(path) {
                catalogues::reload(world, reading, warnings)?;
            } else {
                let settings = InputFiles {
                    tuning: Some(path.to_owned()),
                    ..default()
                };
                catalogues::retune(world, settings, warnings)?;
            }
            watcher::watch_tuning(world, Some(path));
            notices::post_done(world, t!("tuning-loaded", file = file_name(path)));
        }
        FileJob::OpenMap => match world.resource::<Rulesets>().with_maps() {
            Some(other) if session.design.tuning.map().is_none() => {
                pass_to(other, world, job, path, warnings)?
            }
            _ => use_map(world, path, warnings)?,
        },
        FileJob::OpenReplay => {
            let file = ReplayFile::open(path, world.resource())?;
            if file.rules == rules.name {
                opening::show_replay(world, path, file.load(rules)?);
            } else {
                pass_to(&file.rules, world, job, path, warnings)?;
            }
            watcher::watch_tuning(world, None);
            world.insert_resource(Tab::ARENA);
        }
        FileJob::OpenBox => world.insert_resource(MyBox::open(path, world.resource())?),
        FileJob::ReloadBox => my_box::reload(world)?,
        FileJob::ImportBox => my_box::import(world, path, warnings)?,
        FileJob::Import(import) => (import.read)(world, path, warnings)?,
        // The other jobs save.
        _ => saving::save(world, job, &saving::destination(world, job, path), warnings)?,
    }
    if matches!(job, FileJob::ImportBox | FileJob::Import(_)) {
        let mut open = world.resource_mut::<OpenFiles>();
        open.imported.push(path.to_owned());
    }
    Ok(())
}

/// Sets the design's map to this file, which is then watched for changes.
pub(super) fn use_map(world: &mut World, path: &Path, warnings: &mut Warnings) -> Result<()> {
    let setting = Setting::new(map::KEY, absolute(path).display());
    let design = &world.resource::<Session>().design;
    scenarios::adopt_with_map(world, design.with(&[setting], warnings)?, warnings)
}

impl FileJob {
    /// The job of making a new game, from the first of the samples if there are any.
    pub fn new_game(games: &Games) -> Option<Self> {
        games.samples().first().copied().map(Self::NewGame)
    }

    pub fn title(self) -> String {
        match self {
            Self::Open | Self::ReloadCatalogue | Self::OpenTuning | Self::OpenReplay => {
                t!("open-any")
            }
            Self::NewGame(_) => t!("game-new"),
            Self::SaveGameAs => t!("game-save-as"),
            Self::ExportCatalogue => t!("export-catalogue"),
            Self::OpenTests | Self::ReloadTests => t!("open-tests"),
            Self::SaveCatalogueCopy => t!("save-catalogue-copy"),
            Self::OpenMap => t!("open-map"),
            Self::SaveMap => t!("save-map"),
            Self::SaveTuning => t!("save-tuning"),
            Self::OpenBox | Self::ReloadBox => t!("open-box"),
            Self::ImportBox => t!("import-box"),
            Self::Import(import) => (import.title)(),
            Self::Export => t!("export"),
            Self::SaveReplay => t!("save-replay"),
            Self::SaveView => t!("save-view"),
            Self::SaveFilm => t!("save-film"),
        }
    }

    /// The job's title, worded for a menu item that opens a dialog.
    pub fn menu_item(self) -> String {
        t!("menu-item-dialog", title = self.title())
    }

    /// Whether it writes a whole game, which may be a folder of tables.
    pub fn writes_game(self) -> bool {
        matches!(
            self,
            Self::NewGame(_) | Self::SaveGameAs | Self::ExportCatalogue
        )
    }

    pub fn saves(self) -> bool {
        matches!(
            self,
            Self::SaveTuning
                | Self::SaveMap
                | Self::SaveReplay
                | Self::SaveView
                | Self::SaveFilm
                | Self::Export
                | Self::ExportCatalogue
                | Self::SaveCatalogueCopy
                | Self::NewGame(_)
                | Self::SaveGameAs
        )
    }
}

/// Saves the result that the user asked to export, in the form that the path asks for.
#[derive(Resource)]
pub struct Export {
    pub(super) save: Box<Save>,
    /// The command that reproduces the result, if there is one.
    pub(super) command: Option<TabCommand>,
    pub(super) is_tuning: bool,
    /// Refuses a name that `save` would refuse.
    pub(super) check_name: fn(&Destination) -> Result<()>,
}

impl Export {
    pub fn new(
        save: impl Fn(&Destination, &Exporting) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            save: Box::new(save),
            command: None,
            is_tuning: false,
            check_name: |_| Ok(()),
        }
    }

    /// Marks the export as a tuning, so that it may overwrite the tuning file in use.
    pub fn of_tuning(mut self) -> Self {
        self.is_tuning = true;
        self
    }

    /// Marks the export as a lab report, whose file name must pick a format. `command` reproduces it.
    pub fn of_report(mut self, command: Option<TabCommand>) -> Self {
        (self.command, self.check_name) = (command, check_export_name);
        self
    }
}

type Save = dyn Fn(&Destination, &Exporting) -> Result<()> + Send + Sync;
