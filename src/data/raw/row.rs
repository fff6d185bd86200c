//! One row of a file, and the ways to read its cells.

use std::{ops::RangeInclusive, rc::Rc};

use serde_json::Value;

use super::{
    Field, NAME, Reading, Sheet,
    cell::{in_one_language, unexpected},
    headings::{Headings, is_note},
    json,
    sheet::SheetRow,
};
use crate::{
    data::{
        Row,
        files::{Line, workbook::check_cell},
        names,
        number::{self, Marks},
    },
    text::{At, Error, Message, Result, message},
};

/// What a field may be called. The first that a row has counts.
pub type Names<'a> = &'a [&'a str];

/// A row of a CSV table, or an object in a JSON list, before it is checked.
///
/// A cell is asked for by the `titles` that its column may have, whatever their case and
/// punctuation. An empty cell, a dash or a null counts as missing. A number may be written as text, with
/// its file's decimal mark. An error names the column as the file does.
#[derive(Clone, Debug)]
pub struct TableRow<'a> {
    place: Message,
    fields: &'a Row,
    marks: Marks,
    /// In an object of rows. It names a row that has no other name.
    key: Option<&'a str>,
    /// `None` in JSON.
    sheet: Option<&'a Sheet>,
    /// What its file or sheet is called.
    pub(super) table: Option<&'a str>,
    /// It tells them which of its cells are read. `None` for a row that comes from no file.
    pub(super) headings: Option<Rc<Headings>>,
    fault: Option<&'a Error>,
    /// `None` for a row that comes from no file.
    pub(super) reading: Option<&'a Reading>,
    /// Whether it is in the table of fighters.
    pub(super) is_fighter: bool,
}

impl<'a> TableRow<'a> {
    pub(crate) fn new(place: impl Into<Message>, fields: &'a Row, marks: Marks) -> Self {
        Self {
            place: place.into(),
            fields,
            marks,
            key: None,
            sheet: None,
            table: None,
            headings: None,
            fault: None,
            reading: None,
            is_fighter: false,
        }
    }

    /// A row that comes from no file, or whose reading does not count.
    pub(crate) fn plain(fields: &'a Row) -> Self {
        Self::new("", fields, Marks::Usual)
    }

    pub(super) fn in_sheet(
        place: Message,
        sheet: &'a Sheet,
        row: &'a SheetRow,
        marks: Marks,
    ) -> Self {
        Self {
            sheet: Some(sheet),
            fault: row.fault.as_ref(),
            ..Self::new(place, &row.cells, marks)
        }
    }

    pub(super) fn of(self, reading: &'a Reading) -> Self {
        Self {
            reading: Some(reading),
            ..self
        }
    }

    /// A row within this one.
    pub(crate) fn child(&self, place: impl Into<Message>, fields: &'a Row) -> Self {
        Self {
            reading: self.reading,
            ..Self::new(place, fields, self.marks)
        }
    }

    /// A row within this one, in the list or the object called `table`.
    fn nested(&self, table: &str, place: impl Into<Message>, fields: &'a Row) -> Self {
        let row = self.child(place, fields);
        let whole_place = || match self.place.to_string().is_empty() {
            true => Some(row.named_place()),
            false => Some(Message::join([self.named_place(), row.named_place()], ": ")),
        };
        let headings = self
            .reading
            .map(|reading| reading.headings.of(table, fields, whole_place));
        Self { headings, ..row }
    }

    /// The rows of a list called `key`, or of an object that has them by name or id.
    pub(super) fn list(&self, key: &str, list: &'a Value) -> Result<Vec<Self>> {
        let row = |place: String, item: &'a Value| match item {
            Value::Object(fields) => Ok(self.nested(key, place, fields)),
            other => Err(unexpected(message!("json-object"), other).at(place)),
        };
        match list {
            Value::Array(items) => {
                // RPG Maker starts its lists with a null, so that they count from 1.
                let start = usize::from(items.first().is_some_and(Value::is_null));
                let listed = |(place, item)| row(format!("{key}[{place}]"), item);
                items.iter().enumerate().skip(start).map(listed).collect()
            }
            Value::Object(items) => {
                let joint = if key.is_empty() { "" } else { "." };
                let keyed = |(name, item): (&'a String, _)| {
                    let mut row = row(format!("{key}{joint}{name}"), item)?;
                    row.key = Some(name);
                    Ok(row)
                };
                items.iter().map(keyed).collect()
            }
            other => Err(unexpected(message!("json-list"), other).at(key)),
        }
    }

    pub(crate) fn marks(&self) -> Marks {
        self.marks
    }

    pub(crate) fn place(&self) -> Message {
        self.place.clone()
    }

    /// Where a fault of its table's headings is, or with none, its own place.
    pub(crate) fn table_place(&self) -> Message {
        self.table
            .filter(|_| self.has_headings())
            .map_or_else(|| self.place(), Message::from)
    }

    /// The lines above its table's header.
    pub(super) fn captions(&self) -> &'a [Line] {
        self.sheet.map_or(&[], |sheet| &sheet.captions)
    }

    pub(super) fn has_headings(&self) -> bool {
        self.sheet.is_some_and(|sheet| !sheet.headings.is_empty())
    }

    /// Calls `work`, and puts this row's place and name before any error: `line 3 (Ox): …`.
    pub fn read<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        self.fault
            .map_or_else(|| work(self), |fault| Err(fault.clone()))
            .map_err(|error| self.locate(error))
    }

    pub(crate) fn locate(&self, error: Error) -> Error {
        error.within(self.named_place())
    }

    /// Its place, with its name if it has one: `line 3 (Ox)`.
    fn named_place(&self) -> Message {
        let name = self.unnoticed().get(NAME).map(in_one_language);
        match name.and_then(Value::as_str) {
            Some(name) => {
                let name = String::from_iter(name.chars().take(40));
                message!("place-row", row = self.place(), name)
            }
            None => self.place(),
        }
    }

    /// As [`Self::read`], but a bad row gives `false`, and is reported with all the others at the end.
    pub(crate) fn attempt(&self, work: &mut dyn FnMut(&Self) -> Result<()>) -> Result<bool> {
        let Some(reading) = self.reading else {
            return self.read(work).map(|()| true);
        };
        let is_good = reading.attempt(|| self.read(work));
        if self.is_fighter && reading.has_fighter.get() != Some(true) {
            reading.has_fighter.set(Some(matches!(is_good, Ok(true))));
        }
        is_good
    }

    /// Tells the user something about this row, which is read all the same.
    pub(crate) fn warn(&self, warning: Message) {
        if let Some(reading) = self.reading {
            reading.warn(self.locate(warning.into()));
        }
    }

    /// Adds a line to the refusal, if there is one.
    pub(crate) fn advise(&self, advice: Message) {
        if let Some(reading) = self.reading {
            reading.advise(advice);
        }
    }

    /// What an object of rows calls it.
    pub(crate) fn key(&self) -> Option<&'a str> {
        self.key
    }

    /// Makes an [attempt](Self::attempt) at each of `rows`.
    pub(crate) fn attempt_all(
        rows: &[Self],
        work: &mut dyn FnMut(&Self) -> Result<()>,
    ) -> Result<()> {
        rows.iter().try_for_each(|row| row.attempt(work).map(drop))
    }

    /// Has a heading that is a slip for one of `titles` refused, if the row has none of them.
    pub(crate) fn want(&self, titles: Names) {
        if let Some(headings) = &self.headings
            && self.chosen(titles).is_none()
        {
            headings.wanted.add(titles);
        }
    }

    /// The same row, for a look at it that does not count as reading its cells.
    pub(crate) fn unnoticed(&self) -> Self {
        Self {
            headings: None,
            ..self.clone()
        }
    }

    /// Counts the field that a heading or a path such as `name.english` leads into as read.
    pub(crate) fn mark_read(&self, path: &str) {
        let first = path.split(['.', '[']).next().unwrap_or(path);
        let keys = || self.fields.keys();
        let place = |heading: &str| {
            let exact = keys().position(|key| key == heading);
            exact.or_else(|| keys().position(|key| names::is_same_key(key, heading)))
        };
        if let Some(headings) = &self.headings
            && let Some(place) = place(path).or_else(|| place(first))
        {
            headings.mark_read(place);
        }
    }

    /// Counts the field at this place among [`Self::fields`] as read.
    pub(crate) fn mark_read_at(&self, place: usize) {
        self.headings
            .iter()
            .for_each(|headings| headings.mark_read(place));
    }

    pub(crate) fn fields(&self) -> &'a Row {
        self.fields
    }

    /// The source that the user has given for this field.
    pub(crate) fn chosen(&self, titles: Names) -> Option<&'a str> {
        let reading = self.reading.filter(|_| self.is_fighter)?;
        reading.options.source(titles)
    }

    /// Each value that has one of `titles`, with what the file calls it.
    fn entries(&self, titles: Names) -> impl Iterator<Item = (&'a str, &'a Value)> {
        let source = self.chosen(titles);
        let chosen = source
            .filter(|source| !source.is_empty())
            .and_then(|source| Some((source, json::at_path(self.fields, source)?)))
            .inspect(|(source, _)| self.mark_read(source));
        let titled = titles
            .iter()
            .filter(move |_| source.is_none())
            .flat_map(|title| {
                let fields = self.fields.iter().enumerate();
                fields.filter(move |(place, (key, _))| {
                    names::is_same_key(key, title) && !is_note(*place, key)
                })
            })
            .map(|(place, (key, value))| {
                self.mark_read_at(place);
                (key.as_str(), value)
            });
        chosen.into_iter().chain(titled)
    }

    /// A field of the fighters, with the heading that it has here.
    pub(crate) fn as_field(
        &self,
        name: &'static str,
        titles: Names<'static>,
        is_needed: bool,
    ) -> Field {
        let source = self.entries(titles).next().map(|(key, _)| key.to_owned());
        let is_needed = is_needed && !(name == "name" && self.key.is_some());
        Field {
            name,
            titles,
            is_needed,
            source,
        }
    }

    pub(crate) fn entry(&self, titles: Names) -> Option<(&'a str, &'a Value)> {
        self.entries(titles).find(|(_, value)| match value {
            Value::String(text) => !matches!(text.trim(), "" | "-" | "–" | "—"),
            other => !other.is_null(),
        })
    }

    /// The field as the file calls it, and its value, even if that is empty.
    pub(crate) fn any_entry(&self, titles: Names) -> Option<(&'a str, &'a Value)> {
        self.entry(titles).or_else(|| self.entries(titles).next())
    }

    /// The cell under a heading, or at a path such as `stats.atk`.
    pub(crate) fn cell_at(&self, path: &str) -> Option<&'a Value> {
        json::at_path(self.fields, path)
    }

    /// Whether the field is there, even if empty.
    pub(crate) fn has(&self, titles: Names) -> bool {
        self.entries(titles).next().is_some()
    }

    /// Whether it is JSON's null, as against an empty cell.
    pub(crate) fn is_null(&self, titles: Names) -> bool {
        self.entries(titles).any(|(_, value)| value.is_null())
    }

    /// A null or an empty cell counts as missing.
    pub(crate) fn get(&self, titles: Names) -> Option<&'a Value> {
        Some(self.entry(titles)?.1)
    }

    /// Converts a field, if it is there. An error names it as the file does.
    pub(crate) fn field<T>(
        &self,
        titles: Names,
        convert: impl FnOnce(&'a Value, Marks) -> Result<T>,
    ) -> Result<Option<T>> {
        match self.checked_entry(titles)? {
            Some((key, value)) => convert(value, self.marks).map(Some).at(key),
            None => Ok(None),
        }
    }

    /// The heading and the value of a field that is to be read. Refuses a spreadsheet's error.
    pub(crate) fn checked_entry(&self, titles: Names) -> Result<Option<(&'a str, &'a Value)>> {
        let found = self.wanted_entry(titles);
        found.map_or(Ok(()), |(key, value)| check_cell(value).at(key))?;
        Ok(found)
    }

    fn wanted_entry(&self, titles: Names) -> Option<(&'a str, &'a Value)> {
        let found = self.entry(titles);
        if found.is_none() {
            self.want(titles);
        }
        found
    }

    /// The error for a cell that must be there, and is not.
    pub fn missing(&self, titles: Names) -> Error {
        if let Some((key, _)) = self.entries(titles).next() {
            return message!("error-empty-cell").at(key);
        }
        self.want(titles);
        let field = titles.first().unwrap_or(&"");
        let Some(sheet) = self.sheet.filter(|_| self.has_headings()) else {
            return message!("error-missing-field", field).into();
        };
        let headings = sheet.headings.join(", ");
        message!("error-no-column", fields = field, headings).into()
    }

    /// One line of text, if the cell is there.
    pub fn text(&self, titles: Names) -> Result<Option<String>> {
        self.field(titles, |value, _| Self::as_text(value))
    }

    /// One line of text that must be there.
    pub fn name(&self, titles: Names) -> Result<String> {
        match (self.text(titles)?, self.key) {
            (Some(text), _) => Ok(text),
            (None, Some(key)) if titles.contains(&"name") => Self::as_text(&key.into()),
            _ => Err(self.missing(titles)),
        }
    }

    /// A number within `range`, if the cell is there.
    pub fn real(&self, titles: Names, range: RangeInclusive<f64>) -> Result<Option<f64>> {
        self.field(titles, |value, marks| {
            number::within(Self::as_number(value, marks)?, range)
        })
    }

    /// A whole number within `range`, if the cell is there.
    pub fn whole(&self, titles: Names, range: RangeInclusive<u32>) -> Result<Option<u32>> {
        self.field(titles, |value, marks| {
            number::whole(Self::as_plain_number(value, marks)?, range)
        })
    }

    /// The names in a JSON list, or in a cell that joins them with `/`. A missing cell has none.
    pub fn words(&self, titles: Names) -> Result<Vec<String>> {
        let words = self.field(titles, |value, _| Self::as_words(value))?;
        Ok(words.unwrap_or_default())
    }

    pub(crate) fn rows(&self, titles: Names) -> Result<Vec<Self>> {
        self.wanted_entry(titles)
            .map_or(Ok(Vec::new()), |(key, list)| self.list(key, list))
    }

    /// The object that a field holds.
    pub(crate) fn inner(&self, titles: Names) -> Option<Self> {
        let (key, value) = self.entry(titles)?;
        Some(self.nested(key, key, value.as_object()?))
    }
}
