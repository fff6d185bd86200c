//! The lab's tables, and the cells that they share.

use bevy_egui::egui::{self, Align, Layout, RichText, Sense, Ui};
use egui_extras::{Column, TableBuilder};

use crate::{
    lab::{Entry, Estimate},
    sim::Scoring,
    text::t,
    window::{art::theme, widgets},
};

const ROW_HEIGHT: f32 = 21.0;

/// A heading, and a width; or `None` for a share of what is left.
pub type Heading = (String, Option<f32>);

/// Draws only the rows in view, by calling `cell` with a row and a column. Returns a clicked row.
pub fn show(
    ui: &mut Ui,
    id: &str,
    headings: &[Heading],
    rows: usize,
    cell: impl FnMut(&mut Ui, usize, usize),
) -> Option<usize> {
    show_sortable(ui, id, headings, rows, None, cell)
}

/// Which column a table is sorted by.
#[derive(Clone, Copy, PartialEq)]
pub struct Sorted {
    pub column: usize,
    pub is_reversed: bool,
}

/// The same, with headings that change `sorted` on a click.
pub fn show_sortable(
    ui: &mut Ui,
    id: &str,
    headings: &[Heading],
    rows: usize,
    mut sorted: Option<&mut Sorted>,
    mut cell: impl FnMut(&mut Ui, usize, usize),
) -> Option<usize> {
    let mut clicked = None;
    let height = ui.available_height() - ROW_HEIGHT - 6.0;
    let table = TableBuilder::new(ui)
        .id_salt(id)
        .striped(true)
        .sense(Sense::click())
        .auto_shrink([false, true]);
    let table = table
        .cell_layout(Layout::left_to_right(Align::Center))
        .min_scrolled_height(0.0)
        .max_scroll_height(height);
    let column = |(_, width): &Heading| {
        width
            .map_or_else(Column::remainder, Column::exact)
            .clip(true)
    };
    let table = headings
        .iter()
        .map(column)
        .fold(table, TableBuilder::column)
        .header(ROW_HEIGHT, |mut row| {
            for (column, (heading, _)) in headings.iter().enumerate() {
                let now = sorted
                    .as_deref()
                    .copied()
                    .filter(|sorted| sorted.column == column);
                let title = match now {
                    Some(now) => RichText::new(format!(
                        "{heading} {}",
                        if now.is_reversed { "⏶" } else { "⏷" }
                    ))
                    .color(theme::GOLD),
                    None => RichText::new(heading).weak(),
                };
                let (_, response) = row.col(|ui| drop(ui.label(title.small())));
                if let Some(sorted) = sorted.as_deref_mut().filter(|_| response.clicked()) {
                    *sorted = Sorted {
                        column,
                        is_reversed: now.is_some_and(|now| !now.is_reversed),
                    };
                }
            }
        });
    table.body(|body| {
        body.rows(ROW_HEIGHT, rows, |mut row| {
            let place = row.index();
            for column in 0..headings.len() {
                row.col(|ui| cell(ui, place, column));
            }
            if row
                .response()
                .on_hover_cursor(egui::CursorIcon::PointingHand)
                .clicked()
            {
                clicked = Some(place);
            }
        });
    });
    clicked
}

pub fn words(ui: &mut Ui, words: impl Into<RichText>) {
    widgets::line(ui, ui.max_rect(), words.into());
}

pub fn classes(ui: &mut Ui, entry: &Entry) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for (family, class) in &entry.groups {
        widgets::class_chip(ui, family, class);
    }
}

/// Nothing, for a figure that is exact.
pub fn margin(scoring: Scoring, estimate: Estimate) -> String {
    if estimate.is_exact() {
        String::new()
    } else {
        t!(
            "margin",
            margin = format!("{:.1}", scoring.scale() * estimate.margin())
        )
    }
}

/// A mean score as a bar, with its margin.
pub fn rate(ui: &mut Ui, scoring: Scoring, rate: Estimate) {
    let colour = theme::of_win_rate(rate.value);
    let (label, value) = (scoring.text(rate.value), margin(scoring, rate));
    widgets::Bar::new(label, value, rate.value as f32, colour).show_bright(ui);
}
