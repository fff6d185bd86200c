//! Flat records whose columns are declared once. Reading JSON and CSV, exporting, `--set`, the
//! lab's dials and the checks on a replay all work from that declaration.

use std::ops::RangeInclusive;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, value::MapDeserializer},
};
use serde_json::{Value, json};

use super::{
    Figures, Row, cell_of, check_types,
    export::shortest,
    files::csv::cell,
    names,
    number::{self, Dial, Marks},
    raw::{Field, Names, TableRow, in_case_of},
};
use crate::text::{At, Error, Result, bail, message, to_decimals};

#[derive(Clone, Copy)]
pub struct Column {
    /// The struct's field, which is also the column's name in an export and in a setting.
    pub field: &'static str,
    /// What a file may call it.
    pub titles: Names<'static>,
    holds: Holds,
    if_missing: IfMissing,
    is_settable: bool,
}

#[derive(Clone, Copy)]
pub enum Holds {
    /// What the record is known by, which no setting changes.
    Label,
    /// The name of another record.
    Link,
    Links,
    Whole(i32, i32),
    Real(f64, f64),
    Switch,
    Word(&'static [&'static str]),
    Type,
    Types,
    /// What this function makes of the cell.
    Other(fn(&Value) -> Result<Value>),
}

impl Holds {
    pub const fn whole(range: RangeInclusive<u32>) -> Self {
        Self::Whole(*range.start() as i32, *range.end() as i32)
    }

    pub const fn real(range: RangeInclusive<f64>) -> Self {
        Self::Real(*range.start(), *range.end())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum IfMissing {
    Refuse,
    /// "none" then counts as missing too.
    SerdeDefault,
    Read(&'static str),
}

/// A column that every row must have. Its first title is the struct's field.
pub const fn need(titles: Names<'static>, holds: Holds) -> Column {
    Column {
        field: titles[0],
        titles,
        holds,
        if_missing: IfMissing::Refuse,
        is_settable: !matches!(holds, Holds::Label),
    }
}

/// A column that may be left out. Its field must have a serde default.
pub const fn may(titles: Names<'static>, holds: Holds) -> Column {
    Column {
        if_missing: IfMissing::SerdeDefault,
        ..need(titles, holds)
    }
}

impl Column {
    /// A row without it is read as if its cell held `text`.
    pub const fn or(self, text: &'static str) -> Self {
        Self {
            if_missing: IfMissing::Read(text),
            ..self
        }
    }

    /// For a field whose name is not the first title.
    pub const fn stored_as(self, field: &'static str) -> Self {
        Self { field, ..self }
    }

    /// No setting changes it.
    pub const fn fixed(self) -> Self {
        Self {
            is_settable: false,
            ..self
        }
    }

    pub fn as_field(&self, row: &TableRow) -> Field {
        let is_needed = self.if_missing == IfMissing::Refuse;
        row.as_field(self.field, self.titles, is_needed)
    }

    /// The row's cell, checked, if it has one.
    pub fn read<T: DeserializeOwned>(&self, row: &TableRow) -> Result<Option<T>> {
        self.cell(row)?.map(deserialize).transpose()
    }

    /// A cell that was found some other way, checked.
    pub fn read_cell<T: DeserializeOwned>(&self, cell: &Value, row: &TableRow) -> Result<T> {
        deserialize(self.convert(cell, row)?)
    }

    /// Whether a heading such as `chance (%)` gives each bare number under it that sign.
    fn is_in_percent(&self, heading: &str) -> bool {
        matches!(self.holds, Holds::Real(..)) && heading.contains('%')
    }

    fn cell(&self, row: &TableRow) -> Result<Option<Value>> {
        let Some((heading, value)) = row.checked_entry(self.titles)? else {
            return Ok(None);
        };
        let is_percentage = self.is_in_percent(heading) && !cell(value).contains('%');
        let checked = match is_percentage.then(|| TableRow::as_number(value, row.marks())) {
            Some(Ok(percent)) => self.check(&to_decimals(percent / 100.0, 9).into(), row),
            _ => self.check(value, row),
        };
        checked.at(heading)
    }

    /// A field's new value as it is typed into its `old` cell, under that cell's heading.
    pub fn typed(&self, value: &Value, (heading, old): (&str, &Value)) -> String {
        match value.as_f64().filter(|_| self.is_in_percent(heading)) {
            Some(share) => {
                let sign = if cell(old).contains('%') { "%" } else { "" };
                format!("{}{sign}", to_decimals(100.0 * share, 9))
            }
            None => in_case_of(old, &cell(&shortest(value))),
        }
    }

    /// What the field gets: `given` if there is one, or else the row's cell, or else the default.
    fn value(&self, row: &TableRow, given: Option<&Value>) -> Result<Option<Value>> {
        let found = match given {
            Some(value) => self.check(value, row).at(self.field)?,
            None => self.cell(row)?,
        };
        match (found, self.if_missing) {
            (None, IfMissing::Refuse) if matches!(self.holds, Holds::Label) => {
                Ok(Some(row.name(self.titles)?.into()))
            }
            (None, IfMissing::Refuse) => Err(row.missing(self.titles)),
            (None, IfMissing::Read(text)) => self.check(&text.into(), row),
            (found, _) => Ok(found),
        }
    }

    fn check(&self, value: &Value, row: &TableRow) -> Result<Option<Value>> {
        let is_none =
            |text: &str| text.trim().is_empty() || text.trim().eq_ignore_ascii_case("none");
        if self.if_missing == IfMissing::SerdeDefault && value.as_str().is_some_and(is_none) {
            return Ok(None);
        }
        self.convert(value, row).map(Some)
    }

    fn convert(&self, value: &Value, row: &TableRow) -> Result<Value> {
        Ok(match self.holds {
            Holds::Label | Holds::Link => TableRow::as_text(value)?.into(),
            Holds::Links => TableRow::as_words(value)?.into(),
            Holds::Whole(least, most) => {
                let number = TableRow::as_plain_number(value, row.marks())?;
                json!(number::signed(number, least..=most)?)
            }
            Holds::Real(least, most) => {
                let number = TableRow::as_number(value, row.marks())?;
                json!(number::within(number, least..=most)?)
            }
            Holds::Switch => json!(TableRow::as_switch(value)?),
            Holds::Word(known) => {
                json!(known[names::choose(self.field, &TableRow::as_text(value)?, known)?])
            }
            Holds::Type => json!(row.as_type(&TableRow::as_text(value)?)?),
            Holds::Types => {
                let types = row.as_types(value)?;
                check_types(&types).map(|()| json!(types))?
            }
            Holds::Other(convert) => convert(value)?,
        })
    }

    /// A record's `fields`, with this column's changed to what a user has typed.
    fn changed(&self, mut fields: Row, typed: &str) -> Result<Row> {
        let cell = self.check(&typed.into(), &TableRow::plain(&fields))?;
        fields.insert(self.field.to_owned(), cell.into());
        Ok(fields)
    }

    /// `is_whole` is whether a figure that may be fractional is whole among these `fields`.
    fn dial(&self, fields: &Row, is_whole: bool) -> Result<Dial> {
        let value = cell_of(fields, self.field).as_f64().unwrap_or_default();
        match self.holds {
            Holds::Whole(least, most) => Ok(Dial::signed(value as i32, least..=most)),
            Holds::Real(least, most) => Ok(Dial {
                is_whole,
                ..Dial::real(value, least..=most)
            }),
            _ => bail!("error-figure-not-numeric", figure = self.field),
        }
    }
}

fn deserialize<'de, T: Deserialize<'de>>(
    from: impl Deserializer<'de, Error = serde_json::Error>,
) -> Result<T> {
    T::deserialize(from).map_err(Error::new)
}

pub trait Record: Serialize + DeserializeOwned + Clone {
    /// What one is called, in errors and in keys such as `move.NAME.power`.
    const WHAT: &'static str;
    /// What their table may be called.
    const TABLE: Names<'static>;
    const COLUMNS: &'static [Column];

    fn name(&self) -> &str;

    /// What tells it from another record of the same name.
    fn key(&self) -> &str {
        self.name()
    }

    /// What else finds it. Of records that share one, the first has it.
    fn aliases(&self) -> Vec<String> {
        Vec::new()
    }

    /// Refuses figures that are each in range but cannot hold together.
    fn check_together(&self) -> Result<()> {
        Ok(())
    }

    /// Whether a figure that may be fractional is whole in this record.
    fn counts_whole(&self, _figure: &str) -> bool {
        false
    }

    fn from_row(row: &TableRow) -> Result<Self> {
        Self::from_row_with(row, &[])
    }

    /// For a file that lays some fields out in its own way: `given` has them by name, in place of
    /// the row's cells. A null gives nothing.
    fn from_row_with(row: &TableRow, given: &[(&str, Value)]) -> Result<Self> {
        let fields = read_fields(Self::COLUMNS, row, given)?;
        let record: Self = deserialize(MapDeserializer::new(fields.into_iter()))?;
        record.check_together().map(|()| record)
    }

    fn fields(&self) -> Row {
        match json!(self) {
            Value::Object(fields) => fields,
            _ => Row::new(),
        }
    }

    /// Its fields in the order of the columns.
    fn cells(&self) -> Vec<Value> {
        cells(Self::COLUMNS, &self.fields())
    }

    fn column_names() -> impl Iterator<Item = &'static str> {
        column_names(Self::COLUMNS)
    }

    /// Holds a record that came another way to what a file's would be held to.
    fn check(&self) -> Result<()> {
        names::check(self.name()).at("name")?;
        let fields = self.fields();
        let row = TableRow::new(Self::WHAT, &fields, Marks::Usual);
        row.read(Self::from_row).map(drop)
    }

    fn figure_names() -> impl Iterator<Item = &'static str> {
        figure_names(Self::COLUMNS)
    }

    fn column(figure: &str) -> Result<&'static Column> {
        settable_column(Self::WHAT, Self::COLUMNS, figure)
    }

    /// A copy with one figure changed. An error does not name the figure: the caller names its key.
    fn with(&self, figure: &str, value: &str) -> Result<Self> {
        let fields = Self::column(figure)?.changed(self.fields(), value)?;
        Self::from_row(&TableRow::plain(&fields))
    }

    fn dial(&self, figure: &str) -> Result<Dial> {
        Self::column(figure)?.dial(&self.fields(), self.counts_whole(figure))
    }

    fn figures(&self) -> Figures {
        Figures {
            title: self.name().to_owned(),
            prefix: format!("{}.{}", Self::WHAT, names::slug(self.name())),
            values: figure_values(Self::COLUMNS, &self.fields()),
        }
    }
}

// `Record`'s methods are compiled for each type, so they leave their work to these functions.

fn read_fields(
    columns: &[Column],
    row: &TableRow,
    given: &[(&str, Value)],
) -> Result<Vec<(&'static str, Value)>> {
    let mut fields = Vec::with_capacity(columns.len());
    for column in columns {
        let given = given
            .iter()
            .find(|(field, value)| *field == column.field && !value.is_null());
        let value = column.value(row, given.map(|(_, value)| value))?;
        fields.extend(value.map(|value| (column.field, value)));
    }
    Ok(fields)
}

fn cells(columns: &[Column], fields: &Row) -> Vec<Value> {
    let cell = |name| cell_of(fields, name).clone();
    column_names(columns).map(cell).collect()
}

fn column_names(columns: &[Column]) -> impl Iterator<Item = &'static str> {
    columns.iter().map(|column| column.field)
}

fn figure_names(columns: &[Column]) -> impl Iterator<Item = &'static str> {
    let settable = columns.iter().filter(|column| column.is_settable);
    settable.map(|column| column.field)
}

fn figure_values(columns: &[Column], fields: &Row) -> Vec<(&'static str, String)> {
    let value = |figure| (figure, cell(cell_of(fields, figure)));
    figure_names(columns).map(value).collect()
}

fn settable_column<'a>(record: &str, columns: &'a [Column], name: &str) -> Result<&'a Column> {
    let is_it = |column: &&Column| column.is_settable && column.field == name;
    columns.iter().find(is_it).ok_or_else(|| {
        let cause = message!("error-no-such-figure", record, name);
        names::with_suggestions(cause, name, figure_names(columns))
    })
}
