//! Where each side of a brawl stands and falls, over many runs.

use std::{iter, ops::AddAssign, sync::Arc};

use bevy::utils::default;
use serde::Serialize;

use crate::{
    data::row,
    games::pokewg::brawl::{Brawl, Brawler, Opening, Tuning},
    lab::{
        Batch, Estimate, Report, Tally,
        report::{self, GroundPlot, Plot},
        timeouts,
    },
    sim::{
        AnyEntrant, AnyTuning, BatchLoop, Entrant, Rules, Scored, Seed, Side, SideName, Sides,
        Silence, Team, Tile, map::Layout,
    },
    text::{Message, Result, t},
};

const DEFAULT_RUNS: u64 = 2000;

#[derive(Clone, Debug, Serialize)]
pub struct Heat {
    pub names: Sides<SideName>,
    pub seed: u64,
    pub runs: u64,
    #[serde(skip)]
    pub odds: Estimate,
    win_rate_a: f64,
    ci95: [f64; 2],
    timeout_rate: f64,
    /// The share of each side's time on tiles with at most three walkable neighbours.
    pub cornered: Sides<f64>,
    /// Every walkable tile, in reading order.
    pub tiles: Vec<HeatTile>,
    #[serde(skip)]
    pub layout: Arc<Layout>,
    /// The open floor's y goes up, and a map's goes down.
    #[serde(skip)]
    pub is_open_floor: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct HeatTile {
    pub tile: Tile,
    /// The share of each side's time, summed over its members while they stand.
    pub stands: Sides<f64>,
    /// How many of each side faint here in a run.
    pub falls: Sides<f64>,
}

/// The totals of some runs. They are whole numbers, which sum alike in any order.
#[derive(Default)]
struct Sum {
    tally: Tally,
    /// By tile and side: the ms stood there, and the faints.
    tiles: Vec<Sides<[u64; 2]>>,
}

impl AddAssign for Sum {
    fn add_assign(&mut self, other: Self) {
        self.tally += other.tally;
        let length = self.tiles.len().max(other.tiles.len());
        self.tiles.resize(length, default());
        let counts = self.tiles.as_flattened_mut().as_flattened_mut();
        for (count, more) in iter::zip(counts, other.tiles.as_flattened().as_flattened()) {
            *count += more;
        }
    }
}

/// Plays the same runs as `fight --runs` does, and notes where everyone stands and falls.
pub fn play(entrants: &Sides<Team<Brawler>>, tuning: &Tuning, batch: Batch) -> Result<Heat> {
    let [a, b] = entrants;
    let erased = entrants.clone().map(AnyEntrant::new);
    Rules::of::<Brawl>().check_fight(&erased, &AnyTuning::new(tuning.clone()))?;
    let derived = Brawl::derive(tuning);
    let kits = [a, b].map(|team| Brawl::prepare(&derived, team));
    let opening = Opening::new(&derived, kits.each_ref().map(Vec::as_slice));
    let (field, ids) = (&opening.teams.field, entrants.each_ref().map(Entrant::id));
    let (layout, [width, height]) = (&field.layout, field.layout.size());

    let margin = |sum: &Sum| sum.tally.odds().margin();
    let effort = batch.effort_or(DEFAULT_RUNS);
    let sum = batch.play_out(effort, margin, |run, sum: &mut Sum| {
        sum.tiles.resize(width * height, default());
        let run_seed = Seed::of_run(batch.seed, run).run_seed(ids);
        let outcome = opening.play(run_seed, &mut Silence, |bodies, time| {
            for (number, body) in bodies.iter().enumerate() {
                let [stood, faints] =
                    &mut sum.tiles[layout.index(body.tile)][opening.teams.id(number).side];
                match (body.health.has_fainted(), time) {
                    (false, Some(time)) => *stood += u64::from(time.0),
                    (true, None) => *faints += 1,
                    _ => {}
                }
            }
        });
        sum.tally.add(Brawl::score(&outcome), &outcome);
        Ok(())
    })?;

    let (runs, odds) = (sum.tally.runs, sum.tally.odds());
    let time_of = |side: Side| sum.tiles.iter().map(|tile| tile[side][0]).sum::<u64>();
    let whole_time = Side::each(|side| time_of(side).max(1));
    let counts = layout.tiles().zip(&sum.tiles);
    let walkable = counts.filter(|(tile, _)| layout.at(*tile).is_walkable());
    let tiles = Vec::from_iter(walkable.map(|(tile, counts)| HeatTile {
        tile,
        stands: Side::each(|side| counts[side][0] as f64 / whole_time[side] as f64),
        falls: Side::each(|side| counts[side][1] as f64 / runs as f64),
    }));
    let corners = || tiles.iter().filter(|one| field.is_corner(one.tile));
    Ok(Heat {
        names: SideName::of_typed(entrants.each_ref()),
        seed: batch.seed,
        runs,
        odds,
        win_rate_a: odds.value,
        ci95: odds.ci95,
        timeout_rate: sum.tally.timeouts().value(),
        cornered: Side::each(|side| corners().fold(0.0, |sum, one| sum + one.stands[side])),
        tiles,
        layout: layout.clone(),
        is_open_floor: tuning.map.layout().is_none(),
    })
}

impl Heat {
    /// One figure of each tile as a share of its highest, row by row from the top. It is 0 where
    /// nobody can stand.
    fn shades(&self, figure: &dyn Fn(&HeatTile) -> f64) -> Vec<f64> {
        let [width, height] = self.layout.size();
        let figures = self.tiles.iter().map(figure);
        let highest = figures.fold(f64::MIN_POSITIVE, f64::max);
        let mut shades = vec![0.0; width * height];
        for one in &self.tiles {
            let [column, row] = self.layout.cell(one.tile);
            let row = if self.is_open_floor {
                height - 1 - row
            } else {
                row
            };
            shades[row * width + column] = figure(one) / highest;
        }
        shades
    }

    /// Where each side stands, and then where each falls.
    pub fn panels(&self) -> Vec<(String, Side, Vec<f64>)> {
        let stands = Side::each(|side| {
            let title = t!("heat-stands", side = side.letter());
            (title, side, self.shades(&|one| one.stands[side]))
        });
        let falls = Side::each(|side| {
            let title = t!("heat-falls", side = side.letter());
            (title, side, self.shades(&|one| one.falls[side]))
        });
        [stands, falls].concat()
    }
}

impl Report for Heat {
    fn timeouts(&self) -> Option<Message> {
        timeouts::of_one(self.timeout_rate)
    }

    fn csv(&self) -> String {
        report::csv(self.tiles.iter().map(|one| {
            row! {
                "x": one.tile.x, "y": one.tile.y,
                "stands_a": one.stands[0], "stands_b": one.stands[1],
                "falls_a": one.falls[0], "falls_b": one.falls[1],
            }
        }))
    }

    fn plot(&self) -> Plot {
        Plot::Ground(GroundPlot {
            layout: self.layout.clone(),
            panels: self.panels(),
        })
    }
}
