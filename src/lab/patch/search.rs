//! The rounds of a patch's search: rough ones in which everyone moves, and then full ones in which
//! only the stragglers do.

use std::iter::zip;

use itertools::izip;

use super::{Request, climber::Climber, trial};
use crate::{
    lab::{Batch, Roster, estimate::Mean, matrix::Matrix, tournament::Tournament},
    text::Result,
};

/// For each rough round, how many times fewer runs it has than a full round.
const ROUGH_ROUNDS: [u64; 12] = [16, 16, 16, 16, 8, 8, 8, 4, 4, 4, 2, 2];
const MOST_FULL_ROUNDS: usize = 12;
/// The full rounds replay only the rows that have changed, and stop after this many whole matrices.
const MOST_FULL_MATRICES: f64 = 1.8;
/// The full rounds may always play this many duels, since in a small roster a row is much of the matrix.
const STRAGGLERS_DUELS: u64 = 2_500_000;
/// Creatures aim this many deviations of their win rate inside the band, so that the check on
/// other dice finds them there too.
const MARGIN: f64 = 4.4;
/// In a full round, a creature moves again only if it is less than this share of [`MARGIN`] inside the band.
const STRAGGLERS_MARGIN: f64 = 0.8;
/// The least margin inside the band. Even with no dice, the others' moves jostle a win rate.
const LEAST_MARGIN: f64 = 0.003;

pub struct Search<'a> {
    pub roster: &'a Roster,
    pub climbers: Vec<Climber>,
    pub request: &'a Request,
    pub batch: Batch<'a>,
    /// The runs of each pairing in a full round.
    pub runs: u64,
}

/// A callback that is given the search after a round, with the matrices of the first round and of that one.
pub type Show<'a> = &'a mut dyn FnMut(&Search, [&Matrix; 2]);

impl Search<'_> {
    /// About how many whole matrices of duels a search takes.
    pub const MATRICES: usize = 5;

    /// Plays all the rounds, and leaves each climber on its rung of the best one.
    pub fn run(&mut self, show: Show) -> Result<()> {
        let mut first = None;
        for parts in ROUGH_ROUNDS {
            let runs = (self.runs / parts).max(2).next_multiple_of(2);
            let runs = runs.min(self.runs);
            let matrix = self.play(runs, None)?.matrix;
            let first = first.get_or_insert_with(|| matrix.clone());
            show(self, [first, &matrix]);
            let rates = matrix.means();
            for (place, rate) in rates.iter().enumerate() {
                let band = self.request.band.narrowed(self.margin(*rate, runs));
                self.climbers[place].approach(rate.value(), band);
            }
        }
        first.map_or(Ok(()), |first| self.bring_in_stragglers(&first, show))
    }

    fn bring_in_stragglers(&mut self, first_matrix: &Matrix, show: Show) -> Result<()> {
        let first = &first_matrix.means();
        let matrix = self.runs.saturating_mul(self.roster.pairs().len() as u64);
        let most_duels = STRAGGLERS_DUELS.max((MOST_FULL_MATRICES * matrix as f64) as u64);
        let last_duel = self.batch.progress.read().0.saturating_add(most_duels);
        let band = self.request.band;
        let (mut last, mut best) = (None, ((usize::MAX, 0), Vec::new()));
        for _ in 0..MOST_FULL_ROUNDS {
            let played = self.play(self.runs, last.as_ref())?;
            let played = &last.insert(played).matrix;
            let rates = played.means();
            let safe = |rate: Mean| band.narrowed(STRAGGLERS_MARGIN * self.margin(rate, self.runs));
            let bands = Vec::from_iter(rates.iter().copied().map(safe));
            let outside = rates.iter().filter(|rate| !band.holds(rate.value()));
            let at_risk = zip(&rates, &bands).filter(|(rate, safe)| !safe.holds(rate.value()));
            let misses = (outside.count(), at_risk.count());
            if misses <= best.0 {
                best = (misses, self.climbers.iter().map(|one| one.place).collect());
                show(self, [first_matrix, played]);
            }
            let mut has_moved = false;
            for (place, climber) in self.climbers.iter_mut().enumerate() {
                let (was, rate) = (climber.place, rates[place].value());
                climber.give_up_if_hopeless([first[place].value(), rate], band);
                climber.step_in(rate, bands[place]);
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
        self.take_back_what_does_not_help(first, last)
    }

    /// Gives its own stats back to each creature that is outside the band, unless its change brings it nearer.
    /// That shifts the others' win rates, so it looks again until there is no such creature.
    fn take_back_what_does_not_help(
        &mut self,
        first: &[Mean],
        mut last: Option<Tournament>,
    ) -> Result<()> {
        let band = self.request.band;
        let miss = |rate: &Mean| band.miss(rate.value());
        loop {
            let played = self.play(self.runs, last.as_ref())?;
            let rates = last.insert(played).matrix.means();
            let climbers = &self.climbers;
            let outside = Vec::from_iter((0..rates.len()).filter(|&place| {
                climbers[place].place != climbers[place].ladder.home && miss(&rates[place]) > 0.0
            }));
            let try_out = |field: &Roster, places: &[usize], stats: fn(&Climber) -> &[u32]| {
                let trials =
                    Vec::from_iter(places.iter().map(|&place| (place, stats(&climbers[place]))));
                trial::rates(field, &trials, self.runs, self.batch)
            };
            let without = try_out(&self.patched(), &outside, Climber::own_stats)?;
            let useless = zip(&outside, without)
                .filter(|&(&place, without)| miss(&rates[place]) >= miss(&without));
            let mut taken_back = Vec::from_iter(useless.map(|(&place, _)| place));

            // One that ends farther off than it began must not be harmed by its change alone either.
            let mut farther = outside;
            farther.retain(|&place| miss(&rates[place]) > miss(&first[place]));
            let alone = try_out(self.roster, &farther, Climber::stats)?;
            let before = try_out(self.roster, &farther, Climber::own_stats)?;
            for (place, alone, before) in izip!(farther, alone, before) {
                taken_back.extend((miss(&alone) > miss(&before)).then_some(place));
            }

            if taken_back.is_empty() {
                return Ok(());
            }
            for place in taken_back {
                self.climbers[place].place = self.climbers[place].ladder.home;
            }
        }
    }

    /// How far inside the band to aim, for a win rate that was measured with `runs` of each pairing.
    fn margin(&self, rate: Mean, runs: u64) -> f64 {
        (MARGIN * libm::sqrt(rate.variance() * runs as f64 / self.runs as f64)).max(LEAST_MARGIN)
    }

    /// The roster with each climber on its rung.
    fn patched(&self) -> Roster {
        let entrants = self.roster.entrants.iter().zip(&self.climbers);
        let entrants = entrants.map(|(entrant, climber)| entrant.with_base_stats(climber.stats()));
        let members = self.roster.fighters().cloned().zip(entrants);
        Roster::of(members.collect(), &self.roster.design)
    }

    fn play(&self, runs: u64, last: Option<&Tournament>) -> Result<Tournament> {
        Tournament::play(self.patched(), self.batch.with_runs(runs), last, None)
    }
}
