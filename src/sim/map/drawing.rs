//! A map in layers, as an editor such as Tiled has it, and how those layers decide each tile's terrain.

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    Layout, Terrain,
    meaning::Meaning::{self, *},
};
use crate::text::{Error, Message, Result, message};

/// The most layers that an error lists by name.
const MOST_NAMED: usize = 12;

pub struct Drawing {
    /// The width and height in cells, already checked by [`Layout::check_size`].
    pub size: IVec2,
    /// The layers, from the lowest up.
    pub layers: Vec<Layer>,
    /// Whether a cell with no tile is wall, in a map that has floor tiles.
    pub has_outside: bool,
}

pub struct Layer {
    name: String,
    pub content: Content,
    cells: HashMap<IVec2, Meaning>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// A layer of tiles. `is_one_tile` is whether all its tiles of unknown meaning are the same tile.
    Tiles { is_one_tile: bool },
    /// Objects and the like. The player does not see them, so they count above all tiles.
    Marks,
    /// One picture, which cannot be read.
    Picture,
}

impl Layer {
    pub fn new(name: &str, content: Content) -> Self {
        Self {
            name: name.to_owned(),
            content,
            cells: HashMap::new(),
        }
    }

    /// Gives these cells a meaning. Where things overlap, a start counts first, and then a wall.
    pub fn put(&mut self, cells: impl IntoIterator<Item = IVec2>, meaning: Meaning) {
        let weight = |meaning| match meaning {
            Start(_) => 3,
            Wall | Solid => 2,
            Water | Mud | Floor => 1,
            _ => 0,
        };
        for cell in cells {
            let old = self.cells.entry(cell).or_insert(meaning);
            if weight(meaning) >= weight(*old) {
                *old = meaning;
            }
        }
    }

    fn has(&self, is_it: impl Fn(Meaning) -> bool) -> bool {
        self.cells.values().copied().any(is_it)
    }

    fn has_tiles(&self) -> bool {
        matches!(self.content, Content::Tiles { .. })
    }
}

impl Drawing {
    /// Flattens the layers. Refuses a map whose walls are unclear, or on which no fight can be played.
    pub fn layout(mut self) -> Result<Layout> {
        let size = self.size;
        let is_inside = |cell: IVec2| cell.cmpge(IVec2::ZERO).all() && cell.cmplt(size).all();
        for layer in &mut self.layers {
            layer.cells.retain(|&cell, _| is_inside(cell));
        }
        self.layers
            .sort_by_key(|layer| layer.content == Content::Marks);
        let (ground, starts) = (self.ground(), self.starts());
        let unclear = self.unclear_layers(&ground, &starts);
        if !unclear.is_empty() {
            let error = Error::from(message!("error-map-unclear", layers = listed(unclear)));
            let advice = [
                message!("advice-map-walls"),
                message!("advice-map-no-walls"),
            ];
            return Err(error.with_notes(advice));
        }
        let empty = match self.is_empty_outside() {
            true => Terrain::Wall,
            false => Terrain::Floor,
        };
        let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y)));
        let terrain = cells.map(|cell| *starts.get(&cell).or(ground.get(&cell)).unwrap_or(&empty));
        Layout::new(size.x as usize, terrain.collect()).map_err(|error| {
            let walls = self.layers_where(|layer| layer.has(Meaning::is_wall));
            let advice = match error.is("error-map-without-start") {
                true => Some(message!("advice-map-starts")),
                false => (!walls.is_empty())
                    .then(|| message!("advice-map-wall-layers", layers = listed(walls))),
            };
            error.with_notes(advice)
        })
    }

    /// Each cell's terrain. Higher layers cover lower ones, as a bridge covers water, but a wall stays.
    fn ground(&self) -> HashMap<IVec2, Terrain> {
        let mut ground = HashMap::new();
        for layer in &self.layers {
            for (&cell, meaning) in &layer.cells {
                let below = ground.get(&cell).copied();
                let terrain = match meaning {
                    _ if below == Some(Terrain::Wall) => continue,
                    Wall | Solid => Terrain::Wall,
                    Water => Terrain::Water,
                    Mud => Terrain::Mud,
                    Floor | Ground => Terrain::Floor,
                    _ if layer.has_tiles() => below.unwrap_or(Terrain::Floor),
                    _ => continue,
                };
                ground.insert(cell, terrain);
            }
        }
        ground
    }

    fn starts(&self) -> HashMap<IVec2, Terrain> {
        let cells = self.layers.iter().flat_map(|layer| &layer.cells);
        let starts = cells.filter_map(|(&cell, meaning)| match meaning {
            Start(side) => Some((cell, Terrain::start_of(*side))),
            _ => None,
        });
        starts.collect()
    }

    /// The lowest layer with tiles that are not walls. It is taken for the floor, whatever its name.
    fn base(&self) -> Option<&Layer> {
        self.layers
            .iter()
            .find(|layer| layer.has_tiles() && layer.has(|meaning| !meaning.is_wall()))
    }

    /// Whether the floor is drawn with tiles, so that a cell without one is outside the map.
    fn is_empty_outside(&self) -> bool {
        // A `Path` over the walls is a patch of the floor, and not all of it.
        let is_floor = |(place, layer): (usize, &Layer)| {
            layer.has(|meaning| meaning == Floor || (meaning == Ground && place == 0))
        };
        let tiled = self.layers.iter().filter(|layer| layer.has_tiles());
        let has_unnamed = |base: &Layer| base.has(|meaning| matches!(meaning, Unknown | Passable));
        self.has_outside
            && (tiled.enumerate().any(is_floor) || self.base().is_some_and(has_unnamed))
    }

    /// The layers that might change the ground, and do not say how.
    fn unclear_layers(
        &self,
        ground: &HashMap<IVec2, Terrain>,
        starts: &HashMap<IVec2, Terrain>,
    ) -> Vec<&Layer> {
        let is = |cell: &IVec2, terrain| ground.get(cell) == Some(&terrain);
        if !ground.values().any(|&terrain| terrain == Terrain::Wall) {
            let unmarked = self.layers_where(|layer| {
                layer.content == Content::Picture
                    || layer.has(|meaning| matches!(meaning, Ground | Bulky | Mixed | Unknown))
            });
            if !unmarked.iter().all(|layer| self.is_bare_floor(layer)) {
                return unmarked;
            }
        }
        self.layers_where(|layer| {
            let is_unmarked_bulk = layer.has(|meaning| meaning == Bulky)
                && !layer.cells.keys().any(|cell| is(cell, Terrain::Wall));
            is_unmarked_bulk
                || layer.cells.iter().any(|(cell, meaning)| match meaning {
                    Mixed => !is(cell, Terrain::Wall),
                    // Tiles between the water and a start are likelier an island than decoration.
                    Unknown => {
                        layer.has_tiles() && starts.contains_key(cell) && is(cell, Terrain::Water)
                    }
                    _ => false,
                })
        })
    }

    /// Whether a layer is the lowest, and is one tile over and over, which cannot be both floor and wall.
    fn is_bare_floor(&self, layer: &Layer) -> bool {
        let is_full = layer.cells.len() == self.size.element_product() as usize;
        self.base().is_some_and(|base| std::ptr::eq(base, layer))
            && layer.content == Content::Tiles { is_one_tile: true }
            && (is_full || layer.has(|meaning| meaning == Ground))
    }

    fn layers_where(&self, is_it: impl Fn(&Layer) -> bool) -> Vec<&Layer> {
        self.layers.iter().filter(|layer| is_it(layer)).collect()
    }
}

fn listed(layers: Vec<&Layer>) -> Message {
    quoted(layers.iter().map(|layer| &*layer.name))
}

/// The first few names, each in quotes.
pub fn quoted<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> Message {
    let count = names.len().saturating_sub(MOST_NAMED);
    let more = (count > 0).then(|| message!("and-more-rows", count));
    let shown = names
        .take(MOST_NAMED)
        .map(|name| Message::from(format!("\"{name}\"")));
    Message::join(shown.chain(more), ", ")
}
