//! Everyone against everyone.

use std::{iter::zip, ops::Range};

use itertools::{chain, iproduct};
use serde::{Serialize, Serializer, ser::SerializeStruct};
use serde_json::json;

use super::{
    Batch, Effort, Entry, PlayedUnder, Report, Roster, Tally,
    estimate::Mean,
    order::order_by,
    pairings::Pairings,
    report::{Headed, HeatPlot, Plot},
    tally::{Flip, Once},
    threads::{share_groups, share_pairs},
    timeouts,
};
use crate::{
    data::files::csv::Dialect,
    sim::Scoring,
    text::{Message, Result, t},
};

pub const DEFAULT_RUNS: u64 = 100;

#[derive(Clone)]
pub struct Matrix {
    pub entries: Vec<Entry>,
    pub seed: u64,
    pub scoring: Scoring,

    pub is_symmetric: bool,
    is_lopsided: bool,
    pairings: Pairings,
    pub cells: Cells,
}

/// The results of a matrix's pairings, in the order of [`Roster::pairs`].
#[derive(Clone, Debug, PartialEq)]
pub enum Cells {
    Sampled(Vec<Tally>),
    /// One fight per pairing, where there are no dice. An unplayed pairing is `Once::default()`.
    Exact(Vec<Once>),
}

type NextRuns<'a> = &'a (dyn Fn(usize, &Tally) -> Option<Range<u64>> + Sync);

/// Serialises one row, or all rows, as they are worked out, so that a large matrix is never held twice.
struct Rows<'a>(&'a Matrix, Option<usize>);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self(matrix, Some(row)) => serializer.collect_seq(matrix.row(row)),
            Self(matrix, None) => {
                serializer.collect_seq((0..matrix.entries.len()).map(|row| Self(matrix, Some(row))))
            }
        }
    }
}

impl Matrix {
    /// An empty matrix for `roster`, with no fight played yet.
    pub fn new(roster: &Roster, seed: u64) -> Self {
        let cells = if roster.has_dice {
            Cells::Sampled(vec![Tally::default(); roster.pairs().len()])
        } else {
            Cells::Exact(vec![Once::default(); roster.pairs().len()])
        };
        Self {
            entries: roster.entries.clone(),
            seed,
            scoring: roster.scoring(),
            is_symmetric: roster.is_symmetric,
            is_lopsided: roster.is_lopsided,
            pairings: roster.pairings,
            cells,
        }
    }

    /// Plays every pairing. Under [`Effort::Error`] each cell stops by itself, as `fight --error` does.
    pub fn play(roster: &Roster, batch: Batch) -> Result<Self> {
        let mut matrix = Self::new(roster, batch.seed);
        matrix.play_until(roster, batch, batch.effort_or(DEFAULT_RUNS))?;
        Ok(matrix)
    }

    /// Plays on from where each cell stands, until it meets `effort`.
    pub fn play_until(&mut self, roster: &Roster, batch: Batch, effort: Effort) -> Result<()> {
        let next = |_, tally: &Tally| effort.next(tally.runs, || tally.odds().margin());
        while self.play_round(roster, batch, &next)? {}
        Ok(())
    }

    /// Adds to each cell the runs that `next` gives for its place among the pairs, and says whether
    /// there were any.
    pub fn play_round(&mut self, roster: &Roster, batch: Batch, next: NextRuns) -> Result<bool> {
        let pairs = roster.pairs();
        let tallies = match &mut self.cells {
            Cells::Sampled(tallies) => tallies,
            Cells::Exact(cells) => return play_once(roster, &pairs, batch, cells).map(|()| false),
        };
        let cells = tallies.iter().enumerate();
        let rounds = cells.filter_map(|(place, tally)| next(place, tally));
        let duels = rounds.fold(0_u64, |sum, runs| sum.saturating_add(runs.end - runs.start));
        if duels > 0 {
            batch.progress.expect(duels);
            share_pairs(&pairs, tallies, &|pair, tally| {
                let place = roster.pairings.place_of(pair, roster.entries.len());
                next(place, tally).map_or(Ok(()), |runs| roster.tally(pair, batch, runs, tally))
            })?;
        }
        Ok(duels > 0)
    }

    /// Gives the same result as [`Self::play_until`], and shows rough matrices on the way.
    pub fn play_in_rounds(
        &mut self,
        roster: &Roster,
        batch: Batch,
        mut show: impl FnMut(&Self),
    ) -> Result<()> {
        let effort = roster.once_if_exact(batch).effort_or(DEFAULT_RUNS);
        batch.expect(effort, roster.pairs().len());
        let rounds = std::iter::successors(Some(2_u64), |runs| runs.checked_mul(3));
        let least = effort.least_runs();
        for runs in rounds.take_while(|&runs| runs < least).chain([least]) {
            self.play_until(roster, batch, Effort::Runs(runs))?;
            if Effort::Runs(runs) != effort {
                show(self);
            }
        }
        self.play_until(roster, batch, effort)
    }

    /// Takes over from `old` each cell whose two entrants have `places` there, and gives the share
    /// of cells that it took. Both must have been played under the same constants and seed.
    pub fn keep_cells_of(
        &mut self,
        old: &Self,
        pairs: &[[usize; 2]],
        places: &[Option<usize>],
    ) -> f64 {
        let mut kept = 0;
        for (place, &[a, b]) in pairs.iter().enumerate() {
            let Some((a, b)) = places[a]
                .zip(places[b])
                .filter(|&(a, b)| old.pairings.has([a, b]))
            else {
                continue;
            };
            let from = old.pairings.place_of([a, b], old.entries.len());
            match (&mut self.cells, &old.cells) {
                (Cells::Sampled(own), Cells::Sampled(old)) => own[place] = old[from],
                (Cells::Exact(own), Cells::Exact(old)) => own[place] = old[from],
                _ => continue,
            }
            kept += 1;
        }
        f64::from(kept) / pairs.len() as f64
    }

    #[inline]
    fn tally(&self, pair: [usize; 2]) -> Tally {
        let place = self.pairings.place_of(pair, self.entries.len());
        match &self.cells {
            Cells::Sampled(tallies) => tallies[place],
            Cells::Exact(cells) => cells[place].tally(),
        }
    }

    /// What `fight` gives with the row on side A and the column on side B. Where the sides are alike, an
    /// entrant does not play itself.
    #[inline]
    pub fn cell(&self, row: usize, column: usize) -> Option<Tally> {
        match self.pairings.has([row, column]) {
            true => Some(self.tally([row, column])),
            false => (row != column).then(|| self.tally([column, row]).flipped()),
        }
    }

    /// The runs that count for `me` against `foe` in a ranking. Where the sides are alike they are those
    /// above the diagonal, so that one entrant's win is the other's loss. On lopsided ground both cells count.
    #[inline]
    pub fn ranked_runs(&self, me: usize, foe: usize) -> impl Iterator<Item = Tally> {
        let as_a = !self.is_symmetric || me < foe || (self.is_lopsided && me != foe);
        let as_b = self.is_symmetric && (me > foe || (self.is_lopsided && me != foe));
        let as_a = as_a.then(|| self.tally([me, foe]));
        as_a.into_iter()
            .chain(as_b.then(|| self.tally([foe, me]).flipped()))
    }

    /// The mean score of the [`Self::ranked_runs`]. An entrant that does not play itself has exactly a half.
    pub fn ranked_score(&self, me: usize, foe: usize) -> Mean {
        let score: Mean = self.ranked_runs(me, foe).map(|tally| tally.score()).sum();
        if score.is_empty() {
            Mean::exact(0.5)
        } else {
            score
        }
    }

    pub fn win_rate(&self, row: usize, column: usize) -> f64 {
        self.cell(row, column).map_or(0.5, |tally| tally.win_rate())
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = f64> {
        (0..self.entries.len()).map(move |column| self.win_rate(row, column))
    }

    /// Each entrant's mean score.
    pub fn means(&self) -> Vec<Mean> {
        self.means_of(Tally::score)
    }

    /// The share of each entrant's fights that ran out of time.
    pub fn timeout_rates(&self) -> Vec<f64> {
        Vec::from_iter(self.means_of(Tally::timeouts).into_iter().map(Mean::value))
    }

    fn means_of(&self, figure: fn(&Tally) -> Mean) -> Vec<Mean> {
        let mut means = vec![Mean::default(); self.entries.len()];
        self.cells()
            .for_each(|(row, _, tally)| means[row] += figure(&tally));
        means
    }

    /// All the [runs that count in a ranking](Self::ranked_runs), as (for whom, against whom, tally).
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, Tally)> {
        let size = self.entries.len();
        let runs = |(me, foe)| self.ranked_runs(me, foe).map(move |tally| (me, foe, tally));
        iproduct!(0..size, 0..size).flat_map(runs)
    }

    /// Whether no dice are thrown.
    pub fn is_exact(&self) -> bool {
        matches!(self.cells, Cells::Exact(_))
    }

    pub fn duels(&self) -> u64 {
        match &self.cells {
            Cells::Sampled(tallies) => tallies.iter().map(|tally| tally.runs).sum(),
            Cells::Exact(cells) => cells.len() as u64,
        }
    }

    /// The mean number of runs per pairing.
    pub fn runs(&self) -> u64 {
        match &self.cells {
            Cells::Sampled(tallies) => self.duels() / tallies.len() as u64,
            Cells::Exact(_) => 1,
        }
    }

    /// The entrants from the highest mean win rate down.
    pub fn strongest_first(&self) -> Vec<usize> {
        order_by(self.entries.len(), &|row| -self.row(row).sum::<f64>())
    }
}

fn play_once(
    roster: &Roster,
    pairs: &[[usize; 2]],
    batch: Batch,
    cells: &mut [Once],
) -> Result<()> {
    batch.progress.expect(pairs.len() as u64);
    share_groups(pairs, cells, |pairs, cells| {
        for (cell, &pair) in zip(cells, pairs).filter(|(cell, _)| **cell == Once::default()) {
            *cell = Once::new(roster.duels(pair, batch.seed)?.play(0)?);
        }
        batch.progress.advance(pairs.len() as u64)
    })
}

impl Serialize for Matrix {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let each = |field: fn(&Entry) -> &String| Vec::from_iter(self.entries.iter().map(field));
        let mut record = serializer.serialize_struct("Matrix", 7)?;
        record.serialize_field("seed", &self.seed)?;
        record.serialize_field("duels", &self.duels())?;
        record.serialize_field("names", &each(|entry| &entry.name))?;
        record.serialize_field("fighters", &each(|entry| &entry.fighter))?;
        if !self.scoring.is_win_rate() {
            record.serialize_field("score", &self.scoring)?;
        }
        record.serialize_field("win_rate", &Rows(self, None))?;
        record.end()
    }
}

impl Report for Matrix {
    fn timeouts(&self) -> Option<Message> {
        let size = self.entries.len();
        let pairs = iproduct!(0..size, 0..size);
        let rates = pairs.filter_map(|(a, b)| Some(([a, b], self.cell(a, b)?.timeouts().value())));
        timeouts::of_many(rates, |pair| {
            let [a, b] = pair.map(|place| &self.entries[place].label);
            t!("lab-against", a, b)
        })
    }

    fn json(&self, under: &PlayedUnder) -> impl Serialize {
        Headed::new(self, self.timeouts(), under)
    }

    fn csv(&self) -> String {
        let labels = || self.entries.iter().map(|entry| json!(entry.label));
        let header = chain([json!("name")], labels()).collect();
        let line = |(row, label)| chain([label], self.row(row).map(Into::into)).collect();
        Dialect::Commas.write(chain([header], labels().enumerate().map(line)))
    }

    fn plot(&self) -> Plot {
        let order = self.strongest_first();
        let label = |&place: &usize| self.entries[place].label.clone();
        let rate = |(&row, &column)| self.win_rate(row, column) as f32;
        Plot::Heat(HeatPlot {
            key: t!("plot-matrix-key", score = self.scoring.key()),
            labels: order.iter().map(label).collect(),
            shades: iproduct!(&order, &order).map(rate).collect(),
            figures: Vec::new(),
        })
    }
}
