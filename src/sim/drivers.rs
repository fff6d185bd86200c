//! The two drivers of a ruleset's rules: systems for one fight, and a plain loop for many.
//!
//! Each rule is one function, which both call. A property test checks that their logs are equal.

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

    /// The length of a tick under these constants.
    fn tick(tuning: &Self::Tuning) -> Millis;
}

/// A ruleset's fight as a plain loop, which the lab plays millions of times.
///
/// Work is done once for all the fights that share it: first for the constants, then for each
/// entrant, then for each pairing.
pub trait BatchLoop: Entrants + Scored {
    /// Whatever can be computed from the constants alone. [`Self::derive`] makes it.
    type Derived: Send + Sync;
    /// Whatever can be computed from the constants and one entrant. [`Self::prepare`] makes it.
    type Prepared: Send + Sync;
    /// Two entrants, ready to fight any number of times. [`Self::pairing`] makes it.
    type Pairing<'a>: Send + Sync;

    /// Whether unequal sides are roles, such as hunter and prey: the lab then judges each entrant on side A.
    /// If false they are only places, as on a lopsided map, and the lab takes the mean of both sides.
    #[doc(hidden)]
    const SIDES_ARE_ROLES: bool = true;

    /// Computes what all fights under these constants share. It is called once for each set of constants.
    fn derive(tuning: &Self::Tuning) -> Self::Derived;

    /// Computes what all of an entrant's fights share. It is called once for each entrant.
    fn prepare(derived: &Self::Derived, entrant: &Self::Entrant) -> Self::Prepared;

    /// Prepares the pairing. Fails where [`Entrants::check_entrant`] refuses the two as foes.
    #[doc(hidden)]
    fn checked_pairing<'a>(
        derived: &'a Self::Derived,
        entrants: Sides<&'a Self::Prepared>,
    ) -> Result<Self::Pairing<'a>> {
        Ok(Self::pairing(derived, entrants))
    }

    /// Computes what all fights between these two share. It is called once for each pairing.
    fn pairing<'a>(
        derived: &'a Self::Derived,
        entrants: Sides<&'a Self::Prepared>,
    ) -> Self::Pairing<'a>;

    /// Plays one fight to its end, and reports its events to `log`.
    fn play(
        pairing: &Self::Pairing<'_>,
        run_seed: RunSeed,
        log: &mut impl Log<Self::Event>,
    ) -> Outcome;

    /// Like [`Self::play`], for a ruleset whose fights can fail, as when a formula gives no number.
    #[doc(hidden)]
    #[inline]
    fn try_play(
        pairing: &Self::Pairing<'_>,
        run_seed: RunSeed,
        log: &mut impl Log<Self::Event>,
    ) -> Result<Outcome> {
        Ok(Self::play(pairing, run_seed, log))
    }

    /// Whether swapping the sides of this entrant and its foe swaps the result of every run, and not only
    /// the odds. If that holds for all entrants, a matrix plays each pairing in one order.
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
