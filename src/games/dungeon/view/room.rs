//! The tiles of the room: five rows of slabs, within bricks and rock.

use crate::window::art::{
    Canvas, Colour, GLOW, INK, PixelPattern, Scatter, Scenery, Tone, at, disc, limb, rectangle,
    scenery::{FIRE, anywhere, whole_tile},
    tiles::{index_of, tileset},
};

pub const SCENERY: Scenery = Scenery {
    name: "dungeon",
    tileset: || tileset(&TILES, draw),
    tile_at: |x, y, radius| index_of(&TILES, choose(x, y, radius)),
};

const TILES: [Tile; 7] = [
    Tile::Slabs(Litter::Bare),
    Tile::Slabs(Litter::Worn),
    Tile::Slabs(Litter::Moss),
    Tile::Slabs(Litter::Bones),
    Tile::Bricks,
    Tile::Torch,
    Tile::Rock,
];
/// The cells from one torch to the next.
const TORCH_SPACING: i32 = 4;
const SLATE: Colour = Colour::hex(0x555a6e);
const BRICK: Colour = Colour::hex(0x6f5f66);
const ROCK: Colour = Colour::hex(0x1d1b27);
const MOSS: Colour = Colour::hex(0x4f6b52);
const BONE: Colour = Colour::hex(0xb8b4a4);
const WOOD: Colour = Colour::hex(0x5c412e);
const SKULL: PixelPattern = PixelPattern(".ooo. o#o#o ooooo .o.o.");

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Tile {
    Slabs(Litter),
    Bricks,
    Torch,
    Rock,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Litter {
    Bare,
    Worn,
    Moss,
    Bones,
}

fn choose(x: i32, y: i32, radius: i32) -> Tile {
    use Litter::*;
    match ((x.abs() - radius).max(y.abs() - 2), y) {
        (..=0, 0) => Tile::Slabs(Scatter::at(x, y).pick(&[Bare, Worn])),
        (..=0, _) => Tile::Slabs(
            Scatter::at(x, y).pick(&[Bare, Bare, Bare, Worn, Worn, Worn, Moss, Moss, Bones]),
        ),
        (1, 3) if x.rem_euclid(TORCH_SPACING) == TORCH_SPACING / 2 => Tile::Torch,
        (1, _) => Tile::Bricks,
        _ => Tile::Rock,
    }
}

fn draw(canvas: &mut Canvas, tile: Tile) {
    match tile {
        Tile::Slabs(litter) => slabs(canvas, litter),
        Tile::Bricks => courses(canvas, BRICK, 8, 1),
        Tile::Torch => {
            courses(canvas, BRICK, 8, 1);
            canvas.dye(disc(at(16.0, 13.0), 11.0), BRICK.mixed(GLOW, 16));
            canvas.part(limb(at(16.0, 15.0), at(16.0, 23.0), [1.8, 1.0]), WOOD);
            canvas.stamp(FIRE, at(16.0, 14.0), Colour::hex(0xff8a2e));
        }
        Tile::Rock => canvas.flat(whole_tile(), ROCK),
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
            let shade = shades[place % 2];
            canvas.flat(rectangle(corner, 15.0, f32::from(height - 1)), shade);
            let top_edge = rectangle(corner, 15.0, 1.0);
            canvas.fill(top_edge, shade.mixed(INK, 18), Tone::Light);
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
            let centre = anywhere(scatter).towards(at(12.0, 18.0), 0.6);
            canvas.dye(disc(centre, 2.2), MOSS);
        }),
        Litter::Bones => {
            canvas.stamp(SKULL, at(20.0, 24.0), BONE);
            canvas.flat(limb(at(9.0, 22.0), at(14.0, 25.0), [0.6, 0.6]), BONE);
        }
    }
}
