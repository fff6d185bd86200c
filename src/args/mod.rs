//! The arguments. Their names are a contract with outside scripts: add, but never rename.

pub mod lab;

use std::path::{Path, PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind, value_parser};

use self::lab::{HowMany, Tool, Work};
use crate::{
    cli::{examples::with_examples, output::Style},
    data::files::csv::Dialect,
    games::{
        self,
        pokewg::commands::args::{Advice, BoxChange},
    },
    sim::{InputFiles, Listing},
    text::Error,
};

pub const FIGHTER: &str = "A name or an id, with optional keys: machamp:level=80,iv=31,quality=1.5; or @NAME from your box";

#[derive(Parser)]
#[command(name = "duelyard", version, about)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct Options {
    #[arg(long, global = true, value_name = "NAME", help = format!("The ruleset: {} [default: {}]", games::NAMES.join(", "), games::NAMES[0]))]
    pub rules: Option<String>,
    /// Creatures to use instead of the embedded ones, such as the game's creatures.json:
    /// JSON, a CSV table, or a folder of tables
    #[arg(long, global = true, value_name = "FILE", alias = "catalog")]
    pub catalogue: Option<PathBuf>,
    /// Named settings, applied first: the hunt's poke-idle-world, or GO's little, great, ultra and master
    #[arg(long, global = true, value_name = "NAME")]
    pub preset: Option<String>,
    /// A file of settings, applied before any --set
    #[arg(long, global = true, value_name = "FILE")]
    pub tuning: Option<PathBuf>,
    /// Change a constant, a fighter's key (a.level=80) or a figure in the catalogue
    /// (species.alakazam.base_speed=90, move.psychic.power=100); may be repeated
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// The box of creatures that @NAME stands for [default: your own]
    #[arg(long = "box", global = true, value_name = "FILE")]
    pub owned: Option<PathBuf>,
    /// The seed of the dice [default: a new one for a single fight, 0 for a batch]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Threads for batches; results do not depend on it [default: every core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print JSON
    #[arg(long, global = true, conflicts_with = "csv")]
    pub json: bool,
    /// Print CSV
    #[arg(long, global = true)]
    pub csv: bool,
    /// Write CSV with semicolons and decimal commas, as a Brazilian Excel expects
    #[arg(long, global = true, visible_alias = "decimal-comma")]
    pub semicolons: bool,
    /// Lift the limit of a billion duels to one command
    #[arg(long, global = true)]
    pub no_limit: bool,
    #[command(flatten)]
    pub window: WindowOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Window options")]
pub struct WindowOptions {
    /// Save a picture of the window and exit: a .png, or a .gif of the fight from --at on
    #[arg(long, global = true, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// Open paused at this time of the fight [default with --screenshot: halfway]
    #[arg(long, global = true, value_name = "MS")]
    pub at: Option<u32>,
    /// The window's size [default: 1280x800]
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<[u32; 2]>,
    /// A folder of your own creature pictures, named by id or name: 68.png, mr-mime.png
    #[arg(long, global = true, value_name = "DIR")]
    pub sprites: Option<PathBuf>,
    /// The window's language: en or pt-BR [default: as last chosen, or the system's]
    #[arg(long, global = true, value_name = "CODE", value_parser = ["en", "pt-BR"], ignore_case = true)]
    pub language: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window (the default)
    Watch {
        #[command(flatten)]
        pairing: Pairing,
        /// Show a saved fight
        #[arg(long, value_name = "FILE", conflicts_with_all = ["a", "run"])]
        replay: Option<PathBuf>,
    },
    #[command(flatten)]
    Headless(Headless),
    #[command(flatten)]
    Advice(Advice),
    /// Say what a file holds, and what is wrong or odd in it; audit a catalogue by playing it
    Check {
        /// A catalogue, a tuning, a box or a replay [default: the catalogue in use]
        file: Option<PathBuf>,
        #[command(flatten)]
        work: Work,
    },
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Play a saved fight again, and verify it against its log
    Replay {
        file: PathBuf,
        /// Also print each step and each failed roll
        #[arg(long)]
        steps: bool,
    },
}

#[derive(Subcommand)]
pub enum Headless {
    /// Play one fight and print its log, or the odds over many
    Fight(Fight),
    /// Print a fighter's card
    Show {
        #[arg(help = FIGHTER)]
        fighter: String,
    },
    /// List the catalogue's creatures or moves
    List(List),
    /// List each constant's value, range, unit and origin
    Constants,
    /// Write the catalogue, with any --set, as a folder of CSV tables that --catalogue reads back
    Export {
        folder: PathBuf,
        /// Replace tables that are there already, and differ
        #[arg(long)]
        force: bool,
    },
    /// List the creatures that you own, or change them
    Box {
        #[command(subcommand)]
        change: Option<BoxChange>,
    },
    #[command(flatten)]
    Lab(Tool),
}

#[derive(clap::Args, Default)]
pub struct Pairing {
    #[arg(help = FIGHTER, requires = "b")]
    pub a: Option<String>,
    /// Its opponent
    pub b: Option<String>,
    /// Show run I of the batch that `fight --runs` plays, counting from 0
    #[arg(long, value_name = "I")]
    pub run: Option<u64>,
}

#[derive(clap::Args)]
pub struct Fight {
    #[arg(help = FIGHTER)]
    pub a: String,
    /// Its opponent
    pub b: String,
    #[command(flatten)]
    pub how_many: HowMany,
    /// Play only run I of that batch, counting from 0
    #[arg(long, value_name = "I")]
    pub run: Option<u64>,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Also print each step and each failed roll
    #[arg(long)]
    pub steps: bool,
}

#[derive(clap::Args)]
pub struct List {
    pub listing: Listing,
    /// Keep the rows that match: archetype=kiter, 'bst>=500', or any text; may be repeated
    #[arg(long = "where", visible_alias = "filter", value_name = "TEST")]
    pub tests: Vec<String>,
    /// Sort by a column: numbers from the largest, text from A
    #[arg(long, value_name = "COLUMN")]
    pub sort: Option<String>,
    /// Turn the order round
    #[arg(long)]
    pub reverse: bool,
    /// Keep the first N rows
    #[arg(long, value_name = "N")]
    pub first: Option<usize>,
}

impl Args {
    /// Parses the process's arguments, or exits with the reason.
    pub fn from_process() -> Self {
        let mut args = Self::from_arg_matches(&with_examples(Self::command()).get_matches())
            .unwrap_or_else(|error| error.exit());
        // Clap keeps only the `--set`s on one side of the subcommand.
        args.options.set =
            every_set(std::env::args_os().map(|word| word.to_string_lossy().into_owned()));
        let WindowOptions {
            screenshot,
            at,
            size,
            sprites,
            language,
        } = &args.options.window;
        let wants_window = screenshot.is_some()
            || at.is_some()
            || size.is_some()
            || sprites.is_some()
            || language.is_some();
        if wants_window && !matches!(args.command, None | Some(Command::Watch { .. })) {
            misuse("--screenshot, --at, --size, --sprites and --language belong to `watch`");
        }
        args
    }
}

fn every_set(words: impl Iterator<Item = String>) -> Vec<String> {
    let mut words = words.take_while(|word| word != "--");
    let mut settings = Vec::new();
    while let Some(word) = words.next() {
        match word.strip_prefix("--set=") {
            Some(setting) => settings.push(setting.to_owned()),
            None if word == "--set" => settings.extend(words.next()),
            None => {}
        }
    }
    settings
}

impl Options {
    /// For a command that plays nothing in particular: with no `--rules`, a catalogue's own.
    pub fn rules_for(&self, catalogue: Option<&Path>) -> &str {
        self.rules
            .as_deref()
            .or_else(|| games::registry().games.rules_for(catalogue?))
            .unwrap_or(games::NAMES[0])
    }

    pub fn rules(&self) -> &str {
        self.rules.as_deref().unwrap_or(games::NAMES[0])
    }

    pub fn dialect(&self) -> Dialect {
        if self.semicolons {
            Dialect::Semicolons
        } else {
            Dialect::Commas
        }
    }

    pub fn style(&self) -> Style {
        match (self.json, self.csv) {
            (true, _) => Style::Json,
            (_, true) => Style::Csv(self.dialect()),
            _ => Style::Text,
        }
    }

    pub fn sources(&self) -> InputFiles {
        InputFiles {
            games: games::registry().games.clone(),
            catalogue: self.catalogue.clone(),
            preset: self.preset.clone(),
            owned: self.owned.clone(),
            tuning: self.tuning.clone(),
            settings: self.set.clone(),
        }
    }

    /// Nothing is asked for that the window's last set-up would stand in the way of.
    pub fn is_bare(&self) -> bool {
        let paths = [&self.catalogue, &self.tuning, &self.window.screenshot];
        paths.iter().all(|path| path.is_none())
            && self.rules.is_none()
            && self.preset.is_none()
            && self.set.is_empty()
            && self.seed.is_none()
    }

    /// Refuses to write over the catalogue, which nothing here could make again.
    pub fn check_output(&self, path: &Path) -> crate::text::Result<()> {
        let is_same = |input: &PathBuf| {
            let is_or_holds = |input: &Path, path: &Path| {
                path == input
                    || (path.is_dir()
                        && input.parent() == Some(path)
                        && input
                            .extension()
                            .is_some_and(|end| end.eq_ignore_ascii_case("csv")))
            };
            input.canonicalize().is_ok_and(|input| {
                path.canonicalize()
                    .is_ok_and(|path| is_or_holds(&input, &path))
            })
        };
        if self.catalogue.iter().any(is_same) {
            return Err(Error::new(
                "this is the catalogue in use, or its folder; choose another name",
            )
            .at(path.display()));
        }
        Ok(())
    }

    /// Ignoring these would look like a test of the change that they ask for.
    pub fn refuse_beside_replay(&self) {
        if self.tuning.is_some()
            || self.preset.is_some()
            || !self.set.is_empty()
            || self.seed.is_some()
        {
            misuse(
                "a replay has its own constants and seed: leave out --set, --tuning, --preset and --seed",
            );
        }
    }
}

/// Exits as for any other bad usage.
pub fn misuse(message: &str) -> ! {
    Args::command()
        .error(ErrorKind::ArgumentConflict, message)
        .exit()
}

fn parse_size(text: &str) -> Result<[u32; 2], &'static str> {
    let length = |text: &str| {
        text.parse()
            .ok()
            .filter(|length| (1..=8192).contains(length))
    };
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([length(width)?, length(height)?]));
    size.ok_or("expected a width and a height from 1 to 8192, as in 1280x800")
}
