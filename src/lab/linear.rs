//! The little linear algebra that the lab needs. It gives the same bits on every machine.

use libm::sqrt;

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Cholesky's method. A pivot that rounding has wiped out is kept just above 0.
pub fn solve_positive_definite(matrix: impl Fn(usize, usize) -> f64, right: &[f64]) -> Vec<f64> {
    let mut lower: Vec<Vec<f64>> = Vec::new();
    let mut solution: Vec<f64> = Vec::new();
    for (a, target) in right.iter().enumerate() {
        let mut row = Vec::with_capacity(a + 1);
        for (b, above) in lower.iter().enumerate() {
            row.push((matrix(a, b) - dot(&row, above)) / above[b]);
        }
        row.push(sqrt(
            (matrix(a, a) - dot(&row, &row)).max(1e-15 * matrix(a, a)),
        ));
        solution.push((target - dot(&row, &solution)) / row[a]);
        lower.push(row);
    }
    for (a, row) in lower.iter().enumerate().rev() {
        solution[a] /= row[a];
        let known = solution[a];
        solution[..a]
            .iter_mut()
            .zip(row)
            .for_each(|(value, factor)| *value -= factor * known);
    }
    solution
}
