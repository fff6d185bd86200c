//! One cell's value as text, a number, a switch, names or types.

use serde_json::Value;

use super::{Names, TableRow, json};
use crate::{
    data::{
        Row, Type,
        files::workbook::check_cell,
        names,
        number::{self, Marks},
    },
    text::{Error, Message, Result, bail, message},
};

impl TableRow<'_> {
    /// The types in a list, or in a cell that joins them with `/`, a comma or a space.
    pub(crate) fn as_types(&self, value: &Value) -> Result<Vec<Type>> {
        let words = Self::as_words(value)?;
        let words = words.iter().flat_map(|word| word.split(',')).map(str::trim);
        let mut types = Vec::new();
        for word in words.filter(|word| !matches!(*word, "" | "-" | "—")) {
            let parts = Vec::from_iter(word.split_whitespace());
            let is_list = parts.len() > 1
                && !self.is_type(word)
                && parts.iter().all(|part| self.is_type(part));
            for name in if is_list { parts } else { vec![word] } {
                types.push(self.as_type(name)?);
            }
        }
        Ok(types)
    }

    fn is_type(&self, name: &str) -> bool {
        match self.reading {
            Some(reading) => reading.chart.borrow().chart.find(name).is_some(),
            None => name.parse::<Type>().is_ok(),
        }
    }

    /// Whether a cell holds types of the chart, and nothing else.
    pub(crate) fn names_types(&self, value: &Value) -> bool {
        Self::as_words(value)
            .is_ok_and(|words| !words.is_empty() && words.iter().all(|word| self.is_type(word)))
    }

    pub(crate) fn as_type(&self, name: &str) -> Result<Type> {
        self.reading
            .map_or_else(|| name.parse(), |reading| reading.type_called(name))
    }

    /// One line, fit to print.
    pub(crate) fn as_text(value: &Value) -> Result<String> {
        match in_one_language(value) {
            Value::String(text) => {
                check_cell(value)?;
                let text = text.trim();
                names::check(text).map(|()| text.to_owned())
            }
            Value::Number(number) => Ok(number.to_string()),
            other => Err(unexpected(message!("json-text"), other)),
        }
    }

    pub(crate) fn as_number(value: &Value, marks: Marks) -> Result<f64> {
        match value {
            Value::String(text) => marks.parse(text),
            other => other
                .as_f64()
                .ok_or_else(|| unexpected(message!("json-number"), other)),
        }
    }

    /// The same, for a cell that must hold a whole number.
    pub(crate) fn as_plain_number(value: &Value, marks: Marks) -> Result<f64> {
        value.as_str().map_or(Ok(()), number::check_no_percent)?;
        Self::as_number(value, marks)
    }

    pub(crate) fn as_switch(value: &Value) -> Result<bool> {
        match value {
            Value::Bool(on) => Ok(*on),
            Value::Array(_) | Value::Object(_) => bail!("error-expected-switch"),
            other => number::parse_switch(&Self::as_text(other)?),
        }
    }

    /// A list, or text joined by `/`. "none" is no item.
    pub(crate) fn as_words(value: &Value) -> Result<Vec<String>> {
        const JOINTS: [char; 3] = ['/', ';', '|'];
        const NONE: Names = &["", "none", "n/a", "nenhum", "nenhuma", "ninguno"];
        let is_none = |text: &str| {
            let text = text.trim();
            NONE.iter().any(|word| word.eq_ignore_ascii_case(text))
        };
        let is_item =
            |item: &&Value| !item.is_null() && item.as_str().is_none_or(|text| !is_none(text));
        let word = |item: &Value| Ok(Self::as_text(item)?.replace(JOINTS, " "));
        match value {
            Value::String(text) if is_none(text) => Ok(Vec::new()),
            Value::String(text) => text
                .split(JOINTS)
                .filter(|item| !is_none(item))
                .map(|item| word(&item.into()))
                .collect(),
            Value::Array(items) => items.iter().filter(is_item).map(word).collect(),
            other => Err(unexpected(message!("json-names"), other)),
        }
    }
}

pub(super) fn unexpected(wanted: Message, found: &Value) -> Error {
    if let Err(fault) = check_cell(found) {
        return fault;
    }
    let found = match found {
        Value::Array(_) => message!("json-list"),
        Value::Object(_) => message!("json-object"),
        other => String::from_iter(other.to_string().chars().take(40)).into(),
    };
    Error::from(message!("error-expected-other", wanted, found))
}

/// Of a name in several languages, the same one for every user, since a creature is known by it.
pub(super) fn in_one_language(value: &Value) -> &Value {
    const LANGUAGES: Names = &[
        "english",
        "en",
        "en-US",
        "portuguese",
        "pt",
        "pt-BR",
        "spanish",
        "es",
        "es-ES",
    ];
    let has_text = |fields: &&Row| fields.values().any(Value::is_string);
    let Some(texts) = value.as_object().filter(has_text) else {
        return value;
    };
    let in_language =
        |language: &&str| json::at_path(texts, language).filter(|text| text.is_string());
    LANGUAGES.iter().find_map(in_language).unwrap_or(value)
}
