//! Projectiles, blows and ground marks, in greys that a sprite's colour tints.

use image::{Rgba, RgbaImage};
use strum::VariantArray;

use super::{Point, Shape, TILE_PX, at, disc, limb, oval, polygon};

const CENTRE: Point = at(TILE_PX as f32 / 2.0, TILE_PX as f32 / 2.0);

const CORE: Rgba<u8> = grey(255, 255);
const BODY: Rgba<u8> = grey(215, 255);
const EDGE: Rgba<u8> = grey(125, 255);
const HAZE: Rgba<u8> = grey(255, 170);
const TRACE: Rgba<u8> = grey(255, 85);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, VariantArray)]
pub(crate) enum EffectShape {
    /// A projectile that flies right, with its head near the centre.
    Orb,
    /// The crescent of a melee swing to the right.
    Slash,
    /// The star of an impact.
    Burst,
    /// A soft ellipse to lay under a creature.
    Shadow,
    /// An ellipse's outline, which marks a creature's side.
    Ring,
    /// A puff from a footstep.
    Dust,
}

/// An effect's picture, one tile in size and centred.
pub(crate) fn effect(effect: EffectShape) -> RgbaImage {
    match effect {
        EffectShape::Orb => orb(),
        EffectShape::Slash => slash(),
        EffectShape::Burst => burst(),
        EffectShape::Shadow => layered(&[
            (oval(CENTRE, 11.0, 4.2), TRACE),
            (oval(CENTRE, 9.6, 3.3), HAZE),
            (oval(CENTRE, 7.6, 2.3), CORE),
        ]),
        EffectShape::Ring => layered(&[(oval(CENTRE, 13.0, 5.9) - oval(CENTRE, 11.0, 4.5), CORE)]),
        EffectShape::Dust => dust(),
    }
}

fn orb() -> RgbaImage {
    let head = CENTRE.by(1.0, 0.0);
    let tail = |length: f32, radius| limb(head, head.by(-length, 0.0), [radius, 0.8]);
    let sparks = disc(head.by(-10.0, -4.0), 1.0) | disc(head.by(-13.0, 3.0), 1.0);
    layered(&[
        (tail(15.0, 6.0), TRACE),
        (tail(11.0, 4.6) | sparks, HAZE),
        (disc(head, 5.0) - tail(8.0, 3.6), EDGE),
        (tail(7.0, 3.8) | disc(head, 4.0), BODY),
        (disc(head.by(0.5, -0.5), 2.7), CORE),
    ])
}

fn slash() -> RgbaImage {
    let sweep = oval(CENTRE.by(-2.0, 0.0), 13.0, 14.0);
    let crescent = |depth: f32| sweep - oval(CENTRE.by(-3.0 - depth, -1.0), 14.0, 15.0);
    layered(&[
        (crescent(8.0), TRACE),
        (crescent(5.0).rim() - sweep, EDGE),
        (crescent(5.0), BODY),
        (crescent(3.0), CORE),
    ])
}

fn burst() -> RgbaImage {
    let star = |size: f32| {
        let quarter = [(0.0, -14.0), (2.4, -5.4), (8.5, -8.5), (5.4, -2.4)];
        let turns = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
        let corners = turns.map(|(cos, sin)| {
            quarter.map(|(x, y)| ((x * cos - y * sin) * size, (x * sin + y * cos) * size))
        });
        polygon(CENTRE, corners.as_flattened())
    };
    layered(&[
        (star(1.0).rim(), EDGE),
        (star(1.0), BODY),
        (star(0.65), CORE),
    ])
}

fn dust() -> RgbaImage {
    let puff = disc(CENTRE.by(-4.0, 1.0), 3.0)
        | disc(CENTRE.by(0.0, -1.0), 4.0)
        | disc(CENTRE.by(4.0, 1.5), 2.6);
    let motes = disc(CENTRE.by(-8.0, -3.0), 1.0) | disc(CENTRE.by(7.0, -4.0), 1.0);
    layered(&[
        (motes, HAZE),
        (puff, BODY),
        (puff & puff.shifted(1, -2), CORE),
    ])
}

const fn grey(level: u8, alpha: u8) -> Rgba<u8> {
    Rgba([level, level, level, alpha])
}

/// Each layer replaces the ones before it where they overlap.
fn layered(layers: &[(Shape, Rgba<u8>)]) -> RgbaImage {
    let mut image = RgbaImage::new(TILE_PX, TILE_PX);
    for &(shape, paint) in layers {
        for (x, y) in shape.pixels() {
            if let Some(pixel) = image.get_pixel_mut_checked(x.cast_unsigned(), y.cast_unsigned()) {
                *pixel = paint;
            }
        }
    }
    image
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_visible_and_has_no_colour_of_its_own() {
        for &kind in EffectShape::VARIANTS {
            let image = effect(kind);
            assert!(image.pixels().any(|pixel| pixel[3] == u8::MAX), "{kind:?}");
            let is_grey = |&Rgba([red, green, blue, _]): &Rgba<u8>| red == green && green == blue;
            assert!(image.pixels().all(is_grey), "{kind:?}");
        }
    }
}
