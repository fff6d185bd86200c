//! Who is too strong or too weak for what it is: each win rate against what its stat total, or its cost, predicts.

use std::collections::{BTreeMap, HashMap};

use itertools::izip;
use libm::{exp, log};
use serde::Serialize;

use super::{
    Batch, Effort, Entry, Estimate, Facts, Report, Roster, Subject,
    estimate::Mean,
    linear::Cholesky,
    order::{order_by, sorted_by},
    rank,
    report::{self, Cloud, Dot, Plot, Scatter},
    timeouts,
};
use crate::{
    data::{condition, files::csv::cell, names},
    sim::{AnyEntrant, Design, Members, Scoring},
    text::{At, Message, Result, Warnings, bail, message, t},
};

/// The default margin of each win rate: one against one, and at equal spend.
const DEFAULT_ERROR: f64 = 0.005;
const DEFAULT_ERROR_OF_ARMIES: f64 = 0.02;
/// The fewest entrants that get a sloping curve. A curve through fewer would only follow them, so it is flat.
const LEAST_FOR_A_SLOPE: usize = 4;
/// An outlier's surplus is more than this many times the root mean square of all the surpluses.
const OUTLYING: f64 = 2.0;
/// The most entrants that the scatter plot names.
const NAMED: usize = 20;

/// Every entrant's win rate against its expected one, the most overpowered first.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Outliers {
    pub rows: Vec<Outlier>,
    #[serde(skip)]
    pub scoring: Scoring,
    /// The column that divides the entrants into groups of peers, if any.
    #[serde(skip)]
    pub column: Option<String>,
    /// The fitted curve of each group of peers, with the group's value in `column`.
    #[serde(skip)]
    curves: Vec<(Option<String>, Curve)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Outlier {
    #[serde(flatten)]
    pub entry: Entry,
    /// The entrant's value in the column that divides entrants into peers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub peers: Option<String>,
    /// An entrant has either this or a cost, whichever the results are set against.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stat_total: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    pub win_rate: f64,
    pub expected: f64,
    pub surplus: f64,
    /// The 95% interval of the surplus. It ignores the uncertainty of the curve.
    pub ci95: [f64; 2],
    pub win_rate_ci95: [f64; 2],
    pub outlier: bool,
    pub timeout_rate: f64,
}

/// Finds the outliers. If `peers` names a column, only entrants with the same value there fight each other.
pub fn play(
    design: &Design,
    subject: &Subject,
    peers: Option<&str>,
    mut batch: Batch,
    warnings: &mut Warnings,
) -> Result<Outliers> {
    let design = &subject.settle_spend(design);
    let mut members = Roster::members(design, subject, warnings)?;
    let lacks_stats =
        |(_, entrant): &&(_, AnyEntrant)| entrant.members()[0].base_stats().is_empty();
    let has_spend = design.spend.amount().is_some();
    let is_by_cost = has_spend || members.iter().any(|member| lacks_stats(&member));
    if let Some((_, entrant)) = members
        .iter()
        .find(lacks_stats)
        .filter(|_| members.iter().all(|(_, one)| design.cost(one).is_none()))
    {
        return Err(no_base_stats(entrant, design).into());
    }
    members.retain(|(_, entrant)| {
        !is_by_cost
            || design
                .needed_cost(entrant)
                .map_err(|error| warnings.add(error))
                .is_ok()
    });
    // Namesakes are told apart across the groups too.
    let entries = Roster::of(members.clone(), design).entries;
    let entries = HashMap::<_, _>::from_iter(entries.iter().map(|entry| (&entry.fighter, entry)));
    let (column, groups) = match peers {
        Some(column) => peer_groups(design, members, column, warnings).at_option("peers")?,
        None => (None, vec![(None, members)]),
    };
    batch.effort.get_or_insert(Effort::Error(if has_spend {
        DEFAULT_ERROR_OF_ARMIES
    } else {
        DEFAULT_ERROR
    }));
    let (mut rows, mut curves) = (Vec::new(), Vec::new());
    for (peers, members) in groups {
        let roster = Roster::of_enough(members, design)?;
        let matrix = rank::play(&roster, batch)?;
        let rates = Vec::from_iter(matrix.means().into_iter().map(Mean::rate));
        let size = |entrant| {
            design
                .cost(entrant)
                .filter(|_| is_by_cost)
                .unwrap_or_else(|| stat_total(entrant).max(1).into())
        };
        let sizes = Vec::from_iter(roster.entrants.iter().map(size));
        let points = Vec::from_iter(izip!(&sizes, &rates).map(|(&size, rate)| (size, rate.value)));
        // At equal spend a fair cost wins half, however high it is.
        let curve = if has_spend {
            Curve::EVEN
        } else {
            Curve::fit(&points)
        };
        let all = izip!(
            roster.fighters(),
            &roster.entrants,
            sizes,
            rates,
            matrix.timeout_rates()
        );
        for (fighter, entrant, size, rate, timeout_rate) in all {
            let expected = curve.at(size);
            rows.push(Outlier {
                entry: entries[fighter].clone(),
                peers: peers.clone(),
                stat_total: (!is_by_cost).then(|| stat_total(entrant)),
                cost: is_by_cost.then_some(size),
                win_rate: rate.value,
                expected,
                surplus: rate.value - expected,
                ci95: rate.ci95.map(|end| end - expected),
                win_rate_ci95: rate.ci95,
                outlier: false,
                timeout_rate,
            });
        }
        curves.push((peers, curve));
    }
    let squares: f64 = rows.iter().map(|one| one.surplus.powi(2)).sum();
    let usual = libm::sqrt(squares / rows.len() as f64);
    for one in &mut rows {
        one.outlier = one.surplus.abs() > OUTLYING * usual && one.estimate().excludes(0.0);
    }
    Ok(Outliers {
        rows: sorted_by(rows, |one| -one.surplus),
        scoring: design.rules.scoring,
        column,
        curves,
    })
}

/// Refuses an entrant in a tool that works on base stats, which its game lacks.
pub(super) fn no_base_stats(entrant: &AnyEntrant, design: &Design) -> Message {
    let rules = design.rules.name;
    message!("lab-no-base-stats", name = entrant.name(), rules).worded_for(rules)
}

fn stat_total(entrant: &AnyEntrant) -> u32 {
    let members = entrant.members();
    let stats = members.iter().flat_map(|member| member.base_stats());
    stats.map(|(_, stat)| stat).sum()
}

type PeerGroups = Vec<(Option<String>, Members)>;

/// Groups the members by their value in `column`, and also returns the column's proper name.
fn peer_groups(
    design: &Design,
    members: Members,
    column: &str,
    warnings: &mut Warnings,
) -> Result<(Option<String>, PeerGroups)> {
    let facts = Facts::of(design);
    let column = condition::column(column, &facts.rows).map_err(|error| {
        error.with_notes((names::fold(column) == "stage").then(|| message!("lab-advice-stage")))
    })?;
    let (mut groups, count) = (BTreeMap::new(), members.len());
    for member in members {
        let row = facts.row(member.1.id());
        let value = row.map(|row| condition::cell_of(row, &column));
        if let Some(value) = value.filter(|value| !value.is_null()) {
            // Numbers go in their own order, and text whatever its case.
            let number = value.as_f64().map(|number| (1e6 * number) as i64);
            let group = groups.entry((number, cell(value).to_lowercase()));
            let (_, peers) = group.or_insert_with(|| (Some(cell(value)), Vec::new()));
            peers.push(member);
        }
    }
    let groups = Vec::from_iter(groups.into_values().filter(|(_, peers)| peers.len() > 1));
    match count - groups.iter().map(|(_, peers)| peers.len()).sum::<usize>() {
        _ if groups.is_empty() => bail!("lab-no-peers", column),
        0 => {}
        count => warnings.add(message!("lab-without-peers", count, column = &column)),
    }
    Ok((Some(column), groups))
}

/// The win rate expected from a stat total: the odds are proportional to a power of the total.
#[derive(Clone, Copy, Debug)]
struct Curve {
    /// The logarithm of the odds at the middle total.
    level: f64,
    power: f64,
    /// The mean logarithm of the totals.
    middle: f64,
}

impl Curve {
    const EVEN: Self = Self {
        level: 0.0,
        power: 0.0,
        middle: 0.0,
    };

    /// Logistic regression of (stat total or cost, win rate), by Newton's method.
    fn fit(points: &[(f64, f64)]) -> Self {
        /// Keeps the curve finite where the totals alone decide every fight.
        const STIFFNESS: f64 = 1e-6;

        let middle = points.iter().map(|(total, _)| log(*total)).sum::<f64>() / points.len() as f64;
        let mut curve = Self {
            level: 0.0,
            power: 0.0,
            middle,
        };
        let slopes = points.len() >= LEAST_FOR_A_SLOPE;
        for _ in 0..30 {
            let mut uphill = [curve.level, curve.power].map(|own| -STIFFNESS * own);
            let mut curvature = [[STIFFNESS, 0.0], [0.0, STIFFNESS]];
            for &(total, rate) in points {
                let inputs = [1.0, if slopes { log(total) - middle } else { 0.0 }];
                let expected = curve.at(total);
                for (a, b) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    curvature[a][b] += expected * (1.0 - expected) * inputs[a] * inputs[b];
                }
                uphill = [0, 1].map(|a| uphill[a] + (rate - expected) * inputs[a]);
            }
            let step = Cholesky::new(2, |a, b| curvature[a][b]).solve(&uphill);
            (curve.level, curve.power) = (curve.level + step[0], curve.power + step[1]);
        }
        curve
    }

    fn at(self, total: f64) -> f64 {
        1.0 / (1.0
            + exp(-self.level - self.power * (log(total.max(f64::MIN_POSITIVE)) - self.middle)))
    }
}

/// The indices of the admitted rows that are farthest from their curves, to name in the plot.
pub fn most_outlying(rows: &[Outlier], is_admitted: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut places = order_by(rows.len(), &|place| -rows[place].surplus.abs());
    places.retain(|&place| is_admitted(place));
    places.truncate(NAMED);
    places
}

impl Outlier {
    /// Its cost or its stat total, whichever the results are set against.
    pub fn size(&self) -> f64 {
        self.cost
            .or(self.stat_total.map(f64::from))
            .unwrap_or_default()
    }

    /// The surplus with its 95% interval.
    pub fn estimate(&self) -> Estimate {
        Estimate::new(self.surplus, self.ci95)
    }
}

impl Outliers {
    pub fn is_by_cost(&self) -> bool {
        self.rows[0].cost.is_some()
    }

    /// The scatter plot, with a cloud for each group of peers. A dot's `place` is its index in `rows`.
    pub fn scatter(&self) -> Scatter {
        const CURVE_POINTS: u32 = 40;
        let scale = self.scoring.scale();
        let cloud = |(peers, curve): &(Option<String>, Curve)| {
            let rows = self.rows.iter().enumerate();
            let own = rows.filter(|(_, one)| one.peers == *peers);
            let dots = Vec::from_iter(own.map(|(place, one)| Dot {
                at: [one.size(), scale * one.win_rate],
                range: None,
                name: one.entry.label.clone(),
                is_above_curve: one.surplus > 0.0,
                place,
            }));
            let totals = || dots.iter().map(|dot| dot.at[0]);
            let low = totals().fold(f64::MAX, f64::min);
            let high = totals().fold(0.0, f64::max);
            let point = |step: u32| {
                let total = low + (high - low) * f64::from(step) / f64::from(CURVE_POINTS);
                [total, scale * curve.at(total)]
            };
            let name = self.column.iter().zip(peers);
            Cloud {
                name: String::from_iter(name.map(|(column, value)| format!("{column} {value}"))),
                curve: (0..=CURVE_POINTS).map(point).collect(),
                dots,
            }
        };

        Scatter {
            titles: [
                if self.is_by_cost() {
                    t!("plot-cost")
                } else {
                    t!("plot-stat-total")
                },
                t!("plot-score", score = self.scoring.key()),
            ],
            clouds: self.curves.iter().map(cloud).collect(),
            named: most_outlying(&self.rows, |_| true),
            arrows: Vec::new(),
        }
    }
}

impl Report for Outliers {
    fn timeouts(&self) -> Option<Message> {
        timeouts::of_rows(&self.rows, |one| (&one.entry.label, one.timeout_rate))
    }

    fn csv(&self) -> String {
        report::csv(&self.rows)
    }

    fn plot(&self) -> Plot {
        Plot::Scatter(self.scatter())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Odds of 1/16, 1/4, 1, 4 and 16 go with the square of the total.
    #[test]
    fn the_curve_finds_a_power_of_the_total() {
        let curve = Curve::fit(&[
            (100.0, 1.0 / 17.0),
            (200.0, 0.2),
            (400.0, 0.5),
            (800.0, 0.8),
            (1600.0, 16.0 / 17.0),
        ]);
        assert!((curve.at(1200.0) - 0.9).abs() < 1e-5, "{curve:?}");
    }

    #[test]
    fn with_few_entrants_or_equal_totals_it_is_their_mean() {
        for points in [
            &[(100.0, 0.1), (900.0, 0.5)][..],
            &[(500.0, 0.1), (500.0, 0.2), (500.0, 0.4), (500.0, 0.5)],
        ] {
            assert!((Curve::fit(points).at(500.0) - 0.3).abs() < 1e-5);
        }
    }
}
