//! Creatures that stand like people: brawlers, golems, casters, imps and toadstools.

use super::leg;
use crate::window::art::{
    Drawing, GLOW, GROUND, PixelPattern, Point, Pose, Shape, Tone, at, curve, disc, limb, oval,
    palette::{BONE, GLOOM, GOLD, WOOD},
    polygon, rectangle, slab,
};

const RUNE: PixelPattern = PixelPattern(
    "..=..
     .=+=.
     =+wo=
     .=o=.
     ..=..",
);

impl Drawing {
    /// Broad shoulders and raised fists. Its other form wears a headband.
    pub(super) fn brawler(&mut self) {
        let genes = self.genes;
        let (bulk, palette) = (genes.bulk, genes.palette);
        let chest = self.trunk(at(15.0, 18.0), 6.0);
        let hips = at(15.0, (chest.y + 4.0).max(24.0));
        let head = match self.pose {
            Pose::Fainted => chest.by(2.0, -3.0),
            _ => chest.by(2.0, genes.squat.min(1.0) - 7.0),
        };
        let wide = 4.0 + 1.5 * bulk;
        let trousers = palette.accent.mixed(GLOOM, 55);

        self.back(chest, wide, 4.0);
        let fist = self.hand(chest.by(wide + 4.0, 2.0), chest.by(wide - 2.0, 2.0));
        let shoulder = chest.by(wide - 1.0, -1.0);
        self.arm([shoulder, shoulder.by(1.0, 4.0), fist]);
        let (front, back) = (self.leading_foot(19.0), self.trailing_foot(11.0));
        for (side, sole) in [(2.0, front), (-2.0, back)] {
            let leg = leg(hips.by(side, 0.0), sole, 2.0 + 0.5 * bulk);
            self.canvas.part(leg, palette.coat);
            self.canvas.dye(leg - slab(sole, 7.0, 3.0), trousers);
        }
        let torso = oval(chest, wide, 4.4)
            | limb(chest, hips.by(0.0, -2.0), [wide - 1.5, 2.6 + 0.6 * bulk]);
        self.hide(torso, chest, oval(chest.by(2.0, 2.0), wide - 2.5, 4.5));
        let muscles =
            rectangle(chest.by(-1.0, 2.0), 6.0, 1.0) | rectangle(chest.by(2.0, 0.0), 1.0, 5.0);
        self.canvas.retone(muscles & torso, Tone::Shade);
        let waist = |height| torso & rectangle(hips.by(-8.0, -1.0), 16.0, height);
        self.canvas.dye(waist(4.0), trousers);
        self.canvas.flat(waist(1.0), palette.accent);
        let buckle = rectangle(hips.by(1.0, -1.0), 2.0, 2.0);
        self.canvas.flat(buckle, GOLD);
        self.head(head, 5.4);
        if genes.other_form {
            let knot = head.by(-5.0, -3.0);
            let ribbon = |fall: f32| limb(knot, knot.by(-4.0, fall + self.sway()), [0.6, 0.8]);
            let ends = ribbon(-3.0) | ribbon(1.0);
            let band = rectangle(knot.by(0.0, -1.0), 10.0, 1.0) | ends;
            self.canvas.flat(band, palette.accent);
        }
        let shoulder = chest.by(-wide + 0.5, -1.0);
        if self.pose == Pose::Strike {
            self.arm([chest.by(-2.0, 1.0), chest.by(4.0, 2.0), chest.by(11.5, 2.0)]);
        } else {
            let fist = self.hand(shoulder.by(0.0, 6.0), shoulder);
            self.arm([shoulder, shoulder.by(-3.0, 3.5), fist]);
        }
    }

    fn arm(&mut self, [shoulder, elbow, hand]: [Point; 3]) {
        let (bulk, palette) = (self.genes.bulk, self.genes.palette);
        let girth = 1.4 + 0.45 * bulk;
        let arm =
            limb(shoulder, elbow, [girth + 0.4 * bulk, girth]) | limb(elbow, hand, [girth, girth]);
        self.canvas.part(arm, palette.coat);
        self.canvas
            .part(disc(hand, 2.3 + 0.5 * bulk), palette.accent);
    }

    /// Stacked blocks with a rune in the chest. Its other form is made of round boulders.
    pub(super) fn golem(&mut self) {
        let genes = self.genes;
        let (bulk, palette) = (genes.bulk, genes.palette);
        let block: fn(Point, f32, f32) -> Shape = if genes.other_form {
            |centre, wide, high| oval(centre, wide + 0.4, high + 0.4)
        } else {
            slab
        };
        let chest = self.trunk(at(15.0, 17.0 + genes.squat.min(1.0)), 8.0);
        let head = match self.pose {
            Pose::Fainted => chest.by(2.0, -4.0),
            _ => chest.by(2.0, -7.0),
        };
        let (wide, fist) = (5.0 + bulk, 2.4 + 0.5 * bulk);

        self.back(chest.by(0.0, -1.0), wide, 5.0);
        let shoulder = chest.by(wide, -2.0);
        let hand = self.hand(shoulder.by(3.0, 6.0), shoulder.by(4.0, -2.0));
        self.canvas
            .far(limb(shoulder, hand, [2.6, 2.0]), palette.coat);
        self.canvas
            .part(block(hand, fist, fist + 0.5), palette.coat);
        for sole in [self.leading_foot(20.0), self.trailing_foot(11.0)] {
            let stump = slab(sole.by(0.0, -3.0), 2.0 + 0.4 * bulk, 3.6);
            self.canvas.part(stump, palette.coat);
        }
        let torso = block(chest, wide, 5.0) | slab(chest.by(0.0, 4.0), wide - 2.0, 3.0);
        self.hide(torso, chest, Shape::EMPTY);
        self.canvas.stamp(RUNE, chest.by(2.0, 4.0), palette.accent);
        self.canvas.part(block(head, 5.0, 3.8), palette.coat);
        self.crest(head.by(-1.0, -4.0));
        self.canvas.flat(slab(head.by(1.0, 0.5), 4.0, 1.6), GLOOM);
        self.glowing_eyes(head.by(1.0, 0.0), GLOW);
        let shoulder = chest.by(-wide, -2.0);
        let hand = self.hand(shoulder.by(-2.0, 6.0), shoulder.by(2.0, 5.0));
        self.canvas
            .part(limb(shoulder, hand, [2.0, 2.0]), palette.coat);
        self.canvas
            .part(block(hand, fist, fist + 0.5), palette.coat);
        self.canvas
            .part(block(shoulder, fist + 0.3, fist - 0.4), palette.accent);
    }

    /// A robe and a staff under a pointed hat. Its other form wears a hood.
    pub(super) fn caster(&mut self) {
        let genes = self.genes;
        let palette = genes.palette;
        let head = self.trunk(at(14.0, 14.0 + genes.squat.min(1.0)), 10.0);
        let (neck, flare) = (head.by(0.0, 3.0), 6.0 + genes.bulk);
        let drop = GROUND - neck.y;

        self.back(neck.by(0.0, 4.0), 3.0, 3.0);
        let train = -flare - 1.5 - self.sway().min(2.0);
        let collar = [(-3.0, 0.0), (3.0, 0.0)];
        let skirt = [(flare - 0.5, drop), (train, drop), (-4.0, drop - 6.0)];
        let robe = polygon(neck, &[&collar[..], &skirt].concat());
        self.canvas.part(robe, palette.coat);
        let front = polygon(neck, &[(1.0, 0.0), (2.0, 0.0), (4.0, drop), (0.0, drop)]);
        self.canvas.dye(robe & front, palette.belly);
        let hem = robe & rectangle(at(0.0, GROUND - 2.0), 32.0, 1.0);
        self.canvas.dye(hem, palette.accent);
        self.staff(neck);
        let cuff = neck.by(-2.0, 6.0);
        let sleeve = limb(neck.by(-2.0, 1.0), cuff, [1.5, 2.3]);
        self.canvas.jointed(sleeve, palette.coat, neck);
        self.canvas
            .part(oval(neck.by(0.0, 1.0), 5.0, 2.0), palette.accent);
        if genes.other_form {
            let tip = head.by(-8.0, self.sway() - 2.0);
            let peak = curve([head.by(-1.0, -2.0), head.by(-5.0, -5.0), tip], [3.6, 0.8]);
            self.canvas
                .part(oval(head.by(0.0, -1.0), 6.0, 5.6) | peak, palette.coat);
            let opening = oval(head.by(1.5, 0.0), 4.0, 3.3);
            self.canvas.dye(opening.rim(), palette.accent);
            self.canvas.flat(opening, GLOOM);
            self.glowing_eyes(head.by(2.0, 0.0), GLOW);
            self.crest(head.by(0.0, -6.0));
        } else {
            self.canvas
                .part(oval(head.by(1.0, 0.0), 5.4, 4.4), palette.belly);
            self.eyes(head.by(2.0, 1.0));
            let brim = head.by(0.0, -4.0);
            let tip = brim.by(-6.0, self.sway() - 7.0);
            let cone = curve([brim.by(0.0, -1.0), brim.by(0.0, -8.5), tip], [4.0, 0.7]);
            let cone = cone - rectangle(brim.by(-6.0, 0.0), 12.0, 6.0);
            self.canvas.part(cone | oval(brim, 7.6, 1.4), palette.coat);
            let band = cone & rectangle(brim.by(-6.0, -3.0), 12.0, 2.0);
            self.canvas.dye(band, palette.accent);
        }
    }

    fn staff(&mut self, neck: Point) {
        let palette = self.genes.palette;
        let hand = self.hand(neck.by(10.5, 4.0), neck.by(10.5, 2.0));
        let (foot, top) = match self.pose {
            Pose::Fainted => (hand.by(-8.0, 1.5), hand.by(2.0, 1.5)),
            Pose::Strike => (hand.by(-3.0, 7.0), hand.by(2.0, -5.0)),
            _ => (hand.by(0.0, 9.0), hand.by(0.0, -8.0)),
        };
        let sleeve = limb(neck.by(2.0, 2.0), hand.by(-3.0, 0.5), [1.4, 2.2]);
        self.canvas.jointed(sleeve, palette.coat, neck);
        self.canvas.flat(limb(foot, top, [0.6, 0.6]), WOOD);
        self.canvas.solid(disc(hand, 1.6), palette.belly);
        self.emblem(self.genes.tail, top);
    }

    /// A big head on a small body. Its other form wears a scarf.
    pub(super) fn imp(&mut self) {
        let genes = self.genes;
        let (bulk, palette) = (genes.bulk, genes.palette);
        let centre = self.trunk(at(15.0, 23.0), 4.0);
        let head = self.head_at(at(17.0, 13.0 + genes.squat));
        let wide = 3.6 + bulk;

        self.tail(centre.by(-3.0, 2.0));
        self.back(centre.by(-1.0, -1.0), wide, 3.0);
        let hand = self.hand(centre.by(wide + 3.0, -1.0), centre.by(wide + 6.0, -2.0));
        self.canvas
            .far(limb(centre.by(2.0, -2.0), hand, [1.4, 1.6]), palette.coat);
        self.far_leg(centre.by(2.0, 2.0), 18.0, 1.9, palette.coat);
        let body = oval(centre.by(0.0, -1.0), wide, 5.0)
            | leg(centre.by(-1.5, 2.0), self.trailing_foot(13.0), 2.0);
        self.hide(body, centre, oval(centre.by(2.0, 0.0), 2.8, 3.4));
        let shoulder = centre.by(1.0 - wide, -3.0);
        let hand = self.hand(shoulder.by(-1.0, 4.0), shoulder.by(-3.0, 1.0));
        let arm = limb(shoulder, hand, [1.3, 1.5]);
        self.canvas
            .jointed(arm, palette.coat, shoulder.by(0.0, -2.0));
        if genes.other_form {
            let knot = head.by(-4.0, 6.0);
            let end = limb(knot, knot.by(-5.0, self.sway() - 1.0), [1.0, 1.6]);
            let scarf = oval(head.by(-1.0, 6.0), wide + 1.0, 2.0) | end;
            self.canvas.part(scarf, palette.accent);
        }
        self.head(head, 6.3);
    }

    /// A stalk with a face, under a spotted cap. Its other form has a bell for a cap.
    pub(super) fn toadstool(&mut self) {
        let genes = self.genes;
        let (bulk, palette) = (genes.bulk, genes.palette);
        let centre = self.trunk(at(16.0, 22.0), 5.0);
        let brim = centre.by(-1.0, genes.squat.min(1.0) - 6.0);
        let wide = 4.6 + bulk;
        let (spread, high) = if genes.other_form {
            (8.0 + bulk, 9.0)
        } else {
            (10.0 + bulk, 7.0)
        };

        self.back(centre.by(0.0, 2.0), wide, 3.0);
        let hand = self.hand(centre.by(wide + 2.5, 1.0), centre.by(wide + 5.0, -1.0));
        self.canvas
            .far(limb(centre, hand, [1.4, 1.3 + 0.5 * bulk]), palette.belly);
        self.far_leg(centre.by(2.0, 3.0), 19.0, 2.0, palette.belly);
        let foot = leg(centre.by(-2.0, 3.0), self.trailing_foot(13.0), 2.2);
        self.canvas
            .part(slab(centre.by(0.0, -1.0), wide, 6.4) | foot, palette.belly);
        let shoulder = centre.by(-wide, 0.0);
        let arm = limb(shoulder, shoulder.by(-2.0, 2.0), [1.3, 1.3 + 0.5 * bulk]);
        self.canvas.jointed(arm, palette.belly, shoulder);
        let cap = (oval(brim, spread, high) - rectangle(brim.by(-14.0, 0.0), 28.0, 12.0))
            | oval(brim, spread, 1.8);
        self.canvas.retone(cap.shifted(0, 1) - cap, Tone::Shade);
        self.canvas.part(cap, palette.coat);
        let spots = disc(brim.by(-5.0, -2.0), 1.8)
            | disc(brim.by(1.0, -4.0), 2.2)
            | disc(brim.by(6.5, -1.5), 1.5);
        let colour = match genes.other_crest {
            true => BONE,
            false => palette.accent,
        };
        self.canvas.dye(spots & cap, colour);
        self.crest(brim.by(0.0, -high));
        self.face(centre.by(1.0, 0.0));
    }
}
