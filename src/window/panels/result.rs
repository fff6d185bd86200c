//! The plates that say who fights, and how the fight ended.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, FontId, Rect, StrokeKind, vec2},
};

use crate::{
    sim::{AnySetup, Millis, Outcome, Side},
    text::{self, t},
    window::{
        art::theme,
        scene::{Appearance, Position},
        state::{FilePrompt, Playback, Playhead, playback::Prediction},
        widgets::{ArenaScreen, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    let show = show.after(super::hud::floaters);
    let is_filming = |prompt: Res<FilePrompt>| prompt.is_filming;
    app.add_systems(
        EguiPrimaryContextPass,
        (show, name_the_sides.run_if(is_filming)).in_set(Pass::Hud),
    );
}

/// The result waits this long, in ms of fight time, for the last blow to be seen.
const RESULT_DELAY: f32 = 500.0;

/// A film has no cards to say who is fighting.
fn name_the_sides(arena: ArenaScreen, setup: Res<AnySetup>) {
    let [a, b] = setup.names();
    arena.plaque(Align2::RIGHT_TOP, t!("lab-against", a, b));
}

fn show(
    arena: ArenaScreen,
    setup: Res<AnySetup>,
    (outcome, prediction): (Option<Res<Outcome>>, Res<Prediction>),
    (playhead, playback): (Res<Playhead>, Res<Playback>),
    fighters: Query<(&Appearance, &Position)>,
) {
    let painter = arena.painter();
    let tick = setup.rules.systems().tick(&setup.tuning).0 as f32;
    let delay = RESULT_DELAY.max(tick).min(1200.0);
    let is_due = |end: &Res<Outcome>| playhead.since(end.duration) > delay || !playback.is_moving();
    let Some(outcome) = outcome.filter(is_due) else {
        if prediction.log.outcome.is_stalemate() {
            arena.plaque(Align2::CENTER_TOP, t!("stalemate-ahead"));
        }
        return;
    };
    let names = setup.names();
    let (title, colour) = match outcome.winner {
        Some(side) => (t!("result-win", name = &names[side]), theme::side(side)),
        None if prediction.fault.is_some() => (t!("result-failed"), theme::TEXT),
        None => (t!("result-draw"), theme::TEXT),
    };
    let detail = prediction
        .fault
        .as_ref()
        .map_or_else(|| detail(&outcome, &setup), ToString::to_string);
    let width = arena.rect().width() - 60.0;
    let title = painter.layout(title, FontId::proportional(24.0), colour, width);
    let detail = painter.layout(detail, FontId::proportional(13.0), theme::TEXT, width);

    // In the half of the arena that the fighters are not in.
    let inside = fighters.iter().filter(|(_, position)| !position.is_aside);
    let north: f32 = inside.map(|(appearance, _)| appearance.ground.y).sum();
    let height = if north > 0.0 { 0.78 } else { 0.2 };
    let (upper, lower) = (title.size(), detail.size());
    let size = vec2(upper.x.max(lower.x) + 44.0, upper.y + lower.y + 24.0);
    let plate = Rect::from_center_size(arena.rect().lerp_inside([0.5, height]), size);
    let fill = theme::WELL.gamma_multiply(0.93);
    painter.rect(plate, 8, fill, (1.5, colour), StrokeKind::Inside);
    let corner = plate.center_top() + vec2(-upper.x / 2.0, 9.0);
    painter.galley(corner, title, colour);
    let corner = plate.center_bottom() - vec2(lower.x / 2.0, lower.y + 11.0);
    painter.galley(corner, detail, colour);
}

/// How the fight ended, for the line under the winner.
fn detail(outcome: &Outcome, setup: &AnySetup) -> String {
    let first = outcome.winner.unwrap_or(Side::A);
    let length = setup.length(outcome.duration);
    let time = text::seconds(length);
    let left = text::percent(outcome.sides[first].share());
    if !setup.rules.scoring.is_win_rate() {
        let points = setup.rules.batch_loop().score(outcome).points;
        let (rating, other) = (points[first], points[first.other()]);
        return t!("result-rated", time, rating, other);
    }
    match (outcome.timeout, outcome.winner) {
        _ if outcome.is_stalemate() => t!("result-stalemate", time),
        (true, None) if !setup.rules.batch_loop().is_symmetric(&setup.tuning) => {
            t!("result-unfinished", time)
        }
        (true, None) => t!("result-level", time),
        (true, Some(_)) => t!("result-timeout", time, left),
        _ if length == Millis::ZERO => t!("result-opening"),
        _ => t!("result-knockout", time, left),
    }
}
