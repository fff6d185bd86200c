//! Which tiles have a fighter on them, and the way around those.

use pathfinding::directed::astar::astar;

use super::{Battlefield, Layout, MOST_SIDE};
use crate::sim::{
    Throw,
    directions::{Directions, Step},
    prelude::*,
};

/// A bit for each tile, in a word for each row.
pub struct Crowd([u64; MOST_SIDE]);

impl Crowd {
    pub fn of(layout: &Layout, tiles: impl Iterator<Item = Tile>) -> Self {
        let mut crowd = Self([0; _]);
        tiles.for_each(|tile| crowd.set(layout, tile, true));
        crowd
    }

    #[inline]
    pub fn set(&mut self, layout: &Layout, tile: Tile, is_taken: bool) {
        let [column, row] = layout.cell(tile).map(|at| at % MOST_SIDE);
        self.0[row] = self.0[row] & !(1 << column) | u64::from(is_taken) << column;
    }

    #[inline]
    pub fn has(&self, layout: &Layout, tile: Tile) -> bool {
        let [column, row] = layout.cell(tile).map(|at| at % MOST_SIDE);
        self.0[row] >> column & 1 == 1
    }

    /// Those of `steps` that lead to a free tile.
    #[inline]
    pub fn free(&self, layout: &Layout, from: Tile, steps: Directions) -> Directions {
        steps.filter(|step| !self.has(layout, from.after(step)))
    }

    /// The quickest walk over free tiles, from `from` to one within `reach` of `target` and in its
    /// sight. `throw` decides among equal walks, so that no direction is favoured.
    pub fn way_round(
        &self,
        field: &Battlefield,
        from: Tile,
        target: Tile,
        reach: u32,
        throw: Throw,
    ) -> Option<Vec<Tile>> {
        let layout = &*field.layout;
        let has_arrived = |tile: &Tile| tile.distance(target) <= reach && field.sees(*tile, target);
        let is_room = |tile: Tile| {
            layout.at(tile).is_walkable() && !self.has(layout, tile) && has_arrived(&tile)
        };
        // Otherwise the search would cover the whole map to find that out.
        if reach == 1
            && !Step::ALL
                .into_iter()
                .any(|step| is_room(target.after(step)))
        {
            return None;
        }
        let mirror = [[1, 1], [1, -1], [-1, 1], [-1, -1]][usize::from(throw.pick(4))];
        let steps = Step::ALL.map(|Step([x, y])| Step([x * mirror[0], y * mirror[1]]));
        let next = |&tile: &Tile| {
            let free = self.free(layout, tile, field.exits(tile));
            let open = steps.into_iter().filter(move |&step| free.contains(step));
            open.map(move |step| (tile.after(step), field.length(tile, step)))
        };
        let least_left = |&tile: &Tile| match reach {
            1 => field.walk_length(tile, target).unwrap_or(0),
            _ => 0,
        };
        Some(astar(&from, next, least_left, has_arrived)?.0)
    }
}
