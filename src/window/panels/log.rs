//! The log of the fight so far. A line explains itself on hover, and a click goes to it.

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

/// Returns the time of a line that was clicked.
pub fn show(ui: &mut Ui, fight: &ShownFight, with_minor_events: bool) -> Option<Millis> {
    let mut lines = Vec::new();
    for (time, setting) in fight.setup.settings() {
        if time <= fight.clock.now {
            lines.push((time, Line::Setting(setting)));
        }
    }
    for (place, timed) in fight.log.iter().enumerate() {
        if with_minor_events || !timed.event.is_minor() {
            lines.push((timed.time, Line::Event(timed, &fight.log[..=place])));
        }
    }
    lines.sort_by_key(|(time, _)| *time);
    // A dragged slider makes a change every tick; the last of them says it all.
    lines.dedup_by(|later, earlier| match (&later.1, &earlier.1) {
        (Line::Setting(a), Line::Setting(b)) if a.key == b.key => {
            std::mem::swap(later, earlier);
            true
        }
        _ => false,
    });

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
            list.show_rows(ui, ROW_HEIGHT, lines.len(), |ui, places| {
                for (time, line) in &lines[places] {
                    if row(ui, *time, line, fight).clicked() {
                        clicked = Some(*time);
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
