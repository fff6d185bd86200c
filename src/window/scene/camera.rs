//! One camera behind all the panels, aimed so that the arena fills the gap between them.
//!
//! Aiming, instead of shrinking a viewport, leaves nothing to underflow in a tiny window.

use bevy::{camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*};
use bevy_egui::egui::{self, Pos2};

use super::{Framing, Ground, TILE};
use crate::window::{art::theme, state::WindowSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ArenaViewport>()
        .insert_resource(ClearColor(theme::tint(theme::PANEL)));
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    });
    app.add_systems(Update, aim.in_set(WindowSystems::Draw));
}

/// How the world maps to the panels' points.
#[derive(Resource)]
pub struct ArenaViewport {
    screen: egui::Rect,
    rect: egui::Rect,
    pixels_per_point: f32,
    centre: Pos2,
    /// Points per world unit.
    zoom: f32,
    /// Whether the room changed in the last frame.
    pub(super) has_resized: bool,
}

impl Default for ArenaViewport {
    fn default() -> Self {
        let unit = egui::Rect::from_min_size(Pos2::ZERO, egui::Vec2::splat(1.0));
        Self {
            screen: unit,
            rect: unit,
            pixels_per_point: 1.0,
            centre: Pos2::ZERO,
            zoom: 1.0,
            has_resized: true,
        }
    }
}

impl ArenaViewport {
    /// Says where the panels left room. The camera follows in the next frame.
    pub fn frame(&mut self, context: &egui::Context, rect: egui::Rect) {
        self.has_resized = self.rect != rect;
        (self.screen, self.rect) = (context.viewport_rect(), rect);
        self.pixels_per_point = context.pixels_per_point();
    }

    pub fn rect(&self) -> egui::Rect {
        self.rect
    }

    pub fn rect_in_pixels(&self) -> egui::Rect {
        self.rect * self.pixels_per_point
    }

    pub fn point(&self, world: Vec2) -> Pos2 {
        self.centre + self.zoom * egui::vec2(world.x, -world.y)
    }

    pub fn world(&self, point: Pos2) -> Vec2 {
        Vec2::new(point.x - self.centre.x, self.centre.y - point.y) / self.zoom
    }

    /// The side of a tile, in points.
    pub fn tile(&self) -> f32 {
        self.zoom * TILE
    }
}

fn aim(
    mut viewport: ResMut<ArenaViewport>,
    (framing, ground): (Res<Framing>, Res<Ground>),
    camera: Single<(&mut Projection, &mut Transform), With<Camera2d>>,
) {
    let (screen, rect) = (viewport.screen, viewport.rect);
    let pixels_per_point = viewport.pixels_per_point;
    let shot = framing.shot;
    let reach = shot.reach.max(Vec2::ONE);
    let tile = (rect.size() / egui::vec2(reach.x, reach.y) / 2.0).min_elem();
    // An even number of pixels to a tile, centred on a pixel's corner, keeps the seams sharp.
    // A camera that moves would jerk from one such number to the next.
    let tile_pixels = match shot == ground.whole() {
        true => ((tile * pixels_per_point / 2.0).floor() * 2.0).max(2.0),
        false => (tile * pixels_per_point).max(2.0),
    };
    viewport.zoom = tile_pixels / pixels_per_point / TILE;
    let origin = rect.center() - viewport.tile() * egui::vec2(shot.centre.x, -shot.centre.y);
    viewport.centre = (origin * pixels_per_point).round() / pixels_per_point;

    let (mut projection, mut transform) = camera.into_inner();
    let size = screen.size().max(egui::Vec2::splat(1.0)) / viewport.zoom;
    let offset = (screen.center() - viewport.centre) / viewport.zoom;
    transform.translation = Vec3::new(offset.x, -offset.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scaling_mode = ScalingMode::Fixed {
            width: size.x,
            height: size.y,
        };
    }
}
