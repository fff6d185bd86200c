//! The fields of a game's fighters, held against the columns that a file has.

use itertools::Itertools;

use super::{Names, RawTables, TableRow, json, options::is_field};
use crate::{
    data::{Schema, names},
    text::{At, Error, Result, bail, message},
};

/// The headings of a file are those of this many rows.
const SAMPLED_ROWS: usize = 50;
/// An error lists this many of a file's headings.
const MOST_LISTED: usize = 60;

/// What `--column` can feed, and where a row has it now.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: &'static str,
    pub titles: Names<'static>,
    pub is_needed: bool,
    /// A heading, or a path.
    pub source: Option<String>,
}

/// The first rows of the table of fighters.
#[derive(Default)]
pub struct Sample {
    pub headings: Vec<String>,
    pub fields: Vec<Field>,
}

impl Sample {
    pub fn of(schema: &Schema, tables: &RawTables) -> Result<Self> {
        let mut rows = tables.main_table(schema.main_table)?;
        rows.truncate(SAMPLED_ROWS);
        let rows = Vec::from_iter(rows.iter().map(TableRow::unnoticed));
        let paths = rows.iter().flat_map(|row| json::paths(row.fields()));
        let headings = paths.unique().collect();
        let mut fields = (schema.fields)(&rows[0]);
        for row in &rows[1..] {
            for (field, own) in fields.iter_mut().zip((schema.fields)(row)) {
                field.source = field.source.take().or(own.source);
            }
        }
        Ok(Self { headings, fields })
    }

    /// The error for the needed fields that no row has, if there are any.
    pub fn lack(&self) -> Option<Error> {
        let is_lacking = |field: &&Field| field.is_needed && field.source.is_none();
        let lacking = self.fields.iter().filter(is_lacking);
        let lacking = Vec::from_iter(lacking.map(|field| field.name));
        let advice = message!("advice-column", field = lacking.first()?);
        let (fields, headings) = (lacking.join(", "), self.listed());
        Some(Error::from(message!("error-no-column", fields, headings)).with_notes([advice]))
    }

    fn listed(&self) -> String {
        let shown = self.headings.iter().take(MOST_LISTED).map(String::as_str);
        Vec::from_iter(shown.chain((self.headings.len() > MOST_LISTED).then_some("…"))).join(", ")
    }
}

/// Refuses a `--column` whose field the game lacks, or whose source the file lacks.
pub fn check_columns(schema: &Schema, tables: &RawTables) -> Result<()> {
    let options = tables.options();
    if options.column.is_empty() {
        return Ok(());
    }
    let sample = Sample::of(schema, tables)?;
    let rows = tables.main_table(schema.main_table)?;
    let is_known = |field| sample.fields.iter().any(|one| is_field(field, one.titles));
    let is_in_file = |source| rows.iter().any(|row| row.cell_at(source).is_some());
    let mut pairs = options.column.iter().zip(options.columns());
    let checked = pairs.try_for_each(|(pair, (field, source))| {
        if !pair.contains('=') {
            bail!("error-column-without-source", text = field);
        } else if !is_known(field) {
            let known = sample.fields.iter().map(|known| known.name);
            return Err(names::unknown("field", field, known));
        } else if !source.is_empty() && !is_in_file(source) {
            let headings = sample.listed();
            bail!("error-no-such-heading", field, source, headings);
        }
        Ok(())
    });
    checked.at_option("column")
}
