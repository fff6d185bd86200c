//! Every constant of the hunt, and of the pace at which spots are rated.

use crate::{
    constants,
    games::pokewg::{Basics, IVS, QUALITIES, catalogue::species::LEVELS},
    sim::{Constants, Millis},
    text::Result,
};

constants! {
    pub struct Tuning {
        "hunt" {
            /// The level at which the ally fights and knows its moves. At 0 it keeps its own.
            trainer_level: u32 = 0, Whole(0..=*LEVELS.end()), Plain, Game, Restart;
            /// The trainer's level is only a cap: an ally of a lower level keeps its own.
            level_is_cap: bool = false, Switch, Plain, Ours, Restart;
            /// What a turn adds to the clock of the cooldowns.
            turn_ms: Millis = Millis(900), Whole(10..=10_000), Ms, Game, Restart;
            /// After this many turns the fight stops, and earns nothing.
            max_turns: u32 = 40, Whole(1..=1000), Plain, Game, Live;
            /// With every move cooling: the best one anyway if true, else the basic attack.
            no_basic: bool = true, Switch, Plain, Game, Live;
            /// Multiplies an area move's score when more than two wilds stand.
            area_weight: f64 = 2.5, Real(0.0..=100.0), Times, Game, Live;
        }
        "damage" {
            /// Multiplies every hit.
            hunt_damage_scale: f64 = 0.85, Real(0.0..=100.0), Times, Game, Live;
            /// Multiplies a move of one of its user's types.
            stab: f64 = 1.5, Real(0.0..=10.0), Times, Game, Live;
            /// Widens the chart: a weakness e is 1 + (e - 1) × this, and a resistance e / this.
            type_amp: f64 = 1.5, Real(0.1..=10.0), Times, Game, Live;
            /// Low end of the damage roll, whose high end is 1.
            roll_min: f64 = 0.85, Real(0.0..=1.0), Share, Game, Live;
        }
        "wilds" {
            /// The game's unpublished factor on a wild's max HP.
            wild_hp_boost: f64 = 1.0, Real(0.1..=100.0), Times, Ours, Restart;
            /// The game's unpublished factor on a wild's damage.
            wild_damage_boost: f64 = 1.0, Real(0.0..=100.0), Times, Ours, Live;
            /// A wild's max HP for each point of its HP stat.
            wild_hp_mult: f64 = 7.0, Real(0.0..=400.0), Times, Game, Restart;
            /// IV in every stat of a wild that does not give its own.
            wild_iv: u32 = 15, Whole(IVS), Points, Ours, Restart;
            /// Quality of a wild that does not give its own.
            wild_quality: f64 = 1.0, Real(QUALITIES), Times, Ours, Restart;
        }
        "pace" {
            /// How long a turn takes on the wall clock, when spots are rated.
            real_turn_ms: Millis = Millis(900), Whole(1..=60_000), Ms, Ours, Live;
            /// Time from one wild to the next.
            between_fights_ms: Millis = Millis(2000), Whole(0..=600_000), Ms, Ours, Live;
            /// Share of the ally's max HP that is healed between two wilds.
            heal_between: f64 = 1.0, Real(0.0..=1.0), Share, Ours, Live;
            /// Time that a faint costs.
            faint_cost_ms: Millis = Millis(30_000), Whole(0..=3_600_000), Ms, Ours, Live;
        }
        "fighters" {
            /// The ally's max HP for each point of its HP stat.
            ally_hp_mult: f64 = 12.0, Real(0.0..=400.0), Times, Game, Restart;
        }
        include basics: Basics;
    }
}

impl Constants for Tuning {
    fn check(&self) -> Result<()> {
        self.basics.check()
    }
}
