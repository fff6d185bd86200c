//! Sections of `Key = value`, as in the PBS files of Pokémon Essentials.

use ini::{Ini, ParseOption};
use serde_json::{Map, Value, json};

use crate::text::{Result, message};

/// The field that holds a section's own title. No key can be called so.
pub const TITLE: &str = "[=]";

/// Whether the first lines that are not comments are a `[TITLE]` and a `Key = value`.
pub fn are_in(text: &str) -> bool {
    let lines = text.lines().map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    let is_title =
        |line: &str| line.starts_with('[') && line.contains(']') && !line.contains(['{', '"']);
    lines.next().is_some_and(is_title) && lines.next().is_some_and(|line| line.contains('='))
}

/// Each section's fields. One that is given several times, as `Evolution` may be, is a list.
pub fn parse(text: &str) -> Result<Vec<Map<String, Value>>> {
    // The parser would join such a line to the next, and both fields would be lost.
    let is_odd =
        |line: &str| !line.is_empty() && !line.starts_with(['#', ';', '[']) && !line.contains('=');
    let refusal =
        |line: usize| message!("error-not-key-and-value").at(message!("place-line", line));
    if let Some(place) = text.lines().map(str::trim).position(is_odd) {
        return Err(refusal(place + 1));
    }
    let plainly = ParseOption {
        enabled_quote: false,
        enabled_escape: false,
        ..ParseOption::default()
    };
    let file = Ini::load_from_str_opt(text, plainly).map_err(|error| refusal(error.line))?;
    let mut sections = Vec::new();
    for (title, pairs) in &file {
        let Some(title) = title else { continue };
        let mut fields = Map::from_iter([(TITLE.to_owned(), title.into())]);
        for (field, value) in pairs {
            // A `#` after a space starts a comment.
            let value = value.split(" #").next().unwrap_or_default().trim();
            match fields.entry(field).or_insert(Value::Null) {
                none @ Value::Null => *none = value.into(),
                Value::Array(values) => values.push(value.into()),
                first => *first = json!([first, value]),
            }
        }
        sections.push(fields);
    }
    Ok(sections)
}
