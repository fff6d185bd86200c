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

pub(super) const COATS: u32 = 8;
/// The most that a coat leans towards another of its type's coats, in percent.
const COAT_DRIFT: usize = 16;
/// The most that each channel of a coat then strays, up or down.
const COAT_TINT: u8 = 12;
/// The least [`Colour::distance`] at which one colour shows on another.
const CONTRAST: u32 = 130;

/// A type's signature, and then the two trims of what it grows or carries: its flames, leaves, fins or horns.
fn colours(kind: Type) -> [Colour; 3] {
    let colours = match kind {
        Type::Normal => [0xdccfb4, 0xf7e9cd, 0xd4523f],
        Type::Fire => [0xff7f3a, 0xff8a26, 0xffb62e],
        Type::Water => [0x55aeff, 0x7fe0f7, 0x2f6fdc],
        Type::Electric => [0xffdf3d, 0xffe23f, 0x46d4f2],
        Type::Grass => [0x74d24f, 0x6fd146, 0x23854e],
        Type::Ice => [0x9cecf5, 0xbdf4ff, 0x4b9fe8],
        Type::Fighting => [0xf2685c, 0xe03c3c, 0x3f7be0],
        Type::Poison => [0xcb7ae8, 0xc064e8, 0xa8e83e],
        Type::Ground => [0xdda456, 0xf0d69c, 0x7a4c30],
        Type::Flying => [0xaec6ff, 0xeef4ff, 0x5b92e8],
        Type::Psychic => [0xff76b4, 0xff72b8, 0x66e8e0],
        Type::Bug => [0xbcd338, 0xc5e04a, 0xf7d98a],
        Type::Rock => [0xb9a487, 0x9a94a0, 0xf2b050],
        Type::Ghost => [0xa790ee, 0x86f2dc, 0x9070e8],
        Type::Dragon => [0x7f8cff, 0xf7c850, 0x6a70f0],
        Type::Dark => [0xa08fa6, 0x54466e, 0xe8465a],
        Type::Steel => [0xaebfcc, 0xcfdde8, 0xf0a438],
        Type::Fairy => [0xffb5e2, 0xffa0d8, 0x8fd8ff],
        Type::Neutral | Type::Own(_) => [0xc8c8c8, 0xeeeef2, 0x66708a],
    };
    colours.map(Colour::hex)
}

/// A built-in type's colour, which reads on a dark panel and under dark text.
pub(super) fn signature(kind: Type) -> Colour {
    colours(kind)[0]
}

/// The colours of a type's hides: four that are expected of it, and four that set a creature apart.
/// None is close to the sand of the floor.
#[rustfmt::skip]
fn coats(kind: Type) -> [Colour; COATS as usize] {
    let coats = match kind {
        Type::Normal => [0xa8683a, 0xf2e8da, 0x8d89a0, 0xd97862, 0x4a4456, 0xe8b84a, 0x5f9a94, 0xf0a0b8],
        Type::Fire => [0xe84a32, 0xf58232, 0xc23440, 0x6b4650, 0xffc83c, 0xf7e6d4, 0x4a68d8, 0xd8559a],
        Type::Water => [0x3f8fe8, 0x35b8c8, 0x4468cf, 0x74bdf2, 0xe6f0f8, 0x2c3f86, 0xe8784a, 0x8a6fe0],
        Type::Electric => [0xffd02e, 0x4b5ba8, 0xf7ae2a, 0x4aa9c9, 0xf4f0dc, 0x45424e, 0xe8603a, 0x7ccf5a],
        Type::Grass => [0x5cb847, 0x35996a, 0x9ccb4a, 0x8f6842, 0xe8c84a, 0x2a5e46, 0xe888a8, 0xe0ecc0],
        Type::Ice => [0x96dcf0, 0xe2f1fb, 0x6fb0e6, 0xa9b8f5, 0x3c5fa8, 0x58c8b0, 0xf2c4e0, 0x7a7f98],
        Type::Fighting => [0xd4553e, 0xe08a3e, 0x8f6a5a, 0xb8414f, 0x4f6cb8, 0xece0d0, 0x5c9456, 0x514858],
        Type::Poison => [0x9b55cc, 0xc255ad, 0x6f58bd, 0x4fa385, 0xa8c838, 0x46385e, 0xe8806a, 0xd8c0f0],
        Type::Ground => [0xb56a34, 0x8a5c40, 0xe0922f, 0xbd5f44, 0x5a4844, 0xeee0c0, 0x7d9450, 0x9a6f9e],
        Type::Flying => [0x7fb0f0, 0xe9eefa, 0x5f7fc9, 0xb07a55, 0xe8c04c, 0x4aa888, 0xd8564c, 0x4c4a66],
        Type::Psychic => [0xe85aa0, 0x9462dc, 0xc95fd0, 0xf58fb5, 0xf0c850, 0xf0e8f8, 0x48a8c8, 0x484090],
        Type::Bug => [0x9cc431, 0x44a562, 0xd9663a, 0x3f9aa8, 0xe8c838, 0x5a4c8c, 0xece6cc, 0xb04878],
        Type::Rock => [0x8d8a94, 0x8a7263, 0x6f7789, 0x7f8c72, 0xb8563c, 0x4a4a58, 0xdcd8d0, 0x5a9ab0],
        Type::Ghost => [0x7a62c2, 0xd6d8f5, 0x5c5a9e, 0x6cbcb8, 0x3e3852, 0xd060a8, 0x88c060, 0xe88a48],
        Type::Dragon => [0x5a68e0, 0x2fa890, 0xcc4458, 0x8558cc, 0xf0a040, 0xe4e8f4, 0x454660, 0x78c048],
        Type::Dark => [0x5d5273, 0x4c587a, 0x734a60, 0x63616b, 0x38605a, 0xa03c48, 0xc8c4d0, 0x8a6a38],
        Type::Steel => [0xa6b8ca, 0x7690ad, 0xcdd6e0, 0x6fa3a3, 0xd8a848, 0x505866, 0xb86848, 0x8878c0],
        Type::Fairy => [0xffa3d0, 0xfbe4f0, 0xcfa8f5, 0x9fe3d0, 0xf8dc78, 0x88b8f8, 0xe85888, 0x7858a8],
        Type::Neutral | Type::Own(_) => [0xa5a5b0, 0xdedee4, 0x7f8791, 0x92a39c, 0x505460, 0xb88878, 0x7890c0, 0xa8b068],
    };
    coats.map(Colour::hex)
}

/// What one creature is painted in.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub(super) coat: Colour,
    pub(super) second_coat: Colour,
    pub(super) belly: Colour,
    /// Stripes, spots and socks.
    pub(super) marking: Colour,
    /// Gloves, shells and hems: the secondary type's colour, where there is one.
    pub(super) accent: Colour,
    /// Which of a type's two trims it has, where both show on its coat.
    prefers_other_trim: bool,
}

impl Palette {
    /// Creatures whose ids are close, as those of one family are, never have the same coat.
    pub(super) fn new(
        id: u32,
        primary: Type,
        secondary: Option<Type>,
        scatter: &mut Scatter,
    ) -> Self {
        let coats = coats(primary);
        let coat = coats[(id % COATS * 3 % COATS) as usize];
        let coat = coat.mixed(scatter.pick(&coats), scatter.below(COAT_DRIFT) as u8);
        let coat = Colour(coat.0.map(|channel| {
            let tint = scatter.below(2 * usize::from(COAT_TINT) + 1) as u8;
            channel.saturating_sub(COAT_TINT).saturating_add(tint)
        }));
        let prefers_other_trim = scatter.one_in(2);
        let accent = trim(secondary.unwrap_or(primary), coat, prefers_other_trim);
        let pale = coat.mixed(scatter.pick(&[CREAM, WHITE]), 72);
        let dark = coat.mixed(GLOOM, 36);
        let mut apart = coats.to_vec();
        apart.retain(|other| other.distance(coat) >= CONTRAST);
        let second_coat = scatter.pick(&apart);
        let usual_marking = if secondary.is_some() { accent } else { dark };
        Self {
            coat,
            belly: if pale.distance(coat) < CONTRAST / 2 {
                pale.mixed(accent, 45)
            } else {
                pale
            },
            second_coat,
            marking: scatter.pick(&[usual_marking, second_coat]),
            accent,
            prefers_other_trim,
        }
    }

    pub(super) fn trim(&self, kind: Type) -> Colour {
        trim(kind, self.coat, self.prefers_other_trim)
    }
}

/// The colour of a type's features: the one preferred, unless that would be lost on this coat.
fn trim(kind: Type, coat: Colour, prefers_other: bool) -> Colour {
    let [_, mut both @ ..] = colours(kind);
    both.rotate_left(prefers_other.into());
    let [preferred, other] = both;
    if preferred.distance(coat) >= CONTRAST.min(other.distance(coat)) {
        preferred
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
