//! The effects that a creature is under, drawn on it and named above it.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, vec2};

use crate::{
    data::Word,
    games::pokewg::{
        brawl::{Ailments, Brawl},
        catalogue::Effect,
    },
    sim::Millis,
    text,
    window::{
        art::{Pose, theme},
        scene::{Appearance, FightRef},
        state::{AppExt, Playhead},
        widgets::{ArenaScreen, Badge, Pass, badges},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Brawl>().add(Pass::Overlay, paint);
}

/// On smaller tiles, in points, badges would hide the neighbours.
const LEAST_TILE_WITH_BADGES: f32 = 30.0;

pub fn colour(effect: Effect) -> Color32 {
    theme::rgb(match effect {
        Effect::Slow => [0x9c, 0xec, 0xf5],
        Effect::Root => [0x74, 0xd2, 0x4f],
        Effect::Stun => [0xff, 0xdf, 0x3d],
        Effect::Burn => [0xff, 0x8a, 0x4a],
        Effect::Knockback | Effect::Heal => [0xec, 0xee, 0xf4],
    })
}

pub fn badges(ailments: &Ailments, now: Millis) -> Vec<Badge> {
    let badge = |(effect, end): (Effect, Millis)| {
        let name = text::term("move-effect", effect.name());
        let help = text::term("move-effect", &format!("{}-help", effect.name()));
        Badge::new(name, help, colour(effect)).named(text::seconds(end - now))
    };
    ailments.lasting(now).map(badge).collect()
}

fn paint(
    arena: ArenaScreen,
    fighters: Query<(&Appearance, &Ailments)>,
    fight: FightRef,
    playhead: Res<Playhead>,
) {
    let (painter, tile) = (arena.painter(), arena.tile());
    for (appearance, ailments) in fighters.iter().filter(|(one, _)| one.pose != Pose::Fainted) {
        // In tiles from the centre of its own, with y down.
        let at = |x: f32, y: f32| arena.point(appearance.ground) + tile * vec2(x, y);
        for (effect, _) in ailments.lasting(fight.time()) {
            painter.extend(marks(effect, at, tile, playhead.0 / 1000.0));
        }
        if tile >= LEAST_TILE_WITH_BADGES {
            let foot = arena.point(Appearance::crown(appearance.ground)) - vec2(0.0, 9.0);
            badges::stack(&painter, foot, 1.5 * tile, &badges(ailments, fight.time()));
        }
    }
}

/// The three shapes that show an effect on a creature: stars that circle its head, flames that rise, vines at its feet, or drops that fall.
fn marks(effect: Effect, at: impl Fn(f32, f32) -> Pos2, tile: f32, seconds: f32) -> [Shape; 3] {
    let (colour, rim) = (colour(effect), Stroke::new(1.0, theme::WELL));
    [0.0, 1.0, 2.0].map(|place: f32| {
        let (x, phase) = (0.27 * (place - 1.0), (seconds + place / 3.0).fract());
        let polygon = |x: f32, y: f32, size: f32, corners: &[(f32, f32)]| {
            let corner = |&(right, down): &(f32, f32)| at(x + size * right, y + size * down);
            Shape::convex_polygon(corners.iter().map(corner).collect(), colour, rim)
        };
        let drop = [(0.0, -1.6), (0.8, 0.2), (0.0, 0.9), (-0.8, 0.2)];
        match effect {
            Effect::Stun => polygon(
                0.3 * (TAU * phase).cos(),
                -0.48 + 0.08 * (TAU * phase).sin(),
                0.08,
                &[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)],
            ),
            Effect::Burn => polygon(x, 0.2 - 0.45 * phase, 0.13 * (1.0 - 0.7 * phase), &drop),
            Effect::Root => {
                let vine = vec![
                    at(1.2 * x, 0.36),
                    at(1.2 * x - 0.07, 0.24),
                    at(x + 0.06, 0.13),
                    at(0.8 * x, 0.0),
                ];
                let dark = colour.lerp_to_gamma(theme::WELL, 0.35);
                Shape::line(vine, Stroke::new(0.07 * tile, dark))
            }
            _ => polygon(1.2 * x, -0.2 + 0.5 * phase, 0.07, &drop),
        }
    })
}
