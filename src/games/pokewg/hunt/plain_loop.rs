//! The hunt as a plain loop, for batches and for strings of wilds. It allocates nothing.

use super::{
    Cooldowns, Creature, Event, MOST_WILDS, MoveDamage, Tuning,
    turn::{self, Striker, Turn},
};
use crate::{
    data::number::round,
    sim::{Health, Log, Millis, Outcome, RunSeed},
};

/// What every fight between an ally and a pack has in common.
pub struct Pairing<'a> {
    tuning: &'a Tuning,
    ally: &'a Creature,
    wilds: &'a [Creature],
    /// The ally's against each wild.
    forces: Vec<Vec<MoveDamage>>,
    /// Each wild's against the ally.
    replies: Vec<Vec<MoveDamage>>,
}

impl<'a> Pairing<'a> {
    pub fn new(ally: &'a Creature, wilds: &'a [Creature], tuning: &'a Tuning) -> Self {
        let forces = wilds
            .iter()
            .map(|wild| MoveDamage::of_all(ally, wild, tuning))
            .collect();
        let replies = wilds
            .iter()
            .map(|wild| MoveDamage::of_all(wild, ally, tuning))
            .collect();
        Self {
            tuning,
            ally,
            wilds,
            forces,
            replies,
        }
    }
}

/// What the ally takes with it from one fight to the next.
pub struct Outing {
    health: Health,
    cooldowns: Cooldowns,
}

impl Outing {
    pub fn new(pairing: &Pairing) -> Self {
        Self {
            health: Health::full(pairing.ally.max_hp),
            cooldowns: Cooldowns::default(),
        }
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
        let Health { hp, max_hp } = self.health;
        if hp == 0 {
            *self = Self::new(pairing);
        } else {
            self.health.hp = hp
                .saturating_add(round(f64::from(max_hp) * pairing.tuning.heal_between))
                .min(max_hp);
            self.cooldowns
                .carry_over(Millis(turns * pairing.tuning.turn_ms.0));
        }
        (outcome, turns)
    }

    /// With room for `N` wilds.
    fn play<const N: usize>(
        &mut self,
        pairing: &Pairing,
        run_seed: RunSeed,
        log: &mut impl Log<Event>,
    ) -> (Outcome, u32) {
        let Pairing { tuning, wilds, .. } = *pairing;
        let mut parts: [_; N] = std::array::from_fn(|place| {
            (
                place % wilds.len(),
                Health::full(wilds[place % wilds.len()].max_hp),
                Cooldowns::default(),
            )
        });
        let mut pack = parts.each_mut().map(|(place, health, cooldowns)| Striker {
            creature: &wilds[*place],
            forces: &pairing.replies[*place..=*place],
            health,
            cooldowns,
        });
        let wilds = &mut pack[..wilds.len()];
        let ally = &mut Striker {
            creature: pairing.ally,
            forces: &pairing.forces,
            health: &mut self.health,
            cooldowns: &mut self.cooldowns,
        };
        let at = &mut Turn {
            now: Millis::ZERO,
            tuning,
            die: &mut run_seed.dice().attack,
            log,
        };
        loop {
            turn::ally_strikes(ally, wilds, at);
            turn::wilds_strike_back(ally, wilds, at);
            if let Some(outcome) = turn::verdict(ally, wilds, at.now, tuning) {
                return (outcome, turn::turns_played(at.now, tuning));
            }
            at.now = at.now + tuning.turn_ms;
        }
    }
}
