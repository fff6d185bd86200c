//! Ending a reading: the catalogue with its warnings, or the refusal with its advice.

use super::{RawTables, Sample, TableRow, contents, fields::check_columns};
use crate::{
    data::GameData,
    text::{Error, Message, Result, Warnings, message},
};

impl RawTables {
    /// A game's catalogue. A refusal names the options that would help.
    pub(crate) fn make<D: GameData>(&self) -> Result<D> {
        check_columns::<D>(self)?;
        self.verdict(D::from_tables(self)).map_err(|error| {
            let is_hopeless =
                self.reading.has_fighter.get() == Some(false) && !error.is("error-column-twice");
            let lack = is_hopeless.then(|| Sample::of::<D>(self).ok()?.lack());
            let names = self.table_names();
            let has_choice = names.len() > 1 && self.options().sheet.is_none();
            let sheets = has_choice.then(|| message!("advice-sheet", names = names.join(", ")));
            match lack.flatten() {
                Some(lack) => lack.with_notes(sheets),
                None => error.with_notes(self.reading.advice()),
            }
        })
    }

    /// What `read` makes of each row of a file that is one table.
    pub(crate) fn read_rows<T>(
        &self,
        warnings: &mut Warnings,
        read: impl Fn(&TableRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        let made = TableRow::attempt_all(&self.main_table(&["creatures"])?, read);
        self.reading.conclude(self.verdict(made), warnings)
    }

    /// What a game made of the tables, or the refusal for what was wrong in them.
    pub(crate) fn verdict<T>(&self, made: Result<T>) -> Result<T> {
        let chosen = self.options().sources();
        for named in self.contents.sheets() {
            let twins = named
                .sheet
                .as_ref()
                .map_or(Ok(()), |sheet| sheet.check_twins(&chosen));
            twins.map_err(|error| {
                if named.name.is_empty() {
                    error
                } else {
                    error.at(&named.name)
                }
            })?;
        }
        self.reading.verdict(made)
    }

    /// Tells the user something about the file, which is read all the same.
    pub(crate) fn warn(&self, warning: Message) {
        self.reading.warnings.borrow_mut().push(warning.into());
    }

    /// Those of the reading so far, and of the tables and columns that no reader has asked for.
    pub(crate) fn warnings(&self) -> Vec<Error> {
        let sheets = self.contents.sheets();
        let names = Vec::from_iter(
            sheets
                .iter()
                .filter(|one| !one.is_read.get())
                .map(|one| &one.name),
        );
        let count = names.len();
        let tables = (count > 0).then(|| {
            message!(
                "warning-unread-file",
                count,
                file = Message::join(names, ", ")
            )
        });
        let columns = sheets
            .iter()
            .filter_map(contents::NamedSheet::unread_columns);
        let unread = tables.into_iter().chain(columns).map(Error::from);
        self.reading
            .warnings
            .take()
            .into_iter()
            .chain(unread)
            .collect()
    }
}
