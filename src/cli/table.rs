//! Rows as an aligned table, as CSV or as JSON.

use super::output;
pub use crate::data::aligned;
use crate::{args::Style, data::Row, lab::report, text::Result};

pub fn print(rows: &[Row], style: Style) -> Result<()> {
    match style {
        Style::Text => output::print(aligned(rows)),
        Style::Json => output::json(&rows),
        Style::Csv(dialect) => output::print(dialect.restyle(report::csv(rows))),
    }
}
