//! A status or an item, compiled.

use std::sync::Arc;

use super::{Calculation, calculation::Compiler, lexicon::place_of};
use crate::{
    data::names,
    games::custom::tables::{Stacking, Status, Term},
    text::{At, Result},
};

/// A [`Status`] with indices and calculations in place of its names and formulas.
pub struct StatusPlan {
    pub name: Arc<str>,
    pub changes: Vec<ChangePlan>,
    /// The indices of its abilities in the plan's.
    pub abilities: Vec<usize>,
    /// A bit for each `on` that one of its abilities has.
    pub triggers: u8,
    pub blocks: Blocks,
    pub lasts: Option<Calculation>,
    pub stacking: Stacking,
    pub max_stacks: Option<Calculation>,
}

pub struct ChangePlan {
    /// The stat's place in the plan's `changeable`.
    pub stat: usize,
    pub term: Term,
    pub value: Calculation,
}

/// A set of the things that a status can block, as a bit for each of the lexicon's `blockable`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Blocks(u64);

impl Blocks {
    pub const NONE: Self = Self(0);
    pub const MOVE: Self = Self(1);
    pub const CAST: Self = Self(1 << 1);
    pub const TARGET: Self = Self(1 << 2);
    pub const DAMAGE: Self = Self(1 << 3);

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether the two sets have anything in common.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl Compiler<'_> {
    /// The set of those of these names that any status blocks.
    pub fn blocks(&self, names: &[String]) -> Blocks {
        let bits = names
            .iter()
            .filter_map(|name| place_of(name, &self.lexicon.blockable));
        bits.fold(Blocks::NONE, |all, bit| all.with(Blocks(1 << bit)))
    }

    pub fn status(&mut self, status: &Arc<Status>) -> Result<StatusPlan> {
        let name = Arc::from(status.name.as_str());
        let abilities = self
            .listed_abilities(&status.abilities, None)
            .at(&status.name)?;
        let changes = status.changes.iter().map(|change| ChangePlan {
            stat: self
                .changeable
                .iter()
                .position(|&slot| self.lexicon.stats[slot] == change.stat)
                .expect("every changed stat is listed"),
            term: change.term,
            value: self.calculation(&change.value, None, (&name, names::interned(&change.stat))),
        });
        Ok(StatusPlan {
            changes: changes.collect(),
            triggers: self.triggers(&abilities),
            abilities,
            blocks: self.blocks(&status.blocks),
            lasts: self.optional(&status.lasts, None, (&name, "lasts")),
            stacking: status.stacking,
            max_stacks: self.optional(&status.max_stacks, None, (&name, "max_stacks")),
            name,
        })
    }
}
