//! The arguments of the lab's commands.

use std::path::PathBuf;

use clap::{Subcommand, value_parser};
use serde::Serialize;

use super::{FIGHTER, PLOT, misuse};
use crate::{
    data::Games,
    lab::{Effort, Filter, Subject, army},
    sim::Design,
    text::{At, Result, Warnings, message, t},
};

const MEASURE: &str = "Also report a measure, of everyone or of someone: catch_ms, kiter.cornered_share, a.damage_by_move.NAME; may be repeated";

#[derive(Subcommand, Clone, Serialize)]
pub enum Tool {
    /// Play everyone against everyone
    Matrix {
        /// Give the table of a measure instead of win rates: hits_to_kill, margin, length, uptime.NAME
        #[arg(long, value_name = "MEASURE")]
        measure: Option<String>,
        #[command(flatten)]
        work: Work,
    },
    /// A tier list by mean win rate, with pick rates in best play
    Rank {
        /// Rank the classes of a family instead: archetype, type, tag, or all
        #[arg(long, value_name = "FAMILY")]
        by: Option<String>,
        #[command(flatten)]
        work: Work,
    },
    /// Who beats a fighter, and whom it beats
    Counters {
        #[arg(help = FIGHTER)]
        fighter: String,
        #[command(flatten)]
        work: Work,
    },
    /// How do the fights go? For two fighters, or with none for each class of the roster
    Measure {
        #[command(flatten)]
        pair: Pair,
        /// The family whose classes are measured: archetype, type, tag, or all [default: the first]
        #[arg(long, value_name = "FAMILY", conflicts_with = "a")]
        by: Option<String>,
        #[command(flatten)]
        work: Work,
    },
    /// Who is too strong or too weak for its stat total, or for its cost?
    Outliers {
        /// Hold each only against those with its value in a column of your table [default: stage]
        #[arg(long, value_name = "COLUMN", num_args = 0..=1, default_missing_value = "stage")]
        peers: Option<String>,
        #[command(flatten)]
        work: Work,
    },
    /// What should each unit cost, and which counter which? For custom and brawl
    Price {
        /// Write the fair costs as a tuning file
        #[arg(long, value_name = "TUNING")]
        out: Option<PathBuf>,
        #[command(flatten)]
        work: Work,
    },
    /// What will good players build, and what will nobody buy? Or the best army against one
    Army {
        /// Find the best armies against this one, for its cost or for --spend
        #[arg(long, value_name = "ARMY")]
        against: Option<String>,
        /// The most kinds of unit in an army
        #[arg(long, value_name = "N", default_value_t = army::DEFAULT_KINDS, value_parser = value_parser!(u32).range(1..=128))]
        kinds: u32,
        /// About the most fights that the search plays; --runs is for its check [default: 270000, or 14000 against one army]
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(100..=1_000_000_000))]
        fights: Option<u64>,
        #[command(flatten)]
        work: Work,
    },
    /// What does each ability, item and stat bring? To side A of two, or with none to each unit
    Worth {
        #[command(flatten)]
        pair: Pair,
        #[command(flatten)]
        work: Work,
    },
    /// Does a change matter? For two fighters, or with none for the whole roster
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true))]
    Compare {
        #[command(flatten)]
        pair: Pair,
        /// The change: any keys that --set takes
        #[arg(long, value_name = "KEY=VALUE", num_args = 1.., group = "change")]
        to: Vec<String>,
        /// Change to another catalogue
        #[arg(long, value_name = "FILE", group = "change")]
        to_catalogue: Option<PathBuf>,
        /// Change to another tuning, in place of --tuning
        #[arg(long, value_name = "FILE", group = "change")]
        to_tuning: Option<PathBuf>,
        /// Also write patch notes, in Markdown
        #[arg(long, value_name = "FILE")]
        notes: Option<PathBuf>,
        #[arg(long = "measure", value_name = "MEASURE", value_delimiter = ',', help = MEASURE)]
        measures: Vec<String>,
        #[command(flatten)]
        work: Work,
    },
    /// Turn one or two numbers through a range, for two fighters or the whole roster
    Sweep {
        /// Any numeric key that --set takes: a.level=1..50, or for a whole table TABLE.*.FIGURE=x0.5..x2
        #[arg(value_name = "KEY=FROM..TO")]
        span: String,
        /// A second key, for a heat map of the two
        #[arg(long, value_name = "KEY=FROM..TO")]
        and: Option<String>,
        #[command(flatten)]
        pair: Pair,
        /// How many values, the ends included [default: 9, or all of up to 16 whole ones, or of 64 counts]
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=1000))]
        steps: Option<u32>,
        #[arg(long = "measure", value_name = "MEASURE", value_delimiter = ',', help = MEASURE)]
        measures: Vec<String>,
        #[command(flatten)]
        work: Work,
    },
    /// Search some numbers for the least change that meets an aim
    Balance {
        #[command(flatten)]
        pair: Pair,
        /// The keys to search, each with an optional range: KEY,KEY=100..800,TABLE.*.FIGURE
        /// [default range: a third of the value to three times it]
        #[arg(long, value_name = "KEY,...", required = true, value_delimiter = ',')]
        vary: Vec<String>,
        /// archetype, type, tag, each, close, CLASS=RATE, NAME=RATE, length=MS, timeouts=SHARE or
        /// [WHO.]MEASURE=VALUE; for two fighters, a=RATE; may be repeated [default: the first family, or a=0.5]
        #[arg(long = "aim", value_name = "AIM", value_delimiter = ',')]
        aims: Vec<String>,
        /// Aim at the rules of this test file: find the least change that makes them hold
        #[arg(long, value_name = "FILE", conflicts_with_all = ["aims", "a", "only", "conditions", "cup", "pool", "first"])]
        tests: Option<PathBuf>,
        /// Write the result as a tuning file
        #[arg(long, value_name = "TUNING")]
        out: Option<PathBuf>,
        #[command(flatten)]
        work: Work,
    },
    /// The least changes to base stats, or to costs, that bring everyone into a band of win rates
    Patch {
        /// The win rates to aim for, as in 45%..55%
        #[arg(long, value_name = "LOW..HIGH")]
        band: String,
        /// How much each stat may change [default: 30%]
        #[arg(long, value_name = "SHARE")]
        budget: Option<String>,
        /// Only move points between a creature's stats
        #[arg(long)]
        keep_total: bool,
        /// For custom and brawl: the columns of each unit to change, as in hp,attack [default at equal spend: cost]
        #[arg(long, value_name = "COLUMN,...", value_delimiter = ',')]
        vary: Vec<String>,
        /// Write the result as a tuning file
        #[arg(long, value_name = "TUNING")]
        out: Option<PathBuf>,
        /// Write patch notes, in Markdown
        #[arg(long, value_name = "FILE")]
        notes: Option<PathBuf>,
        #[command(flatten)]
        work: Work,
    },
}

#[derive(clap::Args, Clone, Default, Serialize)]
pub struct Pair {
    #[arg(help = FIGHTER, requires = "b")]
    pub a: Option<String>,
    /// Its opponent
    pub b: Option<String>,
}

/// How many fights to play.
#[derive(clap::Args, Clone, Default, Serialize)]
pub struct HowMany {
    /// Fights for each pairing
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    pub runs: Option<u64>,
    /// Play until the 95% interval is within this much either way, as in 0.01 or 1%
    #[arg(long, value_name = "MARGIN", conflicts_with = "runs", value_parser = parse_margin)]
    pub error: Option<f64>,
    #[arg(long, value_name = "FILE", help = PLOT)]
    pub plot: Option<PathBuf>,
}

/// What all the roster's commands take.
#[derive(clap::Args, Clone, Default, Serialize)]
pub struct Work {
    #[command(flatten)]
    pub how_many: HowMany,
    #[command(flatten)]
    pub who: Who,
}

/// Who takes part.
#[derive(clap::Args, Clone, Default, Serialize)]
pub struct Who {
    /// Only those whom any of these admits: NAME,NAME:level=80,68,kiter,rarity=common
    #[arg(long, value_name = "A,B,...")]
    pub only: Vec<String>,
    /// Of those, only the ones that match: 'hp>=100', type=fire, tag=cavalry, or any column of your table; may be repeated
    #[arg(long = "where", value_name = "TEST")]
    pub conditions: Vec<String>,
    /// Only those whom this cup admits, at its caps on CP and level; for GO
    #[arg(long, value_name = "NAME")]
    pub cup: Option<String>,
    /// Only the fighters in this file: one to a line, a box, or for GO one of PvPoke's files
    #[arg(long, value_name = "FILE")]
    pub pool: Option<PathBuf>,
    /// Only the first N of the catalogue
    #[arg(long, value_name = "N")]
    pub first: Option<usize>,
}

impl Tool {
    /// The two fighters that it is about, who keep their sides. Otherwise it is about a roster.
    pub fn pair(&self) -> Option<[String; 2]> {
        match self {
            Self::Measure { pair, .. }
            | Self::Worth { pair, .. }
            | Self::Compare { pair, .. }
            | Self::Sweep { pair, .. }
            | Self::Balance { pair, .. } => pair.fighters(),
            _ => None,
        }
    }

    pub fn work(&self) -> &Work {
        let (Self::Matrix { work, .. }
        | Self::Price { work, .. }
        | Self::Army { work, .. }
        | Self::Worth { work, .. }
        | Self::Rank { work, .. }
        | Self::Counters { work, .. }
        | Self::Measure { work, .. }
        | Self::Outliers { work, .. }
        | Self::Patch { work, .. }
        | Self::Compare { work, .. }
        | Self::Sweep { work, .. }
        | Self::Balance { work, .. }) = self;
        work
    }

    pub fn subject(
        &self,
        design: &Design,
        games: &Games,
        warnings: &mut Warnings,
    ) -> Result<Subject> {
        let who = &self.work().who;
        match self.pair() {
            Some(_) if who.chooses_a_roster() => misuse(message!("usage-roster-or-pair")),
            Some(pair) => Ok(Subject::Pairing(pair)),
            None => who.roster(design, games, warnings),
        }
    }
}

impl Pair {
    pub fn fighters(&self) -> Option<[String; 2]> {
        self.a.clone().zip(self.b.clone()).map(Into::into)
    }
}

impl HowMany {
    pub fn effort(&self) -> Option<Effort> {
        self.runs
            .map(Effort::Runs)
            .or(self.error.map(Effort::Error))
    }
}

impl Who {
    fn chooses_a_roster(&self) -> bool {
        self.first.is_some()
            || self.pool.is_some()
            || self.cup.is_some()
            || !self.only.is_empty()
            || !self.conditions.is_empty()
    }

    pub fn roster(
        &self,
        design: &Design,
        games: &Games,
        warnings: &mut Warnings,
    ) -> Result<Subject> {
        let mut filter = Filter {
            first: self.first,
            pool: self.pool.clone().filter(|_| self.only.is_empty()),
            ..Filter::of_list(&self.only.join(","))
        };
        filter.conditions.extend_from_slice(&self.conditions);
        if let Some(cup) = &self.cup {
            if !design.rules.has_cups {
                return Err(message!("lab-no-cups", rules = design.rules.name).into())
                    .at_option("cup");
            }
            filter.conditions.push(format!("cup={cup}"));
        }
        if let Some(path) = &self.pool {
            filter.only.extend(design.read_pool(path, games, warnings)?);
        }
        Ok(Subject::Roster(filter))
    }
}

fn parse_margin(text: &str) -> Result<f64, String> {
    crate::data::number::parse(text)
        .ok()
        .filter(|margin| (1e-5..=0.5).contains(margin))
        .ok_or_else(|| t!("usage-margin"))
}
