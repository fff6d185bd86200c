//! A surface fitted through the trials that have been played, which predicts those that have not.
//!
//! It is kriging with a Brownian kernel. Along one dial that comes to straight lines from trial to
//! trial, so a flat stretch stays flat and a stair stays a stair. Between dials it adds their effects,
//! until a trial of several at once shows otherwise.

use std::iter::zip;

use crate::lab::linear::{Cholesky, dot};

/// The weight of what dials do only together, beside what each does alone. It must be above 0, or the
/// surface cannot pass through every trial.
const TOGETHER: f64 = 0.2;
/// The variance of a rough trial's luck, as a share of that of the effect itself.
const ROUGH_LUCK: f64 = 0.05;
/// The kernel's constant term. It is large, to leave the height of the surface free.
const LEVEL: f64 = 100.0;

/// A trial that has been played.
pub struct Known {
    /// How far each dial was turned.
    pub turns: Vec<f64>,
    pub misses: Vec<f64>,
    pub is_rough: bool,
}

pub struct Response<'a> {
    known: &'a [Known],
    /// For each miss, a weight for each trial.
    weights: Vec<Vec<f64>>,
}

impl<'a> Response<'a> {
    pub fn fit(known: &'a [Known]) -> Self {
        let system = Cholesky::new(known.len(), |a, b| {
            let likeness = kernel(&known[a].turns, &known[b].turns);
            let luck = if known[a].is_rough {
                ROUGH_LUCK * (likeness - LEVEL)
            } else {
                0.0
            };
            likeness + if a == b { luck + 1e-9 } else { 0.0 }
        });
        let weights =
            |miss: usize| system.solve(&Vec::from_iter(known.iter().map(|one| one.misses[miss])));
        let count = known.first().map_or(0, |one| one.misses.len());
        let weights = (0..count).map(weights).collect();
        Self { known, weights }
    }

    pub fn misses_at(&self, turns: &[f64]) -> Vec<f64> {
        let likenesses = Vec::from_iter(self.known.iter().map(|one| kernel(&one.turns, turns)));
        Vec::from_iter(self.weights.iter().map(|weights| dot(weights, &likenesses)))
    }
}

fn kernel(one: &[f64], other: &[f64]) -> f64 {
    let each = zip(one, other).map(|(a, b)| a.abs() + b.abs() - (a - b).abs());
    let alone: f64 = each.sum();
    let [own, others, shared] = [dot(one, one), dot(other, other), dot(one, other)];
    let together =
        libm::sqrt(own) + libm::sqrt(others) - libm::sqrt((own + others - 2.0 * shared).max(0.0));
    LEVEL + alone + TOGETHER * together
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn along_one_dial_it_joins_the_trials_by_straight_lines() {
        let known = [(0.0, 4.0), (1.0, 4.0), (2.0, -2.0)].map(|(turn, miss)| Known {
            turns: vec![turn],
            misses: vec![miss],
            is_rough: false,
        });
        let response = Response::fit(&known);
        for (turn, miss) in [(0.5, 4.0), (1.5, 1.0), (2.0, -2.0)] {
            assert!((response.misses_at(&[turn])[0] - miss).abs() < 1e-6);
        }
    }
}
