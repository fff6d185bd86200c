//! The heroes, and the monsters that stand like them.

use super::{FighterModel, RED, STEEL};
use crate::{
    games::dungeon::Figure,
    window::art::{
        Canvas, Colour, GLOW, GROUND, INK, PixelPattern, Point, Pose, WHITE, at, curve, disc, dot,
        limb, oval, polygon, rectangle, slab,
    },
};

const SKIN: u32 = 0xf0b98a;
const LEATHER: Colour = Colour::hex(0x7a5236);
const WOOD: Colour = Colour::hex(0xb9793c);
const GOLD: Colour = Colour::hex(0xf2c245);
const CROWN: PixelPattern = PixelPattern("o..o..o oo.o.oo ooooooo -o-o-o-");

#[derive(Clone, Copy)]
enum Arm {
    Fists,
    Knife,
    Sword,
    Staff,
    Axe,
}

struct Outfit {
    coat: Colour,
    /// Of its cape, and of what it has on its head.
    trim: Colour,
    skin: Colour,
    arm: Arm,
}

impl Outfit {
    fn of(figure: Figure) -> Self {
        let (colours, arm) = match figure {
            Figure::Rogue => ([0x4f7d5a, 0x35523f, SKIN], Arm::Knife),
            Figure::Mage => ([0x4468c8, 0x2f478f, SKIN], Arm::Staff),
            Figure::Huntress => ([0x8a9a48, 0xd9702e, SKIN], Arm::Fists),
            Figure::Thief => ([0x5a5468, 0x9a7a4a, 0xd8b8a0], Arm::Knife),
            Figure::Gnoll => ([0x8a6a44, 0x6a4a2c, 0xc89a58], Arm::Knife),
            Figure::Brute => ([0x8a3a32, 0x4a3428, 0x9a7858], Arm::Axe),
            Figure::Skeleton => ([0xe4e0cc, 0x1e1428, 0xe4e0cc], Arm::Sword),
            Figure::Monk => ([0xe08a2c, 0x8a4a20, SKIN], Arm::Fists),
            Figure::Succubus => ([0x4a2a58, 0x8f2f68, 0xe890a8], Arm::Fists),
            Figure::Tengu => ([0x3a3f58, 0xe8e4dc, 0xd9483c], Arm::Sword),
            Figure::King => ([0x7b4ab0, 0x9c2f45, 0xb9c9b4], Arm::Sword),
            _ => ([0xaeb6c8, 0xc0463f, SKIN], Arm::Sword),
        };
        let [coat, trim, skin] = colours.map(Colour::hex);
        Self {
            coat,
            trim,
            skin,
            arm,
        }
    }
}

pub fn draw(canvas: &mut Canvas, model: &FighterModel, pose: Pose, chest: Point) {
    let outfit = Outfit::of(model.figure);
    back(canvas, model.figure, &outfit, chest);
    body(canvas, model.figure, &outfit, pose, chest);
    head(canvas, model.figure, &outfit, chest.by(1.0, -9.0));
    let hand = chest.by(7.0, if pose == Pose::Strike { -1.0 } else { 2.0 });
    if model.is_archer {
        bow(canvas, hand);
    } else {
        arm(canvas, &outfit, pose, hand);
    }
    canvas.part(limb(chest.by(2.0, -2.0), hand, [1.8, 1.4]), outfit.coat);
}

/// A cape, a sack or a wing.
fn back(canvas: &mut Canvas, figure: Figure, outfit: &Outfit, chest: Point) {
    let shape = match figure {
        Figure::Knight | Figure::Rogue | Figure::Mage | Figure::King => {
            polygon(chest, &[(-2.0, -6.0), (1.0, -5.0), (0.0, 9.0), (-9.0, 9.0)])
        }
        Figure::Thief => disc(chest.by(-7.0, -2.0), 5.0),
        Figure::Succubus => polygon(
            chest,
            &[
                (-2.0, -3.0),
                (-12.0, -13.0),
                (-13.0, 2.0),
                (-8.0, -1.0),
                (-6.0, 4.0),
            ],
        ),
        _ => return,
    };
    canvas.solid(shape, outfit.trim);
}

fn body(canvas: &mut Canvas, figure: Figure, outfit: &Outfit, pose: Pose, chest: Point) {
    let stride = if pose == Pose::Stride { 2.0 } else { 0.0 };
    let (half_width, leg, boots) = match figure {
        Figure::Brute => (7.0, 2.4, LEATHER),
        Figure::Skeleton | Figure::Succubus => (3.6, 1.2, outfit.skin),
        _ => (4.6, 1.9, LEATHER),
    };
    for x in [-2.5 - stride, 2.5 + stride] {
        let foot = at(14.0 + x, GROUND - 1.5);
        canvas.part(limb(chest.by(x / 2.0, 4.0), foot, [leg, leg - 0.2]), boots);
    }
    canvas.part(slab(chest, half_width, 5.4), outfit.coat);
    let band = |down: f32| rectangle(chest.by(-half_width, down), 2.0 * half_width, 1.0);
    match figure {
        Figure::Skeleton => canvas.dye(band(-2.0) | band(0.0) | band(2.0), outfit.trim),
        Figure::King => canvas.dye(band(2.0), GOLD),
        _ => canvas.dye(band(2.0), LEATHER),
    }
}

fn head(canvas: &mut Canvas, figure: Figure, outfit: &Outfit, head: Point) {
    let Outfit {
        coat, trim, skin, ..
    } = *outfit;
    let cover = match figure {
        Figure::Knight | Figure::Rogue | Figure::Thief => coat,
        Figure::Huntress | Figure::Succubus | Figure::Tengu => trim,
        _ => skin,
    };
    canvas.part(disc(head, 5.2), cover);
    canvas.flat(slab(head.by(1.6, 1.0), 3.0, 2.4), skin);
    let tuft = |from: Point, to: Point| curve([from, head.by(-4.0, -9.0), to], [1.6, 0.8]);
    let spikes = |height: f32| {
        let spike = |x: f32| limb(head.by(x, -4.0), head.by(1.4 * x, -height), [1.5, 0.5]);
        spike(-3.0) | spike(2.0)
    };
    let beard = polygon(head, &[(-2.0, 3.0), (5.0, 3.0), (2.0, 10.0)]);
    match figure {
        Figure::Knight => canvas.part(tuft(head.by(0.0, -5.0), head.by(-7.0, -3.0)), trim),
        Figure::Huntress => canvas.part(tuft(head.by(-2.0, -4.0), head.by(-8.0, 5.0)), trim),
        Figure::Rogue => canvas.dye(rectangle(head.by(-1.0, 2.0), 7.0, 2.0), trim),
        Figure::Mage => {
            canvas.part(beard, WHITE);
            let hat = polygon(head, &[(-8.0, -1.0), (-3.0, -10.0), (7.0, -1.0)]);
            canvas.part(hat, trim);
        }
        Figure::Gnoll | Figure::Brute => {
            canvas.part(spikes(8.0), trim);
            canvas.solid(limb(head.by(3.0, 2.5), head.by(8.0, 3.0), [2.0, 1.4]), skin);
            canvas.flat(dot(head.by(8.0, 2.0)), INK);
        }
        Figure::Skeleton => canvas.flat(rectangle(head.by(0.0, 3.0), 4.0, 1.0), INK),
        Figure::Monk => canvas.part(beard, trim),
        Figure::Succubus => canvas.part(spikes(9.0), WHITE),
        Figure::Tengu => canvas.solid(limb(head.by(4.0, 2.0), head.by(9.0, 1.0), [1.1, 0.8]), skin),
        Figure::King => {
            canvas.part(beard, WHITE);
            canvas.stamp(CROWN, head.by(0.0, -4.0), GOLD);
        }
        _ => {}
    }
    let eyes = rectangle(head, 1.0, 2.0) | rectangle(head.by(3.0, 0.0), 1.0, 2.0);
    canvas.flat(eyes, if figure == Figure::Brute { RED } else { INK });
}

fn bow(canvas: &mut Canvas, hand: Point) {
    let [top, bottom] = [-8.0, 8.0].map(|down| hand.by(-1.0, down));
    canvas.flat(limb(top, bottom, [0.5, 0.5]), WHITE);
    canvas.solid(curve([top, hand.by(6.0, 0.0), bottom], [0.9, 0.9]), WOOD);
}

fn arm(canvas: &mut Canvas, outfit: &Outfit, pose: Pose, hand: Point) {
    let tip = if pose == Pose::Strike {
        hand.by(9.0, -3.0)
    } else {
        hand.by(3.0, -13.0)
    };
    let mut blade = |length: f32| {
        let edge = limb(hand, hand.towards(tip, length), [1.3, 0.7]);
        canvas.part(edge, WHITE.mixed(STEEL, 50));
        canvas.flat(disc(hand.towards(tip, 0.16), 1.8), GOLD);
    };
    let (top, colour) = match outfit.arm {
        Arm::Knife => return blade(0.6),
        Arm::Sword => return blade(1.0),
        Arm::Fists => return canvas.part(disc(hand.by(1.0, 0.0), 2.0), outfit.skin),
        Arm::Staff => (disc(tip, 2.2), GLOW),
        Arm::Axe => (oval(tip.by(1.5, 2.0), 3.0, 3.8), STEEL),
    };
    canvas.solid(limb(hand.towards(tip, -0.4), tip, [0.9, 0.9]), WOOD);
    canvas.part(top, colour);
}
