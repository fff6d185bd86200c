//! Text that is only read: lines cut to fit, rows of figures, chips and plaques.

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Response, RichText, Sense, TextWrapMode,
    Ui, vec2,
};

use crate::{
    sim::prelude::*,
    window::{art::theme, widgets::UiExt},
};

/// One line of text, cut short if it is wider than `width`.
pub fn fitted(ui: &Ui, text: RichText, width: f32) -> std::sync::Arc<egui::Galley> {
    let (wrap, style) = (Some(TextWrapMode::Truncate), egui::TextStyle::Body);
    egui::WidgetText::from(text).into_galley(ui, wrap, width, style)
}

/// Paints one line of text at the left of `room`, cut short if it must be.
pub fn line(ui: &Ui, room: Rect, text: RichText) {
    let galley = fitted(ui, text, room.width());
    let corner = room.left_center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(corner, galley, theme::TEXT);
}

/// A row of figures, each under its label.
pub fn figures(ui: &mut Ui, cells: &[(String, String)]) -> Response {
    let (rect, response) = ui.strip(29.0, Sense::hover());
    let width = rect.width() / cells.len() as f32;
    for (place, (label, value)) in cells.iter().enumerate() {
        let x = rect.left() + width * (place as f32 + 0.5);
        let size = if value.chars().count() > 5 { 9.0 } else { 13.0 };
        let (painter, at, font) = (
            ui.painter(),
            Pos2::new(x, rect.top()),
            FontId::proportional(10.5),
        );
        painter.text(at, Align2::CENTER_TOP, label, font, theme::MUTED);
        let (at, font) = (
            Pos2::new(x, rect.bottom() - 1.0),
            FontId::proportional(size),
        );
        painter.text(at, Align2::CENTER_BOTTOM, value, font, theme::TEXT);
    }
    response
}

const CHIP_PADDING: egui::Vec2 = vec2(9.0, 3.0);

/// A catalogue's own type has no translation to give it a capital.
fn class_name(family: &str, class: &str) -> String {
    let name = text::term(family, class);
    let mut letters = name.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn chip_width(ui: &Ui, family: &str, class: &str) -> f32 {
    ui.painter()
        .layout_no_wrap(class_name(family, class), theme::small(), theme::TEXT)
        .size()
        .x
        + CHIP_PADDING.x
}

/// A class that an entrant belongs to. A type has its colour.
pub fn class_chip(ui: &mut Ui, family: &str, class: &str) -> Response {
    let (fill, ink) = match class.parse::<Type>() {
        Ok(kind) if family == "type" => (theme::of_type(kind), Color32::BLACK),
        _ => (theme::LINE, theme::TEXT),
    };
    let galley = ui
        .painter()
        .layout_no_wrap(class_name(family, class), theme::small(), ink);
    let (rect, response) = ui.allocate_exact_size(galley.size() + CHIP_PADDING, Sense::hover());
    ui.painter().rect_filled(rect, 8, fill);
    ui.painter()
        .galley(rect.center() - galley.size() / 2.0, galley, ink);
    with_help(response, family, class)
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
