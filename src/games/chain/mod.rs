//! `chain`: bate-bate's battles, in which a chain of contacts passes from doll to doll on a board.
//!
//! The rules are the functions of `manager`, `round` and `piece`, over a copy of each fighter. Two
//! drivers call them: `systems` in the ECS, and `plain_loop` for batches.

pub(crate) mod board;
mod card;
mod catalogue;
mod doll;
mod event;
pub(crate) mod manager;
mod measures;
mod piece;
mod plain_loop;
mod round;
mod systems;
#[cfg(test)]
mod tests;
mod tuning;
#[cfg(feature = "window")]
pub(crate) mod view;

use std::fmt::Display;

use serde::Serialize;

pub use self::{board::Facing, piece::Stacks};
pub(crate) use self::{
    board::{Cell, Post},
    catalogue::{Area, Catalogue, Effect, Move, Trigger},
    doll::Doll,
    event::{Act, Cast, Ending, Event, Target, figure},
    piece::{Life, Piece},
    round::{Phase, Round},
    tuning::Tuning,
};
use super::Registry;
use crate::{
    data::{Dial, Record, Row, Word},
    sim::{
        Control, Describe, Entrants, Listing, Ruleset, Scored, Side, Sides, Spec, Team, TeamCard,
    },
    text::{self, Result, Warnings},
};

/// A side's half has this many cells.
const MOST_DOLLS: usize = 12;

pub(super) fn register(registry: &mut Registry) {
    text::add(text::translations!("text": "log.ftl", "catalogue.ftl", "tools.ftl", "view.ftl"));
    registry.add_ruleset::<Chain>();
    #[cfg(feature = "window")]
    view::register(&mut registry.views);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chain;

impl Ruleset for Chain {
    const NAME: &'static str = "chain";

    const MOST_MEMBERS: Sides<usize> = [MOST_DOLLS; 2];
    const HP_GRAIN: u32 = piece::HP_GRAIN;

    type Catalogue = Catalogue;
    type Tuning = Tuning;
    type Entrant = Team<Doll>;
    type Event = Event;
    type Act = Act;
}

impl Entrants for Chain {
    fn entrant(spec: &Spec, catalogue: &Catalogue, _: &mut Warnings) -> Result<Self::Entrant> {
        Team::read(spec, |member| Doll::read(member, catalogue))
    }

    fn roster(catalogue: &Catalogue) -> Vec<(String, Self::Entrant)> {
        let plain = |one: &_| Ok(vec![Doll::plain(one, catalogue)?].into());
        catalogue.dolls.roster(plain)
    }

    /// A lone doll's class is the effect of its support move.
    fn groups(team: &Self::Entrant, _: &Tuning) -> Vec<(&'static str, &'static str)> {
        Vec::from_iter((team.len() == 1).then(|| ("support", team[0].moves[1].effect.name())))
    }

    fn dial(team: &Self::Entrant, _: Side, key: &str, _: &Tuning) -> Result<Dial> {
        team[0].kind.dial(key)
    }

    fn manual_setting(team: &Self::Entrant, tuning: &Tuning) -> Option<&'static str> {
        Control::manual_setting(team.iter().map(|doll| doll.control), tuning.control)
    }

    fn check_side(spec: &Spec, side: Side) -> Result<()> {
        doll::check_half(spec, side)
    }
}

impl Scored for Chain {}

impl Describe for Chain {
    const FIGHTS_AT_ONCE: bool = true;
    const OPENING: Sides<&'static str> = ["knight+priest+witch", "monk+bard+adder"];

    fn card(team: &Self::Entrant, _: &Tuning) -> impl Serialize + Display {
        TeamCard::of_each(team, card::of)
    }

    fn list(listing: Listing, catalogue: &Catalogue, _: &Tuning) -> Vec<Row> {
        match listing {
            Listing::Creatures => card::dolls(catalogue),
            Listing::Moves => card::moves(&catalogue.moves),
        }
    }
}
