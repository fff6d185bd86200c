//! Dice that fall the same way on every machine, and the seeds that choose them.

use bevy::prelude::Resource;
use rand::{Rng, TryRng, rngs::SysRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::{Side, Sides};

/// Picks one fight of a pairing: a seed's single fight, or one run of that seed's batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed {
    pub seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<u64>,
}

/// Everything random in one fight: the seed of its dice, and who wins a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunSeed {
    dice: u64,
    /// The side that wins a tie, such as one in Speed. Batches alternate it, so neither side gains.
    pub tie_winner: Side,
}

impl Seed {
    pub fn single(seed: u64) -> Self {
        Self { seed, run: None }
    }

    #[inline]
    pub fn of_run(seed: u64, run: u64) -> Self {
        let run = Some(run);
        Self { seed, run }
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

    /// The dice and the tie winner for the entrants with these ids. A run's dice ignore the ids' order, and the
    /// tie winner alternates. So A against B mirrors B against A, and an edited creature meets the same dice.
    #[inline]
    pub fn run_seed(self, [a, b]: Sides<u64>) -> RunSeed {
        let Some(run) = self.run else {
            return RunSeed {
                dice: self.seed,
                tie_winner: Side::A,
            };
        };
        let lower = if a <= b { Side::A } else { Side::B };
        RunSeed {
            dice: [a.min(b), a.max(b), run]
                .into_iter()
                .fold(mix(self.seed), |hash, part| mix(hash ^ part)),
            tie_winner: if run % 2 == 0 { lower } else { lower.other() },
        }
    }
}

/// The output function of SplitMix64 (Steele, Lea and Flood, 2014).
#[inline]
pub(crate) fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// A fight's random numbers. Walking has a die of its own, so a change to it does not reshuffle every attack.
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub struct Dice {
    /// The die for choosing among equally good steps.
    pub walk: Die,
    /// The die for attacks, and for everything else but walking.
    pub attack: Die,
}

impl RunSeed {
    /// The fight's dice as they are before the first throw.
    #[inline]
    pub fn dice(self) -> Dice {
        let (one, other) = (mix(self.dice), mix(!self.dice));
        Dice {
            walk: Die::new(one, other),
            attack: Die::new(other, one),
        }
    }
}

/// A seeded random number generator, whose throws are the same on every machine.
#[derive(Clone, Debug)]
pub struct Die {
    generator: Pcg64Mcg,
    /// The next throw, made in advance so that a branch on a roll need not wait for the generator.
    next: u64,
    #[cfg(test)]
    script: Option<Script>,
}

impl Die {
    #[inline]
    fn new(high: u64, low: u64) -> Self {
        let mut generator = Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low));
        Self {
            next: generator.next_u64(),
            generator,
            #[cfg(test)]
            script: None,
        }
    }

    /// Throws the die, which gives five independent rolls.
    #[inline]
    pub fn throw(&mut self) -> Throw {
        Throw {
            bits: std::mem::replace(&mut self.next, self.generator.next_u64()),
            #[cfg(test)]
            scripted: self.script.as_mut().map(Script::next),
        }
    }
}

/// One throw of a [`Die`]: five independent rolls. A rule takes a throw whether or not it needs them all,
/// so that two fights on one seed stay on the same dice after they begin to differ.
///
/// Rolls are made from the raw bits, since `rand` may change its distributions.
#[derive(Clone, Copy)]
pub struct Throw {
    bits: u64,
    #[cfg(test)]
    scripted: Option<[f64; 5]>,
}

const ROLL_SIDES: f64 = (1_u64 << 32) as f64;

/// A chance from 0 to 1, ready to be rolled against.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    pub share: f64,
    /// How many of a roll's [`ROLL_SIDES`] values count as a success.
    sides: u64,
}

impl Chance {
    pub fn new(share: f64) -> Self {
        Self {
            share,
            sides: (share * ROLL_SIDES).ceil() as u64,
        }
    }
}

impl Throw {
    /// The five rolls, each uniform in [0, 1). The first two have 32 random bits, and the others 21.
    #[inline]
    pub fn rolls(self) -> [f64; 5] {
        #[cfg(test)]
        if let Some(rolls) = self.scripted {
            return rolls;
        }
        let share = |roll| f64::from(roll) / ROLL_SIDES;
        let [a, b, c, d, e] = self.whole_rolls();
        [share(a), share(b), share(c), share(d), share(e)]
    }

    /// Whether the roll at this index succeeds. It equals `self.rolls()[roll] < chance.share`, and is quicker.
    #[inline(always)]
    pub(crate) fn is_below(self, roll: usize, chance: Chance) -> bool {
        #[cfg(test)]
        if let Some(rolls) = self.scripted {
            return rolls[roll] < chance.share;
        }
        u64::from(self.whole_rolls()[roll]) < chance.sides
    }

    /// The five rolls as whole numbers, each out of [`ROLL_SIDES`].
    #[inline(always)]
    fn whole_rolls(self) -> [u32; 5] {
        let short = |shift: u32| ((mix(self.bits) >> shift) as u32) << 11;
        [
            (self.bits >> 32) as u32,
            self.bits as u32,
            short(42),
            short(21),
            short(0),
        ]
    }

    /// Picks a number in `0..count`, using the first roll.
    #[inline]
    pub fn pick(self, count: u8) -> u8 {
        #[cfg(test)]
        if let Some([roll, ..]) = self.scripted {
            return (roll * f64::from(count)) as u8;
        }
        (((self.bits >> 32) * u64::from(count)) >> 32) as u8
    }
}

#[cfg(test)]
#[derive(Clone, Debug)]
struct Script {
    next: Option<[f64; 5]>,
    thereafter: f64,
}

#[cfg(test)]
impl Script {
    fn next(&mut self) -> [f64; 5] {
        self.next.take().unwrap_or([self.thereafter; 5])
    }
}

#[cfg(test)]
impl Die {
    /// A die whose next throw has these rolls, after which every roll is the same.
    pub(crate) fn scripted(rolls: [f64; 5], thereafter: f64) -> Self {
        Self {
            script: Some(Script {
                next: Some(rolls),
                thereafter,
            }),
            ..Self::new(0, 0)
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

    /// Each cell of a 4 × 4 table expects 1000 of 16,000, with a deviation of 31.
    #[test]
    fn the_rolls_of_a_throw_are_uniform_and_independent() {
        let mut die = Seed::single(1).run_seed([0, 0]).dice().attack;
        let throws: Vec<[f64; 5]> = (0..16_000).map(|_| die.throw().rolls()).collect();
        for (a, b) in (0..5).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let mut cells = [0; 16];
            throws.iter().for_each(|rolls| {
                cells[4 * (4.0 * rolls[a]) as usize + (4.0 * rolls[b]) as usize] += 1
            });
            assert!(
                cells.iter().all(|count| (870..1130).contains(count)),
                "{a} and {b}: {cells:?}"
            );
        }
    }

    #[test]
    fn a_roll_is_below_a_chance_just_when_its_share_is() {
        let mut die = Seed::single(1).run_seed([0, 0]).dice().attack;
        for (throw, roll) in (0..500).map(|place| (die.throw(), place % 5)) {
            let share = throw.rolls()[roll];
            let passes = [0.0, share, share.next_up(), 1.0]
                .map(|chance| throw.is_below(roll, Chance::new(chance)));
            assert_eq!(passes, [false, false, true, true]);
        }
    }

    #[test]
    fn a_run_has_the_same_dice_whichever_entrant_is_named_first() {
        let (forth, back) = (run(3).run_seed([65, 68]), run(3).run_seed([68, 65]));
        assert_eq!(forth.dice, back.dice);
        assert_eq!(forth.tie_winner, back.tie_winner.other());
    }

    #[test]
    fn runs_and_pairings_have_dice_of_their_own() {
        assert_ne!(
            run(0).run_seed([65, 68]).dice,
            run(1).run_seed([65, 68]).dice
        );
        assert_ne!(
            run(0).run_seed([65, 68]).dice,
            run(0).run_seed([65, 69]).dice
        );
    }

    #[test]
    fn the_sides_of_a_batch_take_turns_at_home() {
        let homes = [0, 1, 2, 3].map(|i| run(i).run_seed([25, 25]).tie_winner);
        assert_eq!(homes, [Side::A, Side::B, Side::A, Side::B]);
        assert_eq!(Seed::single(1).run_seed([68, 65]).tie_winner, Side::A);
    }
}
