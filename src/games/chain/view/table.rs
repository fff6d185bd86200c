//! The tiles of the table: a felt board of six cells by four, each two tiles wide.

use crate::{
    sim::Side,
    window::art::{
        Canvas, Colour, INK, Scatter, Scenery, at, rectangle,
        scenery::{Square, anywhere, whole_tile},
        tiles::{index_of, tileset},
    },
};

pub const SCENERY: Scenery = Scenery {
    name: "chain",
    tileset: || tileset(&TILES, draw),
    tile_at: |x, y, _| index_of(&TILES, choose(x, y)),
};

const TILES: [Tile; 5] = [
    Tile::Felt(Side::A, Square::Light),
    Tile::Felt(Side::A, Square::Dark),
    Tile::Felt(Side::B, Square::Light),
    Tile::Felt(Side::B, Square::Dark),
    Tile::Planks,
];
const OAK: Colour = Colour::hex(0x5c412e);

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Felt(Side, Square),
    Planks,
}

/// (0, 0) is just above and right of the board's centre.
fn choose(x: i32, y: i32) -> Tile {
    let square = if (x ^ y) & 2 == 0 {
        Square::Light
    } else {
        Square::Dark
    };
    match (x, y) {
        (-6..0, -4..4) => Tile::Felt(Side::A, square),
        (0..6, -4..4) => Tile::Felt(Side::B, square),
        _ => Tile::Planks,
    }
}

fn draw(canvas: &mut Canvas, tile: Tile) {
    match tile {
        Tile::Felt(side, square) => {
            let shade = if square == Square::Dark { 20 } else { 0 };
            let felt = Colour::hex([0x3f5f80, 0x85623f][side]).mixed(INK, shade);
            canvas.flat(whole_tile(), felt);
            let scatter = &mut Scatter::new(3);
            for _ in 0..10 {
                canvas.flat(rectangle(anywhere(scatter), 2.0, 1.0), felt.mixed(INK, 7));
            }
        }
        Tile::Planks => {
            canvas.flat(whole_tile(), OAK.mixed(INK, 35));
            let scatter = &mut Scatter::new(7);
            for _ in 0..9 {
                canvas.flat(rectangle(anywhere(scatter), 9.0, 1.0), OAK.mixed(INK, 42));
            }
            let seam = |y: f32| rectangle(at(0.0, y), 32.0, 1.0);
            canvas.flat(seam(0.0) | seam(16.0), OAK.mixed(INK, 62));
        }
    }
}
