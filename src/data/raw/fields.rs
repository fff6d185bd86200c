//! The fields of a game's fighters, held against the columns that a file has.

use std::collections::HashSet;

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
        let mut seen = HashSet::new();
        let paths = rows.iter().flat_map(|row| json::paths(row.fields()));
        let headings = paths.filter(|path| seen.insert(path.clone())).collect();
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
        let lacking = self
            .fields
            .iter()
            .filter(|field| field.is_needed && field.source.is_none());
        let lacking = Vec::from_iter(lacking.map(|field| field.name));
        let advice = message!("advice-column", field = lacking.first()?);
        let cause = message!(
            "error-no-column",
            fields = lacking.join(", "),
            headings = self.listed()
        );
        Some(Error::from(cause).with_notes([advice]))
    }

    fn listed(&self) -> String {
        let shown = self.headings.iter().take(MOST_LISTED).map(String::as_str);
        Vec::from_iter(shown.chain((self.headings.len() > MOST_LISTED).then_some("…"))).join(", ")
    }
}

/// Refuses a `--column` whose field the game lacks, or whose source the file lacks.
pub fn check_columns(schema: &Schema, tables: &RawTables) -> Result<()> {
    if tables.reading.options.column.is_empty() {
        return Ok(());
    }
    let (sample, rows) = (
        Sample::of(schema, tables)?,
        tables.main_table(schema.main_table)?,
    );
    let check = |(pair, (field, source)): (&String, (&str, &str))| {
        if !pair.contains('=') {
            bail!("error-column-without-source", text = field);
        } else if !sample
            .fields
            .iter()
            .any(|known| is_field(field, known.titles))
        {
            return Err(names::unknown(
                "field",
                field,
                sample.fields.iter().map(|known| known.name),
            ));
        } else if !source.is_empty()
            && !rows
                .iter()
                .any(|row| json::at_path(row.fields(), source).is_some())
        {
            bail!(
                "error-no-such-heading",
                field,
                source,
                headings = sample.listed()
            );
        }
        Ok(())
    };
    let options = tables.options();
    options
        .column
        .iter()
        .zip(options.columns())
        .try_for_each(check)
        .at_option("column")
}
