//! Every constant of the dungeon.

use crate::{
    constants,
    sim::{Constants, Millis},
};

constants! {
    pub struct Tuning {
        "skill" {
            /// At 0, the easiest, a hero's two skills are multiplied by easiest_mult.
            difficulty: u32 = 1, Whole(0..=3), Plain, Game, Live;
            /// Multiplies the attack skill for each point of bonus.
            accuracy_base: f64 = 1.4, Real(0.1..=10.0), Times, Game, Live;
            /// Multiplies it for a ranged weapon at distance 1.
            ranged_mult: f64 = 0.5, Real(0.0..=10.0), Times, Game, Live;
            /// Most that weapons multiply it by.
            most_weapon_factor: f64 = 20.0, Real(0.0..=1000.0), Times, Game, Live;
            /// Multiplies a hero's skills on the easiest difficulty.
            easiest_mult: f64 = 1.2, Real(0.0..=10.0), Times, Game, Live;
            /// Multiplies the accuracy of a weapon that a Stone of Balance has imbued.
            stone_mult: f64 = 1.5, Real(0.0..=10.0), Times, Game, Live;
            /// Multiplies the defence skill for each point of evasion bonus.
            evasion_base: f64 = 1.2, Real(0.1..=10.0), Times, Game, Live;
            /// Divides a weapon's accuracy, or the defence skill, for each point of strength lacking.
            weakness_base: f64 = 1.5, Real(1.0..=10.0), Times, Game, Live;
            /// An empty hand counts as accuracy 1. Off, it sets no limit, which is ours.
            empty_hand_caps: bool = true, Switch, Plain, Game, Live;
        }
        "damage" {
            /// A hit is critical when a fresh draw beats this many times the defence's.
            crit_defence_mult: f64 = 2.0, Real(0.0..=100.0), Times, Game, Live;
            /// Multiplies a critical hit.
            crit_mult: f64 = 1.5, Real(1.0..=10.0), Times, Game, Live;
        }
        "wiki" {
            /// How often a bow has been upgraded. At 0 the two bows are equal.
            bow_upgrade: u32 = 1, Whole(0..=100), Plain, Ours, Restart;
            /// An arrow shot at the next tile always misses, unless an Elf shoots it.
            adjacent_arrows_miss: bool = false, Switch, Plain, Ours, Live;
            /// Goo's attack skill is 11 whatever its level and buffs.
            goo_fixed_skill: bool = false, Switch, Plain, Ours, Live;
            /// An attack also hits when the two draws are equal, as when both skills are 0.
            ties_hit: bool = false, Switch, Plain, Ours, Live;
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
