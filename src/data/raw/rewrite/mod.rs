//! Writes new values into a catalogue's own file, and leaves all else in it as it was.

pub(super) mod csv;
mod json;
pub(super) mod workbook;

use std::{
    cell::{OnceCell, RefCell},
    collections::HashMap,
    ops::Range,
    path::{Path, PathBuf},
    ptr,
};

use serde_json::Value;

use super::{Contents, Names, RawTables, Sheet, TableRow};
use crate::{
    data::{
        Chart, Schema, Type,
        files::{self, Splice},
    },
    text::{At, Result, Warnings, message},
};

/// The cells of some [`RawTables`] that are to change, each with its new value as `--set` takes it.
/// A cell is known by where it lies in memory, since many hold the same.
pub struct Rewrite<'a> {
    pub tables: &'a RawTables,
    /// By their addresses.
    fighters: HashMap<String, TableRow<'a>>,
    /// The rows of each other table that has been asked for, by its first title and their addresses.
    others: RefCell<HashMap<&'static str, HashMap<String, TableRow<'a>>>>,
    /// The chart's cells, by attacker and defender.
    effects: OnceCell<HashMap<(Type, Type), &'a Value>>,
    cells: HashMap<*const Value, String>,
}

impl<'a> Rewrite<'a> {
    pub fn new(schema: &Schema, tables: &'a RawTables) -> Result<Self> {
        tables.supersede_hidden(schema);
        let fighters = tables.main_table(schema.main_table)?.into_iter();
        Ok(Self {
            tables,
            fighters: fighters.map(|row| (row.address(), row)).collect(),
            others: RefCell::default(),
            effects: OnceCell::new(),
            cells: HashMap::new(),
        })
    }

    /// The row of a fighter with this [`Origin::address`](super::Origin::address).
    pub fn fighter(&self, address: &str) -> Option<&TableRow<'a>> {
        self.fighters.get(address)
    }

    /// The row with this address, which is a fighter's or is in `table`.
    pub fn row(&self, table: Names<'static>, address: &str) -> Option<TableRow<'a>> {
        let read = || {
            let rows = self.tables.table(table).unwrap_or_default().into_iter();
            rows.map(|row| (row.address(), row)).collect()
        };
        let in_table = || {
            self.others
                .borrow_mut()
                .entry(table.first()?)
                .or_insert_with(read)
                .get(address)
                .cloned()
        };
        self.fighter(address).cloned().or_else(in_table)
    }

    /// In no particular order.
    pub fn fighters(&self) -> impl Iterator<Item = &TableRow<'a>> {
        self.fighters.values()
    }

    /// The cell that holds an effect, if the file's chart has one for it. `chart` has the file's types.
    pub fn effect(&self, chart: &Chart, attacker: Type, defender: Type) -> Option<&'a Value> {
        let cells = self.effects.get_or_init(|| self.tables.effect_cells(chart));
        cells.get(&(attacker, defender)).copied()
    }

    pub fn set(&mut self, cell: &'a Value, text: String) {
        self.cells.insert(ptr::from_ref(cell), text);
    }

    fn text_for(&self, cell: &Value) -> Option<&str> {
        self.cells.get(&ptr::from_ref(cell)).map(String::as_str)
    }

    /// Each file of the catalogue at `path`, with its new bytes.
    pub fn files(&self, path: &Path, warnings: &mut Warnings) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let rewritten = |file: PathBuf, splices: &dyn Fn(&str) -> Result<Vec<Splice>>| {
            let edit = |text: &str| {
                let new = files::spliced(text, splices(text)?);
                Ok(new.ok_or(message!("error-cannot-rewrite"))?)
            };
            let bytes = files::load(&file).and_then(|bytes| files::edit_text(&bytes, edit));
            bytes.at(file.display()).map(|bytes| (file, bytes))
        };
        if let Contents::Json(root) = &self.tables.contents {
            let splices = |text: &str| json::splices(text, root, self);
            return Ok(vec![rewritten(path.to_owned(), &splices)?]);
        }
        let sheets = self.tables.contents.sheets();
        if files::is_file(path)
            && let old = files::load(path).at(path.display())?
            && files::workbook::is_workbook(&old)
        {
            let changes = workbook::changes(sheets, self);
            let bytes = workbook::edit(&old, &changes, warnings).at(path.display())?;
            return Ok(vec![(path.to_owned(), bytes)]);
        }
        let is_changed = |sheet: &Sheet| sheet.cells().any(|cell| self.text_for(cell).is_some());
        let files = sheets.iter().map(|named| {
            let file = match files::is_folder(path) {
                true => path.join(&named.name),
                false => path.to_owned(),
            };
            match &named.sheet {
                Ok(sheet) if is_changed(sheet) => {
                    rewritten(file, &|text| csv::splices(text, sheet, self))
                }
                _ => Ok((file.clone(), files::load(&file).at(file.display())?)),
            }
        });
        files.collect()
    }
}

/// The first few, and an ellipsis for any more.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    const MOST_NAMED: usize = 5;
    let mut items = Vec::from_iter(items.into_iter().take(MOST_NAMED + 1));
    if let Some(last) = items.get_mut(MOST_NAMED) {
        *last = "…".to_owned();
    }
    items.join(", ")
}

/// Where a slice of `text` lies in it.
pub(super) fn range_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// A word in the letter case of the cell `model`: `FIRE`, `Fire` or `fire`.
pub fn in_case_of(model: &Value, word: &str) -> String {
    let model = files::csv::cell(model);
    if !model.starts_with(char::is_uppercase) {
        word.to_owned()
    } else if model.contains(char::is_lowercase) {
        let (first, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
        first.to_uppercase() + rest
    } else {
        word.to_uppercase()
    }
}
