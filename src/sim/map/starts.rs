//! Where each member of two teams starts.

use std::cmp::Reverse;

use super::Layout;
use crate::{
    sim::{Side, Sides, Tile},
    text::{Result, message},
};

impl Layout {
    /// Each member's starting tile. A team takes its `marks` in order, and then the nearest free tiles, on
    /// its own half before the other. The sides take turns to pick those, beginning with `first`.
    pub fn starting_tiles(
        &self,
        marks: &Sides<Vec<Tile>>,
        sizes: Sides<usize>,
        first: Side,
    ) -> Result<Sides<Vec<Tile>>> {
        let mut teams =
            Side::each(|side| Vec::from_iter(marks[side].iter().copied().take(sizes[side])));
        if teams.each_ref().map(Vec::len) == sizes {
            return Ok(teams);
        }
        let steps = marks.each_ref().map(|marks| self.steps_from(marks));
        let mut choices = Side::each(|side| {
            let rank = |tile: Tile| {
                let own = steps[side][self.index(tile)]?;
                let foes = steps[side.other()][self.index(tile)].unwrap_or(u32::MAX);
                let across = [tile.x, -tile.x][side];
                Some((foes <= own, own, Reverse(foes), tile.y, across))
            };
            let mut tiles = Vec::from_iter(self.tiles().filter(|&tile| rank(tile).is_some()));
            tiles.sort_by_key(|&tile| rank(tile));
            tiles.into_iter()
        });
        for place in 0..sizes[Side::A].max(sizes[Side::B]) {
            for side in [first, first.other()] {
                if place == teams[side].len() && place < sizes[side] {
                    let free =
                        choices[side].find(|tile| teams.iter().all(|team| !team.contains(tile)));
                    let full = || {
                        message!("error-map-full", side = side.letter(), count = sizes[side])
                            .at(super::KEY)
                    };
                    teams[side].push(free.ok_or_else(full)?);
                }
            }
        }
        Ok(teams)
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::layout;
    use crate::{
        sim::{Side, Sides},
        text::Result,
    };

    fn starts(rows: &str, sizes: Sides<usize>) -> Result<Sides<Vec<[i32; 2]>>> {
        let layout = layout(rows);
        let teams =
            layout.starting_tiles(&Side::each(|side| layout.starts(side)), sizes, Side::A)?;
        Ok(teams.map(|team| team.into_iter().map(Into::into).collect()))
    }

    #[test]
    fn members_take_the_marks_in_reading_order_and_then_the_nearest_free_tiles() {
        let [a, b] = starts(".A...B./A#...#B", [4, 1]).unwrap();
        assert_eq!((a, b), (vec![[1, 0], [0, 1], [0, 0], [2, 0]], vec![[5, 0]]));
    }

    #[test]
    fn teams_that_do_not_fit_are_refused() {
        assert!(starts("A.~.B", [2, 2]).is_ok());
        assert!(starts("A.~.B", [3, 1]).unwrap_err().is("error-map-full"));
    }
}
