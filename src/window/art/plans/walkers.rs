//! Animals with a neck and a tail: beasts, drakes and tortoises.

use super::leg;
use crate::window::art::{
    Drawing, Tone, at, curve, disc, dot,
    genes::{Ears, Muzzle},
    limb, oval,
    palette::BONE,
    rectangle, slab,
};

impl Drawing {
    /// Four legs: a fawn when slender, a bull when burly. Its other form has a ruff.
    pub(super) fn beast(&mut self) {
        let genes = self.genes;
        let (bulk, palette) = (genes.bulk, genes.palette);
        let centre = self.trunk(at(14.0, 20.0 + genes.squat.min(1.0)), 6.0);
        let head = self.head_at(at(22.0, 11.0 + 2.0 * bulk + genes.squat));
        let (rump, chest) = (centre.by(-3.5, 0.0), centre.by(3.0, -0.5 * bulk));
        let thigh = 1.7 + 0.6 * bulk;

        self.tail(centre.by(-5.0, -1.0));
        self.back(centre, 6.0, 3.0 + 1.5 * bulk);
        self.far_leg(rump.by(2.0, 2.0), 12.0, thigh - 0.6, palette.coat);
        self.far_leg(chest.by(3.0, 2.0), 23.0, thigh - 0.6, palette.coat);
        let trunk = limb(rump, chest, [3.2 + 0.6 * bulk, 3.4 + 1.5 * bulk]);
        let neck = limb(chest, head, [2.6 + bulk, 2.2 + bulk]);
        let belly = oval(centre.by(1.0, 5.0), 6.0, 2.5) | oval(chest.by(5.0, 0.0), 3.0, 5.0);
        self.hide(trunk | neck, centre, belly);
        for (hip, x) in [(rump.by(-0.5, 2.0), 8.0), (chest.by(0.0, 3.0), 18.0)] {
            let sole = self.trailing_foot(x);
            let leg = leg(hip, sole, thigh);
            self.canvas.jointed(leg, palette.coat, hip.by(0.0, -1.0));
            self.canvas.dye(leg & slab(sole, 5.0, 2.0), palette.marking);
        }
        if genes.other_form {
            let ruff = [(-4.0, -1.0), (-3.5, 3.0), (0.0, 5.0)]
                .map(|(x, y)| disc(head.by(x, y), 2.4 + 0.5 * bulk));
            self.canvas
                .part(ruff[0] | ruff[1] | ruff[2], palette.accent);
        }
        self.head(head, 5.6);
    }

    /// A lizard on its hind legs. Its other form has horns.
    pub(super) fn drake(&mut self) {
        let genes = self.genes;
        let (bulk, palette) = (genes.bulk, genes.palette);
        let centre = self.trunk(at(15.0, 21.0), 5.0);
        let head = self.head_at(at(20.0, 11.0 + genes.squat));
        let (wide, high) = (4.2 + 1.3 * bulk, 5.5 + 0.5 * bulk);

        self.back(centre.by(0.0, -1.0), wide, high);
        self.far_leg(centre.by(3.0, 3.0), 20.0, 2.8, palette.coat);
        let tip = at(3.0, 20.0 + self.sway());
        let path = [centre.by(-1.0, 3.0), at(5.0, 29.0), tip];
        let tail = curve(path, [3.0 + 0.5 * bulk, 0.8]);
        let girths = [3.0 + bulk, 2.6 + 0.5 * bulk];
        let neck = limb(centre.by(1.0, -2.0), head.by(-1.0, 1.0), girths);
        let body = oval(centre, wide, high) | neck | tail;
        let belly = oval(centre.by(wide - 1.0, 0.0), 4.0, 7.0);
        self.hide(body, centre, belly);
        self.canvas.dye(tail & disc(tip, 3.0), palette.accent);
        for row in [-2.0, 1.0] {
            let scales = belly & body & rectangle(centre.by(0.0, row), 9.0, 1.0);
            self.canvas.retone(scales, Tone::Shade);
        }
        let (hip, sole) = (centre.by(-2.0, 3.0), self.trailing_foot(13.0));
        self.canvas
            .part(leg(hip, sole, 2.6 + 0.4 * bulk), palette.coat);
        self.canvas
            .flat(dot(sole.by(2.0, -1.0)) | dot(sole.by(0.0, -1.0)), BONE);
        let shoulder = centre.by(1.0, -3.0);
        let claw = self.hand(shoulder.by(4.0, 3.0), shoulder.by(9.0, 2.0));
        let arm = limb(shoulder, claw, [1.4 + 0.4 * bulk, 1.4]);
        self.canvas
            .jointed(arm, palette.coat, shoulder.by(-2.0, -1.0));
        self.canvas.flat(dot(claw.by(1.0, 0.0)), BONE);
        let ears = if genes.other_form {
            Ears::Horns
        } else {
            Ears::Hidden
        };
        self.head_with(head, 5.4, ears, Muzzle::Jaws);
    }

    /// A domed shell on four stumps. Its other form has a taller dome.
    pub(super) fn tortoise(&mut self) {
        let genes = self.genes;
        let palette = genes.palette;
        let centre = self.trunk(at(13.0, 23.0), 4.0);
        let head = self.head_at(at(22.0, 17.0 + genes.squat));
        let wide = 8.0 + 0.5 * genes.bulk;
        let high = 7.0 + genes.bulk + if genes.other_form { 2.0 } else { 0.0 };

        self.back(centre, wide - 1.0, high);
        self.far_leg(centre.by(8.0, 1.0), 22.0, 2.6, palette.coat);
        self.far_leg(centre.by(-1.0, 1.0), 12.0, 2.6, palette.coat);
        for x in [8.0, 17.0] {
            let stump = leg(at(x, centre.y + 1.0), self.trailing_foot(x), 3.0);
            self.canvas.part(stump, palette.coat);
        }
        let shell = oval(centre, wide, high) - rectangle(centre.by(-12.0, 1.0), 24.0, 14.0);
        self.canvas.part(shell, palette.accent);
        let top = centre.by(-1.0, -high / 2.0 - 1.0);
        let plate = slab(top, 3.2, 2.4);
        let mut seams = plate.rim();
        for (x, y) in [(-9.0, -1.0), (-4.5, 6.0), (4.5, 6.0), (9.0, -1.0)] {
            seams = seams | (limb(top, top.by(x, y), [0.55, 0.55]) - plate);
        }
        self.canvas.retone(seams & shell, Tone::Crease);
        self.canvas
            .part(slab(centre.by(0.0, 1.0), wide + 1.0, 1.3), palette.belly);
        self.canvas
            .part(limb(centre.by(7.0, 0.0), head, [2.4, 2.6]), palette.coat);
        self.head_with(head, 5.2, Ears::Hidden, Muzzle::Jaws);
    }
}
