//! Where the changed values of a JSON file are in its text.

use std::collections::HashMap;

use serde_json::{Value, value::RawValue};

use super::{Rewrite, Splice, range_of};
use crate::{data::files::parse_json, text::Result};

/// `root` is what `text` was read as.
pub fn splices(text: &str, root: &Value, rewrite: &Rewrite) -> Result<Vec<Splice>> {
    let mut found = Vec::new();
    find(
        text.trim_start_matches('\u{FEFF}'),
        root,
        rewrite,
        &mut found,
    )?;
    Ok(found
        .into_iter()
        .map(|(old, new)| (range_of(old, text), new))
        .collect())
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
            let mut both = fields
                .iter()
                .filter_map(|(key, value)| Some((texts.get(key)?, value)));
            both.try_for_each(|(text, value)| find(text.get(), value, rewrite, found))?;
        }
        (None, Value::Array(items)) => {
            let texts: Vec<&RawValue> = parse_json(text)?;
            texts
                .iter()
                .zip(items)
                .try_for_each(|(text, value)| find(text.get(), value, rewrite, found))?;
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
