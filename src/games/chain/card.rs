//! What `duelyard show` and `duelyard list` print.

use std::{fmt, sync::Arc};

use serde::Serialize;

use super::{Catalogue, Doll, Move};
use crate::data::{Row, aligned, row};

#[derive(Serialize)]
pub struct Card {
    name: String,
    max_hp: f64,
    moves: Vec<Row>,
}

impl Card {
    pub fn new(doll: &Doll) -> Self {
        let roles = ["offensive", "support"]
            .into_iter()
            .chain(std::iter::repeat("secondary"));
        let moves = moves(&doll.moves)
            .into_iter()
            .zip(roles)
            .map(|(row, role)| row! { "role": role }.into_iter().chain(row).collect());
        Self {
            name: doll.kind.name.clone(),
            max_hp: doll.kind.hp,
            moves: moves.collect(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {} HP\n{}",
            self.name,
            self.max_hp,
            aligned(&self.moves)
        )
    }
}

pub fn dolls(catalogue: &Catalogue) -> Vec<Row> {
    catalogue.dolls.iter().map(|one| row! { "name": one.name, "hp": one.hp, "offensive": one.offensive, "support": one.support, "secondary": one.secondary }).collect()
}

pub fn moves(moves: &[Arc<Move>]) -> Vec<Row> {
    moves.iter().map(|one| row! { "name": one.name, "effect": one.effect, "magnitude": one.magnitude, "area": one.area, "trigger": one.trigger }).collect()
}
