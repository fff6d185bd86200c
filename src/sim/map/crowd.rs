//! Which tiles have a fighter on them, and the way around those.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Battlefield, MOST_SIDE};
use crate::sim::{
    Throw, Tile,
    directions::{Directions, Step},
};

/// The occupied tiles: a bit for each, in a `u64` for each row. Coordinates wrap, as no map is wider than 64.
pub struct Crowd([u64; MOST_SIDE]);

impl Crowd {
    pub fn of(tiles: impl Iterator<Item = Tile>) -> Self {
        let mut crowd = Self([0; _]);
        tiles.for_each(|tile| crowd.set(tile, true));
        crowd
    }

    #[inline(always)]
    pub fn set(&mut self, Tile { x, y }: Tile, is_taken: bool) {
        let row = &mut self.0[y as usize % MOST_SIDE];
        let bit = 1 << (x as usize % MOST_SIDE);
        *row = if is_taken { *row | bit } else { *row & !bit };
    }

    #[inline(always)]
    pub fn has(&self, Tile { x, y }: Tile) -> bool {
        self.0[y as usize % MOST_SIDE] >> (x as usize % MOST_SIDE) & 1 == 1
    }

    /// The `steps` that lead to a free tile.
    #[inline(always)]
    pub fn free(&self, from: Tile, steps: Directions) -> Directions {
        let three = |down: i32| {
            self.0[(from.y + down) as usize % MOST_SIDE].rotate_right((from.x - 1) as u32) & 0b111
        };
        steps & !Directions::of_square(three(-1) | three(0) << 3 | three(1) << 6)
    }

    /// The quickest walk over free tiles, from `from` to one within `reach` of `target` and in its
    /// sight, without `from` itself. `throw` decides among equal walks, so that no direction is favoured.
    ///
    /// It is A*, in arrays. With a library's hash maps it took a sixth of a brawl's time.
    pub fn way_round(
        &self,
        field: &Battlefield,
        from: Tile,
        target: Tile,
        reach: u32,
        throw: Throw,
    ) -> Option<Vec<Tile>> {
        let has_arrived = |tile: Tile| tile.distance(target) <= reach && field.sees(tile, target);
        let is_room = |tile: Tile| {
            field.layout.at(tile).is_walkable() && !self.has(tile) && has_arrived(tile)
        };
        // Give up if no tile beside the target is free, which the search would cover the whole map to find.
        let mut beside = Step::ALL.into_iter().map(|step| target.after(step));
        if reach == 1 && !beside.any(is_room) {
            return None;
        }
        let least_left = |tile: Tile| match reach {
            1 => field.walk_length(tile, target).unwrap_or(0),
            _ => Battlefield::least_length(tile.distance(target).saturating_sub(reach)),
        };
        let [flip_x, flip_y] = [[1, 1], [1, -1], [-1, 1], [-1, -1]][usize::from(throw.pick(4))];
        // Of equal walks, the one that has come farthest is followed first.
        let entry = |tile: Tile, length: u32| {
            let estimate = Reverse(length + least_left(tile));
            (estimate, length, tile.x * flip_x, tile.y * flip_y)
        };

        // For each tile, the shortest walk to it so far and that walk's last step.
        let mut best = vec![(u32::MAX, Step::default()); field.area()];
        let mut frontier = BinaryHeap::with_capacity(32);
        best[field.index(from)].0 = 0;
        frontier.push(entry(from, 0));
        while let Some((_, length, x, y)) = frontier.pop() {
            let tile = Tile::new(x * flip_x, y * flip_y);
            if has_arrived(tile) {
                let back = |tile: &Tile| {
                    Some(tile.after(Step(best[field.index(*tile)].1.0.map(|along| -along))))
                };
                let tiles = std::iter::successors(Some(tile), back);
                let mut way = Vec::from_iter(tiles.take_while(|&tile| tile != from));
                way.reverse();
                return Some(way);
            } else if length > best[field.index(tile)].0 {
                continue;
            }
            for step in self.free(tile, field.exits(tile)).steps() {
                let (next, through) = (tile.after(step), length + field.length(tile, step));
                if through < best[field.index(next)].0 {
                    best[field.index(next)] = (through, step);
                    frontier.push(entry(next, through));
                }
            }
        }
        None
    }
}
