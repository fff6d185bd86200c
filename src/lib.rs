//! A desktop arena and balance lab for creature combat.
//!
//! | to | use |
//! |---|---|
//! | play a fight and read its result | [`Fight`] |
//! | play fights in your Bevy app, and add rules of your own | [`prelude`], beginning with [`ArenaPlugin`](prelude::ArenaPlugin) |
//! | read or write what only one game's fighters have | [`games`] |
//! | write a game of your own, and rank its roster | [`ruleset`] |
//!
//! In the `examples` folder, `headless_duel` plays a fight, `regeneration` adds a rule and `own_game` is a game.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "window"),
    allow(
        dead_code,
        unused_imports,
        reason = "some of the core serves only the window"
    )
)]

mod args;
mod cli;
mod data;
pub mod games;
mod lab;
mod library;
mod program;
mod sim;
mod text;
#[cfg(feature = "window")]
mod window;

pub use crate::{
    program::run,
    sim::{Fight, FightResult, Side},
    text::Error,
};

/// What a Bevy app needs to play fights, and to add rules of its own to them.
///
/// A fight's state is in its components. Write a fighter's [`Stats`](prelude::Stats),
/// [`Health`](prelude::Health), [`Tile`](prelude::Tile), a clock or a cooldown from any system, and
/// the next tick obeys. The fight marks a component as changed only when its value changes.
pub mod prelude {
    pub use crate::{
        data::Stats,
        sim::{
            ArenaPlugin, AttackClock, Cooldowns, Fight, FightClock, FightEvent, FightResult,
            FightSchedule, FightSystems, FightWorld, FighterId, Health, Millis, Side, StepClock,
            Target, TargetedBy, arena::InFight, grid::Tile,
        },
    };
}

/// The traits that a game of your own implements, and the types that its rules work with.
///
/// | trait | says | needed by |
/// |---|---|---|
/// | [`Ruleset`](ruleset::Ruleset) | its name, and its types: a [`GameData`](ruleset::GameData) catalogue, [`constants!`], an [`Entrant`](ruleset::Entrant) and a [`GameEvent`](ruleset::GameEvent) | all |
/// | [`Entrants`](ruleset::Entrants) | how a fighter string becomes an entrant | all |
/// | [`BatchLoop`](ruleset::BatchLoop), [`Scored`](ruleset::Scored) | how to play and score many fights quickly | the lab's [`Ranking`](ruleset::Ranking) |
/// | [`Systems`](ruleset::Systems) | how to play one fight in a Bevy world | [`ArenaPlugin::with`](prelude::ArenaPlugin::with) |
pub mod ruleset {
    #[doc(hidden)]
    pub use crate::sim::constants::declaration;
    pub use crate::{
        data::{GameData, RawTables, names::choose, raw::TableRow},
        lab::{Ranking, Standing},
        sim::{
            BatchLoop, Constants, Data, Dice, Die, Entrant, Entrants, GameEvent, Log, Member,
            NoAct, Outcome, Recorder, Ruleset, RunSeed, Score, Scored, Scoring, Sides, Spec,
            Systems, Throw,
            arena::{LiveConstants, TieWinner, inputs_changed, under},
            constants::Preset,
        },
        text::{Message, Warnings},
    };
}
