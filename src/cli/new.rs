//! `duelyard new`: a copy of a sample game, to edit.

use std::path::Path;

use clap::Command;

use super::{output, table};
use crate::{
    args::{Options, Style, command_line, misuse},
    data::{Games, names, row},
    text::{At, Result, message, t},
};

pub fn run(path: &Path, from: Option<&str>, options: &Options) -> Result<()> {
    let samples = options.games.samples();
    let known = Vec::from_iter(samples.iter().map(|sample| sample.name));
    let name = from.or(known.first().copied()).unwrap_or_default();
    let sample = samples[names::choose("sample", name, &known).at_option("from")?];
    let mut others = options.clone();
    others
        .rules
        .take_if(|rules| names::is_same_key(rules, sample.rules));
    if !others.is_bare() {
        misuse(message!("usage-new"));
    }
    let tests = sample.write(
        &options.games,
        &options.destination(path),
        options.dialect(),
    )?;
    let [path, tests] = [path, &tests].map(|path| path.display().to_string());
    if options.style() != Style::Text {
        let written = row! { "sample": sample.name, "rules": sample.rules, "catalogue": path, "tests": tests };
        return match options.style() {
            Style::Json => output::json(&written),
            style => table::print(&[written], style),
        };
    }
    let [a, b] = sample.fighters;
    let next: [&[&str]; 4] = [
        &["watch", a, b, "--catalogue", &path],
        &["rank", "--catalogue", &path],
        &["check", &path],
        &["test", &tests],
    ];
    let line = |words: &[&str]| {
        let words = Vec::from_iter(words.iter().map(|&word| word.to_owned()));
        format!("  duelyard {}\n", command_line(&words))
    };
    let lines = String::from_iter(next.map(line));
    output::print(format_args!(
        "{}\n{lines}",
        t!("cli-new-written", path = &path, tests = &tests)
    ))
}

/// Adds the samples' names to the help of `--from`.
pub fn list_samples(command: Command, games: &Games) -> Command {
    let names = Vec::from_iter(games.samples().iter().map(|sample| sample.name));
    let listed = |arg: clap::Arg| {
        let (help, default) = (
            arg.get_help().cloned().unwrap_or_default(),
            names.first().unwrap_or(&""),
        );
        arg.help(format!("{help}: {} [default: {default}]", names.join(", ")))
    };
    command.mut_subcommand("new", |new| new.mut_arg("from", listed))
}
