//! `gym`: PokeWG's six against six. One creature of each team is on the field, and those two
//! fight by the rules of [`pvp`]; this folder adds only the benches.
//!
//! The rules are the methods of a `Battle`, over a copy of each fighter. Two drivers
//! call them: `systems` in the ECS, and `plain_loop` for batches.

mod battle;
mod counter;
mod event;
mod lineup;
mod matchups;
mod measures;
mod plain_loop;
mod switching;
mod systems;
#[cfg(test)]
mod tests;
mod tuning;

use std::fmt::Display;

use serde::Serialize;

pub use self::{
    battle::{Bench, Benches, DerivedConstants},
    event::{Act, Call, Event, Prospect, Refusal},
    lineup::{Lineup, Trainer},
    matchups::Matchups,
    tuning::Tuning,
};
use super::{
    Fighter,
    catalogue::Catalogue,
    overrides,
    pvp::{self, Pvp},
};
use crate::{
    data::{Dial, Row},
    sim::{Describe, Entrants, Listing, Ruleset, Scored, Side, Sides, Spec, TeamCard},
    text::{Message, Result, Warnings},
};

pub const MOST_MEMBERS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Gym;

impl Ruleset for Gym {
    const NAME: &'static str = "gym";

    const MOST_MEMBERS: Sides<usize> = [MOST_MEMBERS; 2];

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Lineup;
    type Event = Event;
    type Act = Act;
}

impl Entrants for Gym {
    fn entrant(spec: &Spec, catalogue: &Catalogue, warnings: &mut Warnings) -> Result<Lineup> {
        Lineup::read(spec, catalogue, warnings)
    }

    fn roster(catalogue: &Catalogue) -> Vec<(String, Lineup)> {
        Fighter::roster(catalogue)
            .map(|(text, fighter)| (text, Lineup::new(vec![fighter], None)))
            .collect()
    }

    /// A team of several belongs to no class.
    fn groups(lineup: &Lineup, tuning: &Tuning) -> Vec<(&'static str, &'static str)> {
        match &lineup.members[..] {
            [only] => Pvp::groups(only, &tuning.duel),
            _ => Vec::new(),
        }
    }

    fn dial(lineup: &Lineup, side: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        Pvp::dial(&lineup.members[0], side, key, &tuning.duel)
    }

    fn caveats(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Message> {
        overrides::caveats_of_duel(catalogue, &tuning.duel, Self::NAME)
    }

    fn manual_setting(lineup: &Lineup, tuning: &Tuning) -> Option<&'static str> {
        (lineup.trainer.unwrap_or(tuning.trainer) == Trainer::Manual).then_some("trainer=manual")
    }

    fn check_entrant(lineup: &Lineup, foe: Option<&Lineup>, tuning: &Tuning) -> Result<()> {
        let foes = foe.into_iter().flat_map(|foe| foe.members.iter());
        pvp::check::fighters(lineup.members.iter(), foes, &tuning.duel)
    }
}

impl Scored for Gym {}

impl Describe for Gym {
    const INCLUDES: Option<&'static str> = Some(Pvp::NAME);
    const OPENING: Sides<&'static str> = [
        "charizard:trainer=counter+lapras+machamp+jolteon+gengar+venusaur",
        "blastoise+alakazam+golem+arcanine+scizor+dragonite",
    ];

    fn card(lineup: &Lineup, tuning: &Tuning) -> impl Serialize + Display {
        TeamCard::of_each(&lineup.members, |one| pvp::card::of(one, &tuning.duel))
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        Pvp::list(listing, catalogue, &tuning.duel)
    }
}
