//! A catalogue before it is checked: tables of rows, out of JSON or CSV.

mod options;
mod reading;
mod row;

use std::{
    cell::Cell,
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Map, Value};

pub use self::{
    options::ReadOptions,
    row::{Names, TableRow},
};
use self::{reading::Reading, row::Asked};
use super::{
    files::{self, Format, csv::Sheet},
    names,
    number::Marks,
};
use crate::text::{At, Error, Message, Result, bail, message};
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

/// By this many rows a reader has asked for every column that it knows.
const SAMPLED_ROWS: usize = 50;

/// A catalogue file before it is checked: tables of rows, whether it was JSON, one CSV table or a
/// folder of them.
///
/// A table is asked for by the `titles` that it may have, whatever their case and punctuation. In
/// JSON that is the field that holds the list, and in a folder it is the file's name.
#[derive(Debug)]
pub struct RawTables {
    contents: Contents,
    pub(super) reading: Reading,
}

#[derive(Debug)]
enum Contents {
    Json(Value),
    Sheets(Vec<SheetFile>),
}

#[derive(Debug)]
struct SheetFile {
    /// Empty for a catalogue that is this one file.
    name: String,
    /// A folder may hold other files, whose faults do not matter.
    sheet: Result<Sheet>,
    is_read: Cell<bool>,
    asked: Asked,
}

impl SheetFile {
    fn new(name: String, sheet: Result<Sheet>) -> Self {
        Self {
            name,
            sheet,
            is_read: Cell::default(),
            asked: Asked::default(),
        }
    }

    fn is_called(&self, titles: Names) -> bool {
        let stem = self.name.rsplit_once('.').map_or("", |(stem, _)| stem);
        titles.iter().any(|title| names::is_same_key(stem, title))
    }

    /// Puts the file's name first, if it is one of a folder.
    fn within(&self, text: Message) -> Message {
        if self.name.is_empty() {
            text
        } else {
            Message::join([Message::from(&self.name), text], ": ")
        }
    }

    /// A warning, if no reader has asked for this file or for some of its columns.
    fn unread(&self) -> Option<Message> {
        if !self.is_read.get() {
            return Some(message!("warning-unread-file", file = &self.name));
        }
        let (_, first) = self.sheet.as_ref().ok()?.rows.first()?;
        let asked = self.asked.borrow();
        let is_note = |title: &str| title.is_empty() || title.starts_with('#');
        let is_asked = |title: &str| asked.iter().any(|asked| names::is_same_key(title, asked));
        let titles = Vec::from_iter(
            first
                .keys()
                .filter(|title| !is_note(title) && !is_asked(title)),
        );
        let titles = Message::join(Some(titles).filter(|all| !all.is_empty())?, ", ");
        Some(self.within(message!("warning-unread-columns", titles)))
    }

    fn rows<'a>(&'a self, reading: &'a Reading, marks: Option<Marks>) -> Result<Vec<TableRow<'a>>> {
        self.is_read.set(true);
        let sheet = self.sheet.as_ref().map_err(Error::clone)?;
        let marks = marks
            .filter(|_| sheet.marks == Marks::Unknown)
            .unwrap_or(sheet.marks);

        let rows = sheet.rows.iter().enumerate().map(|(place, (line, cells))| {
            TableRow::new(self.within(message!("place-line", line)), cells, marks)
                .of(reading)
                .noting((place < SAMPLED_ROWS).then_some(&self.asked))
        });
        Ok(rows.collect())
    }
}

pub fn parse_sheet(text: &str) -> Result<Sheet> {
    Sheet::parse(text, &[NAME, OTHER_TITLES].concat())
}

impl RawTables {
    fn new(contents: Contents) -> Self {
        Self {
            contents,
            reading: Reading::default(),
        }
    }

    pub(crate) fn open(path: &Path, options: &ReadOptions) -> Result<Self> {
        let tables = if path.is_dir() {
            Self::open_folder(path).at(path.display())
        } else {
            files::read(path, Self::parse)
        };
        Ok(Self {
            reading: Reading::new(options.clone()),
            ..tables?
        })
    }

    pub(crate) fn parse(text: &str) -> Result<Self> {
        // JSON after a comment or a fence is still JSON, and gets that error.
        let opens_json = |line: &str| line.trim_start().starts_with('{') || line.trim() == "[";
        if text.trim_start().starts_with('[') || text.lines().take(5).any(opens_json) {
            return files::parse_value(text).map(|root| Self::new(Contents::Json(root)));
        }
        let file = SheetFile::new(String::new(), Ok(parse_sheet(text)?));
        Ok(Self::new(Contents::Sheets(vec![file])))
    }

    fn open_folder(folder: &Path) -> Result<Self> {
        let paths = files::table_files(folder)?;
        if paths.is_empty() {
            bail!("error-folder-has-no-table");
        }
        let sizes = paths.iter().flat_map(fs::metadata).map(|file| file.len());
        files::check_size(sizes.sum())?;
        let open = |path: &PathBuf| {
            let name = path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            let sheet = files::text(path)
                .and_then(|text| parse_sheet(&text))
                .at(&name);
            SheetFile::new(name, sheet)
        };
        Ok(Self::new(Contents::Sheets(
            paths.iter().map(open).collect(),
        )))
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

    /// A warning for each file and column that no reader has asked for.
    pub(crate) fn unread(&self) -> Vec<Message> {
        let Contents::Sheets(files) = &self.contents else {
            return Vec::new();
        };
        files.iter().filter_map(SheetFile::unread).collect()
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
