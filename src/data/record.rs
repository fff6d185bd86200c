//! Flat records whose columns are declared once. Reading JSON and CSV, exporting, `--set`, the
//! lab's dials and the checks on a replay all work from that declaration.

use std::{collections::HashMap, ops::Deref, sync::Arc};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use super::{
    Figures, Type, export,
    files::csv::cell,
    names,
    number::{self, Dial, Marks},
    raw::{Names, Row},
};
use crate::{
    data::check_types,
    text::{At, Error, Result, fail, gather, message},
};

pub struct Column {
    /// The first is the struct's field.
    titles: Names<'static>,
    holds: Holds,
    is_needed: bool,
}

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
}

pub const fn need(titles: Names<'static>, holds: Holds) -> Column {
    Column {
        titles,
        holds,
        is_needed: true,
    }
}

/// Its field must have a serde default.
pub const fn may(titles: Names<'static>, holds: Holds) -> Column {
    Column {
        titles,
        holds,
        is_needed: false,
    }
}

impl Column {
    fn convert(&self, value: &Value, marks: Marks) -> Result<Value> {
        Ok(match self.holds {
            Holds::Label | Holds::Link => json!(Row::as_text(value)?),
            Holds::Links => json!(Row::as_words(value)?),
            Holds::Whole(least, most) => {
                json!(number::signed(Row::as_number(value, marks)?, least..=most)?)
            }
            Holds::Real(least, most) => {
                json!(number::within(Row::as_number(value, marks)?, least..=most)?)
            }
            Holds::Switch => json!(Row::as_switch(value)?),
            Holds::Word(known) => {
                json!(known[names::choose(self.titles[0], &Row::as_text(value)?, known)?])
            }
            Holds::Type => json!(Row::as_text(value)?.parse::<Type>()?),
            Holds::Types => {
                let types: Vec<Type> = Row::as_words(value)?
                    .iter()
                    .map(|word| word.parse())
                    .collect::<Result<_>>()?;
                check_types(&types).map(|()| json!(types))?
            }
        })
    }
}

pub trait Record: Serialize + DeserializeOwned + Clone {
    /// What one is called, in errors and in keys such as `move.slash.power`.
    const WHAT: &'static str;
    /// What their table may be called.
    const TABLE: Names<'static>;
    const COLUMNS: &'static [Column];

    fn name(&self) -> &str;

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

    fn from_row(row: &Row) -> Result<Self> {
        let mut fields = Map::new();
        for column in Self::COLUMNS {
            let found = row.field(column.titles, |value, marks| match value.as_str() {
                Some(text) if !column.is_needed && text.trim().eq_ignore_ascii_case("none") => {
                    Ok(None)
                }
                _ => column.convert(value, marks).map(Some),
            });
            let found = found.map(Option::flatten);
            let value = if column.is_needed {
                Some(row.need(column.titles, found)?)
            } else {
                found?
            };
            fields.extend(value.map(|value| (column.titles[0].to_owned(), value)));
        }
        let record: Self =
            serde_json::from_value(fields.into()).map_err(|cause| Error::new(cause.to_string()))?;
        record.check_together().map(|()| record)
    }

    fn fields(&self) -> Map<String, Value> {
        json!(self)
            .as_object_mut()
            .map(std::mem::take)
            .unwrap_or_default()
    }

    /// Holds a record that came another way to what a file's would be held to.
    fn check(&self) -> Result<()> {
        names::check(self.name()).at("name")?;
        Row::new(Self::WHAT.to_owned(), &self.fields(), Marks::Usual)
            .read(Self::from_row)
            .map(drop)
    }

    fn settable() -> impl Iterator<Item = &'static Column> {
        Self::COLUMNS.iter().filter(|column| {
            !matches!(column.holds, Holds::Label) && !matches!(column.titles[0], "id" | "dex")
        })
    }

    fn figure_names() -> impl Iterator<Item = &'static str> {
        Self::settable().map(|column| column.titles[0])
    }

    fn column(figure: &str) -> Result<&'static Column> {
        Self::settable()
            .find(|column| column.titles[0] == figure)
            .ok_or_else(|| {
                names::with_suggestions(
                    message!("error-no-such-figure", record = Self::WHAT, name = figure),
                    figure,
                    Self::figure_names(),
                )
            })
    }

    fn with(&self, figure: &str, value: &str) -> Result<Self> {
        let mut fields = self.fields();
        fields.insert(Self::column(figure)?.titles[0].to_owned(), value.into());
        Self::from_row(&Row::new("", &fields, Marks::Usual))
    }

    fn dial(&self, figure: &str) -> Result<Dial> {
        let value = self
            .fields()
            .get(figure)
            .and_then(Value::as_f64)
            .unwrap_or_default();
        match Self::column(figure)?.holds {
            Holds::Whole(least, most) => Ok(Dial::signed(value as i32, least..=most)),
            Holds::Real(least, most) => Ok(Dial {
                is_whole: self.counts_whole(figure),
                ..Dial::real(value, least..=most)
            }),
            _ => fail!("error-figure-not-numeric", figure = figure),
        }
    }

    fn figures(&self) -> Figures {
        let fields = self.fields();
        Figures {
            title: self.name().to_owned(),
            prefix: format!("{}.{}", Self::WHAT, names::slug(self.name())),
            values: Self::figure_names()
                .map(|figure| (figure, fields.get(figure).map(cell).unwrap_or_default()))
                .collect(),
        }
    }
}

/// Records in the order of their file, to be found by name.
#[derive(Clone, Debug)]
pub struct Table<T> {
    records: Vec<Arc<T>>,
    places: HashMap<String, usize>,
}

impl<T> Deref for Table<T> {
    type Target = [Arc<T>];

    fn deref(&self) -> &[Arc<T>] {
        &self.records
    }
}

impl<T: Record> Table<T> {
    pub fn read(rows: &[Row]) -> Result<Self> {
        Self::read_with(rows, T::from_row)
    }

    pub fn read_with(rows: &[Row], read: impl Fn(&Row) -> Result<T>) -> Result<Self> {
        let mut places = HashMap::new();
        let records = gather(rows.iter().enumerate().map(|(place, row)| {
            row.read(|row| {
                let record = read(row)?;
                match names::fold(record.name()) {
                    name if name.is_empty() => fail!("error-name-has-no-letter"),
                    name => match places.insert(name, place) {
                        Some(first) => fail!("error-name-twice", row = rows[first].place()),
                        None => Ok(Arc::new(record)),
                    },
                }
            })
        }))?;
        for (place, record) in records.iter().enumerate() {
            record
                .aliases()
                .iter()
                .for_each(|alias| _ = places.entry(names::fold(alias)).or_insert(place));
        }
        Ok(Self { records, places })
    }

    pub fn place(&self, name: &str) -> Result<usize> {
        self.places
            .get(&names::fold(name))
            .copied()
            .ok_or_else(|| names::unknown(T::WHAT, name, self.names()))
    }

    pub fn find(&self, name: &str) -> Result<&Arc<T>> {
        Ok(&self.records[self.place(name)?])
    }

    pub fn find_all(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<Arc<T>>> {
        names
            .into_iter()
            .map(|name| self.find(name.as_ref()).cloned())
            .collect()
    }

    pub fn names(&self) -> Vec<&str> {
        self.iter().map(|record| record.name()).collect()
    }

    pub fn figures(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<Figures>> {
        Ok(self
            .find_all(names)?
            .iter()
            .map(|record| record.figures())
            .collect())
    }

    pub fn what(&self) -> &'static str {
        T::WHAT
    }

    pub fn set(&mut self, name: &str, figure: &str, value: &str) -> Result<()> {
        let place = self.place(name)?;
        self.records[place] = Arc::new(self.records[place].with(figure, value)?);
        Ok(())
    }

    /// Runs a check on each record, such as that its links lead somewhere.
    pub fn check_each<U>(&self, check: impl Fn(&Arc<T>) -> Result<U>) -> Result<()> {
        gather(self.iter().enumerate().map(|(place, record)| {
            check(record)
                .map(drop)
                .at(format_args!("{}[{place}] ({})", T::TABLE[0], record.name()))
        }))
        .map(drop)
    }

    pub fn export(&self) -> export::Table {
        let columns = Vec::from_iter(T::COLUMNS.iter().map(|column| column.titles[0]));
        let row = |record: &Arc<T>| {
            let mut fields = record.fields();
            columns
                .iter()
                .map(|&column| fields.swap_remove(column).unwrap_or_default())
                .collect()
        };
        export::Table {
            name: T::TABLE[0],
            rows: self.iter().map(row).collect(),
            columns,
        }
    }
}

/// The part of a `GameData` that follows from its fields being these tables. The catalogue has a
/// `check` of its own, for the links between them.
macro_rules! tables {
    ($($table:ident),+) => {
        fn tables(&self) -> Vec<$crate::data::export::Table> {
            vec![$(self.$table.export()),+]
        }

        fn set_figure(&mut self, key: &str, value: &str, _: &mut $crate::text::Warnings) -> Result<()> {
            let key = $crate::data::FigureKey::parse(key, &[$(self.$table.what()),+])?;
            $(if key.table == self.$table.what() {
                self.$table.set(key.name, key.figure, value)?;
            })+
            self.check()
        }

        fn dial(&self, key: &str) -> Result<$crate::data::number::Dial> {
            let key = $crate::data::FigureKey::parse(key, &[$(self.$table.what()),+])?;
            $(if key.table == self.$table.what() {
                return self.$table.find(key.name)?.dial(key.figure);
            })+
            unreachable!("a key names one of the tables")
        }
    };
}
pub(crate) use tables;
