//! Tiled's JSON written as its XML. The `tiled` crate reads only XML, and the two forms have the same
//! parts, so a map, a tileset and a template may each be in either. What cannot change the ground is
//! left out.

use itertools::Itertools;
use quick_xml::escape::escape;
use serde_json::{Value, json};

/// The fields that are attributes of the same name in XML.
const ATTRIBUTES: &str = "name id gid firstgid source template orientation infinite x y width height rotation \
    offsetx offsety tilewidth tileheight objectalignment tilerendersize";

pub fn to_xml(file: &Value) -> String {
    if file["layers"].is_array() {
        let inside = each(&file["tilesets"], tileset) + &each(&file["layers"], layer);
        element("map", file, r#"version="1""#, inside)
    } else if file["object"].is_object() {
        let tileset = file.get("tileset").map(tileset).unwrap_or_default();
        format!("<template>{tileset}{}</template>", object(&file["object"]))
    } else {
        tileset(file)
    }
}

fn each(list: &Value, write: impl Fn(&Value) -> String) -> String {
    list.as_array().into_iter().flatten().map(write).collect()
}

/// A value as the text of an attribute.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => escape(text).into_owned(),
        Value::Bool(flag) => u8::from(*flag).to_string(),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        _ => String::new(),
    }
}

/// An XML element with the attributes and properties of `part`, the extra attributes `more`, and `inside`.
fn element(tag: &str, part: &Value, more: &str, inside: String) -> String {
    let attribute = |key: &str| Some(format!("{key}=\"{}\" ", text(part.get(key)?)));
    let attributes = String::from_iter(ATTRIBUTES.split_whitespace().filter_map(attribute));
    // Only for a tile and an object is `type` the class, as in all releases of Tiled but 1.9.
    let is_type_the_class = matches!(tag, "tile" | "object");
    let class = part
        .get("class")
        .or(part.get("type").filter(|_| is_type_the_class));
    let class = class.map_or(String::new(), |class| format!("type=\"{}\"", text(class)));
    let properties = properties(&part["properties"]);
    format!("<{tag} {attributes}{class} {more}>{properties}{inside}</{tag}>")
}

/// Properties as XML. In JSON they are a list, but an object within a class and before Tiled 1.2.
fn properties(all: &Value) -> String {
    let property = |name: &Value, value: &Value| {
        let (kind, inside) = match value {
            Value::Object(_) => ("class", properties(value)),
            _ => ("string", String::new()),
        };
        let (name, value) = (text(name), text(value));
        format!(r#"<property name="{name}" type="{kind}" value="{value}">{inside}</property>"#)
    };
    let inside = match all {
        Value::Object(all) => all
            .iter()
            .map(|(name, value)| property(&json!(name), value))
            .collect(),
        // A colour, a file or a link to an object says nothing of the ground.
        _ => each(all, |one| match one["type"].as_str() {
            Some("color" | "file" | "object" | "list") => String::new(),
            _ => property(&one["name"], &one["value"]),
        }),
    };
    format!("<properties>{inside}</properties>")
}

fn layer(layer: &Value) -> String {
    let (tag, inside) = match layer["type"].as_str() {
        Some("group") => ("group", each(&layer["layers"], self::layer)),
        Some("objectgroup") => ("objectgroup", each(&layer["objects"], object)),
        Some("imagelayer") => ("imagelayer", image(layer)),
        _ => ("layer", data(layer)),
    };
    element(tag, layer, "", inside)
}

fn data(layer: &Value) -> String {
    if let Value::Array(tiles) = &layer["data"] {
        let tiles = tiles.iter().map(text).join(",");
        return format!(r#"<data encoding="csv">{tiles}</data>"#);
    }
    let packed = text(&layer["data"]);
    match text(&layer["compression"]).as_str() {
        "" => format!(r#"<data encoding="base64">{packed}</data>"#),
        method => format!(r#"<data encoding="base64" compression="{method}">{packed}</data>"#),
    }
}

fn image(part: &Value) -> String {
    let [width, height] = ["imagewidth", "imageheight"].map(|key| part[key].as_u64().unwrap_or(0));
    match text(&part["image"]).is_empty() {
        true => String::new(),
        false => format!(r#"<image source="image" width="{width}" height="{height}"/>"#),
    }
}

fn object(object: &Value) -> String {
    let shape = |kind: &str| match &object[kind] {
        Value::Array(points) => {
            let point = |point: &Value| format!("{},{}", text(&point["x"]), text(&point["y"]));
            let points = points.iter().map(point).join(" ");
            format!(r#"<{kind} points="{points}"/>"#)
        }
        Value::Bool(true) | Value::Object(_) => format!("<{kind}>-</{kind}>"),
        _ => String::new(),
    };
    let shapes = ["ellipse", "capsule", "point", "polygon", "polyline", "text"].map(shape);
    element("object", object, "", shapes.concat())
}

fn tileset(tileset: &Value) -> String {
    let tile = |tile: &Value| {
        let inside = image(tile) + &tile.get("objectgroup").map(shapes).unwrap_or_default();
        element("tile", tile, "", inside)
    };
    let offset = |offset| element("tileoffset", offset, "", String::new());
    let offset = tileset.get("tileoffset").map(offset).unwrap_or_default();
    let tiles = each(&tileset["tiles"], tile) + &each(&older_tiles(tileset), tile);
    let sets = each(&tileset["wangsets"], terrains);
    let inside = format!("{offset}{tiles}<wangsets>{sets}</wangsets>");
    element("tileset", tileset, r#"tilecount="0" columns="0""#, inside)
}

fn terrains(set: &Value) -> String {
    let demanded = r##"color="#000000" tile="-1" probability="1""##;
    let terrain = |terrain: &Value| element("wangcolor", terrain, demanded, String::new());
    let tile = |tile: &Value| {
        let parts = each(&tile["wangid"], |part| text(part) + ",");
        let (id, parts) = (text(&tile["tileid"]), parts.trim_end_matches(','));
        format!(r#"<wangtile tileid="{id}" wangid="{parts}"/>"#)
    };
    let inside = each(&set["colors"], terrain) + &each(&set["wangtiles"], tile);
    let name = text(&set["name"]);
    format!(r#"<wangset name="{name}" type="mixed" tile="-1">{inside}</wangset>"#)
}

fn shapes(group: &Value) -> String {
    let objects = each(&group["objects"], object);
    format!("<objectgroup>{objects}</objectgroup>")
}

/// Lists the tiles of a tileset from before Tiled 1.2, which kept them and their properties in objects by id.
fn older_tiles(tileset: &Value) -> Value {
    let [tiles, properties] = ["tiles", "tileproperties"].map(|key| &tileset[key]);
    let objects = [tiles, properties].into_iter().filter_map(Value::as_object);
    let tile = |id: &String| {
        let mut tile = tiles[id].as_object().cloned().unwrap_or_default();
        tile.insert("id".into(), json!(id));
        tile.insert("properties".into(), properties[id].clone());
        Value::Object(tile)
    };
    objects.flat_map(|all| all.keys()).map(tile).collect()
}
