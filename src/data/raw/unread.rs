//! The tables and columns of a file that no reader has asked for.

use super::{RawTables, Sheet, TableRow};
use crate::data::Row;

/// A sheet, or a list or an object at the top of a JSON file.
pub struct UnreadTable<'a> {
    /// What errors call it.
    pub name: &'a str,
    /// Its name, without a file's extension.
    pub title: &'a str,
    source: Source<'a>,
}

enum Source<'a> {
    Sheet(&'a Sheet),
    /// The top of the file, which has the table under its name.
    Json(&'a Row),
}

impl<'a> UnreadTable<'a> {
    /// A look at these does not count as reading them.
    fn rows(&self) -> Vec<TableRow<'a>> {
        let unnoticed = |cells| TableRow::plain(cells);
        match self.source {
            Source::Sheet(sheet) => sheet.rows.iter().map(|row| unnoticed(&row.cells)).collect(),
            Source::Json(top) => unnoticed(top)
                .list(self.name, &top[self.name])
                .unwrap_or_default(),
        }
    }
}

impl RawTables {
    /// A hidden sheet is not among them, and nor is one whose name starts with `#`.
    pub(super) fn unread_tables(&self) -> Vec<UnreadTable<'_>> {
        let sheets = self.contents.sheets().iter();
        let sheets = sheets.filter(|one| !one.is_read.get() && !one.is_hidden);
        let sheets = sheets.filter_map(|one| {
            Some(UnreadTable {
                name: &one.name,
                title: &one.title,
                source: Source::Sheet(one.sheet.as_ref().ok()?),
            })
        });
        let top = self.top().filter(|_| !self.reading.is_top_a_table.get());
        let met = self.reading.headings.tables();
        let lists = top.map(|top| top.fields()).into_iter().flat_map(|top| {
            let lists = top.iter().filter(|(key, value)| {
                (value.is_array() || value.is_object()) && !met.contains(*key)
            });
            lists.map(move |(key, _)| UnreadTable {
                name: key,
                title: key,
                source: Source::Json(top),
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
            .find(|table| test(&table.rows()))
            .map(|table| table.name)
    }

    /// Each column and field that no rule reads. A sheet that none reads gets a warning instead.
    pub(crate) fn unread_columns(&self) -> Vec<String> {
        let lists = self
            .unread_tables()
            .into_iter()
            .filter(|table| self.top().is_some() && !table.rows().is_empty());
        let mut unread = self.reading.headings.unread();
        unread.extend(lists.map(|table| table.name.to_owned()));
        unread
    }
}
