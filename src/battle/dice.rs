//! Dice that fall the same way on every machine, and the seeds that choose them.

use bevy::prelude::Resource;
use rand::{
    Rng, SeedableRng, TryRng,
    rngs::{SysRng, Xoshiro256PlusPlus},
};
use serde::{Deserialize, Serialize};

use super::{Side, Sides};

/// Which fight of a pairing this is: the one of a seed, or one run of that seed's batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed {
    pub seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<u64>,
}

/// What a [`Seed`] comes to for one pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    dice: u64,
    /// The side that gets whatever the rules give to side A, such as a tie in Speed.
    pub home: Side,
}

impl Seed {
    pub fn single(seed: u64) -> Self {
        Self { seed, run: None }
    }

    /// A new seed, short enough to read out.
    pub fn random() -> Self {
        let clock = || {
            std::time::UNIX_EPOCH
                .elapsed()
                .unwrap_or_default()
                .as_micros() as u64
        };
        Self::single(SysRng.try_next_u64().unwrap_or_else(|_| clock()) % 1_000_000)
    }

    /// A run's dice depend on the two ids and not on their order, and the two take turns at
    /// home. So A against B is B against A mirrored, and an edited creature meets the same dice.
    pub fn draw(self, [a, b]: Sides<u64>) -> Draw {
        let Some(run) = self.run else {
            return Draw {
                dice: self.seed,
                home: Side::A,
            };
        };
        let lower = if a <= b { Side::A } else { Side::B };
        Draw {
            dice: [a.min(b), a.max(b), run]
                .into_iter()
                .fold(mix(self.seed), |hash, part| mix(hash ^ part)),
            home: if run % 2 == 0 { lower } else { lower.other() },
        }
    }
}

/// The output function of SplitMix64 (Steele, Lea and Flood, 2014).
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// Walking has a die of its own, so a change to it does not reshuffle every attack.
#[derive(Resource, Clone, Debug)]
pub struct Dice {
    pub walk: Die,
    pub attack: Die,
}

impl Draw {
    pub fn dice(self) -> Dice {
        Dice {
            walk: Die::new(mix(self.dice)),
            attack: Die::new(self.dice),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Die {
    generator: Xoshiro256PlusPlus,
    #[cfg(test)]
    script: Option<Script>,
}

impl Die {
    fn new(seed: u64) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            #[cfg(test)]
            script: None,
        }
    }

    /// Uniform in [0, 1). Made from the raw bits, since `rand` may change its distributions.
    #[inline]
    pub fn roll(&mut self) -> f64 {
        #[cfg(test)]
        if let Some(script) = &mut self.script {
            return script.rolls.pop_front().unwrap_or(script.thereafter);
        }
        (self.generator.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    #[inline]
    pub fn passes(&mut self, chance: f64) -> bool {
        self.roll() < chance
    }

    /// One of `0..count`.
    #[inline]
    pub fn pick(&mut self, count: u32) -> u32 {
        (self.roll() * f64::from(count)) as u32
    }
}

#[cfg(test)]
#[derive(Clone, Debug)]
struct Script {
    rolls: std::collections::VecDeque<f64>,
    thereafter: f64,
}

#[cfg(test)]
impl Die {
    /// A die that gives these rolls, and then always the same one.
    pub fn scripted(rolls: &[f64], thereafter: f64) -> Self {
        let rolls = rolls.iter().copied().collect();
        Self {
            script: Some(Script { rolls, thereafter }),
            ..Self::new(0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(run: u64) -> Seed {
        Seed {
            seed: 7,
            run: Some(run),
        }
    }

    #[test]
    fn the_mixer_gives_splitmix64s_published_first_output() {
        assert_eq!(mix(0), 0xE220_A839_7B1D_CDAF);
    }

    #[test]
    fn a_run_has_the_same_dice_whichever_entrant_is_named_first() {
        let (forth, back) = (run(3).draw([65, 68]), run(3).draw([68, 65]));
        assert_eq!(forth.dice, back.dice);
        assert_eq!(forth.home, back.home.other());
    }

    #[test]
    fn runs_and_pairings_have_dice_of_their_own() {
        assert_ne!(run(0).draw([65, 68]).dice, run(1).draw([65, 68]).dice);
        assert_ne!(run(0).draw([65, 68]).dice, run(0).draw([65, 69]).dice);
    }

    #[test]
    fn the_sides_of_a_batch_take_turns_at_home() {
        let homes = [0, 1, 2, 3].map(|i| run(i).draw([25, 25]).home);
        assert_eq!(homes, [Side::A, Side::B, Side::A, Side::B]);
        assert_eq!(Seed::single(1).draw([68, 65]).home, Side::A);
    }
}
