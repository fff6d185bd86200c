//! The body plans. Each is a drawing, from back to front, whose numbers are pixels in the frame.

mod crawlers;
mod drifters;
mod fliers;
mod upright;
mod walkers;

use super::{
    figure::Figure,
    genes::Plan,
    shape::{Point, Shape, limb, oval},
};

pub(super) fn draw(figure: &mut Figure) {
    match figure.genes.plan {
        Plan::Beast => walkers::beast(figure),
        Plan::Drake => walkers::drake(figure),
        Plan::Tortoise => walkers::tortoise(figure),
        Plan::Brawler => upright::brawler(figure),
        Plan::Caster => upright::caster(figure),
        Plan::Golem => upright::golem(figure),
        Plan::Imp => upright::imp(figure),
        Plan::Toadstool => upright::toadstool(figure),
        Plan::Beetle => crawlers::beetle(figure),
        Plan::Blob => crawlers::blob(figure),
        Plan::Crab => crawlers::crab(figure),
        Plan::Serpent => crawlers::serpent(figure),
        Plan::Bird => fliers::bird(figure),
        Plan::Moth => fliers::moth(figure),
        Plan::Fish => drifters::fish(figure),
        Plan::Spirit => drifters::spirit(figure),
    }
}

/// A leg that tapers from `hip` to a foot whose toes point right.
fn leg(hip: Point, sole: Point, radius: f32) -> Shape {
    let ankle = (radius * 0.7).max(1.0);
    limb(hip, sole.by(0.0, -ankle), [radius, ankle]) | oval(sole.by(0.5, -0.8), ankle + 1.0, 1.4)
}
