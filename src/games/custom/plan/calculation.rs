//! A cell's formula, made as simple as what is known before the fight allows.

use std::sync::Arc;

use super::{AbilityPlan, Lexicon, Writers, blueprint::Kind, lexicon::place_of};
use crate::{
    games::custom::{
        formulas::{Program, Reading, Whose},
        tables::Game,
    },
    sim::Formula,
};

/// With more kinds of unit than this in a fight, a program for each kind of target would take too much room.
const MOST_KINDS_OF_TARGET: usize = 32;

pub struct Calculation {
    /// The value, if it is always the same finite number. Otherwise NaN.
    pub fixed: f64,
    pub program: Program,
    /// A simpler program for a target of each blueprint, or else nothing.
    pub by_target: Box<[Program]>,
    /// Whether the formula, as it is written, asks anything about the target.
    pub reads_target: bool,
    pub formula: Formula,
    /// The name of its row and its column, for an error.
    pub place: (Arc<str>, &'static str),
}

impl Calculation {
    /// The program for a target of each blueprint.
    pub(super) fn programs(&self) -> &[Program] {
        if self.by_target.is_empty() {
            std::slice::from_ref(&self.program)
        } else {
            &self.by_target
        }
    }

    /// The largest value, if the target's blueprint alone decides the value.
    pub(super) fn largest(&self) -> Option<f64> {
        let mut values = self
            .programs()
            .iter()
            .map(|program| program.number().filter(|value| value.is_finite()));
        values.try_fold(f64::MIN, |largest, value| Some(largest.max(value?)))
    }
}

/// Compiles one fight's records. The files beside this one give it a method for each kind of record.
pub struct Compiler<'a> {
    pub game: &'a Game,
    pub lexicon: &'a Lexicon,
    pub kinds: &'a [Kind],
    pub changeable: &'a [usize],
    pub writers: Writers,
    /// The units that can be summoned, each as its place in the game's.
    pub summonable: Vec<Option<usize>>,
    /// For each kind, the value in each slot before any item.
    pub base: Vec<Vec<f64>>,
    /// For each kind, whether it has each of the lexicon's tags.
    pub tags: Vec<Vec<bool>>,
    pub abilities: Vec<AbilityPlan>,
}

impl<'a> Compiler<'a> {
    pub fn new(
        game: &'a Game,
        lexicon: &'a Lexicon,
        kinds: &'a [Kind],
        changeable: &'a [usize],
        writers: Writers,
    ) -> Self {
        let base = |kind: &Kind| {
            lexicon
                .stats
                .iter()
                .map(|stat| kind.stats.get(stat).copied().unwrap_or_default())
                .collect()
        };
        let tags = |kind: &Kind| {
            lexicon
                .tags
                .iter()
                .map(|tag| place_of(tag, &kind.unit.tags).is_some())
                .collect()
        };
        Self {
            summonable: super::summonable(game)
                .map(|name| game.units.place(name))
                .collect(),
            base: kinds.iter().map(base).collect(),
            tags: kinds.iter().map(tags).collect(),
            abilities: Vec::new(),
            game,
            lexicon,
            kinds,
            changeable,
            writers,
        }
    }

    /// What a reading always gives where `whose` is of this kind, if it always gives the same.
    fn known(&self, reading: Reading, whose: Whose, kind: usize) -> Option<f64> {
        let is_constant = |slot| !self.changeable.contains(&slot) && !self.lexicon.is_pool(slot);
        match reading {
            _ if self.writers == Writers::Anyone => None,
            Reading::Stat(own, slot) if own == whose && is_constant(slot) => {
                Some(self.base[kind][slot])
            }
            Reading::Is(own, tag) if own == whose => Some(self.tags[kind][tag].into()),
            _ => None,
        }
    }

    /// Compiles the formula in a cell. `user` is the kind of unit that it is worked out for, if only one can be.
    pub fn calculation(
        &self,
        formula: &Formula,
        user: Option<usize>,
        place: (&Arc<str>, &'static str),
    ) -> Calculation {
        let written = Program::of(formula, &|name| self.lexicon.meaning(name));
        let program = written.folded(&|reading| self.known(reading, Whose::Own, user?));
        let is_of_kind = |part: &Program| match part {
            Program::Read(reading) => self.known(*reading, Whose::Target, 0).is_some(),
            _ => false,
        };
        let is_worth_it = self.kinds.len() <= MOST_KINDS_OF_TARGET && program.any(&is_of_kind);
        let for_target = |kind| program.folded(&|reading| self.known(reading, Whose::Target, kind));
        Calculation {
            fixed: program
                .number()
                .filter(|value| value.is_finite())
                .unwrap_or(f64::NAN),
            by_target: (0..self.kinds.len())
                .filter(|_| is_worth_it)
                .map(for_target)
                .collect(),
            // A name that nobody in the fight has is a plain 0 in the program.
            reads_target: written.reads_target()
                || formula
                    .names()
                    .iter()
                    .any(|name| name.starts_with("target.")),
            program,
            formula: formula.clone(),
            place: (place.0.clone(), place.1),
        }
    }

    /// The same for a cell that may be empty.
    pub fn optional(
        &self,
        formula: &Formula,
        user: Option<usize>,
        place: (&Arc<str>, &'static str),
    ) -> Option<Calculation> {
        (!formula.is_empty()).then(|| self.calculation(formula, user, place))
    }
}
