//! Where the changed cells of a CSV table are in its text.

use super::{Rewrite, Splice, range_of};
use crate::{
    data::{files::csv::inert, raw::Sheet},
    text::{Result, bail},
};

/// `sheet` is what `text` was read as.
pub fn splices(text: &str, sheet: &Sheet, rewrite: &Rewrite) -> Result<Vec<Splice>> {
    let Some(delimiter) = sheet.delimiter.map(char::from) else {
        bail!("error-cannot-rewrite");
    };
    let breaks = text
        .match_indices(['\n', '\r'])
        .filter(|(at, _)| !text[*at..].starts_with("\r\n"));
    let starts = Vec::from_iter(std::iter::once(0).chain(breaks.map(|(at, _)| at + 1)));
    let has_decimal_comma = sheet.marks.parse("0,5") == Ok(0.5);
    let mut splices = Vec::new();
    for row in &sheet.rows {
        let start = (row.line as usize)
            .checked_sub(1)
            .and_then(|line| starts.get(line));
        let cells = cells(start.map_or("", |&start| &text[start..]), delimiter);
        // A row may end early, and then the cells that it lacks are added after its last.
        let mut count = cells.len();
        for (column, heading) in sheet
            .headings
            .iter()
            .enumerate()
            .filter(|_| start.is_some())
        {
            let Some(new) = rewrite.text_for(&row.cells[heading]) else {
                continue;
            };
            let new = match new.parse::<f64>() {
                Ok(_) if has_decimal_comma => new.replace('.', ","),
                Ok(_) => new.to_owned(),
                Err(_) => inert(new.to_owned()),
            };
            let old = cells.get(column).map(|cell| cell.trim());
            let is_quoted =
                new.contains([delimiter, '"']) || old.is_some_and(|old| old.starts_with('"'));
            let new = if is_quoted {
                format!("\"{}\"", new.replace('"', "\"\""))
            } else {
                new
            };
            splices.push(match old {
                Some(old) => (range_of(old, text), new),
                None => {
                    let (end, lacking) = (
                        range_of(cells[cells.len() - 1], text).end,
                        column + 1 - std::mem::replace(&mut count, column + 1),
                    );
                    (end..end, delimiter.to_string().repeat(lacking) + &new)
                }
            });
        }
    }
    Ok(splices)
}

/// The cells of the row that `text` starts with, as they are written. The `csv` crate says where a
/// row starts, but not where its cells do.
fn cells(text: &str, delimiter: char) -> Vec<&str> {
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
