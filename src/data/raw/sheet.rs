//! One table of a file: finding its header, and its rows under their headings.

use std::{cmp::Reverse, collections::HashMap};

use itertools::Itertools;
use serde_json::Value;

use super::{Names, cell::unexpected, headings::is_note, summary};
use crate::{
    data::{
        Row,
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
    /// The number of the header's line, from 1.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub header_line: u64,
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
    pub cells: Row,
    /// Why its cells cannot be trusted.
    pub fault: Option<Error>,
}

fn is_filled(cell: &Value) -> bool {
    !cell.is_null() && cell != ""
}

fn width(cells: &[Value]) -> usize {
    cells.iter().filter(|cell| is_filled(cell)).count()
}

/// The header's place among `lines`. It is the first of the widest, but a line with any of `titles`
/// goes first unless it is only a caption.
fn header(lines: &[Line], titles: Names) -> Result<usize> {
    let widths = lines.iter().map(|(_, cells)| width(cells));
    let widest = widths.max().unwrap_or(0);
    // The `x` of `x2` is no word.
    let is_word = |text: &&str| text.trim_matches(['x', 'X']).contains(char::is_alphabetic);
    let rank = |(_, cells): &Line| {
        let texts = || cells.iter().filter_map(Value::as_str);
        let has_title = texts().any(|cell| names::is_among(cell, titles));
        match has_title && 2 * width(cells) >= widest {
            true => (true, width(cells)),
            false => (false, texts().filter(is_word).count()),
        }
    };
    let last = lines.iter().map(|(number, _)| *number).max();
    // With no known title, it takes two headings and a line below them to make a table. A grid's empty
    // corner counts as one.
    let corner =
        |(_, cells): &Line| usize::from(cells.first().is_some_and(|cell| !is_filled(cell)));
    let is_header =
        |line: &Line| rank(line).0 || (rank(line).1 + corner(line) > 1 && Some(line.0) != last);
    match lines.iter().position_min_by_key(|line| Reverse(rank(line))) {
        Some(place) if is_header(&lines[place]) => Ok(place),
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
        // The first lines as each delimiter parts them, and for each that delimiter and its place.
        let (mut candidates, mut sources) = (Vec::new(), Vec::new());
        for delimiter in csv::DELIMITERS {
            for (place, line) in (0..MOST_TITLE_LINES).zip(csv::lines(text, delimiter)) {
                candidates.push(line);
                sources.push((delimiter, place));
            }
        }
        let (delimiter, place) = sources[header(&candidates, titles)?];
        let mut lines = csv::lines(text, delimiter).peekable();
        let captions = Vec::from_iter(lines.by_ref().take(place));
        let mut sheet = Self::under(&lines.next().unwrap_or_default(), captions);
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
                let (cells, delimiter) = (cells.len(), char::from(delimiter).to_string());
                message!("error-too-many-cells", cells, columns, delimiter).into()
            });
            sheet.push(message!("place-line", line = number), number, cells, fault)?;
        }
        sheet.delimiter = Some(delimiter);
        Ok(sheet.finished(delimiter == b','))
    }

    /// A workbook's sheet. Its cells cannot slip, so one with no heading above it is only a note.
    pub fn of_lines(mut lines: Vec<Line>, titles: Names) -> Result<Self> {
        let place = header(&lines[..lines.len().min(MOST_TITLE_LINES)], titles)?;
        lines[place].1.iter().try_for_each(check_cell)?;
        let mut sheet = Self::under(&lines[place], lines[..place].to_vec());
        for (row, mut cells) in lines.drain(place + 1..) {
            cells.truncate(sheet.headings.len());
            if !is_no_row(&cells) {
                sheet.push(message!("place-sheet-row", row), row, cells, None)?;
            }
        }
        Ok(sheet.finished(true))
    }

    #[cfg(feature = "window")]
    pub fn of_rows(headings: Vec<String>, rows: Vec<SheetRow>, marks: Marks) -> Self {
        Self {
            headings,
            rows,
            marks,
            ..Self::default()
        }
    }

    fn of_sections(sections: Vec<Row>) -> Self {
        let mut sheet = Self::default();
        for cells in sections {
            let place = format!("[{}]", csv::cell(&cells[sections::TITLE]));
            sheet.add_row(place.into(), 0, cells, None);
        }
        sheet
    }

    /// A list of objects, or an object of them. Only a chart of types comes so, and a row's key is its
    /// attacker.
    pub fn of_json(table: Value) -> Self {
        let mut sheet = Self::default();
        let mut add = |place: String, key: Option<String>, item: Value| {
            let (mut cells, fault) = match item {
                Value::Object(cells) => (cells, None),
                Value::String(_) => return,
                _ => (Row::new(), Some(unexpected(message!("json-object"), &item))),
            };
            cells.extend(key.map(|key| ("attacker".to_owned(), key.into())));
            sheet.add_row(place.into(), 0, cells, fault);
        };
        match table {
            Value::Array(items) => {
                for (place, item) in items.into_iter().enumerate() {
                    add(format!("[{place}]"), None, item);
                }
            }
            Value::Object(items) => {
                for (key, item) in items {
                    add(key.clone(), Some(key), item);
                }
            }
            _ => {}
        }
        sheet
    }

    fn under((header_line, header): &Line, captions: Vec<Line>) -> Self {
        let (mut headings, mut twins, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
        for (place, heading) in header.iter().map(csv::cell).enumerate() {
            let key = Some(names::fold(&heading))
                .filter(|key| !key.is_empty() && !is_note(place, &heading));
            let (first, count) = seen
                .entry(key.unwrap_or(heading.clone()))
                .or_insert((heading.clone(), 0));
            *count += 1;
            if *count == 1 || heading.is_empty() {
                headings.push(heading);
            } else {
                let is_new = *count == 2 && heading != *first;
                let numbered = match is_new {
                    true => heading,
                    false => format!("{heading} ({count})"),
                };
                twins.push([first.clone(), numbered.clone()]);
                headings.push(numbered);
            }
        }
        Self {
            headings,
            captions,
            twins,
            header_line: *header_line,
            ..Self::default()
        }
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
        let (mut cells, mut fields) = (cells.into_iter(), Row::with_capacity(self.headings.len()));
        for heading in &self.headings {
            let cell = cells.next().filter(|cell| !cell.is_null());
            // Of several columns with no heading, the first may be the side of a grid.
            fields.entry(heading).or_insert(cell.unwrap_or("".into()));
        }
        self.add_row(place, line, fields, fault);
        Ok(())
    }

    fn add_row(&mut self, place: Message, line: u64, cells: Row, fault: Option<Error>) {
        self.rows.push(SheetRow {
            place,
            line,
            cells,
            fault,
        });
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
