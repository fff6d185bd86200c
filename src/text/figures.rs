//! Numbers, shares and times as they are written.

use std::time::Duration;

use super::t;

/// `number` cut to a few decimals, for a table or a log.
pub fn to_decimals(number: f64, decimals: u32) -> f64 {
    let scale = f64::from(10_u32.pow(decimals));
    (number * scale).round() / scale
}

/// With just this many decimals.
pub fn fixed(number: f64, decimals: usize) -> String {
    format!("{number:.decimals$}")
}

pub fn seconds(time: impl Into<Duration>) -> String {
    t!(
        "seconds",
        seconds = format!("{:.2}", time.into().as_millis() as f64 / 1000.0)
    )
}

pub fn mean_seconds(ms: f64) -> String {
    t!("seconds", seconds = format!("{:.1}", ms / 1000.0))
}

/// A factor, with no more decimals than it needs.
pub fn factor(number: f64) -> String {
    to_decimals(number, 3).to_string()
}

pub fn percent(share: f64) -> String {
    t!("percent", percent = format!("{:.1}", 100.0 * share))
}

/// A factor that multiplies.
pub fn times(number: f64) -> String {
    format!("× {}", factor(number))
}

/// A large whole number, with a space between its thousands.
pub fn grouped(number: f64) -> String {
    let digits = format!("{number:.0}");
    let groups = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(" ")
}
