//! Handing a map, its tilesets and its templates to the `tiled` crate, once they are safe for it.

use std::{
    cell::RefCell,
    io::{Cursor, Read},
    path::{Path, PathBuf},
};

use base64::prelude::*;
use quick_xml::events::Event;

use super::json;
use crate::{
    data::files,
    sim::map::{Layout, MOST_SIDE},
    text::{At, Error, Result, bail, message},
};

/// The deepest nesting allowed, of groups within groups and of files that refer to each other.
const MOST_DEPTH: usize = 32;
/// The most tiles in a tileset. The `tiled` crate allocates for as many as a tileset says that it has.
const MOST_TILES: usize = 1 << 20;
/// Put first in each map so that every tile has a tileset. The `tiled` crate drops a tile that has none.
const BLANK_TILESET: &str =
    r#"<tileset firstgid="1" tilecount="0" columns="0" tilewidth="1" tileheight="1"></tileset>"#;

/// The map in `text`, which came from `path`, and the other files that were read for it.
pub fn load(text: &str, path: &Path) -> Result<(tiled::Map, Vec<PathBuf>)> {
    let (map, others) = (prepare(text)?, RefCell::new(Vec::<PathBuf>::new()));
    let read = |wanted: &Path| {
        if wanted == path {
            return Ok(Cursor::new(map.clone()));
        }
        let mut others = others.borrow_mut();
        // The crate keeps each file that it has finished, so it asks again only if they form a circle.
        let name = wanted.file_name();
        let recent = others.iter().rev().take(MOST_DEPTH.pow(2));
        if recent.filter(|other| other.file_name() == name).count() == MOST_DEPTH {
            let name = name.unwrap_or_default().display().to_string();
            return Err(message!("error-map-circle").at(name));
        }
        others.push(wanted.to_owned());
        files::read(wanted, prepare).map(Cursor::new)
    };
    let map = tiled::Loader::with_reader(read)
        .load_tmx_map(path)
        .map_err(|error| match error {
            tiled::Error::ResourceLoadingError { err, .. } => err
                .downcast()
                .map_or_else(not_tiled, |ours: Box<Error>| *ours),
            other => not_tiled(other),
        })?;
    Layout::check_size(map.width as usize, map.height as usize)?;
    Ok((map, others.take()))
}

fn not_tiled(cause: impl std::fmt::Display) -> Error {
    message!("error-not-tiled", cause = cause.to_string()).into()
}

/// Converts any of Tiled's files, JSON or XML, into checked XML.
fn prepare(text: &str) -> Result<String> {
    match text.trim_start().starts_with('{') {
        true => checked(&json::to_xml(&files::parse_value(text)?)),
        false => checked(text),
    }
}

/// Checks and patches XML for the `tiled` crate, which trusts each layer to have as many tiles as its size
/// says. It would panic on fewer, and unpack any number more.
fn checked(xml: &str) -> Result<String> {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(xml), 0);
    reader.config_mut().expand_empty_elements = true;
    let (mut layer, mut edits) = (None, Vec::new());
    loop {
        let start = reader.buffer_position() as usize;
        let tag = match reader.read_event().map_err(not_tiled)? {
            Event::Start(_) if depth == MOST_DEPTH => {
                bail!("error-map-too-deep", limit = MOST_DEPTH)
            }
            Event::Start(tag) => tag,
            Event::End(tag) => {
                layer.take_if(|_| tag.name().as_ref() == "layer");
                depth -= 1;
                continue;
            }
            Event::Eof => return files::spliced(xml, edits).ok_or_else(|| not_tiled("UTF-8")),
            _ => continue,
        };
        let attribute = |name: &str| Some(tag.try_get_attribute(name).ok()??.value.into_owned());
        let number = |name: &str| attribute(name).map_or(0, |text| text.parse().unwrap_or(0));
        match (tag.name().as_ref(), &layer) {
            ("map", _) if attribute("infinite").is_some_and(|flag| flag == "1") => {
                bail!("error-map-infinite")
            }
            ("map", _) => {
                Layout::check_size(number("width"), number("height"))?;
                let end = reader.buffer_position() as usize;
                edits.push((end..end, BLANK_TILESET.to_owned()));
            }
            // The crate would take the closing tag of a reference for the end of the map.
            ("tileset", _) if attribute("source").is_some() => {
                reader.read_to_end(tag.name()).map_err(not_tiled)?;
                let end = reader.buffer_position() as usize;
                edits.push((start..end, format!("<{}/>", &*tag)));
                continue;
            }
            ("tileset", _) if number("tilecount") > MOST_TILES => {
                bail!("error-map-tileset-too-large", limit = MOST_TILES)
            }
            // Older releases of Tiled leave these figures out, and the crate demands them.
            (name @ ("tileset" | "image"), _) => {
                let demanded = match name {
                    "image" => ["width", "height"],
                    _ => ["tilecount", "columns"],
                };
                let missing = demanded.iter().filter(|key| attribute(key).is_none());
                let added = missing.map(|key| format!(" {key}=\"0\"")).collect();
                let after_name = start + 1 + name.len();
                edits.push((after_name..after_name, added));
            }
            // The crate refuses a colour that has been left empty.
            ("property", _) if attribute("type").is_some_and(|kind| kind == "color") => {
                reader.read_to_end(tag.name()).map_err(not_tiled)?;
                edits.push((start..reader.buffer_position() as usize, String::new()));
                continue;
            }
            ("layer", _) => {
                let (width, height) = (number("width"), number("height"));
                Layout::check_size(width, height)?;
                layer = Some((attribute("name").unwrap_or_default(), width * height));
            }
            ("data", Some((name, expected))) => {
                let data = reader.read_text(tag.name()).map_err(not_tiled)?;
                let tiles =
                    count_tiles(data.trim(), attribute("encoding"), attribute("compression"));
                let check = |tiles| match tiles == *expected {
                    true => Ok(()),
                    false => bail!("error-map-layer-size", tiles, expected = *expected),
                };
                tiles.and_then(check).at(message!("place-layer", name))?;
                continue;
            }
            _ => {}
        }
        depth += 1;
    }
}

/// Counts the tiles in a layer's data. It unpacks at most one more than a map may have.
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
