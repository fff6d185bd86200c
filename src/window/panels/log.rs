//! The log of the fight so far. A line explains itself on hover, and a click goes to it.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, vec2};

use super::player::ShownFight;
use crate::{
    sim::{self, AnyEvent, AnySetup, Millis, Setting, Timed},
    text::{self, t},
    window::{art::theme, widgets},
};

const ROW_HEIGHT: f32 = 17.0;
/// The most rows that a line is expected to wrap into.
const MOST_ROWS: usize = 2;
const TIME_WIDTH: f32 = 60.0;

enum Line<'a> {
    Setting(&'a Setting),
    /// An event, and the log up to and including it.
    Event(&'a Timed<AnyEvent>, &'a [Timed<AnyEvent>]),
}

/// The line of the last event of `log`.
pub fn event_line(setup: &AnySetup, log: &[Timed<AnyEvent>]) -> String {
    log.last()
        .map(|timed| setup.line(timed, sim::present(log)).to_string())
        .unwrap_or_default()
}

/// The places in the log of the events that are listed. Each frame reads only the events that are new.
#[derive(Default)]
pub struct Listed {
    pub with_minor_events: bool,
    /// Whether the log is now that of another fight.
    pub is_stale: bool,
    places: Vec<usize>,
    /// How many events have been read, and the value of `with_minor_events` at the time.
    read: (usize, bool),
}

impl Listed {
    fn catch_up(&mut self, fight: &ShownFight) {
        let (log, is_full) = (&fight.log, self.with_minor_events);
        if std::mem::take(&mut self.is_stale) || self.read.0 > log.len() || self.read.1 != is_full {
            (self.places, self.read.0) = (Vec::new(), 0);
        }
        let new = (self.read.0..log.len()).filter(|&place| is_full || !log[place].event.is_minor());
        self.places.extend(new);
        self.read = (log.len(), is_full);
    }

    /// The settings that have been made so far, each with its row among all the lines.
    fn settings<'a>(&self, fight: &'a ShownFight) -> Vec<(usize, Millis, &'a Setting)> {
        let mut rows = Vec::<(usize, Millis, &Setting)>::new();
        for (time, setting) in fight
            .setup
            .settings()
            .filter(|(time, _)| *time <= fight.clock.now)
        {
            let events = self
                .places
                .partition_point(|&place| fight.log[place].time < time);
            // A dragged slider makes a change every tick; the last of them says it all.
            let next = events + rows.len();
            rows.pop_if(|(row, _, earlier)| *row + 1 == next && earlier.key == setting.key);
            rows.push((events + rows.len(), time, setting));
        }
        rows
    }
}

/// Returns the time of a line that was clicked.
pub fn show(ui: &mut Ui, fight: &ShownFight, listed: &mut Listed) -> Option<Millis> {
    listed.catch_up(fight);
    let settings = listed.settings(fight);
    let count = listed.places.len() + settings.len();
    let line = |row: usize| match settings.binary_search_by_key(&row, |setting| setting.0) {
        Ok(place) => (settings[place].1, Line::Setting(settings[place].2)),
        Err(earlier_settings) => {
            let place = listed.places[row - earlier_settings];
            (
                fight.log[place].time,
                Line::Event(&fight.log[place], &fight.log[..=place]),
            )
        }
    };

    let mut clicked = None;
    egui::Frame::new()
        .fill(theme::WELL)
        .corner_radius(4)
        .inner_margin(3)
        .show(ui, |ui| {
            // A long line wraps, so the list scrolls by lines, and is filled upward from the last one in view.
            let fewest = ((ui.available_height() / ROW_HEIGHT) as usize / MOST_ROWS).max(1);
            let list = egui::ScrollArea::vertical()
                .auto_shrink(false)
                .stick_to_bottom(true)
                .min_scrolled_height(0.0);
            list.show_viewport(ui, |ui, viewport| {
                ui.set_min_height(
                    viewport.height() + ROW_HEIGHT * count.saturating_sub(fewest) as f32,
                );
                let view = viewport.translate(ui.max_rect().min.to_vec2());
                let end = (fewest + (viewport.top() / ROW_HEIGHT).round() as usize).min(count);
                let (mut rows, mut room) = (Vec::new(), view.height());
                for (time, line) in (0..end).rev().map(&line) {
                    let row = Row::new(ui, time, line, view.width(), fight);
                    room -= row.height();
                    if room < 0.0 && !rows.is_empty() {
                        break;
                    }
                    rows.push(row);
                }
                let mut top = view.top();
                for row in rows.into_iter().rev() {
                    let rect = view.with_min_y(top).with_max_y(top + row.height());
                    top = rect.bottom();
                    clicked = row.show(ui, rect, fight).or(clicked);
                }
            });
        });
    clicked
}

/// A line, laid out.
struct Row<'a> {
    time: Millis,
    line: Line<'a>,
    words: std::sync::Arc<egui::Galley>,
    /// The colour of the stripe before it.
    stripe: egui::Color32,
}

impl<'a> Row<'a> {
    fn new(ui: &Ui, time: Millis, line: Line<'a>, width: f32, fight: &ShownFight) -> Self {
        let (words, ink, stripe) = match line {
            Line::Setting(setting) => (setting.line().to_string(), theme::GOLD, theme::GOLD),
            Line::Event(timed, log) => {
                let ink = if timed.event.is_minor() {
                    theme::MUTED
                } else {
                    theme::TEXT
                };
                (event_line(&fight.setup, log), ink, theme::side(timed.side))
            }
        };
        let words = ui.painter().layout(
            words,
            egui::TextStyle::Body.resolve(ui.style()),
            ink,
            width - TIME_WIDTH - 17.0,
        );
        Self {
            time,
            line,
            words,
            stripe,
        }
    }

    fn height(&self) -> f32 {
        ROW_HEIGHT.max(self.words.size().y + 2.0)
    }

    /// Returns its time if it was clicked.
    fn show(self, ui: &Ui, rect: Rect, fight: &ShownFight) -> Option<Millis> {
        let (response, painter) = (
            ui.interact(rect, ui.id().with(rect.top() as i32), Sense::click()),
            ui.painter(),
        );
        if response.hovered() {
            painter.rect_filled(rect, 3, theme::CARD);
        }
        let edge = rect.left_top() + vec2(TIME_WIDTH, ROW_HEIGHT / 2.0);
        painter.text(
            edge,
            Align2::RIGHT_CENTER,
            text::seconds(self.time),
            egui::TextStyle::Monospace.resolve(ui.style()),
            theme::MUTED,
        );
        painter.rect_filled(
            Rect::from_x_y_ranges(edge.x + 7.0..=edge.x + 11.0, rect.y_range().shrink(2.5)),
            2,
            self.stripe,
        );
        painter.galley(
            rect.left_top() + vec2(TIME_WIDTH + 17.0, 1.0),
            self.words.clone(),
            theme::TEXT,
        );
        let response = widgets::tooltip(response, &mut |ui| {
            ui.colored_label(self.stripe, self.words.text());
            match self.line {
                Line::Setting(_) => drop(ui.label(t!("why-set"))),
                Line::Event(timed, _) => (fight.session.view.explain)(ui, &timed.event),
            }
        });
        response.clicked().then_some(self.time)
    }
}
