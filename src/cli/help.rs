//! The main help, which groups the commands by aim as the manual does.
//!
//! `-h` fits one screen, and only names the commands. `--help` also says what each does, and lists
//! the options. A command's own help has its details and examples.

use std::fmt::Write;

use clap::{ArgMatches, Command, builder::StyledStr, error::ErrorKind};

use crate::args;

/// Each heading of `docs/reference/commands.md`, with its commands. The heading that names none gets
/// all the rest, which are those that the games have registered.
const GROUPS: [(&str, &str); 7] = [
    ("Watch and play", "watch fight replay"),
    ("Look at your data", "new show list constants check export"),
    (
        "Study the balance",
        "rank matrix counters measure heat outliers compare sweep",
    ),
    ("Study the costs", "price army worth"),
    ("Fix the balance", "balance patch apply test"),
    ("For one game", ""),
    ("Set up", "box completions"),
];

const FIRST_STEPS: &str = "  duelyard                              Open the window
  duelyard new mine.xlsx                Write a game of your own to edit
  duelyard --catalogue mine.xlsx rank   Rank the units of that workbook
";

const AFTER_SHORT: &str = "'duelyard --help' describes each command, and lists the options.";
const AFTER_BOTH: &str = "'duelyard COMMAND --help' gives a command's own options and examples.";

/// Parses the process's arguments, or prints help or an error and exits.
///
/// The main help takes some work to lay out, so that is done only once help has been asked for.
pub(super) fn parse(definition: impl Fn() -> Command) -> ArgMatches {
    match definition().try_get_matches() {
        Ok(matches) => matches,
        Err(error) if error.kind() == ErrorKind::DisplayHelp => {
            let command = definition();
            let is_short = std::env::args_os().any(|word| word == "-h");
            let help = if is_short {
                short_help(&command)
            } else {
                long_help(&command)
            };
            command.override_help(help).get_matches()
        }
        Err(error) => error.exit(),
    }
}

/// The catalogue that the arguments name, if they ask for help. Its game may have a help of its own.
pub(super) fn catalogue() -> Option<String> {
    let is_asked =
        std::env::args_os().any(|word| word == "-h" || word == "--help" || word == "help");
    args::values_given("catalogue").pop().filter(|_| is_asked)
}

fn short_help(command: &Command) -> StyledStr {
    let rows = groups(command).map(|(heading, members)| {
        let names = Vec::from_iter(members.into_iter().map(Command::get_name));
        Command::new(heading).about(names.join(", "))
    });
    let mut help = opening(command);
    add_section(&mut help, command, "Commands", &listing(rows));
    let _ = write!(help, "\n{AFTER_SHORT}\n{AFTER_BOTH}");
    help
}

fn long_help(command: &Command) -> StyledStr {
    let mut help = opening(command);
    for (heading, members) in groups(command) {
        let rows = listing(members.into_iter().cloned());
        add_section(&mut help, command, heading, &rows);
    }
    let options = command
        .clone()
        .mut_subcommands(|subcommand| subcommand.hide(true))
        .help_template("{all-args}")
        .render_help();
    let _ = write!(help, "\n{}\n{AFTER_BOTH}", options.ansi());
    help
}

/// What the program is, its usage, and three commands to start with.
fn opening(command: &Command) -> StyledStr {
    let mut help = command
        .clone()
        .help_template("{about-with-newline}\n{usage-heading} {usage}")
        .render_help();
    add_section(&mut help, command, "First steps", &FIRST_STEPS.into());
    help
}

fn add_section(help: &mut StyledStr, command: &Command, heading: &str, body: &StyledStr) {
    let style = command.get_styles().get_header();
    let _ = write!(help, "\n{style}{heading}:{style:#}\n{}", body.ansi());
}

/// Each heading with its commands. A group that has none is left out.
fn groups(command: &Command) -> impl Iterator<Item = (&'static str, Vec<&Command>)> {
    let groups = GROUPS.map(|(heading, names)| (heading, members(command, names)));
    groups.into_iter().filter(|(_, all)| !all.is_empty())
}

/// The subcommands of a group with these `names`, in the order in which to list them.
fn members<'a>(command: &'a Command, names: &str) -> Vec<&'a Command> {
    if names.is_empty() {
        let all = command.get_subcommands();
        let mut rest = Vec::from_iter(all.filter(|one| !is_named(one.get_name())));
        rest.sort_by_key(|one| one.get_display_order());
        return rest;
    }
    let find = |name| command.find_subcommand(name);
    names.split(' ').filter_map(find).collect()
}

fn is_named(name: &str) -> bool {
    let mut named = GROUPS.iter().flat_map(|(_, names)| names.split(' '));
    named.any(|one| one == name)
}

/// The commands' names beside their descriptions, in the order given, and wrapped to the terminal.
fn listing(commands: impl Iterator<Item = Command>) -> StyledStr {
    let in_order = commands
        .enumerate()
        .map(|(place, command)| command.display_order(place));
    Command::new("listing")
        .subcommands(in_order)
        .disable_help_subcommand(true)
        .help_template("{subcommands}")
        .render_help()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::is_named;
    use crate::args::Args;

    /// One that is in no group would be listed as some game's own.
    #[test]
    fn each_command_that_any_game_has_is_named_in_a_group() {
        for command in Args::command().get_subcommands() {
            assert!(is_named(command.get_name()), "{}", command.get_name());
        }
    }
}
