//! Creatures that hang in the air: fish and spirits.

use crate::window::art::prelude::*;

impl Drawing {
    /// A swimmer with a forked tail. Its other form is round, with a fan for a tail.
    pub(super) fn fish(&mut self) {
        let genes = self.genes;
        let palette = genes.palette;
        let centre = self.trunk(at(19.0, 18.0 + genes.squat.min(1.0)), 8.0);
        let (wide, high) = if genes.other_form {
            (7.5, 6.0 + genes.bulk)
        } else {
            (9.0, 4.6 + genes.bulk)
        };
        let root = centre.by(-9.0, self.sway().min(2.0) - 1.0);

        let tail = if genes.other_form {
            limb(root, root.by(-4.0, -3.0), [1.5, 2.8]) | limb(root, root.by(-4.0, 3.0), [1.5, 2.8])
        } else {
            let upper = [(2.0, 0.0), (-2.0, -5.0), (-7.0, -7.0)];
            let lower = [(-4.0, 0.0), (-7.0, 6.0), (-2.0, 4.0)];
            polygon(root, &[upper, lower].concat())
        };
        self.canvas.solid(tail, palette.accent);
        for rise in [-3.5, 3.5] {
            self.canvas
                .retone(limb(root, root.by(-4.5, rise), [0.5, 0.5]), Tone::Shade);
        }
        let corners = [(2.0, 1.0), (-3.0, -3.5), (-8.0, -4.0), (-6.0, 4.0)];
        let sail = polygon(centre.by(0.0, -high), &corners);
        let (top, tip) = (centre.by(0.0, high - 1.0), centre.by(-3.0, high + 2.0));
        let keel = limb(top, tip, [2.0, 0.9]);
        self.canvas.solid(sail | keel, palette.accent);
        self.back(centre, wide - 1.0, high - 1.0);
        let body = oval(centre, wide, high) | limb(centre.by(-3.0, 0.0), root, [high - 1.5, 1.5]);
        let belly = oval(centre.by(2.0, high), wide + 1.0, high - 1.0);
        self.hide(body, centre.by(-3.0, 0.0), belly);
        let fin = centre.by(-2.0, 2.0);
        let fin = limb(fin, fin.by(-3.0, 2.0 - self.sway()), [1.0, 1.8]);
        self.canvas.part(fin, palette.accent);
        self.crest(centre.by(3.0, 0.5 - high));
        self.face(centre.by(4.0, -1.0));
    }

    /// A head that trails off in a wisp. Its other form is a sheet with a ragged hem.
    pub(super) fn spirit(&mut self) {
        let genes = self.genes;
        let (bulk, palette) = (genes.bulk, genes.palette);
        let radius = 6.0 + 0.7 * bulk;
        let centre = self.trunk(at(17.0, 14.0 + genes.squat.min(1.0)), 11.0);
        let sway = self.sway();

        self.back(centre.by(-1.0, 2.0), radius - 1.0, radius - 1.0);
        let hand = self.hand(centre.by(radius + 2.5, 4.0), centre.by(radius + 3.0, 0.0));
        self.canvas.part(disc(hand, 1.7 + 0.5 * bulk), palette.coat);
        let skirt = if genes.other_form {
            [-4.5, 0.0, 4.5].into_iter().fold(Shape::EMPTY, |all, x| {
                let tip = centre.by(x * 1.2 - 2.0 - sway, 11.5);
                all | limb(centre.by(x * 0.7, 3.0), tip, [radius - 2.6, 0.9])
            })
        } else {
            let tip = centre.by(-10.0, 10.0 - sway);
            let path = [centre.by(0.0, 2.0), centre.by(1.0, 15.0), tip];
            curve(path, [radius - 1.0, 0.7])
        };
        let body = disc(centre, radius) | skirt;
        self.hide(body, centre.by(-3.0, -1.0), Shape::EMPTY);
        let hem = body - disc(centre.by(1.0, -1.0), radius + 4.0);
        self.canvas.dye(hem, palette.accent);
        let face = oval(centre.by(2.0, 1.0), 4.6, 4.0) & body;
        self.canvas.dye(face, palette.belly);
        let hand = self.hand(centre.by(-radius, 5.0), centre.by(-radius, 1.0));
        self.canvas.part(disc(hand, 1.7 + 0.5 * bulk), palette.coat);
        self.crest(centre.by(0.0, 0.5 - radius));
        self.face(centre.by(2.0, 0.0));
    }
}
