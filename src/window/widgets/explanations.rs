//! The grids in which a line of the log explains itself.

use std::fmt::Display;

use bevy_egui::egui::{self, Color32, RichText, Ui};

use crate::{
    text::{self, t},
    window::{art::theme, widgets::UiExt},
};

/// A hit's factors, a row each, down to its damage.
pub fn arithmetic(
    ui: &mut Ui,
    damage: impl Display,
    rounding: String,
    rows: impl FnOnce(&mut Sum),
) {
    tight_grid("arithmetic").show(ui, |ui| {
        rows(&mut Sum(ui));
        ui.colored_label(theme::GOLD, t!("sum-damage"));
        let damage = RichText::new(format!("= {damage}"));
        ui.label(damage.monospace().color(theme::GOLD));
        ui.note(rounding);
    });
}

pub struct Sum<'a>(&'a mut Ui);

impl Sum<'_> {
    /// `source` says where the value comes from, and may be empty.
    pub fn row(&mut self, label: String, value: String, source: &str) {
        self.0.label(label);
        self.0.monospace(value);
        self.0.note(source);
        self.0.end_row();
    }

    pub fn times(&mut self, label: String, factor: f64, source: &str) {
        self.row(label, text::times(factor), source);
    }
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
            let score = RichText::new(format!("{score:>6}"));
            ui.label(score.monospace().color(colour));
            ui.label(RichText::new(remark).small().color(colour));
            ui.end_row();
        }
    });
}

fn tight_grid(id: &str) -> egui::Grid {
    egui::Grid::new(id).spacing([12.0, 1.0]).min_row_height(0.0)
}
