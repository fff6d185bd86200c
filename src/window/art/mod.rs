//! The window's colours, and the pictures that any game may use, drawn by code: creatures, tiles
//! and effects. A game draws others with a [`Model`] or a [`Scenery`] of its own.
//!
//! A creature is made in three steps. Its [`Looks`] decide its `genes`; a body plan from `plans`
//! lays out shapes for a [`Pose`]; and the `canvas` shades and outlines them.

pub mod canvas;
pub mod colour;
mod creature;
pub mod drawing;
mod effects;
mod emblems;
mod face;
mod features;
mod genes;
mod palette;
mod plans;
pub mod portraits;

pub mod scatter;
pub mod scenery;
pub mod shape;
pub mod theme;
pub mod tiles;
pub mod type_looks;

pub(crate) use self::{
    canvas::{Canvas, PixelPattern},
    colour::{Colour, GLOW, INK, Tone, WHITE},
    creature::{Looks, Model, Physique, Pose, sprite},
    drawing::{Drawing, GROUND},
    effects::{EffectShape, effect},
    portraits::{Portrait, Portraits},
    scatter::Scatter,
    shape::{Point, Shape, at, curve, disc, dot, limb, oval, polygon, rectangle, slab},
    tiles::Scenery,
};

/// The side of every tile, creature and effect, in pixels.
pub(crate) const TILE_PX: u32 = 32;
