//! The lab's tables, and the cells that they share.

use bevy_egui::egui::{self, Align, Layout, RichText, Sense, Ui};
use egui_extras::TableBuilder;

use crate::{
    lab::{Entry, Estimate},
    sim::Scoring,
    text::t,
    window::{art::theme, widgets},
};

const ROW_HEIGHT: f32 = 21.0;

/// A heading, and how to draw a row's cell under it.
pub struct Column<'a, T> {
    heading: String,
    help: Option<String>,
    width: egui_extras::Column,
    cell: Box<Cell<'a, T>>,
}

type Cell<'a, T> = dyn Fn(&mut Ui, &T) + 'a;

impl<'a, T> Column<'a, T> {
    /// Unless it is given a width, it takes a share of what is left.
    pub fn new(heading: String, cell: impl Fn(&mut Ui, &T) + 'a) -> Self {
        Self {
            heading,
            help: None,
            width: egui_extras::Column::remainder(),
            cell: Box::new(cell),
        }
    }

    pub fn text<S: Into<RichText>>(heading: String, text: impl Fn(&T) -> S + 'a) -> Self {
        Self::new(heading, move |ui, row| words(ui, text(row)))
    }

    /// What its heading says under the pointer.
    pub fn help(mut self, help: String) -> Self {
        self.help = Some(help);
        self
    }

    pub fn width(mut self, points: f32) -> Self {
        self.width = egui_extras::Column::exact(points);
        self
    }
}

/// Draws only the rows in view. Returns a clicked row.
pub fn show<'r, T>(ui: &mut Ui, id: &str, columns: &[Column<T>], rows: &[&'r T]) -> Option<&'r T> {
    show_sortable(ui, id, columns, rows, None)
}

/// Which column a table is sorted by.
#[derive(Clone, Copy, PartialEq)]
pub struct Sorted {
    pub column: usize,
    pub is_reversed: bool,
}

/// The same, with headings that change `sorted` on a click.
pub fn show_sortable<'r, T>(
    ui: &mut Ui,
    id: &str,
    columns: &[Column<T>],
    rows: &[&'r T],
    mut sorted: Option<&mut Sorted>,
) -> Option<&'r T> {
    let height = ui.available_height() - ROW_HEIGHT - 6.0;
    let mut table = TableBuilder::new(ui)
        .id_salt(id)
        .striped(true)
        .sense(Sense::click())
        .auto_shrink([false, true])
        .cell_layout(Layout::left_to_right(Align::Center))
        .min_scrolled_height(0.0)
        .max_scroll_height(height);
    for column in columns {
        table = table.column(column.width.clip(true));
    }
    let table = table.header(ROW_HEIGHT, |mut row| {
        for (column, Column { heading, help, .. }) in columns.iter().enumerate() {
            let now = sorted.as_deref().copied().filter(|by| by.column == column);
            let title = match now.map(|now| if now.is_reversed { "⏶" } else { "⏷" }) {
                Some(arrow) => RichText::new(format!("{heading} {arrow}")).color(theme::GOLD),
                None => RichText::new(heading).weak(),
            };
            let (_, response) = row.col(|ui| drop(ui.label(title.small())));
            let response = help
                .iter()
                .fold(response, |response, help| response.on_hover_text(help));
            if let Some(sorted) = sorted.as_deref_mut().filter(|_| response.clicked()) {
                sorted.column = column;
                sorted.is_reversed = now.is_some_and(|now| !now.is_reversed);
            }
        }
    });
    let mut clicked = None;
    table.body(|body| {
        body.rows(ROW_HEIGHT, rows.len(), |mut row| {
            let one = rows[row.index()];
            for column in columns {
                row.col(|ui| (column.cell)(ui, one));
            }
            let response = row.response();
            clicked = clicked.or(response.clicked().then_some(one));
            response.on_hover_cursor(egui::CursorIcon::PointingHand);
        });
    });
    clicked
}

/// What is cut short is shown whole under the pointer.
pub fn words(ui: &mut Ui, words: impl Into<RichText>) {
    let (room, words) = (ui.max_rect(), words.into());
    if widgets::line(ui, room, words.clone()) {
        ui.interact(room, ui.id().with("whole"), Sense::hover())
            .on_hover_text(words);
    }
}

pub fn classes(ui: &mut Ui, entry: &Entry) {
    ui.spacing_mut().item_spacing.x = 3.0;
    widgets::class_chips(ui, &entry.groups);
}

/// Nothing, for a figure that is exact.
pub fn margin(scoring: Scoring, estimate: Estimate) -> String {
    if estimate.is_exact() {
        String::new()
    } else {
        t!(
            "margin",
            margin = crate::text::fixed(scoring.scale() * estimate.margin(), 1)
        )
    }
}

/// A mean score as a bar, with its margin.
pub fn rate(ui: &mut Ui, scoring: Scoring, rate: Estimate) {
    let colour = theme::of_win_rate(rate.value);
    let (label, value) = (scoring.text(rate.value), margin(scoring, rate));
    widgets::Bar::new(label, value, rate.value as f32, colour).show_bright(ui);
}
