//! What the window remembers from one run to the next: preferences, and the last set-up.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{
    StateView, WindowSystems,
    idle::Awake,
    notices::{Notices, Tone},
    opening::FightRequest,
    session::Session,
    under::AppExt,
};
use crate::{
    data::{
        files::{self, Destination, Format, csv::Dialect},
        raw::ReadOptions,
    },
    sim::{InputFiles, prelude::*},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        save.run_if(resource_exists::<SettingsFile>)
            .after(bevy::window::ExitSystems),
    );
}

pub(super) fn ruleset_plugin<V: StateView>(app: &mut App) {
    let note = note::<V>.run_if(resource_exists::<SettingsFile>);
    app.under::<V>().add(WindowSystems::Playhead, note);
}

const FORMAT: Format = Format {
    name: "duelyard-settings",
    version: 1,
};
/// A change is saved once it has stood this long, so that a drag is one save.
const SAVE_DELAY: Duration = Duration::from_millis(600);

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// Whether CSV is written for a Brazilian Excel. `None` follows the language.
    pub semicolons: Option<bool>,
    /// How each catalogue was last read, by its absolute path.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    catalogues: BTreeMap<String, ReadOptions>,
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

impl Preferences {
    pub fn reading(&self, catalogue: &Path) -> Option<&ReadOptions> {
        self.catalogues.get(&*absolute(catalogue).to_string_lossy())
    }

    pub fn remember(&mut self, catalogue: &Path, options: ReadOptions) {
        self.catalogues
            .insert(absolute(catalogue).to_string_lossy().into(), options);
    }

    pub fn dialect(&self) -> Dialect {
        if self
            .semicolons
            .unwrap_or(Language::current() == Language::Portuguese)
        {
            Dialect::Semicolons
        } else {
            Dialect::Commas
        }
    }
}

/// A session and its fight, in the command line's terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSession {
    pub rules: String,
    pub catalogue: Option<PathBuf>,
    #[serde(default, skip_serializing_if = "ReadOptions::is_default")]
    pub read: ReadOptions,
    pub set: Vec<String>,
    /// `None` if either came with a replay.
    pub fighters: Option<Sides<String>>,
    #[serde(flatten)]
    pub seed: Seed,
}

impl SavedSession {
    pub fn of<V: StateView>(session: &Session<V>, setup: &Setup<V>) -> Self {
        Self {
            rules: V::NAME.to_owned(),
            catalogue: session.catalogue_path.as_deref().map(absolute),
            read: session.design.reading.clone(),
            set: session
                .design
                .settings()
                .iter()
                .map(ToString::to_string)
                .collect(),
            fighters: session.pairing(),
            seed: setup.seed,
        }
    }

    /// `sources` gives what a session does not save: the games and the box.
    pub fn request(self, sources: InputFiles) -> FightRequest {
        let sources = InputFiles {
            catalogue: self.catalogue,
            reading: self.read,
            settings: self.set,
            ..sources
        };
        FightRequest {
            rules: self.rules,
            sources,
            fighters: self.fighters,
            seed: Some(self.seed),
            replay: None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedSettings {
    #[serde(flatten)]
    pub preferences: Preferences,
    pub last: Option<SavedSession>,
}

/// There only in a window that is to remember.
#[derive(Resource)]
pub struct SettingsFile {
    path: PathBuf,
    pub settings: SavedSettings,
    /// When the settings last changed, if they have not been saved since.
    changed_at: Option<Duration>,
}

impl SettingsFile {
    pub fn path() -> Result<PathBuf> {
        Ok(files::home()?.join("settings.json"))
    }

    /// A file that cannot be read is set aside under another name, with a notice.
    pub fn open(path: PathBuf, notices: &mut Notices) -> Self {
        let read = || {
            files::read(&path, |text| {
                FORMAT
                    .check(&files::parse_value(text)?)
                    .and_then(|()| files::parse_json(text))
            })
        };
        let settings = path
            .exists()
            .then(read)
            .transpose()
            .unwrap_or_else(|error: Error| {
                let aside = path.with_extension("unreadable.json");
                let _ = fs::rename(&path, &aside);
                let file = super::session::file_name(&aside);
                notices.post(Tone::Warning, t!("settings-unreadable", error, file));
                None
            });
        Self {
            path,
            settings: settings.unwrap_or_default(),
            changed_at: None,
        }
    }

    pub fn save(&mut self) -> Result<()> {
        self.changed_at = None;
        files::make_home_of(&self.path)
            .and_then(|()| FORMAT.save(&Destination::new(&self.path), &self.settings))
    }
}

fn note<V: StateView>(
    mut file: ResMut<SettingsFile>,
    preferences: Res<Preferences>,
    session: Res<Session<V>>,
    setup: Res<Setup<V>>,
    time: Res<Time<Real>>,
) {
    if session.is_changed() || setup.is_changed() || preferences.is_changed() {
        let settings = SavedSettings {
            preferences: preferences.clone(),
            last: Some(SavedSession::of(&session, &setup)),
        };
        if file.settings != settings {
            (file.settings, file.changed_at) = (settings, Some(time.elapsed()));
        }
    }
}

/// Where it cannot save, it says so once and stops trying.
fn save(
    mut commands: Commands,
    mut file: ResMut<SettingsFile>,
    exits: MessageReader<AppExit>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut notices: ResMut<Notices>,
) {
    match file.changed_at {
        None => {}
        Some(then) if exits.is_empty() && time.elapsed() < then + SAVE_DELAY => awake.check_back(),
        Some(_) => {
            if let Err(error) = file.save() {
                notices.post(Tone::Warning, error.to_string());
                commands.remove_resource::<SettingsFile>();
            }
        }
    }
}
