//! Which tile goes where: the floor, the wall around it and the meadow beyond.

use std::cmp::Ordering;

use image::{RgbaImage, imageops};

use super::{
    TILE_PX,
    canvas::Canvas,
    scatter::Scatter,
    scenery::{self, Across, Along, Growth, Square, Tile, Wear},
};
use crate::sim::{
    self, Side,
    map::{Layout, Terrain},
};

/// The tileset, in order.
const TILES: [Tile; 38] = {
    use Across::*;
    use Along::*;
    use Growth::*;
    use Square::*;
    use Tile::*;
    use Wear::*;
    [
        Floor(Light, Smooth),
        Floor(Light, Grainy),
        Floor(Light, Cracked),
        Floor(Light, Pebbled),
        Floor(Dark, Smooth),
        Floor(Dark, Grainy),
        Floor(Dark, Cracked),
        Floor(Dark, Pebbled),
        Centre,
        Wall(North),
        Wall(South),
        Banner,
        Flank(West),
        Flank(East),
        Corner(North, West),
        Corner(North, East),
        Corner(South, West),
        Corner(South, East),
        Meadow(Short),
        Meadow(Sparse),
        Meadow(Tufts),
        Meadow(Clover),
        Meadow(Daisies),
        Meadow(Poppies),
        Meadow(Bush),
        Meadow(Boulder),
        Meadow(Stump),
        Meadow(Mushrooms),
        Block,
        FacedBlock,
        Water(Light),
        Water(Dark),
        Shore(Light),
        Shore(Dark),
        Mud(Light),
        Mud(Dark),
        Start(Side::A),
        Start(Side::B),
    ]
};
/// One floor cell in this many is cracked or pebbled.
const WEAR_ODDS: usize = 7;
/// One meadow cell in this many holds something besides grass.
const LANDMARK_ODDS: usize = 6;
/// The cells from one banner to the next on the north wall.
const BANNER_SPACING: i32 = 4;

/// The tiles that a fight is played on.
#[derive(Clone, Copy)]
pub struct Scenery {
    /// The name that tells this scenery from any other.
    pub name: &'static str,
    /// One row of opaque tiles.
    pub tileset: fn() -> RgbaImage,
    /// The tileset's index for a cell, with y up and the floor reaching `radius` cells from (0, 0).
    pub tile_at: fn(x: i32, y: i32, radius: i32) -> u32,
}

impl Scenery {
    /// A floor within a wall, in a meadow.
    pub const ARENA: Self = Self {
        name: "arena",
        tileset: || tileset(&TILES, scenery::draw),
        tile_at: |x, y, radius| index_of(&TILES, choose(x, y, radius)),
    };
    /// Open grass in the meadow.
    pub const CLEARING: Self = Self {
        name: "clearing",
        tile_at: |x, y, radius| index_of(&TILES, meadow(x, y, x.abs().max(y.abs()) > radius)),
        ..Self::ARENA
    };
}

impl PartialEq for Scenery {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

pub fn tileset<T: Copy>(tiles: &[T], draw: fn(&mut Canvas, T)) -> RgbaImage {
    let mut row = RgbaImage::new(TILE_PX * tiles.len() as u32, TILE_PX);
    for (index, &tile) in (0..).zip(tiles) {
        let mut canvas = Canvas::new();
        draw(&mut canvas, tile);
        imageops::replace(&mut row, &canvas.image(), index * i64::from(TILE_PX), 0);
    }
    row
}

pub fn index_of<T: PartialEq>(tiles: &[T], tile: T) -> u32 {
    let index = tiles.iter().position(|listed| *listed == tile);
    index.unwrap_or_default() as u32
}

fn choose(x: i32, y: i32, radius: i32) -> Tile {
    let ring = radius.max(0).unsigned_abs() + 1;
    match x.unsigned_abs().max(y.unsigned_abs()).cmp(&ring) {
        Ordering::Less if (x, y) == (0, 0) => Tile::Centre,
        Ordering::Less => floor(x, y),
        Ordering::Equal => wall(x, y),
        // The cells beside the wall stay clear, for fighters that wait there.
        Ordering::Greater => meadow(x, y, x.unsigned_abs() != ring + 1),
    }
}

/// The index in [`Scenery::ARENA`]'s tileset for a tile of a map, or of the meadow around it.
pub fn of_map(layout: &Layout, tile: sim::grid::Tile) -> u32 {
    let sim::grid::Tile { x, y } = tile;
    let beside = |down: i32| {
        let tile = sim::grid::Tile::new(x, y + down);
        layout.contains(tile).then(|| layout.at(tile))
    };
    let picture = match beside(0) {
        None => meadow(x, y, true),
        Some(Terrain::Floor) => floor(x, y),
        Some(Terrain::Wall) if beside(1) == Some(Terrain::Wall) => Tile::Block,
        Some(Terrain::Wall) => Tile::FacedBlock,
        Some(Terrain::Water) if beside(-1) == Some(Terrain::Water) => Tile::Water(square(x, y)),
        Some(Terrain::Water) => Tile::Shore(square(x, y)),
        Some(Terrain::Mud) => Tile::Mud(square(x, y)),
        Some(Terrain::StartA) => Tile::Start(Side::A),
        Some(Terrain::StartB) => Tile::Start(Side::B),
    };
    index_of(&TILES, picture)
}

fn square(x: i32, y: i32) -> Square {
    if (x ^ y) & 1 == 0 {
        Square::Light
    } else {
        Square::Dark
    }
}

fn floor(x: i32, y: i32) -> Tile {
    let mut scatter = Scatter::at(x, y);

    let wear = if scatter.one_in(WEAR_ODDS) {
        [Wear::Pebbled, Wear::Cracked]
    } else {
        [Wear::Smooth, Wear::Grainy]
    };
    Tile::Floor(square(x, y), scatter.pick(&wear))
}

fn wall(x: i32, y: i32) -> Tile {
    let along = if y > 0 { Along::North } else { Along::South };
    let across = if x > 0 { Across::East } else { Across::West };
    match x.unsigned_abs().cmp(&y.unsigned_abs()) {
        Ordering::Equal => Tile::Corner(along, across),
        Ordering::Greater => Tile::Flank(across),
        Ordering::Less if y > 0 && x.rem_euclid(BANNER_SPACING) == BANNER_SPACING / 2 => {
            Tile::Banner
        }
        Ordering::Less => Tile::Wall(along),
    }
}

fn meadow(x: i32, y: i32, has_landmarks: bool) -> Tile {
    use Growth::*;

    let mut scatter = Scatter::at(x, y);
    Tile::Meadow(if scatter.one_in(LANDMARK_ODDS) && has_landmarks {
        scatter.pick(&[
            Daisies, Daisies, Poppies, Poppies, Bush, Bush, Bush, Boulder, Stump, Mushrooms,
        ])
    } else {
        scatter.pick(&[Short, Short, Sparse, Sparse, Tufts, Clover])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(reach: i32) -> impl Iterator<Item = (i32, i32)> {
        (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |y| (x, y)))
    }

    #[test]
    fn every_cell_near_or_far_indexes_its_own_tile() {
        for radius in 1..=12 {
            for (x, y) in cells(20).chain([(i32::MIN, i32::MAX)]) {
                assert_eq!(
                    TILES[(Scenery::ARENA.tile_at)(x, y, radius) as usize],
                    choose(x, y, radius)
                );
            }
        }
    }

    #[test]
    fn a_radius_of_four_is_a_floor_of_nine_by_nine_inside_a_wall_of_forty() {
        let count = |wanted: fn(&Tile) -> bool| {
            cells(9)
                .map(|(x, y)| choose(x, y, 4))
                .filter(wanted)
                .count()
        };
        assert_eq!(
            count(|tile| matches!(tile, Tile::Floor(..) | Tile::Centre)),
            81
        );
        assert_eq!(count(|tile| !matches!(tile, Tile::Meadow(_))), 81 + 40);
    }

    #[test]
    fn the_tileset_is_one_opaque_row() {
        let tileset = (Scenery::ARENA.tileset)();
        assert_eq!(
            tileset.dimensions(),
            (TILE_PX * TILES.len() as u32, TILE_PX)
        );
        assert!(tileset.pixels().all(|pixel| pixel[3] == u8::MAX));
    }
}
