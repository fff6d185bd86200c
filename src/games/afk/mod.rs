//! `afk`: PokeAFK's real-time combat, with Generation 1's moves. Side B may be a queue of wilds.
//!
//! The rules are the functions of `conditions`, `walk` and `cast`, over a copy of each fighter. Two
//! drivers call them: `systems` in the ECS, and `plain_loop` for batches.

mod card;
pub(crate) mod cast;
mod catalogue;
mod conditions;
mod damage;
mod duel;
mod event;
mod farm;
mod fighter;
mod measures;
mod move_list;
mod moves;
pub(crate) mod phrases;
mod plain_loop;
mod rotation;
mod singular;
pub(crate) mod state;
mod strike;
mod systems;
#[cfg(test)]
mod tests;
mod tuning;
#[cfg(feature = "window")]
pub(crate) mod view;
mod walk;

use std::fmt::Display;

use serde::Serialize;

pub(crate) use self::{
    catalogue::{Catalogue, Species},
    damage::Factors,
    duel::{Duelist, Queue},
    event::{Act, Change, Event, Hit, Obstacle, Reason, Refusal, Wound},
    fighter::Fighter,
    move_list::{KnownMove, MoveId, MoveList},
    moves::{Condition, Move, Special, Stat, WindUp},
    tuning::{LEVELS, Tuning},
};
use super::Registry;
use crate::{
    data::{Dial, Row, record::Record as _, row},
    sim::{
        Control, Describe, Entrants, FightLog, Listing, Ruleset, Scored, Setup, Side, Sides, Spec,
        Team, TeamCard,
    },
    text::{self, Result, Warnings},
};

/// How many moves a creature equips.
pub(crate) const SLOTS: usize = 4;

pub(super) fn register(registry: &mut Registry) {
    text::add(text::translations!("text": "log.ftl", "catalogue.ftl", "tools.ftl", "view.ftl"));
    registry.add_ruleset::<Afk>();
    farm::command::register(&mut registry.commands);
    #[cfg(feature = "window")]
    view::register(&mut registry.views);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Afk;

/// What side A has earned in a log.
pub(crate) fn gold<'a>(log: impl Iterator<Item = (Side, &'a Event)>) -> u64 {
    log.map(|(side, event)| match *event {
        Event::Faint { gold, .. } if side == Side::B => gold.into(),
        _ => 0_u64,
    })
    .sum()
}

impl Ruleset for Afk {
    const NAME: &'static str = "afk";

    const MOST_MEMBERS: Sides<usize> = [1, 12];

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Team<Fighter>;
    type Event = Event;
    type Act = Act;
}

impl Entrants for Afk {
    fn entrant(
        spec: &Spec,
        catalogue: &Catalogue,
        warnings: &mut Warnings,
    ) -> Result<Self::Entrant> {
        Team::read(spec, |member| Fighter::read(member, catalogue, warnings))
    }

    fn roster(catalogue: &Catalogue) -> Vec<(String, Self::Entrant)> {
        let plain = |one: &_| Ok(vec![Fighter::plain(one, catalogue)?].into());
        catalogue.species.roster(plain)
    }

    fn groups(team: &Self::Entrant, tuning: &Tuning) -> Vec<(&'static str, &'static str)> {
        let [only] = &team[..] else { return Vec::new() };
        [("archetype", only.archetype(tuning))]
            .into_iter()
            .chain(only.species.types.iter().map(|kind| ("type", kind.name())))
            .collect()
    }

    fn dial(team: &Self::Entrant, _: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        if key == "level" {
            Ok(Dial::whole(team[0].level(tuning), LEVELS))
        } else {
            team[0].species.dial(key)
        }
    }

    fn manual_setting(team: &Self::Entrant, tuning: &Tuning) -> Option<&'static str> {
        Control::manual_setting(team.iter().map(|fighter| fighter.control), tuning.control)
    }
}

impl Scored for Afk {}

impl Describe for Afk {
    const CORRECTIONS: &[&str] = &["afk-correction-1"];
    const OPENING: Sides<&'static str> = [
        "venusaur:level=56",
        "pikachu:level=35+dugtrio:level=35+haunter:level=35",
    ];

    fn card(team: &Self::Entrant, tuning: &Tuning) -> impl Serialize + Display {
        TeamCard::of_each(team, |fighter| card::of(fighter, tuning))
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        match listing {
            Listing::Creatures => card::creatures(catalogue, tuning),
            Listing::Moves => card::moves(catalogue, tuning),
        }
    }

    fn summary(setup: &Setup<Self>, log: &FightLog<Self::Event>) -> (Row, String) {
        let gold = gold(log.for_counting().map(|timed| (timed.side, &timed.event)));
        (
            row! { "gold": gold },
            format!("{} earns {gold} gold.\n", setup.names()[Side::A]),
        )
    }
}
