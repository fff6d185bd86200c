//! The figures that stand on two legs.

use super::{BONE, GOLD, LEATHER, STEEL, Sketch, WOOD};
use crate::window::art::{
    Colour, GLOW, GROUND, INK, Point, WHITE, at, curve, disc, dot, limb, oval, polygon, rectangle,
    slab,
};

const CHEST: Point = at(14.0, 20.0);

impl Sketch {
    /// Where its chest, its head and its leading hand are.
    fn joints(&self) -> [Point; 3] {
        let chest = self.swayed(CHEST);
        [
            chest,
            chest.by(1.0, -8.5),
            chest.by(7.0, self.or_striking(2.0, -1.0)),
        ]
    }

    fn legs(&mut self, chest: Point, thickness: f32, colour: Colour) {
        for x in [-2.5 - self.stride(), 2.5 + self.stride()] {
            let foot = at(CHEST.x + x, GROUND - 1.5);
            self.canvas
                .part(limb(chest.by(x / 2.0, 4.0), foot, [thickness; 2]), colour);
        }
    }

    /// Legs, and a tunic with a belt.
    fn tunic(&mut self, chest: Point) {
        self.legs(chest, 1.8, LEATHER);
        self.canvas.part(slab(chest, 5.0, 5.4), self.cloth);
        self.canvas
            .dye(rectangle(chest.by(-5.0, 2.0), 10.0, 1.0), LEATHER);
    }

    fn robe(&mut self, chest: Point) {
        let (hem, swing) = (GROUND - chest.y, self.stride());
        let outline = [(-4.0, -5.0), (4.0, -5.0), (7.0, hem), (-7.0 - swing, hem)];
        self.canvas.part(polygon(chest, &outline), self.cloth);
    }

    fn cape(&mut self, chest: Point, colour: Colour) {
        let outline = [
            (-3.0, -6.0),
            (1.0, -5.0),
            (0.0, 8.0),
            (-10.0 - self.stride(), 8.0),
        ];
        self.canvas.solid(polygon(chest, &outline), colour);
    }

    /// A head that is covered in this colour but for its face.
    fn head(&mut self, head: Point, cover: Colour) {
        self.canvas.part(disc(head, 5.0), cover);
        self.canvas
            .flat(slab(head.by(1.6, 1.4), 3.0, 2.4), self.skin);
        self.eyes(head, INK);
    }

    fn eyes(&mut self, head: Point, colour: Colour) {
        self.canvas.flat(
            rectangle(head.by(0.0, 0.5), 1.0, 2.0) | rectangle(head.by(3.0, 0.5), 1.0, 2.0),
            colour,
        );
    }

    fn arm(&mut self, chest: Point, hand: Point, sleeve: Colour) {
        self.canvas
            .part(limb(chest.by(2.0, -2.0), hand, [1.8, 1.4]), sleeve);
        self.canvas.solid(disc(hand, 1.5), self.skin);
    }

    pub(super) fn soldier(&mut self) {
        let [chest, head, hand] = self.joints();
        self.tunic(chest);
        self.canvas
            .solid(oval(head.by(-1.0, -5.0), 4.6, 2.8), self.trim);
        self.head(head, self.metal);
        self.sword(hand, 12.0);
        self.arm(chest, hand, self.cloth);
        let shield = chest.by(-4.0, 1.0);
        self.canvas.part(disc(shield, 4.6), self.trim);
        self.canvas.dye(disc(shield, 3.3), self.cloth);
        self.canvas.flat(disc(shield, 1.3), self.metal);
    }

    pub(super) fn spearman(&mut self) {
        let [chest, head, hand] = self.joints();
        self.tunic(chest);
        self.canvas
            .part(oval(chest.by(0.0, -4.0), 5.6, 2.0), self.trim);
        self.head(head, self.trim);
        let hat = (disc(head.by(0.0, -2.0), 4.6) - rectangle(head.by(-6.0, -1.0), 12.0, 6.0))
            | oval(head.by(0.0, -1.5), 7.0, 1.3);
        self.canvas.part(hat, self.metal);
        self.spear(
            hand,
            self.or_striking(hand.by(2.0, -21.0), hand.by(10.0, -2.0)),
        );
        self.arm(chest, hand, self.cloth);
    }

    pub(super) fn knight(&mut self) {
        let [chest, head, hand] = self.joints();
        self.cape(chest, self.cloth);
        self.legs(chest, 2.0, self.metal);
        self.canvas.part(slab(chest, 5.6, 5.4), self.metal);
        self.canvas
            .part(rectangle(chest.by(-1.0, -4.0), 6.0, 11.0), self.cloth);
        self.canvas.solid(
            curve(
                [
                    head.by(0.0, -5.0),
                    head.by(-3.0, -12.0),
                    head.by(-8.0, -3.0),
                ],
                [2.0, 1.2],
            ),
            self.trim,
        );
        self.canvas.part(slab(head, 4.8, 5.0), self.metal);
        self.canvas.flat(
            rectangle(head.by(-1.0, 0.0), 6.0, 1.0) | rectangle(head.by(2.0, 0.0), 1.0, 4.0),
            INK,
        );
        self.sword(hand, 17.0);
        self.canvas
            .part(limb(chest.by(4.0, -3.0), hand, [2.4, 1.6]), self.metal);
        let shield = chest.by(-4.0, 0.0);
        self.canvas.part(
            polygon(
                shield,
                &[
                    (-4.0, -4.0),
                    (4.0, -4.0),
                    (4.0, 3.0),
                    (0.0, 8.0),
                    (-4.0, 3.0),
                ],
            ),
            self.cloth,
        );
        self.canvas.dye(
            rectangle(shield.by(-1.0, -4.0), 2.0, 11.0)
                | rectangle(shield.by(-4.0, -1.0), 8.0, 2.0),
            self.trim,
        );
    }

    pub(super) fn rogue(&mut self) {
        let [chest, head, hand] = self.joints().map(|joint| joint.by(0.0, 1.0));
        let hood = self.trim.mixed(INK, 40);
        self.canvas.solid(
            curve(
                [head.by(-3.0, 4.0), head.by(-8.0, 1.0), head.by(-13.0, 5.0)],
                [2.0, 1.0],
            ),
            self.cloth,
        );
        self.tunic(chest);
        self.canvas.solid(
            polygon(head, &[(-8.0, -4.0), (1.0, -5.0), (-3.0, 3.0)]),
            hood,
        );
        self.head(head, hood);
        self.canvas
            .part(oval(head.by(0.5, 4.2), 5.0, 1.8), self.cloth);
        self.canvas.part(
            limb(chest.by(-5.0, 3.0), chest.by(-10.0, 6.0), [1.2, 0.6]),
            STEEL,
        );
        self.canvas.part(
            limb(chest.by(-3.0, -1.0), chest.by(-5.0, 3.0), [1.6, 1.4]),
            hood,
        );
        self.sword(hand, 7.0);
        self.arm(chest, hand, hood);
    }

    pub(super) fn archer(&mut self) {
        let [chest, head, _] = self.joints();
        let hand = chest.by(8.0, -1.0);
        self.canvas.solid(
            limb(chest.by(-7.0, -5.0), chest.by(-8.0, -8.0), [1.6, 1.8]),
            WHITE,
        );
        self.canvas.part(
            limb(chest.by(-4.0, 3.0), chest.by(-7.0, -4.0), [2.0, 2.0]),
            LEATHER,
        );
        self.tunic(chest);
        self.head(head, self.fur);
        self.canvas.solid(
            limb(head.by(-2.0, -4.0), head.by(-6.0, -9.0), [1.0, 1.2]),
            self.cloth,
        );
        self.canvas.part(
            polygon(head, &[(-6.0, 0.0), (-4.0, -6.0), (1.0, -6.0), (8.0, -0.5)]),
            self.trim,
        );
        self.bow(hand, 9.0);
        self.arm(chest, hand, self.cloth);
    }

    pub(super) fn mage(&mut self) {
        let [chest, head, hand] = self.joints();
        let (head, tip) = (
            head.by(0.0, 1.0),
            self.or_striking(hand.by(3.0, -14.0), hand.by(6.0, -9.0)),
        );
        self.robe(chest);
        self.canvas
            .dye(rectangle(chest.by(-8.0, 7.0), 16.0, 1.0), self.trim);
        self.head(head, BONE);
        self.canvas
            .part(polygon(head, &[(-2.0, 3.0), (5.0, 3.0), (2.0, 9.0)]), BONE);
        let hat = polygon(head, &[(-5.0, -2.0), (-5.0, -12.0), (4.5, -2.0)])
            | oval(head.by(-0.5, -1.5), 7.4, 1.5);
        self.canvas.part(hat, self.trim);
        self.canvas
            .dye(rectangle(head.by(-5.0, -4.0), 9.0, 1.0), GOLD);
        self.pole(hand, tip);
        self.canvas.part(
            disc(tip, self.or_striking(2.5, 3.2)),
            self.trim.mixed(WHITE, 45),
        );
        self.canvas.flat(disc(tip, 1.1), WHITE);
        self.arm(chest, hand, self.cloth);
    }

    pub(super) fn healer(&mut self) {
        let [chest, head, hand] = self.joints();
        let tip = self.or_striking(hand.by(3.0, -14.0), hand.by(6.0, -10.0));
        self.robe(chest);
        self.canvas
            .dye(rectangle(chest.by(0.0, -5.0), 3.0, 16.0), WHITE);
        self.canvas.part(oval(chest.by(0.0, -4.0), 6.0, 2.4), WHITE);
        self.head(head, WHITE);
        self.canvas
            .dye(rectangle(head.by(-5.0, -2.0), 10.0, 1.0), self.trim);
        self.canvas.flat(
            oval(head.by(0.0, -7.5), 4.4, 1.6) - oval(head.by(0.0, -7.5), 2.6, 0.6),
            GLOW,
        );
        self.pole(hand, tip);
        self.canvas.part(
            rectangle(tip.by(-1.0, -4.0), 3.0, 7.0) | rectangle(tip.by(-3.0, -2.0), 7.0, 3.0),
            Colour::hex(0x6fe0a0),
        );
        self.arm(chest, hand, self.cloth);
    }

    pub(super) fn brute(&mut self) {
        let chest = self.swayed(CHEST.by(-1.0, -2.0));
        let (head, hand) = (
            chest.by(3.0, -9.0),
            chest.by(10.0, self.or_striking(4.0, 1.0)),
        );
        let hide = self.trim.mixed(self.skin, 45);
        self.legs(chest.by(0.0, 2.0), 2.8, hide);
        self.canvas.part(oval(chest, 8.6, 8.0), hide);
        self.canvas
            .part(slab(chest.by(0.0, 6.0), 7.6, 3.2), self.cloth);
        self.canvas.dye(
            limb(chest.by(-5.0, -6.0), chest.by(5.0, 4.0), [2.2, 2.2]),
            self.cloth,
        );
        self.canvas.part(
            limb(chest.by(-7.0, -3.0), chest.by(-8.0, 5.0), [2.8, 2.6]),
            hide,
        );
        self.canvas
            .part(oval(chest.by(-6.0, -5.0), 4.4, 3.0), self.cloth);
        let horn = |x: f32| limb(head.by(x, -3.0), head.by(1.6 * x, -7.0), [1.4, 0.5]);
        self.canvas.solid(horn(-3.0) | horn(2.5), BONE);
        self.canvas.part(slab(head, 4.4, 4.0), hide);
        self.eyes(head.by(0.0, -2.0), INK);
        self.canvas
            .flat(rectangle(head.by(-1.0, 2.0), 5.0, 1.0), INK);
        self.canvas
            .flat(dot(head.by(-1.0, 1.0)) | dot(head.by(3.0, 1.0)), WHITE);
        self.canvas.part(
            limb(
                hand,
                self.or_striking(hand.by(4.0, -14.0), hand.by(5.0, 5.0)),
                [1.3, 3.0],
            ),
            WOOD,
        );
        self.canvas
            .part(limb(chest.by(6.0, -2.0), hand, [2.6, 2.4]), hide);
    }

    pub(super) fn undead(&mut self) {
        let [chest, head, hand] = self.joints();
        self.cape(chest, self.cloth);
        self.legs(chest, 1.1, BONE);
        self.canvas.part(slab(chest.by(0.0, -1.0), 3.8, 4.0), BONE);
        let rib = |down: f32| rectangle(chest.by(-3.0, down), 6.0, 1.0);
        self.canvas.flat(rib(-2.0) | rib(0.0), INK);
        self.canvas.part(
            polygon(
                chest,
                &[
                    (-4.0, 2.0),
                    (4.0, 2.0),
                    (5.0, 7.0),
                    (1.0, 5.0),
                    (-1.0, 7.0),
                    (-5.0, 6.0),
                ],
            ),
            self.cloth,
        );
        self.canvas
            .solid(disc(head.by(-1.0, -0.5), 5.6), self.cloth);
        self.canvas.part(
            disc(head.by(1.0, 0.0), 4.2) | rectangle(head.by(-1.0, 3.0), 5.0, 2.0),
            BONE,
        );
        let socket = |x: f32| rectangle(head.by(x, -1.0), 2.0, 2.0);
        self.canvas.flat(
            socket(-1.0) | socket(2.0) | dot(head.by(0.0, 4.0)) | dot(head.by(2.0, 4.0)),
            INK,
        );
        self.canvas.flat(
            dot(head.by(0.0, 0.0)) | dot(head.by(3.0, 0.0)),
            self.trim.mixed(GLOW, 40),
        );
        self.sword(hand, 10.0);
        self.canvas
            .part(limb(chest.by(2.0, -3.0), hand, [1.0, 1.0]), BONE);
    }
}
