//! Where the changed cells of a CSV table are in its text.

use super::{Rewrite, Splice, range_of};
use crate::{
    data::{
        files::csv::inert,
        number::{self, Marks},
        raw::Sheet,
    },
    text::{Result, bail},
};

/// `sheet` is what `text` was read as.
pub fn splices(text: &str, sheet: &Sheet, rewrite: &Rewrite) -> Result<Vec<Splice>> {
    let Some(delimiter) = sheet.delimiter.map(char::from) else {
        bail!("error-cannot-rewrite");
    };
    let starts = line_starts(text);
    let mut splices = Vec::new();
    for row in &sheet.rows {
        let line = (row.line as usize).checked_sub(1);
        let Some(&start) = line.and_then(|line| starts.get(line)) else {
            continue;
        };
        let cells = cells(&text[start..], delimiter);
        // A row may end early, and then the cells that it lacks are added after its last.
        let mut count = cells.len();
        for (column, heading) in sheet.headings.iter().enumerate() {
            let Some(new) = rewrite.text_for(&row.cells[heading]) else {
                continue;
            };
            let old = cells.get(column).map(|cell| cell.trim());
            let new = cell_text(new, number::parse(new).is_ok(), old, sheet);
            splices.push(match old {
                Some(old) => (range_of(old, text), new),
                None => {
                    let end = range_of(cells[cells.len() - 1], text).end;
                    let lacking = column + 1 - std::mem::replace(&mut count, column + 1);
                    (end..end, delimiter.to_string().repeat(lacking) + &new)
                }
            });
        }
    }
    Ok(splices)
}

/// Where each line of a text starts.
pub fn line_starts(text: &str) -> Vec<usize> {
    let breaks = text
        .match_indices(['\n', '\r'])
        .filter(|(at, _)| !text[*at..].starts_with("\r\n"));
    std::iter::once(0)
        .chain(breaks.map(|(at, _)| at + 1))
        .collect()
}

/// A cell as it is written into the table `sheet`, in quotes if it needs them or the `old` one had them.
pub fn cell_text(new: &str, is_number: bool, old: Option<&str>, sheet: &Sheet) -> String {
    let new = match is_number {
        true => with_mark_of(sheet, new),
        false => inert(new.to_owned()),
    };
    let delimiter = char::from(sheet.delimiter.unwrap_or(b','));
    match new.contains([delimiter, '"', '\n']) || old.is_some_and(|old| old.starts_with('"')) {
        true => format!("\"{}\"", new.replace('"', "\"\"")),
        false => new,
    }
}

/// A number with the table's decimal mark. One that shows none has a comma only between semicolons.
fn with_mark_of(sheet: &Sheet, number: &str) -> String {
    let has_comma = match sheet.marks {
        Marks::Comma | Marks::UsualInBrazil => true,
        Marks::Point | Marks::Usual => false,
        Marks::Unknown => sheet.delimiter == Some(b';'),
    };
    let number = number.replace('.', if has_comma { "," } else { "." });
    // `1,234` could be read as thousands, and `1,2340` cannot.
    match Marks::judge(std::iter::empty(), sheet.delimiter == Some(b',')).parse(&number) {
        Ok(_) => number,
        Err(_) => number
            .strip_suffix('%')
            .map_or(format!("{number}0"), |digits| format!("{digits}0%")),
    }
}

/// The cells of the row that `text` starts with, as they are written. The `csv` crate says where a
/// row starts, but not where its cells do.
pub fn cells(text: &str, delimiter: char) -> Vec<&str> {
    let (mut cells, mut start, mut is_in_quotes) = (Vec::new(), 0, false);
    for (at, letter) in text.char_indices() {
        match letter {
            '"' if text[start..].starts_with('"') => is_in_quotes = !is_in_quotes,
            '\n' | '\r' if !is_in_quotes => return [cells, vec![&text[start..at]]].concat(),
            _ if letter == delimiter && !is_in_quotes => {
                cells.push(&text[std::mem::replace(&mut start, at + 1)..at])
            }
            _ => {}
        }
    }
    cells.push(&text[start..]);
    cells
}
