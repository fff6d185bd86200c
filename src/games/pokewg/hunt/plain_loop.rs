//! The hunt as a plain loop, for batches and for strings of wilds.

use super::{
    Creature, Event, Hunt, MOST_WILDS, MoveDamage, Tuning,
    turn::{self, Body, Striker, Turn},
};
use crate::{
    data::number::round,
    sim::{BatchLoop, Health, Log, Millis, Outcome, RunSeed, Side, Sides},
};

impl BatchLoop for Hunt {
    type Derived = Tuning;

    /// Each member as it would be on each side.
    type Prepared = Sides<Vec<Creature>>;
    type Pairing<'a> = Pairing<'a>;

    fn derive(tuning: &Tuning) -> Tuning {
        tuning.clone()
    }

    fn prepare(tuning: &Tuning, team: &Self::Entrant) -> Self::Prepared {
        Side::each(|side| Vec::from_iter(team.iter().map(|one| Creature::new(one, side, tuning))))
    }

    fn pairing<'a>(
        tuning: &'a Tuning,
        [ally, wilds]: Sides<&'a Self::Prepared>,
    ) -> Self::Pairing<'a> {
        let (ally, wilds) = (&ally[Side::A][0], &wilds[Side::B]);
        let of_all = |me, target| MoveDamage::of_all(me, target, tuning);
        Pairing {
            tuning,
            ally,
            wilds,
            damages: wilds.iter().map(|wild| of_all(ally, wild)).collect(),
            replies: wilds.iter().map(|wild| of_all(wild, ally)).collect(),
        }
    }

    #[inline]
    fn play(pairing: &Self::Pairing<'_>, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        Hunter::new(pairing).fight(pairing, run_seed, log).0
    }

    /// The moves that it knows as the ally.
    fn moves(contender: &Self::Prepared) -> Vec<&str> {
        let moves = contender[Side::A][0].moves().iter();
        moves.map(|one| one.name.as_str()).collect()
    }
}

/// What every fight between an ally and a pack has in common.
pub struct Pairing<'a> {
    tuning: &'a Tuning,
    ally: &'a Creature,
    wilds: &'a [Creature],
    /// What the ally's attacks do to each wild.
    damages: Vec<Vec<MoveDamage>>,
    /// What each wild's attacks do to the ally.
    replies: Vec<Vec<MoveDamage>>,
}

/// What the ally takes with it from one fight to the next.
pub struct Hunter(Body);

impl Hunter {
    #[inline]
    pub fn new(pairing: &Pairing) -> Self {
        Self(Body::of(pairing.ally))
    }

    /// Plays one fight, and gives its result and its turns. Then the ally heals by
    /// `heal_between`, or if it has fainted starts afresh.
    pub fn fight(
        &mut self,
        pairing: &Pairing,
        run_seed: RunSeed,
        log: &mut impl Log<Event>,
    ) -> (Outcome, u32) {
        let (outcome, turns) = match pairing.wilds.len() {
            1 => self.play::<1>(pairing, run_seed, log),
            _ => self.play::<MOST_WILDS>(pairing, run_seed, log),
        };
        let Health { hp, max_hp } = self.0.health;
        if hp == 0 {
            *self = Self::new(pairing);
        } else {
            self.0.health.hp = hp
                .saturating_add(round(f64::from(max_hp) * pairing.tuning.heal_between))
                .min(max_hp);
            // The next fight's clock starts at 0.
            let spent = Millis(turns * pairing.tuning.turn_ms.0);
            self.0.cooldowns.0 = self.0.cooldowns.map(|ready_at| ready_at - spent);
        }
        (outcome, turns)
    }

    /// Plays one fight against at most `N` wilds, whose state is kept on the stack.
    #[inline]
    fn play<const N: usize>(
        &mut self,
        pairing: &Pairing,
        run_seed: RunSeed,
        log: &mut impl Log<Event>,
    ) -> (Outcome, u32) {
        let Pairing { tuning, wilds, .. } = *pairing;
        let mut parts: [_; N] = std::array::from_fn(|place| {
            (place % wilds.len(), Body::of(&wilds[place % wilds.len()]))
        });
        let mut pack = parts.each_mut().map(|(place, body)| Striker {
            creature: &wilds[*place],
            damages: &pairing.replies[*place..=*place],
            body,
        });
        let wilds = &mut pack[..wilds.len()];
        let ally = &mut Striker {
            creature: pairing.ally,
            damages: &pairing.damages,
            body: &mut self.0,
        };
        let at = &mut Turn {
            now: Millis::ZERO,
            tuning,
            die: &mut run_seed.dice().attack,
            log,
        };
        loop {
            turn::ally_strikes(ally, wilds, 0, at);
            turn::wilds_strike_back(ally, wilds, at);
            if let Some(outcome) = turn::verdict(ally, wilds, at.now, tuning) {
                return (outcome, turn::turns_played(at.now, tuning));
            }
            at.now = at.now + tuning.turn_ms;
        }
    }
}
