//! The grids in which a line of the log explains itself.

use bevy_egui::egui::{self, Color32, RichText, Ui};

use crate::{
    text::t,
    window::{art::theme, widgets::UiExt},
};

/// A hit's factors, each with its value and where it comes from, down to the damage.
pub fn arithmetic(
    ui: &mut Ui,
    rows: impl IntoIterator<Item = (String, String, String)>,
    damage: impl std::fmt::Display,
    rounding: String,
) {
    tight_grid("arithmetic").show(ui, |ui| {
        for (label, value, source) in rows {
            ui.label(label);
            ui.monospace(value);
            ui.note(source);
            ui.end_row();
        }
        ui.colored_label(theme::GOLD, t!("sum-damage"));
        ui.label(
            RichText::new(format!("= {damage}"))
                .monospace()
                .color(theme::GOLD),
        );
        ui.note(rounding);
    });
}

/// What was weighed for a choice: each name, its score, a remark, and their colour.
pub fn scores(
    ui: &mut Ui,
    title: String,
    rows: impl IntoIterator<Item = (String, String, String, Color32)>,
) {
    ui.note(title);
    tight_grid("scores").show(ui, |ui| {
        for (name, score, remark, colour) in rows {
            ui.label(RichText::new(name).small().color(colour));
            ui.label(
                RichText::new(format!("{score:>6}"))
                    .monospace()
                    .color(colour),
            );
            ui.label(RichText::new(remark).small().color(colour));
            ui.end_row();
        }
    });
}

fn tight_grid(id: &str) -> egui::Grid {
    egui::Grid::new(id).spacing([12.0, 1.0]).min_row_height(0.0)
}
