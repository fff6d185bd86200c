//! The built-in creatures' sprites, side by side.

use bevy::utils::default;
use image::{Rgba, RgbaImage, imageops};

use super::*;
use crate::{
    sim::{Entrant, Entrants, testing::embedded},
    window::GameView,
};

/// The share of the pixels of either sprite that the other lacks, or has in a clearly different colour.
fn unlikeness(one: &RgbaImage, other: &RgbaImage) -> f64 {
    let painted = Vec::from_iter(
        one.pixels()
            .zip(other.pixels())
            .filter(|(a, b)| a[3] > 0 || b[3] > 0),
    );
    let differs = |(a, b): &&(&Rgba<u8>, &Rgba<u8>)| {
        (0..4)
            .map(|channel| u32::from(a[channel].abs_diff(b[channel])))
            .sum::<u32>()
            > 120
    };
    painted.iter().filter(differs).count() as f64 / painted.len() as f64
}

/// `CONTACT_SHEET=sheet.png` also saves them, by type, to be looked at.
#[test]
fn no_two_of_one_type_among_the_first_151_look_alike() {
    let roster = Pvp::roster(&embedded::<Pvp>());
    let mut all = Vec::from_iter(
        roster
            .iter()
            .take(151)
            .map(|(_, one)| (one, Pvp::portrait(one, &default()).at_rest())),
    );
    all.sort_by_key(|(one, _)| one.species.types[0].place());
    if let Some(path) = std::env::var_os("CONTACT_SHEET") {
        let mut sheet = RgbaImage::from_pixel(16 * 34, 10 * 34, Rgba([200, 180, 136, 255]));
        for ((_, sprite), place) in all.iter().zip(0..) {
            imageops::overlay(&mut sheet, sprite, place % 16 * 34, place / 16 * 34);
        }
        sheet.save(path).unwrap();
    }
    let pairs = all
        .iter()
        .enumerate()
        .flat_map(|(place, one)| all[..place].iter().map(move |other| (one, other)));
    let pairs = pairs.filter(|(a, b)| a.0.species.types[0] == b.0.species.types[0]);
    let measured = pairs.map(|(a, b)| (a.0.name(), b.0.name(), unlikeness(&a.1, &b.1)));
    assert_eq!(
        Vec::from_iter(measured.filter(|(.., unlikeness)| *unlikeness < 0.25)),
        []
    );
}
