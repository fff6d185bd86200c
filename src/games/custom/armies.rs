//! What the lab needs to price a game's units: their costs, and the changes whose worth it measures.

use itertools::{Itertools, chain};

use super::{
    Army, Custom, Tuning,
    tables::{BaseStats, Game, Unit, columns::STATUSES},
};
use crate::{
    data::names,
    sim::{
        Knobs,
        armies::{self, Armies, Asset, COST, STAT_RAISE, Variant},
    },
    text::to_decimals,
};

pub const DECLARED: Armies<Custom> = Armies {
    cost,
    variants,
    statuses: |catalogue| {
        let rows = catalogue.rows(&STATUSES);
        rows.iter().filter_map(|cells| cells.text("name")).collect()
    },
};

/// A unit's own cost with that of its items, if any of them has one. `stats` are its own.
pub fn cost_of(unit: &Unit, stats: &BaseStats, game: &Game, knobs: &Knobs) -> Option<f64> {
    let items = unit
        .items
        .iter()
        .filter_map(|item| game.statuses.called(item));
    let priced = items.filter(|item| !item.cost.is_empty());
    let prices = priced.filter_map(|item| unit.value_of(&item.cost, knobs, stats).ok());
    chain(stats.get(COST).copied(), prices).reduce(|a, b| a + b)
}

fn cost(army: &Army, Tuning { knobs, .. }: &Tuning) -> Option<f64> {
    armies::total_cost(army.kinds().into_iter().map(|(count, unit)| {
        let stats = unit.stats_under(knobs, None).ok()?;
        Some(count as f64 * cost_of(unit, &stats, &army.game, knobs)?)
    }))
}

/// The first member without each of its abilities, with each of the game's items, and with each stat raised.
fn variants(army: &Army, tuning: &Tuning) -> Vec<Variant> {
    let (unit, game) = (&army.members[0], &army.game);
    let list = |column: &str, names: Vec<&String>| {
        let text = if names.is_empty() {
            "-".to_owned()
        } else {
            names.iter().map(|name| names::slug(name)).join("/")
        };
        (column.to_owned(), text)
    };
    let abilities = unit
        .abilities
        .iter()
        .filter_map(|name| game.abilities.called(name));
    let abilities = abilities.unique_by(|ability| &ability.name).map(|ability| {
        let others = unit
            .abilities
            .iter()
            .filter(|other| !names::is_same_key(other, &ability.name));
        Variant {
            kind: Asset::Ability,
            name: ability.name.clone(),
            key: list("abilities", others.collect()),
        }
    });
    let items = game
        .statuses
        .iter()
        .filter(|status| status.is_item())
        .map(|item| Variant {
            kind: Asset::Item,
            name: item.name.clone(),
            key: list("items", chain(&unit.items, [&item.name]).collect()),
        });
    let values = unit.stats_under(&tuning.knobs, None).unwrap_or_default();
    let stats = unit.stats.iter().filter_map(|(stat, _)| {
        let value = values
            .get(stat)
            .filter(|&&value| value != 0.0 && stat != COST)?;
        let raised = to_decimals(STAT_RAISE * value, 9).to_string();
        Some(Variant {
            kind: Asset::Stat,
            name: stat.clone(),
            key: (stat.clone(), raised),
        })
    });
    chain!(abilities, items, stats).collect()
}
