//! One table of a file: finding its header, and its rows under their headings.

use std::{cmp::Reverse, collections::HashMap};

use serde_json::{Map, Value};

use super::{Names, headings::is_note, summary};
use crate::{
    data::{
        files::{Line, csv, sections, workbook::check_cell},
        names,
        number::Marks,
    },
    text::{Error, Message, Result, bail, message},
};

/// How far down a header is looked for.
const MOST_TITLE_LINES: usize = 30;
/// With the empty ones at the end of a short row.
pub const MOST_CELLS: usize = 16_000_000;

#[derive(Debug, Default)]
pub struct Sheet {
    /// None for sections and JSON, whose rows each have fields of their own.
    pub headings: Vec<String>,
    /// The lines above the header, such as a title.
    pub captions: Vec<Line>,
    pub rows: Vec<SheetRow>,
    pub marks: Marks,
    /// `None` unless it is CSV.
    pub delimiter: Option<u8>,
    /// Each heading that is used again, and what its second column is called here: `HP (2)`, unless
    /// it is spelt differently.
    twins: Vec<[String; 2]>,
    /// The rows that only sum up the others, which are not among `rows`.
    pub summaries: Vec<SheetRow>,
}

#[derive(Debug)]
pub struct SheetRow {
    pub place: Message,
    /// The line of a CSV table that it starts on, from 1.
    pub line: u64,
    pub cells: Map<String, Value>,
    /// Why its cells cannot be trusted.
    pub fault: Option<Error>,
}

fn is_filled(cell: &Value) -> bool {
    !cell.is_null() && cell != ""
}

fn width(cells: &[Value]) -> usize {
    cells.iter().filter(|cell| is_filled(cell)).count()
}

/// The first of the widest lines, but one with any of `titles` goes first unless it is only a caption.
fn header<T>(lines: Vec<(T, &Line)>, titles: Names) -> Result<T> {
    let widest = lines
        .iter()
        .map(|(_, (_, cells))| width(cells))
        .max()
        .unwrap_or(0);
    let rank = |(_, cells): &Line| {
        let mut texts = cells.iter().filter_map(Value::as_str);
        let has_title = texts.any(|cell| names::is_among(cell, titles));
        let words = cells
            .iter()
            .filter(|cell| {
                // The `x` of `x2` is no word.
                cell.as_str()
                    .is_some_and(|text| text.trim_matches(['x', 'X']).contains(char::is_alphabetic))
            })
            .count();
        match has_title && 2 * width(cells) >= widest {
            true => (true, width(cells)),
            false => (false, words),
        }
    };
    let last = lines.iter().map(|(_, (number, _))| *number).max();
    // With no known title, it takes two headings and a line below them to make a table.
    let is_header = |line: &Line| rank(line).0 || (rank(line).1 > 1 && Some(line.0) != last);
    match lines
        .into_iter()
        .min_by_key(|(_, line)| Reverse(rank(line)))
    {
        Some((found, line)) if is_header(line) => Ok(found),
        _ => bail!(
            "error-no-header",
            lines = MOST_TITLE_LINES,
            title = titles[0]
        ),
    }
}

impl Sheet {
    /// CSV by whichever delimiter, or sections. A header is likeliest to have one of `titles`.
    pub fn parse(text: &str, titles: Names) -> Result<Self> {
        if sections::are_in(text) {
            return sections::parse(text).map(Self::of_sections);
        }
        let first = csv::DELIMITERS.map(|delimiter| {
            (
                delimiter,
                Vec::from_iter(csv::lines(text, delimiter).take(MOST_TITLE_LINES)),
            )
        });
        let candidates = first.iter().flat_map(|(delimiter, lines)| {
            lines
                .iter()
                .enumerate()
                .map(|(place, line)| ((*delimiter, place), line))
        });
        let (delimiter, place) = header(candidates.collect(), titles)?;
        let mut lines = csv::lines(text, delimiter).peekable();
        let captions = Vec::from_iter(lines.by_ref().take(place));
        let mut sheet = Self::under(&lines.next().unwrap_or_default().1, captions);
        let (columns, has_open_quote) = (sheet.headings.len(), text.matches('"').count() % 2 == 1);
        while let Some((number, cells)) = lines.next() {
            let has_break = |cell: &Value| cell.as_str().is_some_and(|text| text.contains('\n'));
            if is_no_row(&cells) {
                continue;
            } else if has_open_quote && cells.iter().any(has_break) {
                bail!("error-open-quote", number);
            } else if cells.len() < columns && lines.peek().is_none() && !text.ends_with('\n') {
                bail!("error-csv-cut-off", number);
            }
            let fault = cells.iter().skip(columns).any(is_filled).then(|| {
                let delimiter = char::from(delimiter).to_string();
                message!(
                    "error-too-many-cells",
                    cells = cells.len(),
                    columns,
                    delimiter
                )
                .into()
            });
            sheet.push(message!("place-line", line = number), number, cells, fault)?;
        }
        sheet.delimiter = Some(delimiter);
        Ok(sheet.finished(delimiter == b','))
    }

    /// A workbook's sheet. Its cells cannot slip, so one with no heading above it is only a note.
    pub fn of_lines(mut lines: Vec<Line>, titles: Names) -> Result<Self> {
        let place = header(
            lines.iter().take(MOST_TITLE_LINES).enumerate().collect(),
            titles,
        )?;
        lines[place].1.iter().try_for_each(check_cell)?;
        let mut sheet = Self::under(&lines[place].1, lines[..place].to_vec());
        for (row, mut cells) in lines.drain(place + 1..) {
            cells.truncate(sheet.headings.len());
            if !is_no_row(&cells) {
                sheet.push(message!("place-sheet-row", row), row, cells, None)?;
            }
        }
        Ok(sheet.finished(true))
    }

    fn of_sections(sections: Vec<Map<String, Value>>) -> Self {
        let row = |cells: Map<String, Value>| SheetRow {
            place: format!("[{}]", csv::cell(&cells[sections::TITLE])).into(),
            line: 0,
            cells,
            fault: None,
        };
        Self {
            rows: sections.into_iter().map(row).collect(),
            ..Self::default()
        }
    }

    /// A list of objects, or an object of them. Only a chart of types comes so, and a row's key is its
    /// attacker.
    pub fn of_json(table: Value) -> Self {
        let row = |(place, name, item): (String, Option<String>, Value)| {
            let (mut cells, fault) = match item {
                Value::Object(cells) => (cells, None),
                Value::String(_) => return None,
                other => (
                    Map::new(),
                    Some(super::cell::unexpected(message!("json-object"), &other)),
                ),
            };
            cells.extend(name.map(|name| ("attacker".to_owned(), name.into())));
            Some(SheetRow {
                place: place.into(),
                line: 0,
                cells,
                fault,
            })
        };
        let items: Vec<_> = match table {
            Value::Array(items) => items
                .into_iter()
                .enumerate()
                .map(|(place, item)| (format!("[{place}]"), None, item))
                .collect(),
            Value::Object(items) => items
                .into_iter()
                .map(|(key, item)| (key.clone(), Some(key), item))
                .collect(),
            _ => Vec::new(),
        };
        Self {
            rows: items.into_iter().filter_map(row).collect(),
            ..Self::default()
        }
    }

    fn under(header: &[Value], captions: Vec<Line>) -> Self {
        let (mut sheet, mut seen) = (
            Self {
                captions,
                ..Self::default()
            },
            HashMap::new(),
        );
        for (place, heading) in header.iter().map(csv::cell).enumerate() {
            let key = Some(names::fold(&heading))
                .filter(|key| !key.is_empty() && !is_note(place, &heading));
            let (first, count) = seen
                .entry(key.unwrap_or(heading.clone()))
                .or_insert((heading.clone(), 0));
            *count += 1;
            if *count == 1 || heading.is_empty() {
                sheet.headings.push(heading);
            } else {
                let is_new = *count == 2 && heading != *first;
                let numbered = if is_new {
                    heading
                } else {
                    format!("{heading} ({count})")
                };
                sheet.twins.push([first.clone(), numbered.clone()]);
                sheet.headings.push(numbered);
            }
        }
        sheet
    }

    fn push(
        &mut self,
        place: Message,
        line: u64,
        cells: Vec<Value>,
        fault: Option<Error>,
    ) -> Result<()> {
        if (self.rows.len() + 1) * self.headings.len() > MOST_CELLS {
            bail!("error-too-many-table-cells", limit = MOST_CELLS);
        }
        let cells = cells
            .into_iter()
            .map(|cell| if cell.is_null() { "".into() } else { cell });
        let cells = self
            .headings
            .iter()
            .cloned()
            .zip(cells.chain(std::iter::repeat("".into())));
        // Of several columns with no heading, the first may be the side of a grid.
        let mut fields = Map::with_capacity(self.headings.len());
        cells.for_each(|(heading, cell)| _ = fields.entry(heading).or_insert(cell));
        self.rows.push(SheetRow {
            place,
            line,
            cells: fields,
            fault,
        });
        Ok(())
    }

    pub fn cells(&self) -> impl Iterator<Item = &Value> {
        self.rows.iter().flat_map(|row| row.cells.values())
    }

    /// Judges its decimal mark, and sets its rows of totals aside.
    fn finished(mut self, is_point_usual: bool) -> Self {
        self.marks = Marks::judge(self.cells().filter_map(Value::as_str), is_point_usual);
        self.summaries = summary::take_from(&mut self.rows, &self.headings, self.marks);
        self
    }

    /// Refuses a heading that was read, and that two columns have, unless the user has `chosen` it.
    pub fn check_twins(&self, chosen: Names, is_read: impl Fn(&str) -> bool) -> Result<()> {
        let is_chosen = |heading: &str| names::is_among(heading, chosen);
        let is_in_doubt = |[first, twin]: &&[String; 2]| {
            let is_read_apart = is_read(twin) && !names::is_same_key(first, twin);
            is_read(first) && !is_read_apart && !is_chosen(first)
        };
        match self.twins.iter().find(is_in_doubt) {
            Some([title, _]) => bail!("error-column-twice", title),
            None => Ok(()),
        }
    }
}

/// An empty line, or a comment.
fn is_no_row(cells: &[Value]) -> bool {
    let is_comment = || cells[0].as_str().is_some_and(|text| text.starts_with('#'));
    width(cells) == 0 || (width(cells) == 1 && is_comment())
}
