//! A catalogue before it is checked: tables of rows, out of JSON, CSV or a workbook.

mod cell;
mod chart;
mod contents;
#[cfg(feature = "window")]
pub mod document;
mod fields;
mod grid;
mod headings;
mod hidden;
mod json;
mod options;
mod origin;
mod own_format;
mod preview;
mod reading;
mod rewrite;
mod row;
mod sheet;
mod summary;
mod unread;
mod verdict;

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use serde_json::{Map, Value};

pub use self::{
    chart::ChartShape,
    fields::{Field, Sample},
    grid::MAP_TABLE,
    headings::may_mean,
    options::{ChanceUnit, ReadOptions},
    origin::{Origin, OwnCells},
    own_format::{ABOUT, DATE, FORMAT, OWN_TYPES, whole_folder},
    preview::Preview,
    reading::read_each,
    rewrite::{Rewrite, in_case_of, listed},
    row::{Names, TableRow},
    sheet::MOST_CELLS,
};
use self::{
    contents::{Contents, NamedSheet},
    reading::Reading,
    sheet::Sheet,
};
use super::{files, names};
use crate::text::{At, Result, bail, message};

pub const MOST_FIGHTERS: usize = 20_000;
/// What the column that names a row may be called.
pub const NAME: Names = &[
    "name",
    "nome",
    "speciesName",
    "pokemon",
    "species",
    "especie",
    "creature",
    "criatura",
    "nombre",
    "nameEn",
    "englishName",
    "nameEnglish",
];
/// A header has one of these, or of [`NAME`].
const OTHER_TITLES: Names = &["format", "move", "golpe", "item", "speciesId", "attacker"];

/// What a table of constants may be called, and its column of keys. It has no column of names.
pub const RULES_TABLE: Names = &["rules", "regras"];
pub const RULE_KEY: Names = &[
    "key", "name", "constant", "setting", "rule", "chave", "regra",
];

/// A catalogue file before it is checked: tables of rows, whether it was JSON, one CSV table, a
/// folder of them or a workbook.
///
/// A table is asked for by the `titles` that it may have, whatever their case and punctuation. In
/// JSON that is the field that holds the list, in a folder it is the file's name, and in a
/// workbook the sheet's.
#[derive(Debug)]
pub struct RawTables {
    contents: Contents,
    reading: Reading,
    /// The folder that holds the tables or their file. Text that comes from no file has none.
    folder: Option<PathBuf>,
}

fn header_titles() -> Vec<&'static str> {
    [NAME, OTHER_TITLES].concat()
}

impl RawTables {
    pub(crate) fn open(path: &Path, options: &ReadOptions) -> Result<Self> {
        let titles = [header_titles(), options.sources()].concat();
        let path = whole_folder(path).unwrap_or(path);
        let contents = Contents::open(path, &titles).at(path.display())?;
        let folder = if files::is_folder(path) {
            path
        } else {
            files::folder_of(path)
        };
        Ok(Self {
            folder: Some(folder.to_owned()),
            ..Self::new(contents, options.clone())
        })
    }

    /// The folder in which a file that the tables name, such as a map, is looked for.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The same tables, which look for the files that they name where `other` does.
    pub(crate) fn beside(self, other: &Self) -> Self {
        Self {
            folder: other.folder.clone(),
            ..self
        }
    }

    /// Whether there is a table with one of `titles`, even an empty one.
    pub(crate) fn has_table(&self, titles: Names) -> bool {
        self.top().is_some_and(|top| top.get(titles).is_some())
            || self
                .contents
                .sheets()
                .iter()
                .any(|one| one.is_called(titles))
    }

    /// Whether there is a table with one of `titles` that has this column. Asking does not count as reading it.
    pub(crate) fn has_column(&self, titles: Names, column: &str) -> bool {
        if let Some(top) = self.top() {
            let rows = top
                .get(titles)
                .and_then(|list| TableRow::plain(top.fields()).list("", list).ok());
            return rows.iter().flatten().any(|row| row.has(&[column]));
        }
        let sheets = self
            .contents
            .sheets()
            .iter()
            .filter(|one| one.is_called(titles));
        let mut headings = sheets
            .flat_map(|one| &one.sheet)
            .flat_map(|sheet| &sheet.headings);
        headings.any(|heading| names::is_same_key(heading, column))
    }

    /// Whether a table with one of `titles` is there, but could not be read.
    pub(crate) fn has_unreadable(&self, titles: Names) -> bool {
        self.contents
            .sheets()
            .iter()
            .any(|one| one.is_called(titles) && one.sheet.is_err())
    }

    /// Lets the sheets and files whose names pass `test` go unread, with no warning.
    pub(crate) fn pass_over(&self, test: impl Fn(&str) -> bool) {
        let sheets = self.contents.sheets().iter();
        sheets
            .filter(|one| !one.is_read.get() && test(&one.name))
            .for_each(|one| one.is_read.set(true));
    }

    pub(crate) fn of_text(text: &str, options: ReadOptions) -> Result<Self> {
        Ok(Self::new(Contents::parse(text, &header_titles())?, options))
    }

    /// The fields at the top of a JSON object.
    pub(crate) fn top(&self) -> Option<TableRow<'_>> {
        match &self.contents {
            Contents::Json(Value::Object(fields)) => {
                Some(TableRow::plain(fields).of(&self.reading))
            }
            _ => None,
        }
    }

    pub(crate) fn options(&self) -> &ReadOptions {
        &self.reading.options
    }

    /// The rows of a further table, such as the moves. A table that is missing has no rows.
    pub fn table(&self, titles: Names) -> Result<Vec<TableRow<'_>>> {
        self.reading.wanted_tables.add(titles);
        Ok(self.find(titles)?.unwrap_or_default())
    }

    pub(crate) fn find(&self, titles: Names) -> Result<Option<Vec<TableRow<'_>>>> {
        let Contents::Sheets(files) = &self.contents else {
            let top = self.top().filter(|top| top.get(titles).is_some());
            return top.map(|top| top.rows(titles)).transpose();
        };
        match hidden::preferred(files.iter().filter(|file| file.is_called(titles)))[..] {
            [] => Ok(None),
            [file] => file.rows(&self.reading, self.exported_marks()).map(Some),
            [one, other, ..] => bail!("error-table-twice", one = &one.name, other = &other.name),
        }
    }

    /// The rows of the table of fighters. It is the one with one of `titles`, or else the only table
    /// or the longest list of named things in the file. It is an error if there is none, or if it is
    /// empty or has over 20,000 rows.
    pub fn main_table(&self, titles: Names) -> Result<Vec<TableRow<'_>>> {
        let table = titles.first().unwrap_or(&"");
        let mut rows = match &self.reading.options.sheet {
            Some(name) => self.chosen_table(name).at_option("sheet")?,
            None => match (self.find(titles), &self.contents) {
                (Ok(Some(rows)), _) => rows,
                (_, Contents::Json(list @ Value::Array(_))) => self.rows_of("", list)?,
                (named, Contents::Json(root)) => match json::tables(root).first() {
                    Some((path, list)) => self.rows_of(path, list)?,
                    None => named?.ok_or(message!("error-no-table", table))?,
                },
                (named, Contents::Sheets(_)) => named.and_then(|_| self.only_table(table))?,
            },
        };
        match rows.len() {
            0 => bail!("error-empty-table", table),
            1..=MOST_FIGHTERS => rows.iter_mut().for_each(|row| row.is_fighter = true),
            rows => bail!("error-table-too-long", rows, table, limit = MOST_FIGHTERS),
        }
        Ok(rows)
    }

    /// What `--sheet` may name.
    pub(crate) fn table_names(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.contents.sheets().iter().map(|one| one.title.clone()));
        if let Contents::Json(root) = &self.contents {
            names.extend(json::tables(root).into_iter().map(|(path, _)| path));
        }
        names.retain(|name| !name.is_empty());
        names
    }

    fn chosen_table(&self, name: &str) -> Result<Vec<TableRow<'_>>> {
        let is_it = |one: &&NamedSheet| one.name == name || one.is_called(&[name]);
        if let Some(list) = self.top().and_then(|top| top.cell_at(name)) {
            return self.rows_of(name, list);
        } else if let Some(sheet) = self.contents.sheets().iter().find(is_it) {
            return sheet.rows(&self.reading, self.exported_marks());
        }
        match self.table_names() {
            known if known.is_empty() => bail!("error-no-sheets"),
            known => Err(names::unknown("sheet", name, known)),
        }
    }

    /// The only sheet, or else the only one that has a column of names.
    fn only_table(&self, table: &str) -> Result<Vec<TableRow<'_>>> {
        let mut sheets = Vec::from_iter(self.contents.sheets());
        sheets.retain(|one| !one.is_called(files::CHART_TABLE) && !one.is_superseded.get());
        if sheets.len() > 1 {
            let chosen = self.options().source(NAME);
            let titles = chosen.as_ref().map_or(NAME, std::slice::from_ref);
            let is_name = |heading: &String| names::is_among(heading, titles);
            let has_names = |sheet: &Sheet| sheet.headings.iter().any(is_name);
            sheets.retain(|one| one.sheet.as_ref().is_ok_and(has_names));
        }
        let [only] = sheets[..] else {
            let names = self.table_names().join(", ");
            bail!("error-which-sheet", table, names);
        };
        only.rows(&self.reading, None)
    }

    fn rows_of<'a>(&'a self, key: &str, list: &'a Value) -> Result<Vec<TableRow<'a>>> {
        static NO_FIELDS: LazyLock<Map<String, Value>> = LazyLock::new(Map::new);
        self.reading.is_top_a_table.set(key.is_empty());
        let top = TableRow::plain(&NO_FIELDS).of(&self.reading);
        top.list(key, list)
    }
}
