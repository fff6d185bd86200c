//! What `duelyard show` and `duelyard list` print.

use std::{iter, sync::Arc};

use super::{Catalogue, Doll, Move};
use crate::data::{Row, aligned, row};

/// The figures and the text of a doll's card.
pub fn of(doll: &Doll) -> (Row, String) {
    let primaries = ["offensive", "support"].into_iter();
    let roles = primaries.chain(iter::repeat("secondary"));
    let with_role = |(row, role)| Row::from_iter(row! { "role": role }.into_iter().chain(row));
    let moves = Vec::from_iter(iter::zip(moves(&doll.moves), roles).map(with_role));
    let (name, hp) = (&doll.kind.name, doll.kind.hp);
    let text = format!("{name}: {hp} HP\n{}", aligned(&moves));
    (row! { "name": name, "max_hp": hp, "moves": moves }, text)
}

pub fn dolls(catalogue: &Catalogue) -> Vec<Row> {
    catalogue.dolls.iter().map(|one| row! { "name": one.name, "hp": one.hp, "offensive": one.offensive, "support": one.support, "secondary": one.secondary }).collect()
}

pub fn moves(moves: &[Arc<Move>]) -> Vec<Row> {
    moves.iter().map(|one| row! { "name": one.name, "effect": one.effect, "magnitude": one.magnitude, "area": one.area, "trigger": one.trigger }).collect()
}
