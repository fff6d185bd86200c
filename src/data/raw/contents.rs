//! Opening a catalogue's file or folder, in whichever form it has.

use std::{
    cell::Cell,
    collections::HashSet,
    path::{Path, PathBuf},
    rc::Rc,
};

use serde_json::Value;

use super::{Names, RULE_KEY, RULES_TABLE, Reading, Sheet, TableRow, grid};
use crate::{
    data::{
        files::{
            self, Line, sections,
            workbook::{self, Worksheet},
        },
        names,
        number::Marks,
    },
    text::{At, Error, Message, Result, bail, message},
};

#[derive(Debug)]
pub enum Contents {
    Json(Value),
    Sheets(Vec<NamedSheet>),
}

/// A sheet of a workbook, a file of a folder, or a catalogue that is one table.
#[derive(Debug)]
pub struct NamedSheet {
    /// What errors call it. Empty for a catalogue that is one table.
    pub name: String,
    /// Its name, without a file's extension.
    pub title: String,
    /// There may be other sheets and files, whose faults do not matter.
    pub sheet: Result<Sheet>,
    /// All its lines, if it is the sheet that is a picture in cells and has no header.
    pub grid: Vec<Line>,
    pub is_read: Cell<bool>,
    pub is_hidden: bool,
    /// It is hidden, and a visible sheet takes its place.
    pub is_superseded: Cell<bool>,
}

impl Contents {
    /// A header is likeliest to have one of `titles`. An error does not name the path.
    pub fn open(path: &Path, titles: Names) -> Result<Self> {
        if files::is_folder(path) {
            return Self::of_folder(path, titles);
        }
        match files::load(path)? {
            bytes if workbook::is_workbook(&bytes) => Self::of_workbook(&bytes, titles),
            bytes => Self::parse(&files::decode(&bytes)?, titles),
        }
    }

    pub fn parse(text: &str, titles: Names) -> Result<Self> {
        // JSON after a comment or a fence is still JSON, and gets that error.
        let opens_json = |line: &str| line.trim_start().starts_with('{') || line.trim() == "[";
        let is_json = text.trim_start().starts_with('[') || text.lines().take(5).any(opens_json);
        if is_json && !sections::are_in(text) {
            return files::parse_value(text).map(Self::Json);
        }
        let sheet = Sheet::parse(text, titles)?;
        Ok(Self::Sheets(vec![NamedSheet::new("", "", Ok(sheet))]))
    }

    fn of_workbook(bytes: &[u8], titles: Names) -> Result<Self> {
        let sheets = workbook::read(bytes)?;
        if sheets.is_empty() {
            bail!("error-empty-file");
        }
        let named = |one: Worksheet| {
            let grid = match grid::is_title(&one.name) {
                true => one.lines.clone(),
                false => Vec::new(),
            };
            let sheet = Sheet::of_lines(one.lines, titles_in(&one.name, titles)).at(&one.name);
            NamedSheet {
                grid,
                is_hidden: one.is_hidden,
                ..NamedSheet::new(&one.name, &one.name, sheet)
            }
        };
        Ok(Self::Sheets(sheets.into_iter().map(named).collect()))
    }

    fn of_folder(folder: &Path, titles: Names) -> Result<Self> {
        let paths = files::table_files(folder)?;
        if paths.is_empty() {
            bail!("error-folder-has-no-table");
        }
        let sizes = paths.iter().map(|path| files::size(path));
        files::check_size(sizes.sum())?;
        let open = |path: &PathBuf| {
            let [name, stem] = [path.file_name(), path.file_stem()]
                .map(|part| part.unwrap_or_default().to_string_lossy());
            let is_json = name.to_lowercase().ends_with(".json");
            // In a text map a comma is a tile, and parts no cells.
            let is_grid =
                grid::is_title(title_of_download(&stem)) && !name.to_lowercase().ends_with(".txt");
            let text = files::text(path);
            let grid = match &text {
                Ok(text) if is_grid => grid::lines(text),
                _ => Vec::new(),
            };
            let sheet = text.and_then(|text| match is_json {
                true => files::parse_value(&text).map(Sheet::of_json),
                false => Sheet::parse(&text, titles_in(title_of_download(&stem), titles)),
            });
            NamedSheet {
                grid,
                ..NamedSheet::new(&name, &stem, sheet.at(&*name))
            }
        };
        let mut sheets = Vec::from_iter(paths.iter().map(open));
        // A file that is called just `species` goes before `old - species`.
        let titles = HashSet::<String>::from_iter(sheets.iter().map(|one| names::fold(&one.title)));
        for sheet in &mut sheets {
            let title = title_of_download(&sheet.title);
            if !titles.contains(&names::fold(title)) {
                sheet.title = title.to_owned();
            }
        }
        Ok(Self::Sheets(sheets))
    }

    pub fn sheets(&self) -> &[NamedSheet] {
        match self {
            Self::Json(_) => &[],
            Self::Sheets(sheets) => sheets,
        }
    }
}

/// The titles that the header of the table with this name is likeliest to have.
fn titles_in<'a>(table: &str, usual: Names<'a>) -> Names<'a> {
    if names::is_among(table, RULES_TABLE) {
        RULE_KEY
    } else {
        usual
    }
}

/// Google Sheets calls the download of a sheet `My game - species`, and a browser adds ` (1)` to the next.
fn title_of_download(stem: &str) -> &str {
    let counted = stem
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('));
    let counted = counted.filter(|(_, count)| count.parse::<u32>().is_ok());
    let stem = counted.map_or(stem, |(stem, _)| stem.trim_end());
    stem.rsplit_once(" - ").map_or(stem, |(_, title)| title)
}

impl NamedSheet {
    pub fn new(name: &str, title: &str, sheet: Result<Sheet>) -> Self {
        Self {
            name: name.to_owned(),
            title: title.to_owned(),
            sheet,
            grid: Vec::new(),
            is_read: Cell::default(),
            is_hidden: false,
            is_superseded: Cell::default(),
        }
    }

    pub fn is_called(&self, titles: Names) -> bool {
        names::is_among(&self.title, titles)
    }

    /// Puts its name first, if it has one.
    pub fn within(&self, text: impl Into<Message>) -> Message {
        if self.name.is_empty() {
            text.into()
        } else {
            Message::join([Message::from(&self.name), text.into()], ": ")
        }
    }

    /// `marks` serve if its own numbers do not show which it has.
    pub fn rows<'a>(
        &'a self,
        reading: &'a Reading,
        marks: Option<Marks>,
    ) -> Result<Vec<TableRow<'a>>> {
        self.is_read.set(true);
        let sheet = self.sheet.as_ref().map_err(Error::clone)?;
        let marks = marks.filter(|_| sheet.marks == Marks::Unknown);
        let marks = marks.unwrap_or(sheet.marks);
        let table = (!self.name.is_empty()).then(|| Message::from(&self.name));
        let mut shared = None;
        let rows = sheet.rows.iter().map(|row| {
            let place = self.within(row.place.clone());
            let mut row = TableRow::in_sheet(place, sheet, row, marks).of(reading);
            row.table = Some(&self.name);
            let headings = |place| reading.headings.of(&self.name, row.fields(), || place);
            row.headings = Some(match row.has_headings() {
                true => Rc::clone(shared.get_or_insert_with(|| headings(table.clone()))),
                false => headings(Some(row.place())),
            });
            row
        });
        Ok(rows.collect())
    }

    /// A note for each row that was left out as it only sums up the others.
    pub fn summaries(&self) -> impl Iterator<Item = Error> {
        let sheet = self.sheet.iter().filter(|_| self.is_read.get());
        sheet.flat_map(|sheet| &sheet.summaries).map(|row| {
            let place = self.within(row.place.clone());
            TableRow::new(place, &row.cells, Marks::Usual)
                .locate(message!("warning-summary-row").into())
        })
    }
}
