//! From arguments back to a command line, for "copy as command". Clap alone spells the flags.

use clap::{Arg, Command, Subcommand};
use serde::Serialize;
use serde_json::Value;

use crate::text::{Error, Result};

/// The words that clap would read as `command`, from the subcommand's name on. What is at its
/// default is left out. [`option_words`] gives the words that may follow.
///
/// ```text
/// let work = Work { who: Who { first: Some(10), ..default() }, ..default() };
/// command_words(&Tool::Rank { by: None, work })?                     // rank --first 10
/// option_words(&Options { seed: Some(7), ..Options::default() })?    // --seed 7
/// ```
///
/// # Errors
/// If a path is not Unicode.
pub fn command_words<C: Subcommand + Serialize>(command: &C) -> Result<Vec<String>> {
    words(command, &C::augment_subcommands(Command::new("")))
}

/// The words that clap would read as a group of flags, such as [`Options`](super::Options).
pub fn option_words<A: clap::Args + Serialize>(options: &A) -> Result<Vec<String>> {
    words(options, &A::augment_args(Command::new("")))
}

fn words(arguments: &impl Serialize, definition: &Command) -> Result<Vec<String>> {
    let fields = serde_json::to_value(arguments).map_err(Error::new)?;
    let mut line = Line::default();
    line.add_fields(&fields, definition);
    Ok([line.positionals, line.flags].concat())
}

/// Positionals go first, since a flag that takes several values would swallow them.
#[derive(Default)]
struct Line {
    positionals: Vec<String>,
    flags: Vec<String>,
}

impl Line {
    /// Serde and clap both go by the Rust name of a field or a variant. A name that clap does not
    /// know belongs to a flattened struct.
    fn add_fields(&mut self, fields: &Value, definition: &Command) {
        for (name, value) in fields.as_object().into_iter().flatten() {
            if let Some(arg) = definition.get_arguments().find(|arg| arg.get_id() == name) {
                self.add_value(arg, value);
            } else if let Some(subcommand) = definition.find_subcommand(name.to_lowercase()) {
                self.positionals.push(subcommand.get_name().to_owned());
                self.add_fields(value, subcommand);
            } else {
                self.add_fields(value, definition);
            }
        }
    }

    fn add_value(&mut self, arg: &Arg, value: &Value) {
        let flag = arg.get_long().map(|long| format!("--{long}"));
        let word = match value {
            Value::Null | Value::Bool(false) | Value::Object(_) => return,
            Value::Bool(true) => return self.flags.extend(flag),
            Value::Array(items) => return items.iter().for_each(|item| self.add_value(arg, item)),
            Value::Number(number) => number
                .as_f64()
                .filter(|_| number.is_f64())
                .map_or(number.to_string(), |real| real.to_string()),
            Value::String(text) => text.clone(),
        };
        match flag {
            _ if arg.get_default_values() == [word.as_str()] => {}
            None => self.positionals.push(word),
            Some(flag) if word.starts_with('-') => self.flags.push(format!("{flag}={word}")),
            Some(flag) => self.flags.extend([flag, word]),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::args::{
        Args, Options,
        lab::{Tool, Work},
    };

    fn written_again(line: &str) -> String {
        let args = Args::parse_from(format!("duelyard {line}").split(' '));
        let words = [
            command_words(&args.command.unwrap()),
            option_words(&args.options),
        ];
        words.map(Result::unwrap).concat().join(" ")
    }

    #[test]
    fn a_command_line_is_written_as_it_was_read() {
        for line in [
            "watch x:level=7 y --run 3 --box mine.json --seed 18446744073709551615 --at 100 --size 800x600",
            "watch --replay=-odd.json --language pt-BR",
            "fight x y --error 0.00001 --steps --rules other --set a=1 --set b=2 --json --no-limit",
            "rank --by type --runs 10 --only x,y:level=3 --first 5",
            "compare x y --to a=1 --to b=2 --to-tuning other.json",
            "sweep a=1..2 x y --steps 4",
            "balance --vary a --vary b=1..2 --aim type",
            "check tables --plot audit.png",
        ] {
            assert_eq!(written_again(line), line);
        }
    }

    #[test]
    fn what_is_at_its_default_is_left_out() {
        assert_eq!(written_again("sweep a=1..2"), "sweep a=1..2");
        assert_eq!(
            command_words(&Tool::Matrix {
                measure: None,
                work: Work::default()
            })
            .unwrap(),
            ["matrix"]
        );
        assert!(option_words(&Options::default()).unwrap().is_empty());
    }
}
