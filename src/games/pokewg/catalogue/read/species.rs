//! A creature's own row: its types and base stats.

use serde_json::Value;

use super::{Reading, level, moves::Shared};
use crate::{
    data::{
        Type, number,
        raw::{Names, Row},
    },
    games::pokewg::catalogue::{Species, species::BASE_STATS},
    text::{At, Result, fail},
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
const EACH_STAT: [Names; 6] = [
    &["baseHp", "hp", "ps", "vida"],
    &["baseAtk", "atk", "attack", "baseAttack", "ataque"],
    &[
        "baseDef",
        "def",
        "defense",
        "defence",
        "baseDefense",
        "defesa",
    ],
    &[
        "baseSpAtk",
        "spAtk",
        "spa",
        "spAttack",
        "specialAttack",
        "ataqueEspecial",
        "atqEsp",
    ],
    &[
        "baseSpDef",
        "spDef",
        "spDefense",
        "spDefence",
        "specialDefense",
        "defesaEspecial",
        "defEsp",
    ],
    &["baseSpeed", "speed", "spe", "velocidade"],
];

impl Reading {
    pub(super) fn read_species(
        &mut self,
        row: &Row,
        id: u32,
        name: String,
        shared: &Shared,
    ) -> Result<Species> {
        let species = Species {
            id,
            types: types(row)?,
            base: base_stats(row)?.into(),
            moves: self.listed_moves(row, &name, shared)?,
            name,
            hunt_level: level(row, &["huntLevel", "wildLevel", "nivelDeCaca"])?,
        };
        species.check().map(|()| species)
    }
}

fn types(row: &Row) -> Result<Vec<Type>> {
    let read = |titles| {
        row.field(titles, |value, _| {
            let words = Row::as_words(value)?;
            words
                .iter()
                .flat_map(|word| word.split(','))
                .filter(|word| word.trim() != "-")
                .map(str::parse)
                .collect::<Result<Vec<Type>>>()
        })
    };
    let mut types = row.need(TYPE, read(TYPE))?;
    types.extend(read(SECOND_TYPE)?.into_iter().flatten());
    types.dedup();
    Ok(types)
}

/// Beside the name, in an object of their own, or as a list of six.
fn base_stats(row: &Row) -> Result<[u32; 6]> {
    let mut base = [0; 6];
    if row.get(STATS).is_some_and(Value::is_array) {
        row.field(STATS, |list, marks| {
            let Some(six) = list.as_array().filter(|list| list.len() == base.len()) else {
                fail!("pokewg-error-stat-count");
            };
            base.iter_mut().zip(six).try_for_each(|(stat, raw)| {
                number::whole(Row::as_number(raw, marks)?, BASE_STATS).map(|whole| *stat = whole)
            })
        })?;
        return Ok(base);
    }
    let inner = row.inner(STATS);
    let holder = inner.as_ref().unwrap_or(row);
    for (place, (stat, titles)) in base.iter_mut().zip(EACH_STAT).enumerate() {
        // "spd" is Sp. Def beside "spe" or "speed", and otherwise Speed.
        let is_spd = place >= 4
            && !holder.has(titles)
            && holder.has(&["spd"])
            && holder.has(EACH_STAT[9 - place]);
        let titles = if is_spd { &["spd"] } else { titles };
        let found = holder.need(titles, holder.whole(titles, BASE_STATS));
        *stat = if inner.is_some() {
            found.at(holder.place())
        } else {
            found
        }?;
    }
    Ok(base)
}
