//! A table of text cells that is edited as a spreadsheet is. Its headings and its first column stay in
//! view, and only the cells in view are drawn.

mod cell_field;
mod completion;
mod keys;

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align2, Color32, Id, Pos2, Rect, Response, RichText, Sense, StrokeKind, Ui, pos2, vec2,
};

use self::cell_field::Draft;
pub use self::completion::{Completion, Suggestions};
use crate::{
    text,
    window::{art::theme, widgets},
};

const ROW_HEIGHT: f32 = 22.0;
const PADDING: f32 = 6.0;
const WIDTHS: RangeInclusive<f32> = 52.0..=240.0;
/// A column is as wide as its longest cell among so many rows.
const ROWS_MEASURED: usize = 200;

/// A cell's row and column in the grid, from 0.
pub type CellPlace = [usize; 2];

/// What a grid shows.
pub trait GridSource {
    fn rows(&self) -> usize;
    fn headings(&self) -> Vec<&str>;
    fn text(&self, at: CellPlace) -> &str;
    fn look(&self, at: CellPlace) -> CellLook;
    fn suggestions(&self, at: CellPlace) -> Suggestions;
    /// Whether each cell of a column has a menu.
    fn has_menu(&self, column: usize) -> bool;
    /// What a column holds, for its heading's tooltip.
    fn help(&self, column: usize) -> String;
}

#[derive(Default)]
pub struct CellLook {
    /// What the cell counts as while it is empty.
    pub default: &'static str,
    pub has_menu: bool,
    pub is_changed: bool,
    pub fault: Option<String>,
}

pub enum GridEdit {
    Typed(CellPlace, String),
    /// Rows of cells, with the place of the first.
    Pasted(CellPlace, Vec<Vec<String>>),
    Cleared([RangeInclusive<usize>; 2]),
}

/// What a menu is about.
#[derive(Clone, Copy)]
pub enum Line {
    Row(usize),
    Column(usize),
}

/// What is chosen in a grid, and what is being typed into it.
#[derive(Default)]
pub struct Grid {
    /// The chosen cell. It may be outside a table that has shrunk.
    pub cursor: Option<CellPlace>,
    /// The other corner of the chosen cells.
    anchor: CellPlace,
    draft: Option<Draft>,
    /// Whether the keyboard is the grid's, as it is from a click in it until a click elsewhere.
    has_keyboard: bool,
    /// Keys that came in one frame with an edit, and wait for the table to have it.
    waiting: Vec<egui::Event>,
    must_reveal_cursor: bool,
    menu: Option<(Line, Pos2)>,
}

/// Where the cells are on screen.
struct Geometry {
    /// The part of the screen that the grid has.
    view: Rect,
    scrolled: egui::Vec2,
    /// The left edge of each column from that of the first, and then the right edge of the last.
    edges: Vec<f32>,
    rows: usize,
}

impl Geometry {
    /// The rectangle of a cell, or with no `row` that of a heading.
    fn rect(&self, row: Option<usize>, column: usize) -> Rect {
        let x = self.edges[column] - if column == 0 { 0.0 } else { self.scrolled.x };
        let y = row.map_or(0.0, |row| ROW_HEIGHT * (row + 1) as f32 - self.scrolled.y);
        Rect::from_min_size(
            self.view.min + vec2(x, y),
            vec2(self.edges[column + 1] - self.edges[column], ROW_HEIGHT),
        )
    }

    /// The part of the view in which a cell or a heading can be seen.
    fn clip(&self, row: Option<usize>, column: usize) -> Rect {
        let hidden = vec2(self.edges[column.min(1)], row.map_or(0.0, |_| ROW_HEIGHT));
        Rect::from_min_max(self.view.min + hidden, self.view.max)
    }

    /// Each heading and cell that is in view.
    fn in_view(&self) -> impl Iterator<Item = (Option<usize>, usize)> {
        let first = (self.scrolled.y / ROW_HEIGHT) as usize;
        let rows = first
            ..self
                .rows
                .min(first + (self.view.height() / ROW_HEIGHT) as usize + 1);
        let columns = (0..self.edges.len() - 1)
            .filter(|&column| self.rect(None, column).intersects(self.clip(None, column)));
        itertools::iproduct!(std::iter::once(None).chain(rows.map(Some)), columns)
    }

    fn under(&self, pointer: Pos2) -> Option<(Option<usize>, usize)> {
        self.in_view().find(|&(row, column)| {
            self.rect(row, column)
                .intersect(self.clip(row, column))
                .contains(pointer)
        })
    }
}

impl Grid {
    /// Chooses a cell, scrolls to it and takes the keyboard.
    pub fn choose(&mut self, at: CellPlace) {
        (self.cursor, self.anchor, self.draft) = (Some(at), at, None);
        (self.must_reveal_cursor, self.has_keyboard) = (true, true);
    }

    /// Chooses a cell, and opens it so that typing replaces `text`.
    pub fn open(&mut self, at: CellPlace, text: &str) {
        self.choose(at);
        self.draft = Some(Draft::replacing(text));
    }

    /// The rows and the columns of the chosen cells.
    fn chosen(&self, cursor: CellPlace) -> [RangeInclusive<usize>; 2] {
        [0, 1].map(|axis| cursor[axis].min(self.anchor[axis])..=cursor[axis].max(self.anchor[axis]))
    }

    /// Takes all the room that is left. While it `is_covered` by a dialog, it leaves the keyboard alone.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        source: &dyn GridSource,
        is_covered: bool,
    ) -> Option<GridEdit> {
        let (edges, rows, id) = (edges(source), source.rows(), ui.id().with("grid"));
        let last = rows
            .checked_sub(1)
            .zip(edges.len().checked_sub(2))
            .map(<[usize; 2]>::from);
        self.anchor = [0, 1].map(|axis| self.anchor[axis].min(last.unwrap_or_default()[axis]));
        self.has_keyboard &= !is_covered;
        let size = vec2(edges[edges.len() - 1], ROW_HEIGHT * (rows + 1) as f32);
        let area = egui::ScrollArea::both()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .animated(false);
        let shown = area.show_viewport(ui, |ui, viewport| {
            ui.set_min_size(size);
            let view = viewport.translate(ui.max_rect().min.to_vec2());
            let geometry = Geometry {
                view,
                scrolled: viewport.min.to_vec2(),
                edges,
                rows,
            };
            let response = ui.interact(view, id, Sense::click_and_drag());
            // A click comes before the keys of its frame, unless it closes the open cell.
            let mut response = Some(response);
            if let Some(response) = response.take_if(|_| self.draft.is_none()) {
                self.follow_pointer(ui, response, source, &geometry);
            }
            let edit = self.edit(ui, id, source, &geometry, last);
            if let Some(response) = response {
                self.follow_pointer(ui, response, source, &geometry);
            }
            self.paint(ui, source, &geometry);
            if let Some([row, column]) = self
                .cursor
                .filter(|_| std::mem::take(&mut self.must_reveal_cursor))
                .filter(|at| at[1] + 1 < geometry.edges.len())
            {
                let (rect, hidden) = (
                    geometry.rect(Some(row), column),
                    geometry.clip(Some(row), column).min - view.min,
                );
                ui.scroll_to_rect(Rect::from_min_max(rect.min - hidden, rect.max), None);
            }
            edit
        });
        shown.inner
    }

    /// Obeys the keyboard, and draws the field of a cell that is open.
    fn edit(
        &mut self,
        ui: &mut Ui,
        id: Id,
        source: &dyn GridSource,
        geometry: &Geometry,
        last: Option<CellPlace>,
    ) -> Option<GridEdit> {
        let is_inside =
            |at: &CellPlace| last.is_some_and(|last| at[0] <= last[0] && at[1] <= last[1]);
        let mut edit = self.obey_keys(ui, id, source, last);
        if let Some(at) = self.cursor.filter(is_inside)
            && let Some(draft) = &mut self.draft
            && let Some(text) = draft.show(
                ui,
                id.with("field"),
                geometry.rect(Some(at[0]), at[1]),
                &draft.suggestions(source, at),
            )
        {
            edit = self.hand_in(at, text, source);
        }
        edit
    }

    /// Closes the open cell, and gives the edit if its text is new.
    fn hand_in(
        &mut self,
        at: CellPlace,
        typed: String,
        source: &dyn GridSource,
    ) -> Option<GridEdit> {
        self.draft = None;
        let typed = text::typed(typed.trim());
        (typed != source.text(at)).then_some(GridEdit::Typed(at, typed))
    }

    fn follow_pointer(
        &mut self,
        ui: &Ui,
        response: Response,
        source: &dyn GridSource,
        geometry: &Geometry,
    ) {
        let (is_pressed, extends) =
            ui.input(|input| (input.pointer.any_pressed(), input.modifiers.shift));
        if is_pressed && self.draft.is_none() {
            self.has_keyboard = response.contains_pointer();
        }
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let Some((pointer, (row, column))) =
            pointer.and_then(|pointer| Some((pointer, geometry.under(pointer)?)))
        else {
            return;
        };
        let Some(row) = row else {
            if response.clicked() || response.secondary_clicked() {
                self.menu = Some((Line::Column(column), pointer));
            }
            response.on_hover_text_at_pointer(source.help(column));
            return;
        };
        let (at, look) = ([row, column], source.look([row, column]));
        let is_on_arrow =
            look.has_menu && pointer.x > geometry.rect(Some(row), column).right() - ROW_HEIGHT;
        if response.double_clicked() || (response.clicked() && is_on_arrow) {
            self.open(at, source.text(at));
        } else if response.dragged() || (is_pressed && extends) {
            self.cursor = Some(at);
        } else if is_pressed && self.draft.is_none() {
            self.choose(at);
        }
        if response.secondary_clicked() {
            self.menu = Some((Line::Row(row), pointer));
        }
        if let Some(fault) = look.fault {
            response.on_hover_text_at_pointer(RichText::new(fault).color(theme::BAD));
        } else if width_of(source.text(at)) > *WIDTHS.end() {
            response.on_hover_text_at_pointer(source.text(at));
        }
    }

    /// Shows the menu of a row or a column that has been asked for, with what `items` puts in it.
    pub fn show_menu(&mut self, ui: &Ui, items: &mut dyn FnMut(&mut Ui, Line)) {
        let Some((line, corner)) = self.menu else {
            return;
        };
        let mut is_open = true;
        let popup = egui::Popup::new(
            ui.id().with("grid menu"),
            ui.ctx().clone(),
            corner,
            ui.layer_id(),
        )
        .open_bool(&mut is_open);
        widgets::show_popup(widgets::as_menu(popup), &mut |ui| items(ui, line));
        self.menu.take_if(|_| !is_open);
    }

    fn paint(&self, ui: &mut Ui, source: &dyn GridSource, geometry: &Geometry) {
        let (headings, clip) = (source.headings(), ui.clip_rect());
        let chosen = self.cursor.map(|cursor| self.chosen(cursor));
        for (row, column) in geometry.in_view() {
            ui.set_clip_rect(geometry.clip(row, column).intersect(clip));
            let rect = geometry.rect(row, column);
            let Some(row) = row else {
                ui.painter()
                    .rect_filled(rect.shrink(0.5), 0, theme::CONTROL);
                widgets::line(
                    ui,
                    rect.shrink2(vec2(PADDING, 0.0)),
                    headings[column].into(),
                );
                continue;
            };
            let is_chosen = chosen
                .as_ref()
                .is_some_and(|[rows, columns]| rows.contains(&row) && columns.contains(&column));
            paint_cell(
                ui,
                rect,
                source.text([row, column]),
                &source.look([row, column]),
                is_chosen,
            );
            if self.cursor == Some([row, column]) {
                let colour = if self.has_keyboard {
                    theme::TEXT
                } else {
                    theme::MUTED
                };
                ui.painter()
                    .rect_stroke(rect, 2, (1.5, colour), StrokeKind::Inside);
            }
        }
        ui.set_clip_rect(clip);
    }
}

fn paint_cell(ui: &Ui, rect: Rect, text: &str, look: &CellLook, is_chosen: bool) {
    let tinted = |colour: Color32, share| theme::CARD.lerp_to_gamma(colour, share);
    let fill = match () {
        _ if look.fault.is_some() => tinted(theme::BAD, 0.45),
        _ if is_chosen => tinted(theme::SELECTED, 0.6),
        _ if look.is_changed => tinted(theme::GOLD, 0.14),
        _ => theme::CARD,
    };
    ui.painter().rect_filled(rect.shrink(0.5), 0, fill);
    let mut room = rect.shrink2(vec2(PADDING, 0.0));
    if look.has_menu {
        let arrow = pos2(room.right() + 2.0, room.center().y);
        room.max.x = ui
            .painter()
            .text(
                arrow,
                Align2::RIGHT_CENTER,
                "⏷",
                theme::small(),
                theme::MUTED,
            )
            .left();
    }
    match (text, look.default) {
        ("", "") => {}
        ("", default) => {
            _ = widgets::line(
                ui,
                room,
                RichText::new(default).color(theme::LINE.lerp_to_gamma(theme::MUTED, 0.35)),
            )
        }
        _ => _ = widgets::line(ui, room, text::local(text).into()),
    }
}

/// About how wide a cell must be for this text. Counting letters is far quicker than laying them out.
fn width_of(text: &str) -> f32 {
    6.6 * text.chars().count() as f32 + 2.0 * PADDING + 12.0
}

fn edges(source: &dyn GridSource) -> Vec<f32> {
    let mut edges = vec![0.0];
    for (column, heading) in source.headings().into_iter().enumerate() {
        let cells = (0..source.rows().min(ROWS_MEASURED)).map(|row| source.text([row, column]));
        let least = if column == 0 {
            2.0 * WIDTHS.start()
        } else {
            *WIDTHS.start()
        };
        let arrow = if source.has_menu(column) { 12.0 } else { 0.0 };
        edges.push(
            edges[column]
                + arrow
                + cells
                    .chain([heading])
                    .map(width_of)
                    .fold(least, f32::max)
                    .min(*WIDTHS.end())
                    .round(),
        );
    }
    edges
}
