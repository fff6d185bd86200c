//! A map's tiles as they were drawn, and what follows from them alone.

use std::collections::VecDeque;

use itertools::{Itertools, iproduct};
use strum::{VariantArray, VariantNames};

use crate::{
    sim::{
        Side, Tile,
        directions::{Directions, Step},
    },
    text::{Result, bail},
};

/// The most tiles across, and down.
pub const MOST_SIDE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Terrain {
    Floor,
    /// Stops walking and shots.
    Wall,
    /// Stops walking, but not shots.
    Water,
    /// Slows a step onto it.
    Mud,
    /// Floor on which side A starts.
    StartA,
    StartB,
}

impl Terrain {
    pub fn start_of(side: Side) -> Self {
        [Self::StartA, Self::StartB][side]
    }

    pub fn letter(self) -> char {
        ['.', '#', '~', ',', 'A', 'B'][self as usize]
    }

    #[inline]
    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Wall | Self::Water)
    }
}

/// A map's terrain, as a rectangle of tiles. Everything outside it counts as wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The tile with the least coordinates: (0, 0) on a map, whose rows count down from the top.
    corner: Tile,
    width: usize,
    /// Each tile's terrain, row by row.
    terrain: Vec<Terrain>,
}

impl Layout {
    /// Makes a layout from its terrain, row by row. Refuses a map on which no fight can be played.
    pub fn new(width: usize, terrain: Vec<Terrain>) -> Result<Self> {
        Self::check_size(width, terrain.len() / width.max(1))?;
        let layout = Self {
            corner: Tile::new(0, 0),
            width,
            terrain,
        };
        layout.check_sides().map(|()| layout)
    }

    /// A square of bare floor, centred on (0, 0).
    pub fn square(radius: u32) -> Self {
        let (width, least) = (2 * radius as usize + 1, -(radius as i32));
        Self {
            corner: Tile::new(least, least),
            width,
            terrain: vec![Terrain::Floor; width * width],
        }
    }

    /// A rectangle of bare floor of any size, whose top left tile is (0, 0).
    pub fn open(width: usize, height: usize) -> Self {
        Self {
            corner: Tile::new(0, 0),
            width,
            terrain: vec![Terrain::Floor; width * height],
        }
    }

    /// The smallest rectangle of this layout that has all of these tiles. They keep their coordinates.
    pub fn cropped_to(&self, tiles: impl Iterator<Item = Tile> + Clone) -> Self {
        let (xs, ys) = (tiles.clone().map(|tile| tile.x), tiles.map(|tile| tile.y));
        let (Some((left, right)), Some((top, bottom))) =
            (xs.minmax().into_option(), ys.minmax().into_option())
        else {
            return self.clone();
        };
        let inside = iproduct!(top..=bottom, left..=right);
        Self {
            corner: Tile::new(left, top),
            width: (right - left + 1) as usize,
            terrain: inside.map(|(y, x)| self.at(Tile::new(x, y))).collect(),
        }
    }

    /// A layout of the same size, with the terrain that `ground` gives for each tile.
    pub(super) fn filled(&self, ground: impl Fn(Tile) -> Terrain) -> Self {
        Self {
            terrain: self.tiles().map(ground).collect(),
            ..*self
        }
    }

    pub fn check_size(width: usize, height: usize) -> Result<()> {
        if width > MOST_SIDE || height > MOST_SIDE {
            bail!("error-map-too-large", width, height, limit = MOST_SIDE);
        }
        Ok(())
    }

    fn check_sides(&self) -> Result<()> {
        for side in Side::BOTH {
            if self.starts(side).is_empty() {
                bail!("error-map-without-start", side = side.letter());
            }
        }
        let [ours, theirs] = Side::each(|side| {
            let steps = self.steps_from(&self.starts(side));
            let is_reached = |tile: &Tile| steps[self.index(*tile)].is_some();
            Vec::from_iter(self.tiles().filter(is_reached))
        });
        // A tile that both can reach sees itself.
        let sees_them = |&from: &Tile| theirs.iter().any(|&to| self.is_clear(from, to));
        if !ours.iter().any(sees_them) {
            bail!("error-map-sides-apart");
        }
        Ok(())
    }

    /// Each tile's terrain, in the order of [`Self::index`].
    pub(super) fn terrain(&self) -> &[Terrain] {
        &self.terrain
    }

    /// The width and the height, in tiles.
    pub fn size(&self) -> [usize; 2] {
        [self.width, self.terrain.len() / self.width]
    }

    /// The tile in the middle. Where two are, it is the one to the left or above.
    pub fn middle(&self) -> Tile {
        let [across, down] = self.size().map(|length| (length as i32 - 1) / 2);
        Tile::new(self.corner.x + across, self.corner.y + down)
    }

    /// Every tile in reading order, which is the order of [`Self::index`].
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        let (corner, [width, height]) = (self.corner, self.size().map(|length| length as i32));
        (0..height)
            .flat_map(move |y| (0..width).map(move |x| Tile::new(corner.x + x, corner.y + y)))
    }

    /// A tile's column and row, from 0. It must be inside.
    #[inline]
    pub fn cell(&self, tile: Tile) -> [usize; 2] {
        [
            (tile.x - self.corner.x) as usize,
            (tile.y - self.corner.y) as usize,
        ]
    }

    /// A tile's place in reading order. It must be inside.
    #[inline]
    pub fn index(&self, tile: Tile) -> usize {
        let [column, row] = self.cell(tile);
        row * self.width + column
    }

    pub fn contains(&self, tile: Tile) -> bool {
        let [width, height] = self.size().map(|length| length as i32);
        (self.corner.x..self.corner.x + width).contains(&tile.x)
            && (self.corner.y..self.corner.y + height).contains(&tile.y)
    }

    pub fn at(&self, tile: Tile) -> Terrain {
        if self.contains(tile) {
            self.inside(tile)
        } else {
            Terrain::Wall
        }
    }

    /// The terrain of a tile that is known to be inside the map. [`Self::at`] takes any tile.
    #[inline]
    pub fn inside(&self, tile: Tile) -> Terrain {
        self.terrain[self.index(tile)]
    }

    pub fn nearest_walkable(&self, tile: Tile) -> Tile {
        let is_walkable = |tile: &Tile| self.at(*tile).is_walkable();
        if is_walkable(&tile) {
            return tile;
        }
        let steps = |to: &Tile| u64::from(to.x.abs_diff(tile.x)) + u64::from(to.y.abs_diff(tile.y));
        let nearest = self.tiles().filter(is_walkable).min_by_key(steps);
        nearest.unwrap_or(self.corner)
    }

    /// The steps that lead to walkable ground, and cut no corner of a wall or of water.
    pub fn exits(&self, from: Tile) -> Directions {
        let is_open = |step| self.at(from.after(step)).is_walkable();
        Directions::ALL
            .filter(|Step([x, y])| [[x, y], [x, 0], [0, y]].map(Step).into_iter().all(is_open))
    }

    /// Whether the line between two tiles' centres touches no wall, not even at a corner. So sight
    /// is mutual.
    pub fn is_clear(&self, from: Tile, to: Tile) -> bool {
        let is_wall = |x: i32, y: i32| self.at(Tile::new(x, y)) == Terrain::Wall;
        let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
        let (step_x, step_y) = ((to.x - from.x).signum(), (to.y - from.y).signum());
        let Tile { mut x, mut y } = from;
        // Above 0 the line next crosses into another column, below 0 into another row, and at 0 both.
        let mut lead = across - down;
        while (x, y) != (to.x, to.y) {
            let (crosses_column, crosses_row) = (lead >= 0, lead <= 0);
            if (crosses_column && is_wall(x + step_x, y)) || (crosses_row && is_wall(x, y + step_y))
            {
                return false;
            }
            if crosses_column {
                (x, lead) = (x + step_x, lead - 2 * down);
            }
            if crosses_row {
                (y, lead) = (y + step_y, lead + 2 * across);
            }
            if is_wall(x, y) {
                return false;
            }
        }
        true
    }

    /// The tiles that are marked as a side's starts, in reading order.
    pub fn starts(&self, side: Side) -> Vec<Tile> {
        self.tiles()
            .filter(|&tile| self.inside(tile) == Terrain::start_of(side))
            .collect()
    }

    /// For each tile that can be reached, the straight steps to it from the nearest of `sources`.
    pub fn steps_from(&self, sources: &[Tile]) -> Vec<Option<u32>> {
        let mut steps = vec![None; self.terrain.len()];
        let mut frontier = VecDeque::from_iter(sources.iter().map(|&tile| (tile, 0)));
        while let Some((tile, count)) = frontier.pop_front() {
            if self.at(tile).is_walkable() && steps[self.index(tile)].is_none() {
                steps[self.index(tile)] = Some(count);
                let straight = Step::ALL.into_iter().filter(|step| !step.is_diagonal());
                frontier.extend(straight.map(|step| (tile.after(step), count + 1)));
            }
        }
        steps
    }

    /// Whether the map is its own mirror image from left to right, with the sides' starts swapped.
    pub fn is_mirrored(&self) -> bool {
        let mirror =
            |tile: Tile| Tile::new(2 * self.corner.x + self.width as i32 - 1 - tile.x, tile.y);
        let ground = |tile: Tile| match self.inside(tile) {
            Terrain::StartA | Terrain::StartB => Terrain::Floor,
            other => other,
        };
        let is_like_its_image = |tile| ground(tile) == ground(mirror(tile));
        let mirrored_starts = self.starts(Side::A).into_iter().map(mirror);
        self.tiles().all(is_like_its_image) && mirrored_starts.eq(self.starts(Side::B))
    }

    /// The map as text: a string for each row, with a letter for each tile.
    pub fn rows(&self) -> Vec<String> {
        let row = |cells: &[Terrain]| cells.iter().map(|cell| cell.letter()).collect();
        self.terrain.chunks(self.width).map(row).collect()
    }
}
