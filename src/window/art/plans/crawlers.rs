//! Creatures that keep close to the ground: beetles, crabs, serpents and blobs.

use crate::window::art::{
    Drawing, GROUND, Point, Pose, Shape, Tone, WHITE, at, curve, dot,
    genes::{Ears, Muzzle},
    limb, oval,
    palette::{BONE, GLOOM},
    polygon, rectangle, slab,
};

/// A thin leg with its knee out to the side.
fn spindle(hip: Point, sole: Point) -> Shape {
    curve([hip, at(sole.x, hip.y), sole], [1.2, 0.8])
}

impl Drawing {
    /// A glossy wing case on six legs. Its other form has a great horn.
    pub(super) fn beetle(&mut self) {
        let genes = self.genes;
        let (bulk, palette) = (genes.bulk, genes.palette);
        let centre = self.trunk(at(12.0, 21.0 - bulk.min(1.0)), 5.0);
        let head = self.head_at(at(22.0, 19.0 + genes.squat));
        let (wide, high) = (7.0 + bulk, 4.6 + 1.2 * bulk);
        let chitin = palette.coat.mixed(GLOOM, 55);

        self.back(centre.by(1.0, -1.0), wide - 1.0, high - 1.0);
        let soles = [
            self.trailing_foot(6.0),
            self.leading_foot(12.0),
            self.trailing_foot(21.0),
        ];
        for (x, sole) in [-2.0, 2.0, 5.0].into_iter().zip(soles) {
            self.canvas.solid(spindle(centre.by(x, 4.0), sole), chitin);
        }
        let case = oval(centre, wide, high);
        self.hide(case, centre, Shape::EMPTY);
        let underside = case - oval(centre.by(-1.0, -3.0), wide + 2.0, high);
        self.canvas.dye(underside, chitin);
        let glint = rectangle(centre.by(0.0, 2.0 - high), 2.0, 1.0);
        self.canvas.flat(glint, WHITE);
        let collar = oval(head.by(-3.0, -1.0), 3.6, high - 0.6);
        self.canvas.part(collar, palette.accent);
        if genes.other_form {
            let root = head.by(2.0, -3.0);
            let path = [root, root.by(5.0, -3.0), root.by(2.5, -7.0 - bulk)];
            let horn = curve(path, [1.6 + 0.4 * bulk, 0.7]);
            self.canvas.part(horn, BONE);
        } else {
            let path = [head.by(2.0, 3.0), head.by(7.0, 5.0), head.by(7.0, 1.0)];
            self.canvas.part(curve(path, [1.5, 0.6]), BONE);
        }
        self.canvas.part(oval(head, 5.0, 4.3), palette.coat);
        self.crest(head.by(-1.0, -4.0));
        self.eyes(head.by(1.0, 1.0));
    }

    /// A wide shell between two pincers. Its other form has one pincer outgrown.
    pub(super) fn crab(&mut self) {
        let genes = self.genes;
        let (bulk, palette) = (genes.bulk, genes.palette);
        let centre = self.trunk(at(15.0, 21.0 + genes.squat.min(1.0)), 5.0);
        let (wide, size) = (6.5 + 0.7 * bulk, 3.0 + 0.5 * bulk);
        let lopsided = if genes.other_form { 0.7 } else { 0.0 };

        self.back(centre.by(1.0, 0.0), wide - 2.0, 5.0);
        let soles = [
            self.trailing_foot(6.0),
            self.leading_foot(10.0),
            self.trailing_foot(20.0),
            self.leading_foot(24.0),
        ];
        for sole in soles {
            self.canvas
                .far(spindle(centre.by(0.0, 3.0), sole), palette.coat);
        }
        let front = self.hand(centre.by(10.0, -7.0), centre.by(9.0, -2.0));
        let hind = self.hand(centre.by(-9.0, -4.0), centre.by(-9.0, -8.0));
        let claws = [(front, size + lopsided), (hind, size - lopsided)];
        for (claw, _) in claws {
            let arm = curve([centre, at(claw.x, centre.y + 1.0), claw], [1.6, 1.4]);
            self.canvas.far(arm, palette.coat);
        }
        let belly = oval(centre.by(1.0, 5.0), wide, 3.4);
        let shell = oval(centre, wide, 5.4);
        self.hide(shell, centre.by(0.0, -2.0), belly);
        self.crest(centre.by(1.0, -5.0));
        self.face(centre.by(2.0, -1.0));
        for (claw, size) in claws {
            let gap = polygon(claw, &[(0.0, 0.5), (-0.5, -7.0), (4.5, -7.0)]);
            let pincer = oval(claw, size, size + 1.0) - gap;
            self.canvas.part(pincer, palette.accent);
        }
    }

    /// A neck that rears from a coil. Its other form spreads a frill.
    pub(super) fn serpent(&mut self) {
        let genes = self.genes;
        let palette = genes.palette;
        let head = self.head_at(at(20.0, 11.0 + genes.squat));
        let girth = 2.7 + 0.5 * genes.bulk;
        let coil = at(15.0, GROUND - girth);

        self.back(head.towards(coil, 0.55).by(0.0, 1.0), 3.0, 3.0);
        let tip = at(5.0, 20.0 + self.sway());
        let tail = curve([coil, at(3.0, GROUND - 1.0), tip], [girth, 1.0]);
        self.canvas.solid(tail, palette.coat);
        self.emblem(genes.tail, tip);
        let bend = head.towards(coil.by(5.0, 0.0), 0.55).by(-2.0, 0.0);
        let lower = [bend, coil.by(13.0, 0.5), coil.by(-3.0, 0.0)];
        let neck = curve([head, head.by(-7.0, 3.0), bend], [girth - 0.3, girth])
            | curve(lower, [girth, girth]);
        self.hide(neck, coil.by(2.0, -1.0), neck - neck.shifted(-2, -1));
        if genes.other_form {
            for (x, y) in [(-7.0, 4.0), (-8.5, -0.5), (-6.5, -4.5)] {
                let ray = limb(head.by(-2.0, 0.0), head.by(x, y), [3.0, 0.8]);
                self.canvas.part(ray, palette.accent);
            }
        }
        let muzzle = match genes.muzzle {
            Muzzle::Flat => Muzzle::Flat,
            _ => Muzzle::Jaws,
        };
        self.head_with(head, 5.4, Ears::Hidden, muzzle);
    }

    /// A glistening drop that squashes as it moves. Its other form is a jelly on tentacles.
    pub(super) fn blob(&mut self) {
        let genes = self.genes;
        let palette = genes.palette;
        let lift = if genes.other_form { 5.0 } else { 0.0 };
        let centre = self.trunk(at(16.0, 22.0 - lift), 4.0 + lift);
        let wide = 7.0 + genes.bulk + 0.5 * genes.squat;
        let high = 7.0 + genes.bulk - genes.squat.min(1.0);

        self.back(centre, wide, high - 1.0);
        let dome = oval(centre, wide, high);
        let body = if genes.other_form {
            for x in [-5.0, -1.5, 2.0, 5.5] {
                let root = centre.by(x, 4.0);
                let reach = match self.pose {
                    Pose::Strike => 4.0,
                    _ => -self.sway(),
                };
                let path = [root, root.by(2.0, 4.0), root.by(reach - 0.5, 7.5)];
                self.canvas.part(curve(path, [1.4, 0.8]), palette.accent);
            }
            (dome - rectangle(centre.by(-12.0, 4.0), 24.0, 8.0))
                | slab(centre.by(0.0, 4.0), wide + 0.8, 1.6)
        } else {
            let spread = wide + 1.5 + self.sway().min(2.0);
            dome | slab(at(16.0, GROUND - 2.0), spread, 2.6)
        };
        self.hide(body, centre.by(-2.0, -1.0), Shape::EMPTY);
        let glow = oval(centre.by(2.0, 3.0), 4.5, 2.5) & body;
        self.canvas.retone(glow, Tone::Light);
        let glint = centre.by(2.0, 2.0 - high);
        self.canvas
            .flat(rectangle(glint, 2.0, 1.0) | dot(glint.by(2.0, 1.0)), WHITE);
        self.crest(centre.by(0.0, -high));
        self.face(centre.by(3.0, 0.0));
    }
}
