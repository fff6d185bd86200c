//! A bar with a label and a value, for HP, clocks and rates.

use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Response, RichText, Sense, Ui};

use super::line;
use crate::{
    sim::{Health, Millis, Side},
    text::{self, t},
    window::{art::theme, widgets::UiExt},
};

/// A bar as wide as there is room, with a label at its left and a value at its right.
pub struct Bar {
    pub share: f32,
    pub colour: Color32,
    pub label: String,
    pub value: String,
}

impl Bar {
    const PADDING: f32 = 6.0;
    /// Room kept for the value, left of which a note ends.
    const VALUE_WIDTH: f32 = 44.0;

    pub fn new(label: impl ToString, value: impl ToString, share: f32, colour: Color32) -> Self {
        Self {
            share,
            colour,
            label: label.to_string(),
            value: value.to_string(),
        }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        self.show_with_note(ui, String::new())
    }

    /// With a second, quieter value.
    pub fn show_with_note(self, ui: &mut Ui, note: String) -> Response {
        let strength = if self.share >= 1.0 { 0.36 } else { 0.2 };
        self.paint(ui, 16.0, theme::small(), strength, &note)
    }

    pub fn show_bright(self, ui: &mut Ui) -> Response {
        self.paint(ui, 16.0, theme::small(), 0.5, "")
    }

    pub fn show_tall(self, ui: &mut Ui) -> Response {
        self.paint(ui, 20.0, FontId::proportional(13.0), 0.6, "")
    }

    fn paint(self, ui: &mut Ui, height: f32, font: FontId, strength: f32, note: &str) -> Response {
        let (rect, response) = ui.strip(height, Sense::hover());
        let fill = |width: f32, colour| {
            let part = rect.with_max_x(rect.left() + width);
            ui.painter_at(part).rect_filled(rect, 3, colour);
        };
        let tint = theme::WELL.lerp_to_gamma(self.colour, strength);
        fill(rect.width(), theme::WELL);
        fill(rect.width() * self.share.clamp(0.0, 1.0), tint);
        fill(3.0, self.colour);

        // Each text ends at `right`, and gives where it starts.
        let write = |right: f32, text: &str, colour| {
            let end = Pos2::new(right - Self::PADDING, rect.center().y);
            let painter = ui.painter_at(rect);
            let written = painter.text(end, Align2::RIGHT_CENTER, text, font.clone(), colour);
            written.left()
        };
        let mut taken = write(rect.right(), &self.value, theme::TEXT);
        if !note.is_empty() {
            let right = taken.min(rect.right() - Self::VALUE_WIDTH);
            taken = write(right, note, theme::TEXT.gamma_multiply(0.9));
        }
        let room = rect.with_min_x(rect.left() + Self::PADDING + 2.0);
        let label = RichText::new(self.label).font(font);
        line(ui, room.with_max_x(taken - Self::PADDING), label);
        response
    }

    pub fn of_health(Health { hp, max_hp }: Health, side: Side) -> Self {
        let (value, share) = (format!("{hp} / {max_hp}"), hp as f32 / max_hp as f32);
        Self::new(t!("stat-hp"), value, share, theme::side(side))
    }

    /// It fills as a wait of `length` runs out.
    pub fn of_wait(label: String, left: Millis, length: Millis, colour: Color32) -> Self {
        let value = if left == Millis::ZERO {
            t!("ready")
        } else {
            text::mean_seconds(left.0.into())
        };
        let share = 1.0 - left.0 as f32 / length.0.max(1) as f32;
        Self::new(label, value, share, colour)
    }
}
