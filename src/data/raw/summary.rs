//! Finding the rows of a spreadsheet that only sum up the others.
//!
//! A creature may be called Total, so a label is not enough: the figures must fit too.

use std::ops::Range;

use serde_json::Value;

use super::{NAME, Names, TableRow, sheet::SheetRow};
use crate::data::{files::csv, names, number::Marks};

/// Each is checked against the whole table, so only this many of the last labelled rows are.
const MOST_CHECKED: usize = 64;
/// A figure that was typed, or saved before the last edits, is off by no more than this share.
const STALENESS: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Statistic {
    Sum,
    Mean,
    Median,
    Least,
    Most,
}

#[rustfmt::skip]
const LABELS: [(Statistic, Names); 5] = [
    (Statistic::Sum, &["total", "totals", "totais", "totales", "subtotal", "sum", "soma", "suma", "overall", "σ"]),
    (Statistic::Mean, &["average", "averages", "avg", "mean", "means", "media", "medias", "promedio"]),
    (Statistic::Median, &["median", "mediana"]),
    (Statistic::Least, &["min", "minimum", "minimo", "lowest"]),
    (Statistic::Most, &["max", "maximum", "maximo", "highest"]),
];

/// Words that a label may have beside those.
const FILLERS: Names = &[
    "grand",
    "geral",
    "general",
    "all",
    "of",
    "stat",
    "stats",
    "roster",
    "column",
    "creatures",
];

/// A row that says that it sums up others.
#[derive(Clone, Copy)]
struct Claim {
    statistic: Statistic,
    /// Whether it has no text but its label, as against a creature with its type and its moves.
    is_bare: bool,
    /// Whether its label has no other word, as `Fire total` and `Sum Ox` have.
    is_just_a_label: bool,
}

/// Takes the rows that sum up others out of `rows`, and returns them.
pub fn take_from(rows: &mut Vec<SheetRow>, headings: &[String], marks: Marks) -> Vec<SheetRow> {
    let titled = |title: &&str| headings.iter().find(|own| names::is_same_key(own, title));
    let name = NAME.iter().find_map(titled);
    let labelled = Vec::from_iter(name.into_iter().chain(headings.first()));
    let claims = rows.iter().enumerate().rev();
    let claims =
        claims.filter_map(|(place, row)| Some((place, Claim::of(row, name, &labelled, marks)?)));
    let claims = Vec::from_iter(claims.take(MOST_CHECKED));

    let mut found: Vec<usize> = Vec::new();
    for &(place, claim) in claims.iter().rev() {
        let holds_of = |range: Range<usize>| {
            let others = range.filter(|other| !found.contains(other));
            let others = Vec::from_iter(others.map(|other| &rows[other]));
            claim.holds(&rows[place], &others, marks)
        };
        let holds_of_all = || claim.holds(&rows[place], &Vec::from_iter(&rows[..place]), marks);
        let is_summary = match found.last() {
            None if place == 0 => holds_of(1..rows.len()),
            None => holds_of(0..place),
            // It is of the plain rows above it, of its own group, or carelessly of the earlier totals too.
            Some(last) => holds_of(0..place) || holds_of(last + 1..place) || holds_of_all(),
        };
        found.extend(is_summary.then_some(place));
    }
    let mut places = 0..;
    let is_found = |_: &mut _| places.next().is_some_and(|place| found.contains(&place));
    rows.extract_if(.., is_found).collect()
}

fn has_letter(cell: &Value) -> bool {
    csv::cell(cell).contains(char::is_alphabetic)
}

impl Claim {
    /// The claim of a row with a label such as `Total`, `Fire total` or `Média:` under one of the
    /// headings `labelled`, or with numbers and no `name`.
    fn of(
        row: &SheetRow,
        name: Option<&String>,
        labelled: &[&String],
        marks: Marks,
    ) -> Option<Self> {
        let labels = labelled.iter().filter_map(|&key| row.cells[key].as_str());
        let words = labels.flat_map(|label| label.split(|letter: char| !letter.is_alphabetic()));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let said = |word: &&str| {
            let found = LABELS.iter().find(|(_, all)| names::is_among(word, all));
            found.map(|(statistic, _)| *statistic)
        };
        // Of "Total mean" the last word counts.
        let statistic = words.iter().rev().find_map(said);
        if statistic.is_none() && !name.is_some_and(|name| row.cells[name] == "") {
            return None;
        }
        let is_text = |cell: &&Value| {
            cell.is_string() && TableRow::as_number(cell, marks).is_err() && has_letter(cell)
        };
        let texts = row.cells.values().filter(is_text).count();
        let is_bare = texts <= usize::from(statistic.is_some());
        let is_just_a_label = words
            .iter()
            .all(|word| said(word).is_some() || names::is_among(word, FILLERS));
        let statistic = statistic.unwrap_or(Statistic::Sum);
        // `Mean Dog` and `Max Flare` are names, and a mean is too easily hit by chance.
        let may_be_one = match is_just_a_label {
            true => is_bare || !words.is_empty(),
            false => is_bare && statistic == Statistic::Sum,
        };
        may_be_one.then_some(Self {
            statistic,
            is_bare,
            is_just_a_label,
        })
    }

    /// Whether most of the row's numbers are what it says of their columns in `others`.
    fn holds(self, row: &SheetRow, others: &[&SheetRow], marks: Marks) -> bool {
        let number =
            |row: &SheetRow, heading: &str| TableRow::as_number(&row.cells[heading], marks).ok();
        let fits = row.cells.keys().filter_map(|heading| {
            let value = number(row, heading).filter(|&value| value != 0.0)?;
            let column = Vec::from_iter(others.iter().filter_map(|other| number(other, heading)));
            Some(self.fits(value, column))
        });
        let fits = Vec::from_iter(fits);
        let count = fits.iter().filter(|&&fits| fits).count();
        // An id alone, in a row with no name, may be the sum of two others.
        let is_enough = count > 1 || (self.is_bare && row.cells.values().any(has_letter));
        // A strong creature called Max has most of the highest figures, and a type too.
        let needs_all = !self.is_bare && self.statistic != Statistic::Sum;
        is_enough && 2 * count > fits.len() && (count == fits.len() || !needs_all)
    }

    fn fits(self, value: f64, mut column: Vec<f64>) -> bool {
        column.sort_by(f64::total_cmp);
        let (Some(&least), Some(&most)) = (column.first(), column.last()) else {
            return false;
        };
        let (sum, count) = (column.iter().sum::<f64>(), column.len());
        let mean = sum / count as f64;
        // In a column of one value, any further creature would have that value too.
        let can_tell = least < most || self.is_bare;
        let is_rounded = |figure: f64| (value - figure).abs() <= 0.5;
        let is_stale = |figure: f64| {
            self.is_bare
                && self.is_just_a_label
                && count > 1
                && (value - figure).abs() <= STALENESS * figure.abs()
        };
        match self.statistic {
            // A spreadsheet's own row of totals may be set to show means.
            Statistic::Sum => {
                (is_rounded(sum) && (count > 1 || self.is_bare))
                    || is_stale(sum)
                    || (self.is_just_a_label && least < most && is_rounded(mean))
            }
            Statistic::Mean => (can_tell && is_rounded(mean)) || is_stale(mean),
            Statistic::Median => {
                can_tell && is_rounded(f64::midpoint(column[(count - 1) / 2], column[count / 2]))
            }
            Statistic::Least => least < most && value == least,
            Statistic::Most => least < most && value == most,
        }
    }
}
