//! CSV as spreadsheets write it, and as they can safely open it.

use serde_json::{Map, Value};

use crate::{
    data::{names, number::Marks},
    text::{Error, Result, bail},
};

/// How far down a header is looked for.
const MOST_TITLE_LINES: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Commas between cells, and decimal points.
    #[default]
    Commas,
    /// For a Brazilian Excel: semicolons, decimal commas, and a mark that says it is UTF-8.
    Semicolons,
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

impl Dialect {
    pub fn write(self, lines: impl IntoIterator<Item = Vec<Value>>) -> String {
        let (start, delimiter, mark) = match self {
            Self::Commas => ("", b',', "."),
            Self::Semicolons => ("\u{FEFF}", b';', ","),
        };
        let inert = |value: &Value| match cell(value) {
            number if value.is_number() => number.replace('.', mark),
            text if is_formula(&text) => format!("'{text}"),
            text => text,
        };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .from_writer(Vec::from(start));
        for line in lines {
            writer
                .write_record(line.iter().map(inert))
                .expect("rows of one length are written to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }

    /// A table that was written with commas, in this dialect.
    pub fn restyle(self, table: String) -> String {
        let value = |text: &str| {
            text.parse()
                .map_or_else(|_| plain(text).into(), Value::Number)
        };
        match self {
            Self::Commas => table,
            Self::Semicolons => {
                let lines = reader(&table, b',').into_records().flatten();
                self.write(lines.map(|line| line.iter().map(value).collect()))
            }
        }
    }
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

/// A table that has been read.
#[derive(Debug)]
pub struct Sheet {
    /// Each row's line, and its cells by their column's title.
    pub rows: Vec<(u64, Map<String, Value>)>,
    pub marks: Marks,
}

impl Sheet {
    /// The header is the widest early line that has one of `titles`, by whichever delimiter.
    pub fn parse(text: &str, titles: &[&str]) -> Result<Self> {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let is_header = |line: &csv::StringRecord| {
            line.iter()
                .any(|cell| titles.iter().any(|title| names::is_same_key(cell, title)))
        };
        let candidates = [b',', b';', b'\t', b'|'].into_iter().flat_map(|delimiter| {
            let lines = reader(text, delimiter)
                .into_records()
                .take(MOST_TITLE_LINES)
                .flatten()
                .enumerate();
            lines
                .filter(|(_, line)| is_header(line))
                .map(move |(place, line)| (delimiter, place, line))
        });
        let is_filled = |cell: &str| !cell.trim().is_empty();
        let width = |line: &csv::StringRecord| line.iter().filter(|cell| is_filled(cell)).count();
        let Some((delimiter, place, header)) =
            candidates.min_by_key(|(.., line)| std::cmp::Reverse(width(line)))
        else {
            let (lines, title) = (MOST_TITLE_LINES, titles[0]);
            bail!("error-no-header", lines, title);
        };
        let mut seen = std::collections::HashSet::new();
        if let Some(title) = header
            .iter()
            .find(|title| !names::fold(title).is_empty() && !seen.insert(names::fold(title)))
        {
            bail!("error-column-twice", title = title.trim());
        }
        let has_open_quote = text.matches('"').count() % 2 == 1;
        let mut rows = Vec::new();
        let mut lines = reader(text, delimiter)
            .into_records()
            .skip(place + 1)
            .peekable();
        while let Some(line) = lines.next() {
            let line = line.map_err(Error::new)?;
            let number = line_number(text, &line);
            if width(&line) == 0 || (width(&line) == 1 && line[0].starts_with('#')) {
                continue;
            } else if has_open_quote && line.iter().any(|cell| cell.contains('\n')) {
                bail!("error-open-quote", number);
            } else if line.iter().skip(header.len()).any(is_filled) {
                let (cells, columns) = (line.len(), header.len());
                let delimiter = char::from(delimiter).to_string();
                bail!("error-too-many-cells", number, cells, columns, delimiter);
            } else if line.len() < header.len() && lines.peek().is_none() && !text.ends_with('\n') {
                bail!("error-csv-cut-off", number);
            }
            let cells = header.iter().zip(line.iter().chain(std::iter::repeat("")));
            let cells =
                cells.map(|(title, cell)| (title.trim().to_owned(), plain(cell.trim()).into()));
            rows.push((number, Map::from_iter(cells)));
        }
        let cells = rows
            .iter()
            .flat_map(|(_, row)| row.values())
            .filter_map(Value::as_str);
        Ok(Self {
            marks: Marks::judge(cells, delimiter == b','),
            rows,
        })
    }
}

/// The reader counts a row from the empty lines before it.
fn line_number(text: &str, line: &csv::StringRecord) -> u64 {
    let skipped = |start: &csv::Position| {
        text.bytes()
            .skip(start.byte() as usize)
            .take_while(|&byte| byte == b'\n')
            .count()
    };
    line.position()
        .map_or(0, |start| start.line() + skipped(start) as u64)
}
