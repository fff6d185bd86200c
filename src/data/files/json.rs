//! JSON, with errors that name their place, and the header of the files that Duelyard saves.

use std::{fmt, path::Path};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned},
};
use serde_json::{Map, Value, error::Category};

use super::write;
use crate::{
    data::number,
    text::{Error, Result, bail},
};

const MOST_DEPTH: u32 = 64;

/// Parses JSON. An error names the field, the line and the column.
pub fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    check_depth(text)?;
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let cause = json_error(error.inner());
        match error.path().iter().len() {
            1.. if error.inner().is_data() => cause.at(error.path().to_string()),
            _ => cause,
        }
    })?;
    reader.end().map_err(|error| json_error(&error))?;
    Ok(value)
}

/// Any JSON. A field that is given twice is refused, as either could be the one meant.
pub fn parse_value(text: &str) -> Result<Value> {
    check_depth(text)?;
    serde_json::from_str(text)
        .map(|Unrepeated(value)| value)
        .map_err(|error| json_error(&error))
}

fn check_depth(text: &str) -> Result<()> {
    let (mut depth, mut line, mut is_quoted, mut bytes) = (0_u32, 1, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\n' => line += 1,
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            b'[' | b'{' if !is_quoted && depth == MOST_DEPTH => {
                bail!("line {line}: it is nested too deeply: the limit is {MOST_DEPTH} levels")
            }
            b'[' | b'{' if !is_quoted => depth += 1,
            b']' | b'}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

struct Unrepeated(Value);

impl<'de> Deserialize<'de> for Unrepeated {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(AnyValue).map(Self)
    }
}

struct AnyValue;

impl<'de> de::Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }
    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }
    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }
    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }
    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }
    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }
    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .map(|item| item.map(|Unrepeated(value)| value))
            .collect()
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some((key, Unrepeated(value))) = fields.next_entry::<String, _>()? {
            match object.entry(key) {
                serde_json::map::Entry::Vacant(entry) => _ = entry.insert(value),
                taken => {
                    return Err(de::Error::custom(format_args!(
                        "duplicate field `{}`",
                        taken.key()
                    )));
                }
            }
        }
        Ok(object.into())
    }
}

fn json_error(error: &serde_json::Error) -> Error {
    let (line, column) = (error.line(), error.column());
    match error.classify() {
        Category::Eof => Error::new(format_args!(
            "the file is cut off at line {line} column {column}"
        )),
        Category::Syntax | Category::Io => Error::new(format_args!("not valid JSON: {error}")),
        Category::Data => Error::new(error.to_string()),
    }
}

/// One of the kinds of file that Duelyard saves. Each opens with `format` and `version`.
#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    pub version: u32,
}

impl Format {
    /// Refuses a file of another kind, or one from a newer Duelyard.
    pub fn check(self, file: &Value) -> Result<()> {
        let Self {
            name,
            version: known,
        } = self;
        match file.get("format") {
            Some(found) if found == name => {}
            Some(found) => bail!("format: expected \"{name}\", found {found}"),
            None => bail!("not a {name} file: it has no \"format\" field"),
        }
        let version = file
            .get("version")
            .map(|version| version.to_string().replace('"', ""));
        match version.and_then(|version| number::parse_whole(&version, 0..=u32::MAX).ok()) {
            Some(version) if version > known => bail!(
                "version: {version} is newer than this Duelyard reads ({known}); update Duelyard"
            ),
            Some(1..) => Ok(()),
            _ => bail!("version: expected a whole number from 1 to {known}"),
        }
    }

    /// Saves `body`'s fields under this format's header.
    pub fn save(self, path: &Path, body: &impl Serialize) -> Result<()> {
        #[derive(Serialize)]
        struct Headed<'a, T> {
            format: &'static str,
            version: u32,
            #[serde(flatten)]
            body: &'a T,
        }
        let file = Headed {
            format: self.name,
            version: self.version,
            body,
        };
        let text = serde_json::to_string_pretty(&file)
            .map_err(|cause| Error::new(cause.to_string()))?
            + "\n";
        write(path, text.as_bytes())
    }
}
