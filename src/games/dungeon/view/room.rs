//! The tiles of the dungeon's room, and of the chain battles' table.

use super::{
    canvas::{Canvas, Stamp},
    colour::{Colour, GLOW, INK, Tone},
    scatter::Scatter,
    scenery::{FIRE, Square, anywhere, whole_tile},
    shape::{at, disc, limb, rectangle},
};
use crate::sim::Side;

const SLATE: Colour = Colour::hex(0x555a6e);
const BRICK: Colour = Colour::hex(0x6f5f66);
const ROCK: Colour = Colour::hex(0x1d1b27);
const MOSS: Colour = Colour::hex(0x4f6b52);
const BONE: Colour = Colour::hex(0xb8b4a4);
const OAK: Colour = Colour::hex(0x5c412e);
const SKULL: Stamp = Stamp(".ooo. o#o#o ooooo .o.o.");

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Indoor {
    Slabs(Litter),
    Bricks,
    Torch,
    Rock,
    Felt(Side, Square),
    Planks,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Litter {
    Bare,
    Worn,
    Moss,
    Bones,
}

pub(super) fn draw(canvas: &mut Canvas, tile: Indoor) {
    match tile {
        Indoor::Slabs(litter) => slabs(canvas, litter),
        Indoor::Bricks => courses(canvas, BRICK, 8, 1),
        Indoor::Torch => {
            courses(canvas, BRICK, 8, 1);
            canvas.dye(disc(at(16.0, 13.0), 11.0), BRICK.mixed(GLOW, 16));
            canvas.part(limb(at(16.0, 15.0), at(16.0, 23.0), [1.8, 1.0]), OAK);
            canvas.stamp(FIRE, at(16.0, 14.0), Colour::hex(0xff8a2e));
        }
        Indoor::Rock => canvas.flat(whole_tile(), ROCK),
        Indoor::Felt(side, square) => {
            let felt = Colour::hex([0x3f5f80, 0x85623f][side])
                .mixed(INK, if square == Square::Dark { 20 } else { 0 });
            canvas.flat(whole_tile(), felt);
            let scatter = &mut Scatter::new(3);
            (0..10).for_each(|_| {
                canvas.flat(rectangle(anywhere(scatter), 2.0, 1.0), felt.mixed(INK, 7))
            });
        }
        Indoor::Planks => {
            canvas.flat(whole_tile(), OAK.mixed(INK, 35));
            let scatter = &mut Scatter::new(7);
            (0..9).for_each(|_| {
                canvas.flat(rectangle(anywhere(scatter), 9.0, 1.0), OAK.mixed(INK, 42))
            });
            canvas.flat(
                rectangle(at(0.0, 0.0), 32.0, 1.0) | rectangle(at(0.0, 16.0), 32.0, 1.0),
                OAK.mixed(INK, 62),
            );
        }
    }
}

/// Stones half a tile long and `height` high, with every other row shifted.
fn courses(canvas: &mut Canvas, stone: Colour, height: u8, seed: u64) {
    let scatter = &mut Scatter::new(seed);
    canvas.flat(whole_tile(), stone.mixed(INK, 45));
    for row in 0..32 / height {
        let shades = [(); 2].map(|()| stone.mixed(INK, scatter.pick(&[0, 6, 12])));
        for (place, left) in [-16.0, 0.0, 16.0].into_iter().enumerate() {
            let corner = at(left + 8.0 * f32::from(row % 2), f32::from(row * height));
            canvas.flat(
                rectangle(corner, 15.0, f32::from(height - 1)),
                shades[place % 2],
            );
            canvas.fill(
                rectangle(corner, 15.0, 1.0),
                shades[place % 2].mixed(INK, 18),
                Tone::Light,
            );
        }
    }
}

fn slabs(canvas: &mut Canvas, litter: Litter) {
    courses(canvas, SLATE, 16, litter as u64 + 2);
    let scatter = &mut Scatter::new(litter as u64 + 11);
    match litter {
        Litter::Bare => {}
        Litter::Worn => (0..6).for_each(|_| {
            canvas.flat(rectangle(anywhere(scatter), 2.0, 1.0), SLATE.mixed(INK, 28))
        }),
        Litter::Moss => (0..5).for_each(|_| {
            canvas.dye(
                disc(anywhere(scatter).towards(at(12.0, 18.0), 0.6), 2.2),
                MOSS,
            )
        }),
        Litter::Bones => {
            canvas.stamp(SKULL, at(20.0, 24.0), BONE);
            canvas.flat(limb(at(9.0, 22.0), at(14.0, 25.0), [0.6, 0.6]), BONE);
        }
    }
}
