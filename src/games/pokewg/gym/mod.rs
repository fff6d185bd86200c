//! `gym`: PokeWG's six against six. One creature of each team is on the field, and those two
//! fight by the rules of [`pvp`]; this folder adds only the benches.
//!
//! The rules are the methods of a `Bout`, over every creature's borrowed components. Two drivers
//! call them: `systems` in the ECS, and `plain_loop` for batches.

mod bout;
mod counter;
mod event;
mod lineup;
mod matchups;
mod plain_loop;
mod switching;
mod systems;
#[cfg(test)]
mod tests;
mod tuning;

use std::fmt::Display;

use bevy::prelude::{App, World};
use serde::Serialize;

pub use self::{
    bout::{Bench, Stage},
    event::{Act, Call, Event, Prospect, Refusal},
    lineup::{Lineup, Trainer},
    matchups::Matchups,
    tuning::Tuning,
};
use super::{
    Fighter,
    catalogue::Catalogue,
    pvp::{self, Pvp},
};
use crate::{
    data::{Row, number::Dial},
    sim::{Draw, Listing, Log, Millis, Outcome, Ruleset, Side, Sides, Spec, TeamCard, Timed},
    text::{Result, Warnings},
};

pub const MOST_MEMBERS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Gym;

impl Ruleset for Gym {
    const NAME: &'static str = "gym";
    const OPENING: Sides<&'static str> = [
        "charizard:trainer=counter+lapras+machamp+jolteon+gengar+venusaur",
        "blastoise+alakazam+golem+arcanine+scizor+dragonite",
    ];
    const MOST_MEMBERS: Sides<usize> = [MOST_MEMBERS; 2];

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Lineup;
    type Event = Event;
    type Act = Act;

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

    fn manual_setting(lineup: &Lineup, tuning: &Tuning) -> Option<&'static str> {
        (lineup.trainer.unwrap_or(tuning.trainer) == Trainer::Manual).then_some("trainer=manual")
    }

    fn plugin(app: &mut App) {
        systems::plugin(app);
    }

    fn spawn(world: &mut World, lineups: Sides<&Lineup>, tuning: &Tuning, draw: Draw) {
        systems::spawn(world, lineups, tuning, draw);
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.duel.gait.tick_ms
    }

    type Stage = Stage;
    type Contender = matchups::Squad;
    type Pairing<'a> = (&'a Stage, Matchups);

    fn stage(tuning: &Tuning) -> Stage {
        Stage::new(tuning)
    }

    fn contender(stage: &Stage, lineup: &Lineup) -> Self::Contender {
        matchups::Squad::new(lineup, &stage.tuning)
    }

    fn moves(squad: &Self::Contender) -> Vec<&str> {
        squad.kits.iter().flat_map(Pvp::moves).collect()
    }

    fn pairing<'a>(stage: &'a Stage, squads: Sides<&'a Self::Contender>) -> Self::Pairing<'a> {
        (stage, Matchups::new(squads.map(Clone::clone)))
    }

    fn play(
        (stage, matchups): &Self::Pairing<'_>,
        draw: Draw,
        log: &mut impl Log<Event>,
    ) -> Outcome {
        plain_loop::play(stage, matchups, draw, log)
    }

    fn card(lineup: &Lineup, tuning: &Tuning) -> impl Serialize + Display {
        TeamCard::new(&lineup.members, |fighter| {
            pvp::card::Card::new(fighter, &tuning.duel)
        })
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        Pvp::list(listing, catalogue, &tuning.duel)
    }

    fn actors(log: &[Timed<Event>]) -> Sides<usize> {
        Side::BOTH.map(|side| {
            let entered = |timed: &Timed<Event>| match timed.event {
                Event::Call(Call::Enter { member, .. }) if timed.side == side => Some(member),
                _ => None,
            };
            log.iter().rev().find_map(entered).unwrap_or(0)
        })
    }

    fn narrate(timed: &Timed<Event>, names: Sides<&str>) -> String {
        match &timed.event {
            Event::Duel(event) => pvp::narration::line(timed.side, event, names),
            Event::Call(call) => call.line(names[timed.side]),
        }
    }

    fn is_minor(event: &Event) -> bool {
        matches!(event, Event::Duel(event) if Pvp::is_minor(event))
    }
}
