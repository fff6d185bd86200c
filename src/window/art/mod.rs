//! Every picture in the arena, drawn by code: creatures, tiles and effects.
//!
//! A creature is made in three steps. Its [`Looks`] decide its `genes`; a body plan from `plans`
//! lays out shapes for a [`Pose`]; and the `canvas` shades and outlines them.

pub mod canvas;
pub mod colour;
mod creature;
mod effects;
mod emblems;
mod face;
mod features;
pub mod figure;
mod genes;
mod indoors;
mod palette;
mod plans;
mod scatter;
mod scenery;
pub mod shape;
mod tiles;

pub(crate) use self::{
    creature::{Looks, Model, Physique, Pose, sprite},
    effects::{EffectShape, effect},
    palette::type_colour,
    tiles::{Setting, tile_at, tileset},
};

/// The side of every tile, creature and effect, in pixels.
pub(crate) const TILE_PX: u32 = 32;
