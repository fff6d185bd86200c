//! Heads, seen three-quarters on: ears, muzzles, eyes and mouths.

use super::{
    Colour, Drawing, INK, PixelPattern, Point, Pose, Shape, Tone, WHITE, curve, disc, dot,
    genes::{Ears, Eyes, Muzzle, Pattern},
    limb, oval,
    palette::{BONE, GOLD, TONGUE},
    polygon, rectangle, slab,
};

/// A head's height as a share of its width.
const HEAD_FLATNESS: f32 = 0.88;
/// The least brightness of a coat on which eyes show without their whites.
const LIGHT_COAT: u8 = 135;

const BRIGHT_EYES: PixelPattern = PixelPattern(
    "w#..w#
     ##..##
     ##..##",
);
const WIDE_EYES: PixelPattern = PixelPattern(
    "www..ww.
     ww#..w#.
     ww#..w#.",
);
const CALM_EYES: PixelPattern = PixelPattern(
    "###..##.
     ww#..w#.
     .w=..w=.",
);
const FIERCE_EYES: PixelPattern = PixelPattern(
    ".##....#
     .w##..#.
     .ww#.w#.",
);
const FAINTED_EYES: PixelPattern = PixelPattern(
    "#..#.#.#
     .##...#.",
);
const GLOWING_EYES: PixelPattern = PixelPattern(
    "w+..w+
     oo..oo",
);
const DIMMED_EYES: PixelPattern = PixelPattern("==..==");
const SMILE: PixelPattern = PixelPattern(
    "=..=
     .==.",
);
const FANGS: PixelPattern = PixelPattern(
    "#####
     w...w",
);
const SHOUT: PixelPattern = PixelPattern(
    "####
     #oo#
     .##.",
);

impl Drawing {
    /// A whole head with the creature's own ears and muzzle.
    pub(super) fn head(&mut self, centre: Point, radius: f32) {
        self.head_with(centre, radius, self.genes.ears, self.genes.muzzle);
    }

    /// A whole head with the ears and muzzle that its body plan calls for.
    pub(super) fn head_with(&mut self, centre: Point, radius: f32, ears: Ears, muzzle: Muzzle) {
        let palette = self.genes.palette;
        let crown = centre.by(0.0, -(radius * HEAD_FLATNESS).round());
        let mut skull = oval(centre, radius, radius * HEAD_FLATNESS);
        if muzzle == Muzzle::Jaws {
            skull = skull | slab(centre.by(3.5, 2.0), 4.5, 2.6);
        }
        self.far_ear(ears, crown.by(radius - 2.0, 2.0));
        self.canvas
            .jointed(skull, palette.coat, centre.by(-4.0, 4.0));
        let mask = oval(centre.by(2.0, 2.0), 6.0, 5.0);
        let chin = oval(centre.by(2.0, 4.0), 6.0, 3.0);
        match self.genes.pattern {
            Pattern::Saddle => self.canvas.dye(skull - mask, palette.marking),
            Pattern::Plain => self.canvas.dye(skull & chin, palette.belly),
            Pattern::Stripes | Pattern::Spots => {}
        }
        if ears != Ears::Horns {
            self.crest(crown);
        }
        self.near_ear(ears, crown.by(2.0 - radius, 2.0));
        self.muzzle(muzzle, centre, skull);
        self.eyes(centre.by(1.0, 0.0));
    }

    /// Eyes and a mouth on a body that has no separate head.
    pub(super) fn face(&mut self, between_eyes: Point) {
        self.eyes(between_eyes);
        self.mouth(between_eyes.by(0.0, 2.0));
    }

    pub(super) fn eyes(&mut self, between: Point) {
        let stamp = match (self.pose, self.genes.eyes) {
            (Pose::Fainted, _) => FAINTED_EYES,
            (Pose::Strike, _) | (_, Eyes::Fierce) => FIERCE_EYES,
            (_, Eyes::Bright) if self.genes.palette.coat.brightness() >= LIGHT_COAT => BRIGHT_EYES,
            (_, Eyes::Bright | Eyes::Wide) => WIDE_EYES,
            (_, Eyes::Calm) => CALM_EYES,
        };
        self.canvas.stamp(stamp, between, self.genes.palette.accent);
    }

    /// Two lights in the dark of a hood or a visor.
    pub(super) fn glowing_eyes(&mut self, between: Point, glow: Colour) {
        let stamp = match self.pose {
            Pose::Fainted => DIMMED_EYES,
            _ => GLOWING_EYES,
        };
        self.canvas.stamp(stamp, between, glow);
    }

    fn mouth(&mut self, lip: Point) {
        let coat = self.genes.palette.coat;
        match (self.pose, self.genes.eyes) {
            (Pose::Strike, _) => self.canvas.stamp(SHOUT, lip.by(0.0, 2.0), TONGUE),
            (Pose::Fainted, _) => self.canvas.flat(rectangle(lip, 1.0, 2.0), TONGUE),
            (_, Eyes::Fierce) => self.canvas.stamp(FANGS, lip.by(0.0, 1.0), coat),
            _ => self.canvas.stamp(SMILE, lip.by(0.0, 1.0), coat),
        }
    }

    fn muzzle(&mut self, muzzle: Muzzle, head: Point, skull: Shape) {
        let (canvas, belly) = (&mut self.canvas, self.genes.palette.belly);
        let biting = self.pose == Pose::Strike;
        match muzzle {
            Muzzle::Flat => self.mouth(head.by(1.0, 2.0)),
            Muzzle::Snout | Muzzle::Fangs => {
                canvas.solid(oval(head.by(3.5, 3.0), 3.8, 2.2), belly);
                let nose = rectangle(head.by(5.0, 1.0), 2.0, 1.0) | dot(head.by(6.0, 2.0));
                canvas.flat(nose, INK);
                if biting {
                    canvas.stamp(SHOUT, head.by(4.0, 5.0), TONGUE);
                } else if muzzle == Muzzle::Fangs {
                    canvas.flat(rectangle(head.by(1.0, 3.0), 4.0, 1.0), INK);
                }
                if muzzle == Muzzle::Fangs {
                    let fang = rectangle(head.by(1.0, 4.0), 1.0, 2.0);
                    canvas.retone(fang.rim() - rectangle(head, 3.0, 4.0), Tone::Crease);
                    canvas.flat(fang, WHITE);
                }
            }
            Muzzle::Jaws => {
                let gape = if biting { 2.0 } else { 1.0 };
                canvas.dye(skull & rectangle(head.by(-1.0, 3.0), 9.0, 3.0), belly);
                canvas.flat(rectangle(head.by(1.0, 3.0), 7.0, gape), INK);
                canvas.flat(dot(head.by(3.0, 3.0)) | dot(head.by(6.0, 3.0)), WHITE);
                canvas.solid(rectangle(head.by(1.0, 3.0 + gape), 6.0, 1.0), belly);
            }
            Muzzle::Beak => {
                let gape = if biting { 2.0 } else { 0.0 };
                let root = head.by(2.0, 2.0);
                let lower = polygon(root, &[(0.0, 0.0), (5.5, gape + 0.5), (1.0, 2.5)]);
                canvas.far(lower, GOLD);
                let upper = polygon(root, &[(0.0, -1.0), (4.5, -1.5), (7.0, 1.0), (0.0, 1.0)]);
                canvas.flat(upper, GOLD);
            }
        }
    }

    /// A horn takes the place of the crest, so its tip has the crest's colour.
    fn horn(&mut self, horn: Shape, root: Point) {
        self.canvas.part(horn, BONE);
        self.canvas
            .dye(horn - disc(root, 3.6), self.trim(self.genes.crest));
    }

    fn far_ear(&mut self, ears: Ears, root: Point) {
        let ear = match ears {
            Ears::Hidden => return,
            Ears::Pointed => polygon(root, &[(-3.0, 0.0), (1.5, -6.0), (2.0, 2.0)]),
            Ears::Round => disc(root.by(0.0, -1.5), 2.2),
            Ears::Swept => limb(root, root.by(0.0, -5.0), [1.8, 1.1]),
            Ears::Floppy => limb(root, root.by(2.5, 2.0), [1.5, 1.5]),
            Ears::Horns => {
                let horn = curve([root, root.by(3.5, -1.0), root.by(2.5, -5.0)], [1.6, 0.6]);
                return self.horn(horn, root);
            }
        };
        self.canvas.far(ear, self.genes.palette.coat);
    }

    fn near_ear(&mut self, ears: Ears, root: Point) {
        let palette = self.genes.palette;
        let (ear, inside) = match ears {
            Ears::Hidden => return,
            Ears::Pointed => (
                polygon(root, &[(-2.5, 2.0), (-2.0, -6.5), (3.0, -1.0)]),
                polygon(root, &[(-1.0, 0.5), (-1.0, -3.5), (1.2, -0.5)]),
            ),
            Ears::Round => (
                disc(root.by(-1.0, -1.0), 2.7),
                disc(root.by(-1.0, -1.0), 1.2),
            ),
            Ears::Swept => (
                curve([root, root.by(-2.0, -3.5), root.by(-5.0, -5.0)], [2.2, 1.0]),
                limb(root.by(-0.5, -0.5), root.by(-2.5, -3.0), [0.7, 0.7]),
            ),
            Ears::Floppy => {
                let ear = limb(root, root.by(-2.0, 4.5), [1.6, 2.1]);
                return self.canvas.part(ear, palette.marking);
            }
            Ears::Horns => {
                let horn = curve([root, root.by(-4.0, -0.5), root.by(-2.5, -5.0)], [1.8, 0.6]);
                return self.horn(horn, root);
            }
        };
        self.canvas.solid(ear, palette.coat);
        self.canvas.flat(inside, palette.belly.mixed(TONGUE, 35));
    }
}
