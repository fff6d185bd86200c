//! Measures that are split by name, such as each move's share of a side's damage.

use std::{collections::BTreeMap, ops::AddAssign};

use strum::VariantArray;

use crate::data::names;

/// What a side's damage or time is split by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Split {
    /// Its damage, by the move, ability or status that dealt it.
    Move,
    /// Its damage, by the kind of unit that dealt it.
    Unit,
    /// Its units' time on the ground, by the statuses that they had.
    Status,
}

impl Split {
    /// The name of the field in JSON, which also begins a measure's key, as in `uptime.stunned`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "damage_by_move",
            Self::Unit => "damage_by_unit",
            Self::Status => "uptime",
        }
    }
}

/// Named amounts, and what each is a share of.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    pub amounts: BTreeMap<String, f64>,
    pub whole: f64,
}

impl Parts {
    /// Adds to one name's amount, and leaves the whole as it is.
    pub fn add(&mut self, name: &str, amount: f64) {
        match self.amounts.get_mut(name) {
            Some(sum) => *sum += amount,
            None if amount > 0.0 => _ = self.amounts.insert(name.to_owned(), amount),
            None => {}
        }
    }

    /// The amount of a name, in any letter case.
    pub fn amount_of(&self, name: &str) -> f64 {
        let own = self
            .amounts
            .iter()
            .filter(|(own, _)| names::is_same_key(own, name));
        own.fold(0.0, |sum, (_, amount)| sum + amount)
    }
}

impl AddAssign<&Self> for Parts {
    fn add_assign(&mut self, other: &Self) {
        self.whole += other.whole;
        other
            .amounts
            .iter()
            .for_each(|(name, &amount)| self.add(name, amount));
    }
}
