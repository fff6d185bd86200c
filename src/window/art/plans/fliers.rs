//! Creatures built around their wings: birds and moths.

use crate::window::art::{
    genes::{Ears, Muzzle},
    palette::GOLD,
    prelude::*,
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
}
