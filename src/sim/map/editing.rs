//! The map painter's edits. Each returns a new map, or the reason why the result is not a valid one.

use super::{Layout, Terrain};
use crate::{
    sim::{Side, Sides, Tile},
    text::Result,
};

impl Layout {
    /// The floor of [`Self::square`] with a wall around it, and a mark for each side.
    pub fn walled_square(radius: u32, marks: Sides<Tile>) -> Self {
        Self::square(radius + 1).filled(|tile| {
            match Side::BOTH.into_iter().find(|&side| marks[side] == tile) {
                Some(side) => Terrain::start_of(side),
                None if tile.distance(Tile::new(0, 0)) > radius => Terrain::Wall,
                None => Terrain::Floor,
            }
        })
    }

    /// A copy with `tiles` painted. `is_mirrored` also paints each one's mirror image, with the starts swapped.
    pub fn painted(
        &self,
        tiles: impl Iterator<Item = Tile>,
        terrain: Terrain,
        is_mirrored: bool,
    ) -> Result<Self> {
        let (mut cells, [width, _]) = (self.terrain().to_vec(), self.size());
        let opposite = match terrain {
            Terrain::StartA => Terrain::StartB,
            Terrain::StartB => Terrain::StartA,
            ground => ground,
        };
        for tile in tiles.filter(|&tile| self.contains(tile)) {
            let [column, row] = self.cell(tile);
            if is_mirrored {
                cells[row * width + width - 1 - column] = opposite;
            }
            cells[row * width + column] = terrain;
        }
        Self::new(width, cells)
    }

    /// A resized copy. Columns and rows come and go in the middle, so that the edges and the starts stay.
    /// A new tile is wall if the tiles on both sides of it are, and otherwise floor.
    pub fn resized(&self, size: [usize; 2]) -> Result<Self> {
        // The old places that a new one comes from: one, or the two that it lies between.
        let sources = |axis: usize, place: usize| {
            let (old, new) = (self.size()[axis], size[axis]);
            match old.min(new) / 2 {
                kept if place < kept => [place; 2],
                kept if new - place <= old.min(new) - kept => [old - (new - place); 2],
                kept => [kept.saturating_sub(1), kept],
            }
        };
        let old = self.terrain();
        let cell = |(column, row): (usize, usize)| {
            let ([left, right], [above, below]) = (sources(0, column), sources(1, row));
            match [(left, above), (right, below)].map(|(x, y)| old[y * self.size()[0] + x]) {
                [same, _] if left == right && above == below => same,
                [Terrain::Wall, Terrain::Wall] => Terrain::Wall,
                _ => Terrain::Floor,
            }
        };
        let cells = (0..size[1]).flat_map(|row| (0..size[0]).map(move |column| (column, row)));
        Self::new(size[0], cells.map(cell).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::{super::tests::layout, *};
    use crate::sim::Tile;

    #[test]
    fn mirrored_paint_gives_the_other_side_the_same() {
        let paint = |terrain| {
            layout("A...B/.....")
                .painted([Tile::new(1, 1)].into_iter(), terrain, true)
                .unwrap()
                .rows()
        };
        assert_eq!(paint(Terrain::Mud), ["A...B", ".,.,."]);
        assert_eq!(paint(Terrain::StartA), ["A...B", ".A.B."]);
    }

    #[test]
    fn resizing_keeps_the_edges() {
        let resized = |size| layout("######/#A,,B#/######").resized(size).unwrap().rows();
        assert_eq!(
            resized([8, 4]),
            ["########", "#......#", "#A,..,B#", "########"]
        );
        assert_eq!(resized([4, 3]), ["####", "#AB#", "####"]);
    }
}
