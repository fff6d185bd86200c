//! Every constant of the dungeon.

use crate::sim::prelude::*;

constants! {
    pub struct Tuning {
        "skill" {
            /// At 0, the easiest, a hero's attack skill is multiplied by easiest_mult.
            difficulty: u32 = 1, Whole(0..=3), Plain, Game, Live;
            /// Multiplies the attack skill for each point of bonus.
            accuracy_base: f64 = 1.4, Real(0.1..=10.0), Times, Game, Live;
            /// Multiplies it for a ranged weapon at distance 1.
            ranged_mult: f64 = 0.5, Real(0.0..=10.0), Times, Game, Live;
            /// Most that weapons multiply it by.
            most_weapon_factor: f64 = 20.0, Real(0.0..=1000.0), Times, Game, Live;
            /// Multiplies a hero's on the easiest difficulty.
            easiest_mult: f64 = 1.2, Real(0.0..=10.0), Times, Game, Live;
            /// Multiplies the accuracy of a weapon that a Stone of Balance has imbued.
            stone_mult: f64 = 1.2, Real(0.0..=10.0), Times, Ours, Live;
            /// Multiplies the defence skill for each point of evasion bonus.
            evasion_base: f64 = 1.2, Real(0.1..=10.0), Times, Ours, Live;
        }
        "arena" {
            /// Distance between the fighters at the start.
            start_gap: u32 = 4, Whole(1..=12), Tiles, Ours, Restart;
            /// How long one fighter's action takes.
            action_ms: Millis = Millis(450), Whole(10..=5000), Ms, Ours, Restart;
            /// After this many actions, the larger share of HP left wins.
            max_actions: u32 = 1000, Whole(1..=20_000), Plain, Ours, Live;
        }
    }
}

impl Constants for Tuning {}
