//! The built-in games, one folder each. A game's module is public if its fighters have components
//! to read and write beyond those of the [`prelude`](crate::prelude).

pub(crate) mod afk;
pub mod chain;
pub mod dungeon;
#[cfg(test)]
mod fuzz;
pub mod go;
pub(crate) mod pokewg;

use std::sync::LazyLock;

use crate::{
    cli,
    data::{GameData, Games, names},
    sim::{ArenaPlugin, FullRuleset, Ruleset},
    text::Result,
};

/// All that the games have registered.
pub(crate) fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
        let mut registry = Registry {
            games: Games::default(),
            arena: ArenaPlugin::empty(),
            commands: cli::Commands::default(),
            #[cfg(feature = "window")]
            views: crate::window::Views::default(),
        };
        pokewg::register(&mut registry);
        go::register(&mut registry);
        afk::register(&mut registry);
        dungeon::register(&mut registry);
        chain::register(&mut registry);
        registry
    });
    &REGISTRY
}

/// What the games bring to each part of the program.
pub(crate) struct Registry {
    pub games: Games,
    pub arena: ArenaPlugin,
    pub commands: cli::Commands,
    #[cfg(feature = "window")]
    pub views: crate::window::Views,
}

impl Registry {
    /// Gives a ruleset its name, its place in the plugin, and the commands that any ruleset has.
    fn add_ruleset<R: FullRuleset>(&mut self) {
        self.games.add::<R::Catalogue>(R::NAME);
        self.arena = self.arena.clone().with::<R>();
        self.commands.add_ruleset::<R>();
    }
}

/// Work that is written once for any ruleset, to be run on one chosen by name.
pub(crate) trait Job {
    type Output;

    fn run<R: FullRuleset>(self) -> Result<Self::Output>;
}

macro_rules! registry {
    ($($ruleset:ty),* $(,)?) => {
        /// Every ruleset's name. The first is the default.
        pub(crate) const NAMES: &[&str] = &[$(<$ruleset>::NAME),*];

        /// The game that a ruleset belongs to.
        pub(crate) fn game_of(name: &str) -> Option<&'static str> {
            let games = [$(<$ruleset as Ruleset>::Catalogue::GAME),*];
            Some(games[NAMES.iter().position(|known| *known == name)?])
        }

        pub(crate) fn dispatch<J: Job>(name: &str, job: J) -> Result<J::Output> {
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
