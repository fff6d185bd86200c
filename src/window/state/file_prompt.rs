//! The state of the dialogs that ask for a file's path or its columns.

use std::path::PathBuf;

use bevy::{prelude::*, tasks::Task};

use super::{catalogues::ColumnChoice, file_jobs::FileJob};
use crate::text::Error;

#[derive(Resource, Default)]
pub struct FilePrompt {
    pub job: Option<FileJob>,
    /// The path in the dialog's field. `None` until the dialog has been shown once.
    pub path: Option<String>,
    /// The path that was last checked for a save, and why it cannot be saved to, if it cannot.
    pub checked: Option<(PathBuf, Option<Error>)>,
    /// The system's dialog, while it is open.
    pub browsing: Option<Task<Option<PathBuf>>>,
    pub columns: Option<ColumnChoice>,
    /// The game that another program has changed, while the user is asked how to save it.
    pub changed_file: Option<PathBuf>,
    /// A film is being made for the file that was named, and nothing may disturb the fight.
    pub is_filming: bool,
    /// Whether the welcome dialog is open, asking the user what to begin with.
    pub is_welcoming: bool,
}

impl FilePrompt {
    pub fn ask(&mut self, job: FileJob) {
        *self = Self {
            job: Some(job),
            ..default()
        };
    }

    pub fn suggest(&mut self, job: FileJob, path: String) {
        self.ask(job);
        self.path = Some(path);
    }

    pub fn is_open(&self) -> bool {
        self.job.is_some()
            || self.columns.is_some()
            || self.changed_file.is_some()
            || self.is_filming
            || self.is_welcoming
    }
}
