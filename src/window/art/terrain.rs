//! The pictures of a map's walls, water, mud and starts.

use super::{
    TILE_PX,
    prelude::*,
    scenery::{self, Square, Wear, anywhere, whole_tile},
};
use crate::sim::Side;

const SIDE: f32 = TILE_PX as f32;
const HALF: f32 = SIDE / 2.0;

const WATER: Colour = Colour::hex(0x3f86b8);
const DEEP_WATER: Colour = Colour::hex(0x2f6794);
const RIPPLE: Colour = Colour::hex(0x7fbde0);
const BANK: Colour = Colour::hex(0x8a6c4c);
const MUD: Colour = Colour::hex(0x86643f);
const WET_MUD: Colour = Colour::hex(0x6b4e31);
const MUD_SHINE: Colour = Colour::hex(0xa07d52);
/// Side A's and side B's, as paint that has worn.
const PAINTS: [Colour; 2] = [Colour::hex(0x6f9fc4), Colour::hex(0xdb9350)];

/// A wall shows its face where no wall stands south of it.
pub(super) fn block(canvas: &mut Canvas, has_face: bool) {
    let top = if has_face {
        SIDE - scenery::WALL_FACE
    } else {
        SIDE
    };
    for (x, y) in [(0.0, 0.0), (HALF, 0.0), (0.0, top / 2.0), (HALF, top / 2.0)] {
        scenery::capstone(canvas, at(x, y), HALF, top / 2.0);
    }
    if has_face {
        scenery::masonry(canvas, at(0.0, top), SIDE);
    }
}

/// Water shows its bank where there is land north of it.
pub(super) fn water(canvas: &mut Canvas, has_bank: bool, square: Square) {
    canvas.flat(whole_tile(), WATER);
    let mut scatter = Scatter::at(7, square as i32);
    for row in [12.0, 20.0, 27.0] {
        let crest = at(2.0 + scatter.below(19) as f32, row);
        let ripple = rectangle(crest, 5.0, 1.0) | rectangle(crest.by(5.0, 1.0), 4.0, 1.0);
        canvas.flat(ripple, RIPPLE);
        canvas.flat(rectangle(crest.by(0.0, 1.0), 5.0, 1.0), DEEP_WATER);
    }
    if has_bank {
        canvas.flat(rectangle(at(0.0, 0.0), SIDE, 7.0), DEEP_WATER);
        canvas.flat(rectangle(at(0.0, 0.0), SIDE, 4.0), BANK);
        canvas.flat(rectangle(at(0.0, 4.0), SIDE, 1.0), RIPPLE);
    }
}

pub(super) fn mud(canvas: &mut Canvas, square: Square) {
    canvas.flat(whole_tile(), MUD);
    let mut scatter = Scatter::at(11, square as i32);
    for radius in [6.0, 4.0, 3.0] {
        let spot = anywhere(&mut scatter).towards(at(HALF, HALF), 0.3);
        let puddle = oval(spot, radius, radius * 0.5);
        canvas.flat(puddle.shifted(0, 1), MUD_SHINE);
        canvas.flat(puddle, WET_MUD);
    }
    for _ in 0..6 {
        canvas.flat(rectangle(anywhere(&mut scatter), 2.0, 1.0), MUD_SHINE);
    }
}

/// An arrowhead on the floor that points at the other side, so that colour is not all that tells them apart.
pub(super) fn start(canvas: &mut Canvas, side: Side) {
    scenery::flagstone(canvas, Square::Light, Wear::Smooth);
    let forward = [1.0, -1.0][side];
    let corners =
        [(-7.0, -8.0), (8.0, 0.0), (-7.0, 8.0), (-3.0, 0.0)].map(|(x, y)| (x * forward, y));
    canvas.flat(polygon(at(HALF, HALF), &corners), PAINTS[side]);
}
