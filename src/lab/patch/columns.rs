//! A patch for armies: each unit's cost, or other columns of its row, move together by one share.
//!
//! A win rate of armies is flat, and then jumps. So each round reads from every pairing's margin how far it is from
//! its jump, finds the least change that would bring everyone into the band, and plays that.

use std::{collections::HashMap, iter::zip};

use bevy::utils::default;
use itertools::{Itertools, izip};
use libm::{exp, log, sqrt};

use super::{
    Band, Patch, Request,
    reason::{Obstacle, Reason},
    report::{Change, Standings},
};
use crate::{
    data::names,
    lab::{
        Batch, Roster, Subject,
        cell::UnitCell,
        estimate::Mean,
        field::{Field, MarginTally, Moments},
        matrix::Matrix,
        order::sorted_by,
        scaled::Troops,
        tally::Flip,
        threads,
    },
    sim::{Setting, Side, armies::COST},
    text::{At, Result, bail},
};

/// The default fights of each unit in a full round, and the least runs of a pairing.
pub const FIGHTS_OF_A_UNIT: u64 = 800;
pub const LEAST_RUNS: u64 = 20;
/// For each round, how many times fewer runs it has than a full one.
const ROUNDS: [u64; 14] = [6, 6, 6, 3, 3, 3, 1, 1, 1, 1, 1, 1, 1, 1];
/// What a column does is measured by raising it by this share, over about so many fights.
const NUDGE: f64 = 0.1;
const NUDGE_FIGHTS: u64 = 120;
/// A unit's rungs are this share of its figures apart.
const RUNG: f64 = 0.0025;
/// Near its jump a margin moves about this many times as fast as it does on average.
const STEEPNESS: f64 = 2.0;
/// What a cost does to a margin near its jump, for each factor of e.
const EFFECT_OF_COST: f64 = -3.0;
/// The log of the odds that a margin of one standard deviation gives, and the least deviation that is believed.
const ODDS_OF_A_DEVIATION: f64 = 1.7;
const LEAST_DEVIATION: f64 = 0.15;
/// Units aim this many standard errors inside the band, and are left alone once they are the second many inside.
const MARGIN: f64 = 3.5;
const SAFE_MARGIN: f64 = 2.0;
/// What a change of 100% costs, beside the squared misses in points.
const COST_OF_CHANGE: f64 = 10.0;
const SWEEPS: usize = 8;

/// The values that one unit's cells may take, from the weakest to the strongest.
struct Lever {
    cells: Vec<UnitCell>,
    rungs: Vec<Rung>,
    /// The index of the rung that changes nothing.
    home: usize,
    /// The factor on each rung's `margin`. It grows when a move overshoots, and shrinks when it falls short.
    trust: f64,
}

struct Rung {
    values: Vec<f64>,
    /// The share by which the cells change, which is negative if they get weaker.
    share: f64,
    /// What it is predicted to add to the unit's margins.
    margin: f64,
}

struct Search<'a> {
    field: Field<'a>,
    subject: &'a Subject,
    request: &'a Request,
    runs: u64,
    pairs: Vec<[usize; 2]>,
    levers: Vec<Lever>,
    /// The fights of each pair of units, by their rungs.
    tallies: HashMap<[[usize; 2]; 2], MarginTally>,
}

/// Searches for the patch, and checks it on another seed. `subject` has just the entrants of `roster`.
pub fn play(
    roster: &Roster,
    subject: &Subject,
    request: &Request,
    runs: u64,
    batch: Batch,
    show: &mut dyn FnMut(Patch),
) -> Result<Patch> {
    let pairs = Vec::from_iter(
        (0..roster.entries.len())
            .tuple_combinations()
            .map(|(a, b)| [a, b]),
    );
    batch
        .progress
        .expect(7 * runs.saturating_mul(pairs.len() as u64));
    let field = Field::level(roster, batch)?;
    let mut search = Search {
        field,
        subject,
        request,
        runs,
        pairs,
        levers: Vec::new(),
        tallies: HashMap::new(),
    };
    let first_fight = field.fights();
    search.levers = search.levers().at_option("vary")?;
    let places = search.run(show)?;

    // The check plays the very settings that the user gets.
    let check = batch.for_check().with_runs(runs);
    let before = Standings::of(&Matrix::play(roster, check)?);
    let after = Standings::of(&Matrix::play(
        &search.roster_with(&search.settings(&places))?,
        check,
    )?);
    let mut patch = search.report(&places, [&before, &after]);
    for (one, lever, place) in
        izip!(&mut patch.entrants, &search.levers, places).filter(|(one, ..)| !one.met)
    {
        let end = if one.after < request.band.low {
            lever.rungs.len() - 1
        } else {
            0
        };
        let reason = if place == end && lever.rungs.len() > 1 {
            Reason::Budget
        } else {
            Reason::short_of_the_end(request.band.miss(one.after))
        };
        one.obstacle = Some(Obstacle::plain(reason));
    }
    Ok(Patch {
        checked: true,
        duels: field.fights() - first_fight,
        ..patch
    })
}

impl Search<'_> {
    /// Whether costs are all that change.
    fn is_of_costs(&self) -> bool {
        self.request.columns() == [COST]
    }

    fn roster_with(&self, settings: &[Setting]) -> Result<Roster> {
        Roster::new(
            &self.field.roster.design.with(settings, &mut default())?,
            self.subject,
            &mut default(),
        )
    }

    fn changes(&self, places: &[usize]) -> Vec<Vec<Change>> {
        let change = |(cell, &after): (&UnitCell, &f64)| Change {
            key: cell.key.clone(),
            figure: names::interned(&cell.column),
            before: cell.dial.value,
            after,
            setting: cell.setting(after),
        };
        let changes = |(lever, &place): (&Lever, &usize)| {
            zip(&lever.cells, &lever.rungs[place].values)
                .map(change)
                .collect()
        };
        zip(&self.levers, places).map(changes).collect()
    }

    fn settings(&self, places: &[usize]) -> Vec<Setting> {
        let changed = self
            .changes(places)
            .into_iter()
            .flatten()
            .filter(|one| one.before != one.after);
        changed.map(|one| one.setting).collect()
    }

    fn report(&self, places: &[usize], standings: [&Standings; 2]) -> Patch {
        Patch::new(
            self.field.roster,
            self.request,
            self.field.batch,
            self.runs,
            self.changes(places),
            standings,
        )
    }

    /// Each unit's lever. A cell that makes no difference which the fights can show is left as it is.
    fn levers(&self) -> Result<Vec<Lever>> {
        let roster = self.field.roster;
        if let Some(fighter) = roster.fighters().duplicates().next() {
            bail!("patch-not-a-row", fighter);
        }
        let cells = |fighter: &String| {
            self.request
                .columns()
                .iter()
                .map(|column| UnitCell::of(fighter, column, &roster.design))
                .collect()
        };
        let all: Vec<Vec<UnitCell>> = roster.fighters().map(cells).collect::<Result<_>>()?;
        let troops = roster.armies()?;
        let runs = (NUDGE_FIGHTS / (troops.len() as u64 - 1))
            .max(2)
            .next_multiple_of(2);
        threads::try_map(all.len(), |unit| {
            let margins = |own: &Troops| -> Result<Vec<f64>> {
                let foes = troops.iter().enumerate().filter(|(foe, _)| *foe != unit);
                let fights = foes
                    .map(|(_, foe)| self.field.play([own, foe], 0..runs))
                    .flatten_ok();
                fights
                    .map_ok(|(_, outcome)| outcome.margin(Side::A))
                    .collect()
            };
            let plain = if self.is_of_costs() {
                Vec::new()
            } else {
                margins(&troops[unit])?
            };
            let effect = |cell: &UnitCell| {
                if cell.column == COST {
                    return Ok(EFFECT_OF_COST);
                }
                let nudged = |share: f64| {
                    Some(cell.rounded(cell.dial.value * (1.0 + share)))
                        .filter(|&value| value != cell.dial.value && self.allows(unit, cell, value))
                };
                let Some(value) = nudged(NUDGE).or_else(|| nudged(-NUDGE)) else {
                    return Ok(0.0);
                };
                let mut gains = Moments::default();
                zip(
                    margins(&self.roster_with(&[cell.setting(value)])?.armies()?[unit])?,
                    &plain,
                )
                .for_each(|(with, without)| gains.add(with - without));
                let is_clear = gains.mean().abs() > 2.0 * sqrt(gains.variance_of_mean());
                Ok(if is_clear {
                    STEEPNESS * gains.mean() / log(value / cell.dial.value)
                } else {
                    0.0
                })
            };
            let effects: Vec<f64> = all[unit].iter().map(effect).collect::<Result<_>>()?;
            Ok(self.lever(unit, &all[unit], &effects))
        })
    }

    /// Whether the spend still buys a side that can fight, with this value in one of a unit's cells.
    fn allows(&self, unit: usize, cell: &UnitCell, value: f64) -> bool {
        let design = &self.field.roster.design;
        match (
            design.spend.amount(),
            design.cost(&self.field.roster.entrants[unit]),
        ) {
            (Some(spend), Some(cost)) if cell.column == COST => (1.0..=self.field.capacity as f64)
                .contains(&(spend / (cost + value - cell.dial.value))),
            _ => value * cell.dial.value > 0.0,
        }
    }

    /// `effects` has what each cell adds to the unit's margin, for each factor of e.
    fn lever(&self, unit: usize, cells: &[UnitCell], effects: &[f64]) -> Lever {
        let rung = |step: i32| {
            let share = RUNG * f64::from(step);
            let value = |(cell, &effect): (&UnitCell, &f64)| {
                let (own, new) = (
                    cell.dial.value,
                    cell.rounded(cell.dial.value * (1.0 + effect.signum() * share)),
                );
                let is_allowed = (new - own).abs() <= self.request.budget * own.abs() + 1e-9
                    && self.allows(unit, cell, new);
                if step == 0 || effect == 0.0 {
                    Some(own)
                } else {
                    is_allowed.then_some(new)
                }
            };
            let values: Vec<f64> = zip(cells, effects).map(value).collect::<Option<_>>()?;
            let margins = izip!(cells, effects, &values).filter(|(_, effect, _)| **effect != 0.0);
            Some(Rung {
                margin: margins
                    .map(|(cell, effect, value)| effect * log(value / cell.dial.value))
                    .sum(),
                values,
                share,
            })
        };
        let steps = (self.request.budget / RUNG) as i32 + 1;
        let climb = |way: i32| {
            (0..=steps)
                .filter_map(|step| rung(way * step))
                .dedup_by(|a, b| a.values == b.values)
                .collect_vec()
        };
        let mut rungs = climb(-1);
        rungs.reverse();
        let home = rungs.len() - 1;
        rungs.extend(climb(1).into_iter().skip(1));
        Lever {
            cells: cells.to_vec(),
            rungs,
            home,
            trust: 1.0,
        }
    }

    /// Plays the rounds, and returns each unit's rung in the best of the full ones.
    fn run(&mut self, show: &mut dyn FnMut(Patch)) -> Result<Vec<usize>> {
        let (band, homes) = (
            self.request.band,
            self.levers.iter().map(|lever| lever.home).collect_vec(),
        );
        let (mut places, mut first, mut best) =
            (homes.clone(), None, (f64::INFINITY, homes.clone()));
        let mut last_misses = vec![0.0; places.len()];
        for parts in ROUNDS {
            let runs = (self.runs / parts)
                .max(2)
                .next_multiple_of(2)
                .min(self.runs);
            let tallies = self.play(&places, runs)?;
            let rates = self.means(&tallies, |sum| sum.tally.score());
            let standings = Standings {
                rates: rates.iter().map(|rate| rate.rate()).collect(),
                timeout_rates: self
                    .means(&tallies, |sum| sum.tally.timeouts())
                    .into_iter()
                    .map(Mean::value)
                    .collect(),
            };
            show(self.report(
                &places,
                [first.get_or_insert_with(|| standings.clone()), &standings],
            ));

            let bands = |errors: f64| {
                // A rate that is flat now will have some spread once it is in the band.
                let error = |rate: &Mean| {
                    sqrt(
                        (rate.variance() * runs as f64).max(0.25 / rate.parts().powi(2))
                            / self.runs as f64,
                    )
                };
                rates
                    .iter()
                    .map(|rate| band.narrowed(errors * error(rate)))
                    .collect_vec()
            };
            let (aimed, safe) = (bands(MARGIN), bands(SAFE_MARGIN));
            if parts == 1 {
                let miss: f64 = zip(&safe, &rates)
                    .map(|(safe, rate)| safe.miss(rate.value()) + 4.0 * band.miss(rate.value()))
                    .sum();
                if miss < best.0 {
                    best = (miss, places.clone());
                }
                if miss == 0.0 {
                    break;
                }
            }
            for (lever, last, rate, aimed) in
                izip!(&mut self.levers, &mut last_misses, &rates, &aimed)
            {
                let miss = rate.value() - rate.value().clamp(aimed.low, aimed.high);
                lever.trust *= if miss * *last < 0.0 {
                    1.6
                } else if miss * *last > 0.0 {
                    0.85
                } else {
                    1.0
                };
                *last = miss;
            }
            // In the full rounds a change counts from the last round's, so that most pairings need no new fights.
            places = self.least_change(
                &places,
                if parts == 1 { &places } else { &homes },
                &tallies,
                &aimed,
            );
            if parts > 1 && self.is_of_costs() {
                places = self.centred(&places);
            }
        }
        Ok(best.1)
    }

    /// Only the ratios of costs matter, so the least change is the one that leaves the middle unit as it is.
    fn centred(&self, places: &[usize]) -> Vec<usize> {
        let margins = zip(&self.levers, places).map(|(lever, &place)| lever.rungs[place].margin);
        let middle = sorted_by(margins.clone(), |margin| *margin)[places.len() / 2];
        let nearest = |(lever, margin): (&Lever, f64)| {
            let gaps = lever
                .rungs
                .iter()
                .map(|rung| (rung.margin - (margin - middle)).abs());
            gaps.position_min_by(f64::total_cmp).unwrap_or(lever.home)
        };
        zip(&self.levers, margins).map(nearest).collect()
    }

    /// The first runs of each pair, with each unit on its rung.
    fn play(&mut self, places: &[usize], runs: u64) -> Result<Vec<MarginTally>> {
        let troops = self.roster_with(&self.settings(places))?.armies()?;
        let key = |pair: [usize; 2]| pair.map(|unit| [unit, places[unit]]);
        let tallies = threads::try_map(self.pairs.len(), |place| {
            let mut sum = self
                .tallies
                .get(&key(self.pairs[place]))
                .copied()
                .unwrap_or_default();
            sum += self.field.tally(
                self.pairs[place].map(|unit| &troops[unit]),
                sum.tally.runs..runs,
            )?;
            Ok(sum)
        })?;
        self.tallies.extend(zip(
            self.pairs.iter().copied().map(key),
            tallies.iter().copied(),
        ));
        Ok(tallies)
    }

    /// Each unit's mean of one figure, over its pairs.
    fn means(&self, tallies: &[MarginTally], figure: fn(MarginTally) -> Mean) -> Vec<Mean> {
        let mut means = vec![Mean::default(); self.levers.len()];
        for (&[a, b], &sum) in zip(&self.pairs, tallies) {
            means[a] += figure(sum);
            means[b] += figure(sum.flipped());
        }
        means
    }

    /// The rungs that are predicted to miss `bands` least, with the least change from `anchors`. `tallies` were
    /// played on the rungs `places`. One unit after another takes its best rung, several times over.
    fn least_change(
        &self,
        places: &[usize],
        anchors: &[usize],
        tallies: &[MarginTally],
        bands: &[Band],
    ) -> Vec<usize> {
        let size = places.len();
        // For each unit against each other, the log of its odds, and what a margin of 1 adds to that.
        let mut curves = vec![vec![[0.0; 2]; size]; size];
        for (&[a, b], sum) in zip(&self.pairs, tallies) {
            let [odds, slope] = curve_of(sum);
            (curves[a][b], curves[b][a]) = ([odds, slope], [-odds, slope]);
        }
        let gain = |unit: usize, place: usize| {
            let Lever { rungs, trust, .. } = &self.levers[unit];
            trust * (rungs[place].margin - rungs[places[unit]].margin)
        };
        let chance = |a: usize, b: usize, lead: f64| {
            1.0 / (1.0 + exp(-curves[a][b][0] - curves[a][b][1] * lead)) / (size - 1) as f64
        };
        let mut new = places.to_vec();
        for unit in (0..size).cycle().take(SWEEPS * size) {
            let gains = Vec::from_iter((0..size).map(|one| gain(one, new[one])));
            let others = |one: usize| (0..size).filter(move |&other| other != one && other != unit);
            let rest = Vec::from_iter((0..size).map(|one| {
                others(one)
                    .map(|other| chance(one, other, gains[one] - gains[other]))
                    .sum::<f64>()
            }));
            let rungs = &self.levers[unit].rungs;
            let cost = |place: usize| {
                let (own_gain, mut own, mut misses) = (gain(unit, place), 0.0, 0.0);
                for foe in others(unit) {
                    let won = chance(unit, foe, own_gain - gains[foe]);
                    own += won;
                    misses += bands[foe]
                        .miss(rest[foe] + 1.0 / (size - 1) as f64 - won)
                        .powi(2);
                }
                1e4 * (misses + bands[unit].miss(own).powi(2))
                    + COST_OF_CHANGE * (rungs[place].share - rungs[anchors[unit]].share).abs()
            };
            let costs = (0..rungs.len()).map(cost);
            new[unit] = costs.position_min_by(f64::total_cmp).unwrap_or(new[unit]);
        }
        new
    }
}

/// The log of side A's odds, and its slope against the margin. Where one side nearly always wins, the margin gives it.
fn curve_of(MarginTally { tally, margins }: &MarginTally) -> [f64; 2] {
    let (rate, slope) = (
        tally.win_rate(),
        ODDS_OF_A_DEVIATION / sqrt(margins.variance()).max(LEAST_DEVIATION),
    );
    let seen = log((rate * margins.count + 0.25) / ((1.0 - rate) * margins.count + 0.25));
    let is_mixed = rate.min(1.0 - rate) * margins.count >= 2.0;
    [
        if is_mixed {
            seen
        } else {
            seen.signum() * seen.abs().max(slope * margins.mean().abs())
        },
        slope,
    ]
}
