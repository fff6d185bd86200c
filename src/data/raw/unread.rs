//! The tables and columns of a file that no reader has asked for.

use super::{RawTables, TableRow};
use crate::data::number::Marks;

/// A sheet, or a list or an object at the top of a JSON file.
pub struct UnreadTable<'a> {
    /// What errors call it.
    pub name: &'a str,
    /// Its name, without a file's extension.
    pub title: &'a str,
    /// A look at these does not count as reading them.
    pub rows: Vec<TableRow<'a>>,
}

impl RawTables {
    /// A hidden sheet is not among them, and nor is one whose name starts with `#`.
    pub(super) fn unread_tables(&self) -> Vec<UnreadTable<'_>> {
        let sheets = self.contents.sheets().iter();
        let sheets = sheets.filter(|one| !one.is_read.get() && !one.is_hidden);
        let sheets = sheets.filter_map(|one| {
            let rows = one.sheet.as_ref().ok()?.rows.iter();
            Some(UnreadTable {
                name: &one.name,
                title: &one.title,
                rows: rows
                    .map(|row| TableRow::new("", &row.cells, Marks::Usual))
                    .collect(),
            })
        });
        let top = self.top().filter(|_| !self.reading.is_top_a_table.get());
        let met = self.reading.headings.tables();
        let lists = top.map(|top| top.fields()).into_iter().flat_map(|top| {
            let lists = top.iter().filter(|(key, value)| {
                (value.is_array() || value.is_object()) && !met.contains(*key)
            });
            lists.map(move |(key, list)| UnreadTable {
                name: key,
                title: key,
                rows: TableRow::new("", top, Marks::Usual)
                    .list(key, list)
                    .unwrap_or_default(),
            })
        });
        sheets
            .chain(lists)
            .filter(|table| !table.name.starts_with('#'))
            .collect()
    }

    /// The name of a table that no reader has asked for, and whose rows pass `test`.
    pub(crate) fn unread_table_where(&self, test: impl Fn(&[TableRow]) -> bool) -> Option<&str> {
        let mut tables = self.unread_tables().into_iter();
        tables
            .find(|table| test(&table.rows))
            .map(|table| table.name)
    }

    /// Each column and field that no rule reads. A sheet that none reads gets a warning instead.
    pub(crate) fn unread_columns(&self) -> Vec<String> {
        let lists = self
            .unread_tables()
            .into_iter()
            .filter(|table| self.top().is_some() && !table.rows.is_empty());
        let mut unread = self.reading.headings.unread();
        unread.extend(lists.map(|table| table.name.to_owned()));
        unread
    }
}
