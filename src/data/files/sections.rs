//! Sections of `Key = value`, as in the PBS files of Pokémon Essentials.

use ini::{Ini, ParseOption};
use serde_json::{Map, Value, json, map::Entry};

use crate::text::{Result, message};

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

/// Each section's fields. One that is given several times, as `Evolution` may be, is a list.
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
    let sections = sections.map(|(title, pairs)| {
        let mut fields = Map::from_iter([(TITLE.to_owned(), title.into())]);
        for (field, value) in pairs {
            // A `#` after a space starts a comment.
            let value = value.split(" #").next().unwrap_or_default();
            match fields.entry(field) {
                Entry::Vacant(entry) => _ = entry.insert(value.trim().into()),
                Entry::Occupied(mut entry) => match entry.get_mut() {
                    Value::Array(values) => values.push(value.trim().into()),
                    first => *first = json!([first, value.trim()]),
                },
            }
        }
        fields
    });
    Ok(sections.collect())
}
