//! A catalogue before it is checked: tables of rows, out of JSON, CSV or a workbook.

mod contents;
mod options;
mod reading;
mod row;
mod sheet;

use std::path::Path;

use serde_json::{Map, Value};

use self::{contents::Contents, reading::Reading, sheet::Sheet};
pub use self::{
    options::ReadOptions,
    row::{Names, TableRow},
};
use super::{
    files::{self, Format},
    names,
    number::Marks,
};
use crate::text::{At, Message, Result, bail, message};
use std::sync::LazyLock;

pub const FORMAT: Format = Format {
    name: "duelyard-catalogue",
    version: 1,
};
/// The table of a folder that holds its format, version and game.
pub const ABOUT: &str = "about";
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
    pub(super) reading: Reading,
}

fn header_titles() -> Vec<&'static str> {
    [NAME, OTHER_TITLES].concat()
}

/// Whether a file is one table.
pub fn is_table(file: &[u8]) -> bool {
    let contents = files::decode(file).and_then(|text| Contents::parse(&text, &header_titles()));
    matches!(contents, Ok(Contents::Sheets(_)))
}

impl RawTables {
    pub(crate) fn open(path: &Path, options: &ReadOptions) -> Result<Self> {
        let contents = Contents::open(path, &header_titles()).at(path.display())?;
        Ok(Self {
            contents,
            reading: Reading::new(options.clone()),
        })
    }

    pub(crate) fn parse(text: &str) -> Result<Self> {
        Ok(Self {
            contents: Contents::parse(text, &header_titles())?,
            reading: Reading::default(),
        })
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

    /// The game that it says it is for.
    pub(crate) fn game(&self) -> Result<Option<String>> {
        let header = match &self.contents {
            Contents::Json(_) => self.top(),
            Contents::Sheets(_) => self.table(&[ABOUT])?.into_iter().next(),
        };
        let Some(header) = header else {
            return Ok(None);
        };
        let format = header.get(&["format"]).and_then(Value::as_str);
        if format.is_some_and(|format| format.to_lowercase().starts_with("duelyard")) {
            let fields = ["format", "version"].into_iter().filter_map(|field| {
                let cell = files::csv::cell(header.get(&[field])?).to_lowercase();
                Some((field.to_owned(), cell.into()))
            });
            FORMAT.check(&fields.collect::<Map<_, _>>().into())?;
            return Ok(header.text(&["game"])?.map(|game| names::fold(&game)));
        }
        Ok(None)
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

    /// The rows of the table of fighters. It is the one with one of `titles`, or else the only list
    /// or table in the file. It is an error if there is none, or if it is empty or has over 20,000 rows.
    pub fn main_table(&self, titles: Names) -> Result<Vec<TableRow<'_>>> {
        let found = match (self.find(titles), &self.contents) {
            (Ok(Some(rows)), _) => Some(rows),
            (_, Contents::Json(list @ Value::Array(_))) => Some(self.rows_of("", list)?),
            (named, Contents::Json(root)) => match wrapped(root, 0) {
                Some((key, list)) => Some(self.rows_of(key, list)?),
                None => named?,
            },
            (Ok(None), Contents::Sheets(files)) if files.len() == 1 => {
                Some(files[0].rows(&self.reading, None)?)
            }
            (named, _) => named?,
        };
        let table = titles.first().unwrap_or(&"");
        match found {
            None => bail!("error-no-table", table),
            Some(rows) if rows.is_empty() => bail!("error-empty-table", table),
            Some(rows) if rows.len() > MOST_FIGHTERS => {
                let limit = MOST_FIGHTERS;
                bail!("error-table-too-long", rows = rows.len(), table, limit)
            }
            Some(mut rows) => {
                rows.iter_mut().for_each(|row| row.is_fighter = true);
                Ok(rows)
            }
        }
    }

    fn rows_of<'a>(&'a self, key: &str, list: &'a Value) -> Result<Vec<TableRow<'a>>> {
        static NO_FIELDS: LazyLock<Map<String, Value>> = LazyLock::new(Map::new);
        TableRow::new("", &NO_FIELDS, Marks::Usual)
            .of(&self.reading)
            .list(key, list)
    }

    /// What a game made of the tables, or the refusal for what was wrong in them.
    pub(super) fn verdict<T>(&self, made: Result<T>) -> Result<T> {
        for named in self.contents.sheets() {
            let twins = named
                .sheet
                .as_ref()
                .map_or(Ok(()), |sheet| sheet.check_twins(&[]));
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

    /// Warnings of the tables and columns that no reader has asked for.
    pub(crate) fn unread(&self) -> Vec<Message> {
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
        tables.into_iter().chain(columns).collect()
    }
}

/// The longest list of named things within a few wrappers, with its field.
fn wrapped(value: &Value, depth: u32) -> Option<(&str, &Value)> {
    const MOST_WRAPPERS: u32 = 3;
    let is_named = |item: &Value| {
        item.as_object().is_some_and(|fields| {
            TableRow::new("", fields, Marks::Usual)
                .get(NAME)
                .is_some_and(Value::is_string)
        })
    };
    let fields = value.as_object().filter(|_| depth < MOST_WRAPPERS)?;
    let lists = fields.iter().filter_map(|(key, inner)| {
        if is_named(&inner[0]) {
            Some((key.as_str(), inner))
        } else {
            wrapped(inner, depth + 1)
        }
    });
    lists
        .rev()
        .max_by_key(|(_, list)| list.as_array().map(Vec::len))
}

/// The exported folder that a table is in.
pub fn exported_folder(table: &Path) -> Option<&Path> {
    table.parent().filter(|folder| {
        table.extension().is_some_and(|end| end == "csv")
            && folder.join(format!("{ABOUT}.csv")).exists()
    })
}
