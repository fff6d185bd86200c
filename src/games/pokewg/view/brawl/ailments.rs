//! The effects that a creature is under, drawn on it and named above it.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, vec2};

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
        widgets::{ArenaScreen, Badge, Motif, Pass, badges},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Brawl>().add(Pass::Overlay, paint);
}

/// On smaller tiles, in points, or among more creatures, badges would hide the neighbours.
const LEAST_TILE_WITH_BADGES: f32 = 30.0;
const MOST_WITH_BADGES: usize = 8;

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
        for (effect, _) in ailments.lasting(fight.time()) {
            let motif = match effect {
                Effect::Stun => Motif::Stars,
                Effect::Burn => Motif::Flames,
                Effect::Root => Motif::Vines,
                _ => Motif::Drops,
            };
            painter.extend(motif.shapes(
                colour(effect),
                arena.point(appearance.ground),
                tile,
                *playhead,
            ));
        }
        if tile >= LEAST_TILE_WITH_BADGES && fighters.iter().len() <= MOST_WITH_BADGES {
            let foot = arena.point(Appearance::crown(appearance.ground)) - vec2(0.0, 9.0);
            badges::stack(&painter, foot, 1.5 * tile, &badges(ailments, fight.time()));
        }
    }
}
