//! `dungeon`: Remixed Dungeon's attack skill, in a turn-based duel of our own.
//!
//! The rules are the functions of `skill`, `damage` and `duel`. Two drivers call them: `systems` in the ECS,
//! and `plain_loop` for batches.

mod card;
mod catalogue;
mod chance;
mod damage;
mod duel;
mod event;
mod fighter;
mod measures;
mod plain_loop;
mod skill;
mod systems;
#[cfg(test)]
mod tests;
mod tuning;
#[cfg(feature = "window")]
pub(crate) mod view;

use std::fmt::Display;

use serde::Serialize;

pub(crate) use self::{
    catalogue::{Catalogue, Figure},
    event::{Attempt, Event},
    fighter::{Fighter, LEVELS},
    skill::AttackSkill,
    tuning::Tuning,
};
pub use self::{damage::Damage, duel::Skills};
use super::Registry;
use crate::{
    data::{Dial, Row},
    sim::{Describe, Entrants, Listing, Millis, NoAct, Ruleset, Scored, Side, Sides, Spec},
    text::{self, Result, Warnings},
};

pub(super) fn register(registry: &mut Registry) {
    text::add(text::translations!("text": "log.ftl", "catalogue.ftl", "tools.ftl", "view.ftl"));
    registry.add_ruleset::<Dungeon>();
    chance::command::register(&mut registry.commands);
    #[cfg(feature = "window")]
    view::register(&mut registry.views);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dungeon;

impl Ruleset for Dungeon {
    const NAME: &'static str = "dungeon";

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Fighter;
    type Event = Event;
    type Act = NoAct;
}

impl Entrants for Dungeon {
    fn entrant(spec: &Spec, catalogue: &Catalogue, _: &mut Warnings) -> Result<Fighter> {
        Fighter::read(spec.only()?, catalogue)
    }

    fn roster(catalogue: &Catalogue) -> Vec<(String, Fighter)> {
        let plain = |one: &_| Fighter::plain(one, catalogue);
        catalogue.fighters.roster(plain)
    }

    fn groups(fighter: &Fighter, _: &Tuning) -> Vec<(&'static str, &'static str)> {
        vec![("kind", if fighter.kind.hero { "hero" } else { "monster" })]
    }

    fn dial(fighter: &Fighter, _: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        fighter.dial(key, tuning)
    }
}

impl Scored for Dungeon {
    fn last_turn(tuning: &Tuning) -> Millis {
        tuning.action_ms
    }
}

impl Describe for Dungeon {
    const CORRECTIONS: &[&str] = &["dungeon-correction-1"];
    const OPENING: Sides<&'static str> = ["warrior:level=7,weapon=compound-bow,ring=2", "goo"];

    fn card(fighter: &Fighter, tuning: &Tuning) -> impl Serialize + Display {
        card::Card::new(fighter, tuning)
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        match listing {
            Listing::Creatures => card::fighters(catalogue, tuning),
            Listing::Moves => card::weapons(catalogue, tuning),
        }
    }
}
