//! Pokémon GO's trainer battle, in turns, with energy and shields.
//!
//! It has two rulesets: `go` is the game as it is played now, and `go-2019` is the simpler
//! algorithm of that year. They share the catalogue, the fighters, their stats and these components.

mod card;
mod catalogue;
pub(crate) mod commands;
mod components;
mod creature;
mod cup;
pub(crate) mod current;
mod default_ivs;
mod engine;
mod event;
mod fighter;
mod game_master;
mod import;
mod measures;
mod moveset;
mod of_2019;
mod rating;
pub(crate) mod stats;
mod timeline;
pub(crate) mod tools;
mod tuning;
#[cfg(feature = "window")]
pub(crate) mod view;

pub(crate) use self::{
    catalogue::{Catalogue, FormChange, Move, Species},
    creature::{Creature, Factors},
    current::Go,
    engine::{Beat, Engine},
    event::{Arrival, Hit, Names},
    fighter::Fighter,
    moveset::{Attack, Moveset},
    of_2019::Go2019,
    stats::Growth,
    tuning::{LEAGUE_PRESETS, Method, Tuning},
};
pub use self::{
    components::{Action, Energy, Shields},
    creature::Stages,
    stats::BattleStats,
};
use super::Registry;
use crate::text;

pub(super) fn register(registry: &mut Registry) {
    text::add(
        text::translations!("text": "log.ftl", "catalogue.ftl", "tools.ftl", "view.ftl", "current.ftl"),
    );
    // A game's first ruleset plays its files when none is named.
    registry.add_ruleset::<Go>();
    registry.add_ruleset::<Go2019>();
    commands::register(&mut registry.commands);
    current::commands::register(&mut registry.commands);
    #[cfg(feature = "window")]
    view::register(&mut registry.views);
}
