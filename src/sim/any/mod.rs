//! Type erasure: wrappers that let the rest of the program use any game without knowing its types.
//!
//! A game implements the typed traits, such as [`Ruleset`](super::Ruleset). [`Rules::of`] makes `dyn`
//! objects of them, and the lab, the command line and the window use only those. So they are
//! compiled once, however many games there are.
//!
//! | typed | type-erased |
//! |---|---|
//! | the ruleset `R` | [`Rules`] |
//! | `R::Catalogue` | [`AnyCatalogue`](crate::data::AnyCatalogue) |
//! | `R::Tuning` | [`AnyTuning`] |
//! | `R::Entrant` | [`AnyEntrant`] |
//! | `R::Event` | [`AnyEvent`](super::AnyEvent) |
//! | `Setup<R>` | [`AnySetup`] |
//!
//! A game's own command or tab gets its types back with each one's `typed` method.

mod batch;
mod describe;
mod entrant;
mod entrants;

mod rules;
mod setup;
mod systems;
mod tuning;

use std::marker::PhantomData;

pub use self::{
    batch::{DynPairing, PreparedRoster, Sightings},
    entrant::AnyEntrant,
    rules::Rules,
    setup::{AnyAct, AnySetup},
    tuning::AnyTuning,
};

/// Implements each `Dyn…` trait by calling the typed trait of the ruleset `R`.
struct Adapter<R>(PhantomData<R>);
