//! A catalogue as the tables that [`read`](super::read) reads back.

use serde_json::{Value, json};

use super::{
    Catalogue, Move, Species,
    grounds::{Item, Loot},
    species::SpeciesRow,
};
use crate::data::{export::Table, record::Record};

pub fn of(catalogue: &Catalogue) -> Vec<Table> {
    let (all, grounds) = (catalogue.species(), &catalogue.grounds);
    let moves = all
        .iter()
        .flat_map(|owner| owner.moves.iter().map(move |one| (owner, Some(one))));
    let loot = all
        .iter()
        .filter_map(|owner| Some((owner, grounds.loot.get(&owner.id)?)));
    // A row with no item says that its species drops nothing.
    let loot = loot.flat_map(|(owner, drops)| {
        (0..drops.len().max(1)).map(move |place| (owner, drops.get(place)))
    });
    vec![
        species(catalogue),
        by_species::<Move>("moves", moves),
        Table::new(
            "items",
            Item::column_names(),
            grounds.items.iter().map(Item::cells),
        ),
        by_species::<Loot>("loot", loot),
        spots(catalogue),
        catalogue.chart.table(),
    ]
}

fn species(catalogue: &Catalogue) -> Table {
    let columns = ["id", "name", "type1", "type2"]
        .into_iter()
        .chain(SpeciesRow::figure_names().take(6))
        .chain(["hunt_level", "experience"]);
    let row = |one: &Species| {
        let experience = catalogue.grounds.experience.get(&one.id);
        let (first, second) = (json!(one.types[0]), json!(one.types.get(1)));
        let mut cells = vec![json!(one.id), json!(one.name), first, second];
        cells.extend(one.base.to_array().map(Value::from));
        cells.extend([json!(one.hunt_level), json!(experience)]);
        cells
    };
    Table::new("species", columns, catalogue.species().iter().map(row))
}

/// Records that each belong to a species.
fn by_species<'a, T: Record + 'a>(
    name: &'static str,
    rows: impl Iterator<Item = (&'a Species, Option<&'a T>)>,
) -> Table {
    let row = |(owner, record): (&Species, Option<&T>)| {
        let cells = record.map_or_else(|| vec![Value::Null; T::COLUMNS.len()], T::cells);
        [vec![json!(owner.id), json!(owner.name)], cells].concat()
    };
    let columns = ["species_id", "species"]
        .into_iter()
        .chain(T::column_names());
    Table::new(name, columns, rows.map(row))
}

fn spots(catalogue: &Catalogue) -> Table {
    let mapped = catalogue.grounds.mapped.iter().map(|spot| {
        let name = catalogue.by_id(spot.species).map(|one| &one.name);
        vec![
            json!(spot.species),
            json!(name),
            json!(spot.level),
            json!(spot.region),
        ]
    });
    let vacant = catalogue
        .grounds
        .vacant
        .iter()
        .map(|name| vec![Value::Null, json!(name), Value::Null, Value::Null]);
    let columns = ["species_id", "name", "level", "region"];
    Table::new("spots", columns, mapped.chain(vacant))
}
