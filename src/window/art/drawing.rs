//! A creature being drawn, and how each pose moves its parts.

use super::{
    Pose,
    canvas::Canvas,
    genes::Genes,
    shape::{Point, at},
};

/// The floor's height in the frame. The last row of a foot is just above it.
pub const GROUND: f32 = 30.0;

pub struct Drawing {
    pub canvas: Canvas,
    pub genes: Genes,
    pub pose: Pose,
}

impl Drawing {
    pub fn new(genes: Genes, pose: Pose) -> Self {
        Self {
            canvas: Canvas::new(),
            genes,
            pose,
        }
    }

    /// Where a point of the trunk is in this pose. Fainting drops it by `fall`.
    pub fn trunk(&self, rest: Point, fall: f32) -> Point {
        match self.pose {
            Pose::Idle => rest,
            Pose::Breathe => rest.by(0.0, 1.0),
            Pose::Stride => rest.by(1.0, 0.0),
            Pose::Strike => rest.by(1.0, 1.0),
            Pose::Fainted => rest.by(0.0, fall),
        }
    }

    /// Where the head is in this pose. It leads a strike, and fainting lays it on the ground.
    pub fn head_at(&self, rest: Point) -> Point {
        match self.pose {
            Pose::Strike => rest.by(1.0, 2.0),
            Pose::Fainted => at(rest.x + 1.0, GROUND - 5.0),
            _ => self.trunk(rest, 0.0),
        }
    }

    /// Where a hand or a claw is, given its place at rest and at the end of a blow.
    pub fn hand(&self, rest: Point, striking: Point) -> Point {
        match self.pose {
            Pose::Strike => striking,
            Pose::Stride => rest.by(0.0, -1.0),
            Pose::Fainted => at(rest.x, GROUND - 2.0),
            Pose::Idle | Pose::Breathe => rest,
        }
    }

    /// The sole of a foot that stands at `x`, and that a stride lifts and carries forward.
    pub fn leading_foot(&self, x: f32) -> Point {
        match self.pose {
            Pose::Stride => at(x + 3.0, GROUND - 2.0),
            Pose::Strike | Pose::Fainted => at(x + 2.0, GROUND),
            Pose::Idle | Pose::Breathe => at(x, GROUND),
        }
    }

    /// The sole of a foot that stands at `x`, and that a stride leaves behind.
    pub fn trailing_foot(&self, x: f32) -> Point {
        match self.pose {
            Pose::Stride | Pose::Strike | Pose::Fainted => at(x - 1.0, GROUND),
            Pose::Idle | Pose::Breathe => at(x, GROUND),
        }
    }

    /// How far the tips of wings, fins and tails have swung down, in pixels.
    pub fn sway(&self) -> f32 {
        match self.pose {
            Pose::Idle | Pose::Strike => 0.0,
            Pose::Breathe => 1.0,
            Pose::Stride => 2.0,
            Pose::Fainted => 4.0,
        }
    }
}
