//! The doll that Substitute leaves: a stuffed green beast.

use crate::window::art::{
    Canvas, Colour, GROUND, INK, Model, Pose, at, disc, limb, oval, rectangle,
};

const CLOTH: Colour = Colour::hex(0x55a862);
const PATCH: Colour = Colour::hex(0xf0cf9f);

#[derive(Hash)]
pub struct DollModel;

impl Model for DollModel {
    fn draw(&self, _: Pose) -> Canvas {
        let (body, head) = (at(15.5, GROUND - 6.0), at(16.5, GROUND - 15.0));
        let mut canvas = Canvas::new();
        canvas.solid(oval(body, 7.0, 6.0), CLOTH);
        canvas.dye(oval(body.by(1.0, 1.0), 4.0, 4.0), PATCH);
        let ear = |side: f32| {
            let tip = head.by(5.0 * side, -8.0);
            limb(head.by(3.0 * side, -3.0), tip, [2.0, 1.0])
        };
        canvas.part(disc(head, 5.6) | ear(-1.0) | ear(1.0), CLOTH);
        let eye = |x: f32| rectangle(head.by(x, 0.0), 2.0, 1.0);
        canvas.flat(eye(-2.0) | eye(2.0), INK);
        canvas
    }
}
