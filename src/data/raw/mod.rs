//! A catalogue before it is checked: tables of rows, out of JSON, CSV or a workbook.

mod contents;
mod fields;
mod json;
mod options;
mod preview;
mod reading;
mod row;
mod sheet;

use std::path::Path;

use serde_json::{Map, Value};

use self::{contents::Contents, fields::check_columns, reading::Reading, sheet::Sheet};
pub use self::{
    fields::{Field, Sample},
    options::{ChanceUnit, ReadOptions},
    preview::Preview,
    row::{Names, TableRow},
};
use super::{
    GameData,
    files::{self, Format},
    names,
    number::Marks,
};
use crate::text::Error;
use crate::text::Warnings;
use crate::text::{At, Message, Result, bail, message};
use std::sync::LazyLock;

pub const FORMAT: Format = Format {
    name: "duelyard-catalogue",
    version: 1,
};
/// The table of a folder that holds its format, version and game.
pub const ABOUT: &str = "about";
/// The field there that stands for `--own-types`.
pub const OWN_TYPES: &str = "own_types";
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
const OTHER_TITLES: Names = &["format", "move", "golpe", "item", "speciesId"];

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
}

fn header_titles() -> Vec<&'static str> {
    [NAME, OTHER_TITLES].concat()
}

/// Whether a file is one table.
pub fn is_table(file: &[u8]) -> bool {
    let contents = files::decode(file).and_then(|text| Contents::parse(&text, &header_titles()));
    matches!(contents, Ok(Contents::Sheets(_)))
}

/// Whether a file is a catalogue in Duelyard's own format.
pub fn is_export(file: &[u8]) -> bool {
    let tables = Contents::of_bytes(file, &header_titles())
        .map(|contents| RawTables::new(contents, ReadOptions::default()));
    tables.is_ok_and(|tables| matches!(tables.game(), Ok(Some(_))))
}

impl RawTables {
    fn new(contents: Contents, options: ReadOptions) -> Self {
        let mut tables = Self {
            contents,
            reading: Reading::new(options),
        };
        let own_types = |header: TableRow| {
            header
                .field(&[OWN_TYPES], |cell, _| TableRow::as_switch(cell))
                .ok()?
        };
        tables.reading.options.own_types |=
            tables.header().ok().flatten().and_then(own_types) == Some(true);
        tables
    }

    pub(crate) fn open(path: &Path, options: &ReadOptions) -> Result<Self> {
        let titles = [header_titles(), options.sources()].concat();
        let contents = Contents::open(path, &titles).at(path.display())?;
        Ok(Self::new(contents, options.clone()))
    }

    pub(crate) fn of_text(text: &str, options: ReadOptions) -> Result<Self> {
        Ok(Self::new(Contents::parse(text, &header_titles())?, options))
    }

    /// The fields at the top of a JSON object.
    pub(crate) fn top(&self) -> Option<TableRow<'_>> {
        match &self.contents {
            Contents::Json(Value::Object(fields)) => {
                Some(TableRow::new("", fields, Marks::Usual).of(&self.reading))
            }
            _ => None,
        }
    }

    /// The row that says that this is a catalogue in Duelyard's own format, if it is.
    fn header(&self) -> Result<Option<TableRow<'_>>> {
        let first = match &self.contents {
            Contents::Json(_) => self.top(),
            Contents::Sheets(_) => self.table(&[ABOUT])?.into_iter().next(),
        };
        let is_ours = |row: &TableRow| {
            let format = row.get(&["format"]).and_then(Value::as_str);
            format.is_some_and(|format| format.to_lowercase().starts_with("duelyard"))
        };
        Ok(first.filter(is_ours))
    }

    pub(crate) fn is_own_format(&self) -> bool {
        matches!(self.header(), Ok(Some(_)))
    }

    pub(crate) fn options(&self) -> &ReadOptions {
        &self.reading.options
    }

    /// The game that it says it is for.
    pub(crate) fn game(&self) -> Result<Option<String>> {
        let Some(header) = self.header()? else {
            return Ok(None);
        };
        let fields = ["format", "version"].into_iter().filter_map(|field| {
            let cell = files::csv::cell(header.get(&[field])?).to_lowercase();
            Some((field.to_owned(), cell.into()))
        });
        FORMAT.check(&fields.collect::<Map<_, _>>().into())?;
        Ok(header.text(&["game"])?.map(|game| names::fold(&game)))
    }

    /// The rows of a further table, such as the moves. A table that is missing has no rows.
    pub fn table(&self, titles: Names) -> Result<Vec<TableRow<'_>>> {
        Ok(self.find(titles)?.unwrap_or_default())
    }

    pub(crate) fn find(&self, titles: Names) -> Result<Option<Vec<TableRow<'_>>>> {
        let Contents::Sheets(files) = &self.contents else {
            let top = self.top().filter(|top| top.get(titles).is_some());
            return top.map(|top| top.rows(titles)).transpose();
        };
        match Vec::from_iter(files.iter().filter(|file| file.is_called(titles)))[..] {
            [] => Ok(None),
            [file] => file.rows(&self.reading, self.exported_marks()).map(Some),
            [one, other, ..] => bail!("error-table-twice", one = &one.name, other = &other.name),
        }
    }

    /// A folder that was exported with semicolons has decimal commas.
    fn exported_marks(&self) -> Option<Marks> {
        let Contents::Sheets(files) = &self.contents else {
            return None;
        };
        let about = files
            .iter()
            .find(|file| file.is_called(&[ABOUT]))?
            .sheet
            .as_ref()
            .ok()?;
        (about.marks == Marks::Unknown).then_some(Marks::UsualInBrazil)
    }

    /// The rows of the table of fighters. It is the one with one of `titles`, or else the only table
    /// or the longest list of named things in the file. It is an error if there is none, or if it is empty or has over 20,000 rows.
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
        let mut names: Vec<String> = match &self.contents {
            Contents::Json(root) => json::tables(root)
                .into_iter()
                .map(|(path, _)| path)
                .collect(),
            Contents::Sheets(sheets) => sheets.iter().map(|one| one.title.clone()).collect(),
        };
        names.retain(|name| !name.is_empty());
        names
    }

    fn chosen_table(&self, name: &str) -> Result<Vec<TableRow<'_>>> {
        let found = match &self.contents {
            Contents::Json(root) => {
                let list = root
                    .as_object()
                    .and_then(|fields| json::at_path(fields, name));
                list.map(|list| self.rows_of(name, list))
            }
            Contents::Sheets(sheets) => {
                let sheet = sheets
                    .iter()
                    .find(|one| one.name == name || one.is_called(&[name]));
                sheet.map(|sheet| sheet.rows(&self.reading, self.exported_marks()))
            }
        };
        found.unwrap_or_else(|| match self.table_names() {
            known if known.is_empty() => bail!("error-no-sheets"),
            known => Err(names::unknown("sheet", name, known)),
        })
    }

    /// The only sheet, or else the only one that has a column of names.
    fn only_table(&self, table: &str) -> Result<Vec<TableRow<'_>>> {
        let mut sheets = Vec::from_iter(self.contents.sheets());
        if sheets.len() > 1 {
            let is_name =
                |heading: &String| NAME.iter().any(|title| names::is_same_key(heading, title));
            sheets.retain(|one| {
                one.sheet
                    .as_ref()
                    .is_ok_and(|sheet| sheet.headings.iter().any(is_name))
            });
        }
        match sheets[..] {
            [only] => only.rows(&self.reading, None),
            _ => bail!(
                "error-which-sheet",
                table,
                names = self.table_names().join(", ")
            ),
        }
    }

    fn rows_of<'a>(&'a self, key: &str, list: &'a Value) -> Result<Vec<TableRow<'a>>> {
        static NO_FIELDS: LazyLock<Map<String, Value>> = LazyLock::new(Map::new);
        TableRow::new("", &NO_FIELDS, Marks::Usual)
            .of(&self.reading)
            .list(key, list)
    }

    /// A game's catalogue. A refusal names the options that would help.
    pub(crate) fn make<D: GameData>(&self) -> Result<D> {
        check_columns::<D>(self)?;
        self.verdict(D::from_tables(self)).map_err(|error| {
            let is_hopeless =
                self.reading.has_fighter.get() == Some(false) && !error.is("error-column-twice");
            let lack = is_hopeless.then(|| Sample::of::<D>(self).ok()?.lack());
            lack.flatten()
                .unwrap_or_else(|| error.with_notes(self.reading.advice()))
        })
    }

    /// What `read` makes of each row of a file that is one table.
    pub(crate) fn read_rows<T>(
        &self,
        warnings: &mut Warnings,
        read: impl Fn(&TableRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        let made = TableRow::attempt_all(&self.main_table(&["creatures"])?, read);
        let made = self
            .verdict(made)
            .map_err(|error| error.with_notes(self.reading.advice()))?;
        self.reading
            .warnings
            .take()
            .into_iter()
            .for_each(|warning| warnings.add(warning));
        Ok(made)
    }

    /// What a game made of the tables, or the refusal for what was wrong in them.
    pub(super) fn verdict<T>(&self, made: Result<T>) -> Result<T> {
        let chosen = self.options().sources();
        for named in self.contents.sheets() {
            let twins = named
                .sheet
                .as_ref()
                .map_or(Ok(()), |sheet| sheet.check_twins(&chosen));
            twins.map_err(|error| {
                if named.name.is_empty() {
                    error
                } else {
                    error.at(&named.name)
                }
            })?;
        }
        self.reading.verdict(made)
    }

    /// Tells the user something about the file, which is read all the same.
    pub(crate) fn warn(&self, warning: Message) {
        self.reading.warnings.borrow_mut().push(warning.into());
    }

    /// Those of the reading so far, and of the tables and columns that no reader has asked for.
    pub(crate) fn warnings(&self) -> Vec<Error> {
        let sheets = self.contents.sheets();
        let names = Vec::from_iter(
            sheets
                .iter()
                .filter(|one| !one.is_read.get())
                .map(|one| &one.name),
        );
        let count = names.len();
        let tables = (count > 0).then(|| {
            message!(
                "warning-unread-file",
                count,
                file = Message::join(names, ", ")
            )
        });
        let columns = sheets
            .iter()
            .filter_map(contents::NamedSheet::unread_columns);
        let unread = tables.into_iter().chain(columns).map(Error::from);
        self.reading
            .warnings
            .take()
            .into_iter()
            .chain(unread)
            .collect()
    }
}

/// The folder that a table belongs with: an exported one, or that of Essentials' PBS files.
pub fn whole_folder(table: &Path) -> Option<&Path> {
    let folder = table.parent().map(|folder| {
        if folder.as_os_str().is_empty() {
            ".".as_ref()
        } else {
            folder
        }
    })?;
    let is_exported = table.extension().is_some_and(|end| end == "csv")
        && folder.join(format!("{ABOUT}.csv")).exists();
    let is_essentials = table.ends_with("pokemon.txt") && folder.join("moves.txt").exists();
    (is_exported || is_essentials).then_some(folder)
}
