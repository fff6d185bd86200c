//! A matrix that is played again and again as its design is edited. A pairing's runs depend only on
//! its two entrants, the constants and the seed, so most cells outlive an edit.

use std::{collections::HashMap, sync::Arc};

use super::{
    Batch, Effort, Roster,
    matrix::{DEFAULT_RUNS, Matrix},
};
use crate::text::Result;

/// With more of the cells kept than this, the rest come too soon for a rough matrix to be of use.
const MOSTLY_KEPT: f64 = 0.9;

/// A matrix, with all that it depends on.
pub struct Tournament {
    pub matrix: Arc<Matrix>,
    roster: Roster,
    effort: Effort,
}

impl Tournament {
    /// Gives the matrix that [`Matrix::play`] would, and plays only the cells that `last` lacks.
    /// `show`, if there is one, sees rough matrices on the way.
    pub fn play(
        roster: Roster,
        batch: Batch,
        last: Option<&Self>,
        show: Option<&mut dyn FnMut(&Matrix)>,
    ) -> Result<Self> {
        let effort = batch.effort_or(DEFAULT_RUNS);
        let mut matrix = Matrix::new(&roster, batch.seed);
        let last = last.filter(|last| {
            let has_no_more_runs = match (last.effort, effort) {
                (Effort::Runs(old), Effort::Runs(new)) => old <= new,
                (old, new) => old == new,
            };
            last.roster.design.tuning == roster.design.tuning
                && last.matrix.seed == batch.seed
                && has_no_more_runs
        });
        let kept = last.map_or(0.0, |last| {
            let kept =
                matrix.keep_cells_of(&last.matrix, &roster.pairs(), &last.places_of(&roster));
            if last.effort == effort { kept } else { 0.0 }
        });
        match show.filter(|_| kept < MOSTLY_KEPT) {
            Some(show) => matrix.play_in_rounds(&roster, batch, show)?,
            None => matrix.play_until(&roster, batch, effort)?,
        }
        Ok(Self {
            matrix: matrix.into(),
            roster,
            effort,
        })
    }

    /// Where each entrant of `roster` is here, if it has not changed.
    fn places_of(&self, roster: &Roster) -> Vec<Option<usize>> {
        let fighters = self.matrix.entries.iter().map(|entry| &entry.fighter);
        let places = HashMap::<_, _>::from_iter(fighters.zip(0..));
        Vec::from_iter(roster.fighters().enumerate().map(|(new, fighter)| {
            let place = places.get(fighter).copied();
            place.filter(|&place| self.roster.has_same(place, roster, new))
        }))
    }
}
