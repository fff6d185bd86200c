//! Colours, and the ramp of tones that light makes of each.

use image::Rgba;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Colour(pub [u8; 3]);

/// A step on a colour's ramp. Lights lean to yellow and shadows to violet.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tone {
    Light,
    Base,
    Shade,
    /// The line where one part lies over another.
    Crease,
    Outline,
}

pub const WHITE: Colour = Colour::hex(0xfffdf5);
pub const INK: Colour = Colour::hex(0x1e1428);
pub const GLOW: Colour = Colour::hex(0xffe45c);
const SUNLIGHT: Colour = Colour::hex(0xfffbd8);
const SHADE_FILTER: Colour = Colour::hex(0xc2b0cf);
const CREASE_FILTER: Colour = Colour::hex(0x7d688f);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour moved `percent` of the way to `other`.
    pub fn mixed(self, other: Self, percent: u8) -> Self {
        let share = u32::from(percent.min(100));
        self.combined(other, |own, other| {
            (own * (100 - share) + other * share) / 100
        })
    }

    pub fn toned(self, tone: Tone) -> Self {
        let through = |filter| self.combined(filter, |own, filter| own * filter / 255);
        match tone {
            Tone::Light => self.combined(SUNLIGHT, |own, sun| (own * 7 / 8 + sun / 4).min(255)),
            Tone::Base => self,
            Tone::Shade => through(SHADE_FILTER),
            Tone::Crease => through(CREASE_FILTER),
            Tone::Outline => through(CREASE_FILTER).mixed(INK, 68),
        }
    }

    pub fn brightness(self) -> u8 {
        let [red, green, blue] = self.0.map(u32::from);
        ((red * 30 + green * 59 + blue * 11) / 100) as u8
    }

    /// The grey that is as bright as this colour.
    pub fn grey(self) -> Self {
        Self([self.brightness(); 3])
    }

    /// The sum of the differences of the three channels.
    pub fn distance(self, other: Self) -> u32 {
        let gaps = self.combined(other, u32::abs_diff);
        gaps.0.into_iter().map(u32::from).sum()
    }

    pub fn opaque(self) -> Rgba<u8> {
        let [red, green, blue] = self.0;
        Rgba([red, green, blue, u8::MAX])
    }

    fn combined(self, other: Self, rule: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|channel| {
            rule(self.0[channel].into(), other.0[channel].into()) as u8
        }))
    }
}
