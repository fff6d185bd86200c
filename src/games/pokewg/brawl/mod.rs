//! `brawl`: teams that fight all at once, on a map. Each choice, blow and motive is [`pvp`]'s;
//! this folder adds targets, the ground, and what moves do besides damage.
//!
//! The rules are the methods of a `Battle`, over a copy of each fighter. Two drivers call them:
//! `systems` in the ECS, and `plain_loop` for batches.

mod agenda;
mod armies;
mod attack;
mod battle;
mod body;
mod brawler;
mod card;
mod effects;
mod event;
mod ground;
mod kiting;
mod lingering;
mod measures;
mod plain_loop;
mod systems;
mod targeting;
mod teams;
#[cfg(test)]
mod tests;
mod tuning;
mod walk;

use std::fmt::Display;

use bevy::utils::default;
use serde::Serialize;

#[cfg(feature = "window")]
pub use self::ground::open_floor_as_map;
pub use self::{
    body::{Ailments, Stance},
    brawler::{Brawler, Chase, Kiting, Targeting},
    event::{Aftermath, Deed, Event},
    ground::{DerivedConstants, chosen_starts, radius},
    plain_loop::Opening,
    systems::Plans,
    teams::Teams,
    tuning::Tuning,
};
use super::{
    Fighter,
    catalogue::Catalogue,
    overrides,
    pvp::{self, Pvp},
};
use crate::{
    data::{Dial, Row, row},
    sim::{
        Describe, Entrants, FightLog, Listing, NoAct, Ruleset, Scored, Setup, Side, Sides, Spec,
        Team, TeamCard,
    },
    text::{Error, Message, Result, Warnings},
};

/// Both teams are the bits of one word.
pub const MOST_MEMBERS: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Brawl;

impl Ruleset for Brawl {
    const NAME: &'static str = "brawl";

    const MOST_MEMBERS: Sides<usize> = [MOST_MEMBERS; 2];

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Team<Brawler>;
    type Event = Event;
    type Act = NoAct;
}

impl Entrants for Brawl {
    fn entrant(
        spec: &Spec,
        catalogue: &Catalogue,
        warnings: &mut Warnings,
    ) -> Result<Team<Brawler>> {
        Team::read(spec, |member| Brawler::read(member, catalogue, warnings))
    }

    fn roster(catalogue: &Catalogue) -> Vec<(String, Team<Brawler>)> {
        let alone = |(text, fighter)| (text, vec![Brawler::new(fighter)].into());
        Fighter::roster(catalogue).map(alone).collect()
    }

    /// A team belongs to the classes that all of its members do.
    fn groups(team: &Team<Brawler>, tuning: &Tuning) -> Vec<(&'static str, &'static str)> {
        let each = team
            .iter()
            .map(|one| Pvp::groups(&one.fighter, &tuning.duel));
        let shared = each.reduce(|mut shared, own| {
            shared.retain(|group| own.contains(group));
            shared
        });
        shared.unwrap_or_default()
    }

    fn dial(team: &Team<Brawler>, side: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        Pvp::dial(&team[0].fighter, side, key, &tuning.duel)
    }

    fn defaults(catalogue: &Catalogue) -> Tuning {
        Tuning {
            duel: overrides::defaults(catalogue),
            ..default()
        }
    }

    fn caveats(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Message> {
        Vec::from_iter(overrides::chart_flattened(catalogue, &tuning.duel))
    }

    fn faults(catalogue: &Catalogue) -> &[Error] {
        &catalogue.bad_extras
    }

    fn check_entrant(
        team: &Team<Brawler>,
        foes: Option<&Team<Brawler>>,
        tuning: &Tuning,
    ) -> Result<()> {
        if let Some(foes) = foes
            && team
                .iter()
                .chain(foes.iter())
                .any(|one| one.start.is_some())
        {
            ground::starting_tiles(&chosen_starts([team, foes]), tuning)?;
        }
        let creature = |one: &Brawler| one.creature(tuning);
        let each_foe = foes.into_iter().flat_map(|foes| foes.iter());
        pvp::check::creatures(
            team.iter().map(creature),
            each_foe.map(creature),
            &tuning.duel,
        )
    }

    fn check_sizes(sizes: Sides<usize>, tuning: &Tuning) -> Result<()> {
        ground::starting_tiles(&sizes.map(|size| vec![None; size]), tuning).map(drop)
    }
}

impl Scored for Brawl {
    fn is_symmetric(tuning: &Tuning) -> bool {
        tuning
            .map
            .layout()
            .is_none_or(|layout| layout.is_mirrored())
    }
}

impl Describe for Brawl {
    const FIGHTS_AT_ONCE: bool = true;
    const CORRECTIONS: &[&str] = &["brawl-correction-1"];
    const INCLUDES: Option<&'static str> = Some(Pvp::NAME);
    const OPENING: Sides<&'static str> = ["machamp+alakazam+lapras", "scizor+gengar+venusaur"];
    const ALWAYS_LISTS_MEMBERS: bool = true;

    fn card(team: &Team<Brawler>, tuning: &Tuning) -> impl Serialize + Display {
        TeamCard::of_each(team, |one| card::of(one, tuning))
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        let mut rows = Pvp::list(listing, catalogue, &tuning.duel);
        if listing == Listing::Moves {
            for (row, survey) in rows.iter_mut().zip(catalogue.moves()) {
                row.extend(card::extras_row(survey.usual));
            }
        }
        rows
    }

    fn summary(setup: &Setup<Self>, _: &FightLog<Self::Event>) -> (Row, String) {
        let chosen = chosen_starts(setup.entrants.each_ref());
        let starts = ground::starting_tiles(&chosen, &setup.tuning).unwrap_or_default();
        let rows = setup.tuning.map.layout().map(|layout| layout.rows());
        (
            row! { "map": rows, "starts": starts[setup.run_seed().tie_winner] },
            String::new(),
        )
    }
}
