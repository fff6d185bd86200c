//! The arguments of `spots`, `ivs` and `team`.

use std::path::PathBuf;

use clap::{Subcommand, value_parser};
use serde::Serialize;

use crate::{
    args::{
        FIGHTER,
        lab::{HowMany, Work},
    },
    games::pokewg::tools::{ivs::USUAL_MOST_IV, spots::Column},
    text::t,
};

#[derive(Subcommand, Clone, Serialize)]
pub enum Advice {
    /// PokeWG: where to hunt, by kills, experience and gold per hour
    Spots(Spots),
    /// PokeWG: the IVs behind a stat sheet, and the fighter string
    Ivs(Ivs),
    /// PokeWG: the best six that you own, and their order, for a gym
    Team {
        /// A box, or a text file with a fighter to a line [default: your own box]
        #[arg(long, value_name = "BOX")]
        from: Option<PathBuf>,
        /// The team to beat: gengar+snorlax:level=120 [default: a spread of the field]
        #[arg(long, value_name = "TEAM", conflicts_with_all = ["only", "first"])]
        against: Option<String>,
        #[command(flatten)]
        work: Work,
    },
}

#[derive(clap::Args, Clone, Default, Serialize)]
pub struct Spots {
    #[arg(help = FIGHTER)]
    pub fighter: String,
    /// Take experience and gold from another catalogue, by species id
    #[arg(long, value_name = "FILE")]
    pub rewards: Option<PathBuf>,
    /// The risk that you accept: leave out spots with more faints per hour than this
    #[arg(long, value_name = "N", alias = "risk", value_parser = parse_rate)]
    pub max_faints: Option<f64>,
    /// Only these regions
    #[arg(long = "region", value_name = "NAME,...", value_delimiter = ',')]
    pub regions: Vec<String>,
    /// Best first by this column [default: experience, or without it kills]
    #[arg(long, value_name = "COLUMN", ignore_case = true)]
    pub sort: Option<Column>,
    /// Keep the first N rows
    #[arg(long, value_name = "N")]
    pub first: Option<usize>,
    #[command(flatten)]
    pub how_many: HowMany,
}

#[derive(clap::Args, Clone, Default, Serialize)]
pub struct Ivs {
    /// A name or an id
    pub species: String,
    #[arg(long, value_name = "L")]
    pub level: String,
    /// With every decimal that the game shows
    #[arg(long, value_name = "Q")]
    pub quality: String,
    /// The six stats. HP is the stat, not the max HP of a fight
    #[arg(long, value_name = "HP/ATK/DEF/SPA/SPD/SPE")]
    pub stats: String,
    /// The highest IV that the game gives
    #[arg(long, value_name = "N", default_value_t = USUAL_MOST_IV, value_parser = value_parser!(u32).range(0..=255))]
    pub max_iv: u32,
    /// Also add it to your box, under this name if you give one
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "")]
    pub add: Option<String>,
}

fn parse_rate(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|rate| (0.0..=1e9).contains(rate))
        .ok_or_else(|| t!("usage-faint-rate"))
}
