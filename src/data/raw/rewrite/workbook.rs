//! Where the changed cells of a workbook are.

use serde_json::Value;

use super::Rewrite;
use crate::{
    data::{
        files::{
            csv,
            workbook::{self, Change},
        },
        raw::contents::NamedSheet,
    },
    text::{Result, Warnings, message},
};

/// The workbook with these changes. It warns of the formulas that are left for a spreadsheet to compute.
pub fn edit(bytes: &[u8], changes: &[Change], warnings: &mut Warnings) -> Result<Vec<u8>> {
    let edited = workbook::edit(bytes, changes)?;
    if !edited.uncomputed.is_empty() {
        let (count, cells) = (edited.uncomputed.len(), super::listed(edited.uncomputed));
        warnings.add(message!("apply-uncomputed", count, cells));
    }
    Ok(edited.bytes)
}

/// A cell that has its new value already is no change, so a formula there may stay.
pub fn changes<'a>(sheets: &'a [NamedSheet], rewrite: &Rewrite) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    for named in sheets {
        let Ok(sheet) = &named.sheet else { continue };
        for row in &sheet.rows {
            for (column, heading) in (0..).zip(&sheet.headings) {
                let old = &row.cells[heading];
                let new = rewrite.text_for(old).map(|new| like(old, new));
                let is_other = |new: &Value| csv::cell(new) != csv::cell(old);
                changes.extend(new.filter(is_other).map(|value| Change {
                    sheet: &named.name,
                    row: row.line as u32 - 1,
                    column,
                    value,
                }));
            }
        }
    }
    changes
}

/// The new value as a number or a truth value where it is one, and otherwise as text.
fn like(old: &Value, new: &str) -> Value {
    match new.parse::<Value>() {
        _ if new.is_empty() => Value::Null,

        Ok(Value::Number(number)) => match number.as_f64() {
            Some(whole) if whole.fract() == 0.0 => (whole as i64).into(),
            _ => number.into(),
        },
        Ok(switch @ Value::Bool(_)) if old.is_boolean() => switch,
        _ => new.into(),
    }
}
