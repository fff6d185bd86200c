//! The ground of a fight: a map or the open floor, with this game's distances and steps.

use std::{
    array::from_fn,
    collections::HashMap,
    f64::consts::SQRT_2,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::math::Vec4;

use super::Tuning;
use crate::sim::{
    Tile,
    directions::{Directions, Step},
    formula::TOLERANCE,
    map::{Battlefield, Layout, StepCosts, Terrain},
};

/// A tile's room is counted within this many tiles of it, along each axis.
const ROOM_RADIUS: i32 = 8;
/// The length of a straight step on floor. Walks are measured in whole numbers, so that equal ones tie.
pub const STRAIGHT: u32 = 1000;
const DIAGONAL: u32 = 1414;
/// A ground forgets its [`Approaches`] when it has this many, as it may if ranges are random.
const MOST_APPROACHES: usize = 256;

/// The grounds that one set of constants has needed so far, by their sizes.
#[derive(Default)]
pub struct Grounds(Mutex<HashMap<[usize; 2], Arc<Ground>>>);

impl Grounds {
    /// The map in `tuning` or, if there is none, an open floor of this size.
    pub fn of_size(&self, [width, height]: [usize; 2], tuning: &Tuning) -> Arc<Ground> {
        let layout = || {
            tuning
                .map
                .layout()
                .cloned()
                .unwrap_or_else(|| Layout::open(width, height).into())
        };
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known
            .entry([width, height])
            .or_insert_with(|| Ground::new(&layout(), tuning).into())
            .clone()
    }
}

pub struct Ground {
    pub field: Arc<Battlefield>,
    pub width: i32,
    pub height: i32,
    pub has_walls: bool,
    /// The steps that units take on open floor: all eight, or the four straight ones.
    pub steps: Directions,
    /// What each tile is like, row by row.
    pub spots: Vec<Spot>,
    /// The lengths of the steps to one row of a tile's neighbours: by whether that is its own row, by which of the
    /// three are mud, and by which are open. A step to a tile that is not open is infinitely long.
    pub step_rows: [[[Vec4; 8]; 8]; 2],
    approaches: Mutex<HashMap<u32, Arc<Approaches>>>,
}

#[derive(Clone, Copy)]
pub struct Spot {
    /// The steps that can be taken from here.
    pub exits: Directions,
    /// The neighbours that can be stood on, whether or not a step leads there.
    pub neighbours: Directions,
    /// The same exits, and the neighbours that are mud, as the bits of a 3 × 3 square, row by row.
    pub exit_square: u16,
    pub mud_square: u16,
    pub is_walkable: bool,
    /// How many tiles of the 17 × 17 square around it are walkable.
    pub room: u16,
}

impl Ground {
    fn new(layout: &Arc<Layout>, tuning: &Tuning) -> Self {
        let field = Battlefield::of(
            layout,
            StepCosts {
                diagonal: SQRT_2,
                mud: tuning.mud_mult,
            },
        );
        let [width, height] = layout.size().map(|length| length as i32);
        let steps = if tuning.diagonals {
            Directions::ALL
        } else {
            Directions::STRAIGHT
        };
        let is_walkable = |tile| layout.at(tile).is_walkable();
        let around =
            |at: i32, length: i32| (at - ROOM_RADIUS).max(0)..(at + ROOM_RADIUS + 1).min(length);
        let in_row = |tile: Tile| {
            around(tile.x, width)
                .filter(|&x| is_walkable(Tile::new(x, tile.y)))
                .count() as u16
        };
        let in_rows = Vec::from_iter(layout.tiles().map(in_row));
        let square = |steps: Directions| {
            steps
                .steps()
                .map(|Step([x, y])| 1 << (3 * (y + 1) + x + 1))
                .sum()
        };
        let step_row = |is_own_row: bool, mud: usize, open: usize| {
            Vec4::from_array(from_fn(|column| {
                let length = if is_own_row || column == 1 {
                    STRAIGHT
                } else {
                    DIAGONAL
                };
                let drag = if mud >> column & 1 == 1 {
                    tuning.mud_mult
                } else {
                    1.0
                };
                if open >> column & 1 == 1 {
                    (drag * f64::from(length)).round() as f32
                } else {
                    f32::INFINITY
                }
            }))
        };
        let spot = |tile: Tile| Spot {
            exits: field.exits(tile) & steps,
            neighbours: steps.filter(|step| is_walkable(tile.after(step))),
            exit_square: square(field.exits(tile) & steps),
            mud_square: square(steps.filter(|step| layout.at(tile.after(step)) == Terrain::Mud)),
            is_walkable: is_walkable(tile),
            room: around(tile.y, height)
                .map(|y| in_rows[(y * width + tile.x) as usize])
                .sum(),
        };
        Self {
            width,
            height,
            has_walls: layout.tiles().any(|tile| layout.at(tile) == Terrain::Wall),
            steps,
            spots: layout.tiles().map(spot).collect(),
            step_rows: [false, true]
                .map(|is_own_row| from_fn(|mud| from_fn(|open| step_row(is_own_row, mud, open)))),
            approaches: Mutex::default(),
            field,
        }
    }

    /// The place in `spots` of a tile that is inside the ground.
    #[inline(always)]
    pub fn index(&self, tile: Tile) -> usize {
        (tile.y * self.width + tile.x) as usize
    }

    #[inline(always)]
    pub fn spot(&self, tile: Tile) -> Spot {
        self.spots[self.index(tile)]
    }

    #[inline(always)]
    pub fn has_diagonals(&self) -> bool {
        self.steps == Directions::ALL
    }

    /// The largest [`squared`] distance of a tile that is 1 away.
    #[inline(always)]
    pub fn neighbour_square(&self) -> i32 {
        1 + i32::from(self.has_diagonals())
    }

    /// The straight line between two tiles' centres, except that a neighbour is 1 away.
    #[inline(always)]
    pub fn distance(&self, from: Tile, to: Tile) -> f64 {
        match squared(from, to) {
            2 if self.has_diagonals() => 1.0,
            square => f64::from(square).sqrt(),
        }
    }

    /// The largest [`squared`] distance that is within `range`. It is negative if none is.
    #[inline]
    pub fn square_within(&self, range: f64) -> i32 {
        match ((range + TOLERANCE) * (range + TOLERANCE)).min(1e9) as i32 {
            _ if range < -TOLERANCE => -1,
            1 if self.has_diagonals() => 2,
            square => square,
        }
    }

    #[inline(always)]
    pub fn sees(&self, from: Tile, to: Tile) -> bool {
        !self.has_walls || self.field.sees(from, to)
    }

    /// How many straight steps on floor a step is worth.
    #[inline(always)]
    pub fn cost(&self, from: Tile, step: Step) -> f64 {
        self.field.cost(from, step)
    }

    /// The walkable tiles that are at most `radius` from `centre` along each axis.
    pub fn tiles_around(&self, centre: Tile, radius: i32) -> impl Iterator<Item = Tile> {
        let span = move |at: i32, length: i32| {
            at.saturating_sub(radius).max(0)..=at.saturating_add(radius).min(length - 1)
        };
        let rows = span(centre.y, self.height)
            .flat_map(move |y| span(centre.x, self.width).map(move |x| Tile::new(x, y)));
        rows.filter(|&tile| self.spot(tile).is_walkable)
    }

    /// The approaches to within this [`squared`] distance.
    pub fn approaches(&self, square: u32) -> Arc<Approaches> {
        let mut known = self
            .approaches
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if known.len() == MOST_APPROACHES {
            known.clear();
        }
        known
            .entry(square)
            .or_insert_with(|| Approaches::new(self, square).into())
            .clone()
    }
}

/// The square of the straight line between two tiles' centres.
#[inline(always)]
pub fn squared(from: Tile, to: Tile) -> i32 {
    let (across, down) = (from.x - to.x, from.y - to.y);
    across * across + down * down
}

/// For each offset from a target, the length of the walk that brings it into a range, if nothing is in the way.
/// No real walk is shorter, so a search can aim by it.
pub struct Approaches {
    /// The [`squared`] range.
    pub square: u32,
    /// How far apart in `lengths` two rows are.
    pub stride: i32,
    /// The place in `lengths` of no offset.
    pub centre: i32,
    /// They are whole numbers, kept as floats because any processor finds the least of four floats at once.
    pub lengths: Vec<f32>,
}

impl Approaches {
    fn new(ground: &Ground, square: u32) -> Self {
        // A search reads the offsets of a tile's neighbours, four in a row.
        let (across, down) = (ground.width + 1, ground.height);
        let place = |x: i32, y: i32| (y * (across + 1) + x) as usize;
        let mut quarter = vec![0; place(0, down + 1)];
        for (y, x) in itertools::iproduct!(0..=down, 0..=across)
            .filter(|(y, x)| (x * x + y * y) as u32 > square)
        {
            let steps = [(1, 0, STRAIGHT), (0, 1, STRAIGHT), (1, 1, DIAGONAL)]
                .into_iter()
                .take(2 + usize::from(ground.has_diagonals()));
            let through = steps
                .filter(|&(left, up, _)| left <= x && up <= y)
                .map(|(left, up, length)| length + quarter[place(x - left, y - up)]);
            quarter[place(x, y)] = through.min().unwrap_or_default();
        }
        let offsets = itertools::iproduct!(-down..=down, -across..=across);
        let stride = 2 * across + 1;
        Self {
            square,
            stride,
            centre: down * stride + across,
            lengths: offsets
                .map(|(y, x)| quarter[place(x.abs(), y.abs())] as f32)
                .collect(),
        }
    }
}
