//! The formulas whose saved values a change makes stale, and their new values.

use std::{
    cell::Cell,
    collections::{BTreeMap, HashMap},
};

use serde_json::Value;

use super::{Address, arithmetic, formula::Token};
use crate::data::{
    files::workbook::{
        as_shown, fault,
        grid::{Area, Rows},
    },
    number::shortest,
};

/// After so many cells have been looked at, the other formulas are left for the spreadsheet.
const MOST_READS: usize = 20_000_000;

pub type Formulas = BTreeMap<Address, Vec<Token>>;

/// Each formula that depends on `changes`, with its new value if that can be worked out here.
pub fn recompute(
    mut sheets: Vec<Rows>,
    formulas: &Formulas,
    changes: &BTreeMap<Address, Value>,
) -> BTreeMap<Address, Option<f64>> {
    let reads = Cell::new(0);
    let evaluate = |sheets: &[Rows], address: &Address| {
        arithmetic::value(&formulas[address], &|sheet, area| {
            (reads.get() < MOST_READS).then_some(())?;
            let cells = Vec::from_iter(area.cells_in(&sheets[sheet]).map(|(.., cell)| cell));
            reads.set(reads.get() + cells.len());
            Some(cells)
        })
    };
    // Only a formula whose saved value comes out the same here is known to be read rightly.
    let is_understood = |address: &Address| {
        let (sheet, row, column) = *address;
        let cell = Area::of_cell(row, column);
        let saved = cell.cells_in(&sheets[sheet]).next();
        let both = saved.and_then(|(.., saved)| saved.as_f64().zip(evaluate(&sheets, address)));
        both.is_some_and(|(saved, own)| (saved - own).abs() <= 1e-9 * saved.abs())
    };
    let stale = stale(formulas, changes.keys().copied());
    let mut waiting = Vec::from_iter(stale.iter().copied().filter(is_understood));
    let set = |sheets: &mut [Rows], (sheet, row, column): Address, value| {
        let cells = sheets[sheet].entry(row).or_default();
        cells.resize(cells.len().max(column as usize + 1), Value::Null);
        cells[column as usize] = value;
    };
    let unknown = |&at: &Address| (at, fault::uncomputed(at.1, at.2));
    for (address, value) in changes.clone().into_iter().chain(stale.iter().map(unknown)) {
        set(&mut sheets, address, value);
    }
    let mut values = BTreeMap::from_iter(stale.into_iter().map(|address| (address, None)));
    // A formula that reads an unknown one fails, and is tried again. The passes go both ways, so
    // that a column in which each cell reads the next takes no more than two.
    loop {
        let before = waiting.len();
        waiting.retain(|&address| {
            let value = evaluate(&sheets, &address).map(as_shown);
            if let Some(value) = value {
                set(&mut sheets, address, shortest(value));
                values.insert(address, Some(value));
            }
            value.is_none()
        });
        if waiting.len() == before {
            return values;
        }
        waiting.reverse();
    }
}

/// The formulas that read any of `changed`, or may, or read a formula that does.
fn stale(formulas: &Formulas, changed: impl Iterator<Item = Address>) -> Vec<Address> {
    // Most references are to one row, and are found by it. The others are searched.
    let mut readers = HashMap::<(usize, Option<u32>), HashMap<&Area, Vec<Address>>>::new();
    let mut queue = Vec::from_iter(changed);
    if queue.is_empty() {
        return queue;
    }
    for (&address, tokens) in formulas {
        for token in tokens {
            match token {
                Token::Cells(sheet, area) => {
                    let row = (area.rows.len() == 1).then_some(area.rows.start);
                    let areas = readers.entry((*sheet, row)).or_default();
                    areas.entry(area).or_default().push(address);
                }
                Token::Unknown => queue.push(address),
                _ => {}
            }
        }
    }
    let mut seen = std::collections::BTreeSet::new();
    while let Some(address @ (sheet, row, column)) = queue.pop() {
        if !seen.insert(address) {
            continue;
        }
        for key in [(sheet, Some(row)), (sheet, None)] {
            let areas = readers.entry(key).or_default();
            let hit = areas.extract_if(|area, _| area.contains(row, column));
            queue.extend(hit.flat_map(|(_, readers)| readers));
        }
    }
    Vec::from_iter(seen.into_iter().filter(|one| formulas.contains_key(one)))
}
