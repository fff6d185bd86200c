//! A game's records of one kind, found by name.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::Deref};
use serde_json::Value;

use super::{
    FigureKey, Figures, export, names,
    raw::{Names, Origin, Rewrite, TableRow},
    record::{Column, Record},
};
use crate::text::{At, Message, Result, bail};

/// Records in the order of their file, to be found by name.
#[derive(Clone, Debug, Deref)]
pub struct Table<T> {
    #[deref]
    records: Vec<Arc<T>>,
    origins: Arc<[Origin]>,
    places: HashMap<String, usize>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self {
            records: Vec::new(),
            origins: Arc::default(),
            places: HashMap::new(),
        }
    }
}

impl<T: Record> Table<T> {
    pub fn read(rows: &[TableRow]) -> Result<Self> {
        Self::read_with(rows, T::from_row, |_| Ok(()))
    }

    /// `check` looks at what a record names in other tables.
    pub fn read_with(
        rows: &[TableRow],
        read: impl Fn(&TableRow) -> Result<T>,
        check: impl Fn(&Arc<T>) -> Result<()>,
    ) -> Result<Self> {
        let (mut records, mut index) = (Vec::new(), Index::default());
        TableRow::attempt_all(rows, &mut |row| {
            let record = Arc::new(read(row)?);
            check(&record)?;
            index.add(row, record.name(), record.key(), record.aliases())?;
            records.push(record);
            Ok(())
        })?;
        Ok(Self {
            records,
            places: index.places(),
            origins: index.origins.into(),
        })
    }

    pub fn place(&self, name: &str) -> Result<usize> {
        self.look_up(name)
            .ok_or_else(|| names::unknown(T::WHAT, name, self.names()))
    }

    #[inline]
    fn look_up(&self, name: &str) -> Option<usize> {
        let folded = || self.places.get(&names::fold(name));
        self.places.get(name).or_else(folded).copied()
    }

    pub fn called(&self, name: &str) -> Option<&Arc<T>> {
        Some(&self.records[self.look_up(name)?])
    }

    pub fn origin(&self, name: &str) -> Option<&Origin> {
        self.origins.get(self.look_up(name)?)
    }

    pub fn find(&self, name: &str) -> Result<&Arc<T>> {
        Ok(&self.records[self.place(name)?])
    }

    /// The text that finds this record: its name, unless a namesake has that.
    pub fn handle(&self, record: &Arc<T>) -> String {
        let (name, key) = (record.name(), record.key());
        let is_found = self.called(name).is_some_and(|found| found.key() == key);
        names::slug(if is_found { name } else { key })
    }

    pub fn find_all(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<Arc<T>>> {
        let mut found = Vec::new();
        for name in names {
            found.push(self.find(name.as_ref())?.clone());
        }
        Ok(found)
    }

    pub fn names(&self) -> Vec<&str> {
        self.iter().map(|record| record.name()).collect()
    }

    /// What `make` gives for each record, with the fighter string that names it.
    pub fn roster<E>(&self, make: impl Fn(&Arc<T>) -> Result<E>) -> Vec<(String, E)> {
        let entry = |one: &Arc<T>| Some((self.handle(one), make(one).ok()?));
        self.iter().filter_map(entry).collect()
    }

    pub fn figures(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<Figures>> {
        let figures = |record: &Arc<T>| Figures {
            prefix: format!("{}.{}", T::WHAT, self.handle(record)),
            ..record.figures()
        };
        Ok(self.find_all(names)?.iter().map(figures).collect())
    }

    pub fn what(&self) -> &'static str {
        T::WHAT
    }

    pub fn set(&mut self, name: &str, figure: &str, value: &str) -> Result<()> {
        let place = self.place(name)?;
        self.records[place] = Arc::new(self.records[place].with(figure, value)?);
        Ok(())
    }

    /// As [`GameData::cells_for`](super::GameData::cells_for).
    pub fn cell_for<'a>(&self, key: &FigureKey, file: &Rewrite<'a>) -> Option<(&'a Value, String)> {
        let (address, column) = (&self.origin(key.name)?.address, T::column(key.figure).ok()?);
        let entry = entry_at(file, T::TABLE, address, column)?;
        let new = self.called(key.name)?.fields().swap_remove(column.field);
        Some((entry.1, column.typed(&new.unwrap_or_default(), entry)))
    }

    /// Runs a check on each record, such as that its links lead somewhere.
    pub fn check_each(&self, check: impl Fn(&Arc<T>) -> Result<()>) -> Result<()> {
        self.iter().enumerate().try_for_each(|(place, record)| {
            check(record).at(format_args!("{}[{place}] ({})", T::TABLE[0], record.name()))
        })
    }

    pub fn export(&self) -> export::Table {
        let rows = self.iter().map(|record| record.cells());
        let own = self.origins.iter().map(|origin| &origin.own);
        export::Table::new(T::TABLE[0], T::column_names(), rows).with_own(own)
    }
}

/// The names of a table's records, gathered as its rows are read.
#[derive(Default)]
struct Index {
    origins: Vec<Origin>,
    /// The row that has each pair of a folded name and a folded key.
    rows: HashMap<[String; 2], Message>,
    /// The place of the record that each folded name finds.
    names: HashMap<String, usize>,
    aliases: Vec<(String, usize)>,
    keys: Vec<String>,
}

impl Index {
    fn add(&mut self, row: &TableRow, name: &str, key: &str, aliases: Vec<String>) -> Result<()> {
        let (place, [name, folded_key]) = (self.origins.len(), [name, key].map(names::fold));
        let is_own_key = name == folded_key;
        if name.is_empty() {
            bail!("error-name-has-no-letter");
        } else if let Some(row) = self.rows.insert([name.clone(), folded_key], row.place()) {
            bail!("error-name-twice", row);
        }
        // Of namesakes, the name finds the one whose key it is, or else the first.
        if is_own_key || !self.names.contains_key(&name) {
            self.names.insert(name, place);
        }
        let aliases = aliases.iter().map(|alias| (names::fold(alias), place));
        self.aliases.extend(aliases);
        self.keys.push(key.to_owned());
        self.origins.push(row.origin());
        Ok(())
    }

    /// Takes every text that finds a record, with that record's place.
    fn places(&mut self) -> HashMap<String, usize> {
        let mut places = std::mem::take(&mut self.names);
        for (alias, place) in self.aliases.drain(..) {
            places.entry(alias).or_insert(place);
        }
        for key in self.keys.drain(..) {
            // Other tables link to a record as it spells its key, which then needs no folding.
            if let Some(&place) = places.get(&names::fold(&key)) {
                places.insert(key, place);
            }
        }
        places
    }
}

/// The heading and the cell of `column` in the row at `address`, which is a fighter's or is in
/// `table`. A base stat may be in an object of its own.
fn entry_at<'a>(
    file: &Rewrite<'a>,
    table: Names<'static>,
    address: &str,
    column: &Column,
) -> Option<(&'a str, &'a Value)> {
    let row = file.row(table, address)?;
    row.any_entry(column.titles).or_else(|| {
        let stats = row.inner(&["baseStats"])?;
        stats.any_entry(&[column.field.strip_prefix("base_")?])
    })
}

/// The part of a `GameData` that follows from its fields being these tables, after the type of
/// its fighters. The catalogue has a `check` of its own, for the links between them.
macro_rules! tables {
    ($fighter:ty: $fighters:ident, $($other:ident),+) => {
        fn origin(&self, name: &str) -> Option<&$crate::data::raw::Origin> {
            self.$fighters.origin(name)
        }

        tables!(@all $fighter: $fighters, $($other),+);
    };
    (@all $fighter:ty: $($table:ident),+) => {
        const MAIN_TABLE: $crate::data::raw::Names<'static> = <$fighter>::TABLE;

        const FIGHTER_KEY: &str = <$fighter>::WHAT;

        fn handles(&self, table: &str) -> Vec<String> {
            $(if table == self.$table.what() {
                return self.$table.iter().map(|one| self.$table.handle(one)).collect();
            })+
            Vec::new()
        }

        fn fields(row: &$crate::data::raw::TableRow) -> Vec<$crate::data::raw::Field> {
            <$fighter>::COLUMNS.iter().map(|column| column.as_field(row)).collect()
        }

        fn tables(&self) -> Vec<$crate::data::export::Table> {
            vec![$(self.$table.export()),+]
        }

        fn set_figure(&mut self, key: &str, value: &str, _: &mut $crate::text::Warnings) -> Result<()> {
            let key = $crate::data::FigureKey::parse(key, &[$(self.$table.what()),+])?;
            $(if key.table == self.$table.what() {
                self.$table.set(key.name, key.figure, value)?;
            })+
            // A fighter's number names no other record, so a change to many stays linear.
            if key.table == Self::FIGHTER_KEY && self.dial(&key.of(key.name)).is_ok() {
                return Ok(());
            }
            self.check()
        }

        fn cells_for<'a>(
            &self,
            key: &$crate::data::FigureKey,
            file: &$crate::data::raw::Rewrite<'a>,
        ) -> Vec<(&'a serde_json::Value, String)> {
            $(if key.table == self.$table.what() {
                return Vec::from_iter(self.$table.cell_for(key, file));
            })+
            Vec::new()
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
