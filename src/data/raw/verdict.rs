//! Ending a reading: the catalogue with its warnings, or the refusal with its advice.

use super::{RawTables, Sample, TableRow, contents::NamedSheet, fields::check_columns};
use crate::{
    data::{AnyCatalogue, Schema, names},
    text::{At, Error, Message, Result, Warnings, message},
};

impl RawTables {
    /// A game's catalogue. A refusal names the options that would help.
    pub(crate) fn make(&self, schema: &Schema) -> Result<AnyCatalogue> {
        self.supersede_hidden(schema);
        check_columns(schema, self)?;
        self.verdict((schema.from_tables)(self)).map_err(|error| {
            let is_hopeless =
                self.reading.has_fighter.get() == Some(false) && !error.is("error-column-twice");
            let lack = is_hopeless.then(|| Sample::of(schema, self).ok()?.lack());
            let names = self.table_names();
            let has_choice = names.len() > 1 && self.options().sheet.is_none();
            let sheets = has_choice.then(|| message!("advice-sheet", names = names.join(", ")));
            let error = match lack.flatten() {
                Some(lack) => lack.with_notes(self.slips()).with_notes(sheets),
                None => error,
            };
            error.with_notes(self.reading.advice())
        })
    }

    /// What `read` makes of each row of a file that is one table.
    pub(crate) fn read_rows<T>(
        &self,
        warnings: &mut Warnings,
        read: impl Fn(&TableRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (rows, mut made) = (self.main_table(&["creatures"])?, Vec::new());
        let done = TableRow::attempt_all(&rows, &mut |row| read(row).map(|one| made.push(one)));
        let verdict = self.verdict(done.map(|()| made));
        self.reading.conclude(verdict, warnings)
    }

    /// What a game made of the tables, or the refusal for what was wrong in them.
    pub(crate) fn verdict<T>(&self, made: Result<T>) -> Result<T> {
        let chosen = self.options().sources();
        for named in self.contents.sheets() {
            let Ok(sheet) = &named.sheet else { continue };
            let is_read = |heading: &str| self.reading.headings.is_read(&named.name, heading);
            match sheet.check_twins(&chosen, is_read) {
                twins if named.name.is_empty() => twins?,
                twins => twins.at(&named.name)?,
            }
        }
        let (verdict, slips) = (self.reading.verdict(made), self.slips());
        match (verdict, &slips[..]) {
            (verdict, []) => verdict,
            (Err(error), _) => Err(error.with_notes(slips)),
            (Ok(_), [first, others @ ..]) => {
                self.reading.advise(message!("advice-misspelt"));
                Err(first.clone().with_notes(others.iter().cloned()))
            }
        }
    }

    /// An error for each table and column whose name is a slip for one that the file lacks.
    fn slips(&self) -> Vec<Error> {
        let names = match self.top() {
            Some(top) => top.fields().keys().cloned().collect(),
            None => self.table_names(),
        };
        let is_present = |title: &str| names.iter().any(|name| names::is_same_key(name, title));
        let tables = self.unread_tables().into_iter().filter_map(|one| {
            let meant = self.reading.wanted_tables.meant_by(one.title, is_present)?;
            Some(message!("error-misspelt-table", name = one.name, meant).into())
        });
        tables.chain(self.reading.headings.slips()).collect()
    }

    /// Tells the user something about the file, which is read all the same.
    pub(crate) fn warn(&self, warning: Message) {
        self.reading.warn(warning.into());
    }

    /// Those of the reading so far, and of the tables and rows that were left out.
    pub(crate) fn warnings(&self) -> Vec<Error> {
        let mut warnings = self.reading.warnings.take();
        warnings.extend(self.hidden_sheets_read());
        let names = Vec::from_iter(self.unread_sheets().map(|one| &one.name));
        if !names.is_empty() {
            let (count, file) = (names.len(), Message::join(names, ", "));
            warnings.push(message!("warning-unread-file", count, file).into());
        }
        let sheets = self.contents.sheets().iter();
        warnings.extend(sheets.flat_map(NamedSheet::summaries));
        warnings
    }
}
