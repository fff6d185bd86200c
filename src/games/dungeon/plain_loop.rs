//! The duel as a plain loop, for batches. It allocates nothing.

use super::{
    Event, Fighter, Prowess, Tuning,
    duel::{self, Delver},
};
use crate::sim::{Draw, Health, Log, Millis, Outcome, Side, Sides, grid::Tile};

pub fn play(
    tuning: &Tuning,
    fighters: Sides<&(Fighter, Prowess)>,
    draw: Draw,
    log: &mut impl Log<Event>,
) -> Outcome {
    macro_rules! delver {
        ($side:expr) => {
            &mut Delver {
                side: $side,
                fighter: &fighters[$side].0,
                prowess: &fighters[$side].1,
                health: &mut Health::full(fighters[$side].1.max_hp),
                tile: &mut Tile::apart(tuning.start_gap, $side, draw.home),
            }
        };
    }
    let (a, b, die) = (delver!(Side::A), delver!(Side::B), &mut draw.dice().attack);
    let mut action = 0;
    loop {
        let now = Millis(action * tuning.action_ms.0);
        match duel::actor(action, draw.home) {
            Side::A => duel::act(a, b, now, die, log),
            Side::B => duel::act(b, a, now, die, log),
        }
        if let Some(outcome) = duel::verdict(action, [*a.health, *b.health], tuning) {
            return outcome;
        }
        action += 1;
    }
}
