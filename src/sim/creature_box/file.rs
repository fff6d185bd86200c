//! A box's file: reading it as saved or as written by hand, and changing it under a lock.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use bevy::utils::default;
use serde::Deserialize;

use super::{CreatureBox, OwnedCreature};
use crate::{
    data::{
        Games,
        files::{self, Destination, FileVersion, Format, Kind, Lock},
        names,
    },
    sim::{Design, Member, Side, Spec},
    text::{At, Result, bail, message},
};

pub const FORMAT: Format = Format {
    name: "duelyard-box",
    version: 1,
};

#[derive(Deserialize)]
struct Saved {
    #[serde(default)]
    notes: Vec<String>,
    creatures: Vec<OwnedCreature>,
}

impl CreatureBox {
    /// The path of the box: the one that was asked for, or else `box.json` in the user's Duelyard folder.
    pub fn path(asked: Option<&Path>) -> Result<PathBuf> {
        asked.map_or_else(
            || Ok(files::home()?.join("box.json")),
            |path| Ok(path.to_owned()),
        )
    }

    /// Reads a box, or gives an empty one if its file does not exist yet.
    pub fn read_or_new(path: &Path, games: &Games) -> Result<Self> {
        if files::is_absent(path) {
            Ok(Self::default())
        } else {
            Self::read(path, games)
        }
    }

    pub fn read(path: &Path, games: &Games) -> Result<Self> {
        files::read(path, |text| Self::parse(text, games.default_game()))
    }

    /// Parses a saved box, or one written by hand: a JSON list of fighter strings, or one on each line.
    pub fn parse(text: &str, default_game: &str) -> Result<Self> {
        let mut owned = Self::default();
        match text.trim_start().chars().next() {
            Some('{') => {
                FORMAT.check(&files::parse_json(text)?)?;
                let Saved { notes, creatures } = files::parse_json(text)?;
                owned.notes = notes;
                for (place, one) in creatures.iter().enumerate() {
                    let game = if one.game.is_empty() {
                        default_game
                    } else {
                        &one.game
                    };
                    owned
                        .add_saved(game, &one.name, &one.fighter)
                        .at(format_args!("creatures[{place}]"))?;
                }
            }
            Some('[') => {
                for (place, fighter) in files::parse_json::<Vec<String>>(text)?.iter().enumerate() {
                    owned
                        .add_written(default_game, fighter)
                        .at(format_args!("[{place}]"))?;
                }
            }
            _ => {
                for (text, line) in text.lines().map(str::trim).zip(1_usize..) {
                    match text.strip_prefix('#') {
                        Some(note) => owned.notes.push(note.trim().to_owned()),
                        None if text.is_empty() => {}
                        None => owned
                            .add_written(default_game, text)
                            .at(message!("place-line", line))?,
                    }
                }
            }
        }
        Ok(owned)
    }

    fn add_written(&mut self, game: &str, fighter: &str) -> Result<()> {
        let species = fighter.split(':').next().unwrap_or_default();
        if self.creatures.is_empty() && species.contains([',', ';', '\t', '|']) {
            bail!("error-table-as-box");
        }
        names::check(species)?;
        self.add(game, "", fighter).map(drop)
    }
}

/// The box that `box:NAME` looks in. It is read again only when its file has changed.
#[derive(Clone, Default)]
pub struct BoxFile {
    /// The path that was asked for, or `None` for the user's own box.
    asked: Option<PathBuf>,
    games: Games,
    last_read: Arc<Mutex<Option<(FileVersion, CreatureBox)>>>,
}

impl BoxFile {
    pub fn new(asked: Option<PathBuf>, games: Games) -> Self {
        Self {
            asked,
            games,
            last_read: default(),
        }
    }

    pub fn path(&self) -> Result<PathBuf> {
        CreatureBox::path(self.asked.as_deref())
    }

    /// Replaces each `box:NAME` with that creature's fighter string. Keys beside the name override the box's.
    pub fn expand(&self, mut spec: Spec, game: &str) -> Result<Spec> {
        for member in &mut spec.members {
            if let Some(name) = member.name_in_box() {
                let mut own: Member = self.fighter(game, name)?.parse()?;
                own.keys.append(&mut member.keys);
                *member = Member {
                    start: member.start,
                    ..own
                };
            }
        }
        Ok(spec)
    }

    fn fighter(&self, game: &str, name: &str) -> Result<String> {
        let path = self.path()?;
        let version = FileVersion::of(&path);
        let mut last_read = self
            .last_read
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let (_, owned) = match &mut *last_read {
            Some(read) if read.0 == version => read,
            stale => stale.insert((version, CreatureBox::read(&path, &self.games)?)),
        };
        let place = owned.place(game, name).at(path.display())?;
        Ok(owned.creatures[place].fighter.clone())
    }
}

impl Design {
    /// Reads the box afresh, changes it and saves it, under a lock that other Duelyard processes wait for.
    pub fn change_box<T>(&self, change: impl FnOnce(&mut CreatureBox) -> Result<T>) -> Result<T> {
        let path = self.box_file.path()?;
        files::make_home_of(&path)?;
        let _lock = Lock::take(&path)?;
        let mut owned = CreatureBox::read_or_new(&path, &self.box_file.games)?;
        // Any text reads as a fighter to a line, so a box without a header must show that it is one.
        let is_known = |one: &OwnedCreature| {
            if one.game != self.rules.game() {
                // Another game's catalogue is not loaded, so tell a fighter from prose by its lack of spaces.
                return !one.fighter.contains(' ');
            }
            let spec = self.spec(&one.fighter, Side::A);
            spec.and_then(|spec| self.entrant(&spec, &mut default()))
                .is_ok()
        };
        let is_box = owned.creatures.is_empty() || owned.creatures.iter().any(is_known);
        let to = Destination::new(&path).updating().forced(true);
        if !is_box && !to.old_bytes().is_some_and(|old| FORMAT.is_of(&old)) {
            return Err(message!("error-not-a-box").at(path.display()));
        }
        let changed = change(&mut owned).at(path.display())?;
        to.write(Kind::Headed(FORMAT), &FORMAT.to_bytes(&to, &owned)?)
            .map(|()| changed)
    }
}
