//! CSV as spreadsheets write it, and as they can safely open it.

use serde_json::Value;

use super::Line;
use crate::data::number;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Commas between cells, and decimal points.
    #[default]
    Commas,
    /// For a Brazilian Excel: semicolons, decimal commas, and a mark that says it is UTF-8.
    Semicolons,
}

/// A table as a file. Excel takes one without a byte order mark for Windows-1252.
pub fn marked(table: &str) -> String {
    format!("\u{FEFF}{}", table.trim_start_matches('\u{FEFF}'))
}

/// A value as one cell. A list's items are joined by `/`.
pub fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join("/"),
        other => other.to_string(),
    }
}

/// A spreadsheet would run such text, unless an apostrophe is put before it.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' '])
        .starts_with(['=', '+', '-', '@'])
}

/// Text that no spreadsheet will run.
pub fn inert(text: String) -> String {
    if is_formula(&text) {
        format!("'{text}")
    } else {
        text
    }
}

impl Dialect {
    pub fn write(self, lines: impl IntoIterator<Item = Vec<Value>>) -> String {
        let (start, delimiter, mark) = match self {
            Self::Commas => ("", b',', "."),
            Self::Semicolons => ("\u{FEFF}", b';', ","),
        };
        let written = |value: &Value| match cell(value) {
            number if value.is_number() => number.replace('.', mark),
            // A negative percentage starts as a formula does, but is a number to a spreadsheet.
            text if text.starts_with('-')
                && text.ends_with('%')
                && number::parse(&text.replace(mark, ".")).is_ok() =>
            {
                text
            }
            text => inert(text),
        };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .from_writer(Vec::from(start));
        for line in lines {
            writer
                .write_record(line.iter().map(written))
                .expect("rows of one length are written to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }

    /// A table that was written with commas, in this dialect.
    pub fn restyle(self, table: String) -> String {
        match self {
            Self::Commas => table,
            Self::Semicolons => self.write(values(&table)),
        }
    }
}

/// The lines of a table that was written with commas.
pub fn values(table: &str) -> impl Iterator<Item = Vec<Value>> {
    let value = |text: &str| {
        text.parse()
            .map_or_else(|_| plain(text).into(), Value::Number)
    };
    let lines = reader(table, b',').into_records().flatten();
    lines.map(move |line| line.iter().map(value).collect())
}

/// A cell without the apostrophe that kept it from being a formula.
fn plain(text: &str) -> &str {
    text.strip_prefix('\'')
        .filter(|text| is_formula(text))
        .unwrap_or(text)
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

pub const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// Each line's number and cells.
pub fn lines(text: &str, delimiter: u8) -> impl Iterator<Item = Line> {
    let records = reader(text, delimiter).into_records().flatten();
    records.map(|record| {
        let cells = record.iter().map(|cell| plain(cell.trim()).into());
        (line_number(text, &record), cells.collect())
    })
}

/// The reader counts a row from the empty lines before it.
fn line_number(text: &str, line: &csv::StringRecord) -> u64 {
    line.position().map_or(0, |start| {
        let rest = text.bytes().skip(start.byte() as usize);
        start.line() + rest.take_while(|&byte| byte == b'\n').count() as u64
    })
}
