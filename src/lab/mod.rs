//! Many fights at once, for any ruleset: odds, the matrix, ranks, comparisons, sweeps, the search
//! for balance, and the audit.
//!
//! A tool takes a [`Field`] or a design, and a [`Batch`]. It gives a [`Report`].

pub mod audit;
pub mod balance;
mod batch;
pub mod compare;
pub mod counters;
mod estimate;
mod field;
pub mod go;
mod groups;
pub mod matrix;
mod nash;
pub mod odds;
mod picture;
pub mod rank;
pub mod report;
pub mod spots;
pub mod sweep;
mod tally;
pub mod team;
#[cfg(test)]
mod tests;

pub use batch::{Batch, Effort, Progress};
pub use estimate::Estimate;
pub use field::{Entry, Field, Subject};
pub use groups::GroupStanding;
pub use report::Report;
pub use tally::Tally;
