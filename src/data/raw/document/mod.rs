//! A game's tables as text to edit. A [`Document`] is read from any form of catalogue, plays as that
//! file would, and is written back into the file with only its differences.

mod alignment;
mod csv;
mod json;
mod merge;
mod stored;
#[cfg(test)]
mod tests;
mod workbook;

use std::{path::Path, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::stored::{FileContents, Stored};
use super::{
    Contents, MAP_TABLE, NAME, NamedSheet, Names, RULE_KEY, RawTables, ReadOptions, Rewrite, Sheet,
    TableRow, cell::in_one_language, sheet::SheetRow,
};
use crate::{
    data::{
        AnyCatalogue, Chart, Schema, Type,
        files::{self, workbook::check_cell},
        names,
        number::{self, Marks},
    },
    text::{Error, Result, Warnings, message},
};

/// Clones share the tables that neither has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub tables: Vec<Arc<TextTable>>,
    /// The rows of the table called `map`, which is a picture and is not edited here.
    #[serde(skip)]
    drawn_map: Option<Vec<String>>,
}

/// One table. A cell that is a plain number has a decimal point, whichever mark its file has.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TextTable {
    pub title: String,
    pub headings: Vec<String>,
    /// Each has a cell for every heading.
    pub rows: Vec<Vec<String>>,
    /// The decimal marks by which the numbers in its formulas are read.
    marks: Marks,
}

impl PartialEq for TextTable {
    fn eq(&self, other: &Self) -> bool {
        (&self.headings, &self.rows) == (&other.headings, &other.rows)
    }
}

impl Eq for TextTable {}

/// A row of a [`Document`], or one of its cells, by their places from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub table: usize,
    pub row: usize,
    pub column: Option<usize>,
}

impl TextTable {
    pub fn new(title: &str, headings: &[&str]) -> Self {
        Self {
            title: title.to_owned(),
            headings: headings.iter().map(|&heading| heading.to_owned()).collect(),
            ..Self::default()
        }
    }

    pub fn is_called(&self, titles: Names) -> bool {
        names::is_among(&self.title, titles)
    }

    /// The place of the column with this heading, in any letter case.
    pub fn column(&self, heading: &str) -> Option<usize> {
        let is_it = |own: &String| !own.starts_with('#') && names::is_same_key(own, heading);
        self.headings.iter().position(is_it)
    }

    /// The place of the column that names each row.
    pub fn name_column(&self) -> usize {
        NAME[..2]
            .iter()
            .chain(RULE_KEY)
            .find_map(|title| self.column(title))
            .unwrap_or(0)
    }

    /// The places of the rows with this name.
    pub fn rows_called(&self, name: &str) -> Vec<usize> {
        let column = self.name_column();
        (0..self.rows.len())
            .filter(|&row| names::is_same_key(&self.rows[row][column], name))
            .collect()
    }

    /// A row's cell under this heading. It is empty if there is no such column.
    pub fn get(&self, row: usize, heading: &str) -> &str {
        self.column(heading)
            .map_or("", |column| &self.rows[row][column])
    }

    /// Fills a row's cell under this heading, and adds the column if it is missing.
    pub fn set(&mut self, row: usize, heading: &str, text: &str) {
        if self.get(row, heading) != text {
            let column = self.column_or_new(heading);
            text.clone_into(&mut self.rows[row][column]);
        }
    }

    /// The place of the column with this heading, which is added at the end if it is missing.
    pub fn column_or_new(&mut self, heading: &str) -> usize {
        let exact = self.headings.iter().position(|own| own == heading);
        exact.or_else(|| self.column(heading)).unwrap_or_else(|| {
            self.headings.push(heading.to_owned());
            self.rows.iter_mut().for_each(|row| row.push(String::new()));
            self.headings.len() - 1
        })
    }

    pub fn remove_column(&mut self, column: usize) {
        self.headings.remove(column);
        self.rows
            .iter_mut()
            .for_each(|row| drop(row.remove(column)));
    }

    /// Adds a row at the end, with this name, and returns its place.
    pub fn add_row(&mut self, name: &str) -> usize {
        let mut row = vec![String::new(); self.headings.len()];
        name.clone_into(&mut row[self.name_column()]);
        self.rows.push(row);
        self.rows.len() - 1
    }

    /// Each row's place in errors says where it is in the document, for [`Document::faults`].
    fn to_sheet(&self, table: usize) -> Sheet {
        let row = |(place, cells): (usize, &Vec<String>)| SheetRow {
            place: message!("place-document-row", table, row = place + 1),
            line: place as u64,
            cells: self
                .headings
                .iter()
                .cloned()
                .zip(cells.iter().map(|text| value_of(text)))
                .collect(),
            fault: None,
        };
        let is_filled =
            |(_, cells): &(usize, &Vec<String>)| cells.iter().any(|cell| !cell.is_empty());
        let rows = self.rows.iter().enumerate().filter(is_filled);
        Sheet::of_rows(self.headings.clone(), rows.map(row).collect(), self.marks)
    }
}

/// A file's cell as a document has it. `007` and `+5` keep their spelling, which means something.
fn text_of(cell: &Value, marks: Marks) -> String {
    let is_spelt = |text: &str| {
        let is_padded = text
            .strip_prefix('0')
            .is_some_and(|rest| rest.starts_with(char::is_numeric));
        is_padded || text.starts_with('+') || text.ends_with('%')
    };
    match in_one_language(cell) {
        fault @ Value::Object(_) if check_cell(fault).is_err() => "#ERROR!".to_owned(),
        Value::String(text) if is_spelt(text) => text.clone(),
        cell => TableRow::as_number(cell, marks)
            .map_or_else(|_| files::csv::cell(cell), |number| number.to_string()),
    }
}

/// A document's cell as a number, if writing that number gives the same text, and otherwise as text.
fn value_of(text: &str) -> Value {
    match text.parse::<f64>() {
        Ok(number) if number.is_finite() && number.to_string() == text => number::shortest(number),
        _ => text.into(),
    }
}

impl Document {
    /// A cell as the user typed it, with a point as its decimal mark, in the form that a document keeps.
    pub fn typed(text: &str) -> String {
        let text = text.trim().replace(char::is_control, " ");
        match text.parse::<f64>() {
            Ok(_) => text_of(&text.into(), Marks::Point),
            Err(_) => text,
        }
    }

    /// The tables of a catalogue that has no file to read them from.
    pub fn of_catalogue(catalogue: &AnyCatalogue) -> Result<Self> {
        let mut document = Self::default();
        for table in catalogue.tables() {
            let mut lines = table
                .lines()?
                .into_iter()
                .map(|line| Vec::from_iter(line.iter().map(|cell| text_of(cell, Marks::Point))));
            document.tables.push(Arc::new(TextTable {
                title: table.name.to_owned(),
                headings: lines.next().unwrap_or_default(),
                rows: lines.collect(),
                marks: Marks::Usual,
            }));
        }
        Ok(document)
    }

    /// The place of the table with one of `titles`.
    pub fn place(&self, titles: Names) -> Option<usize> {
        self.tables.iter().position(|table| table.is_called(titles))
    }

    pub fn table(&self, titles: Names) -> Option<&TextTable> {
        Some(&self.tables[self.place(titles)?])
    }

    /// The table with one of `titles`, to change. If there is none, it is added with these `headings`.
    pub fn table_mut(&mut self, titles: Names, headings: &[&str]) -> &mut TextTable {
        let place = self.place(titles).unwrap_or_else(|| {
            self.tables.push(Arc::new(TextTable::new(titles[0], &[])));
            self.tables.len() - 1
        });
        let table = Arc::make_mut(&mut self.tables[place]);
        if table.headings.is_empty() {
            table.headings = TextTable::new("", headings).headings;
        }
        table
    }

    /// Only those of its tables that `other` lacks, or has with other cells.
    pub fn unlike(&self, other: &Self) -> Self {
        let mut part = self.clone();
        part.tables
            .retain(|own| other.table(&[&own.title]) != Some(own));
        part
    }

    /// A copy with the tables of `part` in place of those with their titles.
    pub fn with(&self, part: &Self) -> Self {
        let mut whole = self.clone();
        for table in &part.tables {
            match whole.place(&[&table.title]) {
                Some(place) => whole.tables[place] = table.clone(),
                None => whole.tables.push(table.clone()),
            }
        }
        whole
    }

    /// Whether each row has a cell for every heading, which one from a damaged file may not.
    pub fn is_whole(&self) -> bool {
        self.tables.iter().all(|table| {
            table
                .rows
                .iter()
                .all(|row| !row.is_empty() && row.len() == table.headings.len())
        })
    }

    fn to_raw(&self, options: &ReadOptions, folder: Option<&Path>) -> RawTables {
        let named = |(place, table): (usize, &Arc<TextTable>)| {
            NamedSheet::new(&table.title, &table.title, Ok(table.to_sheet(place)))
        };
        let mut sheets = Vec::from_iter(self.tables.iter().enumerate().map(named));
        if let Some(rows) = &self.drawn_map {
            let cells = |row: &String| row.chars().map(|tile| tile.to_string().into()).collect();
            sheets.push(NamedSheet {
                grid: (1..).zip(rows.iter().map(cells)).collect(),
                ..NamedSheet::new(MAP_TABLE, MAP_TABLE, Ok(Sheet::default()))
            });
        }
        RawTables {
            folder: folder.map(Into::into),
            ..RawTables::new(Contents::Sheets(sheets), options.clone())
        }
    }

    /// Checks the tables, and makes the catalogue that they give. The files that they name are in `folder`.
    pub fn catalogue(
        &self,
        schema: &Schema,
        options: &ReadOptions,
        folder: Option<&Path>,
        warnings: &mut Warnings,
    ) -> Result<AnyCatalogue> {
        let tables = self.to_raw(options, folder);
        let catalogue = tables.make(schema)?;
        tables
            .warnings()
            .into_iter()
            .for_each(|warning| warnings.add(warning));
        Ok(catalogue)
    }

    /// Each fault in an error of [`Self::catalogue`] that is about one row, with where it is.
    pub fn faults<'a>(&self, error: &'a Error) -> Vec<(Spot, &'a Error)> {
        let locate = |fault: &'a Error| {
            let mut places = fault.places();
            let [table, row] = places.by_ref().find_map(|place| {
                let number = |name| place.number_in("place-document-row", name);
                Some([number("table")? as usize, number("row")? as usize - 1])
            })?;
            let own = self.tables.get(table)?;
            let column = places.find_map(|place| own.column(&place.to_string()));
            Some((Spot { table, row, column }, fault))
        };
        error
            .with_its_notes()
            .into_iter()
            .filter_map(locate)
            .collect()
    }

    /// The row and the column of the chart's cell for an attacker and a defender, if it has one.
    pub fn cell_of_effect(
        &self,
        schema: &Schema,
        chart: &Chart,
        [attacker, defender]: [Type; 2],
    ) -> Option<[usize; 2]> {
        let tables = self.to_raw(&ReadOptions::default(), None);
        let cell = Rewrite::new(schema, &tables)
            .ok()?
            .effect(chart, attacker, defender)?;
        let sheet = tables.contents.sheets()[self.place(files::CHART_TABLE)?]
            .sheet
            .as_ref()
            .ok()?;
        sheet.rows.iter().find_map(|row| {
            let column = row.cells.values().position(|own| std::ptr::eq(own, cell))?;
            Some([row.line as usize, column])
        })
    }
}
