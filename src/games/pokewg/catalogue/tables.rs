//! A catalogue as the tables that [`read`](super::read) reads back.

use std::{collections::HashSet, iter::chain};

use bevy::utils::default;
use serde_json::{Value, json};

use super::{
    Catalogue, Extras, Move, PlaysAs, Species, Ties,
    grounds::{CERTAIN, Item, Loot},
};
use crate::{
    data::{Record, export::Table, names, raw::OwnCells, record::Column},
    text,
};

pub fn of(catalogue: &Catalogue) -> Vec<Table> {
    let (unlisted, items) = (unlisted_moves(catalogue), &catalogue.grounds.items);
    vec![
        species(catalogue, !unlisted.is_empty()),
        moves(catalogue, unlisted),
        Table::new("items", Item::column_names(), items.iter().map(Item::cells))
            .with_own(items.iter().map(|item| &item.own)),
        loot(catalogue),
        spots(catalogue),
        catalogue.chart.table().with_own(&catalogue.chart_notes),
    ]
}

/// The shared moves that no species has.
fn unlisted_moves(catalogue: &Catalogue) -> Vec<&Move> {
    let known = catalogue.known_moves();
    let known: HashSet<_> = known.map(|(_, one)| names::fold(&one.name)).collect();
    let shared = catalogue.shared_moves.iter();
    let unlisted = shared.filter(|(name, _)| !known.contains(*name));
    unlisted.map(|(_, one)| one).collect()
}

/// `has_lists` adds an empty column of moves, in which a species can be given a shared one.
fn species(catalogue: &Catalogue, has_lists: bool) -> Table {
    let all = catalogue.species();
    let has_four_stats = all.iter().all(|one| one.ties == Ties::FOUR_STATS);
    let stats = |one: &Species| match has_four_stats {
        true => one.own_stats(),
        false => one.base.as_base(),
    };
    let columns = ["id", "name", "type1", "type2"]
        .into_iter()
        .chain(all.iter().take(1).flat_map(stats).map(|(figure, _)| figure))
        .chain(["hunt_level", "experience"])
        .chain(has_lists.then_some("moves"));
    let row = |one: &Species| {
        let experience = catalogue.grounds.experience.get(&one.id);
        let (first, second) = (json!(one.types[0]), json!(one.types.get(1)));
        let mut cells = vec![json!(one.id), json!(one.name), first, second];
        cells.extend(stats(one).into_iter().map(|(_, stat)| json!(stat)));
        cells.extend([json!(one.hunt_level), json!(experience)]);
        cells.extend(has_lists.then(|| json!([])));
        cells
    };
    Table::new("species", columns, all.iter().map(row))
        .with_own(catalogue.origins.iter().map(|origin| &origin.own))
}

fn moves(catalogue: &Catalogue, unlisted: Vec<&Move>) -> Table {
    let known = catalogue
        .known_moves()
        .map(|(owner, one)| (Some(owner), one));
    let all = known.chain(unlisted.into_iter().map(|one| (None, one)));
    let rows = all.map(|(owner, one)| {
        // A radius that only follows from `aoe` must go when that is edited.
        let follows = one.aoe && catalogue.plays_as == PlaysAs::Written;
        let mut one = one.clone();
        if follows && one.extras.radius == Some(Extras::WHOLE_MAP) {
            one.extras.radius = None;
        }
        (owner, one.cells(), one.own)
    });
    by_species("moves", Move::COLUMNS, rows.collect())
}

fn loot(catalogue: &Catalogue) -> Table {
    let lacks_unit = catalogue.grounds.lacks_chance_unit();
    let cells = |drop: &Loot| {
        let mut cells = drop.cells();
        // Beside chances that have no unit, one that has must show it.
        if lacks_unit && !drop.lacks_unit {
            cells[1] = format!("{}%", text::to_decimals(100.0 * drop.chance / CERTAIN, 9)).into();
        }
        cells
    };
    let mut rows = Vec::new();
    for owner in catalogue.species() {
        let row = |drop: &Loot| (Some(owner), cells(drop), drop.own.clone());
        match catalogue.grounds.loot.get(&owner.id) {
            // A row with no item says that its species drops nothing.
            Some(drops) if drops.is_empty() => rows.push((Some(owner), Vec::new(), default())),
            drops => rows.extend(drops.into_iter().flatten().map(row)),
        }
    }
    by_species("loot", Loot::COLUMNS, rows)
}

/// A table of records with these `columns`, each after the species that it belongs to.
fn by_species(
    name: &'static str,
    columns: &[Column],
    records: Vec<(Option<&Species>, Vec<Value>, OwnCells)>,
) -> Table {
    let row = |(owner, cells, _): &(Option<&Species>, Vec<Value>, _)| {
        let (id, name) = owner.map(|one| (one.id, &one.name)).unzip();
        let mut row = [&[json!(id), json!(name)], &cells[..]].concat();
        row.resize(2 + columns.len(), Value::Null);
        row
    };
    let headings = chain(
        ["species_id", "species"],
        columns.iter().map(|one| one.field),
    );
    Table::new(name, headings, records.iter().map(row))
        .with_own(records.iter().map(|(.., own)| own))
}

fn spots(catalogue: &Catalogue) -> Table {
    let (mut rows, mut own) = (Vec::new(), Vec::new());
    for spot in &catalogue.grounds.mapped {
        let name = catalogue.by_id(spot.species).map(|one| &one.name);
        let (level, region) = (json!(spot.level), json!(spot.region));
        rows.push(vec![json!(spot.species), json!(name), level, region]);
        own.push(&spot.own);
    }
    for (name, cells) in &catalogue.grounds.vacant {
        rows.push(vec![Value::Null, json!(name), Value::Null, Value::Null]);
        own.push(cells);
    }
    Table::new("spots", ["species_id", "name", "level", "region"], rows).with_own(own)
}
