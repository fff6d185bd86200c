//! What a creature's types add to any body: a crest, a tail, wings or spines, and markings.

use super::{
    Colour, Drawing, Point, Shape, Tone, WHITE, at, curve, disc,
    emblems::emblems,
    genes::{Half, Pattern},
    limb, oval, polygon, slab,
};
use crate::data::Type;

/// Directions from the middle of a body to the places where spines grow, from rump to shoulder.
const SPINE_DIRECTIONS: [(f32, f32); 3] = [(-0.9, -0.44), (-0.53, -0.85), (0.0, -1.0)];
/// Where stripes cross the back, in pixels from the middle of the body.
const STRIPES: [f32; 4] = [-7.0, -3.5, 0.0, 3.5];
/// Where spots lie, in pixels from the middle of the body.
const SPOTS: [(f32, f32); 5] = [
    (-5.0, -1.0),
    (-1.0, -3.0),
    (-2.0, 1.0),
    (3.0, -2.0),
    (-6.0, 3.0),
];

impl Drawing {
    /// The colour of a type's features on this creature.
    pub(super) fn trim(&self, kind: Type) -> Colour {
        self.genes.palette.trim(kind)
    }

    /// Dyes part of the finished drawing in its second coat, if it has one. The edge is curved,
    /// so that it does not look cut.
    pub(super) fn second_coat(&mut self) {
        let middle = match self.genes.half {
            None => return,
            Some(Half::Upper) => at(19.0, 3.0),
            Some(Half::Lower) => at(14.0, 36.0),
            Some(Half::Hind) => at(0.0, 19.0),
        };
        let (palette, part) = (self.genes.palette, disc(self.trunk(middle, 6.0), 15.0));
        self.canvas.redye(part, palette.coat, palette.second_coat);
    }

    pub(super) fn crest(&mut self, crown: Point) {
        let kind = self.genes.crest;
        let emblem = emblems(kind)[usize::from(self.genes.other_crest)];
        self.canvas.stamp(emblem, crown, self.trim(kind));
    }

    pub(super) fn emblem(&mut self, kind: Type, foot: Point) {
        self.canvas.stamp(emblems(kind)[0], foot, self.trim(kind));
    }

    /// A tail that rises behind `root`, and reaches about seven pixels back.
    pub(super) fn tail(&mut self, root: Point) {
        let (kind, coat) = (self.genes.tail, self.genes.palette.coat);
        let tip = root.by(-4.0, self.sway() - 4.0);
        let path = [root, root.by(-4.0, 0.5), tip];
        match kind {
            Type::Normal
            | Type::Neutral
            | Type::Own(_)
            | Type::Dark
            | Type::Flying
            | Type::Fighting => {
                let end = tip.by(-1.0, -3.5);
                let brush = curve(path, [1.3, 2.6]) | limb(tip, end, [2.6, 0.9]);
                self.canvas.solid(brush, coat);
                self.canvas
                    .dye(brush & disc(end, 3.4), self.genes.palette.belly);
            }
            Type::Rock | Type::Ground | Type::Bug => {
                self.canvas.solid(curve(path, [1.9, 1.2]), coat);
                self.canvas
                    .part(disc(tip.by(0.0, -1.0), 2.6), self.trim(kind));
            }
            _ => {
                self.canvas.solid(curve(path, [1.7, 1.0]), coat);
                self.emblem(kind, tip);
            }
        }
    }

    /// Whatever grows from the back of an oval body. Draw it before the body.
    pub(super) fn back(&mut self, centre: Point, half_width: f32, half_height: f32) {
        let Some(kind) = self.genes.back else { return };
        let colour = self.trim(kind);
        let shoulder = centre.by(2.0 - half_width.min(4.0), 2.0 - half_height.min(5.0));
        let spine: fn(Point, Point) -> Shape = match kind {
            Type::Normal | Type::Neutral | Type::Own(_) | Type::Fighting | Type::Psychic => return,
            Type::Flying => return self.feathered_wing(shoulder, colour),
            Type::Dragon | Type::Dark => return self.leathery_wing(shoulder, colour),
            Type::Bug | Type::Fairy => return self.gauzy_wing(shoulder, colour),
            Type::Rock | Type::Ground => |root, tip| slab(root.towards(tip, 0.2), 2.3, 2.5),
            Type::Poison => |root, tip| disc(root.towards(tip, 0.25), 2.2),
            Type::Water => |root, tip| limb(root, root.towards(tip, 0.6).by(-1.0, 0.0), [3.0, 1.2]),
            Type::Grass => |root, tip| limb(root.towards(tip, 0.45), tip, [2.0, 0.6]),
            Type::Fire | Type::Ghost => {
                |root, tip| curve([root, tip.by(0.0, 2.0), tip.by(0.5, -1.5)], [2.4, 0.5])
            }
            Type::Ice | Type::Steel | Type::Electric => |root, tip| limb(root, tip, [2.2, 0.5]),
        };
        for (across, up) in SPINE_DIRECTIONS {
            let root = centre.by(across * half_width, up * half_height);
            self.canvas
                .part(spine(root, root.by(across * 4.0, up * 4.0)), colour);
        }
    }

    pub(super) fn feathered_wing(&mut self, shoulder: Point, colour: Colour) {
        let sway = self.sway();
        for (back, up) in [(-8.0, -1.0), (-9.0, -5.0), (-8.0, -9.5)] {
            let (bend, tip) = (shoulder.by(-2.0, up * 0.6), shoulder.by(back, up + sway));
            let feather = curve([shoulder, bend, tip], [2.6, 1.1]);
            self.canvas
                .jointed(feather, colour, shoulder.by(-1.0, -1.0));
        }
    }

    fn leathery_wing(&mut self, shoulder: Point, colour: Colour) {
        let wrist = shoulder.by(-3.0, self.sway() - 9.0);
        let edge = [
            (0.0, 0.0),
            (-7.0, 3.5),
            (-5.0, 5.0),
            (-6.0, 8.5),
            (-2.5, 8.0),
            (0.0, 12.0),
            (3.0, 9.0),
        ];
        let web = polygon(wrist, &edge);
        self.canvas.flat(web, colour);
        self.canvas
            .retone(limb(wrist, wrist.by(-5.0, 8.0), [0.6, 0.6]), Tone::Shade);
        let arm = limb(shoulder, wrist, [1.2, 1.0]) | limb(wrist, wrist.by(-6.0, 3.0), [1.0, 0.6]);
        self.canvas.solid(arm, self.genes.palette.coat);
    }

    fn gauzy_wing(&mut self, shoulder: Point, colour: Colour) {
        for (back, up, radius) in [(-7.0, 1.5, 2.2), (-5.0, 7.0, 2.9)] {
            let wing = limb(shoulder, shoulder.by(back, self.sway() - up), [1.0, radius]);
            self.canvas.part(wing, colour.mixed(WHITE, 55));
        }
    }

    /// Dyes the creature's pattern on a body that is already painted.
    pub(super) fn markings(&mut self, body: Shape, centre: Point) {
        let marks = match self.genes.pattern {
            Pattern::Plain => return,
            Pattern::Saddle => oval(centre.by(-3.0, -5.0), 8.0, 5.0),
            Pattern::Stripes => STRIPES.into_iter().fold(Shape::EMPTY, |all, x| {
                all | limb(centre.by(x - 1.0, -8.0), centre.by(x, 0.0), [1.3, 0.6])
            }),
            Pattern::Spots => SPOTS
                .into_iter()
                .fold(Shape::EMPTY, |all, (x, y)| all | disc(centre.by(x, y), 1.2)),
        };
        self.canvas.dye(marks & body, self.genes.palette.marking);
    }

    /// Paints a body in the creature's coat, with its markings and a pale belly.
    pub(super) fn hide(&mut self, body: Shape, centre: Point, belly: Shape) {
        self.canvas.part(body, self.genes.palette.coat);
        self.markings(body, centre);
        self.canvas.dye(belly & body, self.genes.palette.belly);
    }
}
