//! Where each side stands and falls, over many runs.

use std::{iter, ops::AddAssign, sync::Arc};

use bevy::utils::default;
use serde::Serialize;

use super::{
    Batch, Estimate, Report, Tally,
    report::{self, GroundPlot, Plot},
    timeouts,
};
use crate::{
    data::row,
    sim::{
        AnyEntrant, AnyTuning, Rules, Seed, Side, SideName, Sides, Tile,
        map::Layout,
        measure::{Floor, Track},
    },
    text::{Message, Result, message, t},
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
    /// Every walkable tile of `layout`, in reading order.
    pub tiles: Vec<HeatTile>,
    #[serde(skip)]
    pub layout: Arc<Layout>,
    #[serde(skip)]
    floor: Floor,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct HeatTile {
    pub tile: Tile,
    /// The share of each side's time, summed over its members while they stand.
    pub stands: Sides<f64>,
    /// How many of each side fall here in a run.
    pub falls: Sides<f64>,
}

/// The totals of some runs. They are whole numbers, which sum alike in any order.
#[derive(Default)]
struct Sum {
    tally: Tally,
    tiles: Vec<Sides<Track>>,
}

impl AddAssign for Sum {
    fn add_assign(&mut self, other: Self) {
        self.tally += other.tally;
        let length = self.tiles.len().max(other.tiles.len());
        self.tiles.resize(length, default());
        for (track, more) in iter::zip(self.tiles.as_flattened_mut(), other.tiles.as_flattened()) {
            track.stood_ms += more.stood_ms;
            track.falls += more.falls;
        }
    }
}

/// Plays the same runs as `fight --runs` does, and notes where everyone stands and falls.
pub fn play(
    rules: Rules,
    entrants: &Sides<AnyEntrant>,
    tuning: &AnyTuning,
    batch: Batch,
) -> Result<Heat> {
    rules.check_fight(entrants, tuning)?;
    let prepared = rules.batch_loop().prepare(entrants, tuning);
    let tracker = prepared.tracker([0, 1])?;
    let (field, ids) = (tracker.field(), entrants.each_ref().map(|one| one.id()));
    let (whole, [width, height]) = (&field.layout, field.layout.size());

    let margin = |sum: &Sum| sum.tally.odds().margin();
    let effort = batch.effort_or(DEFAULT_RUNS);
    let sum = batch.play_out(effort, margin, |run, sum: &mut Sum| {
        sum.tiles.resize(width * height, default());
        let run_seed = Seed::of_run(batch.seed, run).run_seed(ids);
        let outcome = tracker.play(run_seed, &mut sum.tiles).map_err(|error| {
            let (seed, run) = (batch.seed.to_string(), run.to_string());
            error.within(message!("cli-seed-and-run", seed, run))
        })?;
        sum.tally.add(rules.batch_loop().score(&outcome), &outcome);
        Ok(())
    })?;

    let (runs, odds) = (sum.tally.runs, sum.tally.odds());
    let tracks = |tile: Tile| sum.tiles[whole.index(tile)];
    let is_trodden = |&tile: &Tile| tracks(tile) != [Track::default(); 2];
    let layout: Arc<Layout> = match tracker.floor() {
        Floor::Plain => whole.cropped_to(whole.tiles().filter(is_trodden)).into(),
        Floor::Map | Floor::Arena => whole.clone(),
    };
    let time_of = |side: Side| {
        sum.tiles
            .iter()
            .map(|tile| tile[side].stood_ms)
            .sum::<u64>()
    };
    let whole_time = Side::each(|side| time_of(side).max(1));
    let walkable = layout.tiles().filter(|&tile| layout.at(tile).is_walkable());
    let tiles = Vec::from_iter(walkable.map(|tile| HeatTile {
        tile,
        stands: Side::each(|side| tracks(tile)[side].stood_ms as f64 / whole_time[side] as f64),
        falls: Side::each(|side| tracks(tile)[side].falls as f64 / runs as f64),
    }));
    let corners = || tiles.iter().filter(|one| field.is_corner(one.tile));
    Ok(Heat {
        names: SideName::of_both(entrants.each_ref()),
        seed: batch.seed,
        runs,
        odds,
        win_rate_a: odds.value,
        ci95: odds.ci95,
        timeout_rate: sum.tally.timeouts().value(),
        cornered: Side::each(|side| corners().fold(0.0, |sum, one| sum + one.stands[side])),
        tiles,
        layout,
        floor: tracker.floor(),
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
            let row = if self.floor == Floor::Arena {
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
