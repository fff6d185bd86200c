//! A map drawn in Tiled. A tile's class gives its ground, or else its layer's class or name does.

use std::{
    io::{Cursor, Read},
    path::Path,
};

use base64::prelude::*;
use quick_xml::events::Event;
use tiled::{Layer, LayerType, Loader, Orientation};

use super::{Layout, MOST_SIDE, Terrain};
use crate::{data::files, sim::prelude::*};

/// What each ground may be called, folded.
const WORDS: [(Terrain, &str); 6] = [
    (Terrain::Floor, "floor ground chao piso"),
    (
        Terrain::Wall,
        "wall walls collision collisions obstacles parede paredes muro muros",
    ),
    (Terrain::Water, "water agua"),
    (Terrain::Mud, "mud lama"),
    (Terrain::StartA, "a starta spawna sidea teama inicioa"),
    (Terrain::StartB, "b startb spawnb sideb teamb iniciob"),
];

pub fn is_in(text: &str) -> bool {
    text.trim_start().starts_with('<') && text[..text.floor_char_boundary(1000)].contains("<map")
}

/// `path` is where `text` came from, and so where its tilesets are.
pub fn parse(text: &str, path: &Path) -> Result<Layout> {
    check_layers(text)?;
    let read = |wanted: &Path| match wanted == path {
        true => Ok(Cursor::new(text.to_owned())),
        false => files::text(wanted).map(Cursor::new),
    };
    let map = Loader::with_reader(read)
        .load_tmx_map(path)
        .map_err(not_tiled)?;
    if !matches!(
        map.orientation,
        Orientation::Orthogonal | Orientation::Isometric
    ) {
        bail!("error-map-not-squares");
    }
    let (width, height) = (map.width as usize, map.height as usize);
    Layout::check_size(width, height)?;
    let mut canvas = Canvas {
        map: &map,
        cells: vec![None; width * height],
        layers: 0,
    };
    map.layers().for_each(|layer| canvas.paint(layer, None));
    // Where floor has been painted, a cell with no tile is outside the map.
    let has_floor = canvas.cells.contains(&Some(Terrain::Floor));
    let empty = if has_floor {
        Terrain::Wall
    } else {
        Terrain::Floor
    };
    let cells = canvas.cells.iter().map(|cell| cell.unwrap_or(empty));
    Layout::new(width, cells.collect())
        .map_err(|error| error.with_notes([message!("advice-tiled")]))
}

fn not_tiled(cause: impl std::fmt::Display) -> Error {
    message!("error-not-tiled", cause = cause.to_string()).into()
}

fn named(name: &str) -> Option<Terrain> {
    let name = names::fold(name);
    let found = WORDS
        .iter()
        .find(|(_, words)| words.split(' ').any(|word| word == name));
    found.map(|(terrain, _)| *terrain)
}

struct Canvas<'a> {
    map: &'a tiled::Map,
    cells: Vec<Option<Terrain>>,
    /// The layers of tiles so far.
    layers: usize,
}

impl Canvas<'_> {
    /// A later layer covers an earlier one. A tile that nothing names is floor in the lowest layer,
    /// and decoration above it.
    fn paint(&mut self, layer: Layer, of_group: Option<Terrain>) {
        let of_layer = named(&layer.user_type).or(named(&layer.name)).or(of_group);
        let (width, height) = (self.map.width as i32, self.map.height as i32);
        let of_tile = |tile: Option<tiled::Tile>| named(&tile?.user_type);
        match layer.layer_type() {
            LayerType::Tiles(tiles) => {
                let usual = of_layer.or((self.layers == 0).then_some(Terrain::Floor));
                for (cell, place) in self.cells.iter_mut().zip(0..) {
                    if let Some(tile) = tiles.get_tile(place % width, place / width) {
                        *cell = of_tile(tile.get_tile()).or(usual).or(*cell);
                    }
                }
                self.layers += 1;
            }
            // An object marks a start.
            LayerType::Objects(objects) => {
                for object in objects.objects() {
                    let tile = object.get_tile();
                    let own = named(&object.user_type)
                        .or(named(&object.name))
                        .or(of_tile(tile.and_then(|tile| tile.get_tile())));
                    let (across, down) = match self.map.orientation {
                        Orientation::Isometric => (self.map.tile_height, self.map.tile_height),
                        _ => (self.map.tile_width, self.map.tile_height),
                    };
                    // One that shows a tile is placed by its lower edge.
                    let lift = if tile.is_some() { 0.5 } else { 0.0 };
                    let [x, y] = [object.x / across as f32, object.y / down as f32 - lift]
                        .map(|at| at.floor() as i32);
                    if let Some(start @ (Terrain::StartA | Terrain::StartB)) = own.or(of_layer)
                        && (0..width).contains(&x)
                        && (0..height).contains(&y)
                    {
                        self.cells[(y * width + x) as usize] = Some(start);
                    }
                }
            }
            LayerType::Group(group) => group.layers().for_each(|inner| self.paint(inner, of_layer)),
            LayerType::Image(_) => {}
        }
    }
}

/// The `tiled` crate trusts each layer to have as many tiles as its size says. It would panic on
/// fewer, and unpack any number more.
fn check_layers(text: &str) -> Result<()> {
    const MOST_DEPTH: usize = 32;
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(text), 0);
    let (mut layer, mut expected) = (String::new(), 0);
    loop {
        let tag = match reader.read_event().map_err(not_tiled)? {
            Event::Start(_) if depth == MOST_DEPTH => {
                bail!("error-map-too-deep", limit = MOST_DEPTH)
            }
            Event::Start(tag) => tag,
            Event::End(_) => {
                depth -= 1;
                continue;
            }
            Event::Eof => return Ok(()),
            _ => continue,
        };
        let attribute = |name: &str| Some(tag.try_get_attribute(name).ok()??.value.into_owned());
        let length = |name: &str| {
            attribute(name)
                .and_then(|text| text.parse().ok())
                .unwrap_or(0)
        };
        match tag.name().as_ref() {
            "map" if attribute("infinite").is_some_and(|flag| flag == "1") => {
                bail!("error-map-infinite")
            }
            "map" | "layer" => {
                Layout::check_size(length("width"), length("height"))?;
                (layer, expected) = (
                    attribute("name").unwrap_or_default(),
                    length("width") * length("height"),
                );
            }
            "data" => {
                let data = reader.read_text(tag.name()).map_err(not_tiled)?;
                let tiles =
                    count_tiles(data.trim(), attribute("encoding"), attribute("compression"));
                let check = |tiles| match tiles == expected {
                    true => Ok(()),
                    false => bail!("error-map-layer-size", tiles, expected),
                };
                tiles
                    .and_then(check)
                    .at(message!("place-layer", name = &layer))?;
                continue;
            }
            _ => {}
        }
        depth += 1;
    }
}

/// Counts no further than one more than a map may have.
fn count_tiles(data: &str, encoding: Option<String>, compression: Option<String>) -> Result<usize> {
    const BYTES_A_TILE: usize = 4;
    let packed = match encoding.as_deref() {
        Some("csv") => return Ok(data.split(',').count()),
        Some("base64") => BASE64_STANDARD.decode(data).map_err(not_tiled)?,
        _ => bail!("error-map-layer-format"),
    };
    let unpacked: Box<dyn Read> = match compression.as_deref() {
        None => Box::new(&packed[..]),
        Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        Some(_) => bail!("error-map-layer-format"),
    };
    let mut limited = unpacked.take((BYTES_A_TILE * (MOST_SIDE * MOST_SIDE + 1)) as u64);
    let bytes = std::io::copy(&mut limited, &mut std::io::sink()).map_err(not_tiled)?;
    Ok(bytes as usize / BYTES_A_TILE)
}
