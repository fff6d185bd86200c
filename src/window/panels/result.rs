//! The plate that says how the fight ended.

use super::PanelView;
use crate::window::{prelude::*, state::playback::Prediction};

pub(super) fn plugin<V: PanelView>(app: &mut App) {
    let show = show::<V>.after(super::hud::floaters);
    app.under::<V>().add(Pass::Hud, show);
}

/// The result waits this long, in ms of fight time, for the last blow to be seen.
const RESULT_DELAY: f32 = 500.0;

fn show<V: PanelView>(
    arena: ArenaScreen,
    setup: Res<Setup<V>>,
    (outcome, prediction): (Option<Res<Outcome>>, Res<Prediction<V>>),
    (playhead, playback): (Res<Playhead>, Res<Playback>),
    fighters: Query<(&Appearance, &Position)>,
) {
    let painter = arena.painter();
    let Some(outcome) = outcome.filter(|outcome| {
        playhead.since(outcome.duration)
            > RESULT_DELAY
                .max(V::tick(&setup.tuning).0 as f32)
                .min(1200.0)
            || !playback.is_moving()
    }) else {
        if prediction.record.outcome.is_stalemate() {
            arena.plaque(Align2::CENTER_TOP, t!("stalemate-ahead"));
        }
        return;
    };
    let names = setup.names();
    let (title, colour) = match outcome.winner {
        Some(side) => (t!("result-win", name = &names[side]), theme::side(side)),
        None => (t!("result-draw"), theme::TEXT),
    };
    let time = text::seconds(outcome.duration);
    let left = text::percent(outcome.sides[outcome.winner.unwrap_or(Side::A)].share());
    let detail = match *outcome {
        _ if !V::SCORING.is_win_rate() => {
            let points = V::score(&outcome).points;
            let first = outcome.winner.unwrap_or(Side::A);
            t!(
                "result-rated",
                time,
                rating = points[first],
                other = points[first.other()]
            )
        }
        _ if outcome.is_stalemate() => t!("result-stalemate", time),
        Outcome {
            timeout: true,
            winner: None,
            ..
        } if !V::is_symmetric(&setup.tuning) => t!("result-unfinished", time),
        Outcome {
            timeout: true,
            winner: None,
            ..
        } => t!("result-level", time),
        Outcome { timeout: true, .. } => t!("result-timeout", time, left),
        Outcome {
            duration: Millis::ZERO,
            ..
        } => t!("result-opening"),
        _ => t!("result-knockout", time, left),
    };
    let width = arena.rect().width() - 60.0;
    let title = painter.layout(title, FontId::proportional(24.0), colour, width);
    let detail = painter.layout(detail, FontId::proportional(13.0), theme::TEXT, width);

    // In the half of the arena that the fighters are not in.
    let height = if fighters
        .iter()
        .filter(|(_, position)| !position.is_aside)
        .map(|(appearance, _)| appearance.ground.y)
        .sum::<f32>()
        > 0.0
    {
        0.78
    } else {
        0.2
    };
    let size = vec2(
        title.size().x.max(detail.size().x) + 44.0,
        title.size().y + detail.size().y + 24.0,
    );
    let plate = egui::Rect::from_center_size(arena.rect().lerp_inside([0.5, height]), size);
    painter.rect(
        plate,
        8,
        theme::WELL.gamma_multiply(0.93),
        (1.5, colour),
        egui::StrokeKind::Inside,
    );
    painter.galley(
        plate.center_top() + vec2(-title.size().x / 2.0, 9.0),
        title,
        colour,
    );
    painter.galley(
        plate.center_bottom() - vec2(detail.size().x / 2.0, detail.size().y + 11.0),
        detail,
        colour,
    );
}
