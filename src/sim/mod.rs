//! What every fight shares: the plugin and its schedule, the fighters' components, time, dice, the
//! grid, constants, events and replays. A game plugs in by implementing the [`Ruleset`] traits.

pub mod any;
pub mod apply;
pub mod arena;
pub mod armies;
pub mod body;
mod card;
mod clock;
pub mod constants;
pub mod creature_box;
mod design;
mod dice;
pub mod directions;
mod drivers;
mod events;
mod fight;
mod fighter;
mod file_kind;
pub mod force;
pub mod formula;
pub mod grid;
pub mod knobs;
pub mod map;
pub mod measure;
mod narration;
mod outcome;
mod plugin;
pub mod pool;
mod recorder;
pub mod replay;
mod ruleset;
pub mod scenario;
mod schedule;
mod score;
mod setup;
mod side;
mod side_name;
mod spec;
mod team;
#[cfg(test)]
pub mod testing;
mod timers;
pub mod tuning_file;
pub mod walking;

#[cfg(feature = "window")]
pub(crate) use self::spec::Renaming;
pub use self::{
    any::{AnyEntrant, AnySetup, AnyTuning, Rules},
    arena::{LiveConstants, TieWinner, inputs_changed, under},
    body::Bodies,
    card::{Describe, Listing, TeamCard},
    clock::{FightClock, Millis},
    constants::Constants,
    design::{
        Design, InputFiles, Members, Setting, find_class,
        spend::{self, Spend},
    },
    dice::{Chance, Dice, Die, RunSeed, Seed, Throw},
    drivers::{BatchLoop, Systems},
    events::{AnyEvent, FightLog, GameEvent, Log, MOST_EVENTS, Silence, Timed},
    fight::{Fight, FightResult},
    fighter::{FighterId, Participants, Target, TargetedBy},
    file_kind::FileKind,
    force::Force,
    formula::Formula,
    grid::Tile,
    knobs::Knobs,
    map::Map,
    narration::{hit_line, present},
    outcome::{FightFault, Health, Outcome},
    plugin::{ArenaPlugin, FightWorld},
    recorder::{EventLog, FightEvent, Recorder},
    ruleset::{Data, Entrant, Entrants, FullRuleset, NoAct, Ruleset},
    schedule::{FightSchedule, FightSystems, run_through},
    score::{Luck, Score, Scored, Scoring},
    setup::{Control, Input, Setup, TimedInput},
    side::{MapBoth, Side, Sides},
    spec::{FARTHEST_START, Member, Spec},
    team::Team,
    timers::{AttackClock, Cooldowns, ReadyTimes, StepClock},
};
pub(crate) use self::{dice::mix, side_name::SideName};
