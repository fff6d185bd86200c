//! Whether one tile can be seen from another.

use super::{Layout, Terrain};
use crate::sim::grid::Tile;

impl Layout {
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
}
