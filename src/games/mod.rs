//! The built-in games, one folder each. A game's module is public if its fighters have components
//! to read and write beyond those of the [`prelude`](crate::prelude).

pub(crate) mod afk;
pub mod chain;
pub mod custom;
pub mod dungeon;
#[cfg(test)]
mod edit_tests;
#[cfg(test)]
mod fuzz;
pub mod go;
pub(crate) mod pokewg;

use std::sync::LazyLock;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub use self::pokewg::benchmark;
use crate::{
    cli,
    sim::{ArenaPlugin, FullRuleset, Rules},
};

/// All that the games have registered.
pub(crate) fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
        let mut registry = Registry {
            arena: ArenaPlugin::empty(),
            commands: cli::Commands::default(),
            #[cfg(test)]
            fuzzers: Vec::new(),
            #[cfg(feature = "window")]
            views: crate::window::Views::default(),
        };
        pokewg::register(&mut registry);
        go::register(&mut registry);
        afk::register(&mut registry);
        dungeon::register(&mut registry);
        chain::register(&mut registry);
        custom::register(&mut registry);
        registry
    });
    &REGISTRY
}

/// What the games bring to each part of the program.
pub(crate) struct Registry {
    pub arena: ArenaPlugin,
    pub commands: cli::Commands,
    #[cfg(test)]
    fuzzers: Vec<fuzz::Fuzzers>,
    #[cfg(feature = "window")]
    pub views: crate::window::Views,
}

impl Registry {
    /// Gives a ruleset its name, its place in the plugin, and the commands that any ruleset has.
    fn add_ruleset<R: FullRuleset>(&mut self) {
        self.arena.add(Rules::of::<R>());
        self.commands.add_ruleset(Rules::of::<R>());
        #[cfg(test)]
        self.fuzzers.push(fuzz::Fuzzers::of::<R>());
    }
}
