//! The lab's tables, and the cells that they share.

use bevy_egui::egui::{self, Align, Layout, Response, RichText, Sense, Ui};
use egui_extras::{Column, TableBuilder};

use crate::{
    lab::Estimate,
    sim::Scoring,
    text::{self, t},
    window::{art::theme, widgets},
};

const ROW_HEIGHT: f32 = 21.0;

/// The width of a column that takes a share of what the others leave.
pub const FILL: f32 = f32::INFINITY;

/// Rows that can be clicked, under columns that are added one by one. Widths are in points.
pub struct TableView<'r, 'c, T> {
    rows: Vec<&'r T>,
    headings: Vec<Heading>,
    cells: Vec<Box<Cell<'r, 'c, T>>>,
    sorted: Option<&'c mut Sorted>,
}

type Cell<'r, 'c, T> = dyn Fn(&mut Ui, &'r T) + 'c;

struct Heading {
    title: String,
    width: f32,
    help: Option<String>,
}

/// Which column a table is sorted by.
#[derive(Clone, Copy, PartialEq)]
pub struct Sorted {
    pub column: usize,
    pub is_reversed: bool,
}

impl<'r, 'c, T> TableView<'r, 'c, T> {
    pub fn new(rows: impl IntoIterator<Item = &'r T>) -> Self {
        Self {
            rows: rows.into_iter().collect(),
            headings: Vec::new(),
            cells: Vec::new(),
            sorted: None,
        }
    }

    pub fn column(mut self, title: String, width: f32, cell: impl Fn(&mut Ui, &'r T) + 'c) -> Self {
        let help = None;
        self.headings.push(Heading { title, width, help });
        self.cells.push(Box::new(cell));
        self
    }

    pub fn text<S>(self, title: String, width: f32, text: impl Fn(&'r T) -> S + 'c) -> Self
    where
        S: Into<RichText>,
    {
        self.column(title, width, move |ui, row| words(ui, text(row).into()))
    }

    /// Gives the last column's heading a tooltip.
    pub fn help(mut self, help: String) -> Self {
        if let Some(heading) = self.headings.last_mut() {
            heading.help = Some(help);
        }
        self
    }

    /// Lets a click on a heading change `sorted`. The caller sorts the rows.
    pub fn sortable(mut self, sorted: &'c mut Sorted) -> Self {
        self.sorted = Some(sorted);
        self
    }

    /// Draws only the rows in view, and with no rows no headings either. Returns a clicked row.
    pub fn show(self, ui: &mut Ui, id: &str) -> Option<&'r T> {
        if self.rows.is_empty() {
            return None;
        }
        let cell = |ui: &mut Ui, row: usize, column: usize| self.cells[column](ui, self.rows[row]);
        let clicked = draw(ui, id, &self.headings, self.sorted, self.rows.len(), &cell)?;
        Some(self.rows[clicked])
    }
}

/// Rows go by their number here, so that egui's table is compiled once for every type of row.
fn draw(
    ui: &mut Ui,
    id: &str,
    headings: &[Heading],
    mut sorted: Option<&mut Sorted>,
    rows: usize,
    cell: &dyn Fn(&mut Ui, usize, usize),
) -> Option<usize> {
    let height = ui.available_height() - ROW_HEIGHT - 6.0;
    let mut table = TableBuilder::new(ui)
        .id_salt(id)
        .striped(true)
        .sense(Sense::click())
        .auto_shrink([false, true])
        .cell_layout(Layout::left_to_right(Align::Center))
        .min_scrolled_height(0.0)
        .max_scroll_height(height);
    for heading in headings {
        let column = match heading.width {
            FILL => Column::remainder(),
            points => Column::exact(points),
        };
        table = table.column(column.clip(true));
    }
    let table = table.header(ROW_HEIGHT, |mut row| {
        for (column, Heading { title, help, .. }) in headings.iter().enumerate() {
            let now = sorted.as_deref().copied().filter(|by| by.column == column);
            let title = match now.map(|now| if now.is_reversed { "⏶" } else { "⏷" }) {
                Some(arrow) => RichText::new(format!("{title} {arrow}")).color(theme::GOLD),
                None => RichText::new(title).weak(),
            };
            let (_, response) = row.col(|ui| drop(ui.label(title.small())));
            let response = help.iter().cloned().fold(response, Response::on_hover_text);
            if let Some(sorted) = sorted.as_deref_mut().filter(|_| response.clicked()) {
                sorted.column = column;
                sorted.is_reversed = now.is_some_and(|now| !now.is_reversed);
            }
        }
    });
    let mut clicked = None;
    table.body(|body| {
        body.rows(ROW_HEIGHT, rows, |mut row| {
            let place = row.index();
            for column in 0..headings.len() {
                row.col(|ui| cell(ui, place, column));
            }
            let response = row.response();
            clicked = clicked.or(response.clicked().then_some(place));
            response.on_hover_cursor(egui::CursorIcon::PointingHand);
        });
    });
    clicked
}

/// Fills a cell with words. If they are cut short, a tooltip shows them whole.
pub fn words(ui: &mut Ui, words: RichText) {
    let room = ui.max_rect();
    if widgets::line(ui, room, words.clone()) {
        ui.interact(room, ui.id().with("whole"), Sense::hover())
            .on_hover_text(words);
    }
}

/// Words in gold if they stand out from their neighbours.
pub fn marked(words: impl Into<String>, stands_out: bool) -> RichText {
    RichText::new(words).color(if stands_out { theme::GOLD } else { theme::TEXT })
}

/// A score's margin of error as text, which is empty for an exact score.
pub fn margin(scoring: Scoring, estimate: Estimate) -> String {
    if estimate.is_exact() {
        return String::new();
    }
    let margin = text::fixed(scoring.scale() * estimate.margin(), 1);
    t!("margin", margin)
}

/// A mean score as a bar, with its margin.
pub fn rate(ui: &mut Ui, scoring: Scoring, rate: Estimate) {
    let colour = theme::of_win_rate(rate.value);
    let (label, value) = (scoring.text(rate.value), margin(scoring, rate));
    widgets::Bar::new(label, value, rate.value as f32, colour).show_bright(ui);
}
