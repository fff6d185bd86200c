//! A catalogue as the tables that [`read`](super::read) reads back.

use std::collections::HashSet;

use bevy::utils::default;
use serde_json::{Value, json};

use super::{
    Catalogue, Extras, Move, PlaysAs, Species, Ties,
    grounds::{CERTAIN, Item, Loot},
};
use crate::{
    data::{Record, export::Table, names, raw::OwnCells},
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
    let known = catalogue.species().iter().flat_map(|one| &one.moves);
    let known = HashSet::<String>::from_iter(known.map(|one| names::fold(&one.name)));
    let unlisted = catalogue
        .shared_moves
        .iter()
        .filter(|(name, _)| !known.contains(*name));
    unlisted.map(|(_, one)| one).collect()
}

/// `has_lists` adds an empty column of moves, in which a species can be given a shared one.
fn species(catalogue: &Catalogue, has_lists: bool) -> Table {
    let all = catalogue.species();
    let has_four_stats = all.iter().all(|one| one.ties == Ties::FOUR_STATS);
    let stats = |one: &Species| {
        if has_four_stats {
            one.own_stats()
        } else {
            one.base.as_base()
        }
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
        .species()
        .iter()
        .flat_map(|owner| owner.moves.iter().map(move |one| (Some(owner), one)));
    let rows = known.chain(unlisted.into_iter().map(|one| (None, one)));
    let cells = |one: &Move| {
        // A radius that only follows from `aoe` must go when that is edited.
        let follows = one.aoe && catalogue.plays_as == PlaysAs::Written;
        let mut one = one.clone();
        one.extras
            .radius
            .take_if(|radius| follows && *radius == Extras::WHOLE_MAP);
        one.cells()
    };
    by_species::<Move>(
        "moves",
        rows.map(|(owner, one)| (owner, cells(one), one.own.clone())),
    )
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
    let rows = catalogue.species().iter().flat_map(|owner| {
        let drops = catalogue.grounds.loot.get(&owner.id);
        // A row with no item says that its species drops nothing.
        let nothing = drops
            .filter(|drops| drops.is_empty())
            .map(|_| (Some(owner), Vec::new(), default()));
        let drops = drops
            .into_iter()
            .flatten()
            .map(move |drop| (Some(owner), cells(drop), drop.own.clone()));
        drops.chain(nothing)
    });
    by_species::<Loot>("loot", rows)
}

/// A table of records, each after the species that it belongs to.
fn by_species<'a, T: Record>(
    name: &'static str,
    rows: impl Iterator<Item = (Option<&'a Species>, Vec<Value>, OwnCells)>,
) -> Table {
    let row = |(owner, mut cells, own): (Option<&Species>, Vec<Value>, _)| {
        cells.resize(T::COLUMNS.len(), Value::Null);
        let owner = vec![
            json!(owner.map(|one| one.id)),
            json!(owner.map(|one| &one.name)),
        ];
        ([owner, cells].concat(), own)
    };
    let (rows, own): (Vec<_>, Vec<OwnCells>) = rows.map(row).unzip();
    let columns = ["species_id", "species"]
        .into_iter()
        .chain(T::column_names());
    Table::new(name, columns, rows).with_own(&own)
}

fn spots(catalogue: &Catalogue) -> Table {
    let mapped = catalogue.grounds.mapped.iter().map(|spot| {
        let name = catalogue.by_id(spot.species).map(|one| &one.name);
        (
            vec![
                json!(spot.species),
                json!(name),
                json!(spot.level),
                json!(spot.region),
            ],
            &spot.own,
        )
    });
    let vacant = catalogue.grounds.vacant.iter().map(|(name, own)| {
        (
            vec![Value::Null, json!(name), Value::Null, Value::Null],
            own,
        )
    });
    let (rows, own): (Vec<_>, Vec<_>) = mapped.chain(vacant).unzip();
    Table::new("spots", ["species_id", "name", "level", "region"], rows).with_own(own)
}
