//! The body plans. Each is a drawing, from back to front, whose numbers are pixels in the frame.

mod crawlers;
mod drifters;
mod fliers;
mod upright;
mod walkers;

use super::genes::Plan;
use crate::window::art::prelude::*;

pub(super) fn draw(drawing: &mut Drawing) {
    match drawing.genes.plan {
        Plan::Beast => walkers::beast(drawing),
        Plan::Drake => walkers::drake(drawing),
        Plan::Tortoise => walkers::tortoise(drawing),
        Plan::Brawler => upright::brawler(drawing),
        Plan::Caster => upright::caster(drawing),
        Plan::Golem => upright::golem(drawing),
        Plan::Imp => upright::imp(drawing),
        Plan::Toadstool => upright::toadstool(drawing),
        Plan::Beetle => crawlers::beetle(drawing),
        Plan::Blob => crawlers::blob(drawing),
        Plan::Crab => crawlers::crab(drawing),
        Plan::Serpent => crawlers::serpent(drawing),
        Plan::Bird => fliers::bird(drawing),
        Plan::Moth => fliers::moth(drawing),
        Plan::Fish => drifters::fish(drawing),
        Plan::Spirit => drifters::spirit(drawing),
    }
}

/// A leg that tapers from `hip` to a foot whose toes point right.
fn leg(hip: Point, sole: Point, radius: f32) -> Shape {
    let ankle = (radius * 0.7).max(1.0);
    limb(hip, sole.by(0.0, -ankle), [radius, ankle]) | oval(sole.by(0.5, -0.8), ankle + 1.0, 1.4)
}
