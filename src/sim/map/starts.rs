//! Where each member of two teams starts.

use std::cmp::Reverse;

use super::Layout;
use crate::{
    sim::{Side, Sides, Tile},
    text::{Result, bail, message},
};

/// For each member of each team, the tile that its fighter string starts it on, if any.
pub type ChosenStarts = Sides<Vec<Option<Tile>>>;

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

    /// Moves members from their `usual` starting tiles to those `chosen` for them. Chosen tiles are taken
    /// first, and then usual ones. Whoever finds its tile taken or blocked gets the nearest free one.
    pub fn with_chosen_starts(
        &self,
        mut usual: Sides<Vec<Tile>>,
        chosen: &ChosenStarts,
    ) -> Result<Sides<Vec<Tile>>> {
        if chosen.iter().flatten().all(Option::is_none) {
            return Ok(usual);
        }
        if let Some(tile) = chosen
            .iter()
            .flatten()
            .flatten()
            .find(|&&tile| !self.contains(tile))
        {
            let [width, height] = self.size();
            bail!(
                "error-start-outside",
                tile = tile.to_string(),
                width,
                height
            );
        }
        let members = |side: Side| (0..usual[side].len()).map(move |place| (side, place));
        let mut waiting = Vec::from_iter(Side::BOTH.into_iter().flat_map(members));
        waiting.sort_by_key(|&(side, place)| (chosen[side][place].is_none(), place));
        let mut is_free = Vec::from_iter(self.terrain().iter().map(|one| one.is_walkable()));
        waiting.retain(|&(side, place)| {
            let tile = chosen[side][place].unwrap_or(usual[side][place]);
            usual[side][place] = tile;
            !std::mem::take(&mut is_free[self.index(tile)])
        });
        for (side, place) in waiting {
            let wanted = usual[side][place];
            let nearness = |tile: &Tile| {
                let (across, down) = (tile.x - wanted.x, tile.y - wanted.y);
                (
                    across * across + down * down,
                    across.abs(),
                    [across, -across][side],
                )
            };
            let free = self.tiles().filter(|&tile| is_free[self.index(tile)]);
            let tile = free
                .min_by_key(nearness)
                .expect("each member has a usual tile");
            (usual[side][place], is_free[self.index(tile)]) = (tile, false);
        }
        Ok(usual)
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

    #[test]
    fn a_chosen_start_goes_first_and_whoever_it_displaces_takes_the_nearest_tile() {
        let map = crate::sim::Map::parse("A.~.B").unwrap();
        let (layout, at) = (map.layout().unwrap(), |x| crate::sim::Tile::new(x, 0));
        let starts = |chosen| layout.with_chosen_starts([vec![at(0)], vec![at(4)]], &chosen);
        assert_eq!(
            starts([vec![Some(at(4))], vec![None]]).unwrap(),
            [[at(4)], [at(3)]]
        );
        // Each side steps off the water toward its own end.
        assert_eq!(
            starts([vec![Some(at(2))], vec![Some(at(2))]]).unwrap(),
            [[at(1)], [at(3)]]
        );
        assert!(starts([vec![Some(at(5))], vec![None]]).is_err());
    }
}
