//! What every fight shares: time, dice, the grid, constants, events, replays, and the
//! [`Ruleset`] trait through which the rest of the program meets a game.

pub mod arena;
mod card;
mod clock;
pub mod constants;
pub mod creature_box;
mod design;
mod dice;
mod drivers;
mod events;
mod fighter;
mod file_kind;
pub mod grid;
mod narration;
mod outcome;
pub mod replay;
mod ruleset;
mod score;
mod setup;
mod side;
mod spec;
mod team;
#[cfg(test)]
pub mod testing;
pub mod tuning_file;
pub mod walking;

pub use self::{
    card::{Describe, Listing, TeamCard},
    clock::Millis,
    constants::Constants,
    design::{Design, InputFiles, Setting},
    dice::{Dice, Die, RunSeed, Seed, Throw},
    drivers::{BatchLoop, Systems},
    events::{GameEvent, Log, Silence, Timed},
    fighter::FighterId,
    file_kind::FileKind,
    narration::{hit_line, present},
    outcome::{Health, Outcome},
    ruleset::{Data, Entrant, Entrants, FullRuleset, NoAct, Ruleset},
    score::{Luck, Score, Scored, Scoring},
    setup::{Control, FightLog, Input, Setup, TimedInput},
    side::{Side, Sides},
    spec::{Member, Spec},
    team::{Place, Team, check_size},
};
