//! What the window remembers from one run to the next: preferences, and each game as it was left.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    idle::Awake,
    memory::{Memory, SavedSession, absolute},
    notices::{Notices, Tone},
    opening::OpenFiles,
};
use crate::{
    data::{
        Games,
        files::{self, Destination, Format, csv::Dialect},
        former_names,
        raw::ReadOptions,
    },
    text::{Error, Language, Result, Warnings, message, t},
};

pub fn plugin(app: &mut App) {
    let save = save.run_if(resource_exists::<SettingsFile>);
    app.add_systems(Last, save.after(bevy::window::ExitSystems));
}

const FORMAT: Format = Format {
    name: "duelyard-settings",
    version: 2,
};
/// A change is saved once it has stood this long, so that a drag is one save.
const SAVE_DELAY: Duration = Duration::from_millis(600);

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The window's language. `None` follows the system.
    pub language: Option<Language>,
    /// Whether CSV is written for a Brazilian Excel. `None` follows the language.
    pub semicolons: Option<bool>,
    /// How each catalogue was last read, by its absolute path.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    catalogues: BTreeMap<String, ReadOptions>,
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
        match (self.semicolons, Language::current()) {
            (Some(true), _) | (None, Language::Portuguese) => Dialect::Semicolons,
            _ => Dialect::Commas,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedSettings {
    #[serde(flatten)]
    pub preferences: Preferences,
    /// The other games and rulesets that have been open, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<SavedSession>,
    pub last: Option<SavedSession>,
}

impl SavedSettings {
    fn new(preferences: Preferences, Memory(mut earlier): Memory) -> Self {
        let last = earlier.pop();
        Self {
            preferences,
            earlier,
            last,
        }
    }

    fn read(path: &Path, warnings: &mut Warnings) -> Result<Self> {
        files::read(path, |text| {
            let version = FORMAT.check(&files::parse_value(text)?)?;
            let mut settings: Self = files::parse_json(text)?;
            for session in settings.earlier.iter_mut().chain(&mut settings.last) {
                if let Some(change) = former_names::change_since(version, &session.rules) {
                    warnings.add(change.at(message!("place-saved-set-up")));
                }
                session.rename_rules(version);
            }
            Ok(settings)
        })
    }

    fn memory(&self) -> Memory {
        Memory(self.earlier.iter().chain(&self.last).cloned().collect())
    }
}

/// The settings file. The resource exists only in a window that saves its settings.
#[derive(Resource)]
pub struct SettingsFile {
    path: PathBuf,
    /// The settings as this window last read or wrote them.
    pub settings: SavedSettings,
    /// When the settings last changed, if they have not been saved since.
    changed_at: Option<Duration>,
}

impl SettingsFile {
    pub fn path() -> Result<PathBuf> {
        Ok(files::home()?.join("settings.json"))
    }

    /// Reads the settings. A file that cannot be read is renamed, with a notice.
    pub fn open(path: PathBuf, notices: &mut Notices) -> Self {
        let mut warnings = Warnings::default();
        let settings = files::exists(&path)
            .then(|| SavedSettings::read(&path, &mut warnings))
            .transpose()
            .unwrap_or_else(|error: Error| {
                let aside = path.with_extension("unreadable.json");
                let _ = files::set_aside(&path, &aside);
                let file = super::session::file_name(&aside);
                notices.post(Tone::Warning, t!("settings-unreadable", error, file));
                None
            });
        notices.post_warnings(warnings);
        Self {
            path,
            settings: settings.unwrap_or_default(),
            changed_at: None,
        }
    }

    /// Gives a window that is starting what was saved, and has it save from now on.
    pub fn restore(self, world: &mut World) {
        let (memory, games) = (self.settings.memory(), world.resource::<Games>().clone());
        world.resource_mut::<OpenFiles>().recall(&memory, &games);
        world.insert_resource(memory);
        world.insert_resource(self.settings.preferences.clone());
        world.insert_resource(self);
    }

    /// Writes the preferences, and only the sessions changed here, since another window may have saved.
    pub fn save(&mut self, preferences: &Preferences, memory: &Memory) -> Result<()> {
        self.changed_at = None;
        let known = self.settings.memory();
        self.settings = SavedSettings::new(preferences.clone(), memory.clone());
        let mut merged = SavedSettings::read(&self.path, &mut default())
            .map_or_else(|_| memory.clone(), |saved| saved.memory());
        let changed = memory.0.iter().filter(|saved| !known.0.contains(saved));
        changed
            .chain(memory.0.last())
            .for_each(|saved| merged.keep(saved.clone()));
        files::make_home_of(&self.path)?;
        let settings = SavedSettings::new(preferences.clone(), merged);
        FORMAT.save(&Destination::new(&self.path), &settings)
    }
}

/// Saves the settings once they have settled, and on exit. After a failure it warns once and stops trying.
fn save(
    mut commands: Commands,
    mut file: ResMut<SettingsFile>,
    (preferences, memory): (Res<Preferences>, Res<Memory>),
    exits: MessageReader<AppExit>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut notices: ResMut<Notices>,
) {
    let has_changed = preferences.is_changed() || memory.is_changed();
    if has_changed && file.settings != SavedSettings::new(preferences.clone(), memory.clone()) {
        file.changed_at = Some(time.elapsed());
    }
    match file.changed_at {
        None => {}
        Some(then) if exits.is_empty() && time.elapsed() < then + SAVE_DELAY => awake.check_back(),
        Some(_) => {
            if let Err(error) = file.save(&preferences, &memory) {
                notices.post(Tone::Warning, error.to_string());
                commands.remove_resource::<SettingsFile>();
            }
        }
    }
}
