//! The menu of a game's scenarios.

use bevy_egui::egui::{self, Ui};

use crate::{
    text::t,
    window::{
        state::{
            Order, Session,
            scenarios::{self, ScenarioEdit},
        },
        widgets::{self, UiExt},
    },
};

/// A button with the name of the scenario in the arena, as wide as there is room.
pub fn show(ui: &mut Ui, session: &Session) -> Option<Order> {
    let all = &session.design.scenarios;
    let (shown, mut edit) = (
        scenarios::shown(session).map(|place| all[place].name.as_str()),
        None,
    );
    let title = shown.map_or_else(
        || egui::RichText::new(t!("scenario-none")).weak(),
        egui::RichText::new,
    );
    let button = egui::Button::new(title)
        .right_text("⏷")
        .truncate()
        .min_size(egui::vec2(ui.available_width(), 0.0));
    let button = ui.add(button).on_hover_text(t!("scenario-help"));
    widgets::show_popup(widgets::as_menu(widgets::popup(&button)), &mut |ui| {
        ui.set_width(240.0);
        egui::ScrollArea::vertical()
            .max_height(300.0)
            .show(ui, |ui| {
                for name in all.iter().map(|one| one.name.as_str()) {
                    if ui.selectable_label(shown == Some(name), name).clicked() {
                        edit = Some(ScenarioEdit::Open(name.to_owned()));
                    }
                }
            });
        if ui.button(t!("scenario-add")).clicked() {
            edit = Some(ScenarioEdit::Add);
        }
        if let Some(name) = shown {
            ui.separator();
            ui.note(t!("scenario-rename"));
            edit = widgets::entry(ui, "name", name, "", 230.0)
                .1
                .map(ScenarioEdit::Rename)
                .or(edit.take());
            if ui.button(t!("scenario-delete")).clicked() {
                edit = Some(ScenarioEdit::Delete);
            }
        }
        if edit.is_some() {
            ui.close();
        }
    });
    edit.map(Order::Scenario)
}
