//! A document as its file has it, and writing an edited one back.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use itertools::Itertools;

use super::{Document, TextTable, alignment::Alignment, csv, json, text_of, workbook};
use crate::{
    data::{
        Row, Schema, cell_of, files,
        number::Marks,
        raw::{ABOUT, Contents, NamedSheet, Names, RawTables, ReadOptions, Sheet, hidden},
    },
    text::{At, Result, Warnings, bail, message},
};

/// The new bytes of each file that a save changes.
pub type FileContents = BTreeMap<PathBuf, Vec<u8>>;

/// A catalogue's file or folder, as it is now.
pub struct Stored {
    tables: RawTables,
    path: PathBuf,
}

/// A table of a folder or of a workbook, with where its cells are.
pub(super) struct StoredTable<'a> {
    pub table: TextTable,
    pub sheet: &'a Sheet,
    /// The place in the file of each of the table's columns. One with no heading and no cells is left out.
    pub columns: Vec<usize>,
}

impl TextTable {
    /// A table of rows that may each have their own fields, unless it has `headings`.
    pub(super) fn of_rows<'a>(
        title: &str,
        headings: Option<Vec<String>>,
        rows: impl Iterator<Item = &'a Row> + Clone,
        marks: Marks,
    ) -> Self {
        let headings = headings
            .unwrap_or_else(|| rows.clone().flat_map(Row::keys).unique().cloned().collect());
        let cells = |row: &Row| {
            headings
                .iter()
                .map(|heading| text_of(cell_of(row, heading), marks))
                .collect()
        };
        Self {
            title: title.to_owned(),
            rows: rows.map(cells).collect(),
            headings,
            marks,
        }
    }
}

impl Stored {
    pub fn open(path: &Path, options: &ReadOptions) -> Result<Self> {
        Ok(Self {
            tables: RawTables::open(path, options)?,
            path: crate::data::raw::whole_folder(path)
                .unwrap_or(path)
                .to_owned(),
        })
    }

    /// The tables that a game of this `schema` reads. In JSON they are those with any of `titles`.
    pub fn document(&self, schema: &Schema, titles: &[Names]) -> Result<Document> {
        self.tables.make(schema).at(self.path.display())?;
        let read = self
            .tables
            .contents
            .sheets()
            .iter()
            .filter(|one| one.is_read.get() && one.grid.is_empty() && !one.is_called(&[ABOUT]));
        let mut tables = Vec::from_iter(read.filter_map(|named| Some(self.in_sheet(named)?.table)));
        if self.tables.top().is_some() {
            tables.extend(titles.iter().filter_map(|titles| self.table(titles)));
        }
        Ok(Document {
            tables: tables.into_iter().map(Arc::new).collect(),
            drawn_map: self.tables.map_table('.', u8::MAX.into()),
        })
    }

    pub fn table(&self, titles: Names) -> Option<TextTable> {
        match self.tables.top() {
            Some(top) => top
                .entry(titles)
                .map(|(title, list)| json::table(title, list)),
            None => Some(self.in_sheet(self.sheet_called(titles)?)?.table),
        }
    }

    fn sheet_called(&self, titles: Names) -> Option<&NamedSheet> {
        let sheets = self.tables.contents.sheets().iter();
        hidden::preferred(sheets.filter(|one| one.is_called(titles)))
            .first()
            .copied()
    }

    fn in_sheet<'a>(&self, named: &'a NamedSheet) -> Option<StoredTable<'a>> {
        let sheet = named.sheet.as_ref().ok()?;
        let marks = self
            .tables
            .exported_marks()
            .filter(|_| sheet.marks == Marks::Unknown);
        let unnamed = sheet.headings.iter().position(String::is_empty);
        let unnamed = unnamed.filter(|_| sheet.rows.iter().any(|row| row.cells[""] != ""));
        let is_column =
            |&place: &usize| !sheet.headings[place].is_empty() || Some(place) == unnamed;
        let columns = Vec::from_iter((0..sheet.headings.len()).filter(is_column));
        let headings = (!columns.is_empty()).then(|| {
            columns
                .iter()
                .map(|&place| sheet.headings[place].clone())
                .collect()
        });
        let rows = sheet.rows.iter().map(|row| &row.cells);
        let table = TextTable::of_rows(&named.title, headings, rows, marks.unwrap_or(sheet.marks));
        Some(StoredTable {
            table,
            sheet,
            columns,
        })
    }

    /// Those of these tables that the file lacks or has with other cells, each after what the file has.
    fn changed<'a>(
        &self,
        tables: &'a [Arc<TextTable>],
    ) -> impl Iterator<Item = (TextTable, &'a TextTable)> {
        let pairs = tables
            .iter()
            .map(|new| (self.table(&[&new.title]).unwrap_or_default(), &**new));
        pairs.filter(|(old, new)| {
            old != *new && !(old.rows.is_empty() && new.rows.is_empty() && old.headings.is_empty())
        })
    }

    /// Writes the differences of these tables into `contents`, which may have other changes to the same files.
    pub fn write(
        &self,
        tables: &[Arc<TextTable>],
        contents: &mut FileContents,
        warnings: &mut Warnings,
    ) -> Result<()> {
        let mut take = |file: &Path| {
            contents
                .remove(file)
                .map_or_else(|| files::load(file), Ok)
                .at(file.display())
        };
        let (path, changed) = (&self.path, Vec::from_iter(self.changed(tables)));
        let stored = |new: &TextTable| {
            self.sheet_called(&[&new.title])
                .and_then(|named| self.in_sheet(named))
        };
        let mut written = FileContents::new();
        if files::is_folder(path) {
            let model = self.tables.contents.sheets().iter().find_map(|named| {
                self.in_sheet(named)
                    .filter(|one| one.sheet.delimiter.is_some())
            });
            for (_, new) in changed {
                let named = self.sheet_called(&[&new.title]);
                let file = path
                    .join(named.map_or(format!("{}.csv", new.title), |named| named.name.clone()));
                let bytes = match (named, stored(new)) {
                    (None, _) => Ok(csv::new_file(new, model.as_ref()).into()),
                    (_, Some(old)) => {
                        files::edit_text(&take(&file)?, |text| csv::edited(text, &old, new))
                    }
                    (_, None) => Err(message!("error-cannot-rewrite").into()),
                };
                written.insert(file.clone(), bytes.at(file.display())?);
            }
        } else if !changed.is_empty() {
            let old = take(path)?;
            let bytes = match &self.tables.contents {
                Contents::Json(_) => files::edit_text(&old, |text| {
                    changed
                        .iter()
                        .try_fold(text.to_owned(), |text, (old, new)| {
                            json::edited(&text, old, new)
                        })
                }),
                _ if files::workbook::is_workbook(&old) => {
                    let pairs = changed.iter().map(|&(_, new)| (stored(new), new));
                    workbook::edited(old, &Vec::from_iter(pairs), warnings)
                }
                _ => Err(message!("error-one-table-only", table = &changed[0].1.title).into()),
            };
            written.insert(path.clone(), bytes.at(path.display())?);
        }
        contents.extend(written);
        Ok(())
    }

    /// Refuses a copy of this file at `path` that is no game of this `schema`, or in which an edit of these tables
    /// does not read as it was made. Other cells may differ, since a spreadsheet's formula follows what it reads.
    pub fn check_written(
        &self,
        tables: &[Arc<TextTable>],
        path: &Path,
        schema: &Schema,
    ) -> Result<()> {
        let mut copy = Self::open(path, self.tables.options())?;
        copy.tables = copy.tables.beside(&self.tables);
        for (old, new) in self.changed(tables) {
            let (read, table) = (copy.table(&[&new.title]).unwrap_or_default(), &new.title);
            let filled = |table: &TextTable| {
                (0..table.rows.len())
                    .filter(|&row| table.rows[row].iter().any(|cell| !cell.is_empty()))
                    .collect_vec()
            };
            let (rows, read_rows, alignment) =
                (filled(new), filled(&read), Alignment::between(&old, new));
            if rows.len() != read_rows.len() {
                bail!("apply-other-rows", table);
            }
            for ((row, read_row), (column, heading)) in rows
                .into_iter()
                .zip(read_rows)
                .cartesian_product(new.headings.iter().enumerate())
            {
                let place = read.headings.iter().position(|own| own == heading);
                let (text, found) = (
                    &new.rows[row][column],
                    place.map_or("", |place| &read.rows[read_row][place]),
                );
                if found != text && alignment.old_cell(&old, row, column) != Some(text) {
                    bail!(
                        "error-cell-reads-otherwise",
                        table,
                        row = row + 1,
                        heading,
                        text,
                        found
                    );
                }
            }
        }
        copy.tables
            .make(schema)
            .map(drop)
            .at(message!("apply-place-copy"))
    }
}
