//! What `duelyard show` and `duelyard list` add to a card of `go-2019`.

use std::fmt;

use serde::Serialize;

use super::Teammate;
use crate::{
    data::{Row, row},
    games::go::{self, Catalogue, card},
    text::t,
};

#[derive(Serialize)]
pub struct Card {
    #[serde(flatten)]
    card: card::Card,
    recommended: Vec<String>,
    /// Whether the league's ranking has its species.
    eligible: bool,
}

impl Card {
    pub fn new(one: &Teammate, tuning: &go::Tuning) -> Self {
        Self {
            card: card::Card::new(&one.in_league(tuning), tuning),
            recommended: recommended(one, tuning),
            eligible: one.is_ranked(tuning),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.card.fmt(f)?;
        if !self.recommended.is_empty() {
            let moves = self.recommended.join(", ");
            writeln!(f, "\n{}", t!("go-card-recommended", moves))?;
        }
        if !self.eligible {
            writeln!(f, "\n{}", t!("go-card-not-eligible"))?;
        }
        Ok(())
    }
}

fn recommended(one: &Teammate, tuning: &go::Tuning) -> Vec<String> {
    let moves = one.recommended_in(tuning);
    moves.iter().map(|one| one.name.clone()).collect()
}

pub fn creatures(catalogue: &Catalogue, tuning: &go::Tuning) -> Vec<Row> {
    let row = |one: Teammate| {
        let mut row = card::creature_row(&one.in_league(tuning), tuning);
        row.extend(
            row! { "eligible": one.is_ranked(tuning), "recommended": recommended(&one, tuning) },
        );
        row
    };
    let plain = |species| Teammate::plain(species, catalogue);
    catalogue.species.iter().flat_map(plain).map(row).collect()
}
