//! `custom`: a designer's whole game, as tables. This module has what a host app reads and writes in its fights.
//!
//! A unit is an entity with [`UnitStats`] and [`Pools`], besides the components of the [`prelude`](crate::prelude).
//! Each [`AppliedStatus`] and each [`Cast`] is an entity too. `examples/shrine.rs` uses them all.

// `tables` reads a game and `plan` compiles it for two armies. The rules are in `battle`, and two drivers
// call them: `systems` in the ECS, and `plain_loop` for batches.
mod armies;
mod army;
mod battle;
mod card;
mod components;
mod event;
mod formulas;
mod ground;
mod lists;
mod measures;
mod plain_loop;
mod plan;
mod sentences;
mod starting_figures;
mod systems;
mod tables;
#[cfg(test)]
mod tests;
mod trials;
mod tuning;
#[cfg(feature = "window")]
mod view;

use std::fmt::Display;

use itertools::Itertools;
use serde::Serialize;

pub use self::components::{
    AppliedStatus, Cast, CastBy, Casts, Flight, Pools, StatusOf, Statuses, UnitStats,
};
use self::{
    army::{Army, MOST_UNITS, Recruit},
    event::{Event, Happening},
    plan::Muster,
    tables::{
        Catalogue,
        columns::{ITEMS, STATUSES, UNITS},
    },
    tuning::Tuning,
};
use super::Registry;
use crate::{
    data::{Dial, GameData, Row, names, row},
    sim::{
        AnySetup, BatchLoop, Describe, Entrant, Entrants, FightLog, Listing, NoAct, Ruleset,
        Scored, Setup, Side, Sides, Spec,
    },
    text::{self, Result, Warnings, bail},
};

/// The examples in the help, when the rules or the catalogue are this game's.
const EXAMPLES: &str = "\
watch --rules custom spearman*6 archer*5
fight --catalogue mygame spearman*6 archer*5 --seed 7 --save fight.json
fight --catalogue mygame spearman archer --runs 10000 --set unit.archer.hp=40
show --catalogue mygame archer:level=3,hp=50
list --catalogue mygame units --where tag=cavalry --sort cost
list --catalogue mygame abilities --where do=heal
export --catalogue mygame mygame.xlsx
apply even.json --catalogue mygame --out patched
check mygame
rank --catalogue mygame --by tag
counters --catalogue mygame archer*5
measure --catalogue mygame spearman*6 archer*5
heat --catalogue mygame spearman*6 archer*5 --map moat --plot heat.png
price --catalogue mygame --out fair.json
army --catalogue mygame --against knight*5+archer*10
army --catalogue mygame --spend 1000
worth --catalogue mygame spearman*6 archer*5
compare --catalogue mygame --to ability.*.cooldown=x0.8
sweep --catalogue mygame unit.archer.hp=20..60 spearman*6 archer*5
balance --catalogue mygame spearman*6 archer*5 --vary unit.archer.hp --out even.json";

pub(super) fn register(registry: &mut Registry) {
    text::add(text::translations!("text": "log.ftl", "catalogue.ftl", "tools.ftl", "view.ftl"));
    registry.add_ruleset::<Custom>();
    registry.commands.set_apart(Catalogue::GAME, EXAMPLES);
    #[cfg(feature = "window")]
    registry.views.add_ruleset::<Custom>();
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Custom;

impl Ruleset for Custom {
    const NAME: &'static str = "custom";
    const MOST_MEMBERS: Sides<usize> = [MOST_UNITS; 2];

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Army;
    type Event = Event;
    type Act = NoAct;
}

impl Entrants for Custom {
    fn entrant(spec: &Spec, catalogue: &Catalogue, _: &mut Warnings) -> Result<Army> {
        Army::read(spec, catalogue)
    }

    fn roster(Catalogue { game, .. }: &Catalogue) -> Vec<(String, Army)> {
        let alone = game
            .units
            .iter()
            .map(|unit| (unit.handle(), Army::of(vec![Recruit(unit.clone())], game)));
        // With `--skip-bad-rows`, a unit may name an ability that was left out.
        alone.filter(|(_, army)| army.needs().is_ok()).collect()
    }

    /// Each tag is a class. An army belongs to those that all of its members have.
    fn groups(army: &Army, _: &Tuning) -> Vec<(&'static str, &'static str)> {
        let is_shared = |tag: &&String| army.units().all(|unit| unit.tags.contains(tag));
        army.members[0]
            .tags
            .iter()
            .filter(is_shared)
            .map(|tag| ("tag", names::interned(tag)))
            .collect()
    }

    fn dial(army: &Army, _: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        let (unit, stat) = (&army.members[0], formulas::key(key));
        let stats = unit.stats_under(&tuning.knobs, None)?;
        let is_known = |column: &str| {
            UNITS
                .column(column)
                .is_some_and(|known| known.holds == tables::columns::Holds::Stat)
                || army
                    .game
                    .units
                    .iter()
                    .any(|other| other.cells.stat_columns().contains(column))
        };
        match stats.get(&stat) {
            Some(&value) => Ok(tables::figures::dial(&stat, value)),
            None if stat == "kite" => Ok(tables::figures::dial(
                &stat,
                unit.value_of(&unit.kite, &tuning.knobs, &stats)?,
            )),
            None if is_known(&stat) => Ok(tables::figures::dial(&stat, 0.0)),
            None => bail!("error-no-numeric-key", key),
        }
    }

    fn defaults(catalogue: &Catalogue) -> Tuning {
        catalogue.rules.tuning.clone()
    }

    fn check_tuning(catalogue: &Catalogue, tuning: &Tuning) -> Result<()> {
        catalogue.check_constants(tuning)
    }

    fn check_sizes(sizes: Sides<usize>, tuning: &Tuning) -> Result<()> {
        let Some(layout) = tuning.map.layout() else {
            return Ok(());
        };
        let marks = Side::each(|side| layout.starts(side));
        Side::BOTH
            .into_iter()
            .try_for_each(|first| layout.starting_tiles(&marks, sizes, first).map(drop))
    }

    fn check_entrant(army: &Army, foe: Option<&Army>, tuning: &Tuning) -> Result<()> {
        let Some(foe) = foe else {
            return Muster::new(army, tuning).map(drop);
        };
        let derived = Self::derive(tuning);
        let [army, foe] = [army, foe].map(|army| Self::prepare(&derived, army));
        Self::pairing(&derived, [&army, &foe]).map(drop)
    }
}

impl Scored for Custom {
    fn is_symmetric(tuning: &Tuning) -> bool {
        tuning
            .map
            .layout()
            .is_none_or(|layout| layout.is_mirrored())
    }
}

impl Describe for Custom {
    const OPENING: Sides<&'static str> = [
        "spearman*4+swordsman*4+archer*4+captain+healer*2+catapult",
        "knight*2+raider+mammoth+spearman*2+horse-archer*2+archer*4",
    ];
    const FIGHTS_AT_ONCE: bool = true;
    const ALWAYS_LISTS_MEMBERS: bool = true;

    fn card(army: &Army, tuning: &Tuning) -> impl Serialize + Display {
        card::of(army, tuning)
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        match listing {
            Listing::Creatures => lists::units(catalogue, tuning),
            Listing::Moves => lists::abilities(catalogue),
        }
    }

    fn list_other(table: &str, catalogue: &Catalogue) -> Option<Vec<Row>> {
        [STATUSES.name(), ITEMS.name()]
            .contains(&table)
            .then(|| lists::statuses(catalogue, table == ITEMS.name()))
    }

    fn summary(setup: &Setup<Self>, log: &FightLog<Event>) -> (Row, String) {
        let mut starts = setup
            .entrants
            .each_ref()
            .map(|army| vec![None; army.size()]);
        for timed in &log.events {
            if let Happening::Enter { tile } = timed.event.happening {
                starts[timed.side][timed.event.member] = Some(tile);
            }
        }
        let rows = setup.tuning.map.layout().map(|layout| layout.rows());
        (row! { "map": rows, "starts": starts }, String::new())
    }

    fn members_at_end(setup: &AnySetup, log: &FightLog) -> Sides<Vec<Row>> {
        let mut members = Sides::<Vec<Row>>::default();
        for timed in log.for_counting() {
            if let Happening::End { units, .. } = &timed.event.typed::<Event>().happening {
                let row = |(place, figures): (usize, &[f64; 2])| {
                    let [hp, max_hp] = figures.map(card::figure);
                    row! { "name": setup.entrants[timed.side].member_name(place), "hp": hp, "max_hp": max_hp }
                };
                members[timed.side] = units.iter().enumerate().map(row).collect();
            }
        }
        members
    }
}
