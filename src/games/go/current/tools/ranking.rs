//! PvPoke's ranking: everyone against everyone in five scenarios, with more weight on strong foes.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::utils::default;
use serde::Serialize;

use super::{contenders, teammate};
use crate::{
    data::row,
    games::go::{
        Creature, Energy, Factors, Moveset, Names, Shields,
        current::{Pairing, Tuning, turn},
        rating::EVEN,
    },
    lab::{
        Batch, Entry, Estimate, Report, Roster, Subject,
        report::{self, Plot},
        threads,
    },
    sim::{Design, Seed, Side, Sides, Silence},
    text::{Result, Warnings, message, to_decimals},
};

/// How many of its best and worst matchups a row has, among so many of the best foes.
const MATCHUPS: usize = 5;
const META: usize = 50;

/// One of something for each scenario.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Scenarios<T> {
    pub leads: T,
    pub closers: T,
    pub switches: T,
    pub chargers: T,
    pub attackers: T,
}

impl<T: Copy> Scenarios<T> {
    pub fn to_array(self) -> [T; 5] {
        [
            self.leads,
            self.closers,
            self.switches,
            self.chargers,
            self.attackers,
        ]
    }

    fn of([leads, closers, switches, chargers, attackers]: [T; 5]) -> Self {
        Self {
            leads,
            closers,
            switches,
            chargers,
            attackers,
        }
    }
}

/// Its own shields and the foe's, and its head start in turns.
const STARTS: Scenarios<(Sides<u32>, u32)> = Scenarios {
    leads: ([1, 1], 0),
    closers: ([0, 0], 0),
    switches: ([1, 1], 4),
    chargers: ([1, 1], 6),
    attackers: ([0, 1], 0),
};

/// Best first.
#[derive(Clone, Debug, Serialize)]
pub struct Ranking(pub Vec<RankedCreature>);

#[derive(Clone, Debug, Serialize)]
pub struct RankedCreature {
    pub rank: usize,
    #[serde(flatten)]
    pub entry: Entry,
    /// Its species'.
    pub id: String,
    /// The caps of the league or the cup.
    pub cp_cap: u32,
    pub level_cap: u32,
    /// The day that the figures are of. The JSON has it from the report's heading.
    #[serde(skip)]
    data_date: Option<String>,
    /// Out of 100, as are the scenarios'.
    pub score: f64,
    pub scores: Scenarios<f64>,
    /// Its mean in the leads.
    pub rating: u32,
    /// The one that it brings most often, if it chooses for each foe.
    pub moveset: Names,
    /// In the leads.
    pub matchups: Vec<Matchup>,
    pub counters: Vec<Matchup>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Matchup {
    pub opponent: String,
    pub rating: u32,
}

/// One entrant's battles, with each entrant in turn.
struct Results {
    adjusted: Vec<Scenarios<u16>>,
    leads: Vec<u16>,
    moveset: Moveset,
}

pub fn play(
    design: &Design,
    subject: &Subject,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<Ranking> {
    let mut members = super::pool(design, subject, warnings)?;
    members.retain(|(_, team)| teammate(team).can_be_ranked(warnings));
    let roster = Roster::of_enough(members, design)?;
    let (tuning, size) = (
        &design.tuning.typed::<Tuning>().rounded(),
        roster.entries.len(),
    );
    batch.progress.expect(5 * (size * size) as u64);
    let results = threads::try_map(size, |me| battles(&roster, me, tuning, batch))?;

    let charging = |me: usize| {
        charger_factor(
            contenders(&roster)[me][0].at_start(),
            results[me].moveset,
            tuning,
        )
    };
    let means = |of: fn(&Scenarios<u16>) -> u16, stress| weighted_means(&results, of, stress);
    let columns = [
        means(|one| one.leads, |_| 1.0),
        means(|one| one.closers, |_| 1.0),
        means(
            |one| one.switches,
            |rating| 1.0 + (500.0 - rating).max(0.0).powi(2) / 20_000.0,
        ),
        means(|one| one.chargers, |_| 1.0)
            .into_iter()
            .zip(0..)
            .map(|(mean, me)| mean * charging(me))
            .collect(),
        means(|one| one.attackers, |_| 1.0),
    ]
    .map(out_of_100);
    let scores = |me: usize| columns.each_ref().map(|column| column[me]);
    let mut order = Vec::from_iter((0..size).map(|me| (me, overall(Scenarios::of(scores(me))))));
    order.sort_by(|a, b| b.1.total_cmp(&a.1));

    let standing = |(&(me, score), rank): (&(usize, f64), usize)| {
        let (creature, Results { leads, moveset, .. }) =
            (contenders(&roster)[me][0].at_start(), &results[me]);
        let mut meta = Vec::from_iter(
            order
                .iter()
                .take(META)
                .map(|&(foe, _)| (foe, u32::from(leads[foe])))
                .filter(|&(foe, _)| foe != me),
        );
        meta.sort_by_key(|&(_, rating)| Reverse(rating));
        let matchup = |&(foe, rating): &(usize, u32)| Matchup {
            opponent: roster.entries[foe].label.clone(),
            rating,
        };
        RankedCreature {
            rank,
            entry: roster.entries[me].clone(),
            id: creature.fighter.species.id.clone(),
            cp_cap: tuning.base.cp_cap,
            level_cap: tuning.base.level_cap,
            data_date: design.catalogue.date().map(String::from),
            score: to_decimals(score, 1),
            scores: Scenarios::of(scores(me).map(|score| to_decimals(score, 1))),
            rating: leads.iter().copied().map(u32::from).sum::<u32>() / size as u32,
            moveset: moveset.names(creature),
            matchups: meta
                .iter()
                .filter(|one| one.1 > EVEN)
                .take(MATCHUPS)
                .map(matchup)
                .collect(),
            counters: meta
                .iter()
                .rev()
                .filter(|one| one.1 < EVEN)
                .take(MATCHUPS)
                .map(matchup)
                .collect(),
        }
    };
    Ok(Ranking(order.iter().zip(1..).map(standing).collect()))
}

fn battles(roster: &Roster, me: usize, tuning: &Tuning, batch: Batch) -> Result<Results> {
    let size = roster.entries.len();
    let (mut adjusted, mut leads, mut brought) = (
        Vec::with_capacity(size),
        Vec::with_capacity(size),
        BTreeMap::new(),
    );
    for foe in 0..size {
        let mut pairing = Pairing::new(
            tuning,
            [me, foe].map(|place| &contenders(roster)[place][..]),
        );
        let run_seed =
            Seed::of_run(batch.seed, 0).run_seed([me, foe].map(|place| roster.entries[place].id));
        let moveset = pairing.leads[Side::A].moves.moveset();
        let places = [
            Some(moveset.fast),
            moveset.main,
            moveset.secondary,
            moveset.third,
        ]
        .map(|one| one.map(|one| one.place));
        brought.entry(places).or_insert((0, moveset)).0 += 1;

        let ratings = STARTS.to_array().map(|(shields, head_start)| {
            let [own, other] = &mut pairing.leads;
            let fast_moves = if head_start == 0 {
                0
            } else {
                (head_start / moveset.fast.turns).max(1)
            };
            (own.shields, other.shields) = (Shields(shields[0]), Shields(shields[1]));
            (own.energy, other.energy) = (
                Energy((fast_moves * moveset.fast.energy).min(tuning.base.max_energy)),
                Energy(0),
            );
            let (outcome, ends) = pairing.play(run_seed, &mut Silence);
            let shields_gained = shields[1] - ends[Side::B].shields.0 + ends[Side::A].shields.0;
            let rating = turn::rating(&ends, Side::A);
            [
                rating,
                rating
                    + if outcome.winner == Some(Side::A) {
                        100 * shields_gained
                    } else {
                        0
                    },
            ]
            .map(|rating| rating as u16)
        });
        adjusted.push(Scenarios::of(ratings.map(|[_, adjusted]| adjusted)));
        leads.push(Scenarios::of(ratings).leads[0]);
        batch.progress.advance(5)?;
    }
    let (_, moveset) = brought
        .into_values()
        .max_by_key(|(count, _)| *count)
        .expect("a roster has entrants");
    Ok(Results {
        adjusted,
        leads,
        moveset,
    })
}

/// Each entrant's mean in one scenario. `stress` multiplies the weight of a softened rating.
fn weighted_means(
    results: &[Results],
    of: fn(&Scenarios<u16>) -> u16,
    stress: fn(f64) -> f64,
) -> Vec<f64> {
    let totals = Vec::from_iter(
        results
            .iter()
            .map(|one| one.adjusted.iter().map(|all| f64::from(of(all))).sum()),
    );
    let weights = Vec::from_iter(
        out_of_100(totals)
            .into_iter()
            .map(|share| foe_weight(share / 100.0)),
    );
    let mean = |(me, own): (usize, &Results)| {
        let (mut sum, mut total_weight) = (0.0, 0.0);
        for (foe, all) in own
            .adjusted
            .iter()
            .enumerate()
            .filter(|(foe, _)| *foe != me)
        {
            let rating = softened(of(all).into());
            let weight = weights[foe] * stress(rating);
            (sum, total_weight) = (sum + weight * rating, total_weight + weight);
        }
        (sum / total_weight).floor()
    };
    threads::map(results.len(), |me| mean((me, &results[me])))
}

/// For a foe whose mean is this share of the best. It is never quite 0, so that every mean exists.
fn foe_weight(share: f64) -> f64 {
    libm::pow((share - 0.1).max(1e-9), 1.65)
}

/// A rout counts for little more than a clear win, and for much less than a close loss.
fn softened(rating: f64) -> f64 {
    match rating {
        ..300.0 => libm::pow(300.0, (300.0 + rating) / 600.0),
        700.0.. => 700.0 + libm::sqrt(rating - 700.0),
        _ => rating,
    }
}

/// A charger wants a cheap move, and a fast move that hurts.
fn charger_factor(creature: &Creature, moveset: Moveset, Tuning { base, .. }: &Tuning) -> f64 {
    let fast = creature.fast_move(moveset.fast);
    let Factors {
        power,
        stab,
        attack,
        ..
    } = creature.factors(fast, creature, default(), base);
    let pressure = f64::from(power) * stab * attack / 100.0 / f64::from(fast.turns);
    let cheapest = moveset
        .charged()
        .map(|one| one.energy)
        .min()
        .unwrap_or(base.max_energy);
    let left = (1.0 - f64::from(cheapest) / f64::from(base.max_energy)).max(0.0);
    libm::pow(left, 1.0 / 12.0) * libm::pow(pressure / 5.0, 1.0 / 36.0)
}

fn out_of_100(scores: Vec<f64>) -> Vec<f64> {
    let best = scores.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    scores
        .into_iter()
        .map(|score| 100.0 * score / best)
        .collect()
}

/// A geometric mean, which leans on the roles that it is best in.
fn overall(scores: Scenarios<f64>) -> f64 {
    let mut roles = [
        scores.leads,
        scores.closers,
        scores.attackers,
        scores.switches.max(scores.chargers),
    ];
    roles.sort_by(|a, b| b.total_cmp(a));
    roles
        .into_iter()
        .zip([12.0, 6.0, 4.0, 2.0])
        .map(|(score, weight)| libm::pow(score, weight / 24.0))
        .product()
}

impl Report for Ranking {
    fn csv(&self) -> String {
        report::csv(self.0.iter().map(|one| {
            let mut row = report::flatten(&RankedCreature {
                matchups: Vec::new(),
                counters: Vec::new(),
                ..one.clone()
            });
            row.retain(|column, _| column != "matchups" && column != "counters");
            row.extend(row! { "data_date": one.data_date });
            row
        }))
    }

    fn plot(&self) -> Plot {
        let rows = self.0.iter().map(|one| {
            (
                one.entry.label.clone(),
                Estimate::exactly(one.score / 100.0),
            )
        });
        Plot::Ranges {
            title: message!("go-plot-ranking"),
            scale: 100.0,
            pivot: 0.5,
            rows: rows.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_is_softened_beyond_300_and_700() {
        let near = |rating: f64| to_decimals(softened(rating), 2);
        assert_eq!(
            [0.0, 300.0, 500.0, 700.0, 1100.0].map(near),
            [17.32, 300.0, 500.0, 700.0, 720.0]
        );
    }

    /// Sorted, the roles are 100, 100, 100 and 50, whose mean is 100 · 0.5^(1/12).
    #[test]
    fn the_overall_score_takes_the_better_of_switches_and_chargers_and_leans_on_the_best() {
        assert_eq!(
            to_decimals(overall(Scenarios::of([50.0, 100.0, 1.0, 100.0, 100.0])), 2),
            94.39
        );
    }

    /// The means are 600, 500 and 400, so the last two weigh 0.7333^1.65 = 0.5994 and 0.5667^1.65 = 0.3917.
    #[test]
    fn a_strong_foe_weighs_more_and_the_mirror_nothing() {
        let fast = crate::games::go::Attack {
            place: 0,
            energy: 0,
            turns: 1,
            damage: 1,
        };
        let results = [[500, 600, 700], [400, 500, 600], [300, 400, 500]].map(|row| Results {
            adjusted: row.map(|rating| Scenarios::of([rating; 5])).into(),
            leads: Vec::new(),
            moveset: Moveset {
                fast,
                main: None,
                secondary: None,
                third: None,
            },
        });
        assert_eq!(weighted_means(&results, |one| one.leads, |_| 1.0)[0], 639.0);
    }
}
