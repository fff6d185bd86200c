//! The odds of one pairing.

use rayon::prelude::*;

use super::Tally;
use crate::battle::{Entrant, Ruleset, Seed, Sides, Silence};

/// Plays runs `0..runs` of the batch `seed`, on every thread.
pub fn odds<R: Ruleset>(
    entrants: Sides<&R::Entrant>,
    tuning: &R::Tuning,
    seed: u64,
    runs: u64,
) -> Tally {
    let stage = R::stage(tuning);
    let (pairing, ids) = (R::pairing(&stage, entrants), entrants.map(Entrant::id));
    let play = |run| {
        let outcome = R::play(
            &stage,
            &pairing,
            Seed {
                seed,
                run: Some(run),
            }
            .draw(ids),
            &mut Silence,
        );
        Tally::of(R::score(&outcome), &outcome)
    };
    (0..runs)
        .into_par_iter()
        .map(play)
        .reduce(Tally::default, |a, b| a + b)
}
