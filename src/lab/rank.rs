//! The tier list: mean win rates, with ties shown as ties, and Nash weights.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Map, Value};

use super::{
    Batch, Effort, Entry, Estimate, GroupStanding, Report, Roster, allocation,
    estimate::Z95,
    groups::{Groups, by_family},
    matrix::Matrix,
    nash,
    order::{order_by, sorted_by},
    pick_rates::Draws,
    report::{self, Plot},
    timeouts,
};
use crate::{
    sim::Scoring,
    text::{self, Message, Result, message, t, to_decimals},
};

/// Each tier, with the least mean win rate that earns it.
const TIERS: [(char, f64); 6] = [
    ('S', 0.8),
    ('A', 0.65),
    ('B', 0.5),
    ('C', 0.35),
    ('D', 0.2),
    ('E', 0.0),
];

/// A roster's entrants by mean win rate, the best first.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct TierList(pub Vec<TierRow>, #[serde(skip)] Option<Draws>);

#[derive(Clone, Debug, Serialize)]
pub struct TierRow {
    /// The rank, from 1. Entrants that the runs cannot tell from the best among them share its rank.
    pub rank: usize,
    pub tied: bool,
    pub tier: char,
    #[serde(flatten)]
    pub entry: Entry,
    #[serde(skip)]
    pub scoring: Scoring,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    #[serde(flatten, serialize_with = "Estimate::as_win_rate")]
    pub odds: Estimate,
    /// The pick rate in best play. `None` where the ruleset's sides are not alike.
    pub nash_weight: Option<f64>,
    /// The entrant's classes, by family.
    pub groups: Map<String, Value>,
    /// Where the pick rate lies on 95% of other seeds.
    pub nash_ci95: Option<[f64; 2]>,
    pub timeout_rate: f64,
    /// The entrant's row in the matrix.
    #[serde(skip)]
    pub place: usize,
}

/// The ranking of classes of entrants, such as types.
#[derive(Clone, Debug, Serialize)]
pub struct Breakdown(pub Vec<GroupRank>);

#[derive(Clone, Debug, Serialize)]
pub struct GroupRank {
    #[serde(flatten)]
    pub standing: GroupStanding,
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,

    /// The sum of the members' pick rates.
    pub nash_weight: Option<f64>,
    pub nash_ci95: Option<[f64; 2]>,
    pub timeout_rate: f64,
}

/// Plays a matrix to rank by. Under [`Effort::Error`] the margin is for the mean win rates, not each cell.
pub fn play(roster: &Roster, batch: Batch) -> Result<Matrix> {
    match batch.effort {
        Some(Effort::Error(margin)) if roster.has_dice => allocation::play(roster, batch, margin),
        _ => Matrix::play(roster, batch),
    }
}

impl TierList {
    pub fn of(matrix: &Matrix) -> Self {
        let (size, means) = (matrix.entries.len(), matrix.means());
        let weights = matrix.is_symmetric.then(|| {
            nash::weights(size, |a, b| {
                let rate = |a, b| matrix.ranked_score(a, b).value();
                (rate(a, b) - rate(b, a)) / 2.0
            })
        });
        let draws = weights.as_ref().map(|weights| Draws::of(matrix, weights));
        let timeout_rates = matrix.timeout_rates();
        let order = order_by(size, &|place| -means[place].value());

        let is_tie = |a: usize, b: usize| {
            // Their own fight is in both means, and pulls them opposite ways.
            let shared = if matrix.is_symmetric {
                matrix.ranked_score(a, b).variance()
            } else {
                0.0
            };
            let variance = means[a].variance()
                + means[b].variance()
                + 2.0 * shared / ((size - 1) as f64).powi(2);
            means[a].value() - means[b].value() <= Z95 * libm::sqrt(variance)
        };
        let mut standings = Vec::new();
        while let Some(&leader) = order.get(standings.len()) {
            let rank = standings.len() + 1;
            let tied = order[rank..].iter().take_while(|&&one| is_tie(leader, one));
            let tie = &order[rank - 1..rank + tied.count()];

            standings.extend(tie.iter().map(|&place| {
                let (entry, rate) = (matrix.entries[place].clone(), means[place].rate());
                let nash_weight = weights.as_ref().map(|all| to_decimals(all[place], 5));
                let tier = TIERS.iter().find(|(_, least)| rate.value >= *least);
                let classes = by_family(&entry.groups).map(|(key, all)| (key.to_owned(), all));
                TierRow {
                    rank,
                    tied: tie.len() > 1,
                    tier: tier.map_or('E', |(tier, _)| *tier),
                    scoring: matrix.scoring,
                    rating: matrix.scoring.rating(rate.value),
                    odds: rate,
                    nash_weight,
                    nash_ci95: interval(draws.as_ref(), &[place], nash_weight),
                    timeout_rate: timeout_rates[place],
                    groups: classes.collect(),
                    entry,
                    place,
                }
            }));
        }
        Self(standings, draws)
    }

    /// Ranks the classes within each family, the best first.
    pub fn breakdown(&self, matrix: &Matrix) -> Breakdown {
        let views = matrix.cells().map(|(a, b, tally)| (a, b, tally.score()));
        let groups = Groups::of(&matrix.entries);
        let standings = groups.standings(views);
        let timeouts =
            groups.against_the_rest(matrix.cells().map(|(a, b, tally)| (a, b, tally.timeouts())));
        let timeouts = HashMap::<_, _>::from_iter(groups.all.iter().copied().zip(timeouts));
        let families = standings.chunk_by(|a, b| a.family == b.family);
        let ranked = families.flat_map(|family| sorted_by(family.to_vec(), |one| -one.odds.value));
        let with_weight = |standing: GroupStanding| {
            let class = (standing.family, standing.name);
            let members = self
                .0
                .iter()
                .filter(|one| one.entry.groups.contains(&class));
            let places = Vec::from_iter(members.clone().map(|one| one.place));
            let weight: Option<f64> = members.map(|one| one.nash_weight).sum();
            let nash_weight = weight.map(|weight| to_decimals(weight, 5));
            GroupRank {
                scoring: matrix.scoring,
                nash_weight,
                nash_ci95: interval(self.1.as_ref(), &places, nash_weight),
                timeout_rate: timeouts[&class].value(),
                standing,
            }
        };
        Breakdown(ranked.map(with_weight).collect())
    }
}

/// The interval of the pick rates at `places`, whose sum is `weight`. `None` if there are no pick rates.
fn interval(draws: Option<&Draws>, places: &[usize], weight: Option<f64>) -> Option<[f64; 2]> {
    Some(draws?.interval(places, weight?))
}

/// A pick rate with its interval, as in `31.0% (0.0 to 44.2%)`. `None` if all of that rounds to nothing.
pub fn pick_rate_text(weight: Option<f64>, ci95: Option<[f64; 2]>) -> Option<String> {
    let (weight, [low, high]) = weight.zip(ci95).filter(|(_, [_, high])| *high >= 0.0005)?;
    let figure = text::percent(weight);
    if low == high {
        return Some(figure);
    }
    let (low, high) = (Scoring::WinRate.figure(low), text::percent(high));
    Some(format!("{figure} ({})", t!("report-range", low, high)))
}

impl Report for TierList {
    fn timeouts(&self) -> Option<Message> {
        timeouts::of_rows(&self.0, |one| (&one.entry.label, one.timeout_rate))
    }

    fn csv(&self) -> String {
        report::csv(&self.0)
    }

    fn plot(&self) -> Plot {
        let rows = self.0.iter().map(|one| (one.entry.label.clone(), one.odds));
        let scoring = self.0[0].scoring;
        let title = message!("plot-rank", score = scoring.key());
        Plot::scores(title, scoring, rows)
    }
}

impl Report for Breakdown {
    fn timeouts(&self) -> Option<Message> {
        let rates = self.0.iter().map(|one| (&one.standing, one.timeout_rate));
        timeouts::of_many(rates, |class| report::class_label(class.family, class.name))
    }

    fn csv(&self) -> String {
        report::csv(&self.0)
    }

    fn plot(&self) -> Plot {
        let row = |GroupRank { standing, .. }: &GroupRank| {
            let label = report::class_label(standing.family, standing.name);
            (label, standing.odds)
        };
        let scoring = self.0.first().map_or(Scoring::WinRate, |one| one.scoring);
        let title = message!("plot-classes", score = scoring.key());
        Plot::scores(title, scoring, self.0.iter().map(row))
    }
}
