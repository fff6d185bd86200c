//! The games, one folder each, and the registry that finds a ruleset by name.

pub mod afk;
pub mod chain;
pub mod dungeon;
#[cfg(test)]
mod fuzz;
pub mod go;
pub mod pokewg;

use std::path::Path;

use crate::{
    data::{GameData, RawTables, names},
    sim::Ruleset,
    text::Result,
};

/// Work that is written once for any ruleset, to be run on one chosen by name.
pub trait Job {
    type Output;

    fn run<R: Ruleset>(self) -> Result<Self::Output>;
}

/// The first ruleset of the game that a catalogue is for, if that can be told.
pub fn of_catalogue(path: &Path) -> Option<&'static str> {
    let game = RawTables::open(path).ok()?.game().ok()??;
    NAMES
        .iter()
        .copied()
        .find(|name| game_of(name) == Some(&game))
}

macro_rules! registry {
    ($($ruleset:ty),* $(,)?) => {
        /// Every ruleset's name. The first is the default.
        pub const NAMES: &[&str] = &[$(<$ruleset>::NAME),*];

        /// The game that a ruleset belongs to.
        pub fn game_of(name: &str) -> Option<&'static str> {
            let games = [$(<$ruleset as Ruleset>::Catalogue::GAME),*];
            Some(games[NAMES.iter().position(|known| *known == name)?])
        }

        pub fn dispatch<J: Job>(name: &str, job: J) -> Result<J::Output> {
            $(if name.eq_ignore_ascii_case(<$ruleset>::NAME) {
                return job.run::<$ruleset>();
            })*
            Err(names::unknown("ruleset", name, NAMES))
        }
    };
}

registry![
    pokewg::pvp::Pvp,
    pokewg::gym::Gym,
    pokewg::hunt::Hunt,
    go::Go,
    afk::Afk,
    dungeon::Dungeon,
    chain::Chain
];
