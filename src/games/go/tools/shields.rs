//! All nine shield scenarios of a pairing.

use serde::Serialize;

use crate::{
    games::go::{Creature, Event, Fighter, Go, Names, Pairing, Tuning},
    lab::{
        Estimate, Report,
        report::{self, Plot},
    },
    sim::prelude::*,
};

#[derive(Clone, Debug, Serialize)]
pub struct Grid {
    pub names: Sides<String>,
    /// By A's shields, and then by B's.
    pub scenarios: Vec<Scenario>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Scenario {
    pub shields: Sides<u32>,
    pub rating: Sides<u32>,
    pub winner: Option<Side>,
    /// The last turn had two charged moves.
    pub toss_up: bool,
    pub duration_ms: Millis,
    pub movesets: Sides<Names>,
}

pub fn play(fighters: &Sides<Fighter>, tuning: &Tuning, seed: u64) -> Grid {
    let mut creatures = fighters
        .each_ref()
        .map(|fighter| Creature::new(fighter, tuning));
    let scenarios = (0..9).map(|place| {
        let shields = [place / 3, place % 3];
        Side::BOTH
            .into_iter()
            .for_each(|side| creatures[side].fighter.shields = Some(shields[side]));
        let (pairing, mut events) = (Pairing::new(tuning, creatures.each_ref()), Vec::new());
        let outcome = pairing.play(Seed::single(seed).run_seed([0, 0]), &mut events);
        Scenario {
            shields,
            rating: Go::score(&outcome).points,
            winner: outcome.winner,
            duration_ms: outcome.duration,
            toss_up: events
                .iter()
                .any(|timed| matches!(timed.event, Event::SameTurn { .. })),
            movesets: Side::BOTH.map(|side| pairing.movesets[side].names(&creatures[side])),
        }
    });
    Grid {
        scenarios: scenarios.collect(),
        names: fighters.each_ref().map(|fighter| fighter.name().to_owned()),
    }
}

impl Report for Grid {
    fn csv(&self) -> String {
        report::csv(&self.scenarios)
    }

    fn plot(&self) -> Plot {
        let row = |one: &Scenario| {
            (
                t!("lab-against", a = one.shields[0], b = one.shields[1]),
                Estimate::exactly(f64::from(one.rating[Side::A]) / 1000.0),
            )
        };
        let title = message!("plot-shields", a = &self.names[0], b = &self.names[1]);
        Plot::scores(title, Go::SCORING, self.scenarios.iter().map(row))
    }
}
