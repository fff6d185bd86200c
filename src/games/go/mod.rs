//! `go`: Pokémon GO's trainer battle, as PvPoke describes it. One against one in turns, with
//! energy and shields, and no dice.
//!
//! The rules are the functions of `turn`, over a copy of each fighter. Two drivers call them:
//! `systems` in the ECS, and `plain_loop` for batches.

mod card;
mod catalogue;
pub(crate) mod commands;
mod creature;
mod cup;
mod default_ivs;
mod engine;
mod event;
mod fighter;
mod game_master;
mod import;
mod measures;
mod moveset;
#[cfg(test)]
mod oracle;
mod plain_loop;
pub(crate) mod stats;
mod systems;
#[cfg(test)]
mod tests;
mod timeline;
pub(crate) mod today;
pub(crate) mod tools;
mod tuning;
mod turn;
#[cfg(feature = "window")]
pub(crate) mod view;

use std::fmt::Display;

use serde::Serialize;

pub(crate) use self::{
    catalogue::{Catalogue, FormChange, Move, Species},
    creature::{Creature, Factors},
    engine::{Beat, Engine},
    event::{Arrival, Event, Hit, Names, Reason},
    fighter::Fighter,
    moveset::{Attack, Moveset},
    plain_loop::Pairing,
    stats::Growth,
    tuning::{Method, Tuning},
};
pub use self::{
    creature::Stages,
    stats::BattleStats,
    turn::{Action, Energy, Shields},
};
use super::Registry;
use crate::{
    data::record::Record as _,
    sim::{Luck, constants::Preset, creature_box::Import, prelude::*},
};

pub(super) fn register(registry: &mut Registry) {
    text::add(
        text::translations!("text": "log.ftl", "catalogue.ftl", "tools.ftl", "view.ftl", "today.ftl"),
    );
    registry.add_ruleset::<Go>();
    registry.add_ruleset::<today::Today>();
    commands::register(&mut registry.commands);
    today::commands::register(&mut registry.commands);
    #[cfg(feature = "window")]
    view::register(&mut registry.views);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Go;

impl Ruleset for Go {
    const NAME: &'static str = "go";

    const PRESETS: &'static [Preset] = &[
        Preset {
            name: "little",
            settings: &[("cp_cap", "500")],
        },
        Preset {
            name: "great",
            settings: &[("cp_cap", "1500")],
        },
        Preset {
            name: "ultra",
            settings: &[("cp_cap", "2500")],
        },
        Preset {
            name: "master",
            settings: &[("cp_cap", "10000")],
        },
    ];

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Fighter;
    type Event = Event;
    type Act = NoAct;
}

impl Entrants for Go {
    fn entrant(spec: &Spec, catalogue: &Catalogue, warnings: &mut Warnings) -> Result<Fighter> {
        Fighter::read(spec.only()?, catalogue, warnings)
    }

    fn roster(catalogue: &Catalogue) -> Vec<(String, Fighter)> {
        let mut roster = catalogue
            .species
            .roster(|one| Fighter::plain(one, catalogue));
        // PvPoke lists a few species twice, to rank a second moveset.
        roster.retain(|(_, Fighter { species, .. })| {
            let first = catalogue.species.find(&species.name);
            first.is_ok_and(|first| first.id == species.id || first.dex != species.dex)
        });
        roster
    }

    fn groups(fighter: &Fighter, _: &Tuning) -> Vec<(&'static str, &'static str)> {
        let types = fighter
            .species
            .types
            .iter()
            .map(|kind| ("type", kind.name()));
        types
            .chain(fighter.species.shadow.then_some(("form", "shadow")))
            .collect()
    }

    fn dial(fighter: &Fighter, side: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        let creature = Creature::new(fighter, tuning);
        let Growth {
            level, ivs, stats, ..
        } = creature.growth;
        Ok(match key {
            "level" => Dial::whole(level as u32, 1..=stats::MOST_LEVEL as u32),
            "iv" | "ivs" => Dial::whole(ivs[0], 0..=stats::MOST_IV),
            "shields" => Dial::whole(creature.starting_shields(side, tuning), 0..=2),
            "hp" => Dial::whole(creature.starting_health().hp, 1..=stats.hp),
            "energy" => Dial::whole(creature.starting_energy(tuning), 0..=tuning.max_energy),
            figure => fighter.species.dial(figure)?,
        })
    }

    fn review(fighter: &Fighter, tuning: &Tuning, warnings: &mut Warnings) {
        let (name, Growth { cp, stats, .. }) =
            (&fighter.species.name, Creature::new(fighter, tuning).growth);
        if cp > tuning.cp_cap {
            warnings.add(message!("go-warning-cp", name, cp, cap = tuning.cp_cap));
        }
        if matches!(fighter.hp, Some(fighter::StartingHp::Points(hp)) if hp > stats.hp) {
            warnings.add(message!("go-warning-hp", name, hp = stats.hp));
        }
        if fighter.energy > tuning.max_energy {
            warnings.add(message!(
                "go-warning-energy",
                name,
                energy = tuning.max_energy
            ));
        }
    }
}

impl Scored for Go {
    const SCORING: Scoring = Scoring::Rating;

    fn score(&Outcome { sides: [a, b], .. }: &Outcome) -> Score {
        Score {
            points: [turn::rating(a, b), turn::rating(b, a)],
            luck: Luck::Graded,
        }
    }

    fn is_symmetric(tuning: &Tuning) -> bool {
        tuning.shields_a.count().unwrap_or(tuning.shields)
            == tuning.shields_b.count().unwrap_or(tuning.shields)
    }

    fn has_dice(tuning: &Tuning) -> bool {
        tuning.buff_dice
    }
}

impl Describe for Go {
    const OPENING: Sides<&'static str> = ["azumarill", "stunfisk-galarian"];
    const IMPORT: Option<Import<Self>> = Some(import::read);
    const POOL: Import<Self> = import::pool;

    fn card(fighter: &Fighter, tuning: &Tuning) -> impl Serialize + Display {
        card::Card::new(fighter, tuning)
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        match listing {
            Listing::Creatures => card::creatures(catalogue, tuning),
            Listing::Moves => card::moves(catalogue),
        }
    }

    fn summary(setup: &Setup<Self>, log: &FightLog<Self>) -> (Row, String) {
        let toss_up = log
            .for_counting()
            .any(|timed| Self::is_toss_up(&timed.event));
        (row! { "toss_up": toss_up }, timeline::text(setup, log))
    }

    fn unknown_names(spec: &Spec, catalogue: &Catalogue) -> Vec<Error> {
        fighter::unknown_names(spec, catalogue)
    }
}

impl Engine for Go {
    type Reason = Reason;

    fn constants(tuning: &Tuning) -> &Tuning {
        tuning
    }

    fn beat(event: &Event) -> Option<Beat<'_, Reason>> {
        match event {
            Event::Hit(hit) => Some(Beat::Hit(hit)),
            Event::Shield { .. } => Some(Beat::Shield),
            Event::Faint => Some(Beat::Faint),
            _ => None,
        }
    }

    fn is_toss_up(event: &Event) -> bool {
        matches!(event, Event::SameTurn { .. })
    }

    fn lead(fighter: &Fighter) -> &Fighter {
        fighter
    }

    fn alone(_: &Fighter, fighter: Fighter) -> Fighter {
        fighter
    }

    fn leads<'a>(pairing: &Self::Pairing<'a>) -> Sides<(&'a Creature, Moveset)> {
        Side::BOTH.map(|side| (pairing.creatures[side], pairing.movesets[side]))
    }
}
