//! What is painted over the arena: HP bars and floating words.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, FontId, Painter, Pos2, Rect, vec2},
};

use crate::{
    sim::{FighterId, Health, Side},
    window::{
        art::{Pose, theme},
        scene::{Appearance, Floater, Position},
        state::Playhead,
        widgets::{ArenaScreen, Pass, badges},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (hp_bars, floaters).chain().in_set(Pass::Hud),
    );
}

/// The most optional words on screen at once. Among more fighters than this, all words are optional.
const MOST_OPTIONAL_WORDS: usize = 12;

fn hp_bars(arena: ArenaScreen, fighters: Query<(&Side, &Appearance, &Health, &Position)>) {
    let painter = arena.painter();

    for (&side, appearance, health, position) in fighters.iter().sort::<&Side>() {
        if appearance.pose == Pose::Fainted || position.is_gone {
            continue;
        }
        let health = appearance.shown(*health);
        if arena.is_distant() && health.hp == health.max_hp {
            continue;
        }
        let bar = arena.hp_bar(appearance.ground);
        let part = |hp: f32| {
            bar.with_max_x(bar.left() + bar.width() * (hp / health.max_hp as f32).min(1.0))
        };
        painter.rect_filled(
            bar.expand(if arena.is_distant() || arena.is_crowded() {
                0.7
            } else {
                1.5
            }),
            2,
            theme::WELL,
        );
        let with_fading = part(health.hp as f32 + appearance.fading_hp);
        painter.rect_filled(with_fading, 1, Color32::WHITE);
        painter.rect_filled(part(health.hp as f32), 1, theme::side(side));
    }
}

pub(super) fn floaters(
    arena: ArenaScreen,
    floaters: Query<&Floater>,
    fighters: Query<(&FighterId, &Appearance)>,
    playhead: Res<Playhead>,
) {
    let painter = arena.painter();
    let room = arena.rect().shrink(3.0);
    let size = (0.36 * arena.tile()).clamp(14.0, 34.0);
    let (owners, mut taken) = (
        fighters.iter().collect(),
        badges::take_kept_clear(arena.ui().ctx()),
    );
    if arena.is_distant() && arena.is_crowded() {
        return;
    }
    if arena.is_crowded() {
        taken.extend(super::crowd_numbers::paint(
            &arena, &floaters, &owners, *playhead,
        ));
    }
    let is_shown = |one: &&Floater| {
        (0.0..1.0).contains(&one.age(*playhead)) && !(one.words.hp.is_some() && arena.is_crowded())
    };
    let mut floaters = Vec::from_iter(floaters.iter().filter(is_shown));
    // The newest is placed first. Of optional words it is the oldest, so that none is cut short.
    floaters.sort_by_key(|one| {
        let (start, is_optional) = (one.start as i64, one.words.is_optional);
        (
            is_optional,
            if is_optional { start } else { -start },
            one.who,
        )
    });

    let mut optional_left = MOST_OPTIONAL_WORDS;

    for floater in floaters {
        let Some(owner) = owners.get(&floater.who) else {
            continue;
        };
        let age = floater.age(*playhead);
        let rise = EaseFunction::CubicOut.sample_clamped(age);
        let centre = arena.point(Appearance::crown(owner.ground))
            + size * vec2(floater.drift * (0.4 + 0.8 * rise), -0.9 - 1.4 * rise);
        let words = &floater.words;
        let is_optional = words.is_optional || owners.len() > MOST_OPTIONAL_WORDS;
        if is_optional && (optional_left == 0 || !room.contains(centre)) {
            continue;
        }
        let font = FontId::monospace((words.size * size).round());
        let galley = painter.layout_no_wrap(words.text.clone(), font, Color32::PLACEHOLDER);
        let corner = (centre - galley.size() / 2.0)
            .min(room.max - galley.size())
            .max(room.min);
        // An older one makes way for a newer, and any for a badge or a plaque.
        let wanted = Rect::from_min_size(corner, galley.size());
        let rect = clear_of(&taken, wanted, room);
        if is_optional && rect != wanted {
            continue;
        }
        optional_left -= usize::from(is_optional);
        taken.push(rect);
        let colour = words.colour.gamma_multiply(1.0 - age.powi(8));
        outlined(&painter, rect.min, galley, colour);
    }
}

/// Lifts `rect` off whatever it covers, or moves it to the right where there is no room above.
fn clear_of(taken: &[Rect], mut rect: Rect, room: Rect) -> Rect {
    while let Some(other) = taken.iter().find(|one| one.shrink(1.0).intersects(rect)) {
        rect = rect.translate(match other.top() - rect.height() >= room.top() {
            true => vec2(0.0, other.top() - rect.bottom()),
            false => vec2(other.right() - rect.left(), 0.0),
        });
    }
    rect
}

/// Text with a dark rim, which reads on any tile.
pub(super) fn outlined(
    painter: &Painter,
    corner: Pos2,
    galley: Arc<egui::Galley>,
    colour: Color32,
) {
    let rim = (galley.size().y / 10.0).max(1.5);
    // The rim is many layers deep, so it must fade much faster than the text.
    let dark = theme::WELL.gamma_multiply((f32::from(colour.a()) / 255.0).powi(5));
    for turn in 0..8 {
        let offset = rim * egui::Vec2::angled(turn as f32 * std::f32::consts::TAU / 8.0);
        painter.galley(corner + offset, galley.clone(), dark);
    }
    // Twice, for weight: the font has no bold.
    painter.galley(corner, galley.clone(), colour);
    painter.galley(corner, galley, colour);
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

    use super::*;

    #[test]
    fn a_word_rises_above_another_unless_that_is_at_the_top() {
        let at = |x, y| Rect::from_min_size(pos2(x, y), vec2(40.0, 10.0));
        let room = Rect::from_min_max(Pos2::ZERO, pos2(200.0, 200.0));
        let beside = |y| clear_of(&[at(0.0, y)], at(5.0, y), room);
        assert_eq!(beside(50.0), at(5.0, 40.0));
        assert_eq!(beside(4.0), at(40.0, 4.0));
    }
}
