//! A battle as a plain loop, for batches: it skips turns in which nothing lands.

use super::{
    Event, Go2019,
    turn::{self, Body, Turn},
};
use crate::{
    games::go::{Creature, Fighter, Moveset, Tuning, moveset},
    sim::{BatchLoop, Log, Outcome, RunSeed, Seed, Side, Sides, Silence},
};

impl BatchLoop for Go2019 {
    type Derived = Tuning;
    type Prepared = Creature;
    type Pairing<'a> = Pairing<'a>;

    fn mirrors_exactly(_: &Self::Derived, _: &Self::Prepared) -> bool {
        true
    }

    fn derive(tuning: &Tuning) -> Tuning {
        tuning.clone()
    }

    fn prepare(tuning: &Tuning, fighter: &Fighter) -> Creature {
        Creature::new(fighter, tuning)
    }

    fn pairing<'a>(tuning: &'a Tuning, creatures: Sides<&'a Creature>) -> Pairing<'a> {
        Pairing::new(tuning, creatures)
    }

    fn play(pairing: &Pairing<'_>, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        pairing.play(run_seed, log)
    }

    fn moves(creature: &Creature) -> Vec<&str> {
        creature.fighter.move_names()
    }
}

#[derive(Clone, Copy)]
pub struct Pairing<'a> {
    pub tuning: &'a Tuning,
    pub creatures: Sides<&'a Creature>,
    pub movesets: Sides<Moveset>,
}

impl<'a> Pairing<'a> {
    /// A search's trials have no chancy buffs.
    pub fn new(tuning: &'a Tuning, creatures: Sides<&'a Creature>) -> Self {
        let trial = |movesets| {
            let tuning = &Tuning {
                buff_dice: false,
                ..tuning.clone()
            };
            Pairing {
                tuning,
                creatures,
                movesets,
            }
            .play(Seed::single(0).run_seed([0, 0]), &mut Silence)
            .sides
        };
        let choose = |side| moveset::choose(side, creatures, tuning, trial);
        Self {
            tuning,
            creatures,
            movesets: [choose(Side::A), choose(Side::B)],
        }
    }

    pub fn play(&self, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        let (tuning, creatures) = (self.tuning, self.creatures);
        let body = |side| Body::new(creatures[side], self.movesets[side], side, tuning);
        let (mut a, mut b) = (body(Side::A), body(Side::B));
        let a = &mut a.battler(Side::A, creatures[Side::A]);
        let b = &mut b.battler(Side::B, creatures[Side::B]);
        let at = &mut Turn {
            number: 0,
            tuning,
            tie_winner: run_seed.tie_winner,
            die: &mut run_seed.dice().attack,
            log,
        };
        let last_turn = turn::last_turn(tuning);
        turn::enter(a, b, at);
        turn::enter(b, a, at);
        loop {
            turn::decide(a, b, at.number + 1);
            turn::decide(b, a, at.number + 1);
            at.number = a.action.lands.min(b.action.lands).min(last_turn);
            turn::act(a, b, at);
            turn::act(b, a, at);
            if a.thrown.0.is_some() || b.thrown.0.is_some() {
                turn::apply_buffs(a, b, at);
            }
            if let Some(outcome) = turn::verdict(a, b, last_turn, at) {
                return outcome;
            }
        }
    }
}
