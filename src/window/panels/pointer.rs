//! The mouse in the arena: the wheel zooms, a drag moves the view, and a click picks a creature.
//!
//! A view's own marks are added later, and so take the pointer first.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Key, Sense, StrokeKind},
};

use super::{Pinned, inspector::Inspector, keys};
use crate::{
    sim::FighterId,
    text::t,
    window::{
        art::{Pose, theme},
        scene::{Appearance, Framing, Ground, Position, TILE},
        state::FilePrompt,
        widgets::{self, ArenaScreen, Pass, Screen, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (point, mark_clicked).chain().in_set(Pass::Pointer),
        offer_release.in_set(Pass::Hud),
    );
    app.add_systems(EguiPrimaryContextPass, systems);
}

/// The points of scrolling that double the zoom.
const SCROLL_TO_DOUBLE: f32 = 200.0;

fn point(
    arena: ArenaScreen,
    (ground, mut framing): (Res<Ground>, ResMut<Framing>),
    (mut pinned, mut inspector): (ResMut<Pinned>, ResMut<Inspector>),
    fighters: Query<(&FighterId, &Name, &Appearance, &Position)>,
) {
    let ui = arena.ui();
    let response = ui.interact(arena.rect(), "arena".into(), Sense::CLICK | Sense::DRAG);
    let is_ours = response.contains_pointer() || response.dragged();
    let Some(pointer) = ui.ctx().pointer_latest_pos().filter(|_| is_ours) else {
        return;
    };
    let zoom = (ui.input(|input| input.smooth_scroll_delta.y) / SCROLL_TO_DOUBLE).exp2();
    if zoom != 1.0 {
        framing.adjust(
            zoom,
            arena.world(pointer) / TILE,
            Vec2::ZERO,
            ground.whole(),
        );
        response.ctx.request_repaint();
    }
    drag_view(&arena, &response, &mut framing, &ground);

    let from_pointer =
        |one: &Appearance| Appearance::chest(one.ground).distance(arena.world(pointer)) / TILE;
    let near = fighters
        .iter()
        .filter(|(.., one, position)| !position.is_gone && from_pointer(one) < 0.6);
    let pointed = near.min_by_key(|(.., one, _)| {
        let hundredths = (100.0 * from_pointer(one)) as u32;
        (one.pose == Pose::Fainted, hundredths)
    });
    if response.clicked() {
        let who = pointed.map(|(who, ..)| *who);
        pinned.pick(who);
        if let Some(who) = who {
            // In a crowd a click is for the card and the timeline, and the inspector would hide the constants.
            inspector.select(who, !arena.is_crowded());
        }
    }
    if let Some((_, name, ..)) = pointed {
        response
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .on_hover_text_at_pointer(name.as_str());
    }
}

/// Moves the view with a drag of `response`.
pub fn drag_view(
    arena: &ArenaScreen,
    response: &egui::Response,
    framing: &mut ResMut<Framing>,
    ground: &Ground,
) {
    let drag = response.drag_delta() / arena.tile();
    if drag != egui::Vec2::ZERO {
        framing.adjust(1.0, Vec2::ZERO, Vec2::new(-drag.x, drag.y), ground.whole());
        response.ctx.request_repaint();
    }
}

/// Points on the way from one to another, in tiles, since a quick hand crosses several tiles in a frame.
pub fn between(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let steps = (4.0 * from.distance(to)).ceil().max(1.0);
    (0..=steps as u32).map(move |step| from.lerp(to, step as f32 / steps))
}

fn mark_clicked(
    arena: ArenaScreen,
    pinned: Res<Pinned>,
    fighters: Query<(&FighterId, &Appearance, &Position)>,
) {
    if let Some((_, one, _)) = fighters
        .iter()
        .find(|(who, _, position)| pinned.clicked() == Some(**who) && !position.is_gone)
    {
        let frame = arena.square(Appearance::chest(one.ground), 1.0);
        arena
            .painter()
            .rect_stroke(frame, 6, (2.0, theme::GOLD), StrokeKind::Outside);
    }
}

/// Offers to hand the camera back, once the user has zoomed or moved it.
fn offer_release(
    arena: ArenaScreen,
    mut framing: ResMut<Framing>,
    screen: Res<Screen>,
    prompt: Res<FilePrompt>,
) {
    let help = widgets::with_key(t!("camera-release-help"), "F");
    let is_clicked = framing.is_manual
        && !prompt.is_filming
        && arena.toolbar(Align2::RIGHT_TOP, |ui| {
            ui.action(t!("camera-release"), help)
        });
    if is_clicked || keys::is_struck(&screen, &prompt, Key::F) {
        framing.release();
        screen.ctx().request_repaint();
    }
}
