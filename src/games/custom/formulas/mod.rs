//! What the names in a designer's formulas mean, and the programs that formulas are compiled to.
//! The language itself is [`sim::formula`](crate::sim::formula).

mod name;
mod program;

pub use self::{
    name::{Crowd, Name, Property, Whose, key},
    program::{Program, Reading},
};
use crate::sim::formula::Inputs;

/// The functions that a fight answers, after the two values that only `damage_formula` is handed.
pub const DAMAGE_INPUTS: Inputs = &[
    "amount",
    "effect",
    "rand(low, high)",
    "allies_within(tiles)",
    "foes_within(tiles)",
    "target.allies_within(tiles)",
    "target.foes_within(tiles)",
];

/// The functions that a formula in a table's cell may call, besides those of the language.
pub const CELL_INPUTS: Inputs = DAMAGE_INPUTS.split_at(2).1;
