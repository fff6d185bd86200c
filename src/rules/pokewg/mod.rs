//! PokeWG: the fighters and stats that its modes share, and a folder for each mode.

mod fighter;
pub mod pvp;
mod stats;

pub use fighter::{Fighter, IVS, LEVELS, QUALITIES};
