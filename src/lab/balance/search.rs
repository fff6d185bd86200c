//! Which values to try. Rough trials along each dial give a [`Response`], and only the values that it
//! predicts to be best are played in full. Each of those corrects it for the next.

use std::iter::zip;

use super::{
    pattern::{self, distance, size_of_change, turned},
    response::{Known, Response},
};
use crate::{data::number::Dial, text::Result};

/// What it costs to change one dial by a factor of e, in the units of the error.
pub const COST_OF_CHANGE: f64 = 1.5;
/// The rough trials go this far along each dial and back, where its range lets them.
const SCAN: [f64; 5] = [0.2, 0.55, 1.1, 2.2, 4.4];
/// How far each dial is turned to try the neighbours of the best values.
const LOOK: f64 = 0.25;
/// The response is followed for this many full trials at a time, and one more for each dial.
const MOST_FOLLOWED: usize = 7;
/// A predicted gain in cost below this is not worth a trial.
const LEAST_GAIN: f64 = 0.01;
/// The search gives up after this many invalid sets of values, though they take no duels.
const MOST_IMPOSSIBLE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// A part of a full trial's duels.
    Rough,
    Full,
}

/// What the search plays. Every trial of one depth has the same dice.
pub trait Trials {
    /// Plays a trial, and returns how far each aim is missed. `None` if the values are not valid together.
    fn misses(&mut self, values: &[f64], depth: Depth) -> Result<Option<Vec<f64>>>;

    fn error(&self, misses: &[f64]) -> f64;

    /// Called when `values`, which were the last to be played, are the best so far.
    fn found(&mut self, _values: &[f64]) {}
}

/// About how many full trials a search comes to, for the progress bar.
pub fn usual_trials(dials: usize) -> usize {
    8 + 7 * dials
}

/// The values with the least sum of error and change.
pub fn least_change(dials: &[Dial], trials: &mut dyn Trials) -> Result<Vec<f64>> {
    let start = Vec::from_iter(dials.iter().map(|dial| dial.nearest(dial.value)));
    let mut search = Search {
        dials,
        trials,
        known: Vec::new(),
        impossible: Vec::new(),
        best: (f64::INFINITY, start.clone()),
        start,
    };
    search.scan()?;
    search.follow_response()?;
    search.look_around()?;
    search.follow_response()?;
    (0..dials.len()).try_for_each(|dial| search.go_back_along_stair(dial))?;
    Ok(search.best.1)
}

struct Search<'a> {
    dials: &'a [Dial],
    trials: &'a mut dyn Trials,
    start: Vec<f64>,
    known: Vec<Known>,
    /// The turns of each set of values that proved invalid.
    impossible: Vec<Vec<f64>>,
    /// The lowest cost of any full trial, and that trial's values.
    best: (f64, Vec<f64>),
}

impl Search<'_> {
    /// How far each dial is turned from its starting value to reach `values`.
    fn turns(&self, values: &[f64]) -> Vec<f64> {
        let all = self.dials.iter().zip(values).zip(&self.start);
        all.map(|((dial, &value), &start)| distance(dial, value) - distance(dial, start))
            .collect()
    }

    fn cost(&self, values: &[f64], misses: &[f64]) -> f64 {
        self.trials.error(misses) + COST_OF_CHANGE * size_of_change(self.dials, values)
    }

    fn play_in_full(&mut self, values: &[f64]) -> Result<()> {
        let turns = self.turns(values);
        let Some(misses) = self.trials.misses(values, Depth::Full)? else {
            self.impossible.push(turns);
            return Ok(());
        };
        let cost = self.cost(values, &misses);
        if cost < self.best.0 {
            self.best = (cost, values.to_vec());
            self.trials.found(values);
        }
        self.known.retain(|one| one.turns != turns);
        self.known.push(Known {
            turns,
            misses,
            is_rough: false,
        });
        Ok(())
    }

    fn scan(&mut self) -> Result<()> {
        let start = self.start.clone();
        self.play_in_full(&start)?;
        // Rough trials share most of their luck, which the two trials of the start show.
        let rough = self.trials.misses(&start, Depth::Rough)?;
        let full = self.known.iter().flat_map(|one| &one.misses);
        let luck = Vec::from_iter(zip(rough.unwrap_or_default(), full).map(|(a, b)| a - b));
        for (place, dial) in self.dials.iter().enumerate() {
            for turn in SCAN.into_iter().flat_map(|turn| [turn, -turn]) {
                let mut values = start.clone();
                values[place] = turned(dial, start[place], turn);
                let turns = self.turns(&values);
                if self.known.iter().any(|one| one.turns == turns) {
                    continue;
                }
                match self.trials.misses(&values, Depth::Rough)? {
                    Some(mut misses) => {
                        zip(&mut misses, &luck).for_each(|(miss, luck)| *miss -= luck);
                        self.known.push(Known {
                            turns,
                            misses,
                            is_rough: true,
                        });
                    }
                    None => self.impossible.push(turns),
                }
            }
        }
        Ok(())
    }

    fn follow_response(&mut self) -> Result<()> {
        let last = self.full_trials() + MOST_FOLLOWED + self.dials.len();
        while self.full_trials() < last
            && self.impossible.len() < MOST_IMPOSSIBLE
            && let Some(values) = self.most_promising()
            && !self.has_played_in_full(&values)
        {
            self.play_in_full(&values)?;
        }
        Ok(())
    }

    fn has_played_in_full(&self, values: &[f64]) -> bool {
        let turns = self.turns(values);
        let is_it = |one: &Known| !one.is_rough && one.turns == turns;
        self.known.iter().any(is_it)
    }

    fn full_trials(&self) -> usize {
        self.known.iter().filter(|one| !one.is_rough).count()
    }

    /// Plays the neighbours of the best in full, as an unlucky rough trial may hide one.
    fn look_around(&mut self) -> Result<()> {
        for place in 0..self.dials.len() {
            self.look_along(place, LOOK)?;
            self.look_along(place, -LOOK)?;
        }
        Ok(())
    }

    /// Plays the best values with one dial turned by `turn`. If that is invalid, it tries half the turn.
    fn look_along(&mut self, place: usize, turn: f64) -> Result<()> {
        let (mut values, impossible) = (self.best.1.clone(), self.impossible.len());
        values[place] = turned(&self.dials[place], values[place], turn);
        if !self.has_played_in_full(&values) {
            self.play_in_full(&values)?;
        }
        if self.impossible.len() > impossible && turn.abs() > LOOK / 16.0 {
            self.look_along(place, turn / 2.0)?;
        }
        Ok(())
    }

    /// The values with the lowest predicted cost, if that beats the best so far.
    fn most_promising(&self) -> Option<Vec<f64>> {
        let response = Response::fit(&self.known);
        let foretold = |values: &[f64]| {
            let turns = self.turns(values);
            // What lies beyond impossible values is taken to be impossible too.
            let is_beyond = |wall: &Vec<f64>| match wall.iter().all(|&turn| turn == 0.0) {
                true => turns == *wall,
                false => zip(wall, &turns).all(|(wall, turn)| *wall == 0.0 || turn / wall >= 1.0),
            };
            if self.known.is_empty() || self.impossible.iter().any(is_beyond) {
                return f64::INFINITY;
            }
            self.cost(values, &response.misses_at(&turns))
        };
        let values = pattern::lowest(self.dials, [&self.start, &self.best.1], &foretold);
        (foretold(&values) + LEAST_GAIN < self.best.0).then_some(values)
    }

    /// Moves a dial back toward its start as far as the result stays the same. A wait of 950 ms may do
    /// just what one of 1000 does.
    fn go_back_along_stair(&mut self, place: usize) -> Result<()> {
        let (dial, mut values) = (&self.dials[place], self.best.1.clone());
        let (mut same, mut other) = (values[place], self.start[place]);
        if same == other {
            return Ok(());
        }
        let level = self.trials.misses(&values, Depth::Rough)?;
        // Try the starting value first, and then bisect.
        values[place] = other;
        loop {
            let is_level = self.trials.misses(&values, Depth::Rough)? == level;
            *if is_level { &mut same } else { &mut other } = values[place];
            let halfway = (distance(dial, other) - distance(dial, same)) / 2.0;
            values[place] = turned(dial, same, halfway);
            if values[place] <= same.min(other) || values[place] >= same.max(other) {
                break;
            }
        }
        values[place] = same;
        if values != self.best.1 {
            self.play_in_full(&values)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct OneAim<F>(F);

    impl<F: Fn(&[f64]) -> f64> Trials for OneAim<F> {
        fn misses(&mut self, values: &[f64], _: Depth) -> Result<Option<Vec<f64>>> {
            Ok(Some(vec![self.0(values)]).filter(|misses| !misses[0].is_nan()))
        }

        fn error(&self, misses: &[f64]) -> f64 {
            misses[0].powi(2)
        }
    }

    fn search(dials: &[Dial], miss: impl Fn(&[f64]) -> f64) -> Vec<f64> {
        least_change(dials, &mut OneAim(miss)).unwrap()
    }

    #[test]
    fn on_a_stair_it_stops_at_the_edge() {
        let stair = |values: &[f64]| if values[0] <= 1000.0 { 1.0 } else { 6.0 };
        assert_eq!(search(&[Dial::whole(1500, 0..=60_000)], stair), [1000.0]);
    }

    #[test]
    fn it_goes_as_far_as_the_values_can_hold_together() {
        let walled = |values: &[f64]| {
            if values[0] > 14.0 {
                f64::NAN
            } else {
                30.0 - values[0]
            }
        };
        assert_eq!(search(&[Dial::whole(10, 0..=100)], walled), [14.0]);
    }

    #[test]
    fn it_finds_the_aim_and_leaves_a_dial_that_does_not_matter() {
        let dials = [Dial::real(1.0, 0.0..=100.0), Dial::whole(350, 0..=1000)];
        let found = search(&dials, |values| 50.0 * (values[0] - 3.0));
        assert!(
            (found[0] - 3.0).abs() < 0.04 && found[1] == 350.0,
            "{found:?}"
        );
    }

    #[test]
    fn of_two_cures_it_takes_the_smaller_change() {
        // Either the first dial goes up by a tenth, or the second doubles.
        let dials = [Dial::real(1.0, 0.0..=10.0), Dial::real(1.0, 0.0..=10.0)];
        let found = search(&dials, |values| 100.0 * (values[0] + 0.1 * values[1] - 1.2));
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
