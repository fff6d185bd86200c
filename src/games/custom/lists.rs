//! The tables that `list` prints. That of the units is also what the lab's filters go by.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    Tuning,
    card::figure,
    starting_figures::StartingFigures,
    tables::{Catalogue, Cells, columns::Holds},
};
use crate::data::{Row, row};

/// Each unit, with its items counted in its stats and its cost. A stat that it lacks is 0.
pub fn units(Catalogue { game, .. }: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let all = Vec::from_iter(
        game.units
            .iter()
            .map(|unit| StartingFigures::of(unit, None, game, tuning)),
    );
    let stats = Vec::from_iter(all.iter().flat_map(|figures| &figures.keys).unique());
    let has_costs = all.iter().any(|figures| figures.cost.is_some());
    let has_items = game.units.iter().any(|unit| !unit.items.is_empty());
    let rows = game.units.iter().zip(&all).map(|(unit, figures)| {
        let mut row = row! { "name": unit.name };
        row.extend(has_costs.then(|| ("cost".to_owned(), json!(figures.cost.map(figure)))));
        let value = |stat| figure(figures.equipped.get(stat).copied().unwrap_or_default());
        row.extend(stats.iter().map(|&stat| (stat.clone(), value(stat))));
        row.extend(row! { "tags": unit.tags, "abilities": unit.abilities });
        row.extend(has_items.then(|| ("items".to_owned(), json!(unit.items))));
        row
    });
    rows.collect()
}

/// A row for each effect. Each repeats the cells of its whole ability, so that a filter finds them all.
pub fn abilities(catalogue: &Catalogue) -> Vec<Row> {
    let mut rows = Vec::new();
    for ability in catalogue.game.abilities.iter() {
        for own in &ability.rows {
            let mut cells = own.clone();
            cells.row.extend(ability.shared.row.clone());
            cells.row.extend(row! { "on": cells.text("on") });
            rows.push(cells);
        }
    }
    table(&rows.iter().collect_vec())
}

/// The statuses, or with `are_items` the items.
pub fn statuses(catalogue: &Catalogue, are_items: bool) -> Vec<Row> {
    let chosen = catalogue
        .game
        .statuses
        .iter()
        .filter(|status| status.is_item() == are_items);
    table(&chosen.map(|status| &status.cells).collect_vec())
}

/// Rows of one table, in every column that any of them fills. The declared columns come first.
fn table(rows: &[&Cells]) -> Vec<Row> {
    let declared = rows
        .iter()
        .take(1)
        .flat_map(|cells| cells.schema.columns)
        .map(|column| column.name);
    let all = declared
        .chain(rows.iter().flat_map(|cells| cells.stat_columns()))
        .unique();
    let columns = Vec::from_iter(all.filter(|column| rows.iter().any(|cells| cells.has(column))));
    let cell = |cells: &Cells, column: &str| match cells.row.get(column) {
        Some(_) if cells.schema.holds(column) == Some(Holds::List) => json!(cells.list(column)),
        // A change of `+5` is kept as text, which no filter could compare.
        Some(Value::String(text)) if text.starts_with('+') => {
            text.parse().map_or_else(|_| json!(text), figure)
        }
        other => json!(other),
    };
    let row = |cells: &&Cells| {
        columns
            .iter()
            .map(|&column| (column.to_owned(), cell(cells, column)))
            .collect()
    };
    rows.iter().map(row).collect()
}
