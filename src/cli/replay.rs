//! `duelyard replay`: play a saved fight again, and hold it against its saved log.

use std::path::Path;

use serde::Serialize;
use serde_json::Value;

use super::{
    Commands,
    fight::{self, Report},
    output,
};
use crate::{
    args::{Options, Style},
    lab::PlayedUnder,
    sim::replay::{Difference, ReplayFile},
    text::{At, Result, message, t},
};

#[derive(Serialize)]
struct Verification<'a> {
    verified: bool,
    difference: &'a Option<Difference>,
    rule_changes: &'a [String],
    #[serde(flatten)]
    report: &'a Report<'a>,
}

pub fn run(commands: &Commands, path: &Path, steps: bool, options: &Options) -> Result<()> {
    let file = ReplayFile::open(path, &options.games)?;
    let (rules, style) = (commands.rules(&file.rules)?, options.style());
    let replay = file.load(rules)?;
    let log = fight::play(&replay.setup).at(path.display())?;
    let under = PlayedUnder::new(rules.name, None);
    let report = Report::new(under, &replay.setup, &log, steps);
    let (difference, rule_changes) = (replay.difference(&log), replay.rule_changes());
    match style {
        Style::Json => output::json(&Verification {
            verified: difference.is_none(),
            difference: &difference,
            rule_changes: &rule_changes,
            report: &report,
        })?,
        _ => report.print(style)?,
    }
    let Some(difference) = difference else {
        if style == Style::Text {
            let verdict = t!("cli-replay-verified", count = log.events.len());
            output::print(format_args!("{verdict}\n"))?;
        }
        return Ok(());
    };
    let (event, saved, played) = (difference.event, difference.saved, difference.played);
    let end = event.map_or(0, |place| place + 1);
    let places = crate::sim::present(&log.events[..end.min(log.events.len())]);
    let told = |event: &Value| match rules.describe().parse_event(event) {
        Some(timed) => {
            let line = replay.setup.line(&timed, places);
            t!("cli-replay-event", time = timed.time.to_string(), line)
        }
        None if event.is_null() => t!("cli-replay-end"),
        None => event.to_string(),
    };
    // Two events can differ in a factor that their lines do not show.
    let (was, is) = match (told(&saved), told(&played)) {
        (was, is) if was == is => (saved.to_string(), played.to_string()),
        lines => lines,
    };
    let place = event.map_or("outcome".to_owned(), |place| format!("events[{place}]"));
    let cause = if rule_changes.is_empty() {
        message!("cli-replay-differs", saved = was, played = is)
    } else {
        let changes = rule_changes.join(" ");
        message!("cli-replay-rule-changed", changes, saved = was, played = is)
    };
    Err(cause.at(place).at(file.path.display()))
}
