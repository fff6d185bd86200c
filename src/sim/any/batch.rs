//! Any ruleset's plain loop: a roster that is ready to be paired, and a pairing that is ready to be played.
//!
//! One virtual call plays a whole fight, so the loop inside it is compiled for its own game.

use std::{any::Any, collections::BTreeSet, marker::PhantomData, sync::Arc};

use super::{AnyEntrant, AnyTuning};
use crate::{
    sim::{
        BatchLoop, Log, Millis, Outcome, RunSeed, Score, Side, Sides, Silence,
        measure::{self, MakeTracker, Measured, Reader, Tracker},
    },
    text::Result,
};

/// Calls the [`BatchLoop`] of `R`. Measuring and auditing are function pointers, because they also need
/// [`Measured`], which another crate's ruleset does not implement.
pub(super) struct MeasuredAdapter<R: BatchLoop> {
    measure: fn(&R::Pairing<'_>, RunSeed, Reader) -> Result<()>,
    audit: fn(&R::Pairing<'_>, RunSeed, &mut Sightings) -> Result<Outcome>,
    tracker: Option<MakeTracker<R>>,
}

impl<R: Measured> MeasuredAdapter<R> {
    pub(super) const MEASURED: Self = Self {
        measure: measure::play::<R>,
        tracker: R::TRACKER,
        audit: |pairing, run_seed, seen| {
            R::try_play(pairing, run_seed, &mut Onlooker::<R>(seen, PhantomData))
        },
    };
}

impl<R: BatchLoop> MeasuredAdapter<R> {
    pub(super) const UNMEASURED: Self = Self {
        measure: |_, _, _| Ok(()),
        tracker: None,
        audit: |pairing, run_seed, _| R::try_play(pairing, run_seed, &mut Silence),
    };
}

/// The object-safe form of [`BatchLoop`] and [`Scored`](crate::sim::Scored), which document its methods.
pub trait DynBatchLoop: Sync {
    fn prepare(
        &'static self,
        entrants: &[AnyEntrant],
        tuning: &AnyTuning,
    ) -> Box<dyn PreparedRoster>;
    fn score(&self, outcome: &Outcome) -> Score;
    fn is_symmetric(&self, tuning: &AnyTuning) -> bool;
    fn has_dice(&self, tuning: &AnyTuning) -> bool;
    fn last_turn(&self, tuning: &AnyTuning) -> Millis;
}

impl<R: BatchLoop> DynBatchLoop for MeasuredAdapter<R> {
    fn prepare(
        &'static self,
        entrants: &[AnyEntrant],
        tuning: &AnyTuning,
    ) -> Box<dyn PreparedRoster> {
        Prepared::boxed(self, R::derive(tuning.typed()).into(), entrants)
    }

    fn score(&self, outcome: &Outcome) -> Score {
        R::score(outcome)
    }

    fn is_symmetric(&self, tuning: &AnyTuning) -> bool {
        R::is_symmetric(tuning.typed())
    }

    fn has_dice(&self, tuning: &AnyTuning) -> bool {
        R::has_dice(tuning.typed())
    }

    fn last_turn(&self, tuning: &AnyTuning) -> Millis {
        R::last_turn(tuning.typed())
    }
}

/// Entrants that [`BatchLoop::prepare`] has readied under one set of constants. Each is known by its
/// index in the list that was prepared.
pub trait PreparedRoster: Any + Send + Sync {
    /// Prepares a pairing. Fails if a formula cannot be evaluated for these two.
    fn pairing(&self, places: Sides<usize>) -> Result<Box<dyn DynPairing + '_>>;
    /// Prepares other entrants under the same constants. They share what has been worked out about the ground.
    fn prepare_others(&self, entrants: &[AnyEntrant]) -> Box<dyn PreparedRoster>;

    /// Prepares a pairing for a heat map. Panics if the ruleset has no [`Measured::TRACKER`].
    fn tracker(&self, places: Sides<usize>) -> Result<Box<dyn Tracker + '_>>;

    /// Whether swapping the sides of any two entrants swaps the result of every run.
    fn mirrors_exactly(&self) -> bool;
    /// The names of the moves that an entrant can pick, in the order of [`Sightings::picks`].
    fn moves(&self, place: usize) -> Vec<&str>;
}

impl dyn PreparedRoster {
    /// The entrants as the ruleset `R` has prepared them. Panics if they are another ruleset's.
    pub fn typed<R: BatchLoop>(&self) -> &[R::Prepared] {
        let own = (self as &dyn Any).downcast_ref::<Prepared<R>>();
        &own.expect("a roster of this ruleset").entrants
    }
}

struct Prepared<R: BatchLoop> {
    adapter: &'static MeasuredAdapter<R>,
    derived: Arc<R::Derived>,
    entrants: Vec<R::Prepared>,
}

impl<R: BatchLoop> Prepared<R> {
    fn boxed(
        adapter: &'static MeasuredAdapter<R>,
        derived: Arc<R::Derived>,
        entrants: &[AnyEntrant],
    ) -> Box<dyn PreparedRoster> {
        let entrants = entrants
            .iter()
            .map(|entrant| R::prepare(&derived, entrant.typed()))
            .collect();
        Box::new(Self {
            adapter,
            derived,
            entrants,
        })
    }
}

impl<R: BatchLoop> PreparedRoster for Prepared<R> {
    fn prepare_others(&self, entrants: &[AnyEntrant]) -> Box<dyn PreparedRoster> {
        Self::boxed(self.adapter, self.derived.clone(), entrants)
    }

    fn pairing(&self, places: Sides<usize>) -> Result<Box<dyn DynPairing + '_>> {
        let pairing = R::checked_pairing(&self.derived, places.map(|place| &self.entrants[place]))?;
        Ok(Box::new(Paired {
            adapter: self.adapter,
            pairing,
        }))
    }

    fn tracker(&self, places: Sides<usize>) -> Result<Box<dyn Tracker + '_>> {
        let make = self.adapter.tracker.expect("a ruleset that has a heat map");
        make(&self.derived, places.map(|place| &self.entrants[place]))
    }

    fn mirrors_exactly(&self) -> bool {
        self.entrants
            .iter()
            .all(|one| R::mirrors_exactly(&self.derived, one))
    }

    fn moves(&self, place: usize) -> Vec<&str> {
        R::moves(&self.entrants[place])
    }
}

/// Two entrants, ready to fight any number of times. A fight fails if its rules cannot play it to the end.
pub trait DynPairing: Send + Sync {
    /// Plays one fight, and keeps no log.
    fn play(&self, run_seed: RunSeed) -> Result<(Score, Outcome)>;
    /// Plays one fight, and hands its hits and its measures to `see`.
    fn measure(&self, run_seed: RunSeed, see: Reader) -> Result<()>;
    /// Plays one fight, and adds to what an audit has `seen`.
    fn audit(&self, run_seed: RunSeed, seen: &mut Sightings) -> Result<(Score, Outcome)>;
}

struct Paired<'a, R: BatchLoop> {
    adapter: &'static MeasuredAdapter<R>,
    pairing: R::Pairing<'a>,
}

impl<R: BatchLoop> DynPairing for Paired<'_, R> {
    fn play(&self, run_seed: RunSeed) -> Result<(Score, Outcome)> {
        let outcome = R::try_play(&self.pairing, run_seed, &mut Silence)?;
        Ok((R::score(&outcome), outcome))
    }

    fn measure(&self, run_seed: RunSeed, see: Reader) -> Result<()> {
        (self.adapter.measure)(&self.pairing, run_seed, see)
    }

    fn audit(&self, run_seed: RunSeed, seen: &mut Sightings) -> Result<(Score, Outcome)> {
        let outcome = (self.adapter.audit)(&self.pairing, run_seed, seen)?;
        Ok((R::score(&outcome), outcome))
    }
}

/// What an audit has seen each side do, in any run of a pairing.
#[derive(Default)]
pub struct Sightings {
    /// A bit for each move that was picked, by its index in [`BatchLoop::moves`].
    pub picks: Sides<u64>,
    /// The moves that either side used, in a game that reports them by name.
    pub used: BTreeSet<Arc<str>>,
    pub has_hurt: Sides<bool>,
}

/// A log that keeps nothing, and only adds to [`Sightings`].
struct Onlooker<'a, R>(&'a mut Sightings, PhantomData<R>);

impl<R: Measured> Log<R::Event> for Onlooker<'_, R> {
    const KEEPS_EVENTS: bool = false;
    const KEEPS_REASONS: bool = false;
    const KEEPS_USES: bool = true;

    fn record(&mut self, _: Millis, side: Side, event: impl FnOnce() -> R::Event) {
        // Once both have done harm, no more events need to be built.
        if self.0.has_hurt != [true; 2]
            && let Some(dealer) = R::harm_by(&event(), side)
        {
            self.0.has_hurt[dealer] = true;
        }
    }

    fn used(&mut self, name: &Arc<str>) {
        self.0.used.insert(name.clone());
    }

    fn picked(&mut self, side: Side, place: usize) {
        self.0.picks[side] |= 1 << place.min(63);
    }
}
