//! Cells that hold no value: an error such as `#REF!`, or a formula that was never computed.

use serde_json::{Value, json};

use super::grid::cell_name;
use crate::text::{Result, bail};

/// Such a cell is an object with this field, so that nobody takes it for text or a number.
const FIELD: &str = "=";

/// How errors stand in a CSV table that a spreadsheet saved, in English, Portuguese or Spanish.
#[rustfmt::skip]
const ERRORS: &[&str] = &[
    "#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!",
    "#N/D", "#NOME?", "#VALOR!", "#NÚM!", "#NULO!", "#¡REF!", "#¿NOMBRE?", "#¡VALOR!", "#¡DIV/0!",
];

pub(super) fn uncomputed(row: u32, column: u32) -> Value {
    json!({ FIELD: [cell_name(row, column)] })
}

pub(super) fn error(row: u32, column: u32, shown: String) -> Value {
    json!({ FIELD: [cell_name(row, column), shown] })
}

/// Refuses a cell that holds an error or an uncomputed formula, and passes any other.
pub fn check_cell(cell: &Value) -> Result<()> {
    let fault = cell.get(FIELD).and_then(Value::as_array);
    match (cell, fault.map(Vec::as_slice)) {
        (_, Some([Value::String(cell)])) => bail!("error-unsaved-formula", cell),
        (_, Some([Value::String(cell), Value::String(error)])) => {
            bail!("error-error-cell", cell, error)
        }
        (Value::String(error), _) if error.starts_with('#') && ERRORS.contains(&error.as_str()) => {
            bail!("error-error-text", error)
        }
        _ => Ok(()),
    }
}
