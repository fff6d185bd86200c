//! PokeWG: the fighters and stats that its modes share, and a folder for each mode.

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
