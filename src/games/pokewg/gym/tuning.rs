//! The gym's own constants, beside all of the duel's.

use super::Trainer;
use crate::{
    constants,
    data::Word,
    games::pokewg::pvp,
    sim::{Constants, Millis},
    text::Result,
};

constants! {
    pub struct Tuning {
        "gym" {
            /// Who switches for a team that names no trainer of its own.
            trainer: Trainer = Trainer::Order, Choice(Trainer::NAMES), Plain, Ours, Live;
            /// How long a switch takes. Meanwhile that side is neither hit nor hits.
            switch_delay_ms: Millis = Millis(500), Whole(0..=60_000), Ms, Ours, Live;
            /// Least time between two switches of one side.
            switch_cooldown_ms: Millis = Millis(10_000), Whole(0..=900_000), Ms, Ours, Live;
            /// How long it takes to replace a fainted creature. That is no switch.
            replace_delay_ms: Millis = Millis(1000), Whole(0..=60_000), Ms, Ours, Live;
            /// Whether a creature's cooldowns keep running on the bench.
            bench_cooldowns_run: bool = true, Switch, Plain, Ours, Live;
            /// How many times better a benched creature's edge must be for a counter trainer to switch.
            counter_margin: f64 = 1.5, Real(1.0..=100.0), Times, Ours, Live;
            /// How far ahead a counter trainer reckons each creature's damage.
            counter_horizon_ms: Millis = Millis(10_000), Whole(1000..=600_000), Ms, Ours, Live;
            /// When this is up, the larger share of a team's HP wins. max_ms also ends one against one.
            gym_max_ms: Millis = Millis(540_000), Whole(10..=3_600_000), Ms, Ours, Live;
        }
        include duel: pvp::Tuning;
    }
}

impl Constants for Tuning {
    fn check(&self) -> Result<()> {
        self.duel.check()
    }
}
