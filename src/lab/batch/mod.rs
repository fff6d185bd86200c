//! How a batch of fights is played: how many, on which dice, across the threads, and watched.

pub mod threads;

use std::{
    ops::{AddAssign, Range},
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use self::threads::{share_pairs, share_runs};
use crate::text::{Error, Result, bail};

/// The runs played before the margin is first looked at. An interval from fewer is too rough to stop on.
const FIRST_LOOK: u64 = 32;
/// A thread plays a chunk of runs at a time, and only then updates the progress and sees a cancellation.
/// Fights differ a thousandfold in cost, so the first few are timed to fit a chunk into this time.
const CHUNK_TIME: Duration = Duration::from_millis(50);
const TIMED_RUNS: u64 = 16;
const LONGEST_CHUNK: u64 = 2048;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// This many runs of each pairing.
    Runs(u64),
    /// Play until the 95% interval's margin is at most this, such as 0.01 for ±1 point.
    Error(f64),
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub seed: u64,
    /// How much to play. `None` lets the tool use its default.
    pub effort: Option<Effort>,
    pub progress: &'a Progress,
}

/// Counts duels for whoever is watching from another thread, and lets them cancel.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    is_cancelled: AtomicBool,
    /// The runs per pairing that the tool last chose by default.
    usual_runs: AtomicU64,
    /// Work that would play more duels than this is refused.
    limit: Option<u64>,
}

impl Progress {
    pub fn within(limit: Option<u64>) -> Self {
        Self {
            limit,
            ..Self::default()
        }
    }

    /// Duels played, and duels expected in all. The second can grow.
    pub fn read(&self) -> (u64, u64) {
        let done = self.done.load(Relaxed);
        (done, self.total.load(Relaxed).max(done))
    }

    /// The runs of a pairing that the tool chose, or 0 if it has not had to choose.
    pub fn usual_runs(&self) -> u64 {
        self.usual_runs.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Says that at least this many more duels are to come.
    pub fn expect(&self, duels: u64) {
        self.total
            .fetch_max(self.done.load(Relaxed).saturating_add(duels), Relaxed);
    }

    #[inline]
    pub fn check_not_cancelled(&self) -> Result<()> {
        match self.is_cancelled.load(Relaxed) {
            true => Err(Error::cancelled()),
            false => Ok(()),
        }
    }

    pub fn advance(&self, duels: u64) -> Result<()> {
        self.done.fetch_add(duels, Relaxed);
        self.check_not_cancelled()?;
        match self.limit {
            Some(limit) if self.read().1 > limit => {
                bail!("lab-over-limit", duels = self.read().1.to_string(), limit)
            }
            _ => Ok(()),
        }
    }
}

impl Effort {
    /// The runs to play next, after `played` have left this `margin` of error. They depend on
    /// nothing else, so the result cannot depend on the threads.
    pub fn next(self, played: u64, margin: impl FnOnce() -> f64) -> Option<Range<u64>> {
        match self {
            Self::Runs(runs) => (played < runs).then_some(played..runs),
            Self::Error(_) if played == 0 => Some(0..FIRST_LOOK),
            Self::Error(wanted) => {
                let shortfall = margin() / wanted;
                // A margin shrinks with the root of the runs. With an even count, each side wins
                // ties equally often.
                let runs = played as f64 * (1.05 * shortfall * shortfall).clamp(1.1, 4.0);
                (shortfall > 1.0).then(|| played..(runs as u64).next_multiple_of(2))
            }
        }
    }

    /// The runs that are certain to be played.
    pub fn least_runs(self) -> u64 {
        self.next(0, || 0.0).map_or(0, |runs| runs.end)
    }
}

/// What a search finds is checked on this seed, so that the dice which chose it do not also judge it.
pub fn check_seed(search_seed: u64) -> u64 {
    search_seed.wrapping_add(1)
}

impl Batch<'_> {
    /// This batch with its effort replaced by so many runs of each pairing.
    pub fn with_runs(mut self, runs: u64) -> Self {
        self.effort = Some(Effort::Runs(runs));
        self
    }

    /// This batch with its seed replaced by the [`check_seed`].
    pub fn for_check(mut self) -> Self {
        self.seed = check_seed(self.seed);
        self
    }

    pub fn effort_or(self, runs: u64) -> Effort {
        self.effort.unwrap_or_else(|| {
            self.progress.usual_runs.store(runs, Relaxed);
            Effort::Runs(runs)
        })
    }

    /// Tells the progress bar of the least that `effort` takes, over so many pairings.
    pub fn expect(self, effort: Effort, pairings: usize) {
        let duels = effort.least_runs().saturating_mul(pairings as u64);
        self.progress.expect(duels);
    }

    /// Adds each of `runs` to `sum`, sharing a long range among the threads. Fails with the error of
    /// the first run that fails.
    pub fn play<T: Default + AddAssign + Send>(
        self,
        runs: Range<u64>,
        sum: &mut T,
        play: impl Fn(u64, &mut T) -> Result<()> + Sync,
    ) -> Result<()> {
        let play_all = |runs: Range<u64>, sum: &mut T| {
            let count = runs.end - runs.start;
            runs.into_iter().try_for_each(|run| play(run, sum))?;
            self.progress.advance(count)
        };
        if runs.end - runs.start <= TIMED_RUNS {
            return play_all(runs, sum);
        }
        let (started, rest) = (Instant::now(), runs.start + TIMED_RUNS..runs.end);
        play_all(runs.start..rest.start, sum)?;
        let fitting = TIMED_RUNS as f64 * CHUNK_TIME.div_duration_f64(started.elapsed());
        let chunk = (fitting as u64).clamp(1, LONGEST_CHUNK);
        if rest.end - rest.start <= chunk {
            return play_all(rest, sum);
        }
        self.progress.expect(rest.end - rest.start);
        *sum += share_runs(rest, chunk, &play_all)?;
        Ok(())
    }

    /// Adds runs to one sum until the effort is spent.
    pub fn play_out<T: Default + AddAssign + Send>(
        self,
        effort: Effort,
        margin: impl Fn(&T) -> f64,
        play: impl Fn(u64, &mut T) -> Result<()> + Sync,
    ) -> Result<T> {
        let (mut sum, mut played) = (T::default(), 0);
        while let Some(runs) = effort.next(played, || margin(&sum)) {
            played = runs.end;
            self.play(runs, &mut sum, &play)?;
        }
        Ok(sum)
    }

    /// Adds the same runs to the sum of each of `pairs`, round after round, until the effort is
    /// spent. `margin` is the error of whatever is to be made from them all.
    pub fn play_pairs<T: Default + Send>(
        self,
        effort: Effort,
        pairs: &[[usize; 2]],
        margin: impl Fn(&[T]) -> f64,
        play: impl Fn([usize; 2], Range<u64>, &mut T) -> Result<()> + Sync,
    ) -> Result<Vec<T>> {
        let mut sums: Vec<T> = pairs.iter().map(|_| T::default()).collect();
        let mut played = 0;
        while let Some(runs) = effort.next(played, || margin(&sums)) {
            played = runs.end;
            self.expect(Effort::Runs(runs.end - runs.start), pairs.len());
            share_pairs(pairs, &mut sums, &|pair, sum| play(pair, runs.clone(), sum))?;
        }
        Ok(sums)
    }
}
