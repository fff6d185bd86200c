//! `duelyard shields` and `breakpoints`.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::Subcommand;
use serde::Serialize;

use super::{
    Engine, Go, Go2019,
    tools::{
        breakpoints::{self, Breakpoints, Spread, Step},
        shields::{self, Grid, ShieldScenario},
    },
};
use crate::{
    args::{Options, PLOT},
    cli::{
        Commands, GameCommand, lab, open_for,
        reports::{Text, table},
        warned,
    },
    data::{Row, names, row},
    lab::PlayedUnder,
    sim::{Entrant, Rules, Ruleset, Side, Sides},
    text::{Result, bail, t, to_decimals},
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
    #[arg(long, value_name = "FILE", help = PLOT)]
    pub plot: Option<PathBuf>,
}

impl GameCommand for Command {
    fn run(&self, options: &Options) -> Result<()> {
        if names::is_same_key(options.rules(), Go2019::NAME) {
            self.run_under::<Go2019>(options)
        } else {
            self.run_under::<Go>(options)
        }
    }
}

impl Command {
    fn run_under<R: Engine>(&self, options: &Options) -> Result<()> {
        let (command, asked) = match self {
            Self::Shields(asked) => ("shields", asked),
            Self::Breakpoints(asked) => ("breakpoints", asked),
        };
        let design = open_for(Rules::of::<R>(), command, options)?;
        let entrants: Sides<R::Entrant> =
            warned(|warnings| design.typed_entrants([&asked.a, &asked.b], warnings))?;
        if entrants.iter().any(|entrant| entrant.size() > 1) {
            bail!("error-expected-one-fighter");
        }
        let (tuning, seed) = (design.tuning.typed(), options.seed.unwrap_or(0));
        let (under, plot) = (&PlayedUnder::of(&design), asked.plot.as_deref());
        if let Self::Shields(_) = self {
            let grid = shields::play::<R>(&entrants, tuning, seed);
            lab::print(&grid, under, plot, options)
        } else {
            let found = breakpoints::find::<R>(&entrants, tuning, seed);
            lab::print(&found, under, plot, options)
        }
    }
}

impl Text for Grid {
    fn text(&self) -> String {
        let cell = |one: &ShieldScenario| {
            let verdict = match one.winner {
                Some(Side::A) => t!("report-shields-win"),
                Some(Side::B) => t!("report-shields-loss"),
                None => t!("report-shields-draw"),
            };
            let mark = if one.toss_up { "*" } else { "" };
            format!("{:>4} {verdict}{mark}", one.rating[Side::A])
        };
        let rows = self.scenarios.chunks(3).map(|row| {
            row! {
                "shields": row[0].shields[Side::A],
                "against 0": cell(&row[0]),
                "against 1": cell(&row[1]),
                "against 2": cell(&row[2]),
            }
        });
        let heading = t!("report-shields", a = &self.names[0], b = &self.names[1]);
        let mut text = format!("{heading}\n\n{}\n", table(rows));
        if self.scenarios.iter().any(|one| one.toss_up) {
            text += &format!("* {}\n", t!("report-shields-toss-up"));
        }
        for side in Side::BOTH {
            let (name, first) = (&self.names[side], &self.scenarios[0].movesets[side]);
            let is_same = |one: &ShieldScenario| one.movesets[side] == *first;
            if self.scenarios.iter().all(is_same) {
                text += &format!("{name}: {first}\n");
                continue;
            }
            for one in &self.scenarios {
                let [own, other] = one.shields;
                let who = t!("report-shields-at", name, own, other);
                text += &format!("{who}: {}\n", one.movesets[side]);
            }
        }
        text
    }
}

impl Text for Breakpoints {
    fn text(&self) -> String {
        let ([me, foe], [own_move, foe_move]) = (&self.names, &self.fast_moves);
        let spread = |(label, one): (String, &Spread)| {
            let (growth, stats) = (one.growth, one.growth.stats);
            row! {
                "": label,
                "IVs": growth.ivs,
                "level": growth.level,
                "CP": growth.cp,
                "Atk": to_decimals(stats.atk, 2),
                "Def": to_decimals(stats.def, 2),
                "HP": stats.hp,
                "deals": one.deals,
                "takes": one.takes,
                "rating": one.rating,
            }
        };
        let spreads = [
            (t!("report-spread-yours"), &self.yours),
            (t!("report-spread-product"), &self.best_product),
            (t!("report-spread-rating"), &self.best_rating),
        ]
        .map(spread);
        let steps = |steps: &[Step]| {
            let row = |step: &Step| -> Row {
                row! {
                    "damage": step.damage,
                    "least": step.least,
                    "spreads": step.ivs.len(),
                    "the best of them": step.best.map(|best| best.growth.ivs),
                    "its rating": step.best.map(|best| best.rating),
                    "": step.is_yours.then(|| t!("report-spread-yours")),
                }
            };
            table(steps.iter().map(row))
        };
        [
            t!("lab-against", a = me, b = foe) + "\n",
            table(spreads),
            t!("report-breakpoints-atk", attack = own_move),
            steps(&self.attack),
            t!("report-breakpoints-def", attack = foe_move),
            steps(&self.defence),
            t!("report-breakpoints-note") + "\n",
        ]
        .join("\n")
    }
}
