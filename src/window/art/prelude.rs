//! The words that a sprite or a tile is drawn with.

pub(crate) use super::{
    Canvas, Colour, GLOW, GROUND, INK, PixelPattern, Point, Pose, Scatter, Shape, Tone, WHITE, at,
    curve, disc, dot, limb, oval, polygon, rectangle, slab,
};
