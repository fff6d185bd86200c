//! The rounds of a patch's search: rough ones in which everyone moves, and then full ones in which
//! only the stragglers do.

use super::{Band, climber::Climber};
use crate::{
    lab::{Batch, Effort, Roster, estimate::Mean, tournament::Tournament},
    sim::prelude::*,
};

/// A full round has this many times the runs of each rough one.
const ROUGH_ROUNDS: [u64; 12] = [16, 16, 16, 16, 8, 8, 8, 4, 4, 4, 2, 2];
const MOST_FULL_ROUNDS: usize = 12;
/// The full rounds replay only the rows that have changed, and stop after this many whole matrices.
const MOST_FULL_MATRICES: f64 = 1.8;
/// Or after this many duels, if that is more. In a small roster each row is much of the matrix.
const STRAGGLERS_DUELS: u64 = 2_500_000;
/// Creatures aim this many deviations of their win rate inside the band, so that the check on
/// other dice finds them there too.
const MARGIN: f64 = 4.4;
/// In a full round, only those within this share of that margin move again.
const STRAGGLERS_MARGIN: f64 = 0.8;
/// With no dice, the others' moves still jostle a win rate.
const LEAST_MARGIN: f64 = 0.003;

pub struct Search<'a, R: FullRuleset> {
    pub roster: &'a Roster<R>,
    pub tuning: &'a R::Tuning,
    pub climbers: Vec<Climber>,
    pub band: Band,
    pub batch: Batch<'a>,
    /// Of each pairing, in a full round.
    pub runs: u64,
}

/// Sees the climbers of a round, and the win rates of the first round and of that one.
pub type Show<'a> = &'a mut dyn FnMut(&[Climber], [&[Mean]; 2]);

impl<R: FullRuleset> Search<'_, R> {
    /// About how many whole matrices of duels it takes.
    pub const MATRICES: usize = 5;

    /// Leaves each climber on its rung of the best round.
    pub fn run(&mut self, show: Show) -> Result<()> {
        let mut first = None;
        for parts in ROUGH_ROUNDS {
            let runs = (self.runs / parts)
                .max(2)
                .next_multiple_of(2)
                .min(self.runs);
            let rates = self.play(runs, None)?.matrix.means();
            let first = first.get_or_insert_with(|| rates.clone());
            show(&self.climbers, [first, &rates]);
            for (place, rate) in rates.iter().enumerate() {
                let band = self.band.narrowed(self.margin(*rate, runs));
                self.climbers[place].approach(rate.value(), band);
            }
        }
        self.bring_in_stragglers(&first.unwrap_or_default(), show)
    }

    fn bring_in_stragglers(&mut self, first: &[Mean], show: Show) -> Result<()> {
        let matrix = self.runs.saturating_mul(self.roster.pairs().len() as u64);
        let last_duel = self
            .batch
            .progress
            .read()
            .0
            .saturating_add(STRAGGLERS_DUELS.max((MOST_FULL_MATRICES * matrix as f64) as u64));
        let (mut last, mut best) = (None, ((usize::MAX, 0), Vec::new()));
        for _ in 0..MOST_FULL_ROUNDS {
            let played = self.play(self.runs, last.as_ref())?;
            let rates = last.insert(played).matrix.means();
            let bands = Vec::from_iter(rates.iter().map(|rate| {
                self.band
                    .narrowed(STRAGGLERS_MARGIN * self.margin(*rate, self.runs))
            }));
            let outside = rates
                .iter()
                .filter(|rate| !self.band.holds(rate.value()))
                .count();
            let at_risk = rates
                .iter()
                .zip(&bands)
                .filter(|(rate, band)| !band.holds(rate.value()))
                .count();
            if (outside, at_risk) <= best.0 {
                best = (
                    (outside, at_risk),
                    self.climbers.iter().map(|one| one.place).collect(),
                );
                show(&self.climbers, [first, &rates]);
            }
            let mut has_moved = false;
            for (place, climber) in self.climbers.iter_mut().enumerate() {
                let was = climber.place;
                climber
                    .give_up_if_hopeless([first[place].value(), rates[place].value()], self.band);
                climber.step_in(rates[place].value(), bands[place]);
                has_moved |= climber.place != was;
            }
            if !has_moved || self.batch.progress.read().0 > last_duel {
                break;
            }
        }
        for (climber, place) in self.climbers.iter_mut().zip(best.1) {
            climber.place = if climber.is_hopeless {
                climber.ladder.home
            } else {
                place
            };
        }
        Ok(())
    }

    /// For a win rate that was measured with `runs` of each pairing.
    fn margin(&self, rate: Mean, runs: u64) -> f64 {
        (MARGIN * libm::sqrt(rate.variance() * runs as f64 / self.runs as f64)).max(LEAST_MARGIN)
    }

    fn play(&self, runs: u64, last: Option<&Tournament<R>>) -> Result<Tournament<R>> {
        let entrants = self.roster.entrants.iter().zip(&self.climbers);
        let entrants = entrants.map(|(entrant, climber)| entrant.with_base_stats(climber.stats()));
        let roster = Roster::of(
            self.roster.fighters().cloned().zip(entrants).collect(),
            self.tuning,
        );
        let batch = Batch {
            effort: Some(Effort::Runs(runs)),
            ..self.batch
        };
        Tournament::play(&roster, self.tuning, batch, last, None)
    }
}
