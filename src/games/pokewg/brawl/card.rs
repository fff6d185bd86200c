//! A brawler's card, as `duelyard show` prints it: the duel's, with what its moves do besides damage.

use super::{Brawler, Tuning};
use crate::{
    data::{Row, aligned, row},
    games::pokewg::{
        catalogue::{Extras, Move},
        pvp,
    },
};

/// The figures and the text of a fighter's card.
pub fn of(brawler: &Brawler, tuning: &Tuning) -> (Row, String) {
    let (species, creature) = (&brawler.fighter.species, brawler.creature(tuning));
    let (mut figures, mut text) = pvp::card::of_creature(species, &creature, &tuning.duel);
    let has_extras = |one: &&Move| one.extras != Extras::default();
    let extras = Vec::from_iter(creature.moves.iter().filter(has_extras).map(|one| {
        let name = row! { "name": one.name };
        Row::from_iter(name.into_iter().chain(extras_row(one)))
    }));
    if !extras.is_empty() {
        text += &format!("\n{}", aligned(&extras));
    }
    figures.extend(row! { "extras": extras });
    (figures, text)
}

/// A move's range, area and effect, with the effect's defaults filled in.
pub fn extras_row(Move { extras, .. }: &Move) -> Row {
    let dose = extras.dose();
    row! {
        "range": extras.range,
        "radius": extras.radius,
        "effect": extras.effect,
        "effect_amount": dose.map(|dose| dose.amount),
        "effect_ms": dose.map(|dose| dose.ms),
        "effect_chance": dose.map(|dose| dose.chance),
    }
}
