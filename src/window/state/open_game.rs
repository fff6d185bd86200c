//! The game that a session has open: its files, and its tables as they are being edited.

use std::path::PathBuf;

use bevy::utils::default;

use crate::{
    data::{
        files::{self, FileVersion},
        raw::document::{Document, Stored},
    },
    sim::{Design, Renaming},
    text::{Error, Result, Warnings},
    window::View,
};

#[derive(Clone)]
pub struct OpenGame {
    /// The game as its files give it: the catalogue, with the tuning that it came with.
    pub saved: Design,
    /// The design that the user's settings go over. It is `saved`, until a table is edited.
    pub opened: Design,
    /// The catalogue's file or folder. `None` for the built-in catalogue.
    pub catalogue_path: Option<PathBuf>,
    /// The tuning that the catalogue was opened with, other than its own.
    pub tuning_path: Option<PathBuf>,
    /// The version of the catalogue's file when it was read.
    pub version: FileVersion,
    /// `None` for a game whose tables the window does not edit.
    pub tables: Option<Tables>,
}

/// A game's tables. Each document has the settings of the game's tuning written into its cells.
#[derive(Clone)]
pub struct Tables {
    pub saved: Document,
    /// What [`OpenGame::opened`] is made from, unless it has a `fault`.
    pub current: Document,
    /// The tables as another program last left them. Undo takes back no change that this has.
    pub read: Document,
    /// What is wrong with `current`. The last design that was good plays on meanwhile.
    pub fault: Option<Error>,
    /// The names that have changed since the last good design.
    pub renamed: Vec<Renaming>,
}

impl OpenGame {
    /// A built-in game, whose tables have not been read.
    pub fn of(design: &Design) -> Self {
        Self {
            saved: design.clone(),
            opened: design.clone(),
            catalogue_path: None,
            tuning_path: None,
            version: default(),
            tables: None,
        }
    }

    /// Reads the game's tables for editing, if `view` edits any.
    pub fn read_tables(&mut self, view: View) -> Result<()> {
        if view.tables.is_empty() {
            return Ok(());
        }
        // A pipe cannot be read again.
        let file = self
            .catalogue_path
            .as_ref()
            .filter(|path| files::is_file(path) || files::is_folder(path));
        let (design, plain) = (&self.saved, self.saved.plain());
        let mut saved = match file {
            Some(path) => {
                Stored::open(path, &design.reading)?.document(&design.rules.schema, view.tables)?
            }
            None => Document::of_catalogue(&plain.catalogue)?,
        };
        (view.write_settings)(&mut saved, design, &design.settings());
        self.tables = Some(Tables {
            current: saved.clone(),
            read: saved.clone(),
            saved,
            fault: None,
            renamed: Vec::new(),
        });
        Ok(())
    }

    /// Takes over from an earlier reading of the same files. The window's own saves are no change by another
    /// program, which Undo would keep.
    pub fn follow(&mut self, earlier: &Self) {
        if let Some((old, new)) = earlier
            .tables
            .as_ref()
            .zip(self.tables.as_mut())
            .filter(|(old, new)| old.saved == new.saved)
        {
            new.read = old.read.clone();
        }
    }

    /// Whether both are read from the same files.
    pub fn is_same(&self, other: &Self) -> bool {
        (&self.catalogue_path, &self.tuning_path) == (&other.catalogue_path, &other.tuning_path)
    }

    /// What is wrong with the tables as they have been edited.
    pub fn fault(&self) -> Option<&Error> {
        self.tables.as_ref()?.fault.as_ref()
    }

    /// The tables, if they have been edited since they were saved. Settings do not count.
    pub fn edited(&self) -> Option<&Tables> {
        self.tables
            .as_ref()
            .filter(|tables| tables.current != tables.saved)
    }

    /// Makes `document` the game's tables, and returns the design to play: what they give or, if they have a
    /// fault, `last_good`. The scenarios are those of `last_good`.
    pub fn take(
        &mut self,
        document: Document,
        last_good: &Design,
        warnings: &mut Warnings,
    ) -> Design {
        let Some(tables) = &mut self.tables else {
            return last_good.clone();
        };
        let made = match document == tables.saved {
            true => Ok(self.saved.clone()),
            false => self.saved.with_tables(&document, warnings),
        };
        (tables.current, tables.fault) = (
            document,
            made.as_ref()
                .err()
                .map(|fault| fault.clone().without_note("advice-skip-bad-rows")),
        );
        self.opened = made
            .unwrap_or_else(|_| last_good.clone())
            .with_scenarios_of(&self.saved);
        self.opened.clone().with_scenarios_of(last_good)
    }
}
