//! JSON, with errors that name their place, and the header of the files that Duelyard saves.

use std::{fmt, io};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeSeed},
};
use serde_json::{Map, Value, error::Category};

use super::{Destination, Kind, MOST_BYTES, decode};
use crate::{
    data::number,
    text::{Error, Result, bail, message},
};

/// As deep as `serde_json` reads.
const MOST_DEPTH: u32 = 127;

/// Parses JSON. An error names the field, the line and the column.
pub fn parse_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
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
    let mut reader = serde_json::Deserializer::from_str(text);
    AnyValue::default()
        .deserialize(&mut reader)
        .and_then(|value| reader.end().map(|()| value))
        .map_err(|error| json_error(&error))
}

#[derive(Default)]
struct AnyValue {
    /// The rows of a list are alike, so an object starts with room for as many as the one before it had.
    likely_fields: usize,
}

impl<'de> DeserializeSeed<'de> for AnyValue {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        reader.deserialize_any(self)
    }
}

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
        let (mut list, mut likely_fields) = (Vec::new(), 0);
        while let Some(item) = items.next_element_seed(Self { likely_fields })? {
            likely_fields = item.as_object().map_or(0, Map::len);
            list.push(item);
        }
        Ok(list.into())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let mut object = Map::with_capacity(self.likely_fields);
        while let Some(key) = fields.next_key::<String>()? {
            let value = fields.next_value_seed(Self::default())?;
            match object.entry(key) {
                serde_json::map::Entry::Vacant(entry) => _ = entry.insert(value),
                taken => {
                    let cause = format!("duplicate field `{}`", taken.key());
                    return Err(de::Error::custom(cause));
                }
            }
        }
        Ok(object.into())
    }
}

/// `serde_json` gives its causes only as English text. The usual ones are translated.
fn json_error(error: &serde_json::Error) -> Error {
    let (line, column, text) = (error.line(), error.column(), error.to_string());
    let cause = text.trim_end_matches(&format!(" at line {line} column {column}"));
    Error::from(match error.classify() {
        Category::Eof => message!("error-json-cut-off", line, column),
        Category::Data => {
            let cause = match cause.trim_end_matches('`').split_once(" field `") {
                Some(("missing", field)) => message!("error-missing-field", field),
                Some(("duplicate", field)) => message!("error-duplicate-field", field),
                _ => message!("error-json-unexpected", cause),
            };
            message!("error-json-at", cause, line, column)
        }
        _ if cause.starts_with("recursion limit") => {
            message!("error-json-too-deep", line, limit = MOST_DEPTH)
        }
        _ => message!("error-json-invalid", cause, line, column),
    })
}

/// One of the kinds of file that Duelyard saves. Each opens with `format` and `version`.
#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    pub version: u32,
}

/// The fields that open such a file. The rest is skipped, which takes no memory.
#[derive(Deserialize)]
struct Header {
    format: Option<Value>,
}

impl Format {
    /// Gives a file's version. Refuses a file of another kind, or one from a newer Duelyard.
    pub fn check(self, file: &Value) -> Result<u32> {
        let (name, known) = (self.name, self.version);
        match file.get("format") {
            Some(found) if found == name => {}
            Some(found) => bail!("error-other-format", name, found = found.to_string()),
            None => bail!("error-no-format", name),
        }
        let version = file["version"].to_string().replace('"', "");
        match number::parse_whole(&version, 0..=u32::MAX) {
            Ok(version) if version > known => bail!("error-newer-version", version, known),
            Ok(version @ 1..) => Ok(version),
            _ => bail!("error-bad-version", known),
        }
    }

    /// Whether a file says that it has this format, in any version.
    pub fn is_of(self, file: &[u8]) -> bool {
        let header = decode(file).and_then(|text| parse_json::<Header>(&text));
        header.is_ok_and(|header| header.format == Some(self.name.into()))
    }

    /// Says whether [`Self::save`] could save there.
    pub fn check_destination(self, to: &Destination) -> Result<()> {
        to.check(Kind::Headed(self))
    }

    /// Saves `body`'s fields under this format's header.
    pub fn save(self, to: &Destination, body: &impl Serialize) -> Result<()> {
        to.write(Kind::Headed(self), &self.to_bytes(to, body)?)
    }

    pub fn to_bytes(self, to: &Destination, body: &impl Serialize) -> Result<Vec<u8>> {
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
        let mut bytes = Capped(Vec::new());
        let written = serde_json::to_writer_pretty(&mut bytes, &file);
        bytes.0.push(b'\n');
        to.check_size(bytes.0.len())?;
        written.map(|()| bytes.0).map_err(Error::new)
    }
}

/// Takes no more once it is past the limit on a file's size.
struct Capped(Vec<u8>);

impl io::Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() as u64 > MOST_BYTES {
            return Ok(0);
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
