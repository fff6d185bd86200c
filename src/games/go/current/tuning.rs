//! The constants of `go`: those of `go-2019`, and a few more.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{
    constants,
    data::Word,
    games::go::{self, stats::in_32_bits},
    sim::{Constants, Control, Millis, Side, constants::in_order},
    text::Result,
};

/// How the computer plays a creature.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Play {
    /// By PvPoke's rules.
    Auto,
    /// By the best line against a foe that keeps to those rules.
    Best,
}

constants! {
    pub struct Tuning {
        "league" {
            /// How side A plays, if it does not say: by PvPoke's rules, or by the best line against them.
            play: Play = Play::Auto, Choice(Play::NAMES), Plain, Ours, Restart;
            /// Who plays side A, if it does not say: the computer, or a person.
            control: Control = Control::Auto, Choice(Control::NAMES), Plain, Ours, Restart;
        }
        "damage" {
            /// Multiplies a Mega move that a Mega uses.
            mega_mult: f64 = 1.2, Real(0.0..=10.0), Times, Game, Live;
            /// Multiplies a Mega move that a supermega uses.
            supermega_mult: f64 = 1.3, Real(0.0..=10.0), Times, Game, Live;
        }
        "fighters" {}
        "teams" {
            /// Shields that a team of two or three shares.
            team_shields: u32 = 2, Whole(0..=2), Plain, Game, Restart;
            /// How long the battle's clock must run between a team's switches.
            switch_timer_ms: Millis = Millis(45_000), Whole(0..=900_000), Ms, Ours, Live;
            /// The computer switches out of a duel that it would end below this rating, if another would win. 0 is never.
            switch_below: u32 = 350, Whole(0..=500), Points, Ours, Live;
        }
        "time" {
            /// What each charged move adds to the battle's clock.
            charged_ms: Millis = Millis(10_000), Whole(50..=60_000), Ms, Game, Live;
            /// What Cramorant's missile adds to the battle's clock.
            missile_ms: Millis = Millis(3000), Whole(0..=60_000), Ms, Game, Live;
            /// What Minior's change to its Core adds to the battle's clock.
            core_ms: Millis = Millis(5000), Whole(0..=60_000), Ms, Game, Live;
        }
        include base: go::Tuning = go::Tuning { shadow_def: 0.833_333_31, ..default() };
    }
}

impl Constants for Tuning {
    fn check(&self) -> Result<()> {
        self.base.check()?;
        in_order(self, "turn_ms", "charged_ms")
    }
}

impl Tuning {
    /// As the rules use them. The game keeps these factors in 32 bits, which tips some hits.
    pub fn rounded(&self) -> Self {
        let mut rounded = self.clone();
        let round = |factor: &mut f64| *factor = in_32_bits(*factor);
        round(&mut rounded.base.stab);
        round(&mut rounded.base.weak_mult);
        round(&mut rounded.base.bonus);
        round(&mut rounded.mega_mult);
        round(&mut rounded.supermega_mult);
        rounded
    }

    /// Those that any of a side's members gives, or else the constants'.
    #[inline]
    pub fn starting_shields<'a>(
        &self,
        mut team: impl ExactSizeIterator<Item = &'a go::Fighter>,
        side: Side,
    ) -> u32 {
        let usual = if team.len() > 1 {
            self.team_shields
        } else {
            self.base.shields
        };
        team.find_map(|one| one.shields)
            .or([self.base.shields_a, self.base.shields_b][side].count())
            .unwrap_or(usual)
    }
}
