//! One reading of a catalogue: its options, and the bad rows and warnings that it has met.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
};

use super::{
    ReadOptions,
    chart::ReadChart,
    headings::{AllHeadings, Wanted},
};
use crate::{
    data::{Type, chart::MOST_TYPES, names},
    text::{Error, Message, Result, Warnings, bail, message},
};

/// A refusal lists this many rows.
const MOST_REFUSED: usize = 10;
/// The warning of `--skip-bad-rows` lists this many.
const MOST_SKIPPED: usize = 100;

#[derive(Debug, Default)]
pub struct Reading {
    pub options: ReadOptions,
    pub(super) headings: AllHeadings,
    /// The tables that the reader has looked for.
    pub(super) wanted_tables: Wanted,
    /// Whether the keys at the top of a JSON file name fighters, and not tables.
    pub(super) is_top_a_table: Cell<bool>,
    /// The first few.
    bad_rows: RefCell<Vec<Error>>,
    bad_count: Cell<usize>,
    /// Whether any row of the table of fighters was good, once one has been tried.
    pub has_fighter: Cell<Option<bool>>,
    /// Those met so far that are not built in, whether or not they were accepted.
    own_types: RefCell<BTreeSet<String>>,
    pub(super) chart: RefCell<ReadChart>,
    advice: RefCell<Vec<Message>>,
    pub(super) warnings: RefCell<Vec<Error>>,
}

impl Reading {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    /// Reads one row. A bad one gives `false`, unless its fault is that of its whole table.
    pub fn attempt(&self, read: impl FnOnce() -> Result<()>) -> Result<bool> {
        let result = match self.bad_count.get() {
            ..MOST_REFUSED => read(),
            _ => names::without_suggestions(read),
        };
        match result {
            Err(error) if !error.is("error-no-column") => {
                if self.bad_count.replace(self.bad_count.get() + 1) < MOST_SKIPPED {
                    self.bad_rows.borrow_mut().push(error);
                }
                Ok(false)
            }
            result => result.map(|()| true),
        }
    }

    pub fn warn(&self, warning: Error) {
        self.warnings.borrow_mut().push(warning);
    }

    pub fn advise(&self, advice: Message) {
        let mut given = self.advice.borrow_mut();
        if !given.contains(&advice) {
            given.push(advice);
        }
    }

    pub fn type_called(&self, text: &str) -> Result<Type> {
        let read = &mut *self.chart.borrow_mut();
        let chart = &mut read.chart;
        if let Some(known) = chart.find(text) {
            read.used.insert(known);
            return Ok(known);
        } else if chart.is_built_in() {
            return self.own_type_called(text);
        }
        let is_near = |known: &Type| names::is_near(text, known.name());
        if !self.options.own_types {
            if !read.may_omit_types || chart.types().iter().any(is_near) {
                self.advise(message!("advice-type-not-in-chart"));
                return Err(chart.unknown(text));
            }
            let warning = message!("warning-type-not-in-chart", name = text.trim());
            self.warn(warning.into());
        }
        Ok(chart.add(Type::or_own(text)?)?.kind)
    }

    /// One that is not built in, in a catalogue with no chart.
    fn own_type_called(&self, text: &str) -> Result<Type> {
        let (mut own, name) = (self.own_types.borrow_mut(), names::slug(text));
        if own.len() < MOST_TYPES {
            own.insert(name.clone());
        }
        match self.options.own_types {
            true if own.contains(&name) => Type::or_own(text),
            true => bail!("error-too-many-types", limit = MOST_TYPES),
            // The advice lists our types once, for all the rows.
            false => {
                let known = Type::ALL.map(Type::name);
                self.advise(message!("advice-own-types", types = known.join(", ")));
                let near = known.iter().filter(|known| names::is_near(text, known));
                Err(names::unknown("type", text.trim(), near))
            }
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
                self.warn(warning.with_notes(self.listed(MOST_SKIPPED)));
                made
            }
            _ if count == 1 => Err(self.listed(1).remove(0)),
            _ => Err(Error::from(message!("error-bad-rows", count))
                .with_notes(self.listed(MOST_REFUSED))),
        }
    }

    /// Hands the warnings on with what was read, or adds the advice to a refusal.
    pub fn conclude<T>(&self, verdict: Result<T>, warnings: &mut Warnings) -> Result<T> {
        let made = verdict.map_err(|error| error.with_notes(self.advice()))?;
        for warning in self.warnings.take() {
            warnings.add(warning);
        }
        Ok(made)
    }

    /// The options that would get past the bad rows.
    pub fn advice(&self) -> Vec<Error> {
        let can_skip = self.bad_count.get() > 0
            && !self.options.skip_bad_rows
            && self.has_fighter.get() != Some(false);

        let mut advice = self.advice.take();
        advice.extend(can_skip.then(|| message!("advice-skip-bad-rows")));
        advice.into_iter().map(Error::from).collect()
    }

    fn listed(&self, most: usize) -> Vec<Error> {
        let count = self.bad_count.get().saturating_sub(most);
        let more = (count > 0).then(|| message!("and-more-rows", count).into());
        let bad_rows = self.bad_rows.borrow();
        bad_rows.iter().take(most).cloned().chain(more).collect()
    }
}

/// Reads the lines of a file that is no table, and treats bad ones as a table's bad rows.
pub fn read_each<L, T>(
    lines: impl Iterator<Item = L>,
    options: ReadOptions,
    warnings: &mut Warnings,
    read: impl Fn(L) -> Result<T>,
) -> Result<Vec<T>> {
    let (reading, mut made) = (Reading::new(options), Vec::new());
    for line in lines {
        reading.attempt(|| read(line).map(|one| made.push(one)))?;
    }
    reading.has_fighter.set(Some(!made.is_empty()));
    reading.conclude(reading.verdict(Ok(made)), warnings)
}
