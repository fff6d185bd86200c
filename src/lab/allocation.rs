//! Mean win rates to a given precision, with the runs given to the pairings that are in doubt.
//!
//! A short pilot judges each pairing. Its runs are then thrown away: if a pairing's own results
//! decided how often it is played, a lucky start would be kept and an unlucky one diluted, and the
//! means would lean outward.

use itertools::izip;
use libm::{erfc, sqrt};

use super::{Batch, Roster, Tally, estimate::Z95, matrix::Matrix, threads};
use crate::{
    sim::{Outcome, Score, Scoring, Side},
    text::Result,
};

/// The pilot's runs are numbered from here, which no batch reaches.
const FIRST_PILOT_RUN: u64 = 1 << 62;
/// The variance of a fight's score in a usual roster. It only sizes the pilot.
const USUAL_VARIANCE: f64 = 0.1;
/// The pilot's runs, as a share of the runs that an equal allocation would need.
const PILOT_SHARE: f64 = 0.04;
/// How much the lead in HP usually varies between runs. It steadies a pilot of very few.
const USUAL_LEAD_SPREAD: f64 = 0.25;
/// The weight of [`USUAL_LEAD_SPREAD`], as a number of pilot runs.
const USUAL_LEAD_RUNS: f64 = 6.0;
/// With this many runs, a pilot's winners count for as much as its leads.
const LEAD_TRUST_RUNS: f64 = 24.0;
/// The cost of setting up a fight, in seconds of fight time that take as long to play.
const START_UP_SECONDS: f64 = 2.0;
/// The least standard deviation that a pairing's score is assumed to have.
const LEAST_DOUBT: f64 = 0.04;
/// The fewest runs in all for each entrant. An interval from fewer is too rough to stop on.
const LEAST_ENTRANT_RUNS: usize = 32;
/// The first round aims at this many times the variance, since the pilot may be too gloomy.
const FIRST_SLACK: f64 = 1.25;
/// Later rounds aim at this share of the wanted variance, so that few rounds are needed.
const LATER_SLACK: f64 = 0.99;

/// Plays a matrix until every entrant's mean win rate has a 95% margin of at most `margin`.
pub fn play(roster: &Roster, batch: Batch, margin: f64) -> Result<Matrix> {
    let (pairs, size) = (roster.pairs(), roster.entries.len());
    let foes = roster.pairings_of_each();
    let variance = (margin / Z95).powi(2);
    let equal_runs = USUAL_VARIANCE / variance / foes as f64;
    let pilot_runs = ((PILOT_SHARE * equal_runs) as u64)
        .clamp(2, 1000)
        .next_multiple_of(2);
    batch
        .progress
        .expect((0.4 * equal_runs * pairs.len() as f64) as u64);

    let pilots = threads::try_map(pairs.len(), |place| {
        let duels = roster.duels(pairs[place], batch.seed)?;
        let fights = (0..pilot_runs).map(|run| duels.play(FIRST_PILOT_RUN + run));
        let pilot =
            itertools::process_results(fights, |fights| Pilot::of(fights, roster.scoring()))?;
        batch.progress.advance(pilot_runs).map(|()| pilot)
    })?;
    let least = LEAST_ENTRANT_RUNS.div_ceil(foes).next_multiple_of(2) as u64;
    let mut plan = Allocation {
        runs: vec![least; pairs.len()],
        pairs,
        pilots,
        demands: vec![1.0; size],
        is_symmetric: roster.is_symmetric,
    };

    // The sum of a row's variances that gives its mean the variance that is wanted.
    let mut allowed = vec![FIRST_SLACK * variance * (foes * foes) as f64; size];
    let (mut matrix, mut slack) = (Matrix::new(roster, batch.seed), LATER_SLACK);
    loop {
        plan.raise_to(&allowed);
        let next = |place: usize, tally: &Tally| {
            Some(tally.runs..plan.runs[place]).filter(|runs| !runs.is_empty())
        };
        // A small shortfall may round to no run at all, and then more is asked.
        let has_played = matrix.play_round(roster, batch, &next)?;
        slack = if has_played { LATER_SLACK } else { 0.9 * slack };
        let margins = Vec::from_iter(matrix.means().iter().map(|mean| mean.rate().margin()));
        if margins.iter().all(|&own| own <= margin) {
            return Ok(matrix);
        }
        // Correct the pilot's predicted variances by the margins that were measured.
        let foretold = plan.variances(|place| plan.runs[place] as f64);
        for (allowed, foretold, own) in izip!(&mut allowed, foretold, margins) {
            let slack = if own > margin { slack } else { LATER_SLACK };
            *allowed = foretold * (margin / own).powi(2).max(0.25) * slack;
        }
    }
}

/// What a few trial fights suggest about a pairing's variance and cost.
struct Pilot {
    /// The estimated variance of one fight's score.
    variance: f64,
    /// The pairing's claim to runs: the standard deviation of a fight's score over the square root of
    /// the fight's length, since a long fight takes longer to play.
    claim: f64,
}

impl Pilot {
    /// Summarises the pilot's fights. The winners of so few say little, so it also estimates how likely
    /// the lead in HP is to fall the other way.
    fn of(fights: impl Iterator<Item = (Score, Outcome)>, scoring: Scoring) -> Self {
        let (mut runs, mut scores, mut leads, mut seconds) = (0.0, [0.0; 2], [0.0; 2], 0.0);
        for (score, outcome) in fights {
            let (score, lead) = (score.share(), outcome.margin(Side::A));
            (runs, seconds) = (runs + 1.0, seconds + outcome.duration.seconds());
            scores = [scores[0] + score, scores[1] + score * score];
            leads = [leads[0] + lead, leads[1] + lead * lead];
        }
        let scatter = |[sum, squares]: [f64; 2]| (squares - sum * sum / runs).max(0.0);
        let lead_variance = (scatter(leads) + USUAL_LEAD_RUNS * USUAL_LEAD_SPREAD.powi(2))
            / (runs - 1.0 + USUAL_LEAD_RUNS);
        let upsets =
            erfc((leads[0] / runs).abs() / sqrt(2.0 * lead_variance * (1.0 + 1.0 / runs))) / 2.0;
        let trust = if scoring.is_win_rate() {
            LEAD_TRUST_RUNS / (LEAD_TRUST_RUNS + runs)
        } else {
            0.0
        };
        let variance = trust * upsets * (1.0 - upsets)
            + (1.0 - trust) * scatter(scores) / runs
            + LEAST_DOUBT.powi(2);
        Self {
            variance,
            claim: sqrt(variance / (seconds / runs + START_UP_SECONDS)),
        }
    }
}

/// How many runs each pairing gets. The cheapest that keep every row's variance within a bound are
/// in proportion to the pairing's claim, and to the root of its two entrants' demands: this is
/// Neyman's allocation, with a Lagrange multiplier for each row.
struct Allocation {
    pairs: Vec<[usize; 2]>,
    pilots: Vec<Pilot>,
    runs: Vec<u64>,
    demands: Vec<f64>,
    is_symmetric: bool,
}

impl Allocation {
    /// Adds runs until no row's predicted variance is above its entry in `allowed`.
    fn raise_to(&mut self, allowed: &[f64]) {
        const PASSES: usize = 14;
        for _ in 0..PASSES {
            let variances = self.variances(|place| self.wanted(place));
            for (demand, variance, allowed) in izip!(&mut self.demands, variances, allowed) {
                *demand = (*demand * (variance / allowed).powi(2)).max(1.0);
            }
        }
        for place in 0..self.runs.len() {
            // With an even count, each side wins ties equally often.
            self.runs[place] = 2 * (self.wanted(place) / 2.0).round() as u64;
        }
    }

    fn wanted(&self, place: usize) -> f64 {
        let [a, b] = self.pairs[place].map(|entrant| self.demands[entrant]);
        let demand = if self.is_symmetric { a + b } else { a };
        (self.pilots[place].claim * sqrt(demand)).max(self.runs[place] as f64)
    }

    /// For each entrant, the sum of the variances of its pairings' means.
    fn variances(&self, runs: impl Fn(usize) -> f64) -> Vec<f64> {
        let mut variances = vec![0.0; self.demands.len()];
        for (place, &[a, b]) in self.pairs.iter().enumerate() {
            let variance = self.pilots[place].variance / runs(place);
            variances[a] += variance;
            variances[b] += if self.is_symmetric { variance } else { 0.0 };
        }
        variances
    }
}
