//! The heat maps of a sweep over two keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Sense, StrokeKind, Ui, vec2};

use crate::{
    lab::report::{GridCell, Grids, is_dark},
    text::{self, t},
    window::{art::theme, widgets::UiExt},
};

/// For the values beside and below a heat map.
const MARGIN: egui::Vec2 = vec2(48.0, 18.0);
const LEAST_PANEL: egui::Vec2 = vec2(400.0, 210.0);
const TITLE_HEIGHT: f32 = 26.0;

/// Returns both keys' values at a click.
pub fn show(ui: &mut Ui, grids: &Grids) -> Option<[f64; 2]> {
    ui.note(t!(
        "sweep-grid-help",
        across = &grids.keys[0],
        up = &grids.keys[1]
    ));
    let (room, count) = (
        ui.available_size() - vec2(16.0, 8.0),
        grids.panels.len().max(1),
    );
    let columns = ((room.x / LEAST_PANEL.x) as usize).clamp(1, count.min(2));
    let size = vec2(
        room.x / columns as f32,
        (room.y / count.div_ceil(columns) as f32).max(LEAST_PANEL.y),
    ) - ui.spacing().item_spacing;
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
    let cell = vec2(
        map.width() / across.len() as f32,
        map.height() / up.len() as f32,
    );
    let rect_of = |column: usize, row: usize| {
        Rect::from_min_size(
            map.left_bottom() + cell * vec2(column as f32, -1.0 - row as f32),
            cell,
        )
    };
    let (painter, font) = (ui.painter(), FontId::proportional(11.5));
    painter.text(
        map.left_top() - vec2(0.0, 4.0),
        Align2::LEFT_BOTTOM,
        title,
        FontId::proportional(14.0),
        theme::TEXT,
    );

    // Where the values would crowd, every so many.
    for (column, value) in across
        .iter()
        .enumerate()
        .step_by((44.0 / cell.x).ceil() as usize)
    {
        let at = rect_of(column, 0).center_bottom() + vec2(0.0, 3.0);
        painter.text(
            at,
            Align2::CENTER_TOP,
            text::factor(*value),
            font.clone(),
            theme::MUTED,
        );
    }
    for (row, value) in up
        .iter()
        .enumerate()
        .step_by((14.0 / cell.y).ceil() as usize)
    {
        let at = rect_of(0, row).left_center() - vec2(4.0, 0.0);
        painter.text(
            at,
            Align2::RIGHT_CENTER,
            text::factor(*value),
            font.clone(),
            theme::MUTED,
        );
    }
    let mut hovered = None;
    for (place, (figure, colour)) in cells.iter().enumerate() {
        let (column, row) = (place / up.len(), place % up.len());
        let rect = rect_of(column, row);
        painter.rect_filled(rect.shrink(0.5), 0, theme::rgb(*colour));
        if cell.x >= 32.0 && cell.y >= 14.0 {
            let ink = if is_dark(*colour) {
                Color32::WHITE
            } else {
                Color32::BLACK
            };
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                figure,
                font.clone(),
                ink,
            );
        }
        if response
            .hover_pos()
            .is_some_and(|pointer| rect.contains(pointer))
        {
            painter.rect_stroke(rect, 0, (2.0, theme::GOLD), StrokeKind::Inside);
            hovered = Some(([across[column], up[row]], figure));
        }
    }
    let ([x, y], figure) = hovered?;
    let response = response.on_hover_text_at_pointer(format!(
        "{figure} @ {} · {}",
        text::local(x),
        text::local(y)
    ));
    response.clicked().then_some([x, y])
}
