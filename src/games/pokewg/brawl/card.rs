//! A brawler's card, as `duelyard show` prints it: the duel's, with what its moves do besides damage.

use std::fmt;

use serde::Serialize;

use super::{Brawler, Tuning};
use crate::{
    data::{Row, row},
    games::pokewg::{
        catalogue::{Extras, Move},
        pvp,
    },
};

#[derive(Serialize)]
pub struct Card {
    #[serde(flatten)]
    duel: pvp::card::Card,
    /// Of the moves that have any.
    extras: Vec<Row>,
}

impl Card {
    pub fn new(brawler: &Brawler, tuning: &Tuning) -> Self {
        let creature = brawler.creature(tuning);
        let moves = creature
            .moves
            .iter()
            .filter(|one| one.extras != Extras::default());
        let row = |one: &Move| {
            row! { "name": one.name }
                .into_iter()
                .chain(extras_row(one))
                .collect()
        };
        Self {
            extras: moves.map(row).collect(),
            duel: pvp::card::Card::of(&brawler.fighter, &creature, &tuning.duel),
        }
    }
}

/// With the defaults of its effect filled in.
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

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.duel.fmt(f)?;
        if !self.extras.is_empty() {
            write!(f, "\n{}", crate::data::aligned(&self.extras))?;
        }
        Ok(())
    }
}
