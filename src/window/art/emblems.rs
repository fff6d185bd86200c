//! The small pictures that stand for each type, worn on heads, tails and staves.

use super::canvas::PixelPattern;
use crate::data::Type;

/// A type's two emblems. Either can be a crest; the first also tips a tail or a staff.
pub(super) fn emblems(kind: Type) -> [PixelPattern; 2] {
    match kind {
        Type::Normal | Type::Neutral | Type::Own(_) => [TUFT, BARE],
        Type::Fire => [FLAME, BLAZE],
        Type::Water => [DROP, FIN],
        Type::Electric => [BOLT, COILS],
        Type::Grass => [SPROUT, BLOSSOM],
        Type::Ice => [CRYSTAL, ICICLE],
        Type::Fighting => [BARE, MOHAWK],
        Type::Poison => [STINGER, BUBBLES],
        Type::Ground => [HORN, PLATES],
        Type::Flying => [PLUME, TUFT],
        Type::Psychic => [GEM, CIRCLET],
        Type::Bug => [ANTENNAE, FEELERS],
        Type::Rock => [CRAG, HORN],
        Type::Ghost => [WISP, FLAME],
        Type::Dragon => [HORN, ANTLERS],
        Type::Dark => [CRESCENT, MOHAWK],
        Type::Steel => [COG, BLADE],
        Type::Fairy => [STAR, BOW],
    }
}

const BARE: PixelPattern = PixelPattern("");
const FLAME: PixelPattern = PixelPattern(
    "..o....
     o.oo...
     ooyoo.o
     ooyyooo
     .oywyo.
     ..yyy..",
);
const BLAZE: PixelPattern = PixelPattern(
    "o...o...
     oo..oo..
     .ooooyo.
     -ooyyyoo
     .-oywyyo
     ..-oyyo.",
);
const FIN: PixelPattern = PixelPattern(
    "++++....
     .oo+++..
     ..o-o++.
     .oo-o-o+
     ..-o-o-o",
);
const DROP: PixelPattern = PixelPattern(
    "..+..
     ..o+.
     .ooo+
     oowoo
     -oooo
     .---.",
);
const BOLT: PixelPattern = PixelPattern(
    "...+w
     ..+o.
     .+ooo
     ..oo.
     .oo..
     .o-..",
);
const COILS: PixelPattern = PixelPattern(
    "w+...w+
     oo...oo
     .-...-.
     .o...o.
     .-...-.",
);
const SPROUT: PixelPattern = PixelPattern(
    ".....+++
     +++.+ooo
     ooo+oo-.
     .--o--..
     ...-....
     ...-....",
);
const BLOSSOM: PixelPattern = PixelPattern(
    "...ww...
     ..wwww..
     .wwyyww.
     o.wyyw.o
     oowwwwoo
     .-o--o-.",
);
const CRYSTAL: PixelPattern = PixelPattern(
    "...w...
     ..ow+..
     +.ow+..
     o+-o+.w
     -o-o+o+
     .--ooo.",
);
const ICICLE: PixelPattern = PixelPattern(
    "....w
     ...w+
     ..ow+
     ..o+.
     .-o+.
     .-oo.",
);
const MOHAWK: PixelPattern = PixelPattern(
    "..+..+..
     +.o+.o+.
     o+oo+oo+
     .-oooooo
     ..--o-o.",
);
const BUBBLES: PixelPattern = PixelPattern(
    ".....w+
     .....oo
     .......
     .+w+...
     .ooo.+.
     .-oo-oo",
);
const STINGER: PixelPattern = PixelPattern(
    "w....
     .o+..
     .-o+.
     .ooo+
     .-ooo
     ..--.",
);
const HORN: PixelPattern = PixelPattern(
    "....+
     ...o+
     ..-o+
     .-oo+
     .-oo.",
);
const PLATES: PixelPattern = PixelPattern(
    "..+++..
     .-ooo+.
     +=---=+
     -oo+ooo",
);
const PLUME: PixelPattern = PixelPattern(
    "++.....
     oo++...
     .-oo+..
     ++-oo+.
     .-oo-o+
     ...--oo",
);
const TUFT: PixelPattern = PixelPattern(
    "..+...
     +.o+.+
     o+oooo
     .-ooo.",
);
const GEM: PixelPattern = PixelPattern(
    "..+..
     .ow+.
     -oo++
     .-oo.
     ..-..",
);
const CIRCLET: PixelPattern = PixelPattern(
    "...w...
     +..o..+
     o.ooo.o
     ooowooo
     -------",
);
const ANTENNAE: PixelPattern = PixelPattern(
    "++....++
     oo-..-oo
     ..-..-..
     ..-..-..
     ..-..-..",
);
const FEELERS: PixelPattern = PixelPattern(
    "+++..+++.
     ...o....o
     ...-...-.
     ...-..-..",
);
const CRAG: PixelPattern = PixelPattern(
    "...++..
     ..oo++.
     +.-ooo.
     o+-ooo+
     -o=-ooo",
);
const WISP: PixelPattern = PixelPattern(
    "...o.
     .oo..
     .o+o.
     o+w+o
     o+w+o
     .ooo.",
);
const ANTLERS: PixelPattern = PixelPattern(
    "+....+..
     o+...o+.
     .o+..-o+
     .-oo+.oo
     ..-oo.-o",
);
const CRESCENT: PixelPattern = PixelPattern(
    "+.....+
     o.....o
     o+...+o
     -oo+oo-
     .-ooo-.",
);
const BLADE: PixelPattern = PixelPattern(
    "w+.....
     .ow+...
     .-oow+.
     ..-ooo+
     ..-o=oo",
);
const COG: PixelPattern = PixelPattern(
    ".+.+.+.
     .oo+oo.
     -oo=oo+
     .-oooo.
     .-.-.o.",
);
const STAR: PixelPattern = PixelPattern(
    "...+...
     ..+w+..
     +oowoo+
     .ooooo.
     .oo-oo.
     .-...-.",
);
const BOW: PixelPattern = PixelPattern(
    "++...++
     oo+.+oo
     oo-w-oo
     --...--",
);
