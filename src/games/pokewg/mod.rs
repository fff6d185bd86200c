//! PokeWG: the fighters and stats that its modes share, and a folder for each mode.

use super::Registry;
use crate::text;
mod basics;
#[cfg(feature = "bench")]
pub mod benchmark;
pub(crate) mod brawl;
pub(crate) mod catalogue;
pub(crate) mod commands;
mod fighter;
pub(crate) mod gym;
pub(crate) mod hunt;
#[cfg(test)]
mod lab_tests;
mod overrides;
pub(crate) mod pvp;
mod sheet;
mod stats;
#[cfg(test)]
mod strategies;
pub(crate) mod tools;
#[cfg(feature = "window")]
pub(crate) mod view;

pub(crate) use self::{
    basics::Basics,
    fighter::{Fighter, IVS, QUALITIES},
    stats::{BaseDamage, Growth},
};

pub(super) fn register(registry: &mut Registry) {
    text::add(text::translations!("text": "log.ftl", "catalogue.ftl", "tools.ftl", "view.ftl"));
    registry.add_ruleset::<pvp::Pvp>();
    registry.add_ruleset::<gym::Gym>();
    registry.add_ruleset::<hunt::Hunt>();
    registry.add_ruleset::<brawl::Brawl>();
    commands::register(&mut registry.commands);
    #[cfg(feature = "window")]
    view::register(&mut registry.views);
}
