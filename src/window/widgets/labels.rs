//! Text that is only read: lines cut to fit, rows of figures, chips and plaques.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Response, RichText, Sense, TextWrapMode,
    Ui, vec2,
};

use crate::{
    data::{Stats, Type},
    text::{self, Message, t},
    window::{art::theme, widgets::UiExt},
};

/// One line of text, cut short if it is wider than `width`.
pub fn fitted(ui: &Ui, text: RichText, width: f32) -> Arc<egui::Galley> {
    let (wrap, style) = (Some(TextWrapMode::Truncate), egui::TextStyle::Body);
    egui::WidgetText::from(text).into_galley(ui, wrap, width, style)
}

/// Paints one line of text at the left of `room`, cut short if it must be. Returns whether it was.
pub fn line(ui: &Ui, room: Rect, text: RichText) -> bool {
    let galley = fitted(ui, text, room.width());
    let corner = room.left_center() - vec2(0.0, galley.size().y / 2.0);
    let is_cut = galley.elided;
    ui.painter().galley(corner, galley, theme::TEXT);
    is_cut
}

/// A row of figures, each under its label.
pub fn figures(ui: &mut Ui, cells: &[(String, String)]) -> Response {
    const GAP: f32 = 4.0;
    let (rect, response) = ui.strip(29.0, Sense::hover());
    let layout = |scale: f32| {
        let text = |text: &String, size: f32, colour| {
            let font = FontId::proportional((2.0 * size * scale).floor() / 2.0);
            ui.painter().layout_no_wrap(text.clone(), font, colour)
        };
        let galleys = cells.iter().map(|(label, value)| {
            let label = text(label, 10.5, theme::MUTED);
            [label, text(value, 13.0, theme::TEXT)]
        });
        Vec::from_iter(galleys.map(|pair| (pair[0].size().x.max(pair[1].size().x) + GAP, pair)))
    };
    let needed = |cells: &[(f32, _)]| cells.iter().map(|(width, _)| width).sum::<f32>();
    // Each cell is as wide as its text, and all shrink together where the row is too narrow.
    let cells = layout((rect.width() / needed(&layout(1.0))).min(1.0));
    let spare = (rect.width() - needed(&cells)) / cells.len() as f32;
    let mut left = rect.left();
    for (width, [label, value]) in cells {
        let middle = left + (width + spare) / 2.0;
        left += width + spare;
        let corner = Pos2::new(middle - label.size().x / 2.0, rect.top());
        ui.painter().galley(corner, label, theme::MUTED);
        let corner = Pos2::new(middle, rect.bottom() - 1.0) - value.size() * vec2(0.5, 1.0);
        ui.painter().galley(corner, value, theme::TEXT);
    }
    response
}

const CHIP_PADDING: egui::Vec2 = vec2(9.0, 3.0);

/// A catalogue's own type has no translation to give it a capital.
fn class_name(family: &str, class: &str) -> String {
    let name = text::term(family, class);
    let mut letters = name.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}

fn chip_text(ui: &Ui, family: &str, class: &str) -> Arc<egui::Galley> {
    let (name, ink) = (class_name(family, class), Color32::PLACEHOLDER);
    ui.painter().layout_no_wrap(name, theme::small(), ink)
}

/// A class that an entrant belongs to. A type has its colour.
pub fn class_chip(ui: &mut Ui, family: &str, class: &str) -> Response {
    let (fill, ink) = match class.parse::<Type>() {
        Ok(kind) if family == "type" => (theme::of_type(kind), Color32::BLACK),
        _ => (theme::LINE, theme::TEXT),
    };
    let galley = chip_text(ui, family, class);
    let (rect, response) = ui.allocate_exact_size(galley.size() + CHIP_PADDING, Sense::hover());
    ui.painter().rect_filled(rect, 8, fill);
    ui.painter()
        .galley(rect.center() - galley.size() / 2.0, galley, ink);
    with_help(response, family, class)
}

/// As many as fit, and then a mark that has the rest under the pointer.
pub fn class_chips(ui: &mut Ui, classes: &[(&str, &str)]) {
    const MARK: f32 = 13.0;
    for (place, (family, class)) in classes.iter().enumerate() {
        let room = ui.available_width() - if place + 1 < classes.len() { MARK } else { 0.0 };
        if chip_text(ui, family, class).size().x + CHIP_PADDING.x > room {
            let rest = classes[place..]
                .iter()
                .map(|(family, class)| class_name(family, class));
            ui.note("…").on_hover_text(Vec::from_iter(rest).join(", "));
            return;
        }
        class_chip(ui, family, class);
    }
}

/// A line of small text on a dark plate, over the arena.
pub fn plaque(painter: &Painter, at: Pos2, anchor: Align2, text: String) {
    let width = painter.clip_rect().width() - 28.0;
    let galley = painter.layout(text, theme::small(), theme::TEXT, width);
    let rect = anchor.anchor_size(at, galley.size() + vec2(16.0, 6.0));
    super::badges::keep_clear(painter, rect);
    painter.rect_filled(rect, 5, theme::WELL.gamma_multiply(0.88));
    painter.galley(rect.center() - galley.size() / 2.0, galley, theme::TEXT);
}

pub fn with_help(response: Response, family: &str, name: &str) -> Response {
    match text::find(&format!("{family}-{name}-help")) {
        Some(help) => response.on_hover_text(help),
        None => response,
    }
}

/// A tooltip that also names the action's key.
pub fn with_key(action: String, key: impl Into<Message>) -> String {
    t!("with-key", action, key = key.into())
}

/// The top of a move's tooltip.
pub fn move_title(ui: &mut Ui, name: &str, kind: Type) {
    ui.horizontal(|ui| {
        ui.strong(name);
        class_chip(ui, "type", kind.name());
    });
}

pub fn stat_labels() -> [String; 6] {
    [
        t!("stat-hp"),
        t!("stat-atk"),
        t!("stat-def"),
        t!("stat-sp-atk"),
        t!("stat-sp-def"),
        t!("stat-speed"),
    ]
}

/// The six stats, as cells for [`figures`].
pub fn stat_figures(stats: Stats) -> Vec<(String, String)> {
    let values = stats.to_array().map(|stat| stat.to_string());
    stat_labels().into_iter().zip(values).collect()
}
