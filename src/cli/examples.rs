//! The examples under `--help`.

use clap::Command;
use itertools::Itertools;

/// The examples that suit any game. They follow the games' own.
const FOR_ANY_GAME: &str = "\
watch --replay fight.json
new my-game
new my-game.xlsx --from strategy
list moves
constants
export tables
export creatures.xlsx
export tables --catalogue creatures.json --semicolons
apply patch.json --catalogue creatures.json --out patched.json
check tables
matrix --first 50 --plot matrix.png
price --rules custom --out fair.json
army --rules custom --against knight*5+archer*10
worth --rules custom swordsman*8+captain swordsman*10
test rules.toml
replay fight.json
completions bash";

/// Adds to each subcommand's help the examples that begin with its name. `of_games` has one to a line.
pub fn add_to(command: Command, of_games: &str) -> Command {
    let mut lines = Vec::from_iter(of_games.lines().chain(FOR_ANY_GAME.lines()));
    // The default ruleset's examples come first.
    lines.sort_by_key(|line| line.contains("--rules"));
    with_lines(command, &|name| starting_with(name, lines.iter().copied()))
}

/// Like [`add_to`], but a subcommand that has any example in `of_game` gets no others.
pub fn add_own_to(command: Command, of_game: &str) -> Command {
    with_lines(
        command,
        &|name| match starting_with(name, of_game.lines()) {
            own if own.is_empty() => starting_with(name, FOR_ANY_GAME.lines()),
            own => own,
        },
    )
}

fn starting_with<'a>(name: &str, lines: impl Iterator<Item = &'a str>) -> String {
    lines
        .filter(|line| line.split(' ').next() == Some(name))
        .join("\n  duelyard ")
}

fn with_lines(command: Command, lines_of: &dyn Fn(&str) -> String) -> Command {
    command.mut_subcommands(|subcommand| match lines_of(subcommand.get_name()) {
        own if own.is_empty() => subcommand,
        own => subcommand.after_help(format!("Examples:\n  duelyard {own}")),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_command_has_an_example_and_each_parses() {
        for game in ["", "go"] {
            let definition = crate::games::registry().commands.definition(game);
            for subcommand in definition.get_subcommands() {
                let help = subcommand.get_after_help().unwrap().to_string();
                for line in help.lines().skip(1) {
                    let matches = definition
                        .clone()
                        .try_get_matches_from(line.split_whitespace());
                    assert_eq!(
                        matches.unwrap().subcommand_name(),
                        Some(subcommand.get_name()),
                        "{line}"
                    );
                }
            }
        }
    }
}
