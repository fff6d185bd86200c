//! The lab's reports, for a person at a terminal. Column names are English in every language.

mod armies;
mod audit;
mod changes;
mod heat;
mod measures;
mod standings;
mod verdicts;

use serde_json::{Value, json};

use crate::{
    data::{Row, aligned, row},
    lab::Estimate,
    sim::Scoring,
    text::{Message, message, t},
};

/// The most items that a list shows as text. JSON and CSV have the whole list.
const LISTED: usize = 15;

/// A report as sentences and tables.
pub trait Text {
    fn text(&self) -> String;

    /// Whether the report's own heading names the ruleset.
    fn names_rules(&self) -> bool {
        false
    }
}

/// The interval of a score.
pub fn interval(scoring: Scoring, [low, high]: [f64; 2]) -> String {
    if low == high {
        t!("report-exact")
    } else {
        let (low, high) = (scoring.figure(low), scoring.text(high));
        t!("report-range", low, high)
    }
}

/// The interval of a difference between scores.
pub fn points_interval(scoring: Scoring, ci95: [f64; 2]) -> String {
    let [low, high] = ci95.map(|end| scoring.points(end));
    t!("report-range", low, high)
}

/// A figure in a sentence, with its interval in brackets.
pub fn with_interval(figure: String, estimate: Estimate, interval: String) -> Message {
    if estimate.is_exact() {
        message!("report-without-dice", figure)
    } else {
        message!("report-with-interval", figure, interval)
    }
}

/// A cell for a row, under a heading that is known only as the program runs.
fn cell(heading: impl ToString, text: String) -> (String, Value) {
    (heading.to_string(), text.into())
}

/// A score's cell under `heading`, and its interval's unless it is exact.
fn score_cells(scoring: Scoring, heading: &str, Estimate { value, ci95 }: Estimate) -> Row {
    let score = if scoring.is_win_rate() {
        json!(scoring.text(value))
    } else {
        json!((scoring.scale() * value).round() as u32)
    };
    let mut row = Row::from_iter([(heading.to_owned(), score)]);
    if ci95[0] != ci95[1] {
        row.extend(row! { "95% interval": interval(scoring, ci95) });
    }
    row
}

pub fn table(rows: impl IntoIterator<Item = Row>) -> String {
    aligned(&Vec::from_iter(rows))
}

/// The note of how many more items there are, if a list of `count` is cut short.
fn more(count: usize) -> Option<String> {
    (count > LISTED).then(|| t!("report-more", count = count - LISTED))
}

/// A heading with its count, and the first rows.
pub fn section<T>(title: Message, items: &[T], row: impl Fn(&T) -> Row) -> String {
    let mut text = format!("\n{title}: {}\n", items.len());
    if !items.is_empty() {
        text += &table(items.iter().take(LISTED).map(row));
    }
    text.extend(more(items.len()).map(|more| more + "\n"));
    text
}
