//! What each unit should cost, and which pairs no price can explain.

mod exchange;
mod fit;
mod pricing;

use itertools::izip;
use libm::{exp, log, sqrt};
use serde::Serialize;

pub(super) use self::pricing::Pricing;
use super::{
    Batch, Entry, Report, Roster, Subject,
    cell::UnitCell,
    estimate::Z95,
    field::Field,
    order::sorted_by,
    report::{self, Cloud, Dot, Plot, Scatter},
    timeouts,
};
use crate::{
    sim::{Design, Setting, Side, Sides, armies::COST, spend::cost_text},
    text::{self, Message, Result, Warnings, t},
};

/// A pair is a counter if its rate is off from its fair costs' by this factor or more, beyond doubt.
const LEAST_COUNTER: f64 = 1.1;
/// The first sentence calls a cost fair if it is within this share of the fair cost.
const FAIR: f64 = 0.05;

#[derive(Clone, Debug, Serialize)]
pub struct Prices {
    pub spend: f64,
    pub seed: u64,
    pub fights: u64,
    /// Whether the work reached its end. If not, this is what it had when it was stopped.
    pub finished: bool,
    /// The most underpriced first.
    pub units: Vec<Priced>,
    /// The strongest first.
    pub counters: Vec<Counter>,
    /// The share of the variance of the exchange rates' logarithms that the fair costs explain.
    pub explained: f64,
    #[serde(skip)]
    timeouts: Option<Message>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Priced {
    #[serde(flatten)]
    pub entry: Entry,
    pub cost: f64,
    /// `None` if not even a mixed army has an even match with it.
    pub fair_cost: Option<f64>,
    pub ci95: Option<[f64; 2]>,
    /// Whether it cannot win alone, and is priced by what it adds to a mixed army.
    pub in_mixed_army: bool,
    /// The fighter string of the foe against which its price shows most plainly.
    #[serde(skip)]
    pub foe: String,
    /// The setting that gives it its fair cost, if it has a row of its own and is worth anything.
    #[serde(skip)]
    setting: Option<Setting>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Counter {
    pub name: String,
    pub beats: String,
    /// The factor by which the pair's rate differs from that of their fair costs. `None` if it has no even match.
    pub by: Option<f64>,
    pub ci95: Option<[f64; 2]>,
    /// The fighter strings of the winner and of the loser.
    pub fighters: Sides<String>,
}

/// Prices a roster. `show` is given the prices so far after each pass.
pub fn play(
    design: &Design,
    subject: &Subject,
    batch: Batch,
    warnings: &mut Warnings,
    show: &mut dyn FnMut(Prices),
) -> Result<Prices> {
    let roster = Roster::new(&subject.at_equal_spend(design)?, subject, warnings)?;
    let mut pricing = Pricing::new(Field::level(&roster, batch)?)?;
    let first_fight = pricing.field.fights();
    pricing.play(batch.effort, &mut |pricing| {
        show(Prices::of(pricing, first_fight))
    })?;
    Ok(Prices {
        finished: true,
        ..Prices::of(&pricing, first_fight)
    })
}

impl Prices {
    fn of(pricing: &Pricing, first_fight: u64) -> Self {
        let roster = pricing.field.roster;
        let units = (0..roster.entries.len()).map(|unit| Priced::of(pricing, unit));
        let rates = izip!(&pricing.pairs, &pricing.exchanges)
            .map(|(pair, exchange)| (pair, exchange.timeout_rate()));
        let against = |pair: &[usize; 2]| {
            let [a, b] = pair.map(|unit| &roster.entries[unit].label);
            t!("lab-against", a, b)
        };
        Self {
            spend: roster.design.spend.amount().unwrap_or_default(),
            seed: pricing.field.batch.seed,
            fights: pricing.field.fights() - first_fight,
            finished: false,
            units: sorted_by(units, |one| -one.ratio().unwrap_or(f64::INFINITY)),
            counters: sorted_by(counters(pricing), |one| -one.by.unwrap_or(f64::INFINITY)),
            explained: explained(pricing),
            timeouts: timeouts::of_many(rates, against),
        }
    }

    /// The settings that give each unit its fair cost.
    pub fn settings(&self) -> Vec<Setting> {
        self.units
            .iter()
            .filter_map(|one| one.setting.clone())
            .collect()
    }

    /// The answer in a sentence or two: who is the most underpriced, and who the most overpriced.
    pub fn verdict(&self) -> String {
        let unfair = self.units.iter().filter(|one| one.is_unfair());
        let cheap = unfair.clone().find(|one| one.ratio() > Some(1.0));
        let dear = unfair.rev().find(|one| one.ratio() < Some(1.0));
        let sentence = |one: &Priced| {
            let [cost, fair] = [one.cost, one.fair_cost.unwrap_or_default()].map(figure);
            t!(
                "price-unfair",
                name = &one.entry.label,
                is_cheap = one.ratio() > Some(1.0),
                cost,
                fair
            )
        };
        match Vec::from_iter([cheap, dear].into_iter().flatten().map(sentence)) {
            sentences if sentences.is_empty() => {
                t!("price-all-fair", share = text::factor(100.0 * FAIR))
            }
            sentences => sentences.join(" "),
        }
    }

    /// How much the prices explain, and what they rest on.
    pub fn method(&self) -> String {
        let (explained, fights) = (
            text::percent(self.explained),
            text::grouped(self.fights as f64),
        );
        t!(
            "price-method",
            explained,
            fights,
            seed = self.seed.to_string(),
            finished = self.finished
        )
    }

    /// Cost against fair cost, with each unit's strongest counter as an arrow. A dot's `place` is its index in `units`.
    pub fn scatter(&self) -> Scatter {
        let dot = |(place, one): (usize, &Priced)| {
            let at = [one.cost, one.fair_cost?];
            Some(Dot {
                at,
                range: one.ci95,
                name: one.entry.label.clone(),
                is_above_curve: at[1] > at[0],
                place,
            })
        };
        let dots = Vec::from_iter(self.units.iter().enumerate().filter_map(dot));
        let costs = || dots.iter().map(|dot| dot.at[0]);
        let curve = vec![
            [costs().fold(f64::MAX, f64::min); 2],
            [costs().fold(0.0, f64::max); 2],
        ];
        let place = |fighter: &String| {
            dots.iter()
                .map(|dot| dot.place)
                .find(|&place| self.units[place].entry.fighter == *fighter)
        };
        let arrow = |winner: &Priced| {
            let [from, to] = &self
                .counters
                .iter()
                .find(|one| one.fighters[Side::A] == winner.entry.fighter)?
                .fighters;
            Some([place(from)?, place(to)?])
        };
        Scatter {
            titles: [t!("plot-cost"), t!("plot-fair-cost")],
            arrows: self.units.iter().filter_map(arrow).collect(),
            named: dots.iter().map(|dot| dot.place).collect(),
            clouds: vec![Cloud {
                name: String::new(),
                dots,
                curve,
            }],
        }
    }
}

/// A cost to about three figures.
pub fn figure(cost: f64) -> String {
    let decimals = 2.0 - libm::floor(libm::log10(cost.abs().max(0.01)));
    cost_text(text::to_decimals(cost, decimals.max(0.0) as u32) + 0.0)
}

impl Priced {
    fn of(pricing: &Pricing, unit: usize) -> Self {
        let (roster, cost) = (pricing.field.roster, pricing.costs[unit]);
        let (entry, price) = (
            &roster.entries[unit],
            pricing.price(unit).map(|price| price.estimate()),
        );
        // A foe that is fairly priced, and that this unit neither counters nor is countered by.
        let foes =
            izip!(&pricing.pairs, &pricing.fit.residuals).filter(|(pair, _)| pair.contains(&unit));
        let foes = foes.map(|([a, b], residual)| {
            let foe = a + b - unit;
            let oddness = residual
                .zip(pricing.fit.premiums[foe])
                .map(|(residual, premium)| residual.value.abs() + premium.value.abs());
            (foe, oddness.unwrap_or(f64::INFINITY))
        });
        let foe = sorted_by(foes, |(_, oddness)| *oddness)[0].0;
        // Its items keep their costs, so the unit's own cell takes the whole change.
        let setting = price
            .zip(UnitCell::of(&entry.fighter, COST, &roster.design).ok())
            .and_then(|(price, cell)| {
                let value = cell.rounded(cell.dial.value + price.value - cost);
                (value > 0.0 && value != cell.dial.value).then(|| cell.setting(value))
            });
        Self {
            entry: entry.clone(),
            cost,
            fair_cost: price.map(|price| price.value),
            ci95: price.map(|price| price.ci95.map(|end| end.max(0.0))),
            in_mixed_army: pricing.in_mix[unit].is_some(),
            foe: roster.entries[foe].fighter.clone(),
            setting,
        }
    }

    /// The fair cost over the cost.
    fn ratio(&self) -> Option<f64> {
        Some(self.fair_cost? / self.cost)
    }

    /// Whether its cost is beyond doubt not the fair one, and by more than a little.
    pub fn is_unfair(&self) -> bool {
        let is_clear = self
            .ci95
            .is_some_and(|[low, high]| self.cost < low || high < self.cost);
        is_clear && self.ratio().is_some_and(|ratio| (ratio - 1.0).abs() > FAIR)
    }

    /// The fair cost, its interval, and by how much the cost would change.
    pub fn figures(&self) -> [String; 3] {
        let Some((ratio, ci95)) = self.ratio().zip(self.ci95) else {
            return ["–".to_owned(), t!("price-none"), String::new()];
        };
        let [low, high] = ci95.map(figure);
        let change = text::local(format!(
            "{:+}",
            text::to_decimals(100.0 * (ratio - 1.0), 0) + 0.0
        ));
        [
            figure(ratio * self.cost),
            t!("report-range", low, high),
            format!("{change}%"),
        ]
    }
}

impl Counter {
    /// The factor with its interval, or that there is no even match.
    pub fn figures(&self) -> String {
        match self.by.zip(self.ci95) {
            Some((by, [low, high])) => {
                let [by, low, high] = [by, low, high].map(|factor| text::fixed(factor, 2));
                format!("× {by} ({})", t!("report-range", low, high))
            }
            None => t!("price-any-numbers"),
        }
    }
}

fn counters<'a>(pricing: &'a Pricing) -> impl Iterator<Item = Counter> + 'a {
    let entries = &pricing.field.roster.entries;
    izip!(&pricing.pairs, &pricing.exchanges, &pricing.fit.residuals).filter_map(
        |(pair, exchange, residual)| {
            let (winner, sizes) = match residual {
                None => (exchange.always_ahead()?, None),
                Some(residual) => {
                    let (size, margin) = (residual.value.abs(), Z95 * sqrt(residual.variance));
                    let winner = if residual.value > 0.0 {
                        Side::A
                    } else {
                        Side::B
                    };
                    (size > margin.max(log(LEAST_COUNTER)))
                        .then_some((winner, Some([size, size - margin, size + margin].map(exp))))?
                }
            };
            let [winner, loser] = [winner, winner.other()].map(|side| &entries[pair[side]]);
            Some(Counter {
                name: winner.label.clone(),
                beats: loser.label.clone(),
                by: sizes.map(|[by, ..]| by),
                ci95: sizes.map(|[_, low, high]| [low, high]),
                fighters: [winner, loser].map(|entry| entry.fighter.clone()),
            })
        },
    )
}

fn explained(pricing: &Pricing) -> f64 {
    let (mut whole, mut left) = (0.0, 0.0);
    for (&[a, b], exchange, residual) in
        izip!(&pricing.pairs, &pricing.exchanges, &pricing.fit.residuals)
    {
        if let Some((shift, residual)) = exchange.shift().zip(*residual) {
            whole += (log(pricing.costs[a] / pricing.costs[b]) - shift.value).powi(2);
            left += residual.value.powi(2);
        }
    }
    if whole > 0.0 {
        (1.0 - left / whole).max(0.0)
    } else {
        1.0
    }
}

impl Report for Prices {
    fn timeouts(&self) -> Option<Message> {
        self.timeouts.clone()
    }

    fn csv(&self) -> String {
        report::csv(&self.units)
    }

    fn plot(&self) -> Plot {
        Plot::Scatter(self.scatter())
    }
}
