//! The command line: arguments in, tables and JSON out.

mod check;
mod commands;
mod constants;
pub mod creature_box;
mod examples;
mod fight;
pub mod headless;
mod help;
pub mod lab;
mod list;
mod new;
pub mod output;
mod progress;
mod replay;
pub mod reports;
mod table;
mod test;

use std::{collections::BTreeSet, path::Path, process::ExitCode, sync::Mutex};

use clap::{ArgMatches, FromArgMatches};

pub use self::commands::{Commands, GameCommand};
use crate::{
    args::{self, Args, BoxChange, Command, FightToWatch, Headless, Options, lab::Tool, misuse},
    data::{Games, files, former_names, names, raw::whole_folder},
    lab::threads,
    sim::{Design, Rules},
    text::{At, ErrorKind, Language, Result, Warnings, message},
};

/// Opens the window, on a pairing or on a replay.
pub type Watch = fn(&Options, &FightToWatch, Option<&Path>) -> Result<()>;

/// Does what the process's arguments ask.
pub fn run(commands: &Commands, games: &Games, watch: Watch) -> ExitCode {
    let Err(error) = parse_and_execute(commands, games, watch) else {
        return ExitCode::SUCCESS;
    };
    let code = match error.kind() {
        ErrorKind::BadInput => 1,
        // The code of a shell's own Ctrl+C.
        ErrorKind::Cancelled => 130,
        // The report has already said which rules are broken.
        ErrorKind::BrokenRules => return ExitCode::from(3),
    };
    output::tell(message!("cli-error", error));
    ExitCode::from(code)
}

fn parse_and_execute(commands: &Commands, games: &Games, watch: Watch) -> Result<()> {
    // Read the language before parsing the arguments, since a fault in them is told in that language.
    let languages = args::values_given("language");
    Language::adopt(languages.last().and_then(|code| code.parse().ok()));
    // Read the rules early too, since a game may have its own version of a command.
    let rules = args::values_given("rules").pop();
    let presets = args::values_given("preset");
    // Under a former name the command could be parsed as another game's, and get that one's error.
    if let Some(name) = &rules {
        former_names::refuse_ruleset(name).at_option("rules")?;
    }
    for name in &presets {
        former_names::refuse_preset(name).at_option("preset")?;
    }
    let game = match &rules {
        Some(rules) => games.game_of(rules),
        None => help::catalogue().and_then(|path| games.game_of(games.rules_for(path.as_ref()))),
    };
    let game = game.unwrap_or_default();
    let matches = help::parse(|| new::list_samples(commands.definition(game), games));
    let mut args = Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    args.options.set = args::values_given("set");
    args.options.reading.column = args::values_given("column");
    args.options.preset = presets;
    args.options.games = games.clone();
    if let Some(folder) = args.options.catalogue.as_deref().and_then(whole_folder) {
        args.options.catalogue = Some(folder.to_owned());
    }
    if let Some(Command::Headless(Headless::Apply { file, .. })) = &args.command
        && (args.options.tuning.replace(file.clone()).is_some() || args.options.catalogue.is_none())
    {
        misuse(message!("usage-apply"));
    }
    execute(commands, game, &args, &matches, watch)
}

fn execute(
    commands: &Commands,
    game: &str,
    Args { options, command }: &Args,
    matches: &ArgMatches,
    watch: Watch,
) -> Result<()> {
    if let Some(count) = options.threads {
        threads::use_at_most(count.into());
    }
    let name = matches.subcommand_name();
    let has_window = name.is_none() || matches!(command, Some(Command::Watch { .. }));
    if !has_window {
        options.window.refuse();
        files::spare_all_inputs();
    }
    files::defer_signals(has_window);
    match command {
        None => match name.and_then(|name| commands.game_with(name, game)) {
            Some(game) => (game.run)(matches, options),
            None => watch(options, &FightToWatch::default(), None),
        },
        Some(Command::Watch { pairing, replay }) => watch(options, pairing, replay.as_deref()),
        Some(Command::Replay { file, steps }) => {
            options.refuse_beside_replay();
            replay::run(commands, file, *steps, options)
        }
        Some(Command::New { path, from }) => new::run(path, from.as_deref(), options),
        Some(Command::Check { file, work }) => check::run(commands, file.as_deref(), work, options),
        Some(Command::Heat { a, b, how_many }) => {
            let design = open_for(commands.rules_for_heat(options.rules()), "heat", options)?;
            lab::heat([a, b], how_many, &design, options)
        }
        Some(Command::Test { file, runs }) => test::run(commands, file, *runs, options),
        Some(Command::Completions { shell }) => {
            let (mut definition, mut script) = (commands.definition(game), Vec::new());
            clap_complete::generate(*shell, &mut definition, "duelyard", &mut script);
            output::print(String::from_utf8_lossy(&script))
        }
        Some(Command::Headless(Headless::Lab(
            tool @ Tool::Balance {
                tests: Some(path), ..
            },
        ))) => lab::balance_tests(tool, test::open(commands, path, options)?),
        Some(Command::Headless(command)) => {
            let rules = match command {
                Headless::List(_) | Headless::Export { .. } | Headless::Apply { .. } => {
                    options.rules_of_any_game()
                }
                Headless::Box {
                    change: Some(BoxChange::Import { .. }),
                } if options.rules.is_none() && options.tuning.is_none() => {
                    commands.importer().unwrap_or(options.rules())
                }
                _ => options.rules(),
            };
            let rules = commands.rules(rules)?;
            commands.headless(rules)(rules, command, options)
        }
    }
}

/// The design that the options ask for.
fn open(rules: Rules, options: &Options) -> Result<Design> {
    warned(|warnings| options.sources().open(rules, warnings))
}

/// The design for a game's own command, which refuses any `--rules` but `rules`.
pub fn open_for(rules: Rules, command: &str, options: &Options) -> Result<Design> {
    if let Some(named) = &options.rules
        && !names::is_same_key(named, rules.name)
    {
        misuse(message!("usage-own-rules", command, rules = rules.name));
    }
    open(rules, options)
}

/// Does some work and prints the warnings that it gives.
pub fn warned<T>(work: impl FnOnce(&mut Warnings) -> Result<T>) -> Result<T> {
    let mut warnings = Warnings::default();
    let result = work(&mut warnings);
    warn(warnings);
    result
}

/// Prints warnings, but each only once, since a command may read one file twice.
pub fn warn(mut warnings: Warnings) {
    static TOLD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let Ok(mut told) = TOLD.lock() else { return };
    for warning in warnings.drain().filter(|one| told.insert(one.to_string())) {
        output::tell(message!("cli-warning", warning));
    }
}
