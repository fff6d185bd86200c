//! The dungeon's heroes and monsters.

use crate::{
    games::dungeon::Figure,
    window::art::{Model, prelude::*},
};

const STEEL: Colour = Colour::hex(0xaeb6c8);
const SKIN: Colour = Colour::hex(0xf0b98a);
const LEATHER: Colour = Colour::hex(0x7a5236);
const GOLD: Colour = Colour::hex(0xf2c245);
const CROWN: PixelPattern = PixelPattern("o..o..o oo.o.oo ooooooo -o-o-o-");

#[derive(Hash)]
pub struct FighterModel {
    pub figure: Figure,
    /// It has a bow in place of a blade.
    pub is_archer: bool,
}

impl Model for FighterModel {
    fn draw(&self, pose: Pose) -> Canvas {
        let mut canvas = Canvas::new();
        draw(&mut canvas, self.figure, self.is_archer, pose);
        canvas
    }
}

fn draw(canvas: &mut Canvas, figure: Figure, is_archer: bool, pose: Pose) {
    let sway = |rest: Point| match pose {
        Pose::Idle => rest,
        Pose::Breathe => rest.by(0.0, 1.0),
        Pose::Stride => rest.by(1.0, 0.0),
        Pose::Strike => rest.by(2.0, 1.0),
        Pose::Fainted => rest.by(0.0, 6.0),
    };
    match figure {
        Figure::Knight | Figure::Rogue | Figure::King => {
            person(canvas, figure, is_archer, pose, sway(at(14.0, 19.0)))
        }
        Figure::Rat => rat(canvas, sway(at(14.0, 24.0)).towards(at(14.0, 24.0), 0.4)),
        Figure::Blob => blob(canvas, sway(at(15.0, 21.0))),
        Figure::Heart => heart(canvas, sway(at(15.0, 15.0))),
    }
}

fn person(canvas: &mut Canvas, figure: Figure, is_archer: bool, pose: Pose, chest: Point) {
    let (coat, cape, face) = match figure {
        Figure::Knight => (STEEL, Colour::hex(0xc0463f), SKIN),
        Figure::Rogue => (Colour::hex(0x4f7d5a), Colour::hex(0x35523f), SKIN),
        _ => (
            Colour::hex(0x7b4ab0),
            Colour::hex(0x9c2f45),
            Colour::hex(0xb9c9b4),
        ),
    };
    let head = chest.by(1.0, -9.0);
    let stride = if pose == Pose::Stride { 2.0 } else { 0.0 };
    canvas.solid(
        polygon(chest, &[(-2.0, -6.0), (1.0, -5.0), (0.0, 9.0), (-9.0, 9.0)]),
        cape,
    );
    for x in [-2.5 - stride, 2.5 + stride] {
        canvas.part(
            limb(
                chest.by(x / 2.0, 4.0),
                at(14.0 + x, GROUND - 1.5),
                [1.9, 1.7],
            ),
            LEATHER,
        );
    }
    canvas.part(slab(chest, 4.6, 5.4), coat);
    canvas.dye(
        rectangle(chest.by(-4.0, 2.0), 9.0, 1.0),
        if figure == Figure::King {
            GOLD
        } else {
            LEATHER
        },
    );
    canvas.part(
        disc(head, 5.2),
        if figure == Figure::King { face } else { coat },
    );
    canvas.flat(slab(head.by(1.6, 1.0), 3.0, 2.4), face);
    canvas.flat(
        rectangle(head, 1.0, 2.0) | rectangle(head.by(3.0, 0.0), 1.0, 2.0),
        INK,
    );
    match figure {
        Figure::Knight => canvas.part(
            curve(
                [head.by(0.0, -5.0), head.by(-3.0, -9.0), head.by(-7.0, -3.0)],
                [1.6, 0.8],
            ),
            cape,
        ),
        Figure::Rogue => canvas.dye(rectangle(head.by(-1.0, 2.0), 7.0, 2.0), cape),
        _ => {
            canvas.part(
                polygon(head, &[(-2.0, 3.0), (5.0, 3.0), (2.0, 10.0)]),
                WHITE,
            );
            canvas.stamp(CROWN, head.by(0.0, -4.0), GOLD);
        }
    }
    let hand = chest.by(7.0, if pose == Pose::Strike { -1.0 } else { 2.0 });
    if is_archer {
        canvas.flat(
            limb(hand.by(-1.0, -8.0), hand.by(-1.0, 8.0), [0.5, 0.5]),
            WHITE,
        );
        canvas.solid(
            curve(
                [hand.by(-1.0, -8.0), hand.by(6.0, 0.0), hand.by(-1.0, 8.0)],
                [0.9, 0.9],
            ),
            Colour::hex(0xb9793c),
        );
    } else {
        let tip = if pose == Pose::Strike {
            hand.by(9.0, -3.0)
        } else {
            hand.by(3.0, -13.0)
        };
        canvas.part(
            limb(
                hand,
                hand.towards(tip, if figure == Figure::Rogue { 0.6 } else { 1.0 }),
                [1.3, 0.7],
            ),
            WHITE.mixed(STEEL, 50),
        );
        canvas.flat(disc(hand.towards(tip, 0.16), 1.8), GOLD);
    }
    canvas.part(limb(chest.by(2.0, -2.0), hand, [1.8, 1.4]), coat);
}

fn rat(canvas: &mut Canvas, body: Point) {
    let fur = Colour::hex(0x9a8674);
    let pink = Colour::hex(0xe39a9a);
    let head = body.by(8.0, -1.0);
    canvas.solid(
        curve(
            [
                body.by(-6.0, 2.0),
                body.by(-15.0, 2.0),
                body.by(-11.0, -8.0),
            ],
            [1.2, 0.6],
        ),
        pink,
    );
    canvas.solid(
        oval(at(10.0, GROUND - 1.0), 2.4, 1.2) | oval(at(19.0, GROUND - 1.0), 2.4, 1.2),
        pink,
    );
    canvas.part(oval(body, 8.0, 5.0), fur);
    canvas.solid(limb(head, head.by(6.0, 2.0), [3.8, 1.2]), fur);
    canvas.part(disc(head.by(-2.0, -4.0), 2.4), pink);
    canvas.flat(dot(head.by(6.0, 1.0)), pink);
    canvas.flat(
        rectangle(head.by(1.0, -1.0), 2.0, 1.0),
        Colour::hex(0xd92b2b),
    );
}

fn blob(canvas: &mut Canvas, body: Point) {
    let ooze = Colour::hex(0x6a5c94);
    canvas.solid(
        oval(body, 10.0, 9.0)
            | oval(at(15.0, GROUND - 2.0), 13.0, 3.0)
            | disc(body.by(-4.0, -8.0), 3.0),
        ooze,
    );
    canvas.fill(oval(body.by(-4.0, -4.0), 2.0, 1.2), ooze, Tone::Light);
    canvas.flat(
        oval(body.by(1.5, -1.0), 1.4, 2.0) | oval(body.by(6.5, -1.0), 1.4, 2.0),
        GLOW,
    );
    canvas.flat(oval(body.by(4.0, 4.0), 3.4, 1.3), INK);
}

fn heart(canvas: &mut Canvas, body: Point) {
    let (flesh, vein) = (Colour::hex(0xc23a52), Colour::hex(0x6d3f8f));
    for x in [-11.0, -4.0, 5.0, 12.0] {
        canvas.solid(
            curve(
                [
                    body.by(0.0, 6.0),
                    body.by(x, 7.0),
                    at(15.0 + x, GROUND - 1.0),
                ],
                [2.0, 1.0],
            ),
            vein,
        );
    }
    canvas.solid(
        limb(body.by(-2.0, -6.0), body.by(-4.0, -12.0), [2.2, 1.8])
            | limb(body.by(3.0, -6.0), body.by(5.0, -11.0), [1.8, 1.4]),
        vein,
    );
    canvas.part(
        disc(body.by(-4.5, -2.0), 6.0)
            | disc(body.by(4.5, -2.0), 6.0)
            | polygon(body, &[(-10.0, 1.0), (10.0, 1.0), (1.0, 12.0)]),
        flesh,
    );
    canvas.part(oval(body.by(1.0, 0.5), 4.2, 3.0), GLOW);
    canvas.flat(rectangle(body.by(1.0, -2.0), 2.0, 5.0), INK);
}
