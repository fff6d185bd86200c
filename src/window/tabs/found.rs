//! What the tabs that search for settings share: taking the result into the panel, and saving it.

use bevy::utils::default;
use bevy_egui::egui::Ui;

use super::{BackgroundWork, Lab, work::Question};
use crate::{
    lab::{PlayedUnder, notes},
    sim::{Design, Setting, tuning_file},
    text::{Result, t},
    window::{
        state::{FileJob, Order, file_jobs::Export},
        widgets::UiExt,
    },
};

/// Settings that a search has found for a design.
pub struct Found {
    searched: Design,
    settings: Vec<Setting>,
    /// The searched design with the settings applied. `None` if they are not valid together.
    changed: Option<Design>,
}

impl Found {
    /// Keeps the settings that `work` has found. Once they have been applied, `question` is put
    /// back to the searched design, so that applying a result does not make it outdated.
    pub fn keep<P: PartialEq + Send + Sync + 'static, T: Send + Sync + 'static>(
        kept: &mut Option<Self>,
        work: &BackgroundWork<P, T>,
        settings_of: fn(&T) -> Vec<Setting>,
        question: &mut Question<P>,
    ) {
        let Some((answered, value)) = work.answered().zip(work.value()) else {
            return;
        };
        let (searched, settings) = (&answered.design, settings_of(&value));
        // Applying hundreds of settings is too slow to do in each frame.
        kept.take_if(|old| old.searched != *searched || old.settings != settings);
        let found = kept.get_or_insert_with(|| Self {
            changed: searched.with(&settings, &mut default()).ok(),
            searched: searched.clone(),
            settings,
        });
        if found.changed.as_ref() == Some(&question.design) {
            question.design = searched.clone();
        }
    }

    /// Draws the buttons that apply the settings and save them as a tuning. `file` is the suggested name.
    pub fn buttons(&self, ui: &mut Ui, lab: &mut Lab, file: &str) {
        let is_applied = self.changed.as_ref() == Some(&lab.design());
        let label = if is_applied {
            t!("found-applied")
        } else {
            t!("found-apply")
        };
        if ui.action_if(!is_applied, label) {
            lab.orders.write(Order::Set(self.settings.clone()));
        }
        if ui.button(FileJob::SaveTuning.menu_item()).clicked()
            && let Some(changed) = self.changed.clone()
        {
            let export = Export::new(move |to, _| tuning_file::save(to, &changed));
            lab.export(file, export.of_tuning());
        }
    }
}

impl Lab<'_, '_> {
    /// A button that saves patch notes.
    pub fn notes_button(
        &mut self,
        ui: &mut Ui,
        notes: impl Fn(&PlayedUnder) -> Result<String> + Send + Sync + 'static,
    ) {
        let label = t!("menu-item-dialog", title = t!("notes-title"));
        if ui.button(label).clicked() {
            let under = self.played_under();
            let export = Export::new(move |to, _| notes::save(&notes(&under)?, to));
            self.export("patch-notes.md", export);
        }
    }
}
