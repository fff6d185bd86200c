//! The timeline: both sides' HP and attacks over the whole fight, to look at and to scrub.
//!
//! Right of the playhead it shows, dimmed, how the fight will go if nothing more is changed.

use bevy_egui::egui::{self, Color32, Painter, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::{Mark, player::ShownFight};
use crate::{
    sim::{FighterId, Millis, Side, Sides},
    text,
    text::t,
    window::{art::theme, scene, state::playback::Prediction, widgets::UiExt},
};

/// Height of the strip of one side's attacks: A's along the top, B's along the bottom.
const LANE: f32 = 11.0;
/// A fight that is won at once still gets some width.
const SHORTEST: Millis = Millis(1000);

/// Draws the timeline that most games have. Returns the time that the user scrubbed to.
pub fn show(ui: &mut Ui, fight: &ShownFight) -> Option<Millis> {
    let paint = |painter: &Painter, axis: &Axis| {
        for side in Side::BOTH {
            if is_crowded(fight) {
                paint_survivors(painter, axis, fight, side);
            }
            paint_hp(painter, axis, &fight.prediction, side);
        }
        if let Some(shares) =
            tracked(fight).and_then(|who| fight.prediction.hp.shares[who.side].get(who.place))
        {
            paint_steps(
                painter,
                axis,
                axis.plot(),
                shares.iter().copied(),
                Stroke::new(2.0, theme::GOLD),
            );
        }
        paint_marks(painter, axis, fight);
        if is_crowded(fight) {
            write_survivors(painter, axis, fight);
        }
    };
    frame(ui, fight, paint, |ui, axis, pointer| {
        tell(ui, axis, pointer.x, fight)
    })
}

/// What every timeline has: the seconds, the playhead, scrubbing, and a tooltip from `tell`.
pub fn frame(
    ui: &mut Ui,
    fight: &ShownFight,
    paint: impl FnOnce(&Painter, &Axis),
    tell: impl FnOnce(&mut Ui, &Axis, egui::Pos2),
) -> Option<Millis> {
    let height = (ui.available_height() * 0.38).max(56.0);
    let (outer, response) = ui.strip(height, Sense::click_and_drag());
    let axis = Axis {
        rect: outer.shrink2(vec2(8.0, 2.0)),
        length: fight.prediction.log.outcome.duration.max(SHORTEST),
    };
    let painter = ui.painter_at(outer);
    painter.rect_filled(outer, 4, theme::WELL);

    axis.paint_seconds(&painter);
    paint(&painter, &axis);
    let now = axis.x(fight.playhead.time());
    painter.rect_filled(outer.with_min_x(now), 4, theme::WELL.gamma_multiply(0.6));
    for (time, _) in fight.setup.settings() {
        let stroke = (1.0, theme::GOLD.gamma_multiply(0.7));
        painter.vline(axis.x(time), outer.y_range(), stroke);
    }
    painter.vline(now, outer.y_range(), (2.0, theme::TEXT));

    if let Some(pointer) = response.hover_pos() {
        painter.vline(pointer.x, outer.y_range(), (1.0, theme::MUTED));
        // With `dyn`, egui's tooltip is compiled once for all timelines.
        let tell: Box<dyn FnOnce(&mut Ui)> = Box::new(|ui| tell(ui, &axis, pointer));
        response.clone().on_hover_ui_at_pointer(tell);
    }
    let pointer = response
        .on_hover_cursor(egui::CursorIcon::ResizeHorizontal)
        .interact_pointer_pos()?;
    Some(if pointer.x >= axis.rect.right() {
        Millis::NEVER
    } else {
        axis.time(pointer.x)
    })
}

pub struct Axis {
    pub rect: Rect,
    length: Millis,
}

impl Axis {
    pub fn x(&self, time: Millis) -> f32 {
        let times = 0.0..=self.length.0 as f32;
        egui::remap_clamp(time.0 as f32, times, self.rect.x_range())
    }

    pub fn time(&self, x: f32) -> Millis {
        Millis(egui::remap_clamp(x, self.rect.x_range(), 0.0..=self.length.0 as f32) as u32)
    }

    /// The room between the two lanes.
    fn plot(&self) -> Rect {
        self.rect.shrink2(vec2(0.0, LANE + 2.0))
    }

    /// The height of the middle of a side's lane.
    fn lane(&self, side: Side) -> f32 {
        [
            self.rect.top() + LANE / 2.0,
            self.rect.bottom() - LANE / 2.0,
        ][side]
    }

    fn paint_seconds(&self, painter: &Painter) {
        let spacing = [1000, 5000, 10_000]
            .into_iter()
            .find(|spacing| self.length.0 / spacing < 30)
            .unwrap_or(60_000);
        for time in (0..=self.length.0).step_by(spacing as usize) {
            let height = self.rect.y_range().shrink(LANE);
            painter.vline(self.x(Millis(time)), height, (1.0, theme::CARD));
        }
    }
}

fn is_crowded(fight: &ShownFight) -> bool {
    scene::crowd_size(&fight.setup) > 2
}

/// The unit of a crowd whose own HP and attacks the timeline shows.
fn tracked(fight: &ShownFight) -> Option<FighterId> {
    fight.pinned.clicked().filter(|_| is_crowded(fight))
}

/// Paints a share that changes at these times, and stays as it is until the fight's end.
fn paint_steps(
    painter: &Painter,
    axis: &Axis,
    plot: Rect,
    shares: impl Iterator<Item = (Millis, f64)>,
    stroke: Stroke,
) {
    let mut points = shares
        .map(|(time, share)| pos2(axis.x(time), plot.bottom() - plot.height() * share as f32));
    let Some(first) = points.next() else { return };
    let mut last = pos2(first.x, plot.top());
    for next in std::iter::once(first).chain(points) {
        if (next.y - last.y).abs() >= 0.5 {
            painter.hline(last.x - 1.0..=next.x + 1.0, last.y, stroke);
            painter.vline(next.x, last.y.min(next.y)..=last.y.max(next.y), stroke);
            last = next;
        }
    }
    painter.hline(last.x - 1.0..=plot.right(), last.y, stroke);
}

fn paint_hp(painter: &Painter, axis: &Axis, Prediction { log, hp, .. }: &Prediction, side: Side) {
    // B is drawn a little lower, so that equal lines both show.
    let plot = axis.plot().translate(vec2(0.0, [-1.0, 1.0][side]));
    // A status may lift a side's HP above the most that it ends with.
    let [_, most] = log.outcome.points(side, 1);
    let most = hp
        .totals
        .iter()
        .map(|(_, hp)| hp[side])
        .fold(most, f64::max);
    paint_steps(
        painter,
        axis,
        plot,
        hp.totals.iter().map(|&(time, hp)| (time, hp[side] / most)),
        Stroke::new(2.0, theme::side(side)),
    );
}

/// Shades the share of a side that stands, side A's above the middle and side B's below, and marks each fall in its lane.
fn paint_survivors(painter: &Painter, axis: &Axis, fight: &ShownFight, side: Side) {
    let (plot, standing, size) = (
        axis.plot(),
        &fight.prediction.hp.standing,
        fight.setup.entrants[side].size(),
    );
    let (middle, colour, mut before) = (plot.center().y, theme::side(side), size);
    let ends = standing
        .iter()
        .skip(1)
        .map(|(time, _)| axis.x(*time))
        .chain([plot.right()]);
    for (&(time, count), end) in standing.iter().zip(ends) {
        let edge = middle + [-0.5, 0.5][side] * plot.height() * count[side] as f32 / size as f32;
        painter.rect_filled(
            Rect::from_two_pos(pos2(axis.x(time), middle), pos2(end, edge)),
            0,
            colour.gamma_multiply(0.25),
        );
        if std::mem::replace(&mut before, count[side]) > count[side]
            && tracked(fight).is_none_or(|who| who.side != side)
        {
            painter.vline(
                axis.x(time),
                egui::Rangef::point(axis.lane(side)).expand(LANE / 2.0 - 1.0),
                (1.5, colour),
            );
        }
    }
}

/// Writes how many of each side stand at the playhead.
fn write_survivors(painter: &Painter, axis: &Axis, fight: &ShownFight) {
    for side in Side::BOTH {
        let words = t!(
            "timeline-standing",
            count = standing_at(fight, fight.playhead.time())[side],
            size = fight.setup.entrants[side].size()
        );
        let words = painter.layout_no_wrap(words, theme::small(), theme::side(side));
        let plate = [egui::Align2::LEFT_BOTTOM, egui::Align2::LEFT_TOP][side]
            .anchor_size(axis.plot().left_center() + vec2(3.0, 0.0), words.size());
        painter.rect_filled(plate.expand2(vec2(2.0, 0.0)), 2, theme::WELL);
        painter.galley(plate.min, words, theme::TEXT);
    }
}

fn standing_at(fight: &ShownFight, time: Millis) -> Sides<usize> {
    let earlier = fight
        .prediction
        .hp
        .standing
        .iter()
        .take_while(|(then, _)| *then <= time);
    earlier.last().map(|(_, count)| *count).unwrap_or_default()
}

fn paint_marks(painter: &Painter, axis: &Axis, fight: &ShownFight) {
    let lanes = Side::each(|side| axis.lane(side));
    for side in Side::BOTH {
        let stroke = (LANE - 2.0, theme::side(side).gamma_multiply(0.18));
        painter.hline(axis.rect.x_range(), lanes[side], stroke);
    }
    // All the attacks of a crowd would be one smear.
    let is_marked =
        |side: &Side| !is_crowded(fight) || tracked(fight).is_some_and(|who| who.side == *side);
    for (side, centre, mark) in Side::BOTH
        .into_iter()
        .filter(is_marked)
        .flat_map(|side| marks(axis, fight, side))
    {
        let centre = pos2(centre, lanes[side]);
        let fill = if mark.landed {
            mark.colour
        } else {
            Color32::TRANSPARENT
        };
        let radius = if mark.is_strong { 3.8 } else { 2.2 };
        painter.circle(centre, radius, fill, (1.0, mark.colour));
    }
}

/// A side's marks, each with its x. Those less than a point apart would only hide each other, and are skipped.
fn marks(axis: &Axis, fight: &ShownFight, side: Side) -> impl Iterator<Item = (Side, f32, Mark)> {
    let (mut rest, only) = (
        &fight.prediction.log.events[..],
        tracked(fight).filter(|who| who.side == side),
    );
    std::iter::from_fn(move || {
        let mut own = rest.iter().filter(|timed| {
            timed.side == side && only.is_none_or(|who| timed.event.brings_in(side) == Some(who))
        });
        let (x, mark) = own.find_map(|timed| {
            Some((axis.x(timed.time), (fight.session.view.mark)(&timed.event)?))
        })?;
        rest = &rest[rest.partition_point(|timed| axis.x(timed.time) < x + 1.0)..];
        Some((side, x, mark))
    })
}

/// The time under the pointer, and the attacks and changes near it.
fn tell(ui: &mut Ui, axis: &Axis, x: f32, fight: &ShownFight) {
    const MOST_LINES: usize = 4;
    let is_near = |time: Millis| (axis.x(time) - x).abs() <= 5.0;

    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.monospace(text::seconds(axis.time(x)));
    if is_crowded(fight) {
        let [a, b] = standing_at(fight, axis.time(x));
        ui.note(t!("timeline-crowd-help", a, b));
    }
    let settings = fight.setup.settings().filter(|(time, _)| is_near(*time));
    for (_, setting) in settings.take(MOST_LINES) {
        ui.colored_label(theme::GOLD, setting.line().to_string());
    }
    let events = &fight.prediction.log.events;
    let first = events.partition_point(|timed| axis.x(timed.time) < x && !is_near(timed.time));
    let near = (first..events.len())
        .take_while(|&place| is_near(events[place].time))
        .filter(|&place| !events[place].event.is_minor());
    for place in near.take(MOST_LINES) {
        let line = super::log::event_line(&fight.setup, &events[..=place]);
        ui.colored_label(theme::side(events[place].side), line);
    }
}
