//! The matrix as a picture, one pixel a pairing, that can be zoomed, dragged and pointed at.

use std::{collections::HashMap, f32::consts::FRAC_PI_2, sync::Arc};

use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, Painter, Pos2, Rect, Sense, TextureHandle, TextureOptions,
    Ui, Vec2, epaint::TextShape, pos2, vec2,
};
use itertools::Itertools;

use crate::{
    lab::{Estimate, matrix::Matrix, report::heat_colour},
    text::{self, t},
    window::{art::theme, widgets},
};

/// Room for names, at the left and at the top.
const NAMES: Vec2 = vec2(122.0, 84.0);
const KEY_HEIGHT: f32 = 20.0;
const LARGEST_CELL: Vec2 = vec2(52.0, 30.0);
const LINE: f32 = 13.0;

#[derive(Default)]
pub struct HeatMap {
    /// The entrants along x and along y.
    axes: [Vec<usize>; 2],
    texture: Option<TextureHandle>,
    /// How many times the size that fits has been doubled.
    zoom: f32,
    /// The cell at the top left corner.
    corner: Vec2,
    /// Zoom that the buttons have asked for.
    nudge: f32,
    pub before: Option<Before>,
}

/// The matrix of the game as it was saved.
pub struct Before {
    matrix: Arc<Matrix>,
    /// The place in it of each entry of the matrix that is shown.
    places: Vec<Option<usize>>,
    /// Whether the colours are of the change, and not of the win rate.
    is_coloured: bool,
}

impl Before {
    pub fn new(matrix: Arc<Matrix>, now: &Matrix, is_coloured: bool) -> Self {
        let known: HashMap<_, _> = matrix
            .entries
            .iter()
            .map(|entry| &entry.fighter)
            .zip(0..)
            .collect();
        let places = now
            .entries
            .iter()
            .map(|entry| known.get(&entry.fighter).copied())
            .collect();
        Self {
            matrix,
            places,
            is_coloured,
        }
    }

    fn odds(&self, [row, column]: [usize; 2]) -> Option<Estimate> {
        Some(
            self.matrix
                .cell(self.places[row]?, self.places[column]?)?
                .odds(),
        )
    }
}

fn colour(rate: f64) -> Color32 {
    theme::rgb(heat_colour(rate as f32))
}

/// The colour of a figure on a cell.
pub fn ink(is_cell_dark: bool) -> Color32 {
    if is_cell_dark {
        Color32::WHITE
    } else {
        Color32::BLACK
    }
}

impl HeatMap {
    /// The share that gives a pairing with this win rate its colour.
    fn shade(&self, pair: [usize; 2], rate: f64) -> f64 {
        match self.before.as_ref().filter(|before| before.is_coloured) {
            Some(before) => before
                .odds(pair)
                .map_or(0.5, |was| (0.5 + rate - was.value).clamp(0.0, 1.0)),
            None => rate,
        }
    }

    pub fn arrange(
        &mut self,
        context: &egui::Context,
        matrix: &Matrix,
        rows: Vec<usize>,
        columns: Vec<usize>,
    ) {
        let pixel = |row, column| match matrix.cell(row, column) {
            Some(tally) => colour(self.shade([row, column], tally.win_rate())),
            None => theme::LINE,
        };
        let line = |&row: &usize| columns.iter().map(move |&column| pixel(row, column));
        let pixels = Vec::from_iter(rows.iter().flat_map(line));
        let options = TextureOptions {
            minification: egui::TextureFilter::Linear,
            ..TextureOptions::NEAREST
        };
        self.texture = (!pixels.is_empty()).then(|| {
            let image = ColorImage::new([columns.len(), rows.len()], pixels);
            context.load_texture("matrix", image, options)
        });
        self.axes = [columns, rows];
    }

    pub fn zoom_buttons(&mut self, ui: &mut Ui) {
        let fit = t!("matrix-fit");
        for (label, nudge) in [("-", -1.0), ("+", 1.0), (&fit, -self.zoom)] {
            let button = ui.add(egui::Button::new(label).min_size(vec2(26.0, 0.0)));
            if button.on_hover_text(t!("matrix-zoom-help")).clicked() {
                self.nudge = nudge;
            }
        }
    }

    /// Returns the row and the column of a cell that was clicked.
    pub fn show(&mut self, ui: &mut Ui, matrix: &Matrix) -> Option<[usize; 2]> {
        let Some(texture) = self.texture.as_ref().map(TextureHandle::id) else {
            ui.weak(t!("picker-nobody"));
            return None;
        };
        let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        let view = Rect::from_min_max(room.min + NAMES, room.max - vec2(0.0, KEY_HEIGHT));
        let counts = vec2(self.axes[0].len() as f32, self.axes[1].len() as f32);
        let cell = self.navigate(ui, &response, view, counts);

        let whole = Rect::from_min_size(view.min - self.corner * cell, counts * cell);
        let (seen, painter) = (whole.intersect(view), ui.painter_at(view));
        let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(texture, whole, all, Color32::WHITE);
        let place_at = |axis: usize, at: Pos2| {
            (((at - whole.min)[axis] / cell[axis]) as usize).min(self.axes[axis].len() - 1)
        };
        let in_view = [0, 1].map(|axis| place_at(axis, seen.min)..=place_at(axis, seen.max));
        let rect_of = |x: usize, y: usize| {
            Rect::from_min_size(whole.min + vec2(x as f32, y as f32) * cell, cell)
        };

        let cells = in_view[0].clone().cartesian_product(in_view[1].clone());
        for (x, y) in cells.take_while(|_| cell.x >= 24.0 && cell.y >= LINE) {
            if let Some(tally) = matrix.cell(self.axes[1][y], self.axes[0][x]) {
                let (at, rate) = (rect_of(x, y).center(), tally.win_rate());
                let (pair, whole) = ([self.axes[1][y], self.axes[0][x]], |rate: f64| {
                    format!("{:.0}", matrix.scoring.scale() * rate)
                });
                let was = self
                    .before
                    .as_ref()
                    .and_then(|before| before.odds(pair))
                    .map(|was| whole(was.value));
                let figure = match was.filter(|was| *was != whole(rate)) {
                    Some(was) if cell.x >= 40.0 => format!("{was}→{}", whole(rate)),
                    _ => whole(rate),
                };
                let ink = ink((self.shade(pair, rate) - 0.5).abs() > 0.35);
                painter.text(at, Align2::CENTER_CENTER, figure, theme::small(), ink);
            }
        }
        // Where the names would crowd, only every nth is written.
        let named = |axis: usize| {
            let every = (LINE / cell[axis]).ceil() as usize;
            in_view[axis]
                .clone()
                .filter(move |place| place % every == 0)
        };
        let label = |axis: usize, place: usize| &matrix.entries[self.axes[axis][place]].label;
        for y in named(1).filter(|&y| seen.y_range().contains(rect_of(0, y).center().y)) {
            let name = widgets::fitted(ui, egui::RichText::new(label(1, y)).small(), NAMES.x - 6.0);
            let end = pos2(view.left() - 5.0, rect_of(0, y).center().y);
            let corner = Align2::RIGHT_CENTER.anchor_size(end, name.size()).min;
            ui.painter().galley(corner, name, theme::TEXT);
        }
        for x in named(0).filter(|&x| seen.x_range().contains(rect_of(x, 0).center().x)) {
            let name = widgets::fitted(ui, egui::RichText::new(label(0, x)).small(), NAMES.y - 6.0);
            let left = rect_of(x, 0).center().x - name.size().y / 2.0;
            let name = TextShape::new(pos2(left, view.top() - 4.0), name, theme::TEXT);
            ui.painter().add(name.with_angle(-FRAC_PI_2));
        }
        let below = pos2(view.left(), seen.bottom() + KEY_HEIGHT / 2.0 + 2.0);
        key(
            &ui.painter_at(room),
            below,
            self.before
                .as_ref()
                .is_some_and(|before| before.is_coloured),
        );

        let pointer = response.hover_pos().filter(|at| seen.contains(*at))?;
        let [x, y] = [0, 1].map(|axis| place_at(axis, pointer));
        let (pair, marked) = ([self.axes[1][y], self.axes[0][x]], rect_of(x, y));
        let shade = Color32::BLACK.gamma_multiply(0.25);
        let left = marked.with_min_x(seen.left()).with_max_x(marked.left());
        let above = marked.with_min_y(seen.top()).with_max_y(marked.top());
        painter.extend([left, above].map(|strip| egui::Shape::rect_filled(strip, 0, shade)));
        painter.rect_stroke(marked, 0, (1.5, Color32::BLACK), egui::StrokeKind::Outside);
        // With `dyn`, egui's tooltip is compiled once for all that use it.
        let tooltip: &mut dyn FnMut(&mut Ui) =
            &mut |ui| describe(ui, matrix, self.before.as_ref(), pair);
        let response = response.on_hover_ui_at_pointer(tooltip);
        response.clicked().then_some(pair)
    }

    /// Follows the wheel, the buttons and a drag. Returns the size of a cell.
    fn navigate(&mut self, ui: &Ui, response: &egui::Response, view: Rect, counts: Vec2) -> Vec2 {
        let fit = (view.size() / counts).min(LARGEST_CELL);
        let cell_at = |zoom: f32| (fit * zoom.exp2()).min(LARGEST_CELL);
        let wheel =
            ui.input(|input| input.smooth_scroll_delta.y / 120.0 + input.zoom_delta().log2());
        let turn = std::mem::take(&mut self.nudge) + if response.hovered() { wheel } else { 0.0 };
        // The cell under the pointer stays under it.
        let anchor = response
            .hover_pos()
            .map_or(Vec2::ZERO, |pointer| (pointer - view.min).max(Vec2::ZERO));
        let before = cell_at(self.zoom);
        self.zoom = (self.zoom + turn).clamp(0.0, (LARGEST_CELL / fit).max_elem().log2().max(0.0));
        let cell = cell_at(self.zoom);
        let corner = self.corner + anchor / before - (anchor + response.drag_delta()) / cell;
        self.corner = corner.min(counts - view.size() / cell).max(Vec2::ZERO);
        cell
    }
}

fn key(painter: &Painter, start: Pos2, is_change: bool) {
    let write =
        |at, words| painter.text(at, Align2::LEFT_CENTER, words, theme::small(), theme::MUTED);
    let low = write(
        start,
        if is_change {
            t!("matrix-key-weaker")
        } else {
            t!("matrix-key-loses")
        },
    );
    let swatch = |step: u8| {
        let corner = low.right_top() + vec2(6.0 + 12.0 * f32::from(step), 2.0);
        Rect::from_min_size(corner, vec2(12.0, 10.0))
    };
    for step in 0..=10 {
        painter.rect_filled(swatch(step), 0, colour(f64::from(step) / 10.0));
    }
    let end = swatch(10).right_center() + vec2(6.0, 0.0);
    write(
        end,
        if is_change {
            t!("matrix-key-stronger")
        } else {
            t!("matrix-key-wins")
        },
    );
}

fn describe(ui: &mut Ui, matrix: &Matrix, before: Option<&Before>, [row, column]: [usize; 2]) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    let [a, b] = [row, column].map(|place| matrix.entries[place].label.as_str());
    ui.strong(t!("lab-against", a, b));
    if let Some(tally) = matrix.cell(row, column) {
        let (odds, score) = (tally.odds(), matrix.scoring.key());
        let [figure, low, high] =
            [odds.value, odds.ci95[0], odds.ci95[1]].map(|share| matrix.scoring.text(share));
        let verdict = t!("report-scores", name = a, score, figure);
        ui.label(if odds.is_exact() {
            verdict
        } else {
            t!("matrix-cell", verdict, low, high, runs = tally.runs)
        });
        if let Some(was) = before.and_then(|before| before.odds([row, column])) {
            ui.colored_label(
                super::change_colour(was, odds),
                t!(
                    "since-saved",
                    change = super::change_text(matrix.scoring, was, odds)
                ),
            );
        }
        let mean = text::mean_seconds(tally.duration().value());
        let timeouts = text::percent(tally.timeouts().value());
        ui.label(t!("report-length", mean, timeouts));
    }
    ui.weak(t!("click-to-watch"));
}
