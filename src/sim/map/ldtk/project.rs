//! The parts of an LDtk project's JSON that bear on the ground. Sizes and positions are in pixels.

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Project {
    pub default_grid_size: i64,
    pub defs: Definitions,
    pub levels: Vec<Level>,
    pub worlds: Vec<World>,
}

#[derive(Deserialize)]
pub struct World {
    pub levels: Vec<Level>,
}

#[derive(Deserialize)]
pub struct Definitions {
    pub layers: Vec<LayerDefinition>,
    pub tilesets: Vec<TilesetDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LayerDefinition {
    pub uid: i64,
    pub int_grid_values: Vec<IntGridValueDefinition>,
    pub int_grid_values_groups: Vec<IntGridValueGroupDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct IntGridValueDefinition {
    pub value: i64,
    pub identifier: Option<String>,
    pub group_uid: i64,
}

#[derive(Deserialize)]
pub struct IntGridValueGroupDefinition {
    pub uid: i64,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TilesetDefinition {
    pub uid: i64,
    pub enum_tags: Vec<EnumTagValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EnumTagValue {
    pub enum_value_id: String,
    pub tile_ids: Vec<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    pub identifier: String,
    pub px_wid: i64,
    pub px_hei: i64,
    /// The layers from the top down, or `None` if the level is in the file at `external_rel_path`.
    pub layer_instances: Option<Vec<LayerInstance>>,
    pub external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LayerInstance {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: i64,
    #[serde(rename = "__cHei")]
    pub rows: i64,
    #[serde(rename = "__gridSize")]
    pub grid_size: i64,
    #[serde(rename = "__pxTotalOffsetX")]
    pub offset_x: i64,
    #[serde(rename = "__pxTotalOffsetY")]
    pub offset_y: i64,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: i64,
    pub int_grid_csv: Vec<i64>,
    pub grid_tiles: Vec<TileInstance>,
    pub entity_instances: Vec<EntityInstance>,
}

#[derive(Deserialize)]
pub struct TileInstance {
    /// The tile's id in its tileset.
    pub t: i64,
    pub px: Vec<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EntityInstance {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__tags")]
    pub tags: Vec<String>,
    /// The point of the entity that is at `px`, as shares of its width and height.
    #[serde(rename = "__pivot")]
    pub pivot: Vec<f64>,
    pub px: Vec<i64>,
    pub width: i64,
    pub height: i64,
    pub field_instances: Vec<FieldInstance>,
}

#[derive(Deserialize)]
pub struct FieldInstance {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__value", default)]
    pub value: Value,
}
