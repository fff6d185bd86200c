//! The two drivers of a ruleset's rules: systems for one fight, and a plain loop for many.
//!
//! Each rule is one function, which both call. A property test holds their logs equal.

use bevy::prelude::*;

use crate::{
    sim::{Entrants, Log, Millis, Outcome, RunSeed, Scored, Sides},
    text::Result,
};

/// A ruleset's fight as entities and systems.
pub trait Systems: Entrants {
    /// Adds the systems that play a tick, to [`FightSchedule`](super::FightSchedule) and in its
    /// sets, to run [`under`](super::under) this ruleset. The one that ends the fight inserts an
    /// [`Outcome`].
    fn plugin(app: &mut App);

    /// Spawns the fighters, each with [`FighterId::named`](super::FighterId::named) and a
    /// [`Health`](super::Health).
    fn spawn(
        world: &mut World,
        entrants: Sides<&Self::Entrant>,
        tuning: &Self::Tuning,
        run_seed: RunSeed,
    );

    /// The length of a tick.
    fn tick(tuning: &Self::Tuning) -> Millis;
}

/// A ruleset's fight as a plain loop, which the lab plays millions of times.
///
/// Work is done once for all the fights that share it: first for the constants, then for each
/// entrant, then for each pairing.
pub trait BatchLoop: Entrants + Scored {
    /// What follows from the constants alone.
    type Derived: Send + Sync;
    /// What follows from the constants and one entrant.
    type Prepared: Send + Sync;
    /// What follows from the constants and two entrants.
    type Pairing<'a>: Send + Sync;

    /// Whether sides that are not alike are roles, as a hunter and its prey are. The lab then judges each
    /// entrant on side A. Otherwise they are only places, as on a lopsided map, and it takes the mean of both.
    #[doc(hidden)]
    const SIDES_ARE_ROLES: bool = true;

    /// Called once for a set of constants.
    fn derive(tuning: &Self::Tuning) -> Self::Derived;

    /// Called once for each entrant.
    fn prepare(derived: &Self::Derived, entrant: &Self::Entrant) -> Self::Prepared;

    /// Prepares the pairing. Fails where [`Entrants::check_entrant`] refuses the two as foes.
    #[doc(hidden)]
    fn checked_pairing<'a>(
        derived: &'a Self::Derived,
        entrants: Sides<&'a Self::Prepared>,
    ) -> Result<Self::Pairing<'a>> {
        Ok(Self::pairing(derived, entrants))
    }

    /// Called once for each pairing.
    fn pairing<'a>(
        derived: &'a Self::Derived,
        entrants: Sides<&'a Self::Prepared>,
    ) -> Self::Pairing<'a>;

    /// Plays one fight to its end.
    fn play(
        pairing: &Self::Pairing<'_>,
        run_seed: RunSeed,
        log: &mut impl Log<Self::Event>,
    ) -> Outcome;

    /// Whether swapping the sides of two such entrants swaps the result of every run, and not only the
    /// odds. A matrix then plays each pairing in one order.
    #[doc(hidden)]
    fn mirrors_exactly(_derived: &Self::Derived, _entrant: &Self::Prepared) -> bool {
        false
    }

    /// The names of the moves that an entrant can pick, in the order that [`Log::picked`] counts
    /// them. The audit names those that nobody picks.
    fn moves(_entrant: &Self::Prepared) -> Vec<&str> {
        Vec::new()
    }
}
