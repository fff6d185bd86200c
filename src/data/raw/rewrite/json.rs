//! Where the changed values of a JSON file are in its text.

use std::collections::HashMap;

use serde_json::{Value, value::RawValue};

use super::{Rewrite, Splice, range_of};
use crate::{data::files::parse_json, text::Result};

/// `root` is what `text` was read as.
pub fn splices(text: &str, root: &Value, rewrite: &Rewrite) -> Result<Vec<Splice>> {
    let (json, mut found) = (text.trim_start_matches('\u{FEFF}'), Vec::new());
    find(json, root, rewrite, &mut found)?;
    let splice = |(old, new)| (range_of(old, text), new);
    Ok(found.into_iter().map(splice).collect())
}

/// Goes down the text and the value together.
fn find<'a>(
    text: &'a str,
    value: &Value,
    rewrite: &Rewrite,
    found: &mut Vec<(&'a str, String)>,
) -> Result<()> {
    match (rewrite.text_for(value), value) {
        (Some(new), old) => found.push((text, like(old, new).to_string())),
        (None, Value::Object(fields)) => {
            let texts: HashMap<String, &RawValue> = parse_json(text)?;
            for (key, value) in fields {
                if let Some(text) = texts.get(key) {
                    find(text.get(), value, rewrite, found)?;
                }
            }
        }
        (None, Value::Array(items)) => {
            let texts: Vec<&RawValue> = parse_json(text)?;
            for (text, value) in texts.iter().zip(items) {
                find(text.get(), value, rewrite, found)?;
            }
        }
        (None, _) => {}
    }
    Ok(())
}

/// The new value, as the same kind of thing as the old one.
fn like(old: &Value, new: &str) -> Value {
    match old {
        Value::Array(_) => new.split('/').filter(|item| !item.is_empty()).collect(),
        _ if new.is_empty() => Value::Null,
        Value::String(_) => new.into(),
        _ => new.parse().unwrap_or_else(|_| new.into()),
    }
}
