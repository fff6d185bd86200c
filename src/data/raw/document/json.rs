//! A table in a JSON file: reading it, and writing an edited one into the file's text.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json, value::RawValue};

use super::{TextTable, alignment::Alignment, value_of};
use crate::{
    data::{
        Row, cell_of,
        files::{self, CHART_TABLE, parse_json},
        names,
        number::Marks,
        raw::{NAME, rewrite::range_of},
    },
    text::{Result, message},
};

/// The rows of a list, or of an object that has them by name.
fn rows(title: &str, list: &Value) -> Vec<Row> {
    let keyed = |(key, row): (&String, &Value)| {
        let row = row.as_object()?.clone();
        let has_name = row.keys().any(|field| names::is_among(field, &NAME[..2]));
        let heading = if names::is_among(title, CHART_TABLE) {
            "attacker"
        } else {
            NAME[0]
        };
        Some(
            (!has_name)
                .then(|| (heading.to_owned(), json!(key)))
                .into_iter()
                .chain(row)
                .collect(),
        )
    };
    match list {
        Value::Object(rows) => rows.iter().filter_map(keyed).collect(),
        list => list
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_object)
            .cloned()
            .collect(),
    }
}

pub fn table(title: &str, list: &Value) -> TextTable {
    TextTable::of_rows(title, None, rows(title, list).iter(), Marks::Usual)
}

/// A row's text with the values of `new` in place of those of `old`, if both have the same fields.
fn with_values(text: &str, old: &Row, new: &Row) -> Option<String> {
    let written: HashMap<String, &RawValue> =
        parse_json(text).ok().filter(|_| old.len() == new.len())?;
    let changed = new
        .iter()
        .filter(|&(key, value)| old.get(key) != Some(value));
    let splices = changed
        .map(|(key, value)| Some((range_of(written.get(key)?.get(), text), value.to_string())));
    files::spliced(text, splices.collect::<Option<_>>()?)
}

/// The file's text with the table `old` replaced by `new`. A row with no edit stays as it is written.
pub fn edited(text: &str, old: &TextTable, new: &TextTable) -> Result<String> {
    let json = text.trim_start_matches('\u{FEFF}');
    let top: HashMap<String, &RawValue> = parse_json(json)?;
    let list = top
        .get(&old.title)
        .filter(|_| !old.title.is_empty())
        .map(|list| list.get());
    let old_rows = rows(
        &old.title,
        &list
            .map(files::parse_value)
            .transpose()?
            .unwrap_or_default(),
    );
    let old_texts: Vec<&RawValue> = list
        .and_then(|list| parse_json(list).ok())
        .unwrap_or_default();
    let old_texts = Vec::from_iter(
        old_texts
            .iter()
            .map(|row| row.get())
            .filter(|row| row.starts_with('{')),
    );

    let (alignment, line_end) = (
        Alignment::between(old, new),
        if text.contains("\r\n") { "\r\n" } else { "\n" },
    );
    let row_text = |(row, cells): (usize, &Vec<String>)| {
        let was = alignment.rows[row];
        let field = |column: usize| {
            let old_heading = alignment.columns[column].map(|place| &old.headings[place]);
            let value = match (was.zip(old_heading), &cells[column]) {
                (Some((was, heading)), text)
                    if alignment.old_cell(old, row, column) == Some(text) =>
                {
                    cell_of(&old_rows[was], heading).clone()
                }
                (Some((was, heading)), text) if cell_of(&old_rows[was], heading).is_array() => {
                    text.split_terminator('/').collect()
                }
                (_, text) if text.is_empty() => Value::Null,
                (_, text) => value_of(text),
            };
            (!value.is_null()).then(|| (new.headings[column].clone(), value))
        };
        let fields = Row::from_iter((0..cells.len()).filter_map(field));
        let kept = was.and_then(|was| with_values(old_texts.get(was)?, &old_rows[was], &fields));
        kept.unwrap_or_else(|| {
            format!(
                "{{{}}}",
                fields
                    .iter()
                    .map(|(key, value)| format!("{}: {value}", json!(key)))
                    .join(", ")
            )
        })
    };
    let rows = new
        .rows
        .iter()
        .enumerate()
        .map(row_text)
        .filter(|row| row != "{}");
    if !old_texts.is_empty() && rows.clone().count() == old_texts.len() {
        let splices = old_texts
            .iter()
            .map(|old| range_of(old, text))
            .zip(rows)
            .collect();
        return Ok(files::spliced(text, splices).ok_or(message!("error-cannot-rewrite"))?);
    }
    let new_list = format!(
        "[{}{line_end}  ]",
        rows.map(|row| format!("{line_end}    {row}")).join(",")
    );
    let splice = match list {
        Some(list) => (range_of(list, text), new_list),
        None => {
            let end = text.trim_end().trim_end_matches(|last| last != '}').len() - 1;
            let end = text[..end].trim_end().len();
            (
                end..end,
                format!(",{line_end}  {}: {new_list}", json!(new.title)),
            )
        }
    };
    Ok(files::spliced(text, vec![splice]).ok_or(message!("error-cannot-rewrite"))?)
}
