//! `pvp`: PokeWG's real-time duel. Each creature has a step clock and an attack clock that run
//! independently, and kiting comes out of that.
//!
//! The rules are the functions of `walk`, `attack` and `damage`, over a copy of each fighter. Two drivers call them: `systems` in the ECS, and `plain_loop` for batches.

pub(super) mod attack;
pub(super) mod card;
mod cooling;
pub(super) mod creature;
mod damage;
pub(super) mod duel;
mod event;
mod listing;

mod plain_loop;
pub(super) mod plan;
mod systems;
#[cfg(test)]
pub(super) mod tests;
mod tuning;
pub(super) mod walk;

use std::fmt::Display;

use serde::Serialize;

use super::{Fighter, catalogue::Catalogue};
use crate::sim::prelude::*;

pub use self::{
    creature::{Archetype, Creature},
    event::{Blow, Event, Factors, Readiness, Weighed},
    plan::{Attack, Plan},
    tuning::Tuning,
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
}

impl Scored for Pvp {}

impl Systems for Pvp {
    fn plugin(app: &mut App) {
        systems::plugin(app);
    }

    fn spawn(world: &mut World, fighters: Sides<&Fighter>, tuning: &Tuning, run_seed: RunSeed) {
        systems::spawn(world, fighters, tuning, run_seed);
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.walking.tick_ms
    }
}

impl BatchLoop for Pvp {
    type Derived = duel::DerivedConstants;

    type Prepared = plan::Loadout;

    type Pairing<'a> = plain_loop::Pairing<'a>;

    fn derive(tuning: &Tuning) -> Self::Derived {
        duel::DerivedConstants::new(tuning)
    }

    fn prepare(derived: &Self::Derived, fighter: &Fighter) -> Self::Prepared {
        plan::Loadout::of(fighter, &derived.tuning)
    }

    fn pairing<'a>(
        derived: &'a Self::Derived,
        loadouts: Sides<&'a Self::Prepared>,
    ) -> Self::Pairing<'a> {
        plain_loop::Pairing::new(derived, loadouts)
    }

    fn play(pairing: &Self::Pairing<'_>, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        plain_loop::play(pairing, run_seed, log)
    }

    fn moves(loadout: &Self::Prepared) -> Vec<&str> {
        loadout
            .creature
            .moves
            .iter()
            .map(|one| one.name.as_str())
            .collect()
    }
}

impl Describe for Pvp {
    const OPENING: Sides<&'static str> = ["machamp", "alakazam"];

    fn card(fighter: &Fighter, tuning: &Tuning) -> impl Serialize + Display {
        card::Card::new(fighter, tuning)
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        match listing {
            Listing::Creatures => listing::creatures(catalogue, tuning),
            Listing::Moves => listing::moves(catalogue, tuning),
        }
    }
}
