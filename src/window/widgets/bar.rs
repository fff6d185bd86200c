//! A bar with a label and a value, for HP, clocks and rates.

use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Response, RichText, Sense, Ui, vec2};

use super::line;
use crate::{
    sim::{Health, Millis, Side},
    text::{self, t},
    window::art::theme,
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

    pub fn show(self, ui: &mut Ui) -> Response {
        self.show_with_note(ui, String::new())
    }

    /// With a second, quieter value.
    pub fn show_with_note(self, ui: &mut Ui, note: String) -> Response {
        let strength = if self.share >= 1.0 { 0.36 } else { 0.2 };
        self.paint(ui, 16.0, theme::small(), strength, note)
    }

    pub fn show_bright(self, ui: &mut Ui) -> Response {
        self.paint(ui, 16.0, theme::small(), 0.5, String::new())
    }

    pub fn show_tall(self, ui: &mut Ui) -> Response {
        self.paint(ui, 20.0, FontId::proportional(13.0), 0.6, String::new())
    }

    fn paint(
        self,
        ui: &mut Ui,
        height: f32,
        font: FontId,
        strength: f32,
        note: String,
    ) -> Response {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let painter = ui.painter_at(rect);
        let filled = rect.with_max_x(rect.left() + rect.width() * self.share.clamp(0.0, 1.0));
        painter.rect_filled(rect, 3, theme::WELL);
        ui.painter_at(filled).rect_filled(
            rect,
            3,
            theme::WELL.lerp_to_gamma(self.colour, strength),
        );
        ui.painter_at(rect.with_max_x(rect.left() + 3.0))
            .rect_filled(rect, 3, self.colour);

        let end = rect.right_center() - vec2(Self::PADDING, 0.0);
        let mut taken = painter.text(
            end,
            Align2::RIGHT_CENTER,
            self.value,
            font.clone(),
            theme::TEXT,
        );
        if !note.is_empty() {
            let end = Pos2::new(
                taken.left().min(end.x - Self::VALUE_WIDTH + Self::PADDING) - Self::PADDING,
                end.y,
            );
            taken = painter.text(
                end,
                Align2::RIGHT_CENTER,
                note,
                font.clone(),
                theme::TEXT.gamma_multiply(0.9),
            );
        }
        let room = rect
            .with_min_x(rect.left() + Self::PADDING + 2.0)
            .with_max_x(taken.left() - Self::PADDING);
        line(ui, room, RichText::new(self.label).font(font));
        response
    }
}

impl Bar {
    pub fn of_health(Health { hp, max_hp }: Health, side: Side) -> Self {
        Self {
            share: hp as f32 / max_hp as f32,
            colour: theme::side(side),
            label: t!("stat-hp"),
            value: format!("{hp} / {max_hp}"),
        }
    }

    /// It fills as a wait of `length` runs out.
    pub fn of_wait(label: String, left: Millis, length: Millis, colour: Color32) -> Self {
        let value = if left == Millis::ZERO {
            t!("ready")
        } else {
            text::mean_seconds(left.0.into())
        };
        Self {
            share: 1.0 - left.0 as f32 / length.0.max(1) as f32,
            colour,
            label,
            value,
        }
    }
}
