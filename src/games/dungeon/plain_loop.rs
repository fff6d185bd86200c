//! The duel as a plain loop, for batches.

use super::{
    Dungeon, Event, Fighter, Skills, Tuning,
    duel::{self, Body, Duelist},
};
use crate::sim::{BatchLoop, Log, MapBoth, Millis, Outcome, RunSeed, Side, Sides};

impl BatchLoop for Dungeon {
    type Derived = Tuning;
    type Prepared = (Fighter, Skills);
    type Pairing<'a> = (&'a Tuning, Sides<&'a Self::Prepared>);

    fn derive(tuning: &Tuning) -> Tuning {
        tuning.clone()
    }

    fn prepare(tuning: &Tuning, fighter: &Fighter) -> Self::Prepared {
        (fighter.clone(), Skills::new(fighter, tuning))
    }

    fn pairing<'a>(tuning: &'a Tuning, fighters: Sides<&'a Self::Prepared>) -> Self::Pairing<'a> {
        (tuning, fighters)
    }

    fn play(
        &(tuning, fighters): &Self::Pairing<'_>,
        run_seed: RunSeed,
        log: &mut impl Log<Event>,
    ) -> Outcome {
        let [a, b] =
            &mut Side::each(|side| Body::new(&fighters[side].0, side, run_seed.tie_winner, tuning));
        let [a, b] = &mut [(Side::A, a), (Side::B, b)].map_both(|(side, body)| {
            let (fighter, skills) = fighters[side];
            Duelist {
                side,
                fighter,
                skills,
                body,
            }
        });
        let die = &mut run_seed.dice().attack;
        let mut action = 0;
        loop {
            let now = Millis(action * tuning.action_ms.0);
            match duel::actor(action, run_seed.tie_winner) {
                Side::A => duel::act(a, b, now, tuning, die, log),
                Side::B => duel::act(b, a, now, tuning, die, log),
            }
            if let Some(outcome) =
                duel::verdict(action, [a.body.health, b.body.health], tuning, log)
            {
                return outcome;
            }
            action += 1;
        }
    }
}
