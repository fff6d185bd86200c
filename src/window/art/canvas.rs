//! Paints shapes from back to front, lit from the upper right, and outlines the result.

use image::RgbaImage;

use super::{
    Colour, GLOW, INK, Point, Shape, TILE_PX, Tone, WHITE, disc,
    shape::{SPAN, cell},
};

/// A shape's shadow is one pixel deep, and a pixel deeper for each of these areas that it exceeds.
const DEEPER_SHADE_AREAS: [u32; 2] = [45, 130];
/// How much darker than plain shade the far side of a body is, in percent.
const FAR_DIMMING: u8 = 12;
/// How far from its joint a limb blends into the body.
const JOINT_RADIUS: f32 = 3.6;

/// A small picture as rows of text. `o` is the colour that it is stamped in, `+` and `-` are that
/// colour's light and shade, `=` its crease, `w` is white, `y` is a yellow glow, `#` is ink and
/// `.` is clear.
#[derive(Clone, Copy)]
pub struct PixelPattern(pub &'static str);

impl PixelPattern {
    fn rows(self) -> impl Iterator<Item = &'static str> {
        self.0.split_ascii_whitespace()
    }
}

pub struct Canvas {
    cells: [[(Colour, Tone); SPAN]; SPAN],
    painted: Shape,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            cells: [[(INK, Tone::Base); SPAN]; SPAN],
            painted: Shape::EMPTY,
        }
    }

    #[cfg(test)]
    pub fn painted(&self) -> Shape {
        self.painted
    }

    /// Paints a shape in one tone.
    pub fn fill(&mut self, shape: Shape, colour: Colour, tone: Tone) {
        self.repaint(shape, |_| (colour, tone));
        self.painted = self.painted | shape;
    }

    /// Paints a shape in its plain colour.
    pub fn flat(&mut self, shape: Shape, colour: Colour) {
        self.fill(shape, colour, Tone::Base);
    }

    /// Paints a lit shape that blends into whatever is behind it.
    pub fn solid(&mut self, shape: Shape, colour: Colour) {
        let area = shape.area();
        let depth = 1 + DEEPER_SHADE_AREAS.partition_point(|&step| area > step) as i32;
        let shade = shape - shape.shifted(depth / 2, -depth);
        let light = (shape - shape.shifted(-depth / 2, depth.min(2))) & shape.shifted(0, -2);
        self.flat(shape, colour);
        self.fill(light, colour, Tone::Light);
        self.fill(shade, colour, Tone::Shade);
    }

    /// Paints a lit shape that a crease sets off from whatever is behind it.
    pub fn part(&mut self, shape: Shape, colour: Colour) {
        self.retone(shape.rim(), Tone::Crease);
        self.solid(shape, colour);
    }

    /// Paints a part that has no crease where it joins the body.
    pub fn jointed(&mut self, shape: Shape, colour: Colour, joint: Point) {
        self.retone(shape.rim() - disc(joint, JOINT_RADIUS), Tone::Crease);
        self.solid(shape, colour);
    }

    /// Paints a part on the far side of the body, which is all in shadow.
    pub fn far(&mut self, shape: Shape, colour: Colour) {
        self.fill(shape, colour.mixed(INK, FAR_DIMMING), Tone::Shade);
    }

    /// Changes the colour of what is painted, and keeps its lighting.
    pub fn dye(&mut self, shape: Shape, colour: Colour) {
        self.repaint(shape, |(_, tone)| (colour, tone));
    }

    /// Like [`Self::dye`], but only where the colour is `old`.
    pub fn redye(&mut self, shape: Shape, old: Colour, new: Colour) {
        self.repaint(shape, |(colour, tone)| {
            (if colour.0 == old.0 { new } else { colour }, tone)
        });
    }

    /// Changes the lighting of what is painted, and keeps its colour.
    pub fn retone(&mut self, shape: Shape, tone: Tone) {
        self.repaint(shape, |(colour, _)| (colour, tone));
    }

    /// Drains `percent` of the colour from everything painted.
    pub fn fade(&mut self, percent: u8) {
        let faded = |(colour, tone): (Colour, Tone)| (colour.mixed(colour.grey(), percent), tone);
        self.repaint(self.painted, faded);
    }

    pub fn erase(&mut self, shape: Shape) {
        self.painted = self.painted - shape;
    }

    /// Stamps a picture with the middle of its bottom row at `foot`.
    pub fn stamp(&mut self, stamp: PixelPattern, foot: Point, colour: Colour) {
        let (middle, bottom) = foot.pixel();
        let top = bottom + 1 - stamp.rows().count() as i32;
        for (y, row) in (top..).zip(stamp.rows()) {
            for (x, symbol) in (middle - row.len() as i32 / 2..).zip(row.bytes()) {
                let paint = match symbol {
                    b'o' => (colour, Tone::Base),
                    b'+' => (colour, Tone::Light),
                    b'-' => (colour, Tone::Shade),
                    b'=' => (colour, Tone::Crease),
                    b'#' => (INK, Tone::Base),
                    b'w' => (WHITE.mixed(colour, 12), Tone::Base),
                    b'y' => (GLOW.mixed(colour, 12), Tone::Base),
                    _ => continue,
                };
                if let Some((column, row)) = cell(x, y) {
                    self.cells[row][column] = paint;
                    self.painted.insert(x, y);
                }
            }
        }
    }

    /// Surrounds everything painted with a dark tone of the colour that it touches.
    pub fn outline(&mut self) {
        let mut bare = self.painted.rim();
        let inside = self.painted;
        for (right, down) in [(0, 1), (1, 0), (-1, 0), (0, -1)] {
            let side = inside.shifted(right, down) & bare;
            for (x, y) in side.pixels() {
                if let Some((column, row)) = cell(x, y) {
                    self.cells[row][column] = (self.paint(x - right, y - down).0, Tone::Outline);
                }
            }
            bare = bare - side;
            self.painted = self.painted | side;
        }
    }

    /// What is painted within the tile.
    pub fn image(&self) -> RgbaImage {
        let mut image = RgbaImage::new(TILE_PX, TILE_PX);
        for (x, y) in self.painted.pixels() {
            let (column, row) = (x.cast_unsigned(), y.cast_unsigned());
            if let Some(pixel) = image.get_pixel_mut_checked(column, row) {
                let (colour, tone) = self.paint(x, y);
                *pixel = colour.toned(tone).opaque();
            }
        }
        image
    }

    fn paint(&self, x: i32, y: i32) -> (Colour, Tone) {
        cell(x, y).map_or((INK, Tone::Base), |(column, row)| self.cells[row][column])
    }

    fn repaint(&mut self, shape: Shape, change: impl Fn((Colour, Tone)) -> (Colour, Tone)) {
        for (column, row) in shape.pixels().filter_map(|(x, y)| cell(x, y)) {
            self.cells[row][column] = change(self.cells[row][column]);
        }
    }
}
