//! A battle as a plain loop, for batches: it skips turns in which nothing lands, and allocates nothing.

use super::{
    Action, Creature, Energy, Event, Moveset, Shields, Stages, Tuning, moveset,
    turn::{self, Battler, Turn},
};
use crate::sim::{Log, Outcome, RunSeed, Side, Sides};

#[derive(Clone, Copy)]
pub struct Pairing<'a> {
    pub tuning: &'a Tuning,
    pub creatures: Sides<&'a Creature>,
    pub movesets: Sides<Moveset>,
}

impl<'a> Pairing<'a> {
    pub fn new(tuning: &'a Tuning, creatures: Sides<&'a Creature>) -> Self {
        Self {
            tuning,
            creatures,
            movesets: moveset::choose(creatures, tuning),
        }
    }

    pub fn play(&self, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        let Self {
            tuning,
            creatures,
            movesets,
        } = *self;
        // Each component is a local of its own, so that the compiler can keep it in registers.
        macro_rules! battler {
            ($side:expr) => {
                &mut Battler {
                    side: $side,
                    creature: creatures[$side],
                    moveset: &mut { movesets[$side] },
                    health: &mut creatures[$side].starting_health(),
                    energy: &mut Energy(creatures[$side].starting_energy(tuning)),
                    shields: &mut Shields(creatures[$side].starting_shields($side, tuning)),
                    stages: &mut Stages::default(),
                    action: &mut Action::default(),
                }
            };
        }
        let (a, b) = (battler!(Side::A), battler!(Side::B));
        let (at, last_turn) = (
            &mut Turn {
                number: 0,
                tuning,
                tie_winner: run_seed.tie_winner,
                die: &mut run_seed.dice().attack,
                log,
            },
            turn::last_turn(tuning),
        );
        turn::enter(a, b, at);
        turn::enter(b, a, at);
        loop {
            turn::decide(a, b, at.number + 1);
            turn::decide(b, a, at.number + 1);
            at.number = a.action.lands.min(b.action.lands).min(last_turn);
            turn::act(a, b, at);
            turn::act(b, a, at);
            if a.action.charged.is_some() || b.action.charged.is_some() {
                turn::apply_buffs(a, b, at);
            }
            if let Some(outcome) = turn::verdict(a, b, last_turn, at) {
                return outcome;
            }
        }
    }
}
