//! `duelyard pool`, and GO's own `rank`, `ivs` and `team`.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::Subcommand;
use serde::Serialize;

use super::{
    Go,
    tools::{export::TextExport, ivs, ranking, team},
};
use crate::{
    args::{
        Headless, Options, PLOT, Style,
        lab::{HowMany, Tool, Who},
    },
    cli::{self, Commands, GameCommand, lab, open_for, output, warned},
    data::GameData,
    games::go::Catalogue,
    lab::{Subject, report},
    sim::{Design, Rules, Side, Team, creature_box::CreatureBox},
    text::{At, Result, message},
};

const EXAMPLES: &str = "\
rank --rules go --preset ultra --cup retro
pool --pool great.json --out great.txt";

const OWN_EXAMPLES: &str = "\
ivs azumarill 0/15/15 --rules go
ivs box:azu --rules go --pool great.json
team --rules go --pool great.json
team azumarill+annihilape+clodsire --rules go";

pub fn register(commands: &mut Commands) {
    commands.add::<Export>();
    commands.add_examples(EXAMPLES);
    commands.add_in_place::<Advice>(Rules::of::<Go>().game(), OWN_EXAMPLES);
    commands.replace_headless(Rules::of::<Go>(), headless);
}

/// The ranking of creatures is PvPoke's. That of classes is as for any ruleset.
fn headless(rules: Rules, command: &Headless, options: &Options) -> Result<()> {
    let Headless::Lab(Tool::Rank { by: None, work }) = command else {
        return cli::headless::run(rules, command, options);
    };
    let (design, pool) = open_league("rank", &work.who, options)?;
    let under = &pool.played_under(&design);
    lab::report(under, &work.how_many, options, |batch, warnings| {
        ranking::play(&design, &pool, batch, warnings)
    })
}

/// Those who take part in a command, and the design of their league or cup.
fn open_league(command: &str, who: &Who, options: &Options) -> Result<(Design, Subject)> {
    let design = open_for(Rules::of::<Go>(), command, options)?
        .for_roster()
        .at_option("set")?;
    warned(|warnings| {
        let pool = who.roster(&design, &options.games, warnings)?;
        Ok((pool.design(&design, warnings)?, pool))
    })
}

#[derive(Subcommand, Clone)]
pub enum Export {
    /// GO: write a pool, a box or a cup as PvPoke's text export
    Pool {
        #[command(flatten)]
        who: Who,
        /// Write it to a file
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

impl GameCommand for Export {
    fn run(&self, options: &Options) -> Result<()> {
        let Self::Pool { who, out } = self;
        let (design, pool) = open_league("pool", who, options)?;
        let export = warned(|warnings| TextExport::of(&design, &pool, warnings))?;
        match (out, options.style()) {
            (Some(path), _) => export.save(&options.destination(path).sparing(&who.pool)),
            (None, Style::Csv(dialect)) => output::print(dialect.restyle(report::csv(&export.0))),
            (None, style) => output::record(&export, style),
        }
    }
}

#[derive(Subcommand, Clone, Serialize)]
pub enum Advice {
    /// GO: a spread's rank in each league, and the matchups that it changes
    Ivs {
        /// A name or an id, with optional keys: azumarill:ivs=0/15/15,level=40; or box:NAME
        fighter: String,
        /// Its IVs, if it does not give them
        #[arg(value_name = "ATK/DEF/HP")]
        spread: Option<String>,
        /// Rank it among spreads with no IV below N: 10 for a raid, 12 for a lucky trade [default: the species' own]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=15))]
        floor: Option<u32>,
        #[command(flatten)]
        against: Against,
    },
    /// GO: the best three that you own against a pool, what beats all three, and who would fix that
    Team {
        /// Look at these instead: azumarill+annihilape+clodsire
        #[arg(conflicts_with = "from")]
        team: Option<String>,
        /// Choose from any file that --pool takes [default: your box]
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        #[command(flatten)]
        against: Against,
    },
}

#[derive(clap::Args, Clone, Default, Serialize)]
pub struct Against {
    #[command(flatten)]
    pub who: Who,
    #[arg(long, value_name = "FILE", help = PLOT)]
    pub plot: Option<PathBuf>,
}

impl GameCommand for Advice {
    fn run(&self, options: &Options) -> Result<()> {
        let (command, against) = match self {
            Self::Ivs { against, .. } => ("ivs", against),
            Self::Team { against, .. } => ("team", against),
        };
        let (design, pool) = open_league(command, &against.who, options)?;
        let (under, plot) = (&pool.played_under(&design), against.plot.clone());
        let (how_many, games) = (&HowMany { plot, ..default() }, &options.games);
        match self {
            Self::Ivs {
                fighter,
                spread,
                floor,
                ..
            } => lab::report(under, how_many, options, |batch, warnings| {
                let mut spec = design.spec(fighter, Side::A)?;
                spec.only()?;
                spread.iter().for_each(|spread| spec.set("ivs", spread));
                let me = design.entrant(&spec, warnings)?;
                let me: &Team<super::Teammate> = me.typed();
                if me[0].fighter.ivs.is_none() {
                    warnings.add(message!("go-ivs-default"));
                }
                ivs::appraise(&design, me, *floor, &pool, batch, warnings)
            }),
            Self::Team { team, from, .. } => {
                lab::report(under, how_many, options, |batch, warnings| {
                    let owned = if let Some(team) = team {
                        let spec = design.spec(team, Side::A)?;
                        design.entrant(&spec, warnings)?;
                        vec![spec.to_string()]
                    } else if let Some(path) = from {
                        design.read_pool(path, games, warnings)?
                    } else {
                        let my_box = CreatureBox::read_or_new(&design.box_file.path()?, games)?;
                        let owned = my_box.of_game(Catalogue::GAME);
                        owned.map(|one| one.fighter.clone()).collect()
                    };
                    team::find(&design, &team::Request { owned, pool }, batch, warnings)
                })
            }
        }
    }
}
