//! The dialog that asks for a file's path.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Layout, RichText},
};

use super::{Pass, Screen};
use crate::{
    battle::{Setup, arena},
    window::{
        desk::Desk,
        orders::{FileJob, Order},
        text::t,
        theme,
        views::View,
        watcher::WatchedTuning,
    },
};

pub(super) fn plugin<V: View>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show::<V>.run_if(arena::under::<V>).in_set(Pass::Dialog),
    );
}

#[derive(Resource, Default)]
pub struct FilePrompt {
    job: Option<FileJob>,
    /// `None` until the dialog has been shown once.
    path: Option<String>,
}

impl FilePrompt {
    pub fn ask(&mut self, job: FileJob) {
        *self = Self {
            job: Some(job),
            path: None,
        };
    }

    pub fn suggest(&mut self, job: FileJob, path: String) {
        *self = Self {
            job: Some(job),
            path: Some(path),
        };
    }

    pub fn is_open(&self) -> bool {
        self.job.is_some()
    }
}

impl FileJob {
    pub fn title(self) -> String {
        match self {
            Self::OpenCatalogue => t!("open-catalogue"),
            Self::OpenTuning => t!("open-tuning"),
            Self::SaveTuning => t!("save-tuning"),
            Self::OpenBox => t!("open-box"),
            Self::OpenRewards => t!("open-rewards"),
            Self::Export => t!("export"),
            Self::OpenReplay => t!("open-replay"),
            Self::SaveReplay => t!("save-replay"),
        }
    }
}

fn show<V: View>(
    screen: Res<Screen>,
    setup: Res<Setup<V>>,
    tuning: Option<Res<WatchedTuning>>,
    mut prompt: ResMut<FilePrompt>,
    mut orders: MessageWriter<Order>,
) {
    let Some(job) = prompt.job else {
        return;
    };
    let is_saving = job.saves();
    let typed = prompt.path.get_or_insert_with(|| match (job, tuning) {
        (FileJob::SaveReplay, _) => Desk::suggested_name(&setup),
        (FileJob::OpenTuning | FileJob::SaveTuning, Some(tuning)) => {
            tuning.path.display().to_string()
        }
        (FileJob::SaveTuning, None) => "tuning.json".to_owned(),
        _ => String::new(),
    });
    let modal = egui::Modal::new("file".into()).show(screen.ctx(), |ui| {
        ui.set_width(460.0);
        ui.heading(job.title());
        let field = ui.add(
            egui::TextEdit::singleline(typed)
                .hint_text(t!("file-path"))
                .desired_width(f32::INFINITY),
        );
        let is_entered =
            field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        // Windows Explorer's "Copy as path" adds the quotes.
        let path = PathBuf::from(typed.trim().trim_matches('"'));
        let replaces = is_saving && path.exists();
        if replaces {
            ui.colored_label(theme::GOLD, t!("file-exists"));
        } else if let Ok(folder) = std::env::current_dir() {
            ui.label(
                RichText::new(t!("file-folder", folder = folder.display().to_string()))
                    .small()
                    .weak(),
            );
        }
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let verb = if replaces {
                t!("file-replace")
            } else if is_saving {
                t!("file-save")
            } else {
                t!("file-open")
            };
            let has_path = !path.as_os_str().is_empty();
            // Enter alone never replaces a file.
            if ui.add_enabled(has_path, egui::Button::new(verb)).clicked()
                || (is_entered && has_path && !replaces)
            {
                orders.write(Order::File(job, path));
                ui.close();
            }
            if ui.button(t!("file-cancel")).clicked() {
                ui.close();
            }
        });
    });
    if modal.should_close() {
        *prompt = default();
    }
}
