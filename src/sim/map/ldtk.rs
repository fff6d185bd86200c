//! A level drawn in LDtk: what each of its values, tiles and entities is said to be.

mod project;

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use bevy::{math::Affine2, prelude::*};
use serde_json::Value;

use self::project::{Definitions, EntityInstance, FieldInstance, LayerInstance, Level, Project};
use super::{
    Layout,
    drawing::{self, Content, Drawing, Layer},
    meaning::Meaning,
    outline::Outline,
};
use crate::{
    data::{files, names},
    text::{At, Message, Result, bail, message},
};

/// Whether a JSON file is an LDtk project, or a level that was saved in a file of its own.
pub fn is_json(file: &Value) -> bool {
    file["__header__"]["app"] == "LDtk"
        || (file["jsonVersion"].is_string() && file["defs"].is_object())
}

/// Reads the level called `wanted`, or else the one that has the starts. `path` is where `text` came
/// from, and `json` is that text parsed. Also gives the other files that were read.
pub fn read(
    text: &str,
    json: &Value,
    path: &Path,
    wanted: Option<&str>,
) -> Result<(Drawing, Vec<PathBuf>)> {
    let Some(level) = json["identifier"].as_str() else {
        return read_project(text, path, wanted);
    };
    // LDtk saves the levels of `world.ldtk` in the folder `world`. Only the project names their values.
    let path = std::path::absolute(path).map_err(files::cannot_read)?;
    let project = path.parent().unwrap_or(&path).with_added_extension("ldtk");
    let (drawing, others) =
        files::read(&project, |text| read_project(text, &project, Some(level)))?;
    Ok((drawing, [vec![project], others].concat()))
}

fn read_project(text: &str, path: &Path, wanted: Option<&str>) -> Result<(Drawing, Vec<PathBuf>)> {
    let project: Project = files::parse_json(text).map_err(|error| {
        let json = files::parse_value(text).unwrap_or_default();
        let version = json["jsonVersion"].as_str();
        let is_older = version.is_some_and(|version| version < "1.5");
        error.with_notes(is_older.then(|| message!("advice-ldtk-project")))
    })?;
    let in_worlds = project.worlds.into_iter().flat_map(|world| world.levels);
    let mut levels = Vec::from_iter(project.levels.into_iter().chain(in_worlds));
    if let Some(wanted) = wanted {
        let known = names_of(&levels);
        levels.retain(|level| names::is_same_key(&level.identifier, wanted));
        if levels.is_empty() {
            bail!("error-ldtk-no-level", name = wanted, levels = known);
        }
    }
    let mut others = Vec::new();
    for level in &mut levels {
        if level.layer_instances.is_none() {
            let file = path.with_file_name(level.external_rel_path.as_deref().unwrap_or_default());
            *level = files::read(&file, |text| files::parse_json(text))?;
            others.push(file);
        }
    }
    let reader = Reader::new(&project.defs, project.default_grid_size);
    let with_starts = Vec::from_iter(levels.iter().filter(|level| has_start(level)));
    match (&levels[..], &with_starts[..]) {
        ([level], _) | (_, &[level]) => {
            let place = message!("place-ldtk-level", name = &level.identifier);
            Ok((reader.drawing(level).at(place)?, others))
        }
        _ => {
            let example = with_starts.first().copied().or(levels.first());
            let example = &example.ok_or(message!("error-empty-file"))?.identifier;
            let file = path.file_name().unwrap_or_default().display().to_string();
            let levels = names_of(&levels);
            bail!("error-ldtk-levels", levels, file, example)
        }
    }
}

fn names_of(levels: &[Level]) -> Message {
    drawing::quoted(levels.iter().map(|level| &*level.identifier))
}

fn layers_of(level: &Level) -> &[LayerInstance] {
    level.layer_instances.as_deref().unwrap_or_default()
}

fn has_start(level: &Level) -> bool {
    let layers = layers_of(level).iter();
    let mut entities = layers.flat_map(|layer| &layer.entity_instances);
    entities.any(|entity| matches!(of_entity(entity), Meaning::Start(_)))
}

fn of_entity(entity: &EntityInstance) -> Meaning {
    let fields = entity.field_instances.iter();
    let fields = fields.map(|FieldInstance { identifier, value }| match value {
        Value::String(text) => Meaning::of_property(identifier, text),
        Value::Bool(_) | Value::Number(_) => Meaning::of_property(identifier, &value.to_string()),
        _ => Meaning::Unknown,
    });
    let names = entity.tags.iter().chain([&entity.identifier]);
    match Meaning::strongest(names.map(|name| Meaning::of_object_name(name))) {
        start @ Meaning::Start(_) => start,
        named => Meaning::strongest(fields).within(named),
    }
}

/// LDtk writes a point as a list of two numbers.
fn point(numbers: impl IntoIterator<Item = f64>) -> Vec2 {
    let mut numbers = numbers.into_iter().map(|number| number as f32);
    Vec2::from([(); 2].map(|()| numbers.next().unwrap_or(0.0)))
}

fn pixels(numbers: &[i64]) -> Vec2 {
    point(numbers.iter().map(|&number| number as f64))
}

/// What a project says of its values and tiles.
struct Reader {
    /// The project's usual size of a cell, in pixels.
    usual_cell: i64,
    /// The name and the meaning of each IntGrid value, by its layer's id and its number.
    values: HashMap<[i64; 2], (String, Meaning)>,
    /// What each tile is tagged as, by its tileset's id and its own.
    tiles: HashMap<[i64; 2], Meaning>,
}

impl Reader {
    fn new(definitions: &Definitions, usual_cell: i64) -> Self {
        let (mut values, mut tiles) = (HashMap::new(), HashMap::new());
        let of_name = |name: &Option<String>| Meaning::of_name(name.as_deref().unwrap_or_default());
        for layer in &definitions.layers {
            let groups = layer.int_grid_values_groups.iter();
            let groups = groups.map(|group| (group.uid, of_name(&group.identifier)));
            let groups: HashMap<_, _> = groups.collect();
            for value in &layer.int_grid_values {
                let of_group = *groups.get(&value.group_uid).unwrap_or(&Meaning::Unknown);
                let meaning = of_name(&value.identifier).within(of_group);
                let name = value.identifier.clone().unwrap_or(value.value.to_string());
                values.insert([layer.uid, value.value], (name, meaning));
            }
        }
        for tileset in &definitions.tilesets {
            for tag in &tileset.enum_tags {
                let tagged = Meaning::of_name(&tag.enum_value_id);
                for &id in &tag.tile_ids {
                    let meaning = tiles.entry([tileset.uid, id]).or_insert(tagged);
                    *meaning = Meaning::strongest([*meaning, tagged]);
                }
            }
        }
        Self {
            usual_cell,
            values,
            tiles,
        }
    }

    fn drawing(&self, level: &Level) -> Result<Drawing> {
        // Layers may have cells of different sizes. The game plays on an IntGrid's cells.
        let layers = layers_of(level);
        let grids = layers.iter().filter(|layer| !layer.int_grid_csv.is_empty());
        let cell = grids
            .map(|layer| layer.grid_size)
            .min_by_key(|&size| (size != self.usual_cell, size));
        let cell = cell.unwrap_or(self.usual_cell).max(1) as f32;
        let cells = pixels(&[level.px_wid, level.px_hei]) / cell;
        let size = cells.ceil().max(Vec2::ZERO).as_ivec2();
        Layout::check_size(size.x as usize, size.y as usize)?;
        let read = |layer: &LayerInstance| {
            self.layer(layer, cell, size)
                .at(message!("place-layer", name = &layer.identifier))
        };
        Ok(Drawing {
            size,
            layers: layers.iter().rev().map(read).collect::<Result<_>>()?,
            has_outside: false,
        })
    }

    /// Reads one layer. Tiles that LDtk's auto-layer rules place are skipped, since they only dress an IntGrid.
    fn layer(&self, from: &LayerInstance, cell: f32, size: IVec2) -> Result<Layer> {
        let of_layer = Meaning::of_name(&from.identifier);
        let square = Vec2::splat(from.grid_size as f32);
        let offset = pixels(&[from.offset_x, from.offset_y]);
        let mut layer = Layer::new(&from.identifier, Content::Marks);
        let mut put = |corner: Vec2, drawn: Vec2, meaning: Meaning| {
            let place = Affine2::from_scale(Vec2::splat(1.0 / cell))
                * Affine2::from_translation(corner + offset);
            let outline = Outline::rectangle(drawn).transformed(place);
            layer.put(outline.cells(size), meaning);
        };

        let tiles = from.int_grid_csv.len();
        let expected = from.columns.saturating_mul(from.rows);
        if from.kind == "IntGrid" && tiles as i64 != expected {
            let expected = expected.to_string();
            bail!("error-map-layer-size", tiles, expected);
        }
        let values = from.int_grid_csv.iter().zip(0..);
        for (&value, place) in values.filter(|(value, _)| **value != 0) {
            let (name, own) = match self.values.get(&[from.layer_def_uid, value]) {
                Some((name, own)) => (name.clone(), *own),
                None => (value.to_string(), Meaning::Unknown),
            };
            let meaning = own.in_layer(of_layer);
            // Unlike a tile, a value is there for the game's rules, so it is never taken for decoration.
            if matches!(
                meaning,
                Meaning::Unknown | Meaning::Ground | Meaning::Bulky | Meaning::Mixed
            ) || (own == Meaning::Bulky && meaning == Meaning::Floor)
            {
                bail!("error-ldtk-value", name);
            }
            let width = from.columns.max(1);
            let corner = pixels(&[place % width, place / width]) * square;
            put(corner, square, meaning);
        }

        let mut unmarked = HashSet::new();
        for tile in &from.grid_tiles {
            let own = from.tileset.and_then(|set| self.tiles.get(&[set, tile.t]));
            let own = own.copied().unwrap_or(Meaning::Unknown);
            unmarked.extend((own == Meaning::Unknown).then_some(tile.t));
            put(pixels(&tile.px), square, own.in_layer(of_layer));
        }

        for entity in &from.entity_instances {
            let (at, drawn) = (pixels(&entity.px), pixels(&[entity.width, entity.height]));
            let pivot = point(entity.pivot.iter().copied());
            match of_entity(entity).in_layer(of_layer) {
                // Whatever its size, it starts in the cell that its pivot was put in.
                start @ Meaning::Start(_) => put(at + (0.5 - pivot) * square, Vec2::ZERO, start),
                // An entity of one cell is like a point in Tiled, and marks something else, such as an item.
                Meaning::Unknown | Meaning::Ground if drawn.cmple(square).all() => {}
                meaning => put(at - pivot * drawn, drawn, meaning),
            }
        }
        if !from.grid_tiles.is_empty() {
            let is_one_tile = unmarked.len() <= 1;
            layer.content = Content::Tiles { is_one_tile };
        }
        Ok(layer)
    }
}
