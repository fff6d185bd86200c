//! The grids in which a line of the log explains itself.

use std::fmt::Display;

use bevy_egui::egui::{self, Color32, RichText, Ui};

use crate::{
    text::{self, t},
    window::{art::theme, widgets::UiExt},
};

/// A hit's factors, a row each, down to its damage.
#[derive(Default)]
pub struct Sum(Vec<[String; 3]>);

impl Sum {
    /// `source` says where the value comes from, and may be empty.
    pub fn row(&mut self, label: String, value: String, source: &str) {
        self.0.push([label, value, source.to_owned()]);
    }

    pub fn times(&mut self, label: String, factor: f64, source: &str) {
        self.row(label, text::times(factor), source);
    }

    /// Draws the rows, and under them the damage and how it was rounded.
    pub fn show(self, ui: &mut Ui, damage: &dyn Display, rounding: String) {
        tight_grid("arithmetic").show(ui, |ui| {
            for [label, value, source] in self.0 {
                ui.label(label);
                ui.monospace(value);
                ui.note(source);
                ui.end_row();
            }
            ui.colored_label(theme::GOLD, t!("sum-damage"));
            let damage = RichText::new(format!("= {damage}"));
            ui.label(damage.monospace().color(theme::GOLD));
            ui.note(rounding);
        });
    }
}

/// What was weighed for a choice: each name, its score, a remark, and their colour.
pub fn scores(ui: &mut Ui, title: String, rows: Vec<(String, String, String, Color32)>) {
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
