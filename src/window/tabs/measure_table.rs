//! The matrix of a measure, as a sheet of figures.

use bevy_egui::egui::{self, Align2, FontId, Rect, Sense, StrokeKind, Ui, vec2};
use itertools::iproduct;

use super::{BackgroundWork, Lab, heat_map::ink};
use crate::{
    args::lab::Tool,
    lab::{
        Quantity, Roster, Subject,
        measure_table::{self, MeasureTable},
        report::{heat_colour, is_dark},
    },
    text::t,
    window::{
        art::theme,
        state::lab_options::TabCommand,
        widgets::{self, UiExt},
    },
};

pub type Work = BackgroundWork<(Subject, Quantity), MeasureTable>;

/// The least and the greatest size of a cell, and the width of the rows' names.
const LEAST_CELL: egui::Vec2 = vec2(54.0, 22.0);
const GREATEST_CELL: egui::Vec2 = vec2(110.0, 34.0);
const NAMES: f32 = 130.0;

pub fn show(ui: &mut Ui, lab: &mut Lab, quantity: &Quantity, work: &mut Work) {
    lab.options.command = TabCommand::new(&Tool::Matrix {
        measure: Some(quantity.name()),
        work: lab.roster_arguments(),
    });
    work.keep_up(
        lab.question((lab.roster(), quantity.clone())),
        |design, (subject, quantity), batch, warnings, _| {
            measure_table::play(
                &Roster::new(design, subject, warnings)?,
                quantity.clone(),
                batch,
            )
        },
    );
    let Some(table) = lab.toolbar(ui, work, "matrix") else {
        return;
    };
    let ui = super::result_ui(ui, work.is_outdated());
    ui.note(table.caption());
    let area = egui::ScrollArea::both().auto_shrink(false);
    if let Some(pair) = area.show(ui, |ui| sheet(ui, &table)).inner {
        lab.watch(pair.map(|place| Some(table.entries[place].fighter.as_str())));
    }
}

/// Draws the cells that are in view. Returns the row and the column of a click.
fn sheet(ui: &mut Ui, table: &MeasureTable) -> Option<[usize; 2]> {
    let count = table.entries.len();
    let size = ((ui.available_size() - vec2(NAMES + 16.0, 16.0))
        / vec2(count as f32, count as f32 + 1.0))
    .clamp(LEAST_CELL, GREATEST_CELL);
    let heading = vec2(NAMES, size.y);
    let (whole, response) = ui.allocate_exact_size(heading + count as f32 * size, Sense::click());
    let (corner, view) = (whole.min + heading, ui.clip_rect());
    let place_at = |at: egui::Pos2| [(at.y - corner.y) / size.y, (at.x - corner.x) / size.x];
    let [first, last] =
        [view.min, view.max].map(|at| place_at(at).map(|place| (place as usize).min(count - 1)));
    let rect_of = |row: usize, column: usize| {
        Rect::from_min_size(corner + size * vec2(column as f32, row as f32), size)
    };

    let name = |place: usize| egui::RichText::new(&table.entries[place].label).size(12.0);
    for row in first[0]..=last[0] {
        widgets::line(
            ui,
            Rect::from_min_size(
                rect_of(row, 0).min - vec2(NAMES, 0.0),
                heading - vec2(4.0, 0.0),
            ),
            name(row),
        );
    }
    for column in first[1]..=last[1] {
        widgets::line(
            ui,
            rect_of(0, column)
                .translate(vec2(0.0, -size.y))
                .shrink2(vec2(2.0, 0.0)),
            name(column),
        );
    }
    for (row, column) in iproduct!(first[0]..=last[0], first[1]..=last[1]) {
        let (cell, rect) = (table.cell(row, column), rect_of(row, column));
        let colour = heat_colour(table.shade(cell));
        ui.painter()
            .rect_filled(rect.shrink(0.5), 0, theme::rgb(colour));
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            table.figure(cell),
            FontId::proportional(12.0),
            ink(is_dark(colour)),
        );
    }

    let places = place_at(response.hover_pos()?);
    let [row, column] = places
        .iter()
        .all(|&place| place >= 0.0)
        .then(|| places.map(|place| (place as usize).min(count - 1)))?;
    ui.painter().rect_stroke(
        rect_of(row, column),
        0,
        (2.0, theme::GOLD),
        StrokeKind::Inside,
    );
    let ([a, b], cell) = (
        [row, column].map(|place| &table.entries[place].label),
        table.cell(row, column),
    );
    let figure = if cell.projected.is_some() {
        table.figure(cell)
    } else {
        table.quantity.with_margin(cell.found)
    };
    let response =
        response.on_hover_text_at_pointer(format!("{}: {figure}", t!("lab-against", a, b)));
    response.clicked().then_some([row, column])
}
