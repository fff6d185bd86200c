//! The main help lists every command once, under the heading that the manual gives it.

use std::{collections::BTreeSet, fs};

use crate::rig::{command, stdout};

/// What these arguments print on a terminal of 80 columns.
fn help(line: &str) -> String {
    let output = command(line).env("COLUMNS", "80").output().unwrap();
    assert!(output.status.success(), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

/// The names of all the commands, in alphabetical order. They are taken from the completion script,
/// which knows nothing of the help's groups.
fn all_commands() -> Vec<String> {
    let script = stdout("completions bash");
    let names = script
        .lines()
        .filter_map(|line| line.trim().strip_prefix("duelyard,")?.strip_suffix(')'))
        .filter(|name| *name != "help");
    Vec::from_iter(BTreeSet::from_iter(names.map(String::from)))
}

/// Each command that a long help lists, as (heading, name).
fn listed(help: &str) -> Vec<(&str, &str)> {
    let sections = help
        .split("\n\n")
        .filter_map(|section| section.split_once(":\n"))
        .filter(|(heading, _)| *heading != "First steps");
    let mut listed = Vec::new();
    for (heading, body) in sections {
        // An option starts with a dash, and the rest of a wrapped line with more spaces.
        let names = body
            .lines()
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
            .filter(|name| name.starts_with(char::is_alphabetic));
        listed.extend(names.map(|name| (heading, name)));
    }
    listed
}

#[test]
fn the_long_help_lists_every_command_exactly_once() {
    for line in ["--help", "help", "--rules go --help"] {
        let help = help(line);
        let mut names = Vec::from_iter(listed(&help).into_iter().map(|(_, name)| name));
        names.sort();
        assert_eq!(names, all_commands(), "{line}");
        assert!(help.contains("--catalogue <FILE>"), "{line}");
    }
}

#[test]
fn the_short_help_names_every_command_exactly_once_on_one_screen() {
    let help = help("-h");
    assert!(help.lines().count() <= 24, "{help}");
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");

    let (_, rest) = help.split_once("Commands:\n").unwrap();
    let (rows, _) = rest.split_once("\n\n").unwrap();
    // The names follow the last wide gap of a row.
    let mut names = Vec::from_iter(
        rows.lines()
            .flat_map(|row| row.rsplit("  ").next().unwrap().split_whitespace())
            .map(|name| name.trim_end_matches(',')),
    );
    names.sort();
    assert_eq!(names, all_commands());
}

#[test]
fn the_manual_has_each_command_under_the_same_heading() {
    let page = fs::read_to_string("docs/reference/commands.md").unwrap();
    for (heading, name) in listed(&help("--help")) {
        let section = page.split("\n## ").find(|part| part.starts_with(heading));
        let mut rows = section.unwrap_or_default().lines();
        let is_its_row = |row: &str| {
            let first_cell = row.split('|').nth(1).unwrap_or_default();
            first_cell
                .split([' ', '`', '[', ']'])
                .any(|word| word == name)
        };
        assert!(rows.any(is_its_row), "{name} is not under {heading:?}");
    }
}

#[test]
fn a_commands_own_help_has_its_options_and_examples() {
    for line in ["rank --help", "rank -h", "help rank"] {
        let help = help(line);
        assert!(help.contains("--by <FAMILY>"), "{line}");
        assert!(help.contains("Examples:\n  duelyard rank"), "{line}");
    }
}
