//! The program's entry point, which hands the built-in games to the command line and the window.

use std::{path::Path, process::ExitCode};

use crate::{
    args::{FightToWatch, Options},
    cli,
    games::registry,
    text::Result,
};

/// Runs the `duelyard` command on this process's arguments.
///
/// The exit code is 0 on success, 1 on bad input and 2 on bad usage.
pub fn run() -> ExitCode {
    cli::run(&registry().commands, registry().arena.games(), watch)
}

#[cfg(feature = "window")]
fn watch(options: &Options, pairing: &FightToWatch, replay: Option<&Path>) -> Result<()> {
    let (views, arena) = (&registry().views, &registry().arena);
    let watch = || crate::window::watch(views, arena, cli::warn, options, pairing, replay);
    #[cfg(windows)]
    let watch = || crate::window::console::without_own_console(watch);
    watch()
}

#[cfg(not(feature = "window"))]
fn watch(_: &Options, _: &FightToWatch, _: Option<&Path>) -> Result<()> {
    crate::text::bail!("error-no-window")
}
