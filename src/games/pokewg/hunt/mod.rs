//! `hunt`: PokeWG's fight against wild creatures, in turns. Side A is the player's ally, and side
//! B a wild or a pack of them.
//!
//! The rules are the functions of `turn` and `damage`, over a copy of each fighter. Two drivers call
//! them: `systems` in the ECS, and `plain_loop` for batches.

mod card;
mod creature;
mod damage;
mod event;
mod measures;
mod plain_loop;
mod systems;
#[cfg(test)]
mod tests;
mod tuning;
mod turn;

use std::fmt::Display;

use serde::Serialize;

pub use self::{
    creature::Creature,
    damage::MoveDamage,
    event::{Event, Factors, Hit, Weighed},
    plain_loop::Hunter,
    tuning::Tuning,
};
use super::{Fighter, catalogue::Catalogue};
use crate::{
    data::{Dial, Row},
    sim::{
        Describe, Entrants, Listing, Millis, NoAct, Outcome, Ruleset, Score, Scored, Side, Sides,
        Spec, Team, TeamCard, constants::Preset,
    },
    text::{Message, Result, Warnings},
};

pub const MOST_WILDS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Hunt;

impl Ruleset for Hunt {
    const NAME: &'static str = "hunt";

    const MOST_MEMBERS: Sides<usize> = [1, MOST_WILDS];
    /// As that game's players measure it.
    const PRESETS: &'static [Preset] = &[Preset {
        name: "poke-idle-world",
        settings: &[("wild_hp_boost", "5"), ("wild_damage_boost", "1.8")],
    }];

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Team<Fighter>;
    type Event = Event;
    type Act = NoAct;
}

impl Entrants for Hunt {
    fn entrant(
        spec: &Spec,
        catalogue: &Catalogue,
        warnings: &mut Warnings,
    ) -> Result<Self::Entrant> {
        Team::read(spec, |member| Fighter::read(member, catalogue, warnings))
    }

    fn roster(catalogue: &Catalogue) -> Vec<(String, Self::Entrant)> {
        Fighter::roster(catalogue)
            .map(|(text, fighter)| (text, vec![fighter].into()))
            .collect()
    }

    fn groups(team: &Self::Entrant, _: &Tuning) -> Vec<(&'static str, &'static str)> {
        team[0].type_groups().filter(|_| team.len() == 1).collect()
    }

    fn dial(team: &Self::Entrant, side: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        team[0].dial(key, Creature::new(&team[0], side, tuning).growth)
    }

    fn caveats(catalogue: &Catalogue, _: &Tuning) -> Vec<Message> {
        Vec::from_iter(super::overrides::extras_left_out(catalogue, Self::NAME))
    }
}

impl Scored for Hunt {
    /// Only a kill counts: a timeout earns nothing.
    fn score(outcome: &Outcome) -> Score {
        Score::of_a(if outcome.winner == Some(Side::A) {
            Score::FULL
        } else {
            0
        })
    }

    fn is_symmetric(_: &Tuning) -> bool {
        false
    }

    fn last_turn(tuning: &Tuning) -> Millis {
        tuning.turn_ms
    }
}

impl Describe for Hunt {
    const OPENING: Sides<&'static str> = ["ash-pikachu", "rattata+meowth+pidgey"];

    fn card(team: &Self::Entrant, tuning: &Tuning) -> impl Serialize + Display {
        TeamCard::of_each(team, |fighter| card::of(fighter, tuning))
    }

    fn list(listing: Listing, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
        match listing {
            Listing::Creatures => card::creatures(catalogue, tuning),
            Listing::Moves => card::moves(catalogue, tuning),
        }
    }
}
