//! Every picture in the arena, drawn by code: creatures, tiles and effects.
//!
//! A creature is made in three steps. Its [`Looks`] decide its `genes`; a body plan from `plans`
//! lays out shapes for a [`Pose`]; and the `canvas` shades and outlines them.

mod canvas;
mod colour;
mod creature;
mod dolls;
mod dwellers;
mod effects;
mod emblems;
mod face;
mod features;
mod figure;
mod genes;
mod indoors;
mod palette;
mod plans;
mod scatter;
mod scenery;
mod shape;
mod tiles;

pub(crate) use creature::{Looks, Model, Physique, Pose, sprite};
pub(crate) use effects::{Effect, effect};
pub(crate) use palette::type_colour;
pub(crate) use tiles::{Setting, tile_at, tileset};

/// The side of every tile, creature and effect, in pixels.
pub(crate) const TILE_PX: u32 = 32;
