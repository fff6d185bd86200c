//! A bar with a label and a value, for HP, clocks and rates.

use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Response, RichText, Sense, Ui,
};

use super::line;
use crate::{
    sim::Millis,
    text::{self, t},
    window::{art::theme, widgets::UiExt},
};

/// A bar as wide as there is room, with a label at its left and a value at its right.
pub struct Bar {
    share: f32,
    colour: Color32,
    label: String,
    pub value: String,
    note: String,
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
            note: String::new(),
        }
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

    /// The bar of a slot that has no move in it.
    pub fn empty() -> Self {
        Self::new(t!("nothing"), "", 0.0, theme::LINE)
    }

    /// With a second, quieter value.
    pub fn with_note(self, note: String) -> Self {
        Self { note, ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let strength = if self.share >= 1.0 { 0.36 } else { 0.2 };
        self.paint(ui, 16.0, theme::small(), strength)
    }

    pub fn show_bright(self, ui: &mut Ui) -> Response {
        self.paint(ui, 16.0, theme::small(), 0.5)
    }

    pub fn show_tall(self, ui: &mut Ui) -> Response {
        self.paint(ui, 20.0, FontId::proportional(13.0), 0.6)
    }

    fn paint(self, ui: &mut Ui, height: f32, font: FontId, strength: f32) -> Response {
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
        if !self.note.is_empty() {
            let right = taken.min(rect.right() - Self::VALUE_WIDTH);
            taken = write(right, &self.note, theme::TEXT.gamma_multiply(0.9));
        }
        let room = rect.with_min_x(rect.left() + Self::PADDING + 2.0);
        let label = RichText::new(self.label).font(font);
        line(ui, room.with_max_x(taken - Self::PADDING), label);
        response
    }
}

/// A small bar with no text, filled from its left to `share` of its width.
pub fn meter(painter: &Painter, rect: Rect, share: f32, colour: Color32) {
    let filled = rect.with_max_x(rect.left() + rect.width() * share.clamp(0.0, 1.0));
    painter.rect_filled(rect, 1, theme::WELL);
    painter.rect_filled(filled, 1, colour);
}
