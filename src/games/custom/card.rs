//! What `show` and `list` print.

use super::{
    Tuning,
    tables::{Game, Unit},
};
use crate::data::{Row, aligned, number, row};

/// A unit's name, its stats before its items, and its lists.
fn figures(unit: &Unit, tuning: &Tuning) -> Row {
    let stats = unit.stats_under(&tuning.knobs, None).unwrap_or_default();
    let mut row = row! { "name": unit.name };
    row.extend(
        unit.stats
            .iter()
            .filter_map(|(stat, _)| Some((stat.clone(), number::shortest(*stats.get(stat)?)))),
    );
    row.extend(row! { "tags": unit.tags, "abilities": unit.abilities, "items": unit.items });
    row
}

/// The figures and the text of a unit's card.
pub fn of(unit: &Unit, _: &Game, tuning: &Tuning) -> (Row, String) {
    let row = figures(unit, tuning);
    (row.clone(), aligned(&[row]))
}

pub fn units(game: &Game, tuning: &Tuning) -> Vec<Row> {
    game.units
        .iter()
        .map(|unit| figures(unit, tuning))
        .collect()
}

pub fn abilities(game: &Game) -> Vec<Row> {
    game.abilities
        .iter()
        .flat_map(|ability| &ability.rows)
        .map(|cells| cells.row.clone())
        .collect()
}
