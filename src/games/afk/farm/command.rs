//! The arguments of `farm`, and its report for a person at a terminal.

use serde::Serialize;

use super::{Farm, Goal};
use crate::{
    args::{FIGHTER, Options, lab::HowMany},
    cli::{
        Commands, GameCommand, lab, open_for,
        reports::{Text, table},
    },
    data::row,
    games::afk::Afk,
    lab::PlayedUnder,
    sim::Rules,
    text::{self, Result, t},
};

pub fn register(commands: &mut Commands) {
    commands.add::<Command>();
    commands.add_examples("farm persian:level=40 pidgey:level=25+rattata:level=25 --for gold");
}

#[derive(clap::Subcommand, Clone, Serialize)]
pub enum Command {
    /// PokeAFK: the best four moves against a foe or an area, and gold and experience per hour
    Farm {
        #[arg(help = FIGHTER)]
        a: String,
        /// The foe, or an area's wilds joined by +
        b: String,
        /// What to get the most of [default: wins against one foe, experience against several]
        #[arg(long = "for", value_name = "GOAL", ignore_case = true)]
        goal: Option<Goal>,
        #[command(flatten)]
        how_many: HowMany,
    },
}

impl GameCommand for Command {
    fn run(&self, options: &Options) -> Result<()> {
        let Self::Farm {
            a,
            b,
            goal,
            how_many,
        } = self;
        let design = open_for(Rules::of::<Afk>(), "farm", options)?;
        let under = PlayedUnder::of(&design);
        lab::report(&under, how_many, options, |batch, warnings| {
            super::play(&design, [a, b], *goal, batch, warnings)
        })
    }
}

impl Text for Farm {
    fn text(&self) -> String {
        let rows = self.sets.iter().map(|set| {
            let moves = set.moves.join(", ");
            let [kills, experience, gold] = [set.kills_per_hour, set.experience_per_hour, set.gold_per_hour].map(|rate| rate.round() as u64);
            row! {
                "moves": if set.current { t!("farm-current", moves) } else { moves },
                "wins": text::percent(set.win_rate), "kills/h": kills, "experience/h": experience, "gold/h": gold,
                "faints/h": text::to_decimals(set.faints_per_hour, 1),
            }
        });
        let (heading, pace, best) = (&self.heading, &self.pace, &self.sets[0].fighter);
        format!("{heading}\n{pace}\n\n{}\n{best}\n", table(rows))
    }
}
