//! The figures that go on four legs, on wings or on none.

use super::{BONE, GOLD, Sketch};
use crate::window::art::{
    GLOW, GROUND, INK, Point, Pose, Tone, WHITE, at, curve, disc, dot, limb, oval, polygon,
    rectangle, slab,
};

impl Sketch {
    /// Four legs under a body, of which a stride spreads each pair.
    fn four_legs(&mut self, body: Point, thickness: f32) {
        for (x, is_far) in [(-3.0, true), (7.5, true), (-6.5, false), (4.0, false)] {
            let foot = at(
                body.x
                    + x
                    + if is_far {
                        self.stride()
                    } else {
                        -self.stride()
                    },
                GROUND - 1.0,
            );
            let leg = limb(body.by(x, 1.0), foot, [thickness + 0.6, thickness]);
            match is_far {
                true => self.canvas.far(leg, self.fur),
                false => self.canvas.solid(leg, self.fur),
            }
        }
    }

    pub(super) fn rider(&mut self, is_ranged: bool) {
        let body = self.swayed(at(13.0, 21.0));
        let (poll, chest, mane) = (
            body.by(11.0, -8.0),
            body.by(-1.0, -7.0),
            self.fur.mixed(INK, 55),
        );
        self.canvas.solid(
            curve(
                [
                    body.by(-8.0, -2.0),
                    body.by(-13.0, -2.0),
                    body.by(-11.0, 5.0),
                ],
                [1.4, 1.0],
            ),
            mane,
        );
        self.four_legs(body, 1.1);
        self.canvas.solid(
            limb(body.by(4.0, -4.0), poll.by(-1.5, -2.0), [1.8, 1.6]),
            mane,
        );
        let neck =
            limb(body.by(6.0, -1.0), poll, [3.2, 2.2]) | limb(poll, poll.by(4.5, 3.0), [2.4, 1.6]);
        self.canvas.solid(
            oval(body, 9.4, 4.2) | neck | limb(poll, poll.by(-0.5, -4.0), [1.0, 0.6]),
            self.fur,
        );
        self.canvas.flat(dot(poll.by(1.0, -0.5)), INK);
        self.canvas
            .part(slab(body.by(-1.0, 0.5), 6.0, 4.4), self.cloth);
        self.canvas
            .dye(rectangle(body.by(-7.0, 3.0), 12.0, 1.0), self.trim);

        let (head, hand) = (chest.by(0.5, -7.0), chest.by(5.0, 0.0));
        self.canvas.part(
            limb(chest.by(0.0, 3.0), body.by(1.5, 2.0), [1.8, 1.3]),
            self.metal,
        );
        self.canvas.part(slab(chest, 3.6, 4.0), self.cloth);
        self.canvas.solid(
            limb(head.by(-1.0, -4.0), head.by(-6.0, -2.0), [1.8, 1.0]),
            self.trim,
        );
        self.canvas.part(
            disc(head, 3.9),
            if is_ranged { self.trim } else { self.metal },
        );
        self.canvas
            .flat(slab(head.by(1.6, 1.2), 2.2, 1.8), self.skin);
        self.canvas
            .flat(rectangle(head.by(2.0, 0.0), 1.0, 2.0), INK);
        match is_ranged {
            true => self.bow(hand.by(1.0, -3.0), 6.0),
            false => self.spear(
                hand,
                self.or_striking(hand.by(5.0, -13.0), hand.by(13.0, -1.0)),
            ),
        }
        self.canvas
            .part(limb(chest.by(1.0, -1.0), hand, [1.4, 1.2]), self.cloth);
    }

    pub(super) fn beast(&mut self) {
        let body = self.swayed(at(13.0, 19.0));
        let head = body.by(9.0, self.or_striking(-1.0, 1.0));
        self.canvas.solid(
            curve(
                [
                    body.by(-9.0, -2.0),
                    body.by(-13.0, -3.0),
                    body.by(-12.0, 4.0),
                ],
                [1.0, 0.8],
            ),
            self.fur,
        );
        self.four_legs(body.by(0.0, 3.0), 1.9);
        self.canvas.solid(
            oval(body, 10.4, 7.0) | disc(body.by(3.0, -3.0), 6.4),
            self.fur,
        );
        let blanket = body.by(-2.0, -3.5);
        self.canvas.part(slab(blanket, 5.6, 5.4), self.cloth);
        self.canvas
            .dye(rectangle(blanket.by(-6.0, 3.0), 12.0, 1.0), self.trim);
        self.canvas.part(
            disc(head, 5.2) | limb(head, head.by(5.5, 2.5), [3.6, 2.2]),
            self.fur,
        );
        self.canvas
            .part(oval(head.by(-2.5, -4.5), 1.8, 2.6), self.fur.mixed(INK, 30));
        self.canvas
            .flat(rectangle(head.by(1.0, -2.0), 2.0, 2.0), WHITE);
        self.canvas.flat(
            rectangle(head.by(2.0, -2.0), 1.0, 2.0) | dot(head.by(7.0, 2.0)),
            INK,
        );
        self.canvas.part(
            curve(
                [head.by(2.0, 4.0), head.by(9.0, 7.0), head.by(8.0, -2.0)],
                [1.3, 0.6],
            ),
            BONE,
        );
    }

    pub(super) fn flier(&mut self) {
        let body = self.swayed(at(14.0, 19.0));
        let head = body.by(8.0, self.or_striking(-7.0, -4.0));
        let flap = if matches!(self.pose, Pose::Idle | Pose::Strike) {
            0.0
        } else {
            4.0
        };
        let wing = |root: Point| {
            polygon(
                root,
                &[
                    (2.0, 0.0),
                    (-1.0, flap - 14.0),
                    (-13.0, flap - 10.0),
                    (-9.0, -5.0),
                    (-10.0, -2.0),
                    (-4.0, 1.0),
                ],
            )
        };
        self.canvas.far(wing(body.by(5.0, -3.0)), self.cloth);
        self.canvas.solid(
            curve(
                [body.by(-4.0, 1.0), body.by(-9.0, 8.0), body.by(-13.0, 2.0)],
                [2.4, 0.7],
            ),
            self.trim,
        );
        let claw = |x: f32| limb(body.by(x, 3.0), body.by(x + 1.0, 7.0), [1.5, 0.9]);
        let neck = limb(body.by(3.0, -1.0), head, [3.0, 2.2]);
        self.canvas.solid(
            oval(body, 6.6, 4.4) | neck | claw(-2.0) | claw(3.0),
            self.trim,
        );
        self.canvas.dye(oval(body.by(3.0, 2.5), 4.6, 2.0), BONE);
        self.canvas.solid(
            limb(head.by(-1.0, -2.0), head.by(-4.0, -6.0), [1.2, 0.5]),
            GOLD,
        );
        self.canvas.part(
            disc(head, 3.4) | limb(head, head.by(6.5, 1.0), [2.6, 1.5]),
            self.trim,
        );
        self.canvas
            .flat(rectangle(head.by(0.0, -1.0), 2.0, 1.0), GLOW);
        self.canvas.flat(
            rectangle(head.by(3.0, 1.0), 5.0, self.or_striking(1.0, 2.0)),
            INK,
        );
        self.canvas.part(wing(body.by(0.0, -1.0)), self.cloth);
        self.canvas.dye(
            limb(body.by(1.0, -1.0), body.by(-1.0, flap - 15.0), [1.0, 0.8]),
            self.trim,
        );
    }

    pub(super) fn slime(&mut self) {
        let body = self.swayed(at(15.0, 22.0));
        let ooze = self.cloth.mixed(WHITE, 12);
        let crest = limb(body.by(0.0, -5.0), body.by(-3.0, -11.0), [4.0, 1.0]);
        self.canvas.solid(
            oval(body, 10.0, 8.0) | crest | oval(at(15.0, GROUND - 2.0), 12.0, 2.6),
            ooze,
        );
        self.canvas.dye(
            disc(body.by(-5.0, 3.0), 2.6)
                | disc(body.by(-7.5, -1.0), 1.2)
                | disc(body.by(-3.0, -10.0), 2.4),
            self.trim,
        );
        self.canvas
            .fill(oval(body.by(-3.0, -4.5), 2.0, 1.0), WHITE, Tone::Light);
        for x in [1.5, 6.5] {
            self.canvas.flat(oval(body.by(x, -1.0), 1.8, 2.4), WHITE);
            self.canvas
                .flat(rectangle(body.by(x - 0.5, -1.0), 2.0, 2.0), INK);
        }
        self.canvas.flat(
            oval(body.by(4.0, 3.5), 2.2, self.or_striking(0.7, 1.8)),
            INK,
        );
    }
}
