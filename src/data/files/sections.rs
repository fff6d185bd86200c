//! Sections of `Key = value`, as in the PBS files of Pokémon Essentials.

use ini::{Ini, ParseOption};
use serde_json::{Map, Value};

use crate::text::{Result, bail, message};

/// The field that holds a section's own title. No key can be called so.
pub const TITLE: &str = "[=]";

/// Whether the first lines that are not comments are a `[TITLE]` and a `Key = value`.
pub fn are_in(text: &str) -> bool {
    let mut lines = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    let is_title =
        |line: &str| line.starts_with('[') && line.contains(']') && !line.contains(['{', '"']);
    lines.next().is_some_and(is_title) && lines.next().is_some_and(|line| line.contains('='))
}

/// Each section's fields.
pub fn parse(text: &str) -> Result<Vec<Map<String, Value>>> {
    // The parser would join such a line to the next, and both fields would be lost.
    let is_odd =
        |line: &str| !line.is_empty() && !line.starts_with(['#', ';', '[']) && !line.contains('=');
    if let Some((_, line)) = text
        .lines()
        .zip(1_usize..)
        .find(|(line, _)| is_odd(line.trim()))
    {
        return Err(message!("error-not-key-and-value").at(message!("place-line", line)));
    }
    let plainly = ParseOption {
        enabled_quote: false,
        enabled_escape: false,
        ..ParseOption::default()
    };
    let file = Ini::load_from_str_opt(text, plainly).map_err(|error| {
        message!("error-not-key-and-value").at(message!("place-line", line = error.line))
    })?;
    let sections = file
        .iter()
        .filter_map(|(title, pairs)| Some((title?, pairs)));
    sections
        .map(|(title, pairs)| {
            let mut fields = Map::from_iter([(TITLE.to_owned(), title.into())]);
            for (field, value) in pairs {
                // A `#` after a space starts a comment.
                let value = value.split(" #").next().unwrap_or_default();
                if fields
                    .insert(field.to_owned(), value.trim().into())
                    .is_some()
                {
                    bail!("error-field-twice-in-section", title, field);
                }
            }
            Ok(fields)
        })
        .collect()
}
