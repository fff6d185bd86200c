//! Creatures that fly or hang in the air: birds, moths, fish and spirits.

use crate::window::art::{
    Drawing, Pose, Shape, Tone, at, curve, disc,
    genes::{Ears, Muzzle},
    limb, oval,
    palette::GOLD,
    polygon, rectangle,
};

impl Drawing {
    /// A wader when slender, a round fowl when burly. Its other form holds its wings up.
    pub(super) fn bird(&mut self) {
        let genes = self.genes;
        let (bulk, palette) = (genes.bulk, genes.palette);
        let centre = self.trunk(at(15.0, 19.0 + bulk.min(1.0)), 7.0);
        let head = self.head_at(at(20.0, 10.0 + bulk.min(1.0) + genes.squat));
        let (wide, high) = (5.4 + bulk, 4.0 + 1.3 * bulk);

        for sole in [self.leading_foot(18.0), self.trailing_foot(12.0)] {
            let hip = at(sole.x.clamp(13.0, 17.0) + 0.5, centre.y + 2.0);
            let shank = limb(hip, sole.by(0.5, -1.0), [0.7, 0.7]);
            let toes = rectangle(sole.by(-1.0, -1.0), 4.0, 1.0);
            self.canvas.far(shank | toes, GOLD);
        }
        let rump = centre.by(-4.0, 1.0);
        for rise in [3.0, -0.5, -4.0] {
            let tip = rump.by(-7.5, rise + self.sway().min(1.0));
            let feather = curve([rump, rump.by(-4.0, 0.5), tip], [1.8, 1.2]);
            self.canvas.part(feather, palette.accent);
        }
        let neck = limb(centre.by(2.0, -1.0), head, [2.4 + bulk, 2.0 + bulk]);
        let body = oval(centre, wide, high) | neck;
        let breast = oval(centre.by(wide - 1.0, 1.0), 4.6, 6.0);
        self.hide(body, centre, breast);
        let shoulder = centre.by(0.0, -1.0);
        let raised = match self.pose {
            Pose::Strike => true,
            Pose::Fainted => false,
            _ => genes.other_form,
        };
        if raised {
            self.feathered_wing(shoulder.by(-1.0, 0.0), palette.marking);
        } else {
            let tip = shoulder.by(-7.0, 3.0);
            let wing = limb(shoulder.by(-0.5, 0.5), tip, [2.8 + 0.5 * bulk, 1.0]);
            self.canvas.part(wing, palette.coat);
            self.canvas.dye(wing & disc(tip, 4.5), palette.marking);
        }
        self.head_with(head, 5.0, Ears::Hidden, Muzzle::Beak);
    }

    /// A furry body hung from eyed wings. Its other form has narrow wings with tails.
    pub(super) fn moth(&mut self) {
        let genes = self.genes;
        let palette = genes.palette;
        let chest = self.trunk(at(18.0, 18.0), 8.0);
        let head = self.head_at(at(22.0, 13.0 + genes.squat));
        let (sway, lobe) = (self.sway(), if genes.other_form { 3.6 } else { 5.0 });

        let far_wing = limb(chest, chest.by(-2.0, sway - 11.0), [1.5, lobe - 1.0]);
        self.canvas.far(far_wing, palette.accent);
        let (hind, fore) = (chest.by(-10.0, 1.0), chest.by(-9.0, sway - 9.0));
        if genes.other_form {
            self.canvas
                .solid(limb(hind, hind.by(-4.0, 5.0), [1.6, 0.7]), palette.accent);
        }
        for (centre, radius) in [(hind, lobe - 1.2), (fore, lobe)] {
            let wing = limb(chest.by(-1.0, -1.0), centre, [1.5, radius]);
            self.canvas.part(wing, palette.accent);
            self.canvas.dye(wing - wing.shifted(1, 1), palette.coat);
            self.canvas.flat(disc(centre, radius * 0.5), palette.coat);
            self.canvas.flat(disc(centre, radius * 0.22), palette.belly);
        }
        let path = [chest, chest.by(0.0, 6.0), chest.by(-4.0, 8.0)];
        let abdomen = curve(path, [3.2 + 0.5 * genes.bulk, 1.4]);
        self.canvas.part(abdomen, palette.coat);
        for row in [4.0, 6.0] {
            let band = abdomen & rectangle(chest.by(-8.0, row), 14.0, 1.0);
            self.canvas.retone(band, Tone::Crease);
        }
        let ruff = oval(chest.by(1.0, 0.0), 4.2, 3.0);
        self.canvas.part(ruff, palette.belly);
        self.head_with(head, 5.5, Ears::Hidden, Muzzle::Flat);
    }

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
