//! The dungeon's heroes and monsters.

mod beasts;
mod people;

use crate::{
    games::dungeon::Figure,
    window::art::{Canvas, Colour, Model, Point, Pose, at},
};

const STEEL: Colour = Colour::hex(0xaeb6c8);
const RED: Colour = Colour::hex(0xd92b2b);

#[derive(Hash)]
pub struct FighterModel {
    pub figure: Figure,
    /// It has a bow in place of its usual arm.
    pub is_archer: bool,
}

impl Model for FighterModel {
    fn draw(&self, pose: Pose) -> Canvas {
        let mut drawn = Canvas::new();
        let canvas = &mut drawn;
        let sway = |rest: Point| match pose {
            Pose::Idle => rest,
            Pose::Breathe => rest.by(0.0, 1.0),
            Pose::Stride => rest.by(1.0, 0.0),
            Pose::Strike => rest.by(2.0, 1.0),
            Pose::Fainted => rest.by(0.0, 6.0),
        };
        let low = sway(at(14.0, 24.0)).towards(at(14.0, 24.0), 0.4);
        match self.figure {
            Figure::Rat => beasts::rat(canvas, low),
            Figure::Crab => beasts::crab(canvas, low),
            Figure::Spider => beasts::spider(canvas, low),
            Figure::Scorpion => beasts::scorpion(canvas, low),
            Figure::Blob => beasts::blob(canvas, sway(at(15.0, 21.0))),
            Figure::Heart => beasts::heart(canvas, sway(at(15.0, 15.0))),
            Figure::Golem => beasts::golem(canvas, sway(at(15.0, 16.0))),
            Figure::Machine => beasts::machine(canvas, sway(at(14.0, 17.0))),
            _ => people::draw(canvas, self, pose, sway(at(14.0, 19.0))),
        }
        drawn
    }
}
