//! The work behind the prices: an exchange for each pair, and one in a mixed army for each unit that needs it.

use std::iter::zip;

use itertools::{Itertools, chain};
use libm::{exp, sqrt};

use super::{
    exchange::{Exchange, Shift},
    fit::Fit,
};
use crate::{
    lab::{Effort, Estimate, estimate::Z95, field::Field, threads},
    sim::{Force, Side},
    text::{Result, bail},
};

/// By default each fair cost is known to within this share of it.
const DEFAULT_ERROR: f64 = 0.05;
/// A pass plays each shift of a round at least this often, and a unit's pairs together at least this often.
const LEAST_RUNS: u64 = 6;
const LEAST_RUNS_OF_A_UNIT: u64 = 48;
/// So many passes are of one size. Each later one is half as large again as the one before it.
const FIRST_PASSES: usize = 3;
/// Work that has not reached its error by then stops, and reports the intervals that it has.
const MOST_PASSES: usize = 20;
/// The share of the spend that goes to a unit which is priced in a mixed army.
const SHARE_IN_MIX: f64 = 0.25;
/// The most kinds of unit in the rest of that army.
const MOST_ESCORTS: usize = 6;

pub struct Pricing<'a> {
    pub field: Field<'a>,
    pub costs: Vec<f64>,
    pub pairs: Vec<[usize; 2]>,
    /// For each of `pairs`.
    pub exchanges: Vec<Exchange>,
    pub fit: Fit,
    /// The units that make up the mixed army. They are chosen after the first pass.
    escorts: Vec<usize>,
    /// For each unit that has no even match with any other: the mixed army with it, against that army without it.
    pub in_mix: Vec<Option<Exchange>>,
}

/// A fair cost, or a change in one, with its variance.
#[derive(Clone, Copy)]
pub struct Price {
    pub value: f64,
    pub variance: f64,
}

impl Price {
    /// The change that undoes this one.
    pub fn reversed(self) -> Self {
        Self {
            value: -self.value + 0.0,
            ..self
        }
    }

    pub fn estimate(self) -> Estimate {
        let margin = Z95 * sqrt(self.variance);
        Estimate::new(self.value, [self.value - margin, self.value + margin])
    }
}

impl<'a> Pricing<'a> {
    /// The field's roster must be at equal spend.
    pub fn new(field: Field<'a>) -> Result<Self> {
        let (roster, size) = (field.roster, field.roster.entries.len());
        let pairs = Vec::from_iter((0..size).tuple_combinations().map(|(a, b)| [a, b]));
        let exchange =
            |pair: &[usize; 2]| Exchange::new(pair.map(|unit| roster.troops()[unit].force.clone()));
        Ok(Self {
            field,
            costs: roster
                .entrants
                .iter()
                .map(|one| roster.design.needed_cost(one))
                .collect::<Result<_>>()?,
            exchanges: pairs.iter().map(exchange).collect(),
            pairs,
            fit: Fit::new(size, &[], &[]),
            escorts: Vec::new(),
            in_mix: vec![None; size],
        })
    }

    /// The runs at each shift in one of the first passes.
    pub fn first_runs(&self) -> u64 {
        LEAST_RUNS
            .max(LEAST_RUNS_OF_A_UNIT / (self.costs.len() as u64 - 1))
            .next_multiple_of(2)
    }

    /// Plays pass after pass, until the effort is spent. An effort in runs counts the fights of each pair.
    pub fn play(&mut self, effort: Option<Effort>, show: &mut dyn FnMut(&Self)) -> Result<()> {
        let (mut runs, mut fights) = (self.first_runs(), 0);
        self.field
            .batch
            .progress
            .expect(self.pairs.len() as u64 * (FIRST_PASSES as u64 + 1) * 3 * runs);
        for pass in 0.. {
            let is_rough = Vec::from_iter((0..self.costs.len()).map(|unit| {
                match effort.unwrap_or(Effort::Error(DEFAULT_ERROR)) {
                    Effort::Runs(wanted) => fights < wanted,
                    Effort::Error(_) if pass < FIRST_PASSES => true,
                    Effort::Error(wanted) => pass < MOST_PASSES && self.error(unit) > wanted,
                }
            }));
            if !is_rough.contains(&true) {
                break;
            } else if pass >= FIRST_PASSES {
                runs = (runs + runs / 2).next_multiple_of(2);
            }
            if let Some(Effort::Runs(wanted)) = effort {
                runs = runs.min((wanted - fights).div_ceil(3)).max(LEAST_RUNS);
            }
            self.play_pass(runs, &is_rough)?;
            fights += 3 * runs;
            show(self);
        }
        Ok(())
    }

    /// Plays a round of each exchange that a unit whose price `is_rough` takes part in.
    fn play_pass(&mut self, runs: u64, is_rough: &[bool]) -> Result<()> {
        let field = &self.field;
        let refined = |exchange: &Exchange, is_due: bool| {
            let mut exchange = exchange.clone();
            if is_due {
                exchange.refine(field, runs)?;
            }
            Ok(exchange)
        };
        let is_due = |unit: &usize| is_rough[*unit] && self.in_mix[*unit].is_none();
        self.exchanges = threads::try_map(self.pairs.len(), |pair| {
            refined(&self.exchanges[pair], self.pairs[pair].iter().any(is_due))
        })?;
        let shifts = Vec::from_iter(self.exchanges.iter().map(Exchange::shift));
        self.fit = Fit::new(self.costs.len(), &self.pairs, &shifts);

        let fitted = Vec::from_iter(self.fit.premiums.iter().positions(Option::is_some));
        if fitted.is_empty() {
            bail!("price-no-even-match");
        } else if self.escorts.is_empty() {
            self.escorts = fitted
                .iter()
                .copied()
                .step_by(fitted.len().div_ceil(MOST_ESCORTS))
                .collect();
        }
        let in_mix = |unit: usize| {
            let new = || self.mixed_exchange(&field.roster.troops()[unit].force);
            let exchange = self.fit.premiums[unit]
                .is_none()
                .then(|| self.in_mix[unit].clone().unwrap_or_else(new));
            exchange
                .map(|exchange| refined(&exchange, is_rough[unit]))
                .transpose()
        };
        self.in_mix = threads::try_map(self.costs.len(), in_mix)?;
        Ok(())
    }

    /// The mixed army with some of `added`, which costs the whole spend, against that army alone.
    fn mixed_exchange(&self, added: &Force) -> Exchange {
        let share = (1.0 - SHARE_IN_MIX) / self.escorts.len() as f64;
        let troops = self.field.roster.troops();
        let kinds = Vec::from_iter(
            self.escorts
                .iter()
                .flat_map(|&unit| troops[unit].force.times(share).kinds),
        );
        let with = chain(kinds.clone(), added.times(SHARE_IN_MIX).kinds).collect();
        Exchange::new([Force { kinds: with }, Force { kinds }])
    }

    /// The fair cost of what is added in a [mixed exchange](Self::mixed_exchange), if it is bought at this `cost`.
    /// What the other army must grow by to match it is what it is worth.
    fn price_in_mix(&self, exchange: &Exchange, cost: f64) -> Option<Price> {
        let premiums = self
            .escorts
            .iter()
            .filter_map(|&unit| self.fit.premiums[unit]);
        let premium =
            premiums.map(|premium| exp(premium.value)).sum::<f64>() / self.escorts.len() as f64;
        let (shift, scale) = (
            exchange.shift()?,
            cost * premium * (1.0 - SHARE_IN_MIX) / SHARE_IN_MIX,
        );
        let growth = exp(-shift.value);
        Some(Price {
            value: (scale * (growth - 1.0)).max(0.0),
            variance: (scale * growth).powi(2) * shift.variance,
        })
    }

    /// A unit's fair cost. `None` if not even a mixed army has an even match with it.
    pub fn price(&self, unit: usize) -> Option<Price> {
        match self.fit.premiums[unit] {
            Some(premium) => Some(scaled(self.costs[unit], premium)),
            None => self.price_in_mix(self.in_mix[unit].as_ref()?, self.costs[unit]),
        }
    }

    /// The margin of a unit's fair cost, as a share of it. One that is worth next to nothing goes by its cost.
    fn error(&self, unit: usize) -> f64 {
        let least = if self.in_mix[unit].is_some() {
            self.costs[unit]
        } else {
            0.0
        };
        self.price(unit).map_or(0.0, |price| {
            price.estimate().margin() / price.value.max(least)
        })
    }

    /// What a unit's fair cost would gain if `variant` fought in its place, while the other prices stayed.
    /// `runs` is for each shift of a round.
    pub fn gain_of(&self, unit: usize, variant: &Force, runs: u64) -> Result<Option<Price>> {
        let Some(price) = self.price(unit) else {
            return Ok(None);
        };
        let own = zip(&self.pairs, &self.exchanges).filter_map(|(pair, exchange)| {
            let side = Side::BOTH.into_iter().find(|&side| pair[side] == unit)?;
            Some((side, exchange, exchange.shift()?))
        });
        let own = Vec::from_iter(own);
        let gains = threads::try_map(own.len(), |place| {
            let (side, exchange, before) = own[place];
            let mut changed = exchange.with(side, variant.clone());
            if changed.sample(&self.field)? == exchange.sample(&self.field)? {
                return Ok(Some(Shift {
                    value: 0.0,
                    variance: 0.0,
                }));
            }
            changed.refine(&self.field, runs)?;
            Ok(changed.shift().map(|after| Shift {
                value: [1.0, -1.0][side] * (before.value - after.value),
                variance: before.variance + after.variance,
            }))
        })?;
        let gains = Vec::from_iter(gains.into_iter().flatten());
        if gains.is_empty() {
            return self.gain_in_mix(unit, price, variant, runs);
        }
        let count = gains.len() as f64;
        let mean = Shift {
            value: gains.iter().map(|gain| gain.value).sum::<f64>() / count,
            variance: gains.iter().map(|gain| gain.variance).sum::<f64>() / (count * count),
        };
        let (after, share) = (scaled(price.value, mean), exp(mean.value) - 1.0);
        Ok(Some(Price {
            value: after.value - price.value,
            variance: after.variance + share * share * price.variance,
        }))
    }

    /// Like [`Self::gain_of`], for a variant that has no even match with any other unit.
    fn gain_in_mix(
        &self,
        unit: usize,
        before: Price,
        variant: &Force,
        runs: u64,
    ) -> Result<Option<Price>> {
        let mut exchange = self.mixed_exchange(variant);
        let plain = self.mixed_exchange(&self.field.roster.troops()[unit].force);
        if exchange.sample(&self.field)? == plain.sample(&self.field)? {
            return Ok(Some(Price {
                value: 0.0,
                variance: 0.0,
            }));
        }
        for _ in 0..FIRST_PASSES {
            exchange.refine(&self.field, runs.max(LEAST_RUNS_OF_A_UNIT / 2))?;
        }
        let after = self.price_in_mix(&exchange, self.costs[unit]);
        Ok(after.map(|after| Price {
            value: after.value - before.value,
            variance: after.variance + before.variance,
        }))
    }
}

/// A cost times the factor whose logarithm is `shift`.
fn scaled(cost: f64, shift: Shift) -> Price {
    let value = cost * exp(shift.value);
    Price {
        value,
        variance: value * value * shift.variance,
    }
}
