//! Following a fight on tiles to see where everyone stands and falls, for a heat map.

use crate::{
    sim::{BatchLoop, Outcome, RunSeed, Sides, map::Battlefield},
    text::Result,
};

/// Makes the [`Tracker`] of a pairing. Fails where [`BatchLoop::checked_pairing`] does.
pub type MakeTracker<R> = for<'a> fn(
    &'a <R as BatchLoop>::Derived,
    Sides<&'a <R as BatchLoop>::Prepared>,
) -> Result<Box<dyn Tracker + 'a>>;

/// Two entrants, ready to fight any number of times and to leave their tracks on the ground.
pub trait Tracker: Sync {
    fn field(&self) -> &Battlefield;

    fn floor(&self) -> Floor;

    /// Plays one fight, and adds to the `tracks` of each tile, which are in the order of the field's layout.
    fn play(&self, run_seed: RunSeed, tracks: &mut [Sides<Track>]) -> Result<Outcome>;
}

/// What kind of ground a fight is on, which decides how a heat map of it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Floor {
    /// Its y goes down.
    Map,
    /// A small square, whose y goes up.
    Arena,
    /// Its y goes down, and it is so wide that only the part where anyone stood is drawn.
    Plain,
}

/// What one side has done on one tile. The figures are whole numbers, which sum alike in any order.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Track {
    pub stood_ms: u64,
    pub falls: u64,
}
