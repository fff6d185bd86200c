//! The lab's tables, and the cells that they share.

use bevy_egui::egui::{self, Align, Layout, RichText, Sense, Ui};
use egui_extras::{Column, TableBuilder};

use crate::{
    lab::{Entry, Estimate},
    window::{
        panels::widgets,
        text::{self, t},
        theme,
    },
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
            for (heading, _) in headings {
                row.col(|ui| drop(ui.label(RichText::new(heading).small().weak())));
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

/// A win rate as a bar, with its margin.
pub fn rate(ui: &mut Ui, rate: Estimate) {
    let colour = theme::of_win_rate(rate.value);
    let (label, value) = (
        text::percent(rate.value),
        t!("margin", margin = format!("{:.1}", 100.0 * rate.margin())),
    );
    widgets::Bar {
        share: rate.value as f32,
        colour,
        label,
        value,
    }
    .show_bright(ui);
}
