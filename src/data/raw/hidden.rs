//! A workbook's hidden sheets, which are often old versions of the visible ones.

use super::{RawTables, TableRow, contents::NamedSheet};
use crate::{
    data::Schema,
    text::{Error, message},
};

/// Of sheets that could be one table: the visible ones, or with none, the hidden ones.
pub fn preferred<'a>(sheets: impl Iterator<Item = &'a NamedSheet>) -> Vec<&'a NamedSheet> {
    let sheets = sheets.filter(|one| !one.is_superseded.get());
    let (hidden, visible): (Vec<_>, Vec<_>) = sheets.partition(|one| one.is_hidden);
    if visible.is_empty() { hidden } else { visible }
}

impl RawTables {
    /// Sets aside each hidden sheet of fighters, if a visible sheet has fighters too.
    pub(super) fn supersede_hidden(&self, schema: &Schema) {
        let has_most_fields = |named: &NamedSheet| {
            let first = named.sheet.as_ref().ok()?.rows.first()?;
            let mut row = TableRow::plain(&first.cells).of(&self.reading);
            row.is_fighter = true;
            let mut needed = (schema.fields)(&row);
            needed.retain(|field| field.is_needed);
            let found = needed.iter().filter(|field| field.source.is_some());
            Some(2 * found.count() > needed.len())
        };
        let has_fighters = |one: &&NamedSheet| {
            one.is_called(schema.main_table) || has_most_fields(one) == Some(true)
        };
        let sheets = self.contents.sheets().iter().filter(has_fighters);
        let (hidden, visible): (Vec<_>, Vec<_>) = sheets.partition(|one| one.is_hidden);
        for sheet in hidden {
            sheet.is_superseded.set(!visible.is_empty());
        }
    }

    /// A note for each hidden sheet that was read although nobody named it.
    pub(super) fn hidden_sheets_read(&self) -> impl Iterator<Item = Error> {
        let named = Vec::from_iter(self.options().sheet.as_deref());
        let sheets = self.contents.sheets().iter();
        sheets
            .filter(move |one| one.is_hidden && one.is_read.get() && !one.is_called(&named))
            .map(|one| message!("warning-hidden-sheet").at(&one.name))
    }
}
