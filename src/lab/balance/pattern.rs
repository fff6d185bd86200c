//! A pattern search over a few dials. It needs no slope, since waits that last whole ticks make
//! the game a staircase.

use std::{collections::HashMap, ops::Range};

use libm::{exp, log};

use crate::{
    data::number::Dial,
    text::{Result, to_decimals},
};

/// What it costs to change one dial by a factor of e, in the units of the error.
const COST_OF_CHANGE: f64 = 1.5;
/// The first look goes this far along each dial and back, to get over flat stretches.
const LEAPS: [f64; 4] = [0.4, 0.8, 1.6, 3.2];
/// Then come steps of these sizes. Each is about the share by which a value changes.
const STEPS: [f64; 7] = [0.32, 0.16, 0.08, 0.04, 0.02, 0.01, 0.005];
const MOST_MOVES_PER_STEP: usize = 12;

/// The values with the least sum of `error` and change, and how many sets were tried.
/// `error` is also told about how many more trials there will be.
pub fn least_change(
    dials: &[Dial],
    error: impl FnMut(&[f64], u64) -> Result<f64>,
) -> Result<(Vec<f64>, usize)> {
    let best = dials
        .iter()
        .map(|dial| dial.nearest(dial.value))
        .collect::<Vec<_>>();
    let mut search = Search {
        dials,
        error,
        costs: HashMap::new(),
        steps_left: STEPS.len() + 2,
        best,
    };
    let (start, all) = (search.best.clone(), 0..dials.len());

    // Each dial alone first, so that a cure by one small change is not lost behind a larger one.
    let mut best = (search.cost(&start)?, start.clone());
    for dial in all.clone() {
        search.best.clone_from(&start);
        search.descend(dial..dial + 1)?;
        let found = search.best.clone();
        let cost = search.cost(&found)?;
        if cost < best.0 {
            best = (cost, found);
        }
    }
    search.best = best.1;
    search.descend(all)?;
    Ok((search.best, search.costs.len()))
}

struct Search<'a, F> {
    dials: &'a [Dial],
    error: F,
    /// By the bits of the values.
    costs: HashMap<Vec<u64>, f64>,
    steps_left: usize,
    best: Vec<f64>,
}

impl<F: FnMut(&[f64], u64) -> Result<f64>> Search<'_, F> {
    /// Turns some of the dials for as long as that helps: by leaps, then by ever smaller steps.
    fn descend(&mut self, free: Range<usize>) -> Result<()> {
        let turns = |size: f64| {
            free.clone()
                .flat_map(move |dial| [(dial, size), (dial, -size)])
        };
        for _ in 0..free.len().min(3) {
            if !self.take_best(LEAPS.into_iter().flat_map(turns).map(|turn| vec![turn]))? {
                break;
            }
        }
        for (place, step) in STEPS.into_iter().enumerate() {
            if free.len() == self.dials.len() {
                self.steps_left = STEPS.len() - place;
            }
            // Two dials at once follow a valley that runs between their axes.
            let pairs = || {
                turns(step).flat_map(|first| {
                    turns(step)
                        .filter(move |second| second.0 > first.0)
                        .map(move |second| vec![first, second])
                })
            };
            for _ in 0..MOST_MOVES_PER_STEP {
                let undo: Vec<_> = free
                    .clone()
                    .map(|dial| (dial, -distance(&self.dials[dial], self.best[dial])))
                    .collect();
                if !self.take_best(turns(step).chain(undo).map(|turn| vec![turn]))?
                    && !self.take_best(pairs())?
                {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Makes the best of these moves, each some (dial, turn)s, if it is better than staying.
    fn take_best(&mut self, moves: impl Iterator<Item = Vec<(usize, f64)>>) -> Result<bool> {
        let start = self.best.clone();
        let mut least = self.cost(&start)?;
        for turns in moves {
            let mut values = start.clone();
            for (dial, turn) in turns {
                values[dial] = turned(&self.dials[dial], values[dial], turn);
            }
            let cost = self.cost(&values)?;
            if cost < least {
                (least, self.best) = (cost, values);
            }
        }
        Ok(self.best != start)
    }

    fn cost(&mut self, values: &[f64]) -> Result<f64> {
        let key: Vec<u64> = values.iter().map(|value| value.to_bits()).collect();
        if let Some(&cost) = self.costs.get(&key) {
            return Ok(cost);
        }

        let trials_per_step = 2 * self.dials.len() * (self.dials.len() + 1);
        let cost = (self.error)(values, (self.steps_left * trials_per_step) as u64)?
            + cost_of_change(self.dials, values);
        self.costs.insert(key, cost);
        Ok(cost)
    }
}

pub fn cost_of_change(dials: &[Dial], values: &[f64]) -> f64 {
    COST_OF_CHANGE
        * dials
            .iter()
            .zip(values)
            .map(|(dial, &value)| distance(dial, value).abs())
            .sum::<f64>()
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
fn distance(dial: &Dial, value: f64) -> f64 {
    log((value + cushion(dial)) / (dial.value + cushion(dial)))
}

/// A value turned by `turn` in that measure, to three figures as a designer would write it.
fn turned(dial: &Dial, value: f64, turn: f64) -> f64 {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn search(dials: &[Dial], error: impl Fn(&[f64]) -> f64) -> Vec<f64> {
        least_change(dials, |values, _| Ok(error(values)))
            .unwrap()
            .0
    }

    #[test]
    fn it_finds_the_aim_and_leaves_a_dial_that_does_not_matter() {
        let dials = [Dial::real(1.0, 0.0..=100.0), Dial::whole(350, 0..=1000)];
        let found = search(&dials, |values| (50.0 * (values[0] - 3.0)).powi(2));
        assert!(
            (found[0] - 3.0).abs() < 0.04 && found[1] == 350.0,
            "{found:?}"
        );
    }

    #[test]
    fn of_two_cures_it_takes_the_smaller_change() {
        // Either the first dial goes up by a tenth, or the second doubles.
        let dials = [Dial::real(1.0, 0.0..=10.0), Dial::real(1.0, 0.0..=10.0)];
        let found = search(&dials, |values| {
            (100.0 * (values[0] + 0.1 * values[1] - 1.2)).powi(2)
        });
        assert!(
            (found[0] - 1.1).abs() < 0.015 && (found[1] - 1.0).abs() < 0.1,
            "{found:?}"
        );
    }

    #[test]
    fn it_keeps_within_the_range_and_can_leave_zero() {
        let dials = [Dial::whole(3, 2..=5), Dial::whole(0, 0..=1)];
        assert_eq!(
            search(&dials, |values| 1000.0 - 50.0 * (values[0] + values[1])),
            [5.0, 1.0]
        );
    }
}
