//! Sets of pixels, and the ovals, limbs and polygons that make them.
//!
//! Coordinates are a tile's, with x right and y down. A shape has room to spill over every edge of
//! the tile, so the frame never changes how it is shaded or outlined.

use std::ops::{BitAnd, BitOr, Sub};

use super::TILE_PX;

/// The side of the drawing area, which is one `u64` a row.
pub const SPAN: usize = u64::BITS as usize;
/// The room beyond each edge of the tile.
const MARGIN: i32 = (SPAN as i32 - TILE_PX as i32) / 2;
/// The straight pieces that a curve is made of.
const CURVE_PIECES: u8 = 8;

/// A position in pixels. Whole numbers are the corners of pixels.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn by(self, right: f32, down: f32) -> Self {
        at(self.x + right, self.y + down)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self.by((other.x - self.x) * share, (other.y - self.y) * share)
    }

    /// The pixel that this point lies in.
    pub fn pixel(self) -> (i32, i32) {
        (self.x.floor() as i32, self.y.floor() as i32)
    }
}

#[derive(Clone, Copy)]
pub struct Shape([u64; SPAN]);

impl Shape {
    pub const EMPTY: Self = Self([0; SPAN]);

    /// The pixels between two corners whose centres pass `covers`.
    fn traced(from: Point, to: Point, covers: impl Fn(Point) -> bool) -> Self {
        let ((left, top), (right, bottom)) = (from.pixel(), to.pixel());
        let mut shape = Self::EMPTY;
        for y in top..=bottom {
            for x in left..=right {
                if covers(at(x as f32 + 0.5, y as f32 + 0.5)) {
                    shape.insert(x, y);
                }
            }
        }
        shape
    }

    pub fn insert(&mut self, x: i32, y: i32) {
        if let Some((column, row)) = cell(x, y) {
            self.0[row] |= 1 << column;
        }
    }

    pub fn pixels(self) -> impl Iterator<Item = (i32, i32)> {
        (-MARGIN..).zip(self.0).flat_map(|(y, mut bits)| {
            std::iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros())?;
                bits &= bits - 1;
                Some((column as i32 - MARGIN, y))
            })
        })
    }

    pub fn area(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn shifted(self, right: i32, down: i32) -> Self {
        Self(std::array::from_fn(|row| {
            let source = row.checked_add_signed(-down as isize);
            let bits = source.and_then(|row| self.0.get(row)).unwrap_or(&0);
            if right < 0 {
                bits >> -right
            } else {
                bits << right
            }
        }))
    }

    /// The pixels that touch this shape from outside, along an edge.
    pub fn rim(self) -> Self {
        (self.shifted(1, 0) | self.shifted(-1, 0) | self.shifted(0, 1) | self.shifted(0, -1)) - self
    }
}

/// The column and row of a pixel in the drawing area, if it is inside.
pub fn cell(x: i32, y: i32) -> Option<(usize, usize)> {
    let index = |along: i32| {
        usize::try_from(along + MARGIN)
            .ok()
            .filter(|&index| index < SPAN)
    };
    index(x).zip(index(y))
}

pub fn rectangle(corner: Point, width: f32, height: f32) -> Shape {
    Shape::traced(corner, corner.by(width - 1.0, height - 1.0), |_| true)
}

pub fn dot(point: Point) -> Shape {
    rectangle(point, 1.0, 1.0)
}

pub fn oval(centre: Point, half_width: f32, half_height: f32) -> Shape {
    rounded(centre, half_width, half_height, |share| share * share)
}

pub fn disc(centre: Point, radius: f32) -> Shape {
    oval(centre, radius, radius)
}

/// A box with blunt corners.
pub fn slab(centre: Point, half_width: f32, half_height: f32) -> Shape {
    rounded(centre, half_width, half_height, |share| {
        (share * share) * (share * share)
    })
}

fn rounded(centre: Point, wide: f32, high: f32, power: impl Fn(f32) -> f32) -> Shape {
    Shape::traced(centre.by(-wide, -high), centre.by(wide, high), |point| {
        power((point.x - centre.x) / wide) + power((point.y - centre.y) / high) <= 1.0
    })
}

/// A straight stroke with round ends, which tapers from one radius to the other.
pub fn limb(from: Point, to: Point, radii: [f32; 2]) -> Shape {
    let reach = radii[0].max(radii[1]);
    let (run, fall) = (to.x - from.x, to.y - from.y);
    let length_squared = (run * run + fall * fall).max(f32::EPSILON);
    let first = at(from.x.min(to.x), from.y.min(to.y)).by(-reach, -reach);
    let last = at(from.x.max(to.x), from.y.max(to.y)).by(reach, reach);
    Shape::traced(first, last, |point| {
        let along = ((point.x - from.x) * run + (point.y - from.y) * fall) / length_squared;
        let share = along.clamp(0.0, 1.0);
        let nearest = from.towards(to, share);
        let (across, down) = (point.x - nearest.x, point.y - nearest.y);
        let radius = taper(radii, share);
        across * across + down * down <= radius * radius
    })
}

/// A tapering stroke from the first point to the last, pulled towards the middle one.
pub fn curve([from, pull, to]: [Point; 3], radii: [f32; 2]) -> Shape {
    let point = |share| {
        from.towards(pull, share)
            .towards(pull.towards(to, share), share)
    };
    (0..CURVE_PIECES).fold(Shape::EMPTY, |shape, piece| {
        let [start, end] = [piece, piece + 1].map(|n| f32::from(n) / f32::from(CURVE_PIECES));
        let radii = [taper(radii, start), taper(radii, end)];
        shape | limb(point(start), point(end), radii)
    })
}

fn taper([first, last]: [f32; 2], share: f32) -> f32 {
    first + (last - first) * share
}

/// The polygon whose corners lie at these offsets from `origin`.
pub fn polygon(origin: Point, offsets: &[(f32, f32)]) -> Shape {
    let corners = || offsets.iter().map(|&(right, down)| origin.by(right, down));
    let extreme = |pick: fn(f32, f32) -> f32| {
        let further = |a: Point, b: Point| at(pick(a.x, b.x), pick(a.y, b.y));
        corners().fold(origin, further)
    };
    Shape::traced(extreme(f32::min), extreme(f32::max), |point| {
        let crossings = corners().zip(corners().cycle().skip(1)).filter(|(a, b)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.towards(*b, (point.y - a.y) / (b.y - a.y)).x
        });
        crossings.count() % 2 == 1
    })
}

impl BitOr for Shape {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl BitAnd for Shape {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl Sub for Shape {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}
