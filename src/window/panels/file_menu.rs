//! The File menu.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Ui};

use crate::{
    data::{
        Games,
        files::{self, csv::Dialect},
    },
    text::{self, Language, t},
    window::{
        state::{
            FileJob, FilePrompt, Order, Playback, Session,
            game_file::IfChanged,
            memory::{Memory, SavedSession},
            session::file_name,
            settings::Preferences,
        },
        widgets::UiExt,
    },
};

const MOST_RECENT: usize = 10;
const EXPORTS: [FileJob; 5] = [
    FileJob::SaveReplay,
    FileJob::SaveView,
    FileJob::SaveFilm,
    FileJob::SaveTuning,
    FileJob::ExportCatalogue,
];

#[derive(SystemParam)]
pub struct FileMenu<'w> {
    pub orders: MessageWriter<'w, Order>,
    session: Res<'w, Session>,
    memory: Res<'w, Memory>,
    games: Res<'w, Games>,
    prompt: ResMut<'w, FilePrompt>,
    preferences: ResMut<'w, Preferences>,
    playback: ResMut<'w, Playback>,
    exit: MessageWriter<'w, AppExit>,
}

/// A menu's item with its shortcut. Returns whether it was clicked.
fn item(ui: &mut Ui, label: String, keys: &str) -> bool {
    ui.add(egui::Button::new(label).shortcut_text(keys))
        .clicked()
}

impl FileMenu<'_> {
    pub fn show(&mut self, ui: &mut Ui) {
        self.game_items(ui);
        ui.separator();
        ui.menu(t!("export"), &mut |ui| self.exports(ui));
        self.job(ui, FileJob::OpenBox, "");
        if self.session.design.rules.has_import {
            self.job(ui, FileJob::ImportBox, "");
        }
        if let Some(path) = &self.session.game.catalogue_path {
            if item(ui, t!("menu-item-dialog", title = t!("columns")), "") {
                self.orders.write(Order::ShowColumns(
                    path.clone(),
                    self.session.design.reading.clone(),
                ));
            }
            if item(ui, t!("use-embedded"), "") {
                self.orders.write(Order::UseEmbedded);
            }
        }
        self.prompt.is_welcoming |=
            item(ui, t!("menu-item-dialog", title = t!("menu-welcome")), "");
        ui.separator();
        self.choose_preferences(ui);
        ui.separator();
        if item(ui, t!("menu-quit"), "Ctrl+Q") {
            self.exit.write(AppExit::Success);
        }
    }

    fn job(&mut self, ui: &mut Ui, job: FileJob, keys: &str) {
        if item(ui, job.menu_item(), keys) {
            self.prompt.ask(job);
            // The moment to be saved must not pass while its name is typed.
            self.playback.paused |= job == FileJob::SaveView;
        }
    }

    fn game_items(&mut self, ui: &mut Ui) {
        FileJob::new_game(&self.games)
            .into_iter()
            .for_each(|job| self.job(ui, job, "Ctrl+N"));
        self.job(ui, FileJob::Open, "Ctrl+O");
        ui.add_enabled_ui(self.memory.recent().next().is_some(), |ui| {
            ui.menu(t!("game-recent"), &mut |ui| {
                for saved in self.memory.recent().take(MOST_RECENT) {
                    self.orders.write_batch(recent_item(ui, saved));
                }
            })
        });
        if item(ui, t!("game-save"), "Ctrl+S") {
            self.orders.write(Order::Save(IfChanged::Ask));
        }
        self.job(ui, FileJob::SaveGameAs, "Ctrl+Shift+S");
        if ui.action_if(self.session.has_unsaved_work(), t!("game-revert")) {
            self.orders.write(Order::Revert);
        }
    }

    fn exports(&mut self, ui: &mut Ui) {
        EXPORTS.into_iter().for_each(|job| self.job(ui, job, ""));
        if let Some(path) = &self.session.game.catalogue_path
            && item(ui, FileJob::SaveCatalogueCopy.menu_item(), "")
        {
            let copy = path.with_file_name(format!("patched-{}", file_name(path)));
            self.prompt
                .suggest(FileJob::SaveCatalogueCopy, copy.display().to_string());
        }
        let copy = egui::Button::new(t!("copy-command")).shortcut_text("Ctrl+L");
        if ui
            .add(copy)
            .on_hover_text(t!("copy-command-help"))
            .clicked()
        {
            self.orders.write(Order::CopyCommand);
        }
    }

    /// The choices of CSV dialect and language. It writes to the preferences only on a click, since a change is saved.
    fn choose_preferences(&mut self, ui: &mut Ui) {
        let mut semicolons = self.preferences.dialect() == Dialect::Semicolons;
        if ui.checkbox(&mut semicolons, t!("semicolons")).changed() {
            self.preferences.semicolons = Some(semicolons);
        }
        for &language in Language::ALL {
            let name = text::term("language", language.name());
            if ui.radio(language == Language::current(), name).clicked() {
                self.preferences.language = Some(language);
                Language::adopt(self.preferences.language);
            }
        }
    }
}

/// A button for a game that was open before, with its whole path on hover.
fn recent_item(ui: &mut Ui, saved: &SavedSession) -> Option<Order> {
    let path = saved.catalogue.as_deref()?;
    let file = files::shared_name(path);
    let label = if saved.has_unsaved_work() {
        t!("game-recent-unsaved", file)
    } else {
        file
    };
    ui.action(label, path.display().to_string())
        .then(|| Order::Resume(saved.clone().into()))
}
