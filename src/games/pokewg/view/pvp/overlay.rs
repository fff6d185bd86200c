//! The overlay: each creature's reach, a kiter's distances, and the trail.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Shape, Stroke, StrokeKind};

use crate::{
    games::pokewg::pvp::{Event, Plan, Pvp, Tuning},
    sim::{EventLog, LiveConstants, Side, Tile},
    text::t,
    window::{
        art::theme,
        panels::Overlay,
        scene::{Appearance, TILE, centre_of},
        state::AppExt,
        widgets::{ArenaScreen, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    let paint = paint.run_if(resource_equals(Overlay(true)));
    app.under::<Pvp>().add(Pass::Overlay, paint);
}

const TRAIL_STEPS: usize = 12;

fn paint(
    arena: ArenaScreen,
    fighters: Query<(&Side, &Appearance, &Plan)>,
    tuning: Res<LiveConstants<Pvp>>,
    log: Res<EventLog>,
) {
    let duelists = fighters
        .iter()
        .sort::<&Side>()
        .map(|(&side, appearance, plan)| {
            let own = log.iter().rev().filter(move |timed| timed.side == side);
            (
                side,
                appearance,
                plan,
                trail(own.map(|timed| timed.event.typed())),
            )
        });
    paint_duelists(&arena, &tuning, duelists);
}

/// The tiles last left behind, from a creature's events, the newest first.
pub fn trail<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<Tile> {
    let left_behind = events.filter_map(|event| match event {
        Event::Step { from, .. } => Some(*from),
        _ => None,
    });
    left_behind.take(TRAIL_STEPS).collect()
}

pub fn paint_duelists<'a>(
    arena: &ArenaScreen,
    tuning: &Tuning,
    duelists: impl Iterator<Item = (Side, &'a Appearance, &'a Plan, Vec<Tile>)>,
) {
    let square = |centre: Vec2, radius: u32| arena.square(centre, (2 * radius + 1) as f32);
    let floor = square(Vec2::ZERO, tuning.walking.arena_radius);
    let painter = arena.painter().with_clip_rect(floor);

    for (side, appearance, plan, trail) in duelists {
        let colour = theme::side(side).lerp_to_gamma(Color32::BLACK, 0.25);
        let stroke = Stroke::new(2.0, colour);
        if plan.attacks.iter().any(|attack| !attack.is_special) {
            painter.rect_filled(
                square(appearance.ground, 1),
                4,
                theme::side(side).gamma_multiply(0.25),
            );
        }
        let kept = if plan.is_kiter() {
            tuning.walking.prefer_kiter
        } else {
            1
        };
        let bounds = square(appearance.ground, kept);
        painter.rect_stroke(bounds, 4, stroke, StrokeKind::Inside);
        if plan.is_kiter() {
            let edge = square(appearance.ground, tuning.walking.kite_trigger);
            let corners = [
                edge.left_top(),
                edge.right_top(),
                edge.right_bottom(),
                edge.left_bottom(),
                edge.left_top(),
            ];
            painter.extend(Shape::dashed_line(&corners, stroke, 7.0, 5.0));
        }

        // Each side's trail keeps to its own side of a tile's centre, so both show.
        let lane = Vec2::splat([-1.0, 1.0][side] * TILE / 12.0);
        let left_behind = trail
            .into_iter()
            .map(|tile| arena.point(centre_of(tile) + lane));
        let mut later = arena.point(appearance.ground + lane);
        for (age, earlier) in left_behind.enumerate() {
            let faded = colour.gamma_multiply(1.0 - age as f32 / TRAIL_STEPS as f32);
            // The newest stretch stops short, so as not to cross the creature.
            let end = if age == 0 {
                earlier.lerp(later, 0.5)
            } else {
                later
            };
            painter.line_segment([earlier, end], Stroke::new(2.0, faded));
            painter.circle_filled(earlier, 3.5, faded);
            later = earlier;
        }
    }
    arena.plaque(Align2::CENTER_BOTTOM, t!("pvp-overlay-key"));
}
