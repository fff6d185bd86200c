//! A map drawn in Tiled: what each of its tiles and objects is said to be, and which cells it covers.

mod json;
mod loading;

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use bevy::{math::Affine2, prelude::*};
use serde_json::Value;
use tiled::{
    LayerType, Object, ObjectAlignment, ObjectData, ObjectShape, Orientation, Properties,
    PropertyValue, TileLayer, TileRenderSize, Tileset,
};

use super::{
    drawing::{Content, Drawing, Layer},
    meaning::Meaning,
    outline::{self, Outline},
};
use crate::text::{Result, bail};

/// Whether a file's text is a `.tmx` map.
pub fn is_in(text: &str) -> bool {
    text.trim_start().starts_with('<') && text[..text.floor_char_boundary(1000)].contains("<map")
}

/// Whether a JSON file is a `.tmj` map.
pub fn is_json(file: &Value) -> bool {
    file["layers"].is_array() && (file["type"] == "map" || file["tilewidth"].is_number())
}

/// Reads a Tiled map from `text`, which came from `path`. Also gives the tilesets and templates that were read.
pub fn read(text: &str, path: &Path) -> Result<(Drawing, Vec<PathBuf>)> {
    let (map, files) = loading::load(text, path)?;
    let (is_isometric, across) = match map.orientation {
        Orientation::Orthogonal => (false, map.tile_width),
        // An isometric map measures its objects in heights of a tile, along both axes.
        Orientation::Isometric => (true, map.tile_height),
        _ => bail!("error-map-not-squares"),
    };
    let cell = UVec2::new(across, map.tile_height).max(UVec2::ONE);
    let mut reader = Reader {
        is_isometric,
        cell: cell.as_vec2(),
        stamps: HashMap::new(),
        drawing: Drawing {
            size: UVec2::new(map.width, map.height).as_ivec2(),
            layers: Vec::new(),
            has_outside: true,
        },
    };
    for layer in map.layers() {
        reader.add(layer, Meaning::Unknown, Vec2::ZERO);
    }
    Ok((reader.drawing, files))
}

struct Reader {
    is_isometric: bool,
    /// A cell's size in pixels.
    cell: Vec2,
    /// The stamps made so far, by the tileset's address and the tile's id.
    stamps: HashMap<(*const Tileset, u32), Stamp>,
    drawing: Drawing,
}

/// What a tileset says about one of its tiles.
struct Stamp {
    meaning: Meaning,
    /// The tile's width and height in pixels.
    size: Vec2,
    /// The tile's collision shapes, scaled so that the tile is a square of 1 by 1.
    shapes: Vec<Outline>,
}

impl Reader {
    /// Adds a layer, or a group's layers. A hidden one counts too, as collision layers are often hidden.
    fn add(&mut self, layer: tiled::Layer, of_group: Meaning, offset: Vec2) {
        let meaning = of_properties(&layer.properties)
            .within(Meaning::of_name(&layer.user_type))
            .within(Meaning::of_name(&layer.name))
            .within(of_group);
        // In an isometric map an offset raises a layer, and leaves it over the same cells.
        let offset =
            offset + Vec2::new(layer.offset_x, layer.offset_y) * f32::from(!self.is_isometric);
        let mut new = Layer::new(&layer.name, Content::Marks);
        match layer.layer_type() {
            LayerType::Tiles(tiles) => self.put_tiles(&mut new, &tiles, meaning, offset),
            LayerType::Objects(objects) => {
                objects
                    .objects()
                    .for_each(|object| self.put_object(&mut new, &object, meaning, offset));
            }
            LayerType::Image(picture) => match picture.image.as_ref().map(|_| meaning) {
                None | Some(Meaning::Decoration | Meaning::Passable) => {}
                Some(Meaning::Floor) => self.drawing.has_outside = false,
                Some(_) => new.content = Content::Picture,
            },
            LayerType::Group(group) => {
                // A group called `Floor 1` is a storey, with its walls.
                let meaning = meaning.unless(Meaning::Floor);
                for inner in group.layers() {
                    self.add(inner, meaning, offset);
                }
                return;
            }
        }
        self.drawing.layers.push(new);
    }

    fn put_tiles(&mut self, layer: &mut Layer, tiles: &TileLayer, of_layer: Meaning, offset: Vec2) {
        let (size, cell_size, mut unmarked) = (self.drawing.size, self.cell, HashSet::new());
        let shift = (offset / cell_size).round().as_ivec2();
        for cell in (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y))) {
            let Some(tile) = tiles.get_tile(cell.x, cell.y) else {
                continue;
            };
            let (tileset, is_isometric) = (tile.get_tileset(), self.is_isometric);
            let stamp = self.stamp(tileset, tile.id());
            let meaning = stamp.meaning.in_layer(of_layer);
            if stamp.meaning == Meaning::Unknown {
                unmarked.insert((tile.tileset_index(), tile.id()));
            }
            let is_larger = stamp.size.cmpgt(cell_size).any()
                && tileset.tile_render_size == TileRenderSize::Tile;
            if is_larger && !is_isometric && meaning.is_wall() && !stamp.shapes.is_empty() {
                // A tall tree stands on its cell's lower left corner, and only its shapes are in the way.
                let foot = (cell + IVec2::Y).as_vec2() * cell_size + offset + offset_of(tileset);
                let drawn = match tile.flip_d {
                    true => stamp.size.yx(),
                    false => stamp.size,
                };
                let place = Affine2::from_scale(1.0 / cell_size)
                    * Affine2::from_translation(foot - drawn * Vec2::Y)
                    * Affine2::from_scale(drawn)
                    * flips([tile.flip_h, tile.flip_v, tile.flip_d]);
                layer.put([cell.saturating_add(shift)], Meaning::Decoration);
                for shape in &stamp.shapes {
                    layer.put(shape.clone().transformed(place).cells(size), meaning);
                }
            } else {
                layer.put([cell.saturating_add(shift)], meaning);
            }
        }
        let is_one_tile = unmarked.len() <= 1;
        layer.content = Content::Tiles { is_one_tile };
    }

    fn put_object(&mut self, layer: &mut Layer, object: &Object, of_layer: Meaning, offset: Vec2) {
        let (size, cell, is_isometric) = (self.drawing.size, self.cell, self.is_isometric);
        let place =
            Affine2::from_scale(1.0 / cell) * Affine2::from_translation(offset) * placing(object);
        let (own, drawn) = (of_object(object), size_of(object));
        let (meaning, shapes) = if let Some(tile) = object.get_tile() {
            let tileset = tile.get_tileset();
            let stamp = self.stamp(tileset, tile.id());
            let meaning = own.within(stamp.meaning).in_layer(of_layer);
            let drawn = Vec2::select(drawn.cmpgt(Vec2::ZERO), drawn, stamp.size);
            let corner = offset_of(tileset) - drawn * anchor(tileset.object_alignment);
            let picture = Affine2::from_translation(corner)
                * Affine2::from_scale(drawn)
                * flips([tile.flip_h, tile.flip_v, false]);
            let in_picture = |shape: Outline| shape.transformed(picture);
            let shapes = match meaning {
                // It is placed by the lowest corner of the cell that it stands on.
                _ if is_isometric => vec![Outline::point(-cell / 2.0)],
                Meaning::Start(_) => {
                    let foot = corner + drawn * Vec2::Y + drawn.min(cell) * Vec2::new(0.5, -0.5);
                    vec![Outline::point(foot)]
                }
                _ if stamp.shapes.is_empty() => vec![in_picture(Outline::rectangle(Vec2::ONE))],
                _ => stamp.shapes.iter().cloned().map(in_picture).collect(),
            };
            (meaning, shapes)
        } else {
            match (own.in_layer(of_layer), outline_of(object)) {
                (start @ Meaning::Start(_), _) => {
                    (start, vec![Outline::point(drawn.min(cell) / 2.0)])
                }
                // A point that is not said to be ground marks something else, such as an item.
                (Meaning::Unknown | Meaning::Ground | Meaning::Bulky, Some(shape))
                    if shape.corners.len() == 1 =>
                {
                    return;
                }
                (meaning, shape) => (meaning, Vec::from_iter(shape)),
            }
        };
        // A layer of objects called `Paths` holds routes, and no floor.
        let meaning = meaning.unless(Meaning::Ground);
        for shape in shapes {
            layer.put(shape.transformed(place).cells(size), meaning);
        }
    }

    fn stamp(&mut self, tileset: &Tileset, id: u32) -> &Stamp {
        let stamp = self.stamps.entry((std::ptr::from_ref(tileset), id));
        stamp.or_insert_with(|| Stamp::new(tileset, id))
    }
}

impl Stamp {
    fn new(tileset: &Tileset, id: u32) -> Self {
        let tile = tileset.get_tile(id).map(|tile| (*tile).clone());
        let tile = tile.unwrap_or_default();
        let size = match tile.image_rect.map(|part| ivec2(part.width, part.height)) {
            Some(own) if own.min_element() > 0 => own.as_vec2(),
            _ => UVec2::new(tileset.tile_width, tileset.tile_height)
                .as_vec2()
                .max(Vec2::ONE),
        };
        let objects = tile.collision.iter().flat_map(|group| group.object_data());
        let shapes = objects.filter_map(|object| {
            let shape = outline_of(object).filter(|shape| shape.corners.len() > 1)?;
            let shape = shape.transformed(Affine2::from_scale(1.0 / size) * placing(object));
            Some((of_object(object).within(Meaning::Solid), shape))
        });
        let shapes = shapes.filter(|(meaning, _)| meaning.is_wall() || *meaning == Meaning::Water);
        let (meanings, shapes): (Vec<_>, Vec<_>) = shapes.unzip();
        let meaning = of_properties(&tile.properties)
            .within(Meaning::of_name(&tile.user_type))
            .within(Meaning::strongest(meanings))
            .within(of_terrain(tileset, id))
            .within(of_properties(&tileset.properties));
        Self {
            meaning,
            size,
            shapes,
        }
    }
}

/// Wall, water or mud, if Tiled's terrain brush paints most of the tile with a terrain of such a name.
fn of_terrain(tileset: &Tileset, id: u32) -> Meaning {
    Meaning::strongest(tileset.wang_sets.iter().filter_map(|set| {
        let parts = set.wang_tiles.get(&id)?.wang_id.0.into_iter();
        // Terrains count from 1, and 0 is none.
        let terrains =
            parts.filter_map(|number| set.wang_colors.get(usize::from(number).checked_sub(1)?));
        // A set with one terrain often bears the name for both.
        let of_set = match set.wang_colors.len() {
            1 => Meaning::of_name(&set.name),
            _ => Meaning::Unknown,
        };
        let said = Vec::from_iter(terrains.map(|terrain| {
            of_properties(&terrain.properties)
                .within(Meaning::of_name(&terrain.name))
                .within(of_set)
        }));
        let is_most = |meaning: &Meaning| {
            2 * said.iter().filter(|other| *other == meaning).count() > said.len()
        };
        [Meaning::Wall, Meaning::Solid, Meaning::Water, Meaning::Mud]
            .into_iter()
            .find(is_most)
    }))
}

fn of_properties(properties: &Properties) -> Meaning {
    Meaning::strongest(properties.iter().map(|(name, value)| match value {
        PropertyValue::BoolValue(value) => Meaning::of_property(name, &value.to_string()),
        PropertyValue::IntValue(value) => Meaning::of_property(name, &value.to_string()),
        PropertyValue::FloatValue(value) => Meaning::of_property(name, &value.to_string()),
        PropertyValue::StringValue(value) => Meaning::of_property(name, value),
        PropertyValue::ClassValue { properties, .. } => of_properties(properties),
        _ => Meaning::Unknown,
    }))
}

fn of_object(object: &ObjectData) -> Meaning {
    let [class, name] = [&object.user_type, &object.name].map(|name| Meaning::of_object_name(name));
    match Meaning::strongest([class, name]) {
        start @ Meaning::Start(_) => start,
        _ => of_properties(&object.properties).within(class).within(name),
    }
}

/// An object's width and height in pixels, which are 0 for a point or a polygon.
fn size_of(object: &ObjectData) -> Vec2 {
    match object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height } => Vec2::new(width, height),
        _ => Vec2::ZERO,
    }
}

/// An object's shape, in pixels from its own position. A text has none.
fn outline_of(object: &ObjectData) -> Option<Outline> {
    let size = size_of(object);
    Some(match &object.shape {
        ObjectShape::Text { .. } => return None,
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => Outline {
            corners: points.iter().copied().map(Vec2::from).collect(),
            is_closed: matches!(object.shape, ObjectShape::Polygon { .. }),
        },
        _ if size == Vec2::ZERO => Outline::point(Vec2::ZERO),
        ObjectShape::Ellipse { .. } => Outline::rounded(size, size / 2.0),
        ObjectShape::Capsule { .. } => {
            Outline::rounded(size, Vec2::splat(size.min_element() / 2.0))
        }
        _ => Outline::rectangle(size),
    })
}

/// The transform that rotates a shape as its object is rotated, and moves it to the object's position.
fn placing(object: &ObjectData) -> Affine2 {
    let along = outline::direction(object.rotation);
    Affine2::from_cols(along, along.perp(), Vec2::new(object.x, object.y))
}

/// Mirrors a square of 1 by 1 as Tiled does: along its diagonal first, and then across and down.
fn flips([across, down, diagonal]: [bool; 3]) -> Affine2 {
    let x = if diagonal { Vec2::Y } else { Vec2::X };
    let flipped = Vec2::new(across.into(), down.into());
    Affine2::from_translation(flipped)
        * Affine2::from_scale(1.0 - 2.0 * flipped)
        * Affine2::from_cols(x, x.yx(), Vec2::ZERO)
}

/// How far a tileset's pictures are drawn from where they are put, in pixels.
fn offset_of(tileset: &Tileset) -> Vec2 {
    IVec2::new(tileset.offset_x, tileset.offset_y).as_vec2()
}

/// The point of a tile's picture that is at its object's position, as shares of its width and height.
fn anchor(alignment: ObjectAlignment) -> Vec2 {
    use ObjectAlignment::*;
    let across = match alignment {
        TopLeft | Left | BottomLeft | Unspecified => 0.0,
        Top | Center | Bottom => 0.5,
        TopRight | Right | BottomRight => 1.0,
    };
    let down = match alignment {
        TopLeft | Top | TopRight => 0.0,
        Left | Center | Right => 0.5,
        BottomLeft | Bottom | BottomRight | Unspecified => 1.0,
    };
    Vec2::new(across, down)
}
