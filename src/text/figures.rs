//! Numbers, shares and times as they are written.

use std::time::Duration;

use itertools::Itertools;

use super::{Language, t};

/// `number` rounded to this many decimals, for a table or a log.
pub fn to_decimals(number: f64, decimals: u32) -> f64 {
    let scale = f64::from(10_u32.pow(decimals));
    (number * scale).round() / scale
}

/// A number with the decimal mark of the user's language. Any other value, such as a formula, stays as it is.
pub fn local(digits: impl ToString) -> String {
    Language::current().with_decimal_mark(digits.to_string())
}

/// Turns the decimal mark of the user's language into a point: "0,5" to "0.5". Other text stays as it is.
pub fn typed(text: &str) -> String {
    Language::current().with_decimal_point(text)
}

/// A number with exactly this many decimals, and the decimal mark of the user's language.
pub fn fixed(number: f64, decimals: usize) -> String {
    local(format!("{number:.decimals$}"))
}

pub fn seconds(time: impl Into<Duration>) -> String {
    let ms = time.into().as_millis() as f64;
    t!("seconds", seconds = fixed(ms / 1000.0, 2))
}

pub fn mean_seconds(ms: f64) -> String {
    t!("seconds", seconds = fixed(ms / 1000.0, 1))
}

/// A factor as text, with up to three decimals and no trailing zeros.
pub fn factor(number: f64) -> String {
    local(to_decimals(number, 3))
}

pub fn percent(share: f64) -> String {
    t!("percent", percent = fixed(100.0 * share, 1))
}

/// A factor with its sign, such as "× 1.5".
pub fn times(number: f64) -> String {
    format!("× {}", factor(number))
}

/// A large whole number, with a space between its thousands.
pub fn grouped(number: f64) -> String {
    let digits = format!("{number:.0}");
    let groups = digits.as_bytes().rchunks(3).rev();
    groups.map(String::from_utf8_lossy).join(" ")
}
