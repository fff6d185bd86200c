//! The picture on each tile: flagstones, walls, braziers and meadow, and a map's water, mud and starts.

use super::{
    Canvas, Colour, PixelPattern, Point, Scatter, Shape, TILE_PX, Tone, at, disc, dot, limb, oval,
    polygon, rectangle, slab,
};
use crate::sim::Side;

const SIDE: f32 = TILE_PX as f32;
const MIDDLE: Point = at(SIDE / 2.0, SIDE / 2.0);
/// The breadth of the wall's top and the height of its face, in pixels.
const WALL_TOP: f32 = 10.0;
const WALL_FACE: f32 = 10.0;
/// The length of a stone in the wall, in pixels. Two make a tile.
const STONE: f32 = SIDE / 2.0;

const LIGHT_SAND: Colour = Colour::hex(0xcdb388);
const DARK_SAND: Colour = Colour::hex(0xc3a77c);
const GROUT: Colour = Colour::hex(0x8a6c4c);
const SUNLIT_SAND: Colour = Colour::hex(0xf2e0b8);
const WALL: Colour = Colour::hex(0x94929a);
const IRON: Colour = Colour::hex(0x57505e);
const EMBER: Colour = Colour::hex(0xff8a2e);
const CLOTH: Colour = Colour::hex(0xa83f45);
const GRASS: Colour = Colour::hex(0x36553c);
const BLADE: Colour = Colour::hex(0x426545);
const GRASS_SHADOW: Colour = Colour::hex(0x2c4636);
const LEAVES: Colour = Colour::hex(0x3d6a44);
const MOSSY_STONE: Colour = Colour::hex(0x5f6d68);
const BARK: Colour = Colour::hex(0x5e4c3a);
const HEARTWOOD: Colour = Colour::hex(0x85744f);
const PALE_PETAL: Colour = Colour::hex(0x9fb096);
const RED_PETAL: Colour = Colour::hex(0x9c6458);
const WATER: Colour = Colour::hex(0x3f86b8);
const DEEP_WATER: Colour = Colour::hex(0x2f6794);
const RIPPLE: Colour = Colour::hex(0x7fbde0);
const MUD: Colour = Colour::hex(0x86643f);
const WET_MUD: Colour = Colour::hex(0x6b4e31);
const MUD_SHINE: Colour = Colour::hex(0xa07d52);
/// Side A's and side B's, as paint that has worn.
const PAINTS: [Colour; 2] = [Colour::hex(0x6f9fc4), Colour::hex(0xdb9350)];

pub const FIRE: PixelPattern = PixelPattern(
    "...o....
     ...oo...
     ..ooo..o
     o.oyoo.o
     oooyyooo
     ooyywyoo
     .oywwyo.",
);
const TUFT: PixelPattern = PixelPattern(
    "..o..
     o.o.o
     o.o.o
     .ooo.",
);
const SPRIG: PixelPattern = PixelPattern(
    "o.o
     .o.",
);
const TREFOIL: PixelPattern = PixelPattern(
    ".oo..
     .oo..
     oo.oo
     oo.oo",
);
const FLOWER: PixelPattern = PixelPattern(
    ".o.
     o+o
     .o.",
);
const MUSHROOM: PixelPattern = PixelPattern(
    ".o+o.
     ooooo
     ..+..
     ..-..",
);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Tile {
    Floor(Square, Wear),
    Centre,
    Wall(Along),
    /// The north wall, hung with a banner.
    Banner,
    Flank(Across),
    Corner(Along, Across),
    Meadow(Growth),
    /// A whole tile of wall on a map, with more wall south of it.
    Block,
    /// A block that shows its face, since no wall stands south of it.
    FacedBlock,
    Water(Square),
    /// Water that shows its bank, since there is land north of it.
    Shore(Square),
    Mud(Square),
    Start(Side),
}

/// A floor tile's colour in the chequer.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Square {
    Light,
    Dark,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Wear {
    Smooth,
    Grainy,
    Cracked,
    Pebbled,
}

/// A wall that shows its face to the viewer.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Along {
    North,
    South,
}

/// A wall of which only the top shows.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Across {
    West,
    East,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Growth {
    Short,
    Sparse,
    Tufts,
    Clover,
    Daisies,
    Poppies,
    Bush,
    Boulder,
    Stump,
    Mushrooms,
}

impl Along {
    /// The row where the wall begins, such that it touches the floor.
    fn top(self) -> f32 {
        match self {
            Self::North => SIDE - WALL_TOP - WALL_FACE,
            Self::South => 0.0,
        }
    }
}

impl Across {
    /// The column where the wall begins, such that it touches the floor.
    fn left(self) -> f32 {
        match self {
            Self::West => SIDE - WALL_TOP,
            Self::East => 0.0,
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, tile: Tile) {
    canvas.flat(whole_tile(), GRASS);
    match tile {
        Tile::Floor(square, wear) => flagstone(canvas, square, wear),
        Tile::Centre => compass(canvas),
        Tile::Wall(along) => wall(canvas, along),
        Tile::Banner => banner(canvas),
        Tile::Flank(across) => flank(canvas, across),
        Tile::Corner(along, across) => brazier(canvas, along, across),
        Tile::Meadow(growth) => meadow(canvas, growth),
        Tile::Block => block(canvas, SIDE),
        Tile::FacedBlock => faced_block(canvas),
        Tile::Water(square) => water(canvas, square),
        Tile::Shore(square) => shore(canvas, square),
        Tile::Mud(square) => mud(canvas, square),
        Tile::Start(side) => start(canvas, side),
    }
}

pub fn whole_tile() -> Shape {
    rectangle(at(0.0, 0.0), SIDE, SIDE)
}

/// A place in the tile that leaves room for a small stamp.
pub fn anywhere(scatter: &mut Scatter) -> Point {
    at(3.0, 4.0).by(scatter.below(26) as f32, scatter.below(26) as f32)
}

fn flagstone(canvas: &mut Canvas, square: Square, wear: Wear) {
    let sand = match square {
        Square::Light => LIGHT_SAND,
        Square::Dark => DARK_SAND,
    };
    let (groove, shine) = (sand.mixed(GROUT, 32), sand.mixed(SUNLIT_SAND, 25));
    let stone = rectangle(at(0.0, 1.0), SIDE - 1.0, SIDE - 3.0)
        | rectangle(at(1.0, 0.0), SIDE - 3.0, SIDE - 1.0);
    canvas.flat(whole_tile(), groove);
    canvas.flat(stone, sand);
    canvas.flat(stone - stone.shifted(0, 1), shine);
    let mut scatter = Scatter::at(square as i32, wear as i32);
    for _ in 0..if wear == Wear::Grainy { 12 } else { 5 } {
        let grain = rectangle(anywhere(&mut scatter), scatter.pick(&[1.0, 2.0]), 1.0);
        canvas.flat(grain, scatter.pick(&[shine, sand.mixed(GROUT, 16)]));
    }
    match wear {
        Wear::Smooth | Wear::Grainy => {}
        Wear::Cracked => {
            let fork = anywhere(&mut scatter).towards(MIDDLE, 0.4);
            let line = |from, to| limb(from, to, [0.55, 0.55]);
            let knee = fork.by(2.0, -5.0);
            let crack = line(fork, knee)
                | line(knee, knee.by(5.0, -2.0))
                | line(fork, fork.by(-5.0, 3.0))
                | line(fork, fork.by(3.0, 3.0));
            canvas.flat(crack & stone, groove);
        }
        Wear::Pebbled => {
            for radius in [2.2, 1.6, 1.2] {
                let spot = anywhere(&mut scatter).towards(MIDDLE, 0.2);
                let pebble = oval(spot, radius, radius * 0.7);
                canvas.flat(pebble.shifted(0, 1), groove);
                canvas.flat(pebble, shine);
            }
        }
    }
}

fn compass(canvas: &mut Canvas) {
    flagstone(canvas, Square::Light, Wear::Smooth);
    let centre = MIDDLE.by(-0.5, -0.5);
    let ring = disc(centre, 13.4) - disc(centre, 11.6);
    let east = [(0.0, -11.0), (3.0, -3.0), (11.0, 0.0), (3.0, 3.0)];
    let west = east.map(|(x, y)| (-x, -y));
    let star = polygon(centre, &[east, west].concat());
    let carving = ring | (star - disc(centre, 1.6));
    canvas.flat(carving.shifted(0, 1), LIGHT_SAND.mixed(SUNLIT_SAND, 45));
    canvas.flat(carving, LIGHT_SAND.mixed(GROUT, 45));
}

/// One of the stones on top of a wall.
fn capstone(canvas: &mut Canvas, corner: Point, width: f32, height: f32) {
    canvas.flat(rectangle(corner, width, height), WALL);
    canvas.fill(rectangle(corner, width, 1.0), WALL, Tone::Light);
    let joints = rectangle(corner.by(width - 1.0, 0.0), 1.0, height)
        | rectangle(corner.by(0.0, height - 1.0), width, 1.0);
    let pits = rectangle(corner.by(3.0, 4.0), 2.0, 1.0) | dot(corner.by(width - 4.0, height - 4.0));
    canvas.flat(pits, WALL.mixed(IRON, 22));
    canvas.flat(joints, WALL.mixed(IRON, 55));
}

/// Two courses of masonry in shadow, with their joints staggered.
fn masonry(canvas: &mut Canvas, corner: Point, width: f32) {
    let face = rectangle(corner, width, WALL_FACE);
    let course = WALL_FACE / 2.0;
    canvas.flat(face, WALL.mixed(IRON, 62));
    for (down, stagger) in [(0.0, 3.0), (course, 11.0)] {
        let mut joints = rectangle(corner.by(0.0, down + course - 1.0), width, 1.0);
        for x in [stagger, stagger + STONE] {
            joints = joints | rectangle(corner.by(x, down), 1.0, course);
        }
        canvas.retone(joints & face, Tone::Shade);
    }
}

fn wall(canvas: &mut Canvas, along: Along) {
    let corner = at(0.0, along.top());
    let shadow = rectangle(corner.by(0.0, -1.0), SIDE, WALL_TOP + WALL_FACE + 4.0);
    canvas.flat(shadow, GRASS_SHADOW);
    for x in [0.0, STONE] {
        capstone(canvas, corner.by(x, 0.0), STONE, WALL_TOP);
    }
    masonry(canvas, corner.by(0.0, WALL_TOP), SIDE);
}

fn banner(canvas: &mut Canvas) {
    wall(canvas, Along::North);
    let top = at(MIDDLE.x, Along::North.top() + WALL_TOP - 4.0);
    let cloth = polygon(
        top,
        &[
            (-5.0, 0.0),
            (5.0, 0.0),
            (5.0, 10.0),
            (0.0, 13.5),
            (-5.0, 10.0),
        ],
    );
    canvas.part(cloth, CLOTH);
    let device = polygon(top, &[(0.0, 3.0), (2.9, 6.0), (0.0, 9.0), (-2.9, 6.0)]);
    canvas.flat(device, SUNLIT_SAND);
}

fn flank(canvas: &mut Canvas, across: Across) {
    let corner = at(across.left(), 0.0);
    let shadow = rectangle(corner.by(-2.0, 0.0), WALL_TOP + 4.0, SIDE);
    canvas.flat(shadow, GRASS_SHADOW);
    for y in [0.0, STONE] {
        capstone(canvas, corner.by(0.0, y), WALL_TOP, STONE);
    }
    let edges = rectangle(corner, 1.0, SIDE) | rectangle(corner.by(WALL_TOP - 1.0, 0.0), 1.0, SIDE);
    canvas.flat(edges, IRON);
}

/// A pier where two walls meet, with a fire on top.
fn brazier(canvas: &mut Canvas, along: Along, across: Across) {
    const PIER: f32 = 18.0;
    const PIER_TOP: f32 = 14.0;

    let left = match across {
        Across::West => SIDE - PIER,
        Across::East => 0.0,
    };
    let corner = at(left, along.top().min(SIDE - PIER_TOP - WALL_FACE));
    let pier = rectangle(corner, PIER, PIER_TOP + WALL_FACE);
    canvas.flat(pier.shifted(0, 3) | pier.rim(), GRASS_SHADOW);
    capstone(canvas, corner, PIER, PIER_TOP);
    masonry(canvas, corner.by(0.0, PIER_TOP), PIER);
    canvas.flat(pier - (pier.shifted(1, 0) & pier.shifted(-1, 0)), IRON);
    let bowl = corner.by(PIER / 2.0, 8.0);
    canvas.dye(oval(bowl.by(0.0, -1.0), 7.6, 6.0), WALL.mixed(EMBER, 28));
    canvas.part(oval(bowl, 5.6, 3.6), IRON);
    canvas.fill(oval(bowl.by(0.0, -1.0), 4.2, 1.8), EMBER, Tone::Crease);
    canvas.stamp(FIRE, bowl.by(0.0, -1.0), EMBER);
}

fn meadow(canvas: &mut Canvas, growth: Growth) {
    let mut scatter = Scatter::new(growth as u64);
    let mut strew = |stamp, colour, count| {
        for _ in 0..count {
            canvas.stamp(stamp, anywhere(&mut scatter), colour);
        }
    };
    strew(SPRIG, GRASS_SHADOW.mixed(GRASS, 35), 2);
    strew(SPRIG, BLADE, 2);
    let prop = MIDDLE.by(0.0, 2.0);
    match growth {
        Growth::Short => {}
        Growth::Sparse => strew(TUFT, BLADE, 1),
        Growth::Tufts => strew(TUFT, BLADE, 3),
        Growth::Clover => strew(TREFOIL, BLADE, 2),
        Growth::Daisies => strew(FLOWER, PALE_PETAL, 3),
        Growth::Poppies => strew(FLOWER, RED_PETAL, 3),
        Growth::Mushrooms => strew(MUSHROOM, HEARTWOOD, 2),
        Growth::Bush => {
            canvas.flat(oval(prop.by(0.0, 6.0), 13.0, 4.0), GRASS_SHADOW);
            for (x, y, radius) in [
                (0.0, -4.0, 7.0),
                (-6.0, 2.0, 5.6),
                (6.0, 2.0, 5.6),
                (0.0, 4.0, 4.6),
            ] {
                mound(canvas, oval(prop.by(x, y), radius, radius * 0.85), LEAVES);
            }
        }
        Growth::Boulder => {
            canvas.flat(oval(prop.by(1.0, 4.0), 10.0, 3.0), GRASS_SHADOW);
            let rock = oval(prop.by(-1.0, -1.0), 5.0, 5.0) | slab(prop.by(-1.0, 2.0), 7.0, 3.0);
            mound(canvas, rock, MOSSY_STONE);
            mound(canvas, oval(prop.by(6.0, 4.0), 3.0, 2.2), MOSSY_STONE);
        }
        Growth::Stump => {
            canvas.flat(oval(prop.by(0.0, 4.0), 9.0, 3.0), GRASS_SHADOW);
            let trunk = slab(prop, 5.0, 4.0) | oval(prop.by(0.0, 3.0), 7.0, 2.2);
            mound(canvas, trunk, BARK);
            canvas.flat(oval(prop.by(0.0, -3.0), 5.0, 2.6), HEARTWOOD);
            let ring = oval(prop.by(0.0, -3.0), 2.0, 0.9).rim();
            canvas.flat(ring, HEARTWOOD.mixed(BARK, 50));
        }
    }
}

/// A rounded mass, lit more softly than a creature so that it stays in the background.
fn mound(canvas: &mut Canvas, shape: Shape, colour: Colour) {
    canvas.flat(shape.rim(), GRASS_SHADOW);
    canvas.flat(shape, colour.mixed(GRASS_SHADOW, 40));
    canvas.flat(shape & shape.shifted(1, -2), colour);
    let top = shape - shape.shifted(-1, 2) - (shape - shape.shifted(0, -3));
    canvas.flat(top, colour.mixed(SUNLIT_SAND, 10));
}

/// Four capstones that fill the tile down to the row `bottom`.
fn block(canvas: &mut Canvas, bottom: f32) {
    let half = bottom / 2.0;
    for (x, y) in [(0.0, 0.0), (STONE, 0.0), (0.0, half), (STONE, half)] {
        capstone(canvas, at(x, y), STONE, half);
    }
}

fn faced_block(canvas: &mut Canvas) {
    block(canvas, SIDE - WALL_FACE);
    masonry(canvas, at(0.0, SIDE - WALL_FACE), SIDE);
}

fn water(canvas: &mut Canvas, square: Square) {
    canvas.flat(whole_tile(), WATER);
    let mut scatter = Scatter::at(7, square as i32);
    for row in [12.0, 20.0, 27.0] {
        let crest = at(2.0 + scatter.below(19) as f32, row);
        let ripple = rectangle(crest, 5.0, 1.0) | rectangle(crest.by(5.0, 1.0), 4.0, 1.0);
        canvas.flat(ripple, RIPPLE);
        canvas.flat(rectangle(crest.by(0.0, 1.0), 5.0, 1.0), DEEP_WATER);
    }
}

fn shore(canvas: &mut Canvas, square: Square) {
    water(canvas, square);
    canvas.flat(rectangle(at(0.0, 0.0), SIDE, 7.0), DEEP_WATER);
    canvas.flat(rectangle(at(0.0, 0.0), SIDE, 4.0), GROUT);
    canvas.flat(rectangle(at(0.0, 4.0), SIDE, 1.0), RIPPLE);
}

fn mud(canvas: &mut Canvas, square: Square) {
    canvas.flat(whole_tile(), MUD);
    let mut scatter = Scatter::at(11, square as i32);
    for radius in [6.0, 4.0, 3.0] {
        let spot = anywhere(&mut scatter).towards(MIDDLE, 0.3);
        let puddle = oval(spot, radius, radius * 0.5);
        canvas.flat(puddle.shifted(0, 1), MUD_SHINE);
        canvas.flat(puddle, WET_MUD);
    }
    for _ in 0..6 {
        canvas.flat(rectangle(anywhere(&mut scatter), 2.0, 1.0), MUD_SHINE);
    }
}

/// An arrowhead on the floor that points at the other side, so that colour is not all that tells them apart.
fn start(canvas: &mut Canvas, side: Side) {
    flagstone(canvas, Square::Light, Wear::Smooth);
    let forward = [1.0, -1.0][side];
    let corners =
        [(-7.0, -8.0), (8.0, 0.0), (-7.0, 8.0), (-3.0, 0.0)].map(|(x, y)| (x * forward, y));
    canvas.flat(polygon(MIDDLE, &corners), PAINTS[side]);
}
