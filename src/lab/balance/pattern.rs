//! A pattern search over a few dials, and the measure of how far one has been turned. It needs no
//! slope, since waits that last whole ticks make the game a staircase.

use std::{iter::zip, ops::Range};

use libm::{exp, log};

use crate::{data::number::Dial, text::to_decimals};

/// The first turns tried, up and down each dial. They are large, to get over flat stretches.
const LEAPS: [f64; 4] = [0.4, 0.8, 1.6, 3.2];
/// The sizes of the steps after the leaps. Each is about the share by which a value changes.
const STEPS: [f64; 7] = [0.32, 0.16, 0.08, 0.04, 0.02, 0.01, 0.005];
const MOST_MOVES_PER_STEP: usize = 12;
const TOUCH: f64 = 0.05;

/// The values with the least `cost`, looked for from each of `starts`.
pub fn lowest(dials: &[Dial], starts: [&[f64]; 2], cost: &dyn Fn(&[f64]) -> f64) -> Vec<f64> {
    let descend = |from: &[f64], free: Range<usize>| {
        let mut search = Search {
            dials,
            cost,
            best: from.to_vec(),
        };
        search.descend(free);
        search.best
    };
    let cheaper = |a: Vec<f64>, b: Vec<f64>| if cost(&b) < cost(&a) { b } else { a };
    // Each dial alone first, so that a cure by one small change is not lost behind a larger one.
    let alone = (0..dials.len())
        .map(|dial| descend(starts[0], dial..dial + 1))
        .fold(starts[0].to_vec(), cheaper);
    cheaper(
        descend(&alone, 0..dials.len()),
        descend(starts[1], 0..dials.len()),
    )
}

struct Search<'a> {
    dials: &'a [Dial],
    cost: &'a dyn Fn(&[f64]) -> f64,
    best: Vec<f64>,
}

impl Search<'_> {
    /// Turns some of the dials for as long as that helps: by leaps, then by ever smaller steps.
    fn descend(&mut self, free: Range<usize>) {
        let turns = |size: f64| {
            free.clone()
                .flat_map(move |dial| [(dial, size), (dial, -size)])
        };
        for _ in 0..free.len().min(3) {
            if !self.take_best(LEAPS.into_iter().flat_map(turns).map(|turn| vec![turn])) {
                break;
            }
        }
        for step in STEPS {
            // Two dials at once follow a valley that runs between their axes.
            let pairs = || {
                turns(step).flat_map(|first| {
                    turns(step)
                        .filter(move |second| second.0 > first.0)
                        .map(move |second| vec![first, second])
                })
            };
            for _ in 0..MOST_MOVES_PER_STEP {
                let back = |dial: usize| (dial, -distance(&self.dials[dial], self.best[dial]));
                let undo = Vec::from_iter(free.clone().map(back));
                if !self.take_best(turns(step).chain(undo).map(|turn| vec![turn]))
                    && !self.take_best(pairs())
                {
                    break;
                }
            }
        }
    }

    /// Makes the cheapest of `moves`, each a list of (dial, turn), and says whether it beat staying put.
    fn take_best(&mut self, moves: impl Iterator<Item = Vec<(usize, f64)>>) -> bool {
        let start = self.best.clone();
        let mut least = (self.cost)(&start);
        for turns in moves {
            let mut values = start.clone();
            for (dial, turn) in turns {
                values[dial] = turned(&self.dials[dial], values[dial], turn);
            }
            let cost = (self.cost)(&values);
            if cost < least {
                (least, self.best) = (cost, values);
            }
        }
        self.best != start
    }
}

/// By how many factors of e the dials have changed in all. Touching a dial at all counts for a
/// little, since each is a line in the designer's notes.
pub fn size_of_change(dials: &[Dial], values: &[f64]) -> f64 {
    let changed = zip(dials, values).filter(|(dial, value)| dial.value != **value);
    let sizes = changed.map(|(dial, &value)| TOUCH + distance(dial, value).abs());
    sizes.sum()
}

/// Added to a value before taking ratios, so that a dial can leave 0 and reach it.
fn cushion(dial: &Dial) -> f64 {
    let span = dial.range.end() - dial.range.start();
    let below_zero = -dial.range.start().min(0.0);
    below_zero
        + if dial.value > 0.0 {
            dial.value / 10.0
        } else {
            (span / 4.0).max(1e-3)
        }
}

/// How far `value` is from where the dial stood, as the logarithm of their ratio.
pub fn distance(dial: &Dial, value: f64) -> f64 {
    log((value + cushion(dial)) / (dial.value + cushion(dial)))
}

/// Moves `value` by `turn`, in the units of [`distance`], and rounds to three figures as a designer would.
pub fn turned(dial: &Dial, value: f64, turn: f64) -> f64 {
    if (distance(dial, value) + turn).abs() < 1e-9 {
        return dial.nearest(dial.value);
    }
    let exact =
        ((value + cushion(dial)) * exp(turn) - cushion(dial)).max(dial.range.start().min(0.0));
    let unit = libm::pow(10.0, libm::floor(libm::log10(exact.abs().max(1e-3))));
    let moved = dial.nearest(to_decimals(exact / unit, 2) * unit);
    // A small whole number moves by one at least.
    if dial.is_whole && moved == value && turn != 0.0 {
        dial.nearest(value + turn.signum())
    } else {
        moved
    }
}
