//! PvPoke's timeline: a row for each side, with each move, shield and faint at its turn.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, Shape, Ui, pos2, vec2};

use crate::{
    games::go::{Beat, Engine},
    sim::{AnyEvent, Millis, Side, Timed},
    text,
    window::{
        GameView,
        art::theme,
        panels::{
            player::ShownFight,
            timeline::{self, Axis},
        },
    },
};

/// Returns the time that the user went to: the end of the turn under the pointer.
pub fn show<R: Engine + GameView>(ui: &mut Ui, fight: &ShownFight) -> Option<Millis> {
    let (events, turn) = (&fight.prediction.log.events, fight.clock.tick);
    let paint = |painter: &Painter, axis: &Axis| {
        for side in Side::BOTH {
            let width = axis.rect.height() / 2.0 - 4.0;
            let tint = theme::side(side).gamma_multiply(0.14);
            painter.hline(axis.rect.x_range(), row(axis, side), (width, tint));
        }
        // Charged moves go on top of fast ones, and shields and faints on top of those.
        let layer = |timed: &Timed<AnyEvent>| match R::beat(timed.event.typed()) {
            Some(Beat::Hit(hit)) => u8::from(hit.charged),
            _ => 2,
        };
        for top in 0..=2 {
            for timed in events.iter().filter(|timed| layer(timed) == top) {
                paint_event::<R>(painter, axis, timed, turn);
            }
        }
    };
    let tell = |ui: &mut Ui, axis: &Axis, pointer: Pos2| {
        let is_upper = pointer.y < axis.rect.center().y;
        let side = if is_upper { Side::A } else { Side::B };
        let time = axis.time(pointer.x).in_ticks_of(turn);
        ui.monospace(text::seconds(time));
        for (timed, line) in fight.setup.lines(events).filter(|(timed, _)| {
            timed.side == side && (start::<R>(timed, turn) + turn..=timed.time).contains(&time)
        }) {
            ui.colored_label(theme::side(side), line.to_string());
            if matches!(R::beat(timed.event.typed()), Some(Beat::Hit(_))) {
                R::explain(ui, timed.event.typed());
            }
        }
    };
    let seen = |time| match time {
        Millis::NEVER => time,
        _ => time.in_ticks_of(turn) + turn.scaled(0.6),
    };
    timeline::frame(ui, fight, paint, tell).map(seen)
}

fn row(axis: &Axis, side: Side) -> f32 {
    egui::lerp(axis.rect.y_range(), [0.25, 0.75][side])
}

/// The start of the turn in which it began.
fn start<R: Engine>(timed: &Timed<AnyEvent>, turn: Millis) -> Millis {
    match R::beat(timed.event.typed()) {
        Some(Beat::Hit(hit)) => Millis(hit.began * turn.0) - turn,
        _ => timed.time - turn,
    }
}

fn paint_event<R: Engine>(painter: &Painter, axis: &Axis, timed: &Timed<AnyEvent>, turn: Millis) {
    let from = axis.x(start::<R>(timed, turn));
    let to = axis.x(timed.time);
    let y = row(axis, timed.side);
    let centre = pos2((from + to) / 2.0, y);
    match R::beat(timed.event.typed()) {
        Some(Beat::Hit(hit)) if hit.charged => {
            _ = painter.circle(centre, 8.0, theme::of_type(hit.kind), (1.5, theme::WELL))
        }
        Some(Beat::Hit(hit)) => {
            let span = Rect::from_x_y_ranges(from + 0.7..=to - 0.7, y - 3.5..=y + 3.5);
            painter.rect_filled(span, 1, theme::of_type(hit.kind));
        }
        Some(Beat::Shield) => paint_shield(painter, centre, 7.0),
        Some(Beat::Switch) => {
            let arrow = [(-5.0, -7.0), (7.0, 0.0), (-5.0, 7.0)];
            paint_polygon(painter, centre, 1.0, &arrow, theme::GOLD);
        }
        // It is small and high, so as not to hide the move that caused it.
        Some(Beat::ChangeOfForm) => {
            let diamond = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
            paint_polygon(painter, pos2(to, y - 7.0), 5.0, &diamond, theme::GOLD);
        }
        Some(Beat::Faint) => {
            for stroke in [(6.0, theme::WELL), (3.0, theme::TEXT)] {
                for arm in [vec2(6.0, 6.0), vec2(6.0, -6.0)] {
                    painter.line_segment([pos2(to, y) - arm, pos2(to, y) + arm], stroke);
                }
            }
        }
        _ => {}
    }
}

pub fn paint_shield(painter: &Painter, centre: Pos2, radius: f32) {
    let corners = [
        (0.0, -1.1),
        (0.9, -0.7),
        (0.8, 0.4),
        (0.0, 1.15),
        (-0.8, 0.4),
        (-0.9, -0.7),
    ];
    paint_polygon(painter, centre, radius, &corners, theme::TEXT);
}

/// A convex shape with a dark rim. Its corners are given from `centre`, in units of `size` points.
fn paint_polygon(
    painter: &Painter,
    centre: Pos2,
    size: f32,
    corners: &[(f32, f32)],
    fill: Color32,
) {
    let corners = Vec::from_iter(corners.iter().map(|&(x, y)| centre + size * vec2(x, y)));
    painter.add(Shape::convex_polygon(corners, fill, (1.5, theme::WELL)));
}
