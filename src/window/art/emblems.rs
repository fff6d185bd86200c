//! The small pictures that stand for each type, worn on heads, tails and staves.

use super::canvas::Stamp;
use crate::data::Type;

/// A type's two emblems. Either can be a crest; the first also tips a tail or a staff.
pub(super) fn emblems(kind: Type) -> [Stamp; 2] {
    match kind {
        Type::Normal | Type::Neutral => [TUFT, BARE],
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

const BARE: Stamp = Stamp("");
const FLAME: Stamp = Stamp(
    "..o....
     o.oo...
     ooyoo.o
     ooyyooo
     .oywyo.
     ..yyy..",
);
const BLAZE: Stamp = Stamp(
    "o...o...
     oo..oo..
     .ooooyo.
     -ooyyyoo
     .-oywyyo
     ..-oyyo.",
);
const FIN: Stamp = Stamp(
    "++++....
     .oo+++..
     ..o-o++.
     .oo-o-o+
     ..-o-o-o",
);
const DROP: Stamp = Stamp(
    "..+..
     ..o+.
     .ooo+
     oowoo
     -oooo
     .---.",
);
const BOLT: Stamp = Stamp(
    "...+w
     ..+o.
     .+ooo
     ..oo.
     .oo..
     .o-..",
);
const COILS: Stamp = Stamp(
    "w+...w+
     oo...oo
     .-...-.
     .o...o.
     .-...-.",
);
const SPROUT: Stamp = Stamp(
    ".....+++
     +++.+ooo
     ooo+oo-.
     .--o--..
     ...-....
     ...-....",
);
const BLOSSOM: Stamp = Stamp(
    "...ww...
     ..wwww..
     .wwyyww.
     o.wyyw.o
     oowwwwoo
     .-o--o-.",
);
const CRYSTAL: Stamp = Stamp(
    "...w...
     ..ow+..
     +.ow+..
     o+-o+.w
     -o-o+o+
     .--ooo.",
);
const ICICLE: Stamp = Stamp(
    "....w
     ...w+
     ..ow+
     ..o+.
     .-o+.
     .-oo.",
);
const MOHAWK: Stamp = Stamp(
    "..+..+..
     +.o+.o+.
     o+oo+oo+
     .-oooooo
     ..--o-o.",
);
const BUBBLES: Stamp = Stamp(
    ".....w+
     .....oo
     .......
     .+w+...
     .ooo.+.
     .-oo-oo",
);
const STINGER: Stamp = Stamp(
    "w....
     .o+..
     .-o+.
     .ooo+
     .-ooo
     ..--.",
);
const HORN: Stamp = Stamp(
    "....+
     ...o+
     ..-o+
     .-oo+
     .-oo.",
);
const PLATES: Stamp = Stamp(
    "..+++..
     .-ooo+.
     +=---=+
     -oo+ooo",
);
const PLUME: Stamp = Stamp(
    "++.....
     oo++...
     .-oo+..
     ++-oo+.
     .-oo-o+
     ...--oo",
);
const TUFT: Stamp = Stamp(
    "..+...
     +.o+.+
     o+oooo
     .-ooo.",
);
const GEM: Stamp = Stamp(
    "..+..
     .ow+.
     -oo++
     .-oo.
     ..-..",
);
const CIRCLET: Stamp = Stamp(
    "...w...
     +..o..+
     o.ooo.o
     ooowooo
     -------",
);
const ANTENNAE: Stamp = Stamp(
    "++....++
     oo-..-oo
     ..-..-..
     ..-..-..
     ..-..-..",
);
const FEELERS: Stamp = Stamp(
    "+++..+++.
     ...o....o
     ...-...-.
     ...-..-..",
);
const CRAG: Stamp = Stamp(
    "...++..
     ..oo++.
     +.-ooo.
     o+-ooo+
     -o=-ooo",
);
const WISP: Stamp = Stamp(
    "...o.
     .oo..
     .o+o.
     o+w+o
     o+w+o
     .ooo.",
);
const ANTLERS: Stamp = Stamp(
    "+....+..
     o+...o+.
     .o+..-o+
     .-oo+.oo
     ..-oo.-o",
);
const CRESCENT: Stamp = Stamp(
    "+.....+
     o.....o
     o+...+o
     -oo+oo-
     .-ooo-.",
);
const BLADE: Stamp = Stamp(
    "w+.....
     .ow+...
     .-oow+.
     ..-ooo+
     ..-o=oo",
);
const COG: Stamp = Stamp(
    ".+.+.+.
     .oo+oo.
     -oo=oo+
     .-oooo.
     .-.-.o.",
);
const STAR: Stamp = Stamp(
    "...+...
     ..+w+..
     +oowoo+
     .ooooo.
     .oo-oo.
     .-...-.",
);
const BOW: Stamp = Stamp(
    "++...++
     oo+.+oo
     oo-w-oo
     --...--",
);
