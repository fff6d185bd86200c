//! The log of the fight so far. A line explains itself on hover, and a click goes to it.

use bevy::prelude::DetectChanges;
use bevy_egui::egui::{self, Align2, Rect, RichText, Sense, Ui, vec2};

use super::player::ShownFight;
use crate::{
    sim::{self, AnyEvent, AnySetup, Millis, Setting, Timed},
    text::{self, t},
    window::{
        art::theme,
        widgets::{self, UiExt},
    },
};

const ROW_HEIGHT: f32 = 17.0;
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
    places: Vec<usize>,
    /// How many events have been read, and the value of `with_minor_events` at the time.
    read: (usize, bool),
}

impl Listed {
    fn catch_up(&mut self, fight: &ShownFight) {
        let (log, is_full) = (&fight.log, self.with_minor_events);
        if fight.setup.is_changed() || self.read.0 > log.len() || self.read.1 != is_full {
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
            ui.spacing_mut().item_spacing.y = 0.0;
            // Whole rows only, so that the top one is not cut in half.
            let height = (ui.available_height() / ROW_HEIGHT).floor().max(1.0) * ROW_HEIGHT;
            let list = egui::ScrollArea::vertical()
                .auto_shrink(false)
                .stick_to_bottom(true)
                .min_scrolled_height(0.0)
                .max_height(height);
            list.show_rows(ui, ROW_HEIGHT, count, |ui, rows| {
                for (time, line) in rows.map(&line) {
                    if row(ui, time, &line, fight).clicked() {
                        clicked = Some(time);
                    }
                }
            });
        });
    clicked
}

fn row(ui: &mut Ui, time: Millis, line: &Line, fight: &ShownFight) -> egui::Response {
    let (rect, response) = ui.strip(ROW_HEIGHT, Sense::click());
    if response.hovered() {
        ui.painter().rect_filled(rect, 3, theme::CARD);
    }
    let (words, ink, tab) = match line {
        Line::Setting(setting) => (setting.line().to_string(), theme::GOLD, theme::GOLD),
        Line::Event(timed, log) => {
            let is_minor = timed.event.is_minor();
            let ink = if is_minor { theme::MUTED } else { theme::TEXT };
            (event_line(&fight.setup, log), ink, theme::side(timed.side))
        }
    };
    let edge = rect.left_center() + vec2(TIME_WIDTH, 0.0);
    let font = egui::TextStyle::Monospace.resolve(ui.style());
    let (painter, time) = (ui.painter(), text::seconds(time));
    painter.text(edge, Align2::RIGHT_CENTER, time, font, theme::MUTED);
    let stripe = Rect::from_center_size(edge + vec2(9.0, 0.0), vec2(4.0, ROW_HEIGHT - 5.0));
    painter.rect_filled(stripe, 2, tab);
    let room = rect.with_min_x(edge.x + 17.0);
    widgets::line(ui, room, RichText::new(&words).color(ink));

    widgets::tooltip(response, &mut |ui| {
        ui.colored_label(tab, &words);
        match line {
            Line::Setting(_) => drop(ui.label(t!("why-set"))),
            Line::Event(timed, _) => (fight.session.view.explain)(ui, &timed.event),
        }
    })
}
