//! A creature's own row: its types and base stats.

use serde_json::{Value, json};

use super::{Catalogue, level, moves::Shared};
use crate::{
    data::{
        check_types,
        raw::{Names, TableRow},
    },
    games::pokewg::catalogue::{
        Species,
        species::{SP_DEF, SPEED, SpeciesRow},
    },
    sim::prelude::*,
};

pub const ID: Names = &["pokeId", "id", "dex", "dexId", "num", "number", "numero"];
const TYPE: Names = &[
    "type1",
    "types",
    "type",
    "tipo1",
    "tipos",
    "tipo",
    "primaryType",
];
const SECOND_TYPE: Names = &["type2", "tipo2", "secondaryType"];
const STATS: Names = &["baseStats", "stats", "base", "atributos"];

impl Catalogue {
    pub(super) fn read_species(
        &mut self,
        row: &TableRow,
        id: u32,
        name: String,
        shared: &Shared,
    ) -> Result<Species> {
        let own = species_row(row, &name)?;
        let moves = self.listed_moves(row, &name, shared)?;
        Species::check_move_count(&moves)?;
        Ok(Species {
            id,
            name,
            base: own.base(),
            types: own.types,
            moves,
            hunt_level: level(row, &["huntLevel", "wildLevel", "nivelDeCaca"])?,
        })
    }
}

fn types(row: &TableRow) -> Result<Vec<Type>> {
    let read = |titles| {
        row.field(titles, |value, _| {
            let words = TableRow::as_words(value)?;
            words
                .iter()
                .flat_map(|word| word.split(','))
                .filter(|word| word.trim() != "-")
                .map(str::parse)
                .collect::<Result<Vec<Type>>>()
        })
    };
    let mut types = read(TYPE)?.ok_or_else(|| row.missing(TYPE))?;
    types.extend(read(SECOND_TYPE)?.into_iter().flatten());
    types.dedup();
    check_types(&types).at("types").map(|()| types)
}

/// The base stats may be beside the name, in an object of their own, or a list of six.
fn species_row(row: &TableRow, name: &str) -> Result<SpeciesRow> {
    let mut given = vec![("name", json!(name)), ("types", json!(types(row)?))];
    if let Some(Value::Array(stats)) = row.get(STATS) {
        if stats.len() != 6 {
            bail!("pokewg-error-stat-count");
        }
        given.extend(SpeciesRow::figure_names().zip(stats.iter().cloned()));
    }
    let inner = row.inner(STATS);
    let stats = inner.as_ref().unwrap_or(row);
    // "spd" is Sp. Def beside "spe" or "speed", and Speed beside another title for Sp. Def.
    match (stats.has(SP_DEF.titles), stats.has(SPEED.titles)) {
        (false, true) => given.push((SP_DEF.field, json!(stats.get(&["spd"])))),
        (true, false) => given.push((SPEED.field, json!(stats.get(&["spd"])))),
        _ => {}
    }
    let own = SpeciesRow::from_row_with(stats, &given);
    if inner.is_some() {
        own.at(stats.place())
    } else {
        own
    }
}
