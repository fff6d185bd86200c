//! PokeWG: the fighters and stats that its modes share, and a folder for each mode.

mod basics;
mod fighter;
pub mod gym;
pub mod hunt;
pub mod pvp;
mod sheet;
pub mod stat_sheet;
mod stats;
#[cfg(test)]
mod strategies;

pub use basics::Basics;
pub use fighter::{Fighter, IVS, QUALITIES};
pub use stats::Growth;

pub use crate::dex::LEVELS;
