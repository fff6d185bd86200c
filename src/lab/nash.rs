//! The maximum-entropy Nash equilibrium of a symmetric zero-sum game, as in Balduzzi, Tuyls,
//! Pérolat and Graepel, "Re-evaluating Evaluation" (2018).
//!
//! An equilibrium is a mix of entrants that nobody beats on average. Of all such mixes this is the
//! most even, so copies share one entrant's weight and the weak get none.

use std::iter::{successors, zip};

use libm::{exp, log, sqrt};

use super::{
    linear::{Cholesky, dot},
    order::sorted_by,
};

/// How much an entrant may still gain on the mix at the end, in win rate.
const LAST_SLACK: f64 = 1e-8;
/// An entrant that comes this close to holding its own against the mix might belong in it.
const NEAR: f64 = 1e-5;
/// The most entrants that join the small game at once.
const RECRUITS: usize = 12;

/// Each entrant's weight in the equilibrium. `edge(a, b)` is a's win rate against b, less a half.
///
/// Few entrants of a large roster matter, so this solves a small game, adds those outside it that its
/// solution does not beat, and repeats until there are none.
pub fn weights(size: usize, edge: impl Fn(usize, usize) -> f64) -> Vec<f64> {
    let mut inside = Vec::new();
    let mut weights = vec![1.0 / size as f64; size];
    loop {
        let mix = Vec::from_iter(zip(0.., weights.iter().copied()).filter(|one| one.1 > 0.0));
        let rivals = rivals(size, &inside, &mix, -NEAR, &edge);
        if rivals.is_empty() {
            return weights;
        }
        inside.extend(rivals.iter().take(RECRUITS.max(inside.len() / 2)));
        weights.fill(0.0);
        for (&one, weight) in zip(&inside, solve(&small_game(&inside, &edge))) {
            weights[one] = weight;
        }
    }
}

/// The edges among those `inside`, row by row.
pub fn small_game(inside: &[usize], edge: impl Fn(usize, usize) -> f64) -> Vec<Vec<f64>> {
    let row = |&one: &usize| inside.iter().map(|&foe| edge(one, foe)).collect();
    inside.iter().map(row).collect()
}

/// Those not `inside` who gain more than `least` on a `mix` of (entrant, weight), the best first.
pub fn rivals(
    size: usize,
    inside: &[usize],
    mix: &[(usize, f64)],
    least: f64,
    edge: impl Fn(usize, usize) -> f64,
) -> Vec<usize> {
    let gain = |one| -> f64 { mix.iter().map(|&(foe, share)| share * edge(one, foe)).sum() };
    let gains = (0..size).map(|one| (one, gain(one)));
    let rivals = gains.filter(|(one, gain)| *gain > least && !inside.contains(one));
    let rivals = sorted_by(rivals, |(_, gain)| -gain);
    rivals.into_iter().map(|(one, _)| one).collect()
}

/// Maximises the entropy of a mix x under `game · x ≤ slack`, through the dual: with a price p for
/// each constraint, x = softmax(game · p), and p minimises
/// `log Σ exp(game · p) + slack · Σ (p − log p)`. Newton's method follows the slack down to 0.
fn solve(game: &[Vec<f64>]) -> Vec<f64> {
    let (mut prices, mut slack) = (vec![1.0; game.len()], 0.1);
    while slack > LAST_SLACK {
        slack /= 5.0;
        for _ in 0..60 {
            let Some(better) = newton_step(game, &prices, slack) else {
                break;
            };
            prices = better;
        }
    }
    mix_and_cost(game, &prices, slack).0
}

fn mix_and_cost(game: &[Vec<f64>], prices: &[f64], slack: f64) -> (Vec<f64>, f64) {
    let scores: Vec<f64> = game.iter().map(|row| dot(row, prices)).collect();
    let top = scores.iter().copied().fold(f64::MIN, f64::max);
    let odds = Vec::from_iter(scores.iter().map(|score| exp(score - top)));
    let total: f64 = odds.iter().sum();
    let barrier: f64 = prices.iter().map(|&price| price - log(price)).sum();
    let mix = odds.iter().map(|odds| odds / total).collect();
    (mix, top + log(total) + slack * barrier)
}

/// One step of Newton's method on the prices. `None` if they are as good as rounding allows.
fn newton_step(game: &[Vec<f64>], prices: &[f64], slack: f64) -> Option<Vec<f64>> {
    let (mix, cost) = mix_and_cost(game, prices, slack);
    // The game is antisymmetric, so its rows serve as its columns with the sign turned.
    let gains: Vec<f64> = game.iter().map(|row| dot(row, &mix)).collect();
    let slope = |(gain, price): (&f64, &f64)| gain - slack * (1.0 - 1.0 / price);
    let downhill = Vec::from_iter(zip(&gains, prices).map(slope));
    let spread = |(row, gain): (&Vec<f64>, &f64)| {
        Vec::from_iter(zip(row, &mix).map(|(edge, x)| (edge - gain) * sqrt(*x)))
    };
    let spreads = Vec::from_iter(zip(game, &gains).map(spread));
    let curvature = |a: usize, b: usize| {
        let barrier = slack / (prices[a] * prices[a]);
        dot(&spreads[a], &spreads[b]) + if a == b { barrier } else { 0.0 }
    };

    let step = Cholesky::new(downhill.len(), curvature).solve(&downhill);
    let promise = dot(&step, &downhill);
    if promise < 1e-4 * slack {
        return None;
    }
    let lengths = successors(Some(1.0), |length| Some(length / 2.0));
    lengths.take(40).find_map(|length: f64| {
        let tried = Vec::from_iter(zip(prices, &step).map(|(price, step)| price + length * step));
        let is_better = tried.iter().all(|&price| price > 0.0)
            && mix_and_cost(game, &tried, slack).1 < cost - 0.1 * length * promise;
        is_better.then_some(tried)
    })
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    /// Each entrant plays a hand: 0 rock, 1 paper, 2 scissors, or 3, which loses to all three.
    fn hands(hands: &[usize]) -> Vec<f64> {
        weights(hands.len(), |a, b| match (hands[a], hands[b]) {
            (a, b) if a == b => 0.0,
            (a, b) if b == 3 || (a != 3 && a == (b + 1) % 3) => 0.5,
            _ => -0.5,
        })
    }

    #[track_caller]
    fn assert_near(found: &[f64], expected: &[f64]) {
        assert_eq!(found.len(), expected.len());
        assert!(
            found
                .iter()
                .zip(expected)
                .all(|(a, b)| (a - b).abs() < 2e-5),
            "{found:?}"
        );
    }

    const THIRD: f64 = 1.0 / 3.0;

    #[test]
    fn rock_paper_and_scissors_have_a_third_each() {
        assert_near(&hands(&[0, 1, 2]), &[THIRD; 3]);
    }

    #[test]
    fn a_duplicate_shares_its_originals_weight() {
        assert_near(
            &hands(&[0, 1, 2, 0]),
            &[THIRD / 2.0, THIRD, THIRD, THIRD / 2.0],
        );
    }

    #[test]
    fn a_crowd_of_the_weak_or_of_copies_inflates_nobody() {
        let weights = hands(&[vec![1, 2], vec![0; 40], vec![3; 30]].concat());
        assert_near(
            &weights,
            &[vec![THIRD; 2], vec![THIRD / 40.0; 40], vec![0.0; 30]].concat(),
        );
    }

    /// In a cycle of three, each one's weight goes with the margin between the other two.
    #[test]
    fn an_uneven_cycle_has_its_known_weights() {
        let game = [[0.0, 0.1, -0.3], [-0.1, 0.0, 0.4], [0.3, -0.4, 0.0]];
        assert_near(&weights(3, |a, b| game[a][b]), &[0.5, 0.375, 0.125]);
    }

    /// The first two draw, and the third is held off only while the first has at least 3/4.
    #[test]
    fn of_many_equilibria_the_most_even_is_taken() {
        let game = [[0.0, 0.0, 0.1], [0.0, 0.0, -0.3], [-0.1, 0.3, 0.0]];
        assert_near(&weights(3, |a, b| game[a][b]), &[0.75, 0.25, 0.0]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn nobody_beats_the_mix(size in 2..40_usize, wins in prop::collection::vec(0..=10_u32, 40 * 40)) {
            let edge = |a: usize, b: usize| (f64::from(wins[a * 40 + b]) - f64::from(wins[b * 40 + a])) / 20.0;
            let weights = weights(size, edge);
            prop_assert!((weights.iter().sum::<f64>() - 1.0).abs() < 1e-9);
            for one in 0..size {
                prop_assert!((0..size).map(|foe| weights[foe] * edge(one, foe)).sum::<f64>() < 1e-6);
            }
        }
    }
}
