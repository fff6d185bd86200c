//! Finding things in JSON of any shape: the list of fighters, and a value by its path.

use serde_json::{Map, Value};

use super::{NAME, headings::is_named};
use crate::data::names;

/// How many objects a list may lie within, and how deep a row's paths are listed.
const MOST_DEPTH: usize = 3;
/// The items of a longer list are not listed as paths.
const MOST_ITEMS: usize = 12;

/// The value under a heading, or at a path such as `name.english` or `params[2]`.
pub fn at_path<'a>(fields: &'a Map<String, Value>, path: &str) -> Option<&'a Value> {
    let loosely = |key: &str| {
        let found = fields.iter().find(|(own, _)| names::is_same_key(own, key));
        found.map(|(_, value)| value)
    };
    // A key may have a dot of its own, as in `base.Sp. Attack`.
    let nested = || {
        path.match_indices(['.', '[']).find_map(|(end, _)| {
            let (key, rest) = path.split_at(end);
            within(fields.get(key).or_else(|| loosely(key))?, rest)
        })
    };
    fields.get(path).or_else(nested).or_else(|| loosely(path))
}

/// `rest` is empty, or starts with `.` or `[`.
fn within<'a>(value: &'a Value, rest: &str) -> Option<&'a Value> {
    match rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((place, rest)) => within(value.get(place.trim().parse::<usize>().ok()?)?, rest),
        None if rest.is_empty() => Some(value),
        None => at_path(value.as_object()?, rest.strip_prefix('.')?),
    }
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
    for (key, value) in fields.iter().filter(|(key, _)| is_named(key)) {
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
    Vec::from_iter(found.into_iter().map(|(path, table, _)| (path, table)))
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
        let has_name = first.keys().any(|key| names::is_among(key, NAME));
        // A wrapper around one list has a field such as `pokemon` too.
        let is_wrapper = first
            .values()
            .all(|field| field.is_array() || field.is_object());
        let rank = (has_name && !is_wrapper, rows.len());
        found.push((path.clone(), value, rank));
        if rank.0 || rows.len() > MOST_ITEMS {
            return;
        }
    }
    let fields = value.as_object().filter(|_| depth < MOST_DEPTH);
    for (key, inner) in fields.into_iter().flatten() {
        let joint = if path.is_empty() { "" } else { "." };
        add_tables(found, format!("{path}{joint}{key}"), inner, depth + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_that_is_listed_leads_to_its_value() {
        let row =
            serde_json::json!({"Sp. Def": 1, "base": {"Sp. Atk": 2}, "params": [[3], {"a": 4}]});
        let row = row.as_object().unwrap();
        let numbers = paths(row)
            .into_iter()
            .filter_map(|path| Some((at_path(row, &path).unwrap().as_u64()?, path)));
        assert_eq!(
            Vec::from_iter(numbers.map(|(number, path)| format!("{path}={number}"))),
            [
                "Sp. Def=1",
                "base.Sp. Atk=2",
                "params[0][0]=3",
                "params[1].a=4"
            ]
        );
    }
}
