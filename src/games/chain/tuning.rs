//! Every constant of a chain battle, with the designer's three open questions first.

use crate::{
    constants,
    data::Word,
    sim::{Constants, Control, Millis},
};

constants! {
    pub struct Tuning {
        "questions" {
            /// Whether attack stacks also change secondary moves, and are spent by them.
            attack_on_secondary: bool = false, Switch, Plain, Game, Live;
            /// Whether only a primary move spends defence stacks. They change any move's damage.
            defence_spent_by_primary: bool = false, Switch, Plain, Game, Live;
            /// Whether a defence buff divides by attack_buff_mult, in place of defence_buff_mult.
            symmetric_defence: bool = false, Switch, Plain, Game, Live;
        }
        "stacks" {
            /// Multiplies damage dealt, for each attack buff.
            attack_buff_mult: f64 = 1.2, Real(1.0..=10.0), Times, Game, Live;
            /// Multiplies damage taken, for each defence buff.
            defence_buff_mult: f64 = 0.8, Real(0.0..=1.0), Times, Game, Live;
            /// Multiplies damage dealt, for each attack debuff.
            attack_debuff_mult: f64 = 0.8, Real(0.0..=1.0), Times, Ours, Live;
            /// Multiplies damage taken, for each defence debuff.
            defence_debuff_mult: f64 = 1.2, Real(1.0..=10.0), Times, Ours, Live;
            /// HP that an activated doll loses for each point of poison.
            poison_per_point: f64 = 0.2, Real(0.0..=100.0), Points, Game, Live;
        }
        "board" {
            /// Who manages side A, unless it says so itself: the automatic manager, or a person.
            control: Control = Control::Auto, Choice(Control::NAMES), Plain, Ours, Restart;
            /// Most activations of one chain.
            chain_length: u32 = 12, Whole(1..=100), Plain, Ours, Live;
            /// After this many rounds, the larger share of HP left wins.
            max_rounds: u32 = 20, Whole(1..=100), Plain, Ours, Live;
            /// Whether a move on adjacent cells harms only enemies and helps only allies.
            areas_pick_sides: bool = false, Switch, Plain, Ours, Live;
            /// Chance that the manager turns a doll to an ally, where it could face an enemy.
            ally_chance: f64 = 0.35, Real(0.0..=1.0), Share, Ours, Live;
            /// How long one activation takes.
            activation_ms: Millis = Millis(700), Whole(10..=5000), Ms, Ours, Restart;
        }
    }
}

impl Constants for Tuning {}
