//! The brawl's own constants, beside all of the duel's.

use bevy::utils::default;

use super::{Chase, Kiting, Targeting};
use crate::{
    constants,
    data::Word,
    games::pokewg::pvp,
    sim::{self, Constants},
    text::Result,
};

constants! {
    pub struct Tuning {
        "brawl" {
            /// The ground: none for the open floor, pillars, corridor, moat, ruins, or a file.
            map: sim::Map = default(), Map, Plain, Ours, Restart;
            /// How many times as long a step onto mud takes.
            mud_mult: f64 = 2.0, Real(1.0..=10.0), Times, Ours, Live;
            /// Whom a creature attacks, unless it has this key itself.
            target: Targeting = Targeting::Nearest, Choice(Targeting::NAMES), Plain, Ours, Live;
            /// Whose pace a chaser walks at, unless it has this key itself.
            chase: Chase = Chase::Borrowed, Choice(Chase::NAMES), Plain, Ours, Live;
            /// How a kiter backs away, unless it has this key itself.
            kiting: Kiting = Kiting::Game, Choice(Kiting::NAMES), Plain, Ours, Live;
            /// A heal is picked when a friend in its range has less than this share of its HP.
            heal_below: f64 = 0.5, Real(0.0..=1.0), Share, Ours, Live;
        }
        include duel: pvp::Tuning;
    }
}

impl Constants for Tuning {
    fn check(&self) -> Result<()> {
        self.duel.check()
    }
}
