//! PvPoke's ranking: everyone against everyone in five scenarios, with more weight on strong foes.

use std::{cmp::Reverse, collections::BTreeMap, iter::zip};

use bevy::utils::default;
use serde::{Serialize, Serializer};

use super::{contenders, teammate};
use crate::{
    data::row,
    games::go::{
        Creature, Energy, Moveset, Names, Shields,
        current::{Go, Tuning, turn},
        rating::EVEN,
    },
    lab::{
        Batch, Entry, Estimate, Report, Roster, Subject,
        report::{self, Plot},
        threads,
    },
    sim::{BatchLoop, Design, Seed, Side, Sides, Silence},
    text::{Result, Warnings, message, to_decimals},
};

/// How many of its best and worst matchups a row has, among so many of the best foes.
const MATCHUPS: usize = 5;
const META: usize = 50;

/// Each scenario's name, the shields of the one that is ranked and of its foe, and its head start in turns.
pub const SCENARIOS: [(&str, Sides<u32>, u32); 5] = [
    ("leads", [1, 1], 0),
    ("closers", [0, 0], 0),
    ("switches", [1, 1], 4),
    ("chargers", [1, 1], 6),
    ("attackers", [0, 1], 0),
];
/// The places in [`SCENARIOS`] of those that have rules of their own.
const LEADS: usize = 0;
const SWITCHES: usize = 2;
const CHARGERS: usize = 3;

/// A score for each of the [`SCENARIOS`]. JSON has them by name.
#[derive(Clone, Copy)]
pub struct Scores([f64; 5]);

impl Scores {
    pub fn to_array(self) -> [f64; 5] {
        self.0
    }
}

impl Serialize for Scores {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(zip(SCENARIOS.map(|(name, ..)| name), self.0))
    }
}

/// Best first.
#[derive(Serialize)]
pub struct Ranking(pub Vec<RankedCreature>);

#[derive(Serialize)]
pub struct RankedCreature {
    pub rank: usize,
    #[serde(flatten)]
    pub entry: Entry,
    /// The id of its species.
    pub id: String,
    /// The caps of the league or the cup.
    pub cp_cap: u32,
    pub level_cap: u32,
    /// The day that the figures are of. The JSON has it from the report's heading.
    #[serde(skip)]
    data_date: Option<String>,
    /// Out of 100, as are the scenarios'.
    pub score: f64,
    pub scores: Scores,
    /// Its mean rating in the leads.
    pub rating: u32,
    /// The moveset that it brings most often, if it chooses for each foe.
    pub moveset: Names,
    /// Its best matchups in the leads, and its worst.
    pub matchups: Vec<Matchup>,
    pub counters: Vec<Matchup>,
}

#[derive(Serialize)]
pub struct Matchup {
    pub opponent: String,
    pub rating: u32,
}

/// One entrant's battles, with each entrant in turn.
struct Results {
    /// Its rating in each scenario. A win has a bonus for each shield that it drew or kept.
    adjusted: Vec<[u16; 5]>,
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
    let tuning = &design.tuning.typed::<Tuning>().rounded();
    let size = roster.entries.len();
    batch.progress.expect(5 * (size * size) as u64);
    let results = threads::try_map(size, |me| battles(&roster, me, tuning, batch))?;

    let creature_of = |me: usize| contenders(&roster)[me][0].at_start();
    let mut columns: [Vec<f64>; 5] =
        std::array::from_fn(|scenario| weighted_means(&results, scenario));
    for (me, mean) in columns[CHARGERS].iter_mut().enumerate() {
        *mean *= charger_factor(creature_of(me), results[me].moveset, tuning);
    }
    let columns = columns.map(out_of_100);
    let scores = |me: usize| columns.each_ref().map(|column| column[me]);
    let mut order = Vec::from_iter((0..size).map(|me| (me, overall(scores(me)))));
    order.sort_by(|a, b| b.1.total_cmp(&a.1));

    let standing = |(&(me, score), rank): (&(usize, f64), usize)| {
        let (creature, Results { leads, moveset, .. }) = (creature_of(me), &results[me]);
        let foes = order.iter().take(META).filter(|(foe, _)| *foe != me);
        let mut meta = Vec::from_iter(foes.map(|&(foe, _)| (foe, u32::from(leads[foe]))));
        meta.sort_by_key(|&(_, rating)| Reverse(rating));
        let wins = meta.iter().filter(|(_, rating)| *rating > EVEN);
        let losses = meta.iter().rev().filter(|(_, rating)| *rating < EVEN);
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
            scores: Scores(scores(me).map(|score| to_decimals(score, 1))),
            rating: leads.iter().copied().map(u32::from).sum::<u32>() / size as u32,
            moveset: moveset.names(creature),
            matchups: wins.take(MATCHUPS).map(matchup).collect(),
            counters: losses.take(MATCHUPS).map(matchup).collect(),
        }
    };
    Ok(Ranking(order.iter().zip(1..).map(standing).collect()))
}

fn battles(roster: &Roster, me: usize, tuning: &Tuning, batch: Batch) -> Result<Results> {
    let (all, size) = (contenders(roster), roster.entries.len());
    let (mut adjusted, mut leads) = (Vec::with_capacity(size), Vec::with_capacity(size));
    let mut brought = BTreeMap::new();
    for foe in 0..size {
        let mut pairing = Go::pairing(tuning, [&all[me], &all[foe]]);
        let ids = [me, foe].map(|place| roster.entries[place].id);
        let run_seed = Seed::of_run(batch.seed, 0).run_seed(ids);
        let moveset = pairing.leads[Side::A].moves.moveset();
        let fast = moveset.fast;
        let charged = [moveset.main, moveset.secondary, moveset.third];
        let places = (fast.place, charged.map(|one| one.map(|one| one.place)));
        brought.entry(places).or_insert((0, moveset)).0 += 1;

        let ratings = SCENARIOS.map(|(_, shields, head_start)| {
            let [own, other] = &mut pairing.leads;
            let fast_moves = match head_start {
                0 => 0,
                turns => (turns / fast.turns).max(1),
            };
            (own.shields, other.shields) = (Shields(shields[0]), Shields(shields[1]));
            own.energy = Energy((fast_moves * fast.energy).min(tuning.base.max_energy));
            other.energy = Energy(0);
            let (outcome, ends) = pairing.play(run_seed, &mut Silence);
            let shields_gained = shields[1] - ends[Side::B].shields.0 + ends[Side::A].shields.0;
            let bonus = 100 * shields_gained * u32::from(outcome.winner == Some(Side::A));
            let rating = turn::rating(&ends, Side::A);
            (rating as u16, (rating + bonus) as u16)
        });
        adjusted.push(ratings.map(|(_, adjusted)| adjusted));
        leads.push(ratings[LEADS].0);
        batch.progress.advance(5)?;
    }
    let most_brought = brought.into_values().max_by_key(|(count, _)| *count);
    Ok(Results {
        adjusted,
        leads,
        moveset: most_brought.expect("a roster has entrants").1,
    })
}

/// Each entrant's mean in one scenario. In the switches, a loss weighs more the worse it is.
fn weighted_means(results: &[Results], scenario: usize) -> Vec<f64> {
    let rating = |all: &[u16; 5]| f64::from(all[scenario]);
    let total = |one: &Results| one.adjusted.iter().map(rating).sum();
    let shares = out_of_100(results.iter().map(total).collect());
    let weights = Vec::from_iter(shares.iter().map(|share| foe_weight(share / 100.0)));
    threads::map(results.len(), |me| {
        let (mut sum, mut total_weight) = (0.0, 0.0);
        for foe in (0..results.len()).filter(|&foe| foe != me) {
            let (rating, mut weight) = (softened(rating(&results[me].adjusted[foe])), weights[foe]);
            if scenario == SWITCHES {
                weight *= 1.0 + (500.0 - rating).max(0.0).powi(2) / 20_000.0;
            }
            (sum, total_weight) = (sum + weight * rating, total_weight + weight);
        }
        (sum / total_weight).floor()
    })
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
    let hit = creature.factors(fast, creature, default(), base);
    let pressure = f64::from(hit.power) * hit.stab * hit.attack / 100.0 / f64::from(fast.turns);
    let costs = moveset.charged().map(|one| one.energy);
    let cheapest = costs.min().unwrap_or(base.max_energy);
    let left = (1.0 - f64::from(cheapest) / f64::from(base.max_energy)).max(0.0);
    libm::pow(left, 1.0 / 12.0) * libm::pow(pressure / 5.0, 1.0 / 36.0)
}

fn out_of_100(scores: Vec<f64>) -> Vec<f64> {
    let best = scores.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    scores.iter().map(|score| 100.0 * score / best).collect()
}

/// A geometric mean, which leans on the roles that it is best in.
fn overall([leads, closers, switches, chargers, attackers]: [f64; 5]) -> f64 {
    let mut roles = [leads, closers, attackers, switches.max(chargers)];
    roles.sort_by(|a, b| b.total_cmp(a));
    zip(roles, [12.0, 6.0, 4.0, 2.0])
        .map(|(score, weight)| libm::pow(score, weight / 24.0))
        .product()
}

impl Report for Ranking {
    fn csv(&self) -> String {
        report::csv(self.0.iter().map(|one| {
            let mut row = report::flatten(one);
            row.retain(|column, _| {
                !column.starts_with("matchups") && !column.starts_with("counters")
            });
            row.extend(row! { "data_date": one.data_date });
            row
        }))
    }

    fn plot(&self) -> Plot {
        let rows = self.0.iter().map(|one| {
            let score = Estimate::exactly(one.score / 100.0);
            (one.entry.label.clone(), score)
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
            to_decimals(overall([50.0, 100.0, 1.0, 100.0, 100.0]), 2),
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
            adjusted: row.map(|rating| [rating; 5]).into(),
            leads: Vec::new(),
            moveset: Moveset {
                fast,
                main: None,
                secondary: None,
                third: None,
            },
        });
        assert_eq!(weighted_means(&results, LEADS)[0], 639.0);
    }
}
