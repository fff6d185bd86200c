//! What GO's players ask of one pairing: every shield scenario, and where a stat tips the damage.

pub mod breakpoints;
pub mod shields;

use super::Pairing;
use crate::sim::prelude::*;

/// Chancy buffs, if they are on, meet the dice of `seed`.
fn play(pairing: &Pairing, seed: u64) -> Outcome {
    pairing.play(Seed::single(seed).run_seed([0, 0]), &mut Silence)
}
