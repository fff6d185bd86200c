//! Many fights at once, for any ruleset: odds, the matrix, ranks, comparisons, sweeps, the search
//! for balance, and the audit.
//!
//! A tool takes a [`Roster`] or a design, and a [`Batch`]. It gives a [`Report`].

mod allocation;
pub mod army;
pub mod audit;
pub mod balance;
mod batch;
mod cell;
pub mod compare;
pub mod counters;
mod duels;
mod equal_spend;
pub mod estimate;
pub mod expect;
mod facts;
mod field;
mod finding;
pub mod groups;
pub mod heat;
mod linear;
pub mod matrix;
pub mod measure;
pub mod measure_table;
mod nash;
pub mod notes;
pub mod odds;
mod order;
pub mod outliers;
mod page;
mod pairings;
pub mod patch;
mod pick_rates;
mod picture;
mod played_under;
pub mod price;
pub mod probe;
mod quantity;
pub mod rank;
mod ranking;
mod rate;
pub mod report;
mod roster;
mod scaled;
mod span;
pub mod subject;
mod survey;
pub mod sweep;
pub mod tally;
pub mod timeouts;
pub mod tournament;
pub mod worth;

pub use self::{
    batch::{Batch, Effort, Progress, threads},
    estimate::Estimate,
    facts::Facts,
    groups::GroupStanding,
    played_under::PlayedUnder,
    quantity::Quantity,
    ranking::{Ranking, Standing},
    rate::Rate,
    report::Report,
    roster::{Entry, Roster},
    span::Span,
    subject::{Filter, Subject},
    tally::Tally,
};
