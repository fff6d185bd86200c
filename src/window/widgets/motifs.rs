//! The moving marks that show a lasting effect on a fighter.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, vec2};

use crate::window::{art::theme, state::Playhead};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motif {
    /// Stars that circle its head.
    Stars,
    /// Flames that rise.
    Flames,
    /// Vines at its feet.
    Vines,
    /// Drops that fall.
    Drops,
    /// Arrowheads that rise.
    Arrows,
    /// Arcs that turn around it.
    Veil,
}

impl Motif {
    /// Its three shapes on a fighter whose tile has this `centre`, and is `tile` points wide.
    pub fn shapes(
        self,
        colour: Color32,
        centre: Pos2,
        tile: f32,
        playhead: Playhead,
    ) -> [Shape; 3] {
        // In tiles from the centre, with y down.
        let at = |x: f32, y: f32| centre + tile * vec2(x, y);
        let rim = Stroke::new(1.0, theme::WELL);
        [0.0, 1.0, 2.0].map(|place: f32| {
            let (x, phase) = (
                0.27 * (place - 1.0),
                (playhead.0 / 1000.0 + place / 3.0).fract(),
            );
            let polygon = |x: f32, y: f32, size: f32, corners: &[(f32, f32)]| {
                let corner = |&(right, down): &(f32, f32)| at(x + size * right, y + size * down);
                Shape::convex_polygon(corners.iter().map(corner).collect(), colour, rim)
            };
            let drop = [(0.0, -1.6), (0.8, 0.2), (0.0, 0.9), (-0.8, 0.2)];
            match self {
                Self::Stars => polygon(
                    0.3 * (TAU * phase).cos(),
                    -0.48 + 0.08 * (TAU * phase).sin(),
                    0.08,
                    &[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)],
                ),
                Self::Flames => polygon(x, 0.2 - 0.45 * phase, 0.13 * (1.0 - 0.7 * phase), &drop),
                Self::Vines => {
                    let vine = vec![
                        at(1.2 * x, 0.36),
                        at(1.2 * x - 0.07, 0.24),
                        at(x + 0.06, 0.13),
                        at(0.8 * x, 0.0),
                    ];
                    let dark = colour.lerp_to_gamma(theme::WELL, 0.35);
                    Shape::line(vine, Stroke::new(0.07 * tile, dark))
                }
                Self::Drops => polygon(1.2 * x, -0.2 + 0.5 * phase, 0.07, &drop),
                Self::Arrows => polygon(
                    1.4 * x,
                    0.3 - 0.4 * phase,
                    0.07,
                    &[(0.0, -1.0), (1.0, 0.7), (-1.0, 0.7)],
                ),
                Self::Veil => {
                    let angles = (0..7).map(|step| TAU * (phase + step as f32 / 24.0));
                    let arc = angles.map(|angle| at(0.52 * angle.cos(), 0.52 * angle.sin() - 0.15));
                    Shape::line(arc.collect(), Stroke::new(0.05 * tile, colour))
                }
            }
        })
    }
}
