//! Areas as they land: circles, lines, cones and chains.

use std::{f32::consts::FRAC_PI_2, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Stroke};
use itertools::Itertools;

use super::styles::Styles;
use crate::{
    games::custom::tables::{On, Shape},
    sim::{Millis, arena::InFight},
    window::{
        art::theme,
        scene::{Appearance, TILE},
        state::Playhead,
        widgets::ArenaScreen,
    },
};

const LIFE_MS: f32 = 600.0;
/// An area is drawn no larger than this many tiles, which is beyond any ground.
const LARGEST: f32 = 200.0;

/// An area that has landed, and still shows.
#[derive(Component)]
#[require(InFight)]
pub struct Splash {
    pub ability: Arc<str>,
    pub time: Millis,
    pub shape: Shape,
    /// In tiles.
    pub size: f32,
    /// In the world: its user, the point that it was aimed at, and then a chain's links.
    pub path: Vec<Vec2>,
}

impl Splash {
    /// From 0 when it lands to 1 when it is gone.
    pub fn age(&self, playhead: Playhead) -> f32 {
        playhead.since(self.time) / LIFE_MS
    }

    /// The corners of its outline in the world, when it has spread to `share` of its size.
    fn outline(&self, share: f32) -> Vec<Vec2> {
        let (from, to) = (self.path[0], self.path[1]);
        // Edges count, so it reaches a little into the last tile.
        let reach = (self.size.clamp(0.0, LARGEST) + 0.35) * TILE * share;
        let heading = (to - from).normalize_or(Vec2::X);
        let arc = |centre: Vec2, quarters: u8| {
            let turn = move |step: u8| FRAC_PI_2 * (f32::from(step) / 10.0 - 0.5);
            (0..=(10 * quarters).min(39))
                .map(move |step| centre + reach * Vec2::from_angle(turn(step)).rotate(heading))
        };
        match self.shape {
            Shape::AroundTarget | Shape::Chain => arc(to, 4).collect(),
            Shape::AroundUser => arc(from, 4).collect(),
            Shape::Cone => arc(from, 1).chain([from]).collect(),
            Shape::Line => {
                let (end, half) = (from + reach * heading, heading.perp() * TILE / 2.0);
                vec![from - half, end - half, end + half, from + half]
            }
        }
    }
}

pub fn paint(
    arena: ArenaScreen,
    splashes: Query<&Splash>,
    styles: Res<Styles>,
    playhead: Res<Playhead>,
) {
    let painter = arena.painter();
    let shown = splashes
        .iter()
        .filter(|one| (0.0..1.0).contains(&one.age(*playhead)));
    // An ability with several rows lands on the same area several times.
    let shown = Vec::from_iter(shown.unique_by(|one| {
        (
            &one.ability,
            one.time,
            one.shape as u8,
            one.path[0].as_ivec2(),
            one.path[1].as_ivec2(),
        )
    }));
    // Many areas together would wash out the fighters under them.
    let wash = 0.28 / (shown.len() as f32 / 3.0).max(1.0).sqrt();
    for splash in shown {
        let age = splash.age(*playhead);
        let (colour, left) = (styles.ability(&splash.ability).colour, 1.0 - age * age);
        let is_aura = styles
            .game
            .abilities
            .called(&splash.ability)
            .is_some_and(|one| one.on == On::Every);
        if splash.shape == Shape::Chain {
            let ends = splash.path[..1].iter().chain(&splash.path[2..]);
            let ends = ends.map(|&at| arena.point(Appearance::chest(at)));
            ends.tuple_windows()
                .for_each(|(from, to)| bolt(&painter, [from, to], arena.tile(), colour, left));
            continue;
        }
        let spread = EaseFunction::QuinticOut.sample_clamped(0.15 + 2.0 * age);
        let (share, fill, edge) = if is_aura {
            (1.0, 0.1 * wash, 0.5)
        } else {
            (spread, wash, 1.0)
        };
        let corners = Vec::from_iter(splash.outline(share).into_iter().map(|at| arena.point(at)));
        if !is_aura {
            painter.add(egui::Shape::closed_line(
                corners.clone(),
                (4.0, theme::WELL.gamma_multiply(0.4 * left)),
            ));
        }
        let stroke = Stroke::new(2.0, colour.gamma_multiply(edge * left));
        painter.add(egui::Shape::convex_polygon(
            corners,
            colour.gamma_multiply(fill * left),
            stroke,
        ));
    }
}

/// A jagged line from one point of the screen to another.
fn bolt(
    painter: &egui::Painter,
    [from, to]: [egui::Pos2; 2],
    tile: f32,
    colour: Color32,
    opacity: f32,
) {
    let aside = (to - from).normalized().rot90() * 0.16 * tile;
    let corners = [
        (0.0, 0.0),
        (0.2, 1.0),
        (0.42, -0.8),
        (0.6, 0.6),
        (0.82, -1.0),
        (1.0, 0.0),
    ];
    let corners = corners.map(|(along, across)| from.lerp(to, along) + across * aside);
    for (width, colour) in [
        (0.15, theme::WELL.gamma_multiply(0.5)),
        (0.1, colour),
        (0.035, Color32::WHITE),
    ] {
        painter.line(
            corners.to_vec(),
            (width * tile, colour.gamma_multiply(opacity)),
        );
    }
}
