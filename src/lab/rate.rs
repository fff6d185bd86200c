//! An amount earned over a time spent, such as kills in an hour, from many fights.

use std::ops::AddAssign;

use super::{Estimate, estimate::Z95};

const HOUR_MS: f64 = 3_600_000.0;

/// An amount over a time, summed over fights. Whole numbers keep the sums the same in any order of threads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rate {
    amount: u128,
    ms: u128,
    /// The sums of amount², amount · ms, and ms².
    squares: [u128; 3],
}

impl Rate {
    pub fn add(&mut self, amount: u64, ms: u64) {
        let [amount, ms] = [amount, ms].map(u128::from);
        let squares = [amount * amount, amount * ms, ms * ms];
        *self += Self {
            amount,
            ms,
            squares,
        };
    }

    /// The amount per hour, with the delta method's interval for a ratio.
    pub fn per_hour(&self) -> Estimate {
        let ([amounts, both, times], ms) = (self.squares.map(|sum| sum as f64), self.ms as f64);
        let rate = self.amount as f64 / ms;
        let margin =
            Z95 * libm::sqrt((amounts - 2.0 * rate * both + rate * rate * times).max(0.0)) / ms;
        let ends = [rate - margin, rate + margin].map(|end| HOUR_MS * end.max(0.0));
        Estimate::new(HOUR_MS * self.amount as f64 / ms, ends)
    }

    /// The interval's margin, as a share of the rate.
    pub fn relative_margin(&self) -> f64 {
        let rate = self.per_hour();
        rate.margin() / rate.value.max(1.0)
    }
}

impl AddAssign for Rate {
    fn add_assign(&mut self, other: Self) {
        self.amount += other.amount;
        self.ms += other.ms;
        self.squares = std::array::from_fn(|place| self.squares[place] + other.squares[place]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 12 in 6 hours is 2. The amounts are 1 and −1 away from twice their hours, so the deviation is √2 / 6.
    #[test]
    fn a_rate_has_the_interval_of_the_delta_method() {
        let mut rate = Rate::default();
        rate.add(5, 2 * HOUR_MS as u64);
        rate.add(7, 4 * HOUR_MS as u64);
        assert_eq!(rate.per_hour().value, 2.0);
        assert!((rate.per_hour().margin() - Z95 * 2_f64.sqrt() / 6.0).abs() < 1e-9);
    }
}
