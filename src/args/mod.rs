//! The arguments. Their names are a contract with outside scripts: add, but never rename.

pub mod lab;
mod quoting;
mod sharing;
mod words;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::{CommandFactory, Parser, Subcommand, value_parser};
use serde::{Serialize, Serializer};

use self::lab::{HowMany, Pair, Tool, Work};
pub use self::{
    quoting::command_line,
    sharing::shared_command_line,
    words::{command_words, option_words},
};
use crate::{
    data::{
        Games,
        files::{Destination, csv::Dialect},
        raw::ReadOptions,
    },
    sim::{InputFiles, Spend, creature_box::CreatureBox},
    text::{Message, Result, message, t},
};

pub const PLOT: &str = "Also save the result as a picture (.png or .svg), or as a page (.html) with its table and this command";
const SCENARIO: &str =
    "In place of two fighters: the armies and the map of one of the game's scenarios";
pub const FIGHTER: &str =
    "A name or an id, with optional keys: NAME:level=80; or box:NAME from your box";

#[derive(Parser)]
#[command(name = "duelyard", version, about)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Args, Clone, Default, Serialize)]
#[command(next_help_heading = "Common options")]
pub struct Options {
    /// The games that `--rules` chooses among.
    #[arg(skip)]
    #[serde(skip)]
    pub games: Games,
    /// The ruleset
    #[arg(long, global = true, value_name = "NAME")]
    pub rules: Option<String>,
    /// Your own game or creatures, instead of the embedded ones:
    /// JSON, a CSV table, a folder of tables, .xlsx or .ods
    #[arg(long, global = true, value_name = "FILE", alias = "catalog")]
    pub catalogue: Option<PathBuf>,
    /// Named settings, applied first; may be repeated
    #[arg(long, global = true, value_name = "NAME")]
    pub preset: Vec<String>,
    /// A file of settings, applied before any --set
    #[arg(long, global = true, value_name = "FILE")]
    pub tuning: Option<PathBuf>,
    /// For brawl and custom: pillars, corridor, moat, ruins, a text file, or a .tmx, .tmj or .ldtk file
    #[arg(long, global = true, value_name = "NAME")]
    pub map: Option<String>,
    /// Change a constant, a fighter's key (a.level=80) or a figure in the catalogue
    /// (TABLE.NAME.FIGURE, as in move.NAME.power=100 or unit.NAME.hp=90); may be repeated
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// For custom and brawl: scale each side to cost this much, with its counts as proportions
    /// [default for a roster whose units all have a cost: ten of the dearest, or at most 64 of the cheapest]
    #[arg(long, global = true, value_name = "COST", value_parser = parse_spend)]
    pub spend: Option<f64>,
    /// Play a roster one against one, and not at equal spend
    #[arg(long, global = true, conflicts_with = "spend")]
    pub solo: bool,
    /// The box of creatures that box:NAME looks in [default: your own]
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
    /// Replace a file even if Duelyard did not save it, or it has been edited; never an input
    #[arg(long, global = true)]
    pub force: bool,
    #[command(flatten)]
    pub reading: ReadOptions,
    #[command(flatten)]
    pub window: WindowOptions,
}

#[derive(clap::Args, Clone, Default, Serialize)]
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
    #[serde(serialize_with = "write_size")]
    pub size: Option<[u32; 2]>,
    /// A folder of your own creature pictures, named by id or name: 68.png, mr-mime.png
    #[arg(long, global = true, value_name = "DIR")]
    pub sprites: Option<PathBuf>,
    /// The language: en or pt-BR [default: the system's; the window's as last chosen]
    #[arg(long, global = true, value_name = "CODE", value_parser = ["en", "pt-BR"], ignore_case = true, help_heading = "Common options")]
    pub language: Option<String>,
}

#[derive(Subcommand, Clone, Serialize)]
pub enum Command {
    /// Open the window (the default)
    Watch {
        #[command(flatten)]
        pairing: FightToWatch,
        /// Show a saved fight
        #[arg(long, value_name = "FILE", conflicts_with_all = ["a", "run"])]
        replay: Option<PathBuf>,
    },
    #[command(flatten)]
    Headless(Headless),

    /// Write a game of your own to edit, as tables, with a test file
    #[serde(skip)]
    New {
        /// A folder for CSV tables, or a file: .xlsx, .ods or .json
        path: PathBuf,
        /// The sample to start from
        #[arg(long, value_name = "SAMPLE")]
        from: Option<String>,
    },
    /// Say what a file holds, and what is wrong or odd in it; audit a catalogue by playing it
    Check {
        /// A catalogue, a tuning, a map, a box or a replay [default: the catalogue in use]
        file: Option<PathBuf>,
        #[command(flatten)]
        work: Work,
    },
    /// Where does each side stand and fall, over many runs? For a game on a map
    Heat {
        #[arg(help = FIGHTER)]
        a: String,
        /// Its opponent
        b: String,
        #[command(flatten)]
        how_many: HowMany,
    },
    /// Does the game still keep its designer's rules? Exits with 3 if not
    Test {
        /// A TOML file of rules; options given here go over its own
        file: PathBuf,
        /// The most fights of one pairing, for a rule that stays in doubt [default: 100000]
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(2..=1_000_000_000))]
        runs: Option<u64>,
    },
    /// Print the script that completes these commands in a shell
    #[serde(skip)]
    Completions { shell: clap_complete::Shell },
    /// Play a saved fight again, and verify it against its log
    Replay {
        file: PathBuf,
        /// Also print each step and each failed roll
        #[arg(long)]
        steps: bool,
    },
}

#[derive(Subcommand, Clone, Serialize)]
pub enum Headless {
    /// Play one fight and print its log, or the odds over many
    Fight(Fight),
    /// Print a fighter's card
    #[serde(skip)]
    Show {
        #[arg(help = FIGHTER)]
        fighter: String,
    },
    /// List one of the catalogue's tables, such as its creatures, moves, units or abilities
    #[serde(skip)]
    List(List),
    /// List each constant's value, range, unit and origin
    #[serde(skip)]
    Constants,
    /// Write the catalogue, with any --set, in a form that --catalogue reads back
    #[serde(skip)]
    Export {
        /// A folder for CSV tables, or a file: .xlsx, .ods or .json
        path: PathBuf,
    },
    /// Write a tuning's figures of creatures and moves into a copy of your own catalogue
    #[serde(skip)]
    Apply {
        #[arg(value_name = "TUNING")]
        file: PathBuf,
        /// The copy: a file, or a folder if the catalogue is one
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// List the creatures that you own, or change them
    #[serde(skip)]
    Box {
        #[command(subcommand)]
        change: Option<BoxChange>,
    },
    #[command(flatten)]
    Lab(Tool),
}

#[derive(clap::Args, Clone, Default, Serialize)]
pub struct FightToWatch {
    #[command(flatten)]
    pub pair: Pair,
    #[arg(long, value_name = "NAME", conflicts_with = "a", help = SCENARIO)]
    pub scenario: Option<String>,
    /// Show run I of the batch that `fight --runs` plays, counting from 0
    #[arg(long, value_name = "I")]
    pub run: Option<u64>,
}

#[derive(clap::Args, Clone, Default, Serialize)]
pub struct Fight {
    #[arg(help = FIGHTER, required_unless_present = "scenario")]
    pub a: Option<String>,
    /// Its opponent
    #[arg(required_unless_present = "scenario")]
    pub b: Option<String>,
    #[arg(long, value_name = "NAME", conflicts_with = "a", help = SCENARIO)]
    pub scenario: Option<String>,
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

#[derive(clap::Args, Clone)]
pub struct List {
    pub table: ListedTable,
    /// Keep the rows that match: COLUMN=VALUE, 'hp>=100', or any text; may be repeated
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

// `units` and `abilities` are other words for `creatures` and `moves`, in any game.
#[derive(clap::ValueEnum, strum::IntoStaticStr, Clone, Copy)]
#[strum(serialize_all = "lowercase")]
pub enum ListedTable {
    Creatures,
    Moves,
    Units,
    Abilities,
    Statuses,
    Items,
}

#[derive(Subcommand, Clone)]
pub enum BoxChange {
    /// Add a creature
    Add {
        #[arg(help = FIGHTER)]
        fighter: String,
        /// What to call it [default: its name in the catalogue]
        #[arg(long, default_value = "", hide_default_value = true)]
        name: String,
    },
    /// Add the creatures of a Poke Genie export, or of PvPoke's text export
    Import { file: PathBuf },
    /// Take a creature out
    Remove { name: String },
}

/// How a result is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Text,
    Json,
    Csv(Dialect),
}

/// Every value that the process's arguments give to a flag. Clap keeps only those on one side of
/// the subcommand, and none if it finds a fault.
pub fn values_given(flag: &str) -> Vec<String> {
    let mut words = std::env::args_os()
        .map(|word| word.to_string_lossy().into_owned())
        .take_while(|word| word != "--");
    let mut values = Vec::new();
    while let Some(word) = words.next() {
        let rest = word
            .strip_prefix("--")
            .and_then(|word| word.strip_prefix(flag));
        values.extend(match rest {
            Some("") => words.next(),
            _ => rest
                .and_then(|rest| rest.strip_prefix('='))
                .map(String::from),
        });
    }
    values
}

impl WindowOptions {
    /// Refuses these options, for a command that opens no window.
    pub fn refuse(&self) {
        if self.screenshot.is_some()
            || self.at.is_some()
            || self.size.is_some()
            || self.sprites.is_some()
        {
            misuse(message!("usage-window-options"));
        }
    }
}

impl Options {
    /// The ruleset that `--rules` or a tuning names, or else the one that the catalogue is for.
    pub fn rules_of_any_game(&self) -> &str {
        let of_catalogue = || Some(self.games.rules_for(self.catalogue.as_deref()?));
        let named = self
            .rules
            .as_deref()
            .or_else(|| self.sources().rules_of_tuning());
        named
            .or_else(of_catalogue)
            .unwrap_or(self.games.default_rules())
    }

    /// The ruleset for a command that plays. Another game's catalogue chooses it only if that game has
    /// no other.
    pub fn rules(&self) -> &str {
        let rules = self.rules_of_any_game();
        let is_named = || self.rules.is_some() || self.sources().rules_of_tuning().is_some();
        let game = self.games.game_of(rules).unwrap_or_default();
        match game == self.games.default_game()
            || self.games.rulesets_of(game).len() == 1
            || is_named()
        {
            true => rules,
            false => self.games.default_rules(),
        }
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
            games: self.games.clone(),
            catalogue: self.catalogue.clone(),
            reading: self.reading.clone(),
            presets: self.preset.clone(),
            owned: self.owned.clone(),
            tuning: self.tuning.clone(),
            map: self.map.clone(),
            settings: self.set.clone(),
            spend: self
                .spend
                .map(Spend::Of)
                .or(self.solo.then_some(Spend::Solo)),
        }
    }

    /// Whether nothing was asked for that would replace the window's last set-up.
    pub fn is_bare(&self) -> bool {
        let paths = [&self.catalogue, &self.window.screenshot];
        paths.iter().all(|path| path.is_none()) && self.rules.is_none() && !self.changes_the_fight()
    }

    /// Whether any option changes the constants or the dice.
    fn changes_the_fight(&self) -> bool {
        self.tuning.is_some()
            || !self.preset.is_empty()
            || self.map.is_some()
            || self.spend.is_some()
            || !self.set.is_empty()
            || self.seed.is_some()
    }

    /// Like [`Self::destination`] for an optional path, which `check` may refuse before any work is done.
    /// It may not overwrite `others`, the command's other files.
    pub fn checked_destination(
        &self,
        path: &Option<PathBuf>,
        others: &[&Option<PathBuf>],
        check: &dyn Fn(&Destination) -> Result<()>,
    ) -> Result<Option<Destination>> {
        let Some(path) = path else { return Ok(None) };
        let others = others.iter().copied().flatten();
        let to = self.destination(path).sparing(others);
        check(&to).map(|()| Some(to))
    }

    /// A path to save to. Any other file is spared too, once the command has read it.
    pub fn destination(&self, path: &Path) -> Destination {
        Destination::new(path)
            .forced(self.force)
            .sparing(&self.catalogue)
            .sparing(CreatureBox::path(self.owned.as_deref()))
            .sparing_all_in(&self.window.sprites)
    }

    /// Refuses options that a replay would ignore, since that would look like a test of their change.
    pub fn refuse_beside_replay(&self) {
        if self.changes_the_fight() {
            misuse(message!("usage-beside-replay"));
        }
    }
}

/// Exits as clap does for any other bad usage, but in the user's language.
pub fn misuse(cause: Message) -> ! {
    let usage = Args::command().render_usage().to_string();
    let usage = usage.trim_start_matches("Usage: ");
    let _ = writeln!(std::io::stderr(), "{}", t!("usage", cause, usage));
    std::process::exit(2)
}

fn parse_spend(text: &str) -> Result<f64, String> {
    let amount = text.parse().ok().and_then(Spend::amount);
    amount.ok_or_else(|| t!("usage-spend"))
}

fn write_size<S: Serializer>(size: &Option<[u32; 2]>, serializer: S) -> Result<S::Ok, S::Error> {
    size.map(|[width, height]| format!("{width}x{height}"))
        .serialize(serializer)
}

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let length = |text: &str| text.parse().ok().filter(|px| (1..=8192).contains(px));
    let lengths = text.split_once(['x', 'X', '×']);
    let size = lengths.and_then(|(width, height)| Some([length(width)?, length(height)?]));
    size.ok_or_else(|| t!("usage-size"))
}
