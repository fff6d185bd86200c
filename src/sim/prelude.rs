//! The words that all code about fights uses: Bevy's prelude, with this layer and the two below it.
//! `Result` and `Message` are Duelyard's, not Bevy's.

pub(crate) use bevy::{ecs::system::SystemParam, prelude::*};

pub(crate) use super::{
    AnyEntrant, AnyEvent, AnySetup, AnyTuning, AttackClock, BatchLoop, Constants, Control,
    Cooldowns, Describe, Design, Dice, Die, Entrant, Entrants, EventLog, FightClock, FightLog,
    FightSchedule, FightSystems, FighterId, FullRuleset, GameEvent, Health, Listing, Log, Member,
    Members, Millis, NoAct, Outcome, Recorder, Rules, Ruleset, RunSeed, Score, Scored, Scoring,
    Seed, Setting, Setup, Side, SideName, Sides, Silence, Spec, StepClock, Systems, Team, TeamCard,
    Timed,
    arena::{self, LiveConstants, TieWinner, inputs_changed, under},
    body::{Bodies, body},
    constants::constants,
    grid::Tile,
};

pub(crate) use crate::{
    data::{
        AnyCatalogue, Category, Chart, GameData, Games, Row, Stats, Type, Word, names,
        number::{self, Dial},
        record::Record,
        row,
    },
    text::{self, At, Error, Language, Message, Result, Warnings, bail, message, t},
};
