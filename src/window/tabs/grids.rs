//! The heat maps of a sweep over two keys.

use bevy_egui::egui::{self, Align2, FontId, Rect, Sense, StrokeKind, Ui, vec2};

use super::heat_map::ink;
use crate::{
    lab::report::{GridCell, Grids, is_dark},
    text::{self, t},
    window::{art::theme, widgets::UiExt},
};

/// Room for the values beside and below a heat map.
const MARGIN: egui::Vec2 = vec2(48.0, 18.0);
const LEAST_PANEL: egui::Vec2 = vec2(400.0, 210.0);
const TITLE_HEIGHT: f32 = 26.0;

/// Draws the heat maps. Returns both keys' values at a click.
pub fn show(ui: &mut Ui, grids: &Grids) -> Option<[f64; 2]> {
    let [across, up] = &grids.keys;
    ui.note(t!("sweep-grid-help", across, up));
    let room = ui.available_size() - vec2(16.0, 8.0);
    let count = grids.panels.len().max(1);
    let columns = ((room.x / LEAST_PANEL.x) as usize).clamp(1, count.min(2));
    let height = (room.y / count.div_ceil(columns) as f32).max(LEAST_PANEL.y);
    let size = vec2(room.x / columns as f32, height) - ui.spacing().item_spacing;
    let mut clicked = None;
    ui.scroll(|ui| {
        for row in grids.panels.chunks(columns) {
            ui.horizontal(|ui| {
                for (title, cells) in row {
                    clicked = panel(ui, size, title, cells, &grids.values).or(clicked);
                }
            });
        }
    });
    clicked
}

fn panel(
    ui: &mut Ui,
    size: egui::Vec2,
    title: &str,
    cells: &[GridCell],
    [across, up]: &[Vec<f64>; 2],
) -> Option<[f64; 2]> {
    let (whole, response) = ui.allocate_exact_size(size, Sense::click());
    let map = Rect::from_min_max(
        whole.min + vec2(MARGIN.x, TITLE_HEIGHT),
        whole.max - vec2(4.0, MARGIN.y),
    );
    let cell = map.size() / vec2(across.len() as f32, up.len() as f32);
    let rect_of = |column: usize, row: usize| {
        let corner = map.left_bottom() + cell * vec2(column as f32, -1.0 - row as f32);
        Rect::from_min_size(corner, cell)
    };
    let painter = ui.painter();
    let (at, font) = (map.left_top() - vec2(0.0, 4.0), FontId::proportional(14.0));
    painter.text(at, Align2::LEFT_BOTTOM, title, font, theme::TEXT);
    let write = |at, anchor, words: &str, colour| {
        painter.text(at, anchor, words, FontId::proportional(11.5), colour);
    };

    // Where the values would crowd, only every nth is written.
    let every = (vec2(44.0, 14.0) / cell).ceil();
    for (column, value) in across.iter().enumerate().step_by(every.x as usize) {
        let at = rect_of(column, 0).center_bottom() + vec2(0.0, 3.0);
        write(at, Align2::CENTER_TOP, &text::factor(*value), theme::MUTED);
    }
    for (row, value) in up.iter().enumerate().step_by(every.y as usize) {
        let at = rect_of(0, row).left_center() - vec2(4.0, 0.0);
        let value = text::factor(*value);
        write(at, Align2::RIGHT_CENTER, &value, theme::MUTED);
    }
    let (pointer, mut hovered) = (response.hover_pos(), None);
    for (place, (figure, colour)) in cells.iter().enumerate() {
        let (column, row) = (place / up.len(), place % up.len());
        let rect = rect_of(column, row);
        painter.rect_filled(rect.shrink(0.5), 0, theme::rgb(*colour));
        if cell.x >= 32.0 && cell.y >= 14.0 {
            let ink = ink(is_dark(*colour));
            write(rect.center(), Align2::CENTER_CENTER, figure, ink);
        }
        if pointer.is_some_and(|pointer| rect.contains(pointer)) {
            painter.rect_stroke(rect, 0, (2.0, theme::GOLD), StrokeKind::Inside);
            hovered = Some(([across[column], up[row]], figure));
        }
    }
    let ([x, y], figure) = hovered?;
    let help = format!("{figure} @ {} · {}", text::local(x), text::local(y));
    let response = response.on_hover_text_at_pointer(help);
    response.clicked().then_some([x, y])
}
