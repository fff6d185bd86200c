//! The monsters that do not stand like people.

use super::{RED, STEEL};
use crate::window::art::{
    Canvas, Colour, GLOW, GROUND, INK, Point, Tone, WHITE, at, curve, disc, dot, limb, oval,
    polygon, rectangle, slab,
};

pub fn rat(canvas: &mut Canvas, body: Point) {
    let fur = Colour::hex(0x9a8674);
    let pink = Colour::hex(0xe39a9a);
    let head = body.by(8.0, -1.0);
    let tail = [(-6.0, 2.0), (-15.0, 2.0), (-11.0, -8.0)].map(|(x, y)| body.by(x, y));
    canvas.solid(curve(tail, [1.2, 0.6]), pink);
    let paw = |x: f32| oval(at(x, GROUND - 1.0), 2.4, 1.2);
    canvas.solid(paw(10.0) | paw(19.0), pink);
    canvas.part(oval(body, 8.0, 5.0), fur);
    canvas.solid(limb(head, head.by(6.0, 2.0), [3.8, 1.2]), fur);
    canvas.part(disc(head.by(-2.0, -4.0), 2.4), pink);
    canvas.flat(dot(head.by(6.0, 1.0)), pink);
    canvas.flat(rectangle(head.by(1.0, -1.0), 2.0, 1.0), RED);
}

pub fn blob(canvas: &mut Canvas, body: Point) {
    let ooze = Colour::hex(0x6a5c94);
    let puddle = oval(at(15.0, GROUND - 2.0), 13.0, 3.0);
    let bubble = disc(body.by(-4.0, -8.0), 3.0);
    canvas.solid(oval(body, 10.0, 9.0) | puddle | bubble, ooze);
    canvas.fill(oval(body.by(-4.0, -4.0), 2.0, 1.2), ooze, Tone::Light);
    let eye = |x: f32| oval(body.by(x, -1.0), 1.4, 2.0);
    canvas.flat(eye(1.5) | eye(6.5), GLOW);
    canvas.flat(oval(body.by(4.0, 4.0), 3.4, 1.3), INK);
}

pub fn heart(canvas: &mut Canvas, body: Point) {
    let (flesh, vein) = (Colour::hex(0xc23a52), Colour::hex(0x6d3f8f));
    for x in [-11.0, -4.0, 5.0, 12.0] {
        let foot = at(15.0 + x, GROUND - 1.0);
        let root = [body.by(0.0, 6.0), body.by(x, 7.0), foot];
        canvas.solid(curve(root, [2.0, 1.0]), vein);
    }
    let artery = limb(body.by(-2.0, -6.0), body.by(-4.0, -12.0), [2.2, 1.8]);
    let stub = limb(body.by(3.0, -6.0), body.by(5.0, -11.0), [1.8, 1.4]);
    canvas.solid(artery | stub, vein);
    let lobe = |x: f32| disc(body.by(x, -2.0), 6.0);
    let tip = polygon(body, &[(-10.0, 1.0), (10.0, 1.0), (1.0, 12.0)]);
    canvas.part(lobe(-4.5) | lobe(4.5) | tip, flesh);
    canvas.part(oval(body.by(1.0, 0.5), 4.2, 3.0), GLOW);
    canvas.flat(rectangle(body.by(1.0, -2.0), 2.0, 5.0), INK);
}

/// A leg to each of these distances from the body, with its knee this high above it.
fn legs(canvas: &mut Canvas, body: Point, feet: &[f32], knee: f32, colour: Colour) {
    for &x in feet {
        let bend = [body, body.by(x, -knee), at(14.0 + x, GROUND - 1.0)];
        canvas.solid(curve(bend, [1.1, 0.6]), colour);
    }
}

fn claw(canvas: &mut Canvas, shoulder: Point, wrist: Point, colour: Colour) {
    canvas.solid(limb(shoulder, wrist, [1.4, 1.2]), colour);
    canvas.part(disc(wrist, 3.4), colour);
    canvas.erase(polygon(wrist, &[(0.0, 0.0), (1.0, -5.0), (5.0, -2.0)]));
}

pub fn crab(canvas: &mut Canvas, body: Point) {
    let shell = Colour::hex(0xe0663c);
    legs(canvas, body, &[-12.0, -8.0, 8.0, 12.0], 1.0, shell);
    for side in [-1.0, 1.0] {
        claw(canvas, body, body.by(10.0 * side, -9.0), shell);
        let eye = body.by(1.0 + 2.5 * side, -7.0);
        canvas.solid(limb(eye, eye.by(0.0, 4.0), [1.4, 0.7]), WHITE);
        canvas.flat(dot(eye), INK);
    }
    canvas.part(oval(body, 8.0, 4.6), shell);
}

pub fn spider(canvas: &mut Canvas, body: Point) {
    let (hide, head) = (Colour::hex(0x5f7a52), body.by(6.0, -2.0));
    legs(canvas, body, &[-12.0, -7.0, 9.0, 14.0], 14.0, hide);
    canvas.part(oval(body.by(-4.0, -5.0), 7.0, 6.0), hide);
    canvas.dye(oval(body.by(-5.0, -7.0), 3.0, 1.6), GLOW);
    canvas.part(disc(head, 3.8), hide);
    let eyes = dot(head) | dot(head.by(2.0, 0.0)) | dot(head.by(1.0, -2.0));
    canvas.flat(eyes, RED);
}

pub fn scorpion(canvas: &mut Canvas, body: Point) {
    let (shell, sting) = (Colour::hex(0x8f3fa8), body.by(0.0, -16.0));
    legs(canvas, body, &[-8.0, -3.0, 3.0, 8.0], 0.0, shell);
    let tail = [body.by(-6.0, 0.0), body.by(-18.0, -14.0), sting];
    canvas.solid(curve(tail, [2.8, 1.8]), shell);
    canvas.part(limb(sting, sting.by(6.0, 3.0), [2.2, 0.5]), GLOW);
    canvas.part(oval(body, 8.0, 3.8), shell);
    claw(canvas, body.by(6.0, 0.0), body.by(12.0, -4.0), shell);
    canvas.flat(rectangle(body.by(4.0, -2.0), 2.0, 1.0), GLOW);
}

pub fn golem(canvas: &mut Canvas, chest: Point) {
    let (stone, head) = (Colour::hex(0x9c9484), chest.by(2.0, -10.0));
    for x in [-4.0, 4.0] {
        let foot = at(15.0 + x, GROUND - 3.0);
        canvas.part(limb(chest.by(x, 5.0), foot, [3.0, 3.2]), stone);
    }
    canvas.part(slab(chest, 8.0, 7.5), stone);
    canvas.part(slab(head, 4.0, 3.4), stone);
    for side in [-1.0, 1.0] {
        let (shoulder, fist) = (chest.by(9.0 * side, -4.0), chest.by(11.0 * side, 6.0));
        canvas.part(limb(shoulder, fist, [3.0, 3.4]), stone);
    }
    let light = rectangle(head.by(-1.0, 0.0), 4.0, 1.0) | disc(chest.by(1.0, -1.0), 1.8);
    canvas.flat(light, Colour::hex(0x5fe0e8));
}

pub fn machine(canvas: &mut Canvas, hull: Point) {
    let tracks = at(14.0, GROUND - 3.5);
    canvas.solid(rectangle(hull.by(-7.0, -13.0), 3.0, 7.0), STEEL);
    canvas.part(slab(hull, 9.0, 7.0), Colour::hex(0xd9a032));
    canvas.part(slab(tracks, 12.0, 3.5), Colour::hex(0x4a4858));
    for x in [-8.0, -3.0, 3.0, 8.0] {
        canvas.flat(disc(tracks.by(x, 0.0), 1.5), STEEL);
    }
    let drill = polygon(hull, &[(8.0, -3.0), (16.0, 2.0), (8.0, 6.0)]);
    canvas.part(drill, STEEL);
    canvas.flat(rectangle(hull.by(-1.0, -4.0), 8.0, 3.0), INK);
    canvas.flat(rectangle(hull.by(3.0, -3.0), 3.0, 1.0), RED);
}
