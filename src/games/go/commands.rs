//! `duelyard shields` and `breakpoints`.

use std::path::PathBuf;

use clap::Subcommand;
use serde::Serialize;

use super::{
    Fighter, Go, Tuning,
    tools::{
        breakpoints,
        breakpoints::{Breakpoints, Spread, Step},
        shields,
        shields::{Grid, Scenario},
    },
};
use crate::{
    args::Options,
    cli::{Commands, GameCommand, lab, open_for, reports::Text, warned},
    data::{Row, aligned, row},
    lab::Report,
    sim::{Side, Sides},
    text::{Result, to_decimals},
};

const EXAMPLES: &str = "\
constants --rules go
matrix --rules go --set shields_a=0 --set shields_b=2 --csv
rank --rules go --preset ultra --pool mine.txt
shields azumarill altaria
breakpoints medicham:ivs=7/15/14 registeel";

pub(super) fn register(commands: &mut Commands) {
    commands.add::<Command>();
    commands.add_examples(EXAMPLES);
}

#[derive(Subcommand, Clone, Serialize)]
pub enum Command {
    /// GO: a pairing's rating in all nine shield scenarios
    Shields(Matchup),
    /// GO: the Atk at which A's fast move deals more, the Def at which it takes less, and their IVs
    Breakpoints(Matchup),
}

#[derive(clap::Args, Clone, Default, Serialize)]
pub struct Matchup {
    /// A name or an id, with optional keys: azumarill:ivs=8/15/15,fast=BUBBLE
    pub a: String,
    /// Its opponent
    pub b: String,
    /// Also save the result as a picture: .png or .svg
    #[arg(long, value_name = "FILE")]
    pub plot: Option<PathBuf>,
}

impl GameCommand for Command {
    fn run(&self, options: &Options) -> Result<()> {
        match self {
            Self::Shields(asked) => run("shields", asked, options, shields::play),
            Self::Breakpoints(asked) => run("breakpoints", asked, options, breakpoints::find),
        }
    }
}

fn run<T: Report + Text>(
    command: &str,
    asked: &Matchup,
    options: &Options,
    tool: fn(&Sides<Fighter>, &Tuning, u64) -> T,
) -> Result<()> {
    let design = open_for::<Go>(command, options)?;
    let fighters = warned(|warnings| design.entrants([&asked.a, &asked.b], warnings))?;
    lab::print(
        &tool(&fighters, &design.tuning, options.seed.unwrap_or(0)),
        asked.plot.as_deref(),
        options,
    )
}

impl Text for Grid {
    fn text(&self) -> String {
        let cell = |one: &Scenario| {
            let verdict = one.winner.map_or("draw", |side| ["win", "loss"][side]);
            format!(
                "{:>4} {verdict}{}",
                one.rating[Side::A],
                if one.toss_up { "*" } else { "" }
            )
        };
        let rows = self.scenarios.chunks(3).zip(0..).map(|(row, own): (_, u32)| {
            row! { "shields": own, "against 0": cell(&row[0]), "against 1": cell(&row[1]), "against 2": cell(&row[2]) }
        });
        let mut text = format!(
            "{}'s rating against {}, by its own shields (rows) and the other's (columns)\n\n{}\n",
            self.names[0],
            self.names[1],
            aligned(&Vec::from_iter(rows))
        );
        if self.scenarios.iter().any(|one| one.toss_up) {
            text += "* It ends on two charged moves in one turn, so a real battle could go otherwise.\n";
        }
        for side in Side::BOTH {
            let is_fixed = self
                .scenarios
                .iter()
                .all(|one| one.movesets[side] == self.scenarios[0].movesets[side]);
            for one in self.scenarios.iter().take(if is_fixed { 1 } else { 9 }) {
                let when = if is_fixed {
                    String::new()
                } else {
                    format!(" at {}-{}", one.shields[0], one.shields[1])
                };
                text += &format!("{}{when}: {}\n", self.names[side], one.movesets[side]);
            }
        }
        text
    }
}

impl Text for Breakpoints {
    fn text(&self) -> String {
        let ([me, foe], [own_move, foe_move]) = (&self.names, &self.fast_moves);
        let spread = |(label, one): (&str, &Spread)| {
            let (growth, stats) = (one.growth, one.growth.stats);
            row! {
                "": label, "IVs": growth.ivs, "level": growth.level, "CP": growth.cp, "Atk": to_decimals(stats.atk, 2), "Def": to_decimals(stats.def, 2),
                "HP": stats.hp, "deals": one.deals, "takes": one.takes, "rating": one.rating,
            }
        };
        let spreads = [
            ("yours", &self.yours),
            ("best stat product", &self.best_product),
            ("best rating", &self.best_rating),
        ]
        .map(spread);
        let steps = |steps: &[Step]| {
            let row = |step: &Step| -> Row {
                row! {
                    "damage": step.damage, "least": step.least, "spreads": step.ivs.len(), "the best of them": step.best.map(|best| best.growth.ivs),
                    "its rating": step.best.map(|best| best.rating), "": if step.is_yours { "yours" } else { "" },
                }
            };
            aligned(&Vec::from_iter(steps.iter().map(row)))
        };
        format!(
            "{me} against {foe}\n\n{}\nAtk: what {own_move} deals\n{}\nDef: what it takes from {foe_move}\n{}\nEach of the 4,096 spreads is at its highest level within cp_cap. --csv lists them all.\n",
            aligned(&spreads),
            steps(&self.attack),
            steps(&self.defence)
        )
    }
}
