//! A look at a catalogue under some options, for a user who is choosing them.

use std::path::Path;

use super::{Field, RawTables, ReadOptions, Sample};
use crate::{
    data::{Schema, files::csv::cell},
    text::{Error, Result},
};

const SHOWN_ROWS: usize = 5;

pub struct Preview {
    /// What may be chosen as the sheet.
    pub tables: Vec<String>,
    pub headings: Vec<String>,
    /// The first few, with a cell for each heading.
    pub rows: Vec<Vec<String>>,
    pub fields: Vec<Field>,
    /// Its warnings, or why it would be refused.
    pub verdict: Result<Vec<Error>>,
}

impl Preview {
    /// It is an error only if no option could help.
    pub fn of(schema: &Schema, path: &Path, options: &ReadOptions) -> Result<Self> {
        let tables = RawTables::open(path, options)?;
        let verdict = tables.make(schema).map(|_| tables.warnings());
        let Sample { headings, fields } = Sample::of(schema, &tables).unwrap_or_default();
        let rows = tables.main_table(schema.main_table).unwrap_or_default();
        let rows = rows.iter().take(SHOWN_ROWS).map(|row| {
            let shown = |heading: &String| row.cell_at(heading).map(cell).unwrap_or_default();
            headings.iter().map(shown).collect()
        });
        Ok(Self {
            tables: tables.table_names(),
            rows: rows.collect(),
            headings,
            fields,
            verdict,
        })
    }
}
