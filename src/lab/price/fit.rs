//! One price for each unit, fitted to the exchange rates of the pairs by least squares on the logarithms.

use super::exchange::Shift;
use crate::lab::linear::Cholesky;

/// The fit. Each figure is the logarithm of a factor.
pub struct Fit {
    /// Each unit's fair cost over its cost. `None` for a unit that has no even match with any other.
    pub premiums: Vec<Option<Shift>>,
    /// For each pair, how much better its first unit does than the fair costs say.
    pub residuals: Vec<Option<Shift>>,
}

impl Fit {
    /// `shifts` has, for each of `pairs` that has an even match, by how much its first unit must outspend its second.
    pub fn new(size: usize, pairs: &[[usize; 2]], shifts: &[Option<Shift>]) -> Self {
        let matched = || {
            pairs
                .iter()
                .zip(shifts)
                .filter_map(|(&pair, &shift)| Some((pair, shift?)))
        };
        let groups = groups(size, matched().map(|(pair, _)| pair));
        let members = Vec::from_iter(
            groups
                .iter()
                .map(|own| groups.iter().filter(|group| *group == own).count()),
        );

        // The normal equations, with the mean premium of each group held at 0. That keeps its geometric mean.
        let mut system = vec![vec![0.0; size]; size];
        for ([a, b], _) in matched() {
            for (one, other) in [(a, b), (b, a)] {
                system[one][one] += 1.0;
                system[one][other] -= 1.0;
            }
        }
        let level = |a: usize, b: usize| f64::from(groups[a] == groups[b]) / members[a] as f64;
        let system = Cholesky::new(size, |a, b| system[a][b] + level(a, b));
        let inverse = Vec::from_iter((0..size).map(|unit| {
            system.solve(&Vec::from_iter(
                (0..size).map(|other| f64::from(other == unit)),
            ))
        }));

        let premium = |unit: usize| {
            let mut sum = Shift {
                value: 0.0,
                variance: 0.0,
            };
            for ([a, b], shift) in matched() {
                let weight = inverse[unit][b] - inverse[unit][a];
                sum.value += weight * shift.value;
                sum.variance += weight * weight * shift.variance;
            }
            (members[unit] > 1).then_some(sum)
        };
        let premiums = Vec::from_iter((0..size).map(premium));
        let usual_variance =
            matched().map(|(_, shift)| shift.variance).sum::<f64>() / matched().count() as f64;
        let residual = |(&[a, b], shift): (&[usize; 2], &Option<Shift>)| {
            // The share of the pair's own rate that the fit follows.
            let leverage = (inverse[a][a] + inverse[b][b] - 2.0 * inverse[a][b]).min(1.0);
            Some(Shift {
                value: -shift.as_ref()?.value - (premiums[a]?.value - premiums[b]?.value),
                variance: (1.0 - leverage)
                    * ((1.0 - leverage) * shift.as_ref()?.variance + leverage * usual_variance),
            })
        };
        Self {
            residuals: pairs.iter().zip(shifts).map(residual).collect(),
            premiums,
        }
    }
}

/// For each unit, the first of all the units that a chain of `links` joins it to.
fn groups(size: usize, links: impl Iterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut groups = Vec::from_iter(0..size);
    for [a, b] in links {
        let (kept, merged) = (groups[a].min(groups[b]), groups[a].max(groups[b]));
        groups
            .iter_mut()
            .filter(|group| **group == merged)
            .for_each(|group| *group = kept);
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(size: usize, links: &[([usize; 2], f64)]) -> [Vec<Option<f64>>; 2] {
        let pairs = Vec::from_iter(links.iter().map(|(pair, _)| *pair));
        let shifts = Vec::from_iter(links.iter().map(|&(_, value)| {
            Some(Shift {
                value,
                variance: 0.0,
            })
        }));
        let Fit {
            premiums,
            residuals,
        } = Fit::new(size, &pairs, &shifts);
        let rounded = |shift: Option<Shift>| Some(crate::text::to_decimals(shift?.value, 9) + 0.0);
        [premiums, residuals].map(|all| all.into_iter().map(rounded).collect())
    }

    #[test]
    fn a_circle_of_counters_has_equal_prices_and_is_all_residual() {
        let [premiums, residuals] = fit(3, &[([0, 1], -0.5), ([0, 2], 0.5), ([1, 2], -0.5)]);
        assert_eq!(premiums, [Some(0.0); 3]);
        assert_eq!(residuals, [0.5, -0.5, 0.5].map(Some));
    }

    #[test]
    fn units_that_never_meet_each_keep_the_mean_of_their_own_group() {
        let [premiums, _] = fit(5, &[([0, 1], -0.4), ([2, 4], 1.0)]);
        assert_eq!(
            premiums,
            [Some(0.2), Some(-0.2), Some(-0.5), None, Some(0.5)]
        );
    }
}
