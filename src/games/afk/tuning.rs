//! Every constant of PokeAFK's combat. One from the classic games counts as the game's.

use crate::{
    constants,
    data::Word,
    sim::{Constants, Control, Millis, constants::in_order, walking::Walking},
    text::Result,
};

pub const LEVELS: std::ops::RangeInclusive<u32> = 1..=100;

constants! {
    pub struct Tuning {
        "clocks" {
            /// Who casts for side A, unless it says so itself: the rotation, or a person.
            control: Control = Control::Auto, Choice(Control::NAMES), Plain, Ours, Restart;
            /// A key that is pressed up to this long before its move is ready is kept, and casts then.
            early_key_ms: Millis = Millis(400), Whole(0..=5000), Ms, Ours, Live;
            /// The global cooldown, before a ms is taken off for each point of Speed.
            global_ms: Millis = Millis(1000), Whole(10..=10_000), Ms, Game, Live;
            /// Shortest global cooldown.
            global_floor_ms: Millis = Millis(750), Whole(10..=10_000), Ms, Game, Live;
            /// A move's cooldown is this over its PP.
            pp_ms: Millis = Millis(60_000), Whole(0..=600_000), Ms, Ours, Live;
            /// Shortest cooldown of a move.
            cooldown_floor_ms: Millis = Millis(1500), Whole(0..=600_000), Ms, Ours, Live;
            /// Longest cooldown of a move, one-hit knockouts aside.
            cooldown_ceil_ms: Millis = Millis(12_000), Whole(0..=600_000), Ms, Ours, Live;
            /// Cooldown of a one-hit knockout.
            knockout_cooldown_ms: Millis = Millis(30_000), Whole(0..=600_000), Ms, Ours, Live;
            /// What a turn lasts, where the classic rule counts turns.
            turn_ms: Millis = Millis(2000), Whole(100..=20_000), Ms, Ours, Live;
        }
        "damage" {
            /// Multiplies a move of one of its user's types.
            stab: f64 = 1.5, Real(0.0..=10.0), Times, Game, Live;
            /// Low end of the damage roll, whose high end is 1.
            roll_min: f64 = 0.85, Real(0.0..=1.0), Share, Game, Live;
            /// Chance that a hit is critical.
            crit_chance: f64 = 0.0625, Real(0.0..=1.0), Share, Ours, Live;
            /// Multiplies a critical hit.
            crit_mult: f64 = 2.0, Real(1.0..=10.0), Times, Ours, Live;
            /// Multiplies the chance of a crit for a move such as Slash.
            high_crit_mult: f64 = 8.0, Real(1.0..=100.0), Times, Game, Live;
            /// Multiplies the chance of a crit after Focus Energy.
            focus_mult: f64 = 4.0, Real(1.0..=100.0), Times, Game, Live;
            /// Multiplies damage that meets Reflect or Light Screen.
            screen_mult: f64 = 0.5, Real(0.0..=1.0), Times, Game, Live;
        }
        "conditions" {
            /// Share of max HP that a burn, poison, a trap or a seed takes each turn.
            pulse_share: f64 = 0.0625, Real(0.0..=1.0), Share, Game, Live;
            /// Chance that paralysis wastes a cast.
            paralysis_chance: f64 = 0.25, Real(0.0..=1.0), Share, Game, Live;
            /// Multiplies the time of a paralysed creature's step.
            paralysis_step_mult: f64 = 2.0, Real(1.0..=10.0), Times, Ours, Live;
            /// Chance that a confused creature hurts itself instead of acting.
            confusion_chance: f64 = 0.5, Real(0.0..=1.0), Share, Game, Live;
            /// Sleep lasts from one turn to this many.
            sleep_turns: u32 = 7, Whole(1..=20), Plain, Game, Live;
            /// A freeze lasts this many turns, unless a Fire move thaws it.
            freeze_turns: u32 = 5, Whole(1..=100), Plain, Ours, Live;
            /// Reflect, Light Screen, Mist and Rage last this many turns.
            screen_turns: u32 = 5, Whole(1..=100), Plain, Ours, Live;
            /// Disable lasts this many turns.
            disable_turns: u32 = 4, Whole(1..=100), Plain, Ours, Live;
            /// How long a flinch delays the target's next action.
            flinch_ms: Millis = Millis(500), Whole(0..=10_000), Ms, Ours, Live;
            /// How far Roar and Whirlwind drive the foe back.
            push_tiles: u32 = 3, Whole(1..=24), Tiles, Ours, Live;
        }
        "farm" {
            /// The rotation heals below this share of its HP.
            heal_below: f64 = 0.5, Real(0.0..=1.0), Share, Ours, Live;
            /// The rotation raises a stat until it has this many stages.
            buff_stages: u32 = 2, Whole(0..=6), Plain, Ours, Live;
            /// Gold for a defeated foe, for each of its levels.
            gold_per_level: u32 = 2, Whole(0..=10_000), Points, Ours, Live;
            /// Experience for a defeated foe, for each of its levels times its base stats' total.
            experience_rate: f64 = 0.04, Real(0.0..=100.0), Times, Ours, Live;
            /// Time that a faint costs, when an hour of farming is worked out.
            faint_cost_ms: Millis = Millis(30_000), Whole(0..=3_600_000), Ms, Ours, Live;
            /// Extra gold for a hit with Pay Day, for each of its user's levels.
            pay_day_per_level: u32 = 2, Whole(0..=10_000), Points, Game, Live;
            /// Most hits with Pay Day that pay, on one target.
            pay_day_cap: u32 = 2, Whole(0..=100), Plain, Game, Live;
            /// Time from one wild's faint to the next one's coming.
            next_wild_ms: Millis = Millis(1000), Whole(10..=60_000), Ms, Ours, Live;
        }
        "fighters" {
            /// Level of a fighter that does not give its own.
            level: u32 = 50, Whole(LEVELS), Plain, Ours, Restart;
            /// Below this level, a fighter that names no moves has the last four that it learned.
            taught_level: u32 = 50, Whole(1..=101), Plain, Ours, Restart;
            /// The DV in every stat.
            dv: u32 = 15, Whole(0..=15), Points, Ours, Restart;
            /// Max HP for each point of the HP stat.
            hp_mult: f64 = 4.0, Real(0.1..=100.0), Times, Ours, Restart;
        }
        "arena" {
            /// When this is up, the larger share of HP left wins. Each further wild adds as much.
            max_ms: Millis = Millis(120_000), Whole(10..=300_000), Ms, Ours, Live;
        }
        include walking: Walking;
    }
}

impl Constants for Tuning {
    fn check(&self) -> Result<()> {
        in_order(self, "global_floor_ms", "global_ms")?;
        in_order(self, "cooldown_floor_ms", "cooldown_ceil_ms")?;
        self.walking.check()
    }
}
