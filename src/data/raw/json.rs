//! Finding things in JSON of any shape: the list of fighters, and a value by its path.

use serde_json::{Map, Value};

use super::NAME;
use crate::data::{files::sections, names};

/// How many objects a list may lie within, and how deep a row's paths are listed.
const MOST_DEPTH: usize = 3;
/// The items of a longer list are not listed as paths.
const MOST_ITEMS: usize = 12;

/// The value under a heading, or at a path such as `name.english` or `params[2]`.
pub fn at_path<'a>(fields: &'a Map<String, Value>, path: &str) -> Option<&'a Value> {
    let field = |fields: &'a Map<String, Value>, key: &str| {
        let loosely = || {
            Some(
                fields
                    .iter()
                    .find(|(own, _)| names::is_same_key(own, key))?
                    .1,
            )
        };
        fields.get(key).or_else(loosely)
    };
    let walk = || {
        let mut steps = path.split(['.', '[', ']']).filter(|step| !step.is_empty());
        let first = field(fields, steps.next()?)?;
        steps.try_fold(first, |value, step| match value {
            Value::Array(items) => items.get(step.parse::<usize>().ok()?),
            _ => field(value.as_object()?, step),
        })
    };
    fields
        .get(path)
        .or_else(walk)
        .or_else(|| field(fields, path))
}

/// The path of each plain value and each list in a row.
pub fn paths(fields: &Map<String, Value>) -> Vec<String> {
    fn add(found: &mut Vec<String>, path: String, value: &Value, depth: usize) {
        match value {
            Value::Object(fields) if depth < MOST_DEPTH => {
                for (key, value) in fields {
                    add(found, format!("{path}.{key}"), value, depth + 1);
                }
            }
            Value::Array(items) if depth < MOST_DEPTH && items.len() <= MOST_ITEMS => {
                found.push(path.clone());
                for (place, value) in items.iter().enumerate() {
                    add(found, format!("{path}[{place}]"), value, depth + 1);
                }
            }
            _ => found.push(path),
        }
    }
    let mut found = Vec::new();
    for (key, value) in fields
        .iter()
        .filter(|(key, _)| !key.is_empty() && *key != sections::TITLE)
    {
        add(&mut found, key.clone(), value, 1);
    }
    found
}

/// Each list or keyed object of rows, with its path. The likeliest to hold the fighters is first:
/// the longest of those whose rows have names.
pub fn tables(root: &Value) -> Vec<(String, &Value)> {
    let mut found = Vec::new();
    add_tables(&mut found, String::new(), root, 0);
    found.sort_by_key(|(.., rank)| std::cmp::Reverse(*rank));
    found
        .into_iter()
        .map(|(path, table, _)| (path, table))
        .collect()
}

/// Whether its rows have names, and how many there are.
type Rank = (bool, usize);

fn add_tables<'a>(
    found: &mut Vec<(String, &'a Value, Rank)>,
    path: String,
    value: &'a Value,
    depth: usize,
) {
    let rows = match value {
        Value::Array(items) => Vec::from_iter(items),
        Value::Object(fields) if fields.values().all(Value::is_object) => fields.values().collect(),
        _ => Vec::new(),
    };
    if let Some(first) = rows.iter().find_map(|row| row.as_object()) {
        let is_named = first
            .keys()
            .any(|key| NAME.iter().any(|title| names::is_same_key(key, title)));
        // A wrapper around one list has a field such as `pokemon` too.
        let is_wrapper = first
            .values()
            .all(|field| field.is_array() || field.is_object());
        let rank = (is_named && !is_wrapper, rows.len());
        found.push((path.clone(), value, rank));
        if rank.0 || rows.len() > MOST_ITEMS {
            return;
        }
    }
    for (key, inner) in value
        .as_object()
        .filter(|_| depth < MOST_DEPTH)
        .into_iter()
        .flatten()
    {
        let joint = if path.is_empty() { "" } else { "." };
        add_tables(found, format!("{path}{joint}{key}"), inner, depth + 1);
    }
}
