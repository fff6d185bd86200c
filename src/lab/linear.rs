//! The little linear algebra that the lab needs. It gives the same bits on every machine.

use std::iter::zip;

use libm::sqrt;

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// A positive definite matrix as L·Lᵀ, to solve any number of systems with.
pub struct Cholesky {
    lower: Vec<Vec<f64>>,
}

impl Cholesky {
    /// Factorises `matrix`. A pivot that rounding has wiped out is kept just above 0.
    pub fn new(size: usize, matrix: impl Fn(usize, usize) -> f64) -> Self {
        let mut lower: Vec<Vec<f64>> = Vec::new();
        for a in 0..size {
            let mut row = Vec::with_capacity(a + 1);
            for (b, above) in lower.iter().enumerate() {
                row.push((matrix(a, b) - dot(&row, above)) / above[b]);
            }
            let pivot = matrix(a, a) - dot(&row, &row);
            row.push(sqrt(pivot.max(1e-15 * matrix(a, a))));
            lower.push(row);
        }
        Self { lower }
    }

    pub fn solve(&self, right: &[f64]) -> Vec<f64> {
        let mut solution: Vec<f64> = Vec::new();
        for (a, (row, target)) in self.lower.iter().zip(right).enumerate() {
            solution.push((target - dot(row, &solution)) / row[a]);
        }
        for (a, row) in self.lower.iter().enumerate().rev() {
            solution[a] /= row[a];
            let known = solution[a];
            zip(&mut solution[..a], row).for_each(|(value, factor)| *value -= factor * known);
        }
        solution
    }
}
