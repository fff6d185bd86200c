//! The board: six columns by four rows, the left half side A's.

use std::{fmt, hint::select_unpredictable, str::FromStr};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{
    data::{Word, number},
    sim::{Side, Sides, Tile},
    text::{At, Error, Result, bail, message},
};

pub const COLUMNS: u8 = 6;
pub const ROWS: u8 = 4;
pub const CELLS: usize = (COLUMNS * ROWS) as usize;

/// Written `[column, row]`, from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell(u8);

/// Where a doll's arrow points. Clockwise, and north is the top.
#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[allow(missing_docs, reason = "the points of the compass")]
#[reflect(Component)]
pub enum Facing {
    #[default]
    #[serde(rename = "e")]
    #[strum(serialize = "e")]
    East,
    #[serde(rename = "se")]
    #[strum(serialize = "se")]
    SouthEast,
    #[serde(rename = "s")]
    #[strum(serialize = "s")]
    South,
    #[serde(rename = "sw")]
    #[strum(serialize = "sw")]
    SouthWest,
    #[serde(rename = "w")]
    #[strum(serialize = "w")]
    West,
    #[serde(rename = "nw")]
    #[strum(serialize = "nw")]
    NorthWest,
    #[serde(rename = "n")]
    #[strum(serialize = "n")]
    North,
    #[serde(rename = "ne")]
    #[strum(serialize = "ne")]
    NorthEast,
}

/// Where a doll stands, and where its arrow points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub at: Cell,
    pub facing: Facing,
}

impl Facing {
    /// Right, and down.
    pub(crate) const fn offset(self) -> [i8; 2] {
        [
            [1, 0],
            [1, 1],
            [0, 1],
            [-1, 1],
            [-1, 0],
            [-1, -1],
            [0, -1],
            [1, -1],
        ][self as usize]
    }

    /// This facing, turned clockwise by eighths of a turn.
    #[inline]
    pub(crate) fn turned(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths) % Self::ALL.len()]
    }

    /// Side B sees the board turned half round.
    #[inline]
    pub(crate) fn seen_by(self, side: Side) -> Self {
        self.turned([0, 4][side])
    }
}

impl Cell {
    #[inline]
    pub fn of_index(index: u32) -> Self {
        Self((index % CELLS as u32) as u8)
    }

    /// The cell on that tile, or the nearest to it.
    pub fn nearest(Tile { x, y }: Tile) -> Self {
        let inside = |at: i32, count: u8| at.clamp(0, i32::from(count) - 1) as u8;
        Self(inside(y, ROWS) * COLUMNS + inside(x, COLUMNS))
    }

    pub fn tile(self) -> Tile {
        Tile::new(self.column().into(), self.row().into())
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn column(self) -> u8 {
        self.0 % COLUMNS
    }

    #[inline]
    pub fn row(self) -> u8 {
        self.0 / COLUMNS
    }

    #[inline]
    pub fn half(self) -> Side {
        if self.column() < COLUMNS / 2 {
            Side::A
        } else {
            Side::B
        }
    }

    /// Side B sees the board turned half round.
    #[inline]
    pub fn seen_by(self, side: Side) -> Self {
        Self([self.0, CELLS as u8 - 1 - self.0][side])
    }

    #[inline]
    pub fn touches(self, other: Self) -> bool {
        self != other
            && self.column().abs_diff(other.column()) <= 1
            && self.row().abs_diff(other.row()) <= 1
    }

    /// A side's half, in the order in which that side sees it.
    pub fn half_of(side: Side) -> impl Iterator<Item = Self> + Clone {
        (0..ROWS).flat_map(move |row| {
            (0..COLUMNS / 2).map(move |column| Self(row * COLUMNS + column).seen_by(side))
        })
    }
}

/// For each cell and facing, a bit for each cell along that arrow.
static RAYS: [[u32; 8]; CELLS] = {
    let (mut rays, mut entry) = ([[0; 8]; CELLS], 0);
    while entry < CELLS * 8 {
        let (cell, [right, down]) = (entry / 8, Facing::ALL[entry % 8].offset());
        let mut x = cell as i8 % COLUMNS as i8 + right;
        let mut y = cell as i8 / COLUMNS as i8 + down;
        while x >= 0 && x < COLUMNS as i8 && y >= 0 && y < ROWS as i8 {
            rays[cell][entry % 8] |= 1 << (y * COLUMNS as i8 + x);
            (x, y) = (x + right, y + down);
        }
        entry += 1;
    }
    rays
};

const HALVES: Sides<u32> = [0b000111_000111_000111_000111, 0b111000_111000_111000_111000];

/// A set of cells, such as those on which a doll stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Taken(u32);

impl FromIterator<Cell> for Taken {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self(0), Self::with)
    }
}

impl Taken {
    #[inline]
    pub fn has(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    #[inline]
    pub fn bits_seen_by(self, side: Side) -> u32 {
        [self.0, self.0.reverse_bits() >> (32 - CELLS)][side]
    }

    #[inline]
    pub fn free_in(self, half: Side) -> Self {
        Self(HALVES[half] & !self.0)
    }

    #[inline]
    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.0)
    }

    #[inline]
    pub fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell.0))
    }

    /// The arrows from a cell that meet an ally, and those that meet an enemy: a bit for each facing,
    /// in the order in which that cell's side sees them.
    #[inline]
    pub fn arrows(self, at: Cell) -> [u8; 2] {
        let meeting = |dolls: u32| {
            RAYS[at.index()]
                .iter()
                .rev()
                .fold(0, |bits: u8, ray| bits << 1 | u8::from(ray & dolls != 0))
        };
        // An arrow passes through its own half first.
        let allies = meeting(self.0 & HALVES[at.half()]);
        [allies, meeting(self.0) & !allies].map(|bits| bits.rotate_left([0, 4][at.half()]))
    }

    /// The first cell of the set that lies along a doll's arrow.
    #[inline]
    pub fn first_from(self, Post { at, facing }: Post) -> Option<Cell> {
        let ahead = self.0 & RAYS[at.index()][facing as usize];
        // The first four facings lead to higher cells.
        let nearest =
            || select_unpredictable((facing as u8) < 4, ahead.trailing_zeros(), ahead.ilog2());
        (ahead != 0).then(|| Cell(nearest() as u8))
    }
}

impl TryFrom<[u8; 2]> for Cell {
    type Error = Error;

    fn try_from([column, row]: [u8; 2]) -> Result<Self> {
        if column >= COLUMNS || row >= ROWS {
            let (last_column, last_row) = (COLUMNS - 1, ROWS - 1);
            bail!("chain-error-off-board", column, row, last_column, last_row);
        }
        Ok(Self(row * COLUMNS + column))
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.column(), cell.row()]
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((column, row)) = text.split_once('/') else {
            bail!("chain-error-cell", text)
        };
        [
            number::parse_whole(column, 0..=255).at(message!("chain-column"))? as u8,
            number::parse_whole(row, 0..=255).at(message!("chain-row"))? as u8,
        ]
        .try_into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.column(), self.row())
    }
}
