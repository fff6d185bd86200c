//! The colours of each type, and the ones that a creature wears.

use super::{
    colour::{Colour, WHITE},
    scatter::Scatter,
};
use crate::data::Type;

pub(super) const BONE: Colour = Colour::hex(0xf6ecd2);
pub(super) const GOLD: Colour = Colour::hex(0xffc53d);
pub(super) const WOOD: Colour = Colour::hex(0x94603a);
pub(super) const TONGUE: Colour = Colour::hex(0xe8506a);
/// The inside of a hood or a helmet.
pub(super) const GLOOM: Colour = Colour::hex(0x2c2142);
const CREAM: Colour = Colour::hex(0xfff2d4);

/// The most that a coat leans towards another of its type's coats, in percent.
const COAT_DRIFT: usize = 24;
/// The most that each channel of a coat then strays, up or down.
const COAT_TINT: u8 = 12;
/// The least [`Colour::distance`] at which one colour shows on another.
const CONTRAST: u32 = 130;

/// A built-in type's colour, which reads on a dark panel and under dark text.
pub(super) fn signature(kind: Type) -> Colour {
    Colour::hex(match kind {
        Type::Normal => 0xdccfb4,
        Type::Fire => 0xff7f3a,
        Type::Water => 0x55aeff,
        Type::Electric => 0xffdf3d,
        Type::Grass => 0x74d24f,
        Type::Ice => 0x9cecf5,
        Type::Fighting => 0xf2685c,
        Type::Poison => 0xcb7ae8,
        Type::Ground => 0xdda456,
        Type::Flying => 0xaec6ff,
        Type::Psychic => 0xff76b4,
        Type::Bug => 0xbcd338,
        Type::Rock => 0xb9a487,
        Type::Ghost => 0xa790ee,
        Type::Dragon => 0x7f8cff,
        Type::Dark => 0xa08fa6,
        Type::Steel => 0xaebfcc,
        Type::Fairy => 0xffb5e2,
        Type::Neutral | Type::Own(_) => 0xc8c8c8,
    })
}

/// The colours of a type's hides. None is close to the sand of the floor.
fn coats(kind: Type) -> [Colour; 4] {
    let coats = match kind {
        Type::Normal => [0xa8683a, 0xf2e8da, 0x8d89a0, 0xd97862],
        Type::Fire => [0xe84a32, 0xf58232, 0xc23440, 0x6b4650],
        Type::Water => [0x3f8fe8, 0x35b8c8, 0x4468cf, 0x74bdf2],
        Type::Electric => [0xffd02e, 0x4b5ba8, 0xf7ae2a, 0x4aa9c9],
        Type::Grass => [0x5cb847, 0x35996a, 0x9ccb4a, 0x8f6842],
        Type::Ice => [0x96dcf0, 0xe2f1fb, 0x6fb0e6, 0xa9b8f5],
        Type::Fighting => [0xd4553e, 0xe08a3e, 0x8f6a5a, 0xb8414f],
        Type::Poison => [0x9b55cc, 0xc255ad, 0x6f58bd, 0x4fa385],
        Type::Ground => [0xb56a34, 0x8a5c40, 0xe0922f, 0xbd5f44],
        Type::Flying => [0x7fb0f0, 0xe9eefa, 0x5f7fc9, 0xb07a55],
        Type::Psychic => [0xe85aa0, 0x9462dc, 0xc95fd0, 0xf58fb5],
        Type::Bug => [0x9cc431, 0x44a562, 0xd9663a, 0x3f9aa8],
        Type::Rock => [0x8d8a94, 0x8a7263, 0x6f7789, 0x7f8c72],
        Type::Ghost => [0x7a62c2, 0xd6d8f5, 0x5c5a9e, 0x6cbcb8],
        Type::Dragon => [0x5a68e0, 0x2fa890, 0xcc4458, 0x8558cc],
        Type::Dark => [0x5d5273, 0x4c587a, 0x734a60, 0x63616b],
        Type::Steel => [0xa6b8ca, 0x7690ad, 0xcdd6e0, 0x6fa3a3],
        Type::Fairy => [0xffa3d0, 0xfbe4f0, 0xcfa8f5, 0x9fe3d0],
        Type::Neutral | Type::Own(_) => [0xa5a5b0, 0xdedee4, 0x7f8791, 0x92a39c],
    };
    coats.map(Colour::hex)
}

/// The colours of what a type grows or carries: its flames, leaves, fins or horns.
fn trims(kind: Type) -> [Colour; 2] {
    let trims = match kind {
        Type::Normal => [0xf7e9cd, 0xd4523f],
        Type::Fire => [0xff8a26, 0xffb62e],
        Type::Water => [0x7fe0f7, 0x2f6fdc],
        Type::Electric => [0xffe23f, 0x46d4f2],
        Type::Grass => [0x6fd146, 0x23854e],
        Type::Ice => [0xbdf4ff, 0x4b9fe8],
        Type::Fighting => [0xe03c3c, 0x3f7be0],
        Type::Poison => [0xc064e8, 0xa8e83e],
        Type::Ground => [0xf0d69c, 0x7a4c30],
        Type::Flying => [0xeef4ff, 0x5b92e8],
        Type::Psychic => [0xff72b8, 0x66e8e0],
        Type::Bug => [0xc5e04a, 0xf7d98a],
        Type::Rock => [0x9a94a0, 0xf2b050],
        Type::Ghost => [0x86f2dc, 0x9070e8],
        Type::Dragon => [0xf7c850, 0x6a70f0],
        Type::Dark => [0x54466e, 0xe8465a],
        Type::Steel => [0xcfdde8, 0xf0a438],
        Type::Fairy => [0xffa0d8, 0x8fd8ff],
        Type::Neutral | Type::Own(_) => [0xeeeef2, 0x66708a],
    };
    trims.map(Colour::hex)
}

/// What one creature is painted in.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub(super) coat: Colour,
    pub(super) belly: Colour,
    /// Stripes, spots and socks.
    pub(super) marking: Colour,
    /// Gloves, shells and hems: the secondary type's colour, where there is one.
    pub(super) accent: Colour,
}

impl Palette {
    pub(super) fn new(primary: Type, secondary: Option<Type>, scatter: &mut Scatter) -> Self {
        let coats = coats(primary);
        let coat = scatter.pick(&coats);
        let coat = coat.mixed(scatter.pick(&coats), scatter.below(COAT_DRIFT) as u8);
        let coat = Colour(coat.0.map(|channel| {
            let tint = scatter.below(2 * usize::from(COAT_TINT) + 1) as u8;
            channel.saturating_sub(COAT_TINT).saturating_add(tint)
        }));
        let accent = trim(secondary.unwrap_or(primary), coat);
        let pale = coat.mixed(scatter.pick(&[CREAM, WHITE]), 72);
        Self {
            coat,
            belly: if pale.distance(coat) < CONTRAST / 2 {
                pale.mixed(accent, 45)
            } else {
                pale
            },
            marking: if secondary.is_some() {
                accent
            } else {
                coat.mixed(GLOOM, 36)
            },
            accent,
        }
    }
}

/// The colour of a type's features: its usual one, unless that would be lost on this coat.
pub(super) fn trim(kind: Type, coat: Colour) -> Colour {
    let [usual, other] = trims(kind);
    if usual.distance(coat) >= CONTRAST.min(other.distance(coat)) {
        usual
    } else {
        other
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_type_has_a_colour_of_its_own_that_is_light_enough_for_dark_text() {
        for kind in Type::ALL {
            let alike = Type::ALL
                .iter()
                .filter(|&&other| signature(other).0 == signature(kind).0);
            assert_eq!(alike.count(), 1, "{kind:?}");
            assert!(
                signature(kind).brightness() >= super::super::type_looks::LEAST_BRIGHTNESS,
                "{kind:?}"
            );
        }
    }
}
