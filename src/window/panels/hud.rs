//! What is painted over the arena: HP bars, floating words, the result and the notices.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass, egui,
    egui::{Align, Align2, Color32, FontId, Layout, Painter, Pos2, RichText, vec2},
};

use super::PanelView;
use crate::{
    sim::{Health, Millis, Outcome, Setup, Side, arena},
    text,
    text::t,
    window::{
        art::{Pose, theme},
        scene::{Appearance, ArenaViewport, Floater, Position},
        state::{
            notices::{Notices, Tone},
            playback::{Playback, Playhead, Prediction},
            tab::Tab,
        },
        widgets,
        widgets::{
            badges,
            screen::{Pass, Screen},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (hp_bars, floaters).chain().in_set(Pass::Hud),
    );
    app.add_systems(EguiPrimaryContextPass, notices.in_set(Pass::Dialog));
}

pub(super) fn ruleset_plugin<V: PanelView>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        result::<V>
            .run_if(arena::under::<V>)
            .after(floaters)
            .in_set(Pass::Hud),
    );
}

/// The result waits this long, in ms of fight time, for the last blow to be seen.
const RESULT_DELAY: f32 = 500.0;

fn hp_bars(
    screen: Res<Screen>,
    viewport: Res<ArenaViewport>,
    fighters: Query<(&Side, &Appearance, &Health, &Position)>,
) {
    let painter = screen.painter_at(viewport.rect());
    let size = vec2(
        0.82 * viewport.tile(),
        (0.08 * viewport.tile()).clamp(3.0, 8.0),
    );
    for (&side, appearance, health, _) in
        fighters
            .iter()
            .sort::<&Side>()
            .filter(|(_, appearance, _, position)| {
                appearance.pose != Pose::Fainted && !position.is_gone
            })
    {
        let health = appearance.shown(*health);
        let bar = Align2::CENTER_BOTTOM
            .anchor_size(viewport.point(Appearance::crown(appearance.ground)), size);
        let part = |hp: f32| {
            bar.with_max_x(bar.left() + bar.width() * (hp / health.max_hp as f32).min(1.0))
        };
        painter.rect_filled(bar.expand(1.5), 2, theme::WELL);
        painter.rect_filled(
            part(health.hp as f32 + appearance.fading_hp),
            1,
            Color32::WHITE,
        );
        painter.rect_filled(part(health.hp as f32), 1, theme::side(side));
    }
}

fn floaters(
    screen: Res<Screen>,
    viewport: Res<ArenaViewport>,
    floaters: Query<&Floater>,
    playhead: Res<Playhead>,
) {
    let (painter, room) = (
        screen.painter_at(viewport.rect()),
        viewport.rect().shrink(3.0),
    );
    let size = (0.36 * viewport.tile()).clamp(14.0, 34.0);
    let mut floaters: Vec<&Floater> = floaters
        .iter()
        .filter(|floater| (0.0..1.0).contains(&floater.age(*playhead)))
        .collect();
    floaters.sort_by(|a, b| {
        b.start
            .total_cmp(&a.start)
            .then(a.from.y.total_cmp(&b.from.y))
    });

    let mut taken = badges::take_stacked(screen.ctx());
    for floater in floaters {
        let age = floater.age(*playhead);
        let rise = EaseFunction::CubicOut.sample_clamped(age);
        let centre = viewport.point(floater.from)
            + size * vec2(floater.drift * (0.4 + 0.8 * rise), -0.9 - 1.4 * rise);
        let font = FontId::monospace((floater.size * size).round());
        let galley = painter.layout_no_wrap(floater.text.clone(), font, Color32::PLACEHOLDER);
        let corner = (centre - galley.size() / 2.0)
            .min(room.max - galley.size())
            .max(room.min);
        let mut rect = egui::Rect::from_min_size(corner, galley.size());
        // An older one makes way upward for a newer, and any for a badge.
        while let Some(newer) = taken
            .iter()
            .find(|newer| newer.shrink(1.0).intersects(rect))
        {
            rect = rect.translate(vec2(0.0, newer.top() - rect.bottom()));
        }
        taken.push(rect);
        outlined(
            &painter,
            rect.min,
            galley,
            floater.colour.gamma_multiply(1.0 - age.powi(8)),
        );
    }
}

/// Text with a dark rim, which reads on any tile.
fn outlined(painter: &Painter, corner: Pos2, galley: Arc<egui::Galley>, colour: Color32) {
    let rim = (galley.size().y / 10.0).max(1.5);
    // The rim is many layers deep, so it must fade much faster than the text.
    let dark = theme::WELL.gamma_multiply((f32::from(colour.a()) / 255.0).powi(5));
    for turn in 0..12 {
        let offset = rim * egui::Vec2::angled(turn as f32 * std::f32::consts::TAU / 12.0);
        painter.galley(corner + offset, galley.clone(), dark);
    }
    // Twice, for weight: the font has no bold.
    painter.galley(corner, galley.clone(), colour);
    painter.galley(corner, galley, colour);
}

fn result<V: PanelView>(
    screen: Res<Screen>,
    viewport: Res<ArenaViewport>,
    setup: Res<Setup<V>>,
    (outcome, prediction): (Option<Res<Outcome>>, Res<Prediction<V>>),
    (playhead, playback): (Res<Playhead>, Res<Playback>),
    fighters: Query<(&Appearance, &Position)>,
) {
    let painter = screen.painter_at(viewport.rect());
    let Some(outcome) = outcome.filter(|outcome| {
        playhead.since(outcome.duration)
            > RESULT_DELAY
                .max(V::tick(&setup.tuning).0 as f32)
                .min(1200.0)
            || !playback.is_moving()
    }) else {
        if prediction.record.outcome.is_stalemate() {
            widgets::plaque(
                &painter,
                viewport.rect().center_top() + vec2(0.0, 6.0),
                Align2::CENTER_TOP,
                t!("stalemate-ahead"),
            );
        }
        return;
    };
    let names = setup.names();
    let (title, colour) = match outcome.winner {
        Some(side) => (
            t!("result-win", name = names[side].as_str()),
            theme::side(side),
        ),
        None => (t!("result-draw"), theme::TEXT),
    };
    let (time, left) = (
        text::seconds(outcome.duration),
        text::percent(outcome.sides[outcome.winner.unwrap_or(Side::A)].share()),
    );
    let detail = match *outcome {
        _ if !V::SCORING.is_win_rate() => {
            let points = V::score(&outcome).points;
            let first = outcome.winner.unwrap_or(Side::A);
            t!(
                "result-rated",
                time = time,
                rating = points[first],
                other = points[first.other()]
            )
        }
        _ if outcome.is_stalemate() => t!("result-stalemate", time = time),
        Outcome {
            timeout: true,
            winner: None,
            ..
        } if !V::is_symmetric(&setup.tuning) => t!("result-unfinished", time = time),
        Outcome {
            timeout: true,
            winner: None,
            ..
        } => t!("result-level", time = time),
        Outcome { timeout: true, .. } => t!("result-timeout", time = time, left = left),
        Outcome {
            duration: Millis::ZERO,
            ..
        } => t!("result-opening"),
        _ => t!("result-knockout", time = time, left = left),
    };
    let width = viewport.rect().width() - 60.0;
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
    let plate = egui::Rect::from_center_size(viewport.rect().lerp_inside([0.5, height]), size);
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

fn notices(
    screen: Res<Screen>,
    viewport: Res<ArenaViewport>,
    tab: Res<Tab>,
    mut notices: ResMut<Notices>,
) {
    if notices.0.is_empty() {
        return;
    }
    // A tab has its controls at the top.
    let edge = if *tab == Tab::ARENA {
        Align2::CENTER_TOP
    } else {
        Align2::CENTER_BOTTOM
    };
    let area = egui::Area::new("notices".into())
        .pivot(edge)
        .fixed_pos(edge.pos_in_rect(&viewport.rect().shrink(8.0)));
    area.show(screen.ctx(), |ui| {
        ui.set_width((viewport.rect().width() - 24.0).clamp(200.0, 560.0));
        // Only a new notice is a change, since a change wakes the window.
        notices.bypass_change_detection().0.retain(|(tone, words)| {
            let (icon, colour) = match tone {
                Tone::Done => ("✔", theme::GOOD),
                Tone::Warning => ("⚠", theme::GOLD),
                Tone::Error => ("⚠", theme::BAD),
            };
            let frame = egui::Frame::popup(ui.style())
                .fill(theme::WELL)
                .stroke((1.5, colour));
            let shown = frame.show(ui, |ui| {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    let is_dismissed = ui.small_button("×").on_hover_text(t!("dismiss")).clicked();
                    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                        ui.label(RichText::new(icon).color(colour));
                        ui.add(egui::Label::new(words).wrap().selectable(true));
                    });
                    is_dismissed
                })
            });
            !shown.inner.inner
        });
    });
}
