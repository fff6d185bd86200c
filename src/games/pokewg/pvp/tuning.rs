//! Every constant of the duel. The ranges keep all of the rules' arithmetic within bounds.

use super::formulas::Formulas;
use crate::{
    constants,
    games::pokewg::Basics,
    sim::{Constants, Millis, constants::in_order, walking::Walking},
    text::{Result, message},
};

constants! {
    pub struct Tuning {
        "attacking" {
            /// Chance that the chosen move goes off. A creature's first think skips the roll.
            attack_chance: f64 = 0.40, Real(0.0..=1.0), Share, Game, Live;
            /// Time between two thinks, when a creature picks a move.
            attack_think_ms: Millis = Millis(1000), Whole(10..=60_000), Ms, Game, Live;
            /// How long attacking holds the step clock.
            attack_lock_ms: Millis = Millis(350), Whole(0..=60_000), Ms, Game, Live;
            /// Least time between two physical attacks.
            melee_floor_ms: Millis = Millis(1500), Whole(0..=60_000), Ms, Game, Live;
            /// Most power per second of one move: stronger moves get longer cooldowns. At 0 there is no limit.
            max_dps: f64 = 5.0, Real(0.0..=1000.0), PerSecond, Game, Live;
        }
        "basic" {
            /// Cooldown of the basic attack.
            basic_cooldown_ms: Millis = Millis(2300), Whole(0..=600_000), Ms, Game, Live;
        }
        "chasing" {}
        "damage" {
            /// Multiplies every hit, before the first rounding.
            damage_scale: f64 = 6.0, Real(0.0..=1000.0), Times, Game, Live;
            /// Multiplies every hit again, after the first rounding.
            sim_damage_scale: f64 = 0.5, Real(0.0..=100.0), Times, Game, Live;
            /// Low end of the damage roll, whose high end is 1.
            roll_min: f64 = 0.85, Real(0.0..=1.0), Share, Game, Live;
            /// Multiplies a hit on a weakness and divides a resisted one. It never stacks. At 0 the chart plays as written.
            type_mult: f64 = 1.5, Real(0.0..=4.0), Times, Game, Live;
            /// The defence that would stop all damage, were it not for damp_floor.
            damp_defence: f64 = 600.0, Real(1.0..=100_000.0), Points, Game, Live;
            /// Least share of a hit that gets through a high defence.
            damp_floor: f64 = 0.5, Real(0.0..=1.0), Share, Game, Live;
            /// Multiplies a physical basic attack.
            melee_basic_bonus: f64 = 1.15, Real(0.0..=10.0), Times, Game, Live;
            /// Chance that an attack is dodged.
            dodge_chance: f64 = 0.08, Real(0.0..=1.0), Share, Game, Live;
            /// Chance that an attack not dodged is blocked.
            block_chance: f64 = 0.01, Real(0.0..=1.0), Share, Game, Live;
            /// Chance that a hit is critical.
            crit_chance: f64 = 0.01, Real(0.0..=1.0), Share, Game, Live;
            /// Multiplies a critical hit.
            crit_mult: f64 = 1.5, Real(1.0..=10.0), Times, Game, Live;
        }
        "formulas" {}
        "walking" {}
        "optional" {
            /// A creature flees below this share of its HP. At 0 it never does.
            flee_hp: f64 = 0.0, Real(0.0..=1.0), Share, Game, Live;
            /// A fleeing creature backs away while nearer than this.
            flee_distance: u32 = 3, Whole(1..=24), Tiles, Game, Live;
            /// Whether a chase or a retreat may cover several tiles in one step's time.
            dash: bool = false, Switch, Plain, Game, Live;
            /// Most tiles of a dash.
            dash_tiles: u32 = 3, Whole(1..=24), Tiles, Game, Live;
            /// Time between two dashes.
            dash_cooldown_ms: Millis = Millis(9000), Whole(0..=600_000), Ms, Game, Live;
            /// Whether a melee or a hybrid backs one step away after a physical attack.
            skirmish: bool = false, Switch, Plain, Game, Live;
            /// Least time between two such hit-and-runs.
            skirmish_ms: Millis = Millis(2200), Whole(0..=600_000), Ms, Game, Live;
        }
        "fighters" {
            /// Max HP for each point of the HP stat.
            hp_mult: f64 = 12.0, Real(0.0..=400.0), Times, Game, Restart;
            /// Base Sp. Atk over base Atk from which a creature is a kiter.
            kiter_ratio: f64 = 1.25, Real(0.0..=100.0), Times, Game, Restart;
            /// Base Sp. Atk over base Atk up to which a creature is a melee.
            melee_ratio: f64 = 0.80, Real(0.0..=100.0), Times, Game, Restart;
            /// Ids of the species that are always melee, joined by /.
            brawlers: Vec<u32> = vec![125], Ids, Plain, Game, Restart;
        }
        "arena" {
            /// When this is up, the larger share of HP left wins.
            max_ms: Millis = Millis(90_000), Whole(10..=900_000), Ms, Game, Live;
        }
        include walking: Walking;
        include basics: Basics;
        include formulas: Formulas;
    }
}

impl Constants for Tuning {
    fn check(&self) -> Result<()> {
        self.walking.check()?;
        if self.type_mult > 0.0 && self.type_mult < 1.0 {
            return Err(message!("pokewg-error-type-mult").at("type_mult"));
        }
        in_order(self, "melee_ratio", "kiter_ratio")?;
        self.formulas.check()?;
        self.basics.check()
    }
}
