//! The picture in the middle: tiles, figures and effects. One world unit is one pixel of art.

mod camera;
pub mod choreography;
mod effects;
mod figures;
mod ground;
pub mod hits;

use bevy::prelude::*;

pub(crate) use self::{
    camera::Lens,
    effects::{Effect, Floater},
    figures::Figure,
    ground::Ground,
};
use super::art;
use crate::sim::grid::Tile;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        choreography::plugin,
        ground::plugin,
        figures::plugin,
        effects::plugin,
    ));
}

pub const TILE: f32 = art::TILE_PX as f32;

/// Depths, from the back. The tiles are at 0.
const FIGURE_DEPTH: f32 = 10.0;
const EFFECT_DEPTH: f32 = 30.0;

pub fn centre_of(tile: Tile) -> Vec2 {
    Vec2::new(tile.x() as f32, tile.y() as f32) * TILE
}
