//! How long a step takes.

use super::{Archetype, Tuning};
use crate::battle::Millis;

/// The curve's steps are multiples of this, whatever the tick.
const CURVE_GRAIN: Millis = Millis(50);

/// The step that the game's curve gives a Speed, before the archetype's limits.
pub fn raw_step(speed: u32, tuning: &Tuning) -> Millis {
    let speed = f64::from(speed.clamp(tuning.speed_floor, tuning.speed_ceil));
    let pace =
        tuning.curve_scale * libm::log(speed / 2.0 + tuning.curve_shift) - tuning.curve_offset;
    let pace = libm::floor(pace + 0.5).max(1.0);
    Millis((1000.0 * tuning.curve_ground / pace) as u32).in_ticks_of(CURVE_GRAIN)
}

pub fn step(speed: u32, archetype: Archetype, tuning: &Tuning) -> Millis {
    let raw = raw_step(speed, tuning);
    match archetype {
        Archetype::Kiter => raw.clamp(tuning.step_ranged_floor_ms, tuning.step_ceil_ms),
        Archetype::Melee | Archetype::Hybrid => raw
            .scaled(tuning.melee_step_mult)
            .clamp(tuning.step_melee_floor_ms, tuning.step_ceil_ms),
    }
}

/// A chaser borrows its target's pace, so it always catches a kiter.
pub fn chase_step(target_step: Millis, tuning: &Tuning) -> Millis {
    target_step
        .scaled(tuning.chase_mult)
        .max(tuning.chase_floor_ms)
}
