//! All nine shield scenarios of a pairing.

use serde::Serialize;

use super::{Trials, plot_ratings};
use crate::{
    games::go::{Engine, Fighter, Names},
    lab::{
        Report,
        report::{self, Plot},
    },
    sim::{Millis, Side, SideName, Sides},
    text::{message, t},
};

#[derive(Serialize)]
pub struct Grid {
    pub names: Sides<SideName>,
    /// By A's shields, and then by B's.
    pub scenarios: Vec<ShieldScenario>,
}

#[derive(Serialize)]
pub struct ShieldScenario {
    pub shields: Sides<u32>,
    pub rating: Sides<u32>,
    pub winner: Option<Side>,
    /// The last turn had two charged moves.
    pub toss_up: bool,
    pub duration_ms: Millis,
    pub movesets: Sides<Names>,
}

pub fn play<R: Engine>(entrants: &Sides<R::Entrant>, tuning: &R::Tuning, seed: u64) -> Grid {
    let trials = Trials::<R>::new(entrants, tuning, seed);
    let scenarios = (0..9).map(|place| {
        let (shields, mut events) = ([place / 3, place % 3], Vec::new());
        let fighters = Side::each(|side| Fighter {
            shields: Some(shields[side]),
            ..R::lead(&entrants[side]).clone()
        });
        let (outcome, leads) = trials.play(fighters, &mut events);
        ShieldScenario {
            shields,
            rating: R::score(&outcome).points,
            winner: outcome.winner,
            duration_ms: outcome.duration,
            toss_up: events.iter().any(|timed| R::is_toss_up(&timed.event)),
            movesets: leads.map(|(creature, moveset)| moveset.names(&creature)),
        }
    });
    Grid {
        scenarios: scenarios.collect(),
        names: trials.names(),
    }
}

impl Report for Grid {
    fn csv(&self) -> String {
        report::csv(&self.scenarios)
    }

    fn plot(&self) -> Plot {
        let row = |one: &ShieldScenario| {
            let label = t!("lab-against", a = one.shields[0], b = one.shields[1]);
            (label, one.rating[Side::A])
        };
        let title = message!("plot-shields", a = &self.names[0], b = &self.names[1]);
        plot_ratings(title, self.scenarios.iter().map(row))
    }
}
