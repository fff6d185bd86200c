//! The figures that are built.

use super::{BONE, LEATHER, Sketch, WOOD};
use crate::window::art::{
    Colour, GLOW, GROUND, INK, Pose, Tone, at, disc, limb, polygon, rectangle, slab,
};

const STONE: Colour = Colour::hex(0xa8a4ac);

impl Sketch {
    /// A catapult, whose arm swings up in a strike.
    pub(super) fn machine(&mut self) {
        let is_wrecked = self.pose == Pose::Fainted;
        let bed = at(16.0, if is_wrecked { 27.0 } else { 23.0 });
        let (timber, pivot) = (WOOD.mixed(self.fur, 35), bed.by(3.0, -3.0));
        let cup = self.or_striking(
            pivot.by(-13.0, if is_wrecked { 0.0 } else { -8.0 }),
            pivot.by(1.0, -16.0),
        );
        if !is_wrecked {
            let top = bed.by(7.0, -12.0);
            self.canvas
                .solid(limb(top, top.by(0.0, -8.0), [0.6, 0.6]), LEATHER);
            self.canvas.solid(
                polygon(top, &[(1.0, -9.0), (8.0, -6.5), (1.0, -4.0)]),
                self.cloth,
            );
            self.canvas.part(
                limb(bed.by(11.0, 0.0), top, [1.2, 1.2]) | limb(bed.by(2.0, 0.0), top, [1.2, 1.2]),
                timber,
            );
        }
        self.canvas.part(limb(pivot, cup, [1.5, 1.1]), timber);
        self.canvas.part(slab(cup, 3.4, 1.8), self.metal);
        if !matches!(self.pose, Pose::Strike | Pose::Fainted) {
            self.canvas.part(disc(cup.by(0.0, -3.0), 2.8), STONE);
        }
        self.canvas.part(slab(bed, 13.0, 3.4), self.cloth);
        self.canvas
            .dye(rectangle(bed.by(-13.0, -3.0), 26.0, 1.0), self.trim);
        for x in [-7.5, 7.5] {
            let hub = at(bed.x + x, GROUND - 3.8);
            self.canvas.part(disc(hub, 3.9), timber.mixed(INK, 25));
            self.canvas
                .flat(disc(hub.by(self.stride() / 4.0, 0.0), 1.4), self.metal);
        }
    }

    /// A stone tower with a roof and a banner, or when it has fallen its stump.
    pub(super) fn tower(&mut self) {
        let stone = STONE.mixed(self.fur, 25);
        let top = if self.pose == Pose::Fainted {
            22.0
        } else {
            13.0
        };
        let wall = polygon(
            at(16.0, top),
            &[
                (-7.0, 0.0),
                (7.0, 0.0),
                (8.5, GROUND - top),
                (-8.5, GROUND - top),
            ],
        );
        self.canvas.solid(wall, stone);
        for (x, y) in [
            (9.0, 19.0),
            (19.0, 22.0),
            (9.0, 25.0),
            (20.0, 27.0),
            (12.0, 28.0),
        ] {
            self.canvas
                .retone(rectangle(at(x, y), 3.0, 1.0), Tone::Crease);
        }
        if self.pose == Pose::Fainted {
            self.canvas.erase(polygon(
                at(16.0, top),
                &[
                    (-4.0, -1.0),
                    (8.0, -1.0),
                    (8.0, 4.0),
                    (2.0, 2.0),
                    (0.0, 4.0),
                ],
            ));
            return self
                .canvas
                .part(disc(at(27.0, 28.0), 2.2) | disc(at(5.0, 28.5), 1.8), stone);
        }
        self.canvas.solid(
            rectangle(at(10.0, 8.0), 12.0, 5.0),
            self.or_striking(INK.mixed(stone, 20), GLOW),
        );
        self.canvas.part(
            polygon(at(16.0, 1.0), &[(0.0, 0.0), (10.0, 8.0), (-10.0, 8.0)]),
            self.cloth,
        );
        let merlon = |x: f32| rectangle(at(x, 11.0), 4.0, 3.0);
        self.canvas.part(
            rectangle(at(6.0, 13.0), 20.0, 3.0) | merlon(6.0) | merlon(14.0) | merlon(22.0),
            stone.mixed(BONE, 30),
        );
        let banner = at(16.0, 16.0);
        self.canvas.part(
            polygon(
                banner,
                &[
                    (-3.0, 0.0),
                    (3.0, 0.0),
                    (3.0, 10.0),
                    (0.0, 8.0),
                    (-3.0, 10.0),
                ],
            ),
            self.cloth,
        );
        self.canvas.dye(disc(banner.by(0.0, 4.0), 1.8), self.trim);
    }
}
