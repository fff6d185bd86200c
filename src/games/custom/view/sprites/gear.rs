//! What the figures hold.

use super::{GOLD, STEEL, Sketch, WOOD};
use crate::window::art::{Point, WHITE, curve, disc, limb, polygon};

impl Sketch {
    /// Where the far end of a weapon of this length is: raised, or in a strike levelled.
    pub(super) fn tip(&self, hand: Point, length: f32) -> Point {
        self.or_striking(
            hand.by(0.2 * length, -length),
            hand.by(10.0, -0.25 * length),
        )
    }

    pub(super) fn sword(&mut self, hand: Point, length: f32) {
        let tip = self.tip(hand, length);
        self.canvas.part(limb(hand, tip, [1.4, 0.8]), STEEL);
        self.canvas.flat(disc(hand.towards(tip, 0.15), 1.8), GOLD);
    }

    /// A shaft that goes on below the hand.
    pub(super) fn pole(&mut self, hand: Point, tip: Point) {
        self.canvas
            .solid(limb(hand.towards(tip, -0.45), tip, [0.9, 0.9]), WOOD);
    }

    /// A spear with a pennant.
    pub(super) fn spear(&mut self, hand: Point, tip: Point) {
        let neck = hand.towards(tip, 0.72);
        self.canvas.solid(
            polygon(neck, &[(0.0, 0.0), (6.0, 2.5), (0.0, 4.0)]),
            self.cloth,
        );
        self.pole(hand, neck);
        self.canvas.part(limb(neck, tip, [1.7, 0.5]), STEEL);
    }

    /// A bow, with an arrow on its string until it strikes.
    pub(super) fn bow(&mut self, hand: Point, half: f32) {
        let [top, bottom] = [-half, half].map(|down| hand.by(-1.0, down));
        self.canvas.flat(limb(top, bottom, [0.5, 0.5]), WHITE);
        self.canvas
            .solid(curve([top, hand.by(7.0, 0.0), bottom], [1.0, 1.0]), WOOD);
        if self.or_striking(true, false) {
            self.canvas.flat(
                limb(hand.by(-2.0, -0.5), hand.by(7.0, -0.5), [0.5, 0.5]),
                STEEL,
            );
        }
    }
}
