//! The body plans. Each is a drawing, from back to front, whose numbers are pixels in the frame.

mod crawlers;
mod fliers;
mod upright;
mod walkers;

use super::genes::Plan;
use crate::window::art::{Colour, Drawing, Point, Shape, limb, oval};

pub(super) fn draw(drawing: &mut Drawing) {
    match drawing.genes.plan {
        Plan::Beast => drawing.beast(),
        Plan::Drake => drawing.drake(),
        Plan::Tortoise => drawing.tortoise(),
        Plan::Brawler => drawing.brawler(),
        Plan::Caster => drawing.caster(),
        Plan::Golem => drawing.golem(),
        Plan::Imp => drawing.imp(),
        Plan::Toadstool => drawing.toadstool(),
        Plan::Beetle => drawing.beetle(),
        Plan::Blob => drawing.blob(),
        Plan::Crab => drawing.crab(),
        Plan::Serpent => drawing.serpent(),
        Plan::Bird => drawing.bird(),
        Plan::Moth => drawing.moth(),
        Plan::Fish => drawing.fish(),
        Plan::Spirit => drawing.spirit(),
    }
}

/// A leg that tapers from `hip` to a foot whose toes point right.
fn leg(hip: Point, sole: Point, radius: f32) -> Shape {
    let ankle = (radius * 0.7).max(1.0);
    limb(hip, sole.by(0.0, -ankle), [radius, ankle]) | oval(sole.by(0.5, -0.8), ankle + 1.0, 1.4)
}

impl Drawing {
    /// A leg on the far side of the body, whose foot stands at `x` and leads a stride.
    fn far_leg(&mut self, hip: Point, x: f32, radius: f32, colour: Colour) {
        let leg = leg(hip, self.leading_foot(x), radius);
        self.canvas.far(leg, colour);
    }
}
