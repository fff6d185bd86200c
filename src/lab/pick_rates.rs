//! The pick rates that other seeds would give, from which their intervals are taken.
//!
//! Each draw moves every win rate by as much as the dice could, and solves that game (a parametric
//! bootstrap). The noise leaves one equilibrium, so the simplex method finds it, and far sooner than
//! [`nash`](super::nash) finds the most even of several.

use std::{iter::zip, sync::OnceLock};

use super::{
    estimate::{Mean, Z95},
    matrix::Matrix,
    nash::{rivals, small_game},
    order::sorted_by,
};
use crate::{lab::threads, sim::mix};

/// The number of draws, as (most entrants picked, draws), since the work grows with the cube of the
/// picked. The least and the greatest of 39 draws still hold a 40th 95 times in 100.
const DRAWS: [(usize, usize); 2] = [(50, 200), (200, 39)];
/// A smaller gain is only rounding.
const LEAST_GAIN: f64 = 1e-9;
/// At least this many entrants may join the small game at once.
const RECRUITS: usize = 8;

#[derive(Clone, Debug)]
pub enum Draws {
    /// No dice are thrown, so every seed gives the same.
    Exact,
    /// For each draw, every entrant's pick rate.
    Solved(Vec<Vec<f32>>),
    /// Too many entrants are picked to solve the draws, so nothing is ruled out.
    Unknown,
}

impl Draws {
    /// Solves the draws for `matrix`. `weights` are the pick rates that the matrix itself gives.
    pub fn of(matrix: &Matrix, weights: &[f64]) -> Self {
        if matrix.is_exact() {
            return Self::Exact;
        }
        Self::new(weights, &|one, foe| {
            let [own, other] = [matrix.ranked_score(one, foe), matrix.ranked_score(foe, one)];
            // A pairing that has gone the same way in every run could still go the other.
            let variance =
                |score: Mean| score.variance().max((score.rate().margin() / Z95).powi(2));
            // Both this seed and the other have their luck, so the variances add up.
            [
                (own.value() - other.value()) / 2.0,
                libm::sqrt(variance(own) + variance(other)),
            ]
        })
    }

    /// Solves the draws for any game. `lead` gives one entrant's lead over another, and its deviation from one seed to another.
    pub fn new(weights: &[f64], lead: &(dyn Fn(usize, usize) -> [f64; 2] + Sync)) -> Self {
        let size = weights.len();
        let columns = vec![OnceLock::<Vec<[f32; 2]>>::new(); size];
        let cell = |one: usize, foe: usize| lead(one, foe).map(|figure| figure as f32);
        let picked = Vec::from_iter((0..size).filter(|&one| weights[one] > 1e-5));
        let Some(&(_, draws)) = DRAWS.iter().find(|(most, _)| picked.len() <= *most) else {
            return Self::Unknown;
        };
        let draw = |draw: usize| {
            let edge = |one: usize, foe: usize| {
                let column =
                    columns[foe].get_or_init(|| (0..size).map(|one| cell(one, foe)).collect());
                let [lead, deviation] = column[one].map(f64::from);
                let luck = bell(((draw * size + one.min(foe)) * size + one.max(foe)) as u64);
                lead + deviation * if one < foe { luck } else { -luck }
            };
            equilibrium(size, picked.clone(), edge)
        };
        Self::Solved(threads::map(draws, draw))
    }

    /// The 95% interval of what these entrants' pick rates add up to. It always holds `weight`, which is
    /// their sum in the matrix itself.
    pub fn interval(&self, places: &[usize], weight: f64) -> [f64; 2] {
        self.interval_of(
            &|draw| places.iter().map(|&place| f64::from(draw[place])).sum(),
            weight,
        )
    }

    /// The 95% interval of a share that follows from the pick rates. It always holds `weight`, which is that share in the game itself.
    pub fn interval_of(&self, share: &dyn Fn(&[f32]) -> f64, weight: f64) -> [f64; 2] {
        let draws = match self {
            Self::Exact => return [weight; 2],
            Self::Unknown => return [0.0, 1.0],
            Self::Solved(draws) => draws,
        };
        let sums = sorted_by(draws.iter().map(|draw| share(draw)), |sum: &f64| *sum);
        let tail = (sums.len() + 1) / 40;
        let [low, high] = [tail - 1, sums.len() - tail]
            .map(|place| crate::text::to_decimals(sums[place].min(1.0), 5));
        [low.min(weight), high.max(weight)]
    }
}

/// A nearly normal number with mean 0 and variance 1, which depends only on `key`. It is a sum of
/// four uniform ones.
fn bell(key: u64) -> f64 {
    let bits = mix(mix(key));
    let sum: u64 = (0..4).map(|part| bits >> (16 * part) & 0xFFFF).sum();
    (sum as f64 / 65535.0 - 2.0) * libm::sqrt(3.0)
}

/// Solves the small game of those `inside`, adds whoever beats its solution, and repeats until nobody does.
fn equilibrium(
    size: usize,
    mut inside: Vec<usize>,
    edge: impl Fn(usize, usize) -> f64,
) -> Vec<f32> {
    loop {
        let weights = simplex(small_game(&inside, &edge));
        let mix = Vec::from_iter(zip(inside.iter().copied(), weights).filter(|one| one.1 > 0.0));
        let rivals = rivals(size, &inside, &mix, LEAST_GAIN, &edge);
        if rivals.is_empty() {
            let mut weights = vec![0.0; size];
            mix.iter()
                .for_each(|&(one, weight)| weights[one] = weight as f32);
            return weights;
        }
        inside.extend(rivals.iter().take(RECRUITS.max(inside.len())));
    }
}

/// A mix that no row of an antisymmetric `game` beats. With every payoff raised above 0, it is in
/// proportion to the y ≥ 0 that has the largest sum under `game · y ≤ 1`.
fn simplex(game: Vec<Vec<f64>>) -> Vec<f64> {
    let size = game.len();
    let lift = 1.0 + game.iter().flatten().copied().fold(0.0, f64::max);
    let lifted = |row: &Vec<f64>| row.iter().map(|edge| edge + lift).chain([1.0]).collect();
    let mut table: Vec<Vec<f64>> = game.iter().map(lifted).collect();
    table.push([vec![-1.0; size], vec![0.0]].concat());
    // The entrant that each column and each row stands for. A slack stands for none.
    let (mut columns, mut rows) = (Vec::from_iter((0..size).map(Some)), vec![None; size]);
    // The limit only guards against rounding that goes round in circles.
    for _ in 0..50 * size {
        let gains = (0..size).filter(|&column| table[size][column] < -LEAST_GAIN);
        let Some(column) = gains.min_by(|&a, &b| table[size][a].total_cmp(&table[size][b])) else {
            break;
        };
        let room = |row: usize| table[row][size] / table[row][column];
        let bounds = (0..size).filter(|&row| table[row][column] > LEAST_GAIN);
        let Some(row) = bounds.min_by(|&a, &b| room(a).total_cmp(&room(b))) else {
            break;
        };
        let mut pivot = std::mem::take(&mut table[row]);
        let divisor = std::mem::replace(&mut pivot[column], 1.0);
        pivot.iter_mut().for_each(|value| *value /= divisor);
        for other in table.iter_mut().filter(|other| !other.is_empty()) {
            let times = std::mem::take(&mut other[column]);
            zip(other, &pivot).for_each(|(value, step)| *value -= times * step);
        }
        table[row] = pivot;
        std::mem::swap(&mut columns[column], &mut rows[row]);
    }
    let mut weights = vec![0.0; size];
    for (one, row) in rows.into_iter().zip(&table) {
        if let Some(one) = one {
            weights[one] = row[size].max(0.0) / table[size][size];
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In a cycle of three, each one's weight goes with the margin between the other two. The fourth
    /// loses to them all, and the search starts from it.
    #[test]
    fn an_uneven_cycle_has_its_known_weights() {
        let game = [
            [0.0, 0.1, -0.3, 0.2],
            [-0.1, 0.0, 0.4, 0.2],
            [0.3, -0.4, 0.0, 0.2],
            [-0.2, -0.2, -0.2, 0.0],
        ];
        let found = equilibrium(4, vec![3], |a, b| game[a][b]);
        assert_eq!(found, [0.5, 0.375, 0.125, 0.0]);
    }

    #[test]
    fn the_noise_has_mean_0_and_variance_1() {
        let [mean, variance] = [1, 2]
            .map(|power| (0..40_000).map(|key| bell(key).powi(power)).sum::<f64>() / 40_000.0);
        assert!(mean.abs() < 0.02 && (variance - 1.0).abs() < 0.03);
    }
}
