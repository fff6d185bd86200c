//! The words that a sprite or a tile is drawn with.

pub(crate) use super::{
    Pose,
    canvas::{Canvas, PixelPattern},
    colour::{Colour, GLOW, INK, Tone, WHITE},
    drawing::{Drawing, GROUND},
    scatter::Scatter,
    shape::{Point, Shape, at, curve, disc, dot, limb, oval, polygon, rectangle, slab},
};
