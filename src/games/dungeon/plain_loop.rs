//! The duel as a plain loop, for batches. It allocates nothing.

use super::{
    Event, Fighter, Skills, Tuning,
    duel::{self, Duelist},
};
use crate::sim::{Health, Log, Millis, Outcome, RunSeed, Side, Sides, grid::Tile};

pub fn play(
    tuning: &Tuning,
    fighters: Sides<&(Fighter, Skills)>,
    run_seed: RunSeed,
    log: &mut impl Log<Event>,
) -> Outcome {
    macro_rules! duelist {
        ($side:expr) => {
            &mut Duelist {
                side: $side,
                fighter: &fighters[$side].0,
                skills: &fighters[$side].1,
                health: &mut Health::full(fighters[$side].1.max_hp),
                tile: &mut Tile::apart(tuning.start_gap, $side, run_seed.tie_winner),
            }
        };
    }
    let (a, b, die) = (
        duelist!(Side::A),
        duelist!(Side::B),
        &mut run_seed.dice().attack,
    );
    let mut action = 0;
    loop {
        let now = Millis(action * tuning.action_ms.0);
        match duel::actor(action, run_seed.tie_winner) {
            Side::A => duel::act(a, b, now, die, log),
            Side::B => duel::act(b, a, now, die, log),
        }
        if let Some(outcome) = duel::verdict(action, [*a.health, *b.health], tuning) {
            return outcome;
        }
        action += 1;
    }
}
