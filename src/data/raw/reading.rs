//! One reading of a catalogue: its options, and the bad rows and warnings that it has met.

use std::cell::{Cell, RefCell};

use super::ReadOptions;
use crate::{
    data::names,
    text::{Error, Result, message},
};

/// A refusal lists this many rows.
const MOST_REFUSED: usize = 10;
/// The warning of `--skip-bad-rows` lists this many.
const MOST_SKIPPED: usize = 100;

#[derive(Debug, Default)]
pub struct Reading {
    pub options: ReadOptions,
    /// The first few.
    bad_rows: RefCell<Vec<Error>>,
    bad_count: Cell<usize>,
    /// Whether any row of the table of fighters was good, once one has been tried.
    pub has_fighter: Cell<Option<bool>>,
    pub warnings: RefCell<Vec<Error>>,
}

impl Reading {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    /// Reads one row. A bad one gives `None`, unless its fault is that of its whole table.
    pub fn attempt<T>(&self, read: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        let result = match self.bad_count.get() {
            ..MOST_REFUSED => read(),
            _ => names::without_suggestions(read),
        };
        match result {
            Err(error) if !error.is("error-no-column") => {
                if self.bad_count.replace(self.bad_count.get() + 1) < MOST_SKIPPED {
                    self.bad_rows.borrow_mut().push(error);
                }
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    /// What a game made of the good rows, or the refusal for the bad ones.
    pub fn verdict<T>(&self, made: Result<T>) -> Result<T> {
        let (count, has_fighter) = (self.bad_count.get(), self.has_fighter.get() != Some(false));
        match made {
            Err(error) if error.is("error-no-column") => Err(error),
            made if count == 0 => made,
            made if self.options.skip_bad_rows && has_fighter => {
                let warning = Error::from(message!("warning-rows-left-out", count));
                self.warnings
                    .borrow_mut()
                    .push(warning.with_notes(self.listed(MOST_SKIPPED)));
                made
            }
            _ if count == 1 => Err(self.listed(1).remove(0)),
            _ => Err(Error::from(message!("error-bad-rows", count))
                .with_notes(self.listed(MOST_REFUSED))),
        }
    }

    /// The options that would get past the bad rows.
    pub fn advice(&self) -> Vec<Error> {
        let can_skip = self.bad_count.get() > 0
            && !self.options.skip_bad_rows
            && self.has_fighter.get() != Some(false);
        Vec::from_iter(can_skip.then(|| message!("advice-skip-bad-rows").into()))
    }

    fn listed(&self, most: usize) -> Vec<Error> {
        let count = self.bad_count.get().saturating_sub(most);
        let more = (count > 0).then(|| message!("and-more-rows", count).into());
        self.bad_rows
            .borrow()
            .iter()
            .take(most)
            .cloned()
            .chain(more)
            .collect()
    }
}
