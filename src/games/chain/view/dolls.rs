//! Wooden peg dolls. A doll's id picks its paint and its hat.

use crate::window::art::{
    Canvas, Colour, GROUND, INK, Model, Point, Pose, Shape, WHITE, at, curve, disc, dot, limb,
    oval, polygon, rectangle, slab,
};

const WOOD: Colour = Colour::hex(0xf0cf9f);
const BLUSH: Colour = Colour::hex(0xeb8f86);
const PAINTS: [u32; 9] = [
    0xd1504a, 0x4c86d6, 0x55a862, 0xe0b23c, 0x9261c9, 0x3fb0b0, 0xe580ad, 0x9aa3b5, 0xe5803a,
];

/// A doll, by its id.
#[derive(Hash)]
pub struct DollModel(pub u32);

impl Model for DollModel {
    fn draw(&self, pose: Pose) -> Canvas {
        let (mut canvas, id) = (Canvas::new(), self.0);
        let paint = |place: u32| Colour::hex(PAINTS[place as usize % PAINTS.len()]);
        let (coat, trim) = (paint(id % 9), paint(id % 9 + 1 + id / 9 % 8));
        let foot = at(15.5, GROUND - 1.5);
        let head = match pose {
            Pose::Idle => foot.by(0.0, -15.0),
            Pose::Breathe => foot.by(0.0, -14.0),
            Pose::Stride | Pose::Strike => foot.by(3.0, -14.0),
            Pose::Fainted => foot.by(7.0, -5.0),
        };
        let foot = if pose == Pose::Fainted {
            foot.by(-6.0, -1.0)
        } else {
            foot
        };
        let neck = foot.towards(head, 0.65);
        canvas.solid(limb(foot.by(0.0, -3.0), neck, [6.4, 4.0]), coat);
        canvas.dye(rectangle(foot.by(-8.0, -3.0), 16.0, 2.0), trim);
        canvas.flat(dot(foot.towards(head, 0.4).by(1.0, 0.0)), WHITE);
        canvas.part(disc(head, 5.6), WOOD);
        let eye = |x: f32| rectangle(head.by(x, 0.0), 1.0, 2.0);
        canvas.flat(eye(-1.0) | eye(3.0), INK);
        canvas.flat(rectangle(head.by(-3.0, 2.0), 2.0, 1.0), BLUSH);
        canvas.part(hat(id / 72, head.by(0.0, -2.0)), trim);
        canvas
    }
}

fn hat(style: u32, brow: Point) -> Shape {
    let cap = oval(brow, 6.0, 4.4) - rectangle(brow.by(-8.0, 0.0), 16.0, 8.0);
    let strand = |points: [(f32, f32); 3], width: f32| {
        curve(points.map(|(x, y)| brow.by(x, y)), [width, 0.9])
    };
    let horn = |side: f32, tip: f32| {
        let (root, out) = (3.0 * side, 8.0 * side);
        strand([(root, -2.0), (out, -7.0), (out, tip)], 1.9)
    };
    match style % 7 {
        0 => {
            polygon(brow, &[(-5.0, 0.0), (5.0, 0.0), (-1.0, -12.0)])
                | oval(brow.by(0.0, -1.0), 8.4, 1.4)
        }
        1 => cap | horn(-1.0, -9.0) | horn(1.0, -9.0),
        2 => cap | horn(-1.0, -1.0) | horn(1.0, -1.0),
        3 => slab(brow.by(0.0, -5.0), 4.2, 4.4) | oval(brow.by(0.0, -1.0), 7.4, 1.4),
        4 => cap | disc(brow.by(0.0, -6.0), 2.4),
        5 => polygon(
            brow,
            &[
                (-5.5, 0.0),
                (-6.5, -8.0),
                (-2.5, -4.0),
                (0.0, -9.0),
                (2.5, -4.0),
                (6.5, -8.0),
                (5.5, 0.0),
            ],
        ),
        _ => cap | strand([(1.0, -4.0), (-2.0, -10.0), (-8.0, -5.0)], 1.6),
    }
}
