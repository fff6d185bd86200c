//! The arguments of `chance`, and its report for a person at a terminal.

use std::path::PathBuf;

use serde::Serialize;

use super::{By, Chances};
use crate::{
    args::{FIGHTER, Options, PLOT},
    cli::{
        Commands, GameCommand, lab, open_for,
        reports::{Text, table},
        warned,
    },
    data::{Row, Word, row},
    games::dungeon::Dungeon,
    lab::PlayedUnder,
    sim::Rules,
    text::{self, Result, t},
};

pub fn register(commands: &mut Commands) {
    commands.add::<Command>();
    commands.add_examples("chance warrior:weapon=bow goo --by ring --plot ring.png");
}

#[derive(clap::Subcommand, Clone, Serialize)]
pub enum Command {
    /// Remixed Dungeon: the exact chance to hit, against level, ring, strength or weapon
    Chance {
        #[arg(help = FIGHTER)]
        a: String,
        /// Its target
        b: String,
        /// What changes about the attacker
        #[arg(long, value_name = "KEY", default_value = "level", ignore_case = true)]
        by: By,
        #[arg(long, value_name = "FILE", help = PLOT)]
        plot: Option<PathBuf>,
    },
}

impl GameCommand for Command {
    fn run(&self, options: &Options) -> Result<()> {
        let Self::Chance { a, b, by, plot } = self;
        let design = open_for(Rules::of::<Dungeon>(), "chance", options)?;
        let fighters = warned(|warnings| design.typed_entrants([a, b], warnings))?;
        let chances = Chances::of(&design, fighters.each_ref(), *by);
        let under = PlayedUnder::of(&design);
        lab::print(&chances, &under, plot.as_deref(), options)
    }
}

impl Text for Chances {
    fn text(&self) -> String {
        let ([a, b], has_bow) = (&self.names, self.has_bow());
        let rows = self.points.iter().map(|point| {
            let mut row = Row::from_iter([(self.by.name().to_owned(), point.value.clone())]);
            row.extend(row! { "attack skill": point.attack_skill, "hits": text::percent(point.chance) });
            row.extend(has_bow.then(|| ("at distance 1".to_owned(), text::percent(point.chance_adjacent).into())));
            row.extend(row! { "critical": text::percent(point.crit_chance), "is hit": text::percent(point.foe_chance), "damage": point.damage_text(), "strength": point.strength });
            row
        });
        let heading = Vec::from_iter([t!("chance-title", a, b)].into_iter().chain(self.note()));
        format!("{}\n\n{}", heading.join("\n"), table(rows))
    }
}
