//! The only place where Duelyard starts threads or shares work among them.
//!
//! Work is handed to rayon as `dyn`, so that rayon's code is compiled a few times and not for each caller.

use std::{
    ops::{AddAssign, Range},
    sync::{
        OnceLock,
        mpsc::{RecvTimeoutError, Sender, channel},
    },
    thread,
    time::Duration,
};

use rayon::{ThreadPoolBuilder, prelude::*};

use crate::text::{Result, bail};

/// The most pairings or chunks that a thread takes at a time, so that none waits long at the end.
const SHARE: usize = 16;
/// The most chunks that are played again to find the first run that fails.
const MOST_SEARCHED: usize = 1 << 16;

/// How many of `count` pieces of work a thread takes at a time. Few pieces are handed out one by one.
fn share_of(count: usize) -> usize {
    (count / (SHARE * SHARE)).clamp(1, SHARE)
}

/// Sets how many threads share the work from now on. Results do not depend on it.
pub fn use_at_most(threads: usize) {
    // This fails only if work has been shared already.
    let _ = ThreadPoolBuilder::new().num_threads(threads).build_global();
}

/// Does `work` for each place from 0 up to `count`, across the threads, and gives the results in order.
pub fn map<T: Send + Sync>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    map_until(count, &work, |_| false)
}

/// Like [`map`], for work that can fail. Returns the error of the lowest index that fails.
pub fn try_map<T: Send + Sync>(
    count: usize,
    work: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    Result::from_iter(map_until(count, &work, Result::is_err))
}

/// The results in order, at least as far as the first that `is_last`.
fn map_until<T: Send + Sync>(count: usize, work: Work<T>, is_last: fn(&T) -> bool) -> Vec<T> {
    let results = Vec::from_iter((0..count).map(|_| OnceLock::new()));
    let fill = |place: usize| is_last(results[place].get_or_init(|| work(place)));
    work_until(count, &fill);
    Vec::from_iter(results.into_iter().map_while(OnceLock::into_inner))
}

fn work_until(count: usize, work: Work<bool>) {
    let places = (0..count).into_par_iter().with_max_len(share_of(count));
    places.find_first(|&place| work(place));
}

type Work<'a, T> = &'a (dyn Fn(usize) -> T + Sync);

/// Plays one thread's piece of the work, and adds it to a sum.
type PlayPiece<'a, Piece, T> = &'a (dyn Fn(Piece, &mut T) -> Result<()> + Sync);

/// The sum of `runs`, which the threads take in chunks of this `length`. An error is that of the first run to fail.
pub(super) fn share_runs<T>(
    runs: Range<u64>,
    length: u64,
    play: PlayPiece<Range<u64>, T>,
) -> Result<T>
where
    T: Default + AddAssign + Send,
{
    let count = (runs.end - runs.start).div_ceil(length) as usize;
    let play_chunk = |chunk: usize, sum: &mut T| {
        let start = runs.start + chunk as u64 * length;
        play(start..runs.end.min(start + length), sum)
    };
    let chunks = (0..count).into_par_iter().with_max_len(SHARE);
    let parts = chunks.try_fold(T::default, |mut part, chunk| {
        play_chunk(chunk, &mut part).map(|()| part)
    });
    let sum = parts.try_reduce(T::default, |mut a, b| {
        a += b;
        Ok(a)
    });
    // The threads stop at whichever error one of them comes to first, so the earliest has to be looked for.
    if sum.as_ref().is_err_and(|error| !error.is_about_effort()) {
        try_map(count.min(MOST_SEARCHED), |chunk| {
            play_chunk(chunk, &mut T::default())
        })?;
    }
    sum
}

/// Shares `pairs` among the threads. Each pair adds to its own sum.
pub fn share_pairs<T: Send>(
    pairs: &[[usize; 2]],
    sums: &mut [T],
    play: PlayPiece<[usize; 2], T>,
) -> Result<()> {
    let cells = sums.par_iter_mut().zip(pairs);
    first_error(cells.map(|(sum, &pair)| play(pair, sum)))
}

/// Shares `pairs` among the threads in small groups, each with its own `cells`. It suits pairings
/// that take too little time to be handed out one by one.
pub fn share_groups<T: Send>(
    pairs: &[[usize; 2]],
    cells: &mut [T],
    play: impl Fn(&[[usize; 2]], &mut [T]) -> Result<()> + Sync,
) -> Result<()> {
    const GROUP: usize = 64;
    let groups = cells.par_chunks_mut(GROUP).zip(pairs.par_chunks(GROUP));
    first_error(groups.map(|(cells, pairs)| play(pairs, cells)))
}

/// The first error in the order of the work, and not whichever a thread came to first.
fn first_error(work: impl IndexedParallelIterator<Item = Result<()>>) -> Result<()> {
    let share = share_of(work.len());
    let error = work.with_max_len(share).find_map_first(Result::err);
    error.map_or(Ok(()), Err)
}

/// Starts `work` and returns at once. It gets threads of its own, so that it queues behind no other
/// work, and one core is left for drawing.
pub fn in_background(work: Box<dyn FnOnce() + Send>) -> Result<()> {
    let threads = rayon::current_num_threads().saturating_sub(1).max(1);
    match ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => pool.spawn(work),
        Err(cause) => bail!("work-no-thread", cause = cause.to_string()),
    }
    Ok(())
}

/// Calls `look` on a thread of its own, with `interval` between calls, for as long as it returns true.
pub fn poll(interval: Duration, mut look: Box<dyn FnMut() -> bool + Send>) {
    thread::spawn(move || {
        while look() {
            thread::sleep(interval);
        }
    });
}

/// Does `work` on this thread, while another calls `watch` after each `interval`.
pub fn watched<T>(interval: Duration, watch: &(dyn Fn() + Sync), work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let _working = start_watch(scope, interval, watch);
        work()
    })
}

/// Starts the thread that calls `watch`. It ends when the returned sender is dropped.
fn start_watch<'a>(
    scope: &'a thread::Scope<'a, '_>,
    interval: Duration,
    watch: &'a (dyn Fn() + Sync),
) -> Sender<()> {
    let (working, has_ended) = channel();
    scope.spawn(move || {
        while has_ended.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
            watch();
        }
    });
    working
}
