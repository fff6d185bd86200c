//! The command line: arguments in, tables and JSON out.

mod check;
mod constants;
pub mod creature_box;
pub mod examples;
mod fight;
pub mod lab;
pub mod lab_text;
mod list;
pub mod output;
mod replay;
mod table;

use std::process::ExitCode;

use crate::{
    args::{self, Args, Command, Options},
    data::{export, row},
    games::{
        Job,
        pokewg::commands,
        {self},
    },
    sim::{FullRuleset, Side, replay::ReplayFile},
    text::{Result, Warnings},
};

/// Opens the window, on a pairing or on a replay.
pub type Watch = fn(&Options, &args::Pairing, Option<&std::path::Path>) -> Result<()>;

pub fn run(_commands: &'static Commands, _games: &crate::data::Games, watch: Watch) -> ExitCode {
    let args = Args::from_process();
    match execute(&args, watch) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::aside(format_args!("error: {}", error.for_command_line()));
            ExitCode::FAILURE
        }
    }
}

fn execute(Args { options, command }: &Args, watch: Watch) -> Result<()> {
    if let Some(threads) = options.threads {
        // This fails only if a pool exists already, and results do not depend on the threads.
        let _ = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build_global();
    }
    match command {
        None => watch(options, &args::Pairing::default(), None),
        Some(Command::Watch { pairing, replay }) => watch(options, pairing, replay.as_deref()),
        Some(Command::Replay { file, steps }) => {
            options.refuse_beside_replay();
            let file = ReplayFile::open(file, games::NAMES)?;
            let job = replay::Verify {
                file: &file,
                style: options.style(),
                steps: *steps,
            };
            games::dispatch(&file.rules, job)
        }
        Some(Command::Check { file, work }) => check::run(file.as_deref(), work, options),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(
                *shell,
                &mut <Args as clap::CommandFactory>::command(),
                "duelyard",
                &mut script,
            );
            output::print(String::from_utf8_lossy(&script))
        }
        Some(Command::Advice(advice)) => commands::run(advice, options),
        Some(Command::Headless(command)) => {
            let is_about_data = matches!(
                command,
                args::Headless::List(_) | args::Headless::Export { .. }
            );
            let rules = options.rules_for(options.catalogue.as_deref().filter(|_| is_about_data));
            games::dispatch(rules, Headless { options, command })
        }
    }
}

struct Headless<'a> {
    options: &'a Options,
    command: &'a args::Headless,
}

impl Job for Headless<'_> {
    type Output = ();

    fn run<R: FullRuleset>(self) -> Result<()> {
        let Self { options, command } = self;
        let design = warned(|warnings| options.sources().open::<R>(warnings))?;
        let style = options.style();
        match command {
            args::Headless::Fight(fight) => fight::run(fight, &design, options),
            args::Headless::Show { fighter } => {
                if !design.side_keys[Side::B].is_empty() {
                    output::aside("warning: `show` has only side a, so keys for side b do nothing");
                }
                // What does not suit side A may still suit side B, as a pack does.
                let side = if design.spec(fighter, Side::A).is_err()
                    && design.spec(fighter, Side::B).is_ok()
                {
                    Side::B
                } else {
                    Side::A
                };
                let entrant =
                    warned(|warnings| design.entrant(&design.spec(fighter, side)?, warnings))?;
                output::record(&R::card(&entrant, &design.tuning), style)
            }
            args::Headless::Box { change } => creature_box::run(change.as_ref(), &design, options),
            args::Headless::Export { folder, force } => {
                options.check_output(folder)?;
                let existing = if *force {
                    export::Existing::Replace
                } else {
                    export::Existing::Keep
                };
                let written =
                    export::save(&*design.catalogue, folder, options.dialect(), existing)?;
                table::print(
                    &Vec::from_iter(
                        written
                            .iter()
                            .map(|(name, rows)| row! { "name": name, "rows": rows }),
                    ),
                    style,
                )
            }
            args::Headless::List(list) => list::run(list, &design, style),
            args::Headless::Lab(tool) => lab::run(tool, &design, options),
            args::Headless::Constants => constants::run(&design.tuning, style),
        }
    }
}

/// Does some work and prints the warnings that it gives.
pub fn warned<T>(work: impl FnOnce(&mut Warnings) -> Result<T>) -> Result<T> {
    let mut warnings = Warnings::default();
    let result = work(&mut warnings);
    warnings.drain().for_each(|warning| warn(&warning));
    result
}

/// The commands that the games have registered.
#[derive(Default)]
pub struct Commands {}

impl Commands {
    pub fn add_ruleset<R: FullRuleset>(&mut self) {}
}

pub fn warn(warning: &crate::text::Error) {
    output::aside(format_args!("warning: {}", warning.for_command_line()));
}
