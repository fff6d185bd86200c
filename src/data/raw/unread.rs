//! The tables and columns of a file that no reader has asked for.

use super::{NamedSheet, RawTables, Sheet, TableRow, sheet::SheetRow};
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
        let row = |row: &'a SheetRow| TableRow::plain(&row.cells);
        match self.source {
            Source::Sheet(sheet) => sheet.rows.iter().map(row).collect(),
            Source::Json(top) => TableRow::plain(top)
                .list(self.name, &top[self.name])
                .unwrap_or_default(),
        }
    }
}

impl RawTables {
    /// The sheets that no reader has asked for, except hidden ones and those whose names start with `#`.
    pub(super) fn unread_sheets(&self) -> impl Iterator<Item = &NamedSheet> {
        let sheets = self.contents.sheets().iter();
        sheets.filter(|one| !one.is_read.get() && !one.is_hidden && !one.name.starts_with('#'))
    }

    /// The [unread sheets](Self::unread_sheets), or the unread lists and objects at the top of a JSON file.
    pub(super) fn unread_tables(&self) -> Vec<UnreadTable<'_>> {
        let mut tables = Vec::new();
        let mut add = |name, title, source| {
            tables.push(UnreadTable {
                name,
                title,
                source,
            })
        };
        for one in self.unread_sheets() {
            if let Ok(sheet) = &one.sheet {
                add(&one.name, &one.title, Source::Sheet(sheet));
            }
        }
        if let Some(top) = self.top().filter(|_| !self.reading.is_top_a_table.get()) {
            let met = self.reading.headings.tables();
            for (key, value) in top.fields() {
                let is_table = value.is_array() || value.is_object();
                if is_table && !met.contains(key) && !key.starts_with('#') {
                    add(key, key, Source::Json(top.fields()));
                }
            }
        }
        tables
    }

    /// The name of a table that no reader has asked for, and whose rows pass `test`.
    pub(crate) fn unread_table_where(&self, test: impl Fn(&[TableRow]) -> bool) -> Option<&str> {
        let mut tables = self.unread_tables().into_iter();
        Some(tables.find(|table| test(&table.rows()))?.name)
    }

    /// Each column and field that no rule reads. A sheet that none reads gets a warning instead.
    pub(crate) fn unread_columns(&self) -> Vec<String> {
        let tables = self.unread_tables().into_iter();
        let lists = tables.filter(|table| self.top().is_some() && !table.rows().is_empty());
        let mut unread = self.reading.headings.unread();
        unread.extend(lists.map(|table| table.name.to_owned()));
        unread
    }
}
