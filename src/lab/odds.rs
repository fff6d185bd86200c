//! The odds of one pairing, and how long its fights last.

use std::ops::AddAssign;

use serde::Serialize;

use super::{
    Batch, Report, Roster, Tally,
    report::{self, Plot},
    tally::Flip,
    timeouts,
};
use crate::{
    sim::{Health, Millis, Outcome, Scoring, Side, SideName, Sides},
    text::{Message, Result, message, t},
};

const DEFAULT_RUNS: u64 = 10_000;
/// The width of the histogram's bars while counting. They are merged into wider ones afterwards.
const GRAIN_MS: u32 = 1000;
const MOST_BARS: usize = 46;

#[derive(Clone, Debug, Serialize)]
pub struct Odds {
    pub rules: &'static str,
    pub seed: u64,
    pub names: Sides<SideName>,
    pub runs: u64,
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,

    pub win_rate_a: f64,
    #[serde(skip)]
    pub score_b: f64,
    pub ci95: [f64; 2],
    pub mean_duration_ms: f64,
    pub sd_duration_ms: f64,
    pub timeout_rate: f64,
    /// The width of a bar in `lengths`: bar i holds the fights that lasted from i to i + 1 times this.
    pub bar_ms: u32,
    pub lengths: Vec<Bar>,
    /// Whether a draw is worth anything to side A.
    #[serde(skip)]
    pub draws_count: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Bar {
    pub wins: Sides<u64>,
    pub draws: u64,
    /// The first run of this length, to open and watch.
    pub run: Option<u64>,
}

impl Bar {
    pub fn count(&self) -> u64 {
        self.wins[Side::A] + self.wins[Side::B] + self.draws
    }
}

impl AddAssign for Bar {
    fn add_assign(&mut self, other: Self) {
        self.wins = Side::each(|side| self.wins[side] + other.wins[side]);
        self.draws += other.draws;
        self.run = self.run.into_iter().chain(other.run).min();
    }
}

#[derive(Default)]
struct Sum {
    tally: Tally,
    bars: Vec<Bar>,
}

impl Sum {
    fn bar(&mut self, place: usize) -> &mut Bar {
        if self.bars.len() <= place {
            self.bars.resize(place + 1, Bar::default());
        }
        &mut self.bars[place]
    }
}

impl AddAssign for Sum {
    fn add_assign(&mut self, other: Self) {
        self.tally += other.tally;
        for (place, bar) in other.bars.into_iter().enumerate() {
            *self.bar(place) += bar;
        }
    }
}

/// Plays the roster's first entrant against its second.
pub fn play(roster: &Roster, batch: Batch) -> Result<Odds> {
    let duels = roster.duels([0, 1], batch.seed)?;
    let play = |run, sum: &mut Sum| {
        let (score, outcome) = duels.play(run)?;
        sum.tally.add(score, &outcome);
        *sum.bar((outcome.duration.0 / GRAIN_MS) as usize) += Bar {
            wins: Side::each(|side| u64::from(outcome.winner == Some(side))),
            draws: outcome.winner.is_none().into(),
            run: Some(run),
        };
        Ok(())
    };
    let effort = batch.effort_or(if roster.has_dice { DEFAULT_RUNS } else { 1 });
    let margin = |sum: &Sum| sum.tally.odds().margin();
    let Sum { tally, bars } = batch.play_out(effort, margin, play)?;

    let merged = bars.len().div_ceil(MOST_BARS).max(1);
    let merge = |bars: &[Bar]| {
        let mut whole = Bar::default();
        bars.iter().for_each(|&bar| whole += bar);
        whole
    };
    let draw = Outcome::timeout(Millis::ZERO, [Health::full(1); 2]);
    Ok(Odds {
        rules: roster.design.rules.name,
        seed: batch.seed,
        names: roster.side_names(),
        runs: tally.runs,
        scoring: roster.scoring(),
        win_rate_a: tally.win_rate(),
        score_b: tally.flipped().win_rate(),
        ci95: tally.odds().ci95,
        mean_duration_ms: tally.duration().value(),
        sd_duration_ms: tally.sd_duration_ms(),
        timeout_rate: tally.timeouts().value(),
        bar_ms: GRAIN_MS * merged as u32,
        draws_count: roster.design.rules.batch_loop().score(&draw).share() > 0.0,
        lengths: bars.chunks(merged).map(merge).collect(),
    })
}

impl Report for Odds {
    fn timeouts(&self) -> Option<Message> {
        timeouts::of_one(self.timeout_rate)
    }

    fn csv(&self) -> String {
        let mut row = report::flatten(self);
        row.retain(|column, _| column != "bar_ms" && !column.starts_with("lengths"));
        report::csv([row])
    }

    fn plot(&self) -> Plot {
        let [a, b] = &self.names;
        let stack = |name: String, count: &dyn Fn(&Bar) -> u64| {
            (name, self.lengths.iter().map(count).collect())
        };
        let (score, figure) = (self.scoring.key(), self.scoring.figure(self.win_rate_a));
        Plot::Bars {
            title: message!("plot-odds", a, b, score, figure),
            x_label: message!("plot-length"),
            width: f64::from(self.bar_ms) / 1000.0,
            stacks: vec![
                stack(t!("plot-wins", name = a), &|bar| bar.wins[Side::A]),
                stack(t!("plot-wins", name = b), &|bar| bar.wins[Side::B]),
                stack(t!("plot-draws"), &|bar| bar.draws),
            ],
        }
    }
}
