//! What the tabs that search for settings share: taking the result into the panel, and saving it.

use bevy::utils::default;
use bevy_egui::egui::Ui;

use super::{Lab, work::Question};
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
    /// Rebuilds `kept` only when the answer (a design and its settings) changes, since applying hundreds
    /// of settings is too slow to do in each frame.
    pub fn keep(kept: &mut Option<Self>, answer: Option<(&Design, Vec<Setting>)>) {
        let Some((searched, settings)) = answer else {
            return;
        };
        if !kept
            .as_ref()
            .is_some_and(|old| old.searched == *searched && old.settings == settings)
        {
            *kept = Some(Self {
                changed: searched.with(&settings, &mut default()).ok(),
                searched: searched.clone(),
                settings,
            });
        }
    }

    /// Keeps `question` about the searched design once the settings have been applied, so that applying
    /// a result does not make it outdated.
    pub fn hold<P>(&self, question: &mut Question<P>) {
        if self.changed.as_ref() == Some(&question.design) {
            question.design = self.searched.clone();
        }
    }

    /// Draws the buttons that apply the settings and save them as a tuning. `file` is the suggested name.
    pub fn buttons(&self, ui: &mut Ui, lab: &mut Lab, file: &str) {
        let is_applied = self.changed.as_ref() == Some(&lab.session.design);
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
            lab.export(
                file,
                Export::new(move |to, _| tuning_file::save(to, &changed)).of_tuning(),
            );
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
        if ui
            .button(t!("menu-item-dialog", title = t!("notes-title")))
            .clicked()
        {
            let under = self.played_under();
            self.export(
                "patch-notes.md",
                Export::new(move |to, _| notes::save(&notes(&under)?, to)),
            );
        }
    }
}
