//! Writes new values into a catalogue's own text, and leaves every other byte as it was.

mod csv;
mod json;

use std::{
    collections::HashMap,
    ops::Range,
    path::{Path, PathBuf},
    ptr,
};

use serde_json::Value;

use super::{Contents, Names, RawTables, TableRow};
use crate::{
    data::files,
    text::{At, Result, message},
};

/// The cells of some [`RawTables`] that are to change, each with its new value as `--set` takes it.
/// A cell is known by where it lies in memory, since many hold the same.
pub struct Rewrite<'a> {
    pub tables: &'a RawTables,
    /// By their addresses.
    fighters: HashMap<String, TableRow<'a>>,
    cells: HashMap<*const Value, String>,
}

/// A stretch of a text, and what takes its place.
type Splice = (Range<usize>, String);

impl<'a> Rewrite<'a> {
    pub fn new(tables: &'a RawTables, fighters: Names) -> Result<Self> {
        let fighters = tables
            .main_table(fighters)?
            .into_iter()
            .map(|row| (row.address(), row));
        Ok(Self {
            tables,
            fighters: fighters.collect(),
            cells: HashMap::new(),
        })
    }

    /// The row of a fighter with this [`Origin::address`](super::Origin::address).
    pub fn fighter(&self, address: &str) -> Option<&TableRow<'a>> {
        self.fighters.get(address)
    }

    /// In no particular order.
    pub fn fighters(&self) -> impl Iterator<Item = &TableRow<'a>> {
        self.fighters.values()
    }

    pub fn set(&mut self, cell: &'a Value, text: String) {
        self.cells.insert(ptr::from_ref(cell), text);
    }

    fn text_for(&self, cell: &Value) -> Option<&str> {
        self.cells.get(&ptr::from_ref(cell)).map(String::as_str)
    }

    /// Each file of the catalogue at `path`, with its new bytes.
    pub fn files(&self, path: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let rewritten = |file: PathBuf, splices: &dyn Fn(&str) -> Result<Vec<Splice>>| {
            let bytes = files::load(&file).and_then(|bytes| {
                files::edit_text(&bytes, |text| Ok(spliced(text, splices(text)?)))
            });
            bytes.at(file.display()).map(|bytes| (file, bytes))
        };
        let sheets = match &self.tables.contents {
            Contents::Json(root) => {
                return Ok(vec![rewritten(path.to_owned(), &|text| {
                    json::splices(text, root, self)
                })?]);
            }
            Contents::Sheets(sheets) => sheets,
        };
        if path.is_file() && files::workbook::is_workbook(&files::load(path)?) {
            return Err(message!("error-cannot-rewrite").at(path.display()));
        }
        let files = sheets.iter().map(|named| {
            let file = if path.is_dir() {
                path.join(&named.name)
            } else {
                path.to_owned()
            };
            match &named.sheet {
                Ok(sheet)
                    if sheet
                        .rows
                        .iter()
                        .flat_map(|row| row.cells.values())
                        .any(|cell| self.text_for(cell).is_some()) =>
                {
                    rewritten(file, &|text| csv::splices(text, sheet, self))
                }
                _ => files::load(&file)
                    .at(file.display())
                    .map(|bytes| (file, bytes)),
            }
        });
        files.collect()
    }
}

/// The splices are in order.
fn spliced(text: &str, splices: Vec<Splice>) -> String {
    let (mut whole, mut done) = (String::with_capacity(text.len()), 0);
    for (range, new) in splices {
        whole.extend([&text[done..range.start], &new]);
        done = range.end;
    }
    whole + &text[done..]
}

/// Where a slice of `text` lies in it.
fn range_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// A word in the letter case of the cell `model`: `FIRE`, `Fire` or `fire`.
pub fn in_case_of(model: &Value, word: &str) -> String {
    let model = files::csv::cell(model);
    match (
        model.starts_with(char::is_uppercase),
        model.contains(char::is_lowercase),
    ) {
        (true, false) => word.to_uppercase(),
        (true, true) => {
            let (first, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
            first.to_uppercase() + rest
        }
        _ => word.to_owned(),
    }
}
