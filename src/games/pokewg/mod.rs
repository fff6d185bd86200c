//! PokeWG: the fighters and stats that its modes share, and a folder for each mode.

use super::Registry;
use crate::text;
mod basics;
pub mod catalogue;
pub mod commands;
mod fighter;
pub mod gym;
pub mod hunt;
#[cfg(test)]
mod lab_tests;
pub mod pvp;
mod sheet;
mod stats;
#[cfg(test)]
mod strategies;
pub mod tools;
#[cfg(feature = "window")]
pub mod view;

pub use self::{
    basics::Basics,
    fighter::{Fighter, IVS, QUALITIES},
    stats::Growth,
};

pub(super) fn register(registry: &mut Registry) {
    text::add(text::translations!("text": "log.ftl", "catalogue.ftl", "tools.ftl", "view.ftl"));
    registry.add_ruleset::<pvp::Pvp>();
    registry.add_ruleset::<gym::Gym>();
    registry.add_ruleset::<hunt::Hunt>();
    commands::register(&mut registry.commands);
    #[cfg(feature = "window")]
    view::register(&mut registry.views);
}
