//! The lab's work under a progress bar, which is on stderr if the work takes a while and that is a
//! terminal.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::utils::default;
use indicatif::{ProgressBar, ProgressStyle};

use super::warned;
use crate::{
    args::{Options, lab::HowMany},
    lab::{Batch, Progress, report, threads},
    text::{ErrorKind, Result, Warnings, t},
};

/// The most duels that a command plays without `--no-limit`: about ten minutes of one core.
const MOST_DUELS: u64 = 1_000_000_000;
const PATIENCE: Duration = Duration::from_millis(250);

/// A command's work, which keeps its own result. With `dyn`, the bar and its thread are compiled once.
type Work<'a> = Box<dyn FnOnce(Batch, &mut Warnings) -> Result<()> + 'a>;

/// Does `work` under a progress bar, and prints its warnings.
pub fn watched<T>(
    how_many: &HowMany,
    options: &Options,
    work: impl FnOnce(Batch, &mut Warnings) -> Result<T>,
) -> Result<T> {
    let mut found = None;
    let work: Work = Box::new(|batch, warnings| work(batch, warnings).map(|one| found = Some(one)));
    under_bar(how_many, options, &progress(options), &default(), work)?;
    Ok(found.expect("the work has given its result"))
}

/// Runs a search under a progress bar. The search hands each better answer to its last argument, the bar
/// shows a `summary` of the latest, and Ctrl+C ends the search with that one.
pub fn searched<T>(
    how_many: &HowMany,
    options: &Options,
    summary: fn(&T) -> String,
    search: impl FnOnce(Batch, &mut Warnings, &mut dyn FnMut(T)) -> Result<T>,
) -> Result<T> {
    let (progress, line, mut best) = (Arc::new(progress(options)), Mutex::default(), None);
    let to_cancel = progress.clone();
    // Should that fail, Ctrl+C ends the program as it usually does.
    let _ = ctrlc::set_handler(move || to_cancel.cancel());
    let work: Work = Box::new(|batch, warnings| {
        let last = search(batch, warnings, &mut |found| {
            *line.lock().unwrap_or_else(PoisonError::into_inner) =
                t!("cli-best-so-far", best = summary(&found));
            best = Some(found);
        });
        last.map(|last| best = Some(last))
    });
    match under_bar(how_many, options, &progress, &line, work) {
        Err(error) if error.kind() != ErrorKind::Cancelled || best.is_none() => Err(error),
        _ => Ok(best.expect("the search has given an answer")),
    }
}

fn progress(options: &Options) -> Progress {
    Progress::within((!options.no_limit).then_some(MOST_DUELS))
}

/// Does `work` under a progress bar, with `line` shown below the bar.
fn under_bar(
    how_many: &HowMany,
    options: &Options,
    progress: &Progress,
    line: &Mutex<String>,
    work: Work,
) -> Result<()> {
    options.checked_destination(&how_many.plot, &[], &report::check_plot_destination)?;
    let batch = Batch {
        seed: options.seed.unwrap_or(0),
        effort: how_many.effort(),
        progress,
    };
    warned(|warnings| {
        let bar = new_bar();
        let show = || {
            let (done, total) = progress.read();
            bar.set_message(line.lock().map(|line| line.clone()).unwrap_or_default());
            bar.set_length(total);
            bar.set_position(done);
        };
        let result = threads::watched(PATIENCE, &show, || work(batch, warnings));
        bar.finish_and_clear();
        result
    })
}

fn new_bar() -> ProgressBar {
    let left = t!("cli-time-left", time = "{eta}");
    let template = format!("{{wide_bar}} {{percent:>3}}%, {left}\n{{wide_msg}}");
    let style = ProgressStyle::with_template(&template);
    ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
