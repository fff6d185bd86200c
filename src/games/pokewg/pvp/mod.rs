//! `pvp`: PokeWG's real-time duel. Each creature has a step clock and an attack clock that run
//! independently, and kiting comes out of that.
//!
//! The rules are the functions of `walk`, `attack` and `damage`, over a copy of each fighter. Two drivers call them: `systems` in the ECS, and `plain_loop` for batches.

pub(super) mod attack;
pub(super) mod card;
pub(super) mod check;
pub(super) mod cooling;
pub(super) mod creature;
mod damage;
pub(super) mod duel;
mod event;
pub(super) mod formula_guide;
mod formulas;
pub(super) mod measures;
mod plain_loop;
pub(super) mod plan;
mod systems;
#[cfg(test)]
pub(super) mod tests;
mod tuning;
pub(super) mod walk;

use std::fmt::Display;

use serde::Serialize;

pub use self::{
    creature::{Archetype, Creature},
    event::{Blow, Event, Factors, Readiness, Weighed, WorkedFormula},
    plan::{Attack, Plan},
    tuning::Tuning,
};
use super::{Fighter, catalogue::Catalogue, overrides};
use crate::{
    data::{Dial, Row, Word},
    sim::{Describe, Entrants, Listing, NoAct, Ruleset, Scored, Side, Sides, Spec, TeamCard},
    text::{Message, Result, Warnings},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Pvp;

impl Ruleset for Pvp {
    const NAME: &'static str = "pvp";

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Fighter;
    type Event = Event;
    type Act = NoAct;
}

impl Entrants for Pvp {
    fn entrant(spec: &Spec, catalogue: &Catalogue, warnings: &mut Warnings) -> Result<Fighter> {
        Fighter::read(&spec.members[0], catalogue, warnings)
    }

    fn roster(catalogue: &Catalogue) -> Vec<(String, Fighter)> {
        Fighter::roster(catalogue).collect()
    }

    fn groups(fighter: &Fighter, tuning: &Tuning) -> Vec<(&'static str, &'static str)> {
        let archetype = ("archetype", Creature::new(fighter, tuning).archetype.name());
        std::iter::once(archetype)
            .chain(fighter.type_groups())
            .collect()
    }

    fn dial(fighter: &Fighter, _: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        fighter.dial(key, Creature::new(fighter, tuning).growth)
    }

    fn caveats(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Message> {
        overrides::caveats_of_duel(catalogue, tuning, Self::NAME)
    }

    fn check_entrant(fighter: &Fighter, foe: Option<&Fighter>, tuning: &Tuning) -> Result<()> {
        check::fighters([fighter], foe, tuning)
    }
}

impl Scored for Pvp {}

impl Describe for Pvp {
    const OPENING: Sides<&'static str> = ["machamp", "alakazam"];

    fn card(fighter: &Fighter, tuning: &Tuning) -> impl Serialize + Display {
        TeamCard::of_one(card::of(fighter, tuning))
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        match listing {
            Listing::Creatures => card::creatures(catalogue, tuning),
            Listing::Moves => card::moves(catalogue, tuning),
        }
    }
}
