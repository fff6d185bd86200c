//! The overlay: each creature's reach, a kiter's distances, and the trail.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Shape, Stroke, StrokeKind};

use crate::{
    games::pokewg::pvp::{Event, Plan, Pvp, Tuning},
    sim::EventLog,
    text::t,
    window::{
        art::theme,
        panels::Overlay,
        scene::{Appearance, FightRef, FighterRef, TILE, centre_of},
        state::AppExt,
        widgets::{ArenaScreen, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    let paint = paint.run_if(resource_equals(Overlay(true)));
    app.under::<Pvp>().add(Pass::Overlay, paint);
}

const TRAIL_STEPS: usize = 12;

fn paint(arena: ArenaScreen, fight: FightRef, log: Res<EventLog>) {
    for me in fight.fighters() {
        let own = log.iter().rev().filter(|timed| timed.side == me.id.side);
        let mut events = own.map(|timed| timed.event.typed());
        if let Some(plan) = me.get() {
            paint_duelist(&arena, me, plan, fight.tuning::<Pvp>(), &mut events);
        }
    }
    arena.plaque(Align2::CENTER_BOTTOM, t!("pvp-overlay-key"));
}

/// `events` are the creature's own, the newest first.
pub fn paint_duelist(
    arena: &ArenaScreen,
    me: FighterRef,
    plan: &Plan,
    tuning: &Tuning,
    events: &mut dyn Iterator<Item = &Event>,
) {
    let Some(&Appearance { ground, .. }) = me.get() else {
        return;
    };
    let (side, walking) = (me.id.side, &tuning.walking);
    let square = |centre: Vec2, radius: u32| arena.square(centre, (2 * radius + 1) as f32);
    let floor = square(Vec2::ZERO, walking.arena_radius);
    let painter = arena.painter().with_clip_rect(floor);
    let colour = theme::side(side).lerp_to_gamma(Color32::BLACK, 0.25);
    let stroke = Stroke::new(2.0, colour);
    if plan.attacks.iter().any(|attack| !attack.is_special) {
        painter.rect_filled(square(ground, 1), 4, theme::side(side).gamma_multiply(0.25));
    }
    let kept = if plan.is_kiter() {
        walking.prefer_kiter
    } else {
        1
    };
    painter.rect_stroke(square(ground, kept), 4, stroke, StrokeKind::Inside);
    if plan.is_kiter() {
        let edge = square(ground, walking.kite_trigger);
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
    let left_behind = events.filter_map(|event| match *event {
        Event::Step { from, .. } => Some(arena.point(centre_of(from) + lane)),
        _ => None,
    });
    let mut later = arena.point(ground + lane);
    for (age, earlier) in left_behind.take(TRAIL_STEPS).enumerate() {
        let faded = colour.gamma_multiply(1.0 - age as f32 / TRAIL_STEPS as f32);
        // The newest stretch stops short, so as not to cross the creature.
        let end = earlier.lerp(later, if age == 0 { 0.5 } else { 1.0 });
        painter.line_segment([earlier, end], Stroke::new(2.0, faded));
        painter.circle_filled(earlier, 3.5, faded);
        later = earlier;
    }
}
